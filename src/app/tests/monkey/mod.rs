//! Random intents, quits, kills, reloads, restores and failing writes, in two copies of the game
//! at once: two windows on a desktop, or two tabs that see each other's writes late.

mod deeds;

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::app::host::Arrival;
use crate::rules::level::{Setup, read_setup};
use deeds::{Deed, any_deed};

const NOTES: &str = "# Mine\nshape = 'new'\n";
const REMARK: &str = "// Keep me\n";

/// What is on the disk.
struct Kept {
    /// Each game's number and moves, and whether it is saved.
    games: Vec<(u64, String, bool)>,
    matches: BTreeSet<u64>,
    scores: Scores,
    levels: usize,
    drafts: Vec<Setup>,
}

impl Kept {
    /// Everything must also still open.
    fn on(desk: &Desk) -> Self {
        let (home, mut games, mut matches) = (desk.home(), Vec::new(), BTreeSet::new());
        for kept in home.replays(&[Shelf::Saved, Shelf::Recent]) {
            let text = desk.text(kept.path.to_str().unwrap());
            match Saved::read(text.as_bytes()).ok().unwrap() {
                Saved::Match(saved) => _ = matches.insert(saved.standing.id.game),
                Saved::Game(game) => {
                    let moves = text.split("\"moves\": \"").nth(1).unwrap().split('"').next();
                    // Practice and puzzles may go back on their moves.
                    let may_shrink = game.about.practice || game.about.contest.puzzle;
                    let moves = moves.filter(|_| !may_shrink).unwrap_or_default().to_owned();
                    games.push((game.about.score.game, moves, kept.shelf == Shelf::Saved));
                }
            }
        }
        let levels = desk.names_in("/home/levels");
        for name in &levels {
            read_setup(desk.text(&format!("/home/levels/{name}")).as_bytes()).unwrap();
        }
        assert!(desk.text("/home/settings.toml").contains(NOTES));
        assert!(desk.text("/room.txt").contains(REMARK));
        let complaints = home.settings().unwrap().complaints;
        assert!(complaints.iter().all(|it| !it.to_string().contains("no value")));
        let mut troubles = Vec::new();
        let drafts = home.drafts(&mut troubles).into_iter().map(|draft| draft.drawing).collect();
        let scores = home.scores(&mut troubles).unwrap();
        assert!(troubles.is_empty(), "{troubles:?}");
        Self { games, matches, scores, levels: levels.len(), drafts }
    }
}

/// What was seen on the boards, without a look at what the game made of it.
#[derive(Default)]
struct Witness {
    /// For each game its most points, without help and with any.
    points: BTreeMap<u64, [u64; 2]>,
    solved_alone: BTreeSet<u64>,
}

impl Witness {
    fn watch(&mut self, play: &Play) {
        let (game, session) = (play.books.id().game, &play.session);
        let (most, is_alone) =
            (self.points.entry(game).or_default(), !session.played_by().assisted);
        for points in &mut most[usize::from(!is_alone)..] {
            *points = session.board().score().max(*points);
        }
        self.solved_alone.extend((is_alone && session.board().is_over()).then_some(game));
    }

    /// Stars follow from scores, so none is invented if no score is.
    fn check_nothing_is_invented(&self, kept: &Kept) {
        for table in &kept.scores.tables {
            for score in &table.scores {
                let seen = self.points[&score.game][usize::from(table.contest.assisted)];
                assert!(score.points <= seen, "{score:?} was never made");
                let is_alone = table.contest.puzzle && !table.contest.assisted;
                assert!(!is_alone || self.solved_alone.contains(&score.game));
            }
        }
        assert!(kept.games.iter().all(|game| self.points.contains_key(&game.0)));
    }
}

fn holds(all: &Scores, part: &Scores) -> bool {
    all.clone().merged(part.clone()) == *all
}

/// What a copy was doing before a step, which may give it leave to remove something.
struct Doing {
    is_deleting: bool,
    is_editing: bool,
    is_in_match: bool,
    /// Practice that is wound back to its start has nothing left to keep.
    is_practising: bool,
}

fn editor(app: &App) -> Option<&EditorScreen> {
    app.screens.iter().find_map(|screen| screen.as_a())
}

impl Doing {
    fn of(app: &mut App, intent: Option<&Intent>) -> Self {
        let agrees = matches!(intent, Some(Intent::Answer(Response::Yes(_))));
        Self {
            is_deleting: agrees && matches!(app.question().cloned(), Some(Question::DeleteGame)),
            is_editing: editor(app).is_some(),
            is_in_match: app.match_in_play().is_some(),
            is_practising: app.play.books.is_practice && app.play.session.board().moves() == 0,
        }
    }
}

fn check_nothing_is_lost(before: &Kept, after: &Kept, doing: &Doing) {
    let is_pruning = after.games.iter().filter(|game| !game.2).count() >= 20;
    for (number, moves, is_saved) in &before.games {
        let is_held = after.games.iter().any(|game| game.0 == *number && game.1.starts_with(moves));
        let may_go =
            doing.is_deleting || is_pruning && !is_saved || doing.is_practising && moves.is_empty();
        assert!(is_held || may_go, "game {moves} is gone");
    }
    assert!(after.matches.is_superset(&before.matches) || doing.is_in_match || doing.is_deleting);
    assert!(holds(&after.scores, &before.scores), "a score is gone");
    assert!(after.levels >= before.levels);
    let has_new_level = after.levels > before.levels;
    assert!(after.drafts.len() >= before.drafts.len() || doing.is_editing || has_new_level);
}

