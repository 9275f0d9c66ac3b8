//! Records: the games that are kept, and the best scores on each level.

use super::page::{empty, page, thumbnail};
use super::{KeyContext, Shown, ViewState};
use crate::app::RecordsIntent::*;
use crate::app::lists::{Records, ReplayEntry, ReplayList, ScoreList};
use crate::app::{Intent, RecordsIntent};
use crate::record::keys::Action;
use crate::record::scores::{Score, ScoreTable};
use crate::text::{Tone, pages, words};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame, Icon};
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, TIGHT, body, column, equal_row, grid, heading,
    icon_button, note, row, scroll,
};

impl Shown for Records {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        match self {
            Self::Games(list) => games(list, frame),
            Self::Scores(list) => scores(list, frame),
        }
    }

    fn key(&self, key: &Key, at: KeyContext<'_>) -> Option<Intent> {
        let place = match at.focus {
            _ if key.fresh() == Meaning::OpenFolder => return Some(Intent::OpenFile),
            Some(&Intent::InRecords(Watch(place))) if !key.press.is_repeat => place,
            _ => return None,
        };
        match (key.action, key.meaning) {
            (Some(Action::Continue), _) => Some(ContinueGame(place).into()),
            (None | Some(Action::Rewind), Meaning::Remove) => Some(DeleteGame(place).into()),
            (_, Meaning::Save) => Some(DownloadGame(place).into()),
            _ => None,
        }
    }
}

fn games<'a>(replays: &'a ReplayList, frame: Frame<'_>) -> Node<'a> {
    let entries: Vec<(usize, &ReplayEntry)> = replays.entries.iter().enumerate().collect();
    let shelf = |shelf: &[(usize, &'a ReplayEntry)]| {
        let name = heading(pages::SHELVES[shelf[0].1.kept.shelf as usize]).tone(Tone::Quiet);
        let tiles = shelf.iter().map(|&(place, entry)| game(place, entry, frame));
        column().gap(GAP).with(name).with(grid(columns(frame), tiles))
    };
    let shelves = entries.chunk_by(|one, next| one.1.kept.shelf == next.1.kept.shelf).map(shelf);
    let list = match entries.is_empty() {
        true => empty(pages::NO_REPLAYS),
        false => scroll(column().gap(ROOMY).with_all(shelves)),
    };
    records(ShowGames, list, frame)
}

fn scores<'a>(scores: &'a ScoreList, frame: Frame<'_>) -> Node<'a> {
    let tile = |place: usize| {
        let table = &scores.groups[place][0];
        let words =
            column().fill().with(name(words::title(&table.contest.level, frame.cx.today())));
        let words = words.with(note(pages::best(table)).fit(Fit::Shortens));
        let picture = thumbnail(scores.pictures[place].as_ref()).width(84.0).height(64.0);
        let tile = row().ground(Ground::Tile).on(ShowTables(place)).preferred(place == 0);
        tile.line_up().gap(12.0).padding(GAP, GAP).with(picture).with(words)
    };
    let list = match scores.groups.len() {
        0 => empty(pages::NO_SCORES),
        count => scroll(grid(columns(frame), (0..count).map(tile))),
    };
    let page = records(ShowScores, list, frame);
    let Some(place) = scores.opened else { return page };
    let group = &scores.groups[place];
    let tables = column().gap(ROOMY).with_all(group.iter().map(|it| table(it, frame)));
    let watch = Button::new("Watch the best", Watch(place)).main(true).node();
    let answers =
        equal_row([Button::new("Back", Intent::Back).key("Esc").node(), watch.preferred(true)]);
    let card = column().width(520.0).padding(ROOMY, ROOMY).gap(12.0);
    page.under(
        card.with(name(words::title(&group[0].contest.level, frame.cx.today())))
            .with(scroll(tables))
            .with(answers),
        Intent::Back,
    )
}

fn records<'a>(shown: RecordsIntent, list: Node<'a>, frame: Frame<'_>) -> Node<'a> {
    let tab = |(name, show): (&str, RecordsIntent)| {
        let tab = row().ground(if show == shown { Ground::Chosen } else { Ground::Tile });
        tab.on(show).centre().at_least(0.0, 44.0).with(body(name).bold())
    };
    let open = (!frame.cx.abilities.has_folders).then(|| Button::new("Open…", Intent::OpenFile));
    let tabs = equal_row([("Games", ShowGames), ("Best scores", ShowScores)].map(tab));
    let content = column().gap(12.0).with(tabs.with_all(open)).with(list.fill());
    page(pages::RECORDS, None, content, frame)
}

fn columns(frame: Frame<'_>) -> usize {
    if frame.form == FormFactor::Narrow { 1 } else { 2 }
}

fn name<'a>(level: String) -> Node<'a> {
    heading(level).fit(Fit::Shortens)
}

fn game<'a>(place: usize, entry: &'a ReplayEntry, frame: Frame<'_>) -> Node<'a> {
    let [level, result, who, when] = pages::replay(entry, frame.cx);
    let tone = if entry.is_best { Tone::Good } else { Tone::Plain };
    let words = column().fill().with(name(level)).with(body(result).bold().tone(tone));
    let words = words.with(note(who)).with(note(when));
    let picture = thumbnail(entry.picture.as_ref()).width(84.0);

    let small = |symbol: Icon, intent: RecordsIntent| {
        icon_button(symbol, 17.0, intent).at_least(44.0, 40.0)
    };
    let download =
        (!frame.cx.abilities.has_folders).then(|| small(Icon::DOWNLOAD, DownloadGame(place)));
    let tidying = column()
        .gather()
        .gap(TIGHT)
        .with_all(download)
        .with(small(Icon::DELETE, DeleteGame(place)));
    let go_on = Button::new("Continue", ContinueGame(place)).key(frame.key(Action::Continue));

    let tile = column().ground(Ground::Tile).on(Watch(place)).preferred(place == 0);
    tile.padding(12.0, 12.0)
        .gap(GAP)
        .with(row().gap(12.0).grow().with(picture).with(words).with(tidying))
        .with_all(entry.can_continue().then(|| go_on.main(true)))
}

fn table<'a>(ScoreTable { contest, scores, .. }: &ScoreTable, frame: Frame<'_>) -> Node<'a> {
    let line = |(place, score): (usize, &Score)| {
        let [figure, detail] = pages::score(score, contest, frame.cx.now());
        let figure = body(figure).bold().tone(if place == 0 { Tone::Good } else { Tone::Plain });
        let line = row().ground(Ground::Well).line_up().gap(GAP).padding(GAP, TIGHT);
        line.with(figure.fit(Fit::Squeezes).width(120.0)).with(note(detail).fill())
    };
    let who = body(words::who(contest)).bold().tone(Tone::Quiet);
    column().gap(TIGHT).with(who).with_all(scores.iter().enumerate().map(line))
}
