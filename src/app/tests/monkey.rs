//! Random intents, ticks, quits, kills and failing writes, in two copies of the game at once.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::LevelAction;
use crate::app::brush::{Axis, Form, Tool};
use crate::record::keys::Action;
use crate::rules::grid::Cell;
use crate::rules::level::{Setup, read_setup};

const NOTES: &str = "# Mine\nshape = 'new'\n";
const REMARK: &str = "// Keep me\n";

#[derive(Clone, Debug)]
enum Deed {
    Ask(Vec<Intent>),
    Wait(f64),
    Quit,
    Kill,
    /// Which of the next changes to the disk fail.
    Fail(u16),
}

fn any_intent() -> impl Strategy<Value = Intent> {
    use Intent::*;
    use Setting::{Blocks, Foods, Fullscreen, Planner, ReducedMotion, Skips, Theme, Volume, Wrap};
    let pages = [
        Page::Levels,
        Page::Versus,
        Page::Daily,
        Page::Replays,
        Page::Scores,
        Page::Skins,
        Page::Settings,
        Page::Keys,
        Page::Help,
        Page::Editor,
        Page::NewLevel,
        Page::LastGame,
    ];
    let mut all = vec![
        Back,
        Quit,
        Close,
        LoseFocus,
        RestoreKeys,
        Proceed,
        ProceedOrPause,
        TogglePause,
        ToggleAutopilot,
        Step,
        ToggleLanes,
        ToggleChart,
        Tap([0.0, 40.0]),
        Change(Setting::Gentle, Way::More),
        Finish,
        Skip,
        Rewind(true),
        Rewind(false),
        ChangeSeat(0),
        ChangeSeat(3),
        SteerWith(Hand::Letters, Direction::Up),
        AskCoach,
        Undo,
        NextLevel,
        Copy,
        Paste,
        CopyResult(jiff::civil::date(2027, 1, 1)),
        Restart,
        Continue,
        PutAway,
        TakeOver,
        Scrub(None),
        Scrub(Some(-3.0)),
        Scrub(Some(0.5)),
        Rebind(Action::Pause, "W".into()),
        Rebind(Action::Quit, "Enter".into()),
        Answer(super::Response::Cancel),
        Answer(super::Response::Otherwise),
    ];
    all.extend(pages.map(Open));
    all.extend(["", "3x4", "2x2", "Room", "classic", "???"].map(yes));
    all.extend([i64::MIN, -1, 1, i64::MAX].map(SeekBy));
    for way in [Way::Less, Way::More] {
        let settings = [
            Setting::Mode,
            Setting::Speed,
            Planner,
            Skips,
            Blocks,
            Foods,
            Wrap,
            Theme,
            Volume,
            Fullscreen,
            ReducedMotion,
        ];
        all.extend(settings.map(|setting| Change(setting, way)));
        all.extend([Speed(way), AutopilotSpeed(way), Jump(way)]);
    }
    for index in [0, 1, 11, 51, 82, 999] {
        all.extend(
            [
                LevelAction::More,
                LevelAction::Edit,
                LevelAction::Duplicate,
                LevelAction::Rename,
                LevelAction::Copy,
                LevelAction::Paste,
                LevelAction::Undo,
            ]
            .map(|action| Manage(index, action)),
        );
        all.extend(
            [Choose, ChoosePuzzle, LookAtDay, ContinueGame, DeleteGame].map(|choose| choose(index)),
        );
    }
    select(all)
}