/// On a disk that works, all that was in the program is kept as it is closed or hidden.
fn leave_and_check(desk: &Desk, app: &mut App, is_closed: bool, has_deleted: bool) {
    let unsaved = editor(app).filter(|it| it.editor.has_unsaved_work());
    let drawing = unsaved.map(|it| it.editor.drawing().clone());
    let (record, session) = (&app.play.books, &app.play.session);
    let game = (record.is_worth_saving(session) && record.is_ranked).then(|| record.id().game);
    let points = (record.is_ranked && session.kind().time_runs()).then(|| session.board().score());
    let (map, moves) = (record.contest.map.clone(), app.moves());
    let is_sound = desk.disk.files().failures == 0;
    if is_closed {
        app.close();
    } else {
        app.all([Intent::LoseFocus]);
    }
    let kept = Kept::on(desk);
    if !is_sound {
        return;
    }
    assert!(drawing.is_none_or(|drawing| kept.drafts.contains(&drawing)));
    assert!(holds(&kept.scores, app.cx.scores()), "a score was never written");
    let on_map = kept.scores.tables.iter().filter(|table| table.contest.map == map);
    let most = on_map.flat_map(|table| &table.scores).map(|score| score.points).max();
    assert!(points.is_none_or(|points| points <= most.unwrap_or(0)));
    // The other copy may have played the game on, or deleted it.
    let is_whole = |number: u64| {
        kept.games
            .iter()
            .any(|game| game.0 == number && (game.1.starts_with(&moves) || game.1.is_empty()))
    };
    assert!(game.is_none_or(|number| is_whole(number) || has_deleted));
}

fn play_out(is_browser: bool, deeds: Vec<(bool, Deed)>) {
    let desk = Desk::new();
    desk.write("/room.txt", &format!("{REMARK}{ROOM}"));
    desk.write("/home/settings.toml", &format!("{NOTES}speed = 0\nlast_level = '/room.txt'\n"));
    // Small levels in place of the first bundled ones keep the autopilot's work short.
    for (listed, settings) in desk.home().levels().iter().zip(["", "puzzle: yes\n"]) {
        desk.write(&format!("/assets/{}.txt", listed.stem), &format!("{settings}{ROOM}"));
    }
    let window = || Desk { disk: desk.disk.clone(), machine: desk.machine.clone(), view: None };
    let places = [(); 2].map(|()| if is_browser { desk.tab() } else { window() });
    let mut copies = places.each_ref().map(Desk::double_click);
    let (mut kept, mut witness, mut backups) = (Kept::on(&desk), Witness::default(), Vec::new());
    let mut has_deleted = false;
    for (is_second, deed) in deeds {
        let (place, app) = (&places[usize::from(is_second)], &mut copies[usize::from(is_second)]);
        let intents = match &deed {
            Deed::Ask(intents) => intents.iter().map(Some).collect(),
            _ => vec![None],
        };
        for intent in intents {
            let doing = Doing::of(app, intent);
            has_deleted |= doing.is_deleting;
            // Play goes on in a tab that has yet to hear of the other's writes. Anything else
            // takes a person longer than that.
            if intent.is_some_and(|it| !matches!(it, Intent::InGame(Steer(_) | Finish))) {
                place.syncs();
            }
            match deed {
                Deed::Ask(_) => _ = app.all(intent.cloned()),
                Deed::Wait(seconds) => _ = app.wait(seconds),
                Deed::Fail(failures) => desk.disk.files().failures = failures.into(),
                Deed::Kill => *app = place.syncs().double_click(),
                Deed::Quit => app.has_quit = true,
                Deed::Reload => {
                    leave_and_check(&desk, app, false, has_deleted);
                    *app = place.syncs().double_click();
                }
                Deed::Linger => {
                    desk.pass(61);
                    places.iter().for_each(|place| _ = place.syncs());
                }
                Deed::BackUp => {
                    let day = jiff::civil::date(2027, 1, 1);
                    let home = place.syncs().home();
                    backups.push(home.backup(app.cx.scores(), day, &mut Vec::new()).unwrap().zip);
                }
                Deed::Restore(_) if backups.is_empty() || app.question().is_some() => {}
                Deed::Restore(nth) => restore_twice(place, app, &backups[nth % backups.len()]),
            }
            witness.watch(&app.play);
            if app.has_quit() {
                leave_and_check(&desk, app, true, has_deleted);
                *app = place.syncs().double_click();
            }
            let before = std::mem::replace(&mut kept, Kept::on(&desk));
            check_nothing_is_lost(&before, &kept, &doing);
            witness.check_nothing_is_invented(&kept);
        }
    }
}

fn restore_twice(place: &Desk, app: &mut App, zip: &[u8]) {
    let is_sound = place.disk.files().failures == 0;
    place.syncs();
    place.bring(app.wait(0.0625), Arrival::File { name: "backup.zip".into(), bytes: zip.to_vec() });
    if is_sound {
        let (home, backup) = (place.home(), store::backup::Contents::read(zip).unwrap());
        let once = place.disk.files().bytes.clone();
        home.restore(&backup, place.machine.time.get(), &mut Vec::new()).unwrap();
        assert!(place.disk.files().bytes == once, "a second restore changed something");
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(100))]

    #[test]
    fn nothing_panics_and_no_star_score_level_or_game_is_lost_or_invented(
        is_browser in any::<bool>(),
        deeds in prop::collection::vec((prop::bool::weighted(0.35), any_deed()), 1..120),
    ) {
        play_out(is_browser, deeds);
    }
}