fn any_edit() -> impl Strategy<Value = Intent> {
    use Edit::*;
    let mut all = vec![
        Lift,
        Undo,
        Redo,
        Surprise,
        Rename,
        Resize,
        ToggleWrap,
        TogglePuzzle,
        Save,
        SaveAs,
        Speed(Way::Less),
    ];
    all.extend(
        [Tool::Wall, Tool::Block, Tool::Food, Tool::Snake, Tool::Portal, Tool::Key, Tool::Gate]
            .map(Pick),
    );
    all.extend(
        [Form::Pencil, Form::Line, Form::Rectangle, Form::SolidRectangle, Form::Fill].map(PickForm),
    );
    all.extend([Axis::LeftRight, Axis::TopBottom].map(ToggleMirror));
    all.extend(
        [false, true].into_iter().flat_map(|it| [Press { erases: it }, Try { with_autopilot: it }]),
    );
    all.extend(Direction::ALL.into_iter().flat_map(|way| [Move(way), Grow(way)]));
    all.extend([(0, 0), (2, 3), (900, 1)].map(|(x, y)| Point(Cell::new(x, y))));
    select(all).prop_map(Intent::Edit)
}

/// Chance alone would seldom get a meal eaten or a level saved, so some deeds are short errands.
fn any_deed() -> impl Strategy<Value = Deed> {
    use Intent::{
        Back, Continue, ContinueGame, DeleteGame, Open, PutAway, Restart, Steer, TogglePause,
    };
    let (right, edit) = (Steer(Direction::Right), Intent::Edit);
    let errands = vec![
        vec![right.clone(), right, TogglePause],
        vec![TogglePause, Restart],
        vec![Continue],
        vec![Back, Open(Page::Versus), Intent::Proceed],
        vec![Intent::AskCoach, Intent::Proceed],
        [true, false].map(Intent::Rewind).to_vec(),
        vec![PutAway],
        vec![Back, Open(Page::Replays), ContinueGame(1)],
        vec![Back, Open(Page::Replays), DeleteGame(0), yes("")],
        vec![Open(Page::Editor), edit(Edit::Press { erases: false }), edit(Edit::Lift)],
        vec![edit(Edit::SaveAs), yes("Room")],
        vec![edit(Edit::Rename), yes("Hall"), edit(Edit::Save)],
    ];
    let ask = |intent: Intent| Deed::Ask(vec![intent]);
    prop_oneof![
        8 => any_intent().prop_map(ask),
        3 => any_edit().prop_map(ask),
        4 => select(&Direction::ALL[..]).prop_map(Steer).prop_map(ask),
        7 => select(errands).prop_map(Deed::Ask),
        3 => select(vec![0.0625, 1.0, 4.0]).prop_map(Deed::Wait),
        1 => Just(Deed::Quit),
        1 => Just(Deed::Kill),
        1 => any::<u16>().prop_map(Deed::Fail),
    ]
}

/// What is on the disk.
struct Kept {
    /// Each game's number and moves, and whether it is saved.
    games: Vec<(u64, String, bool)>,
    best_points: BTreeMap<String, u64>,
    levels: usize,
    drafts: Vec<Setup>,
}

impl Kept {
    /// Everything must also still open.
    fn on(desk: &Desk) -> Self {
        let home = desk.home();
        let game = |kept: store::KeptReplay| {
            let text = desk.text(kept.path.to_str().unwrap());
            let moves = text.split("\"moves\": \"").nth(1).unwrap().split('"').next().unwrap();
            let about = kept.about.clone().unwrap();
            // Practice and puzzles may go back on their moves.
            let moves = if about.practice || about.contest.puzzle { "" } else { moves };
            (about.score.game, moves.to_owned(), kept.shelf == Shelf::Saved)
        };
        let levels = desk.names_in("/home/levels");
        levels.iter().for_each(|name| {
            _ = read_setup(desk.text(&format!("/home/levels/{name}")).as_bytes()).unwrap()
        });
        assert!(
            desk.text("/home/settings.toml").contains(NOTES)
                && desk.text("/room.txt").contains(REMARK)
        );
        assert_eq!(
            home.settings()
                .unwrap()
                .complaints
                .iter()
                .filter(|it| it.to_string().contains("no value"))
                .count(),
            0
        );
        let mut troubles = Vec::new();
        let drafts = home.drafts(&mut troubles).into_iter().map(|draft| draft.drawing).collect();
        assert!(troubles.is_empty(), "{troubles:?}");
        let tables = home.scores(&mut Vec::new()).unwrap().tables;
        Self {
            games: home
                .replays(&[Shelf::Saved, Shelf::Recent])
                .into_iter()
                .filter(|it| it.about.is_some())
                .map(game)
                .collect(),
            best_points: tables.iter().map(|it| (it.contest.key(), it.scores[0].points)).collect(),
            levels: levels.len(),
            drafts,
        }
    }
}

/// `asked` is the question that stood, if one did.
fn check_step(
    before: &Kept,
    after: &Kept,
    intent: Option<&Intent>,
    asked: Option<&Question>,
    is_editing: bool,
) {
    let may_delete = matches!(
        (intent, asked),
        (Some(Intent::Answer(Response::Yes(_))), Some(Question::DeleteGame(..)))
    );
    let is_pruning = after.games.iter().filter(|game| !game.2).count() >= 20;
    for (number, moves, is_saved) in &before.games {
        let is_held = after.games.iter().any(|game| game.0 == *number && game.1.starts_with(moves));
        assert!(is_held || may_delete || is_pruning && !is_saved, "game {moves} is gone");
    }
    assert!(before.best_points.iter().all(|(key, points)| after.best_points[key] >= *points));
    assert!(after.levels >= before.levels);
    let has_new_level = after.levels > before.levels;
    assert!(after.drafts.len() >= before.drafts.len() || is_editing || has_new_level);
}

/// On a disk that works, all that was in the program is kept as it closes.
fn close_and_check(desk: &Desk, app: &mut App) {
    let drawing = editors(&mut app.screens)
        .find(|it| it.editor.has_unsaved_work())
        .map(|it| it.editor.drawing().clone());
    let moves = (app.play.record.is_worth_saving(&app.play.session) && app.play.record.is_ranked)
        .then(|| app.moves());
    let is_sound = desk.disk.files().failures == 0;
    let was_continued = app.play.session.phase() == Phase::Waiting;
    app.close();
    let kept = Kept::on(desk);
    if is_sound {
        assert!(drawing.is_none_or(|drawing| kept.drafts.contains(&drawing)));
        assert!(
            was_continued
                || moves
                    .is_none_or(|moves| kept.games.iter().any(|game| game.1 == moves && game.2))
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn nothing_panics_and_nothing_once_kept_goes_missing(
        deeds in prop::collection::vec((prop::bool::weighted(0.2), any_deed()), 1..120),
    ) {
        let desk = Desk::new();
        desk.write("/room.txt", &format!("{REMARK}{ROOM}"));
        desk.write("/home/settings.toml", &format!("{NOTES}speed = 0\nlast_level = '/room.txt'\n"));
        // Small levels in place of the first bundled ones keep the autopilot's work short.
        desk.home().levels()[..2].iter().for_each(|it| desk.write(&format!("/assets/{}.txt", it.stem), ROOM));
        let mut copies = [desk.double_click(), desk.double_click()];
        let mut kept = Kept::on(&desk);
        for (is_second, deed) in deeds {
            let app = &mut copies[usize::from(is_second)];
            let intents = if let Deed::Ask(intents) = &deed { intents.iter().map(Some).collect() } else { vec![None] };
            for intent in intents {
                let (asked, is_editing) = (app.cx.question.clone(), editors(&mut app.screens).count() > 0);
                match deed {
                    Deed::Ask(_) => _ = app.all(intent.cloned()),
                    Deed::Wait(seconds) => _ = app.wait(seconds),
                    Deed::Fail(failures) => desk.disk.files().failures = failures.into(),
                    Deed::Kill => *app = desk.double_click(),
                    Deed::Quit => app.has_quit = true,
                }
                if app.has_quit() {
                    close_and_check(&desk, app);
                    *app = desk.double_click();
                }
                let before = std::mem::replace(&mut kept, Kept::on(&desk));
                check_step(&before, &kept, intent, asked.as_ref(), is_editing);
            }
        }
    }
}
