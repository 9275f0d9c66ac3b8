//! What opens for each [`Page`].

use super::editor::EditorScreen;
use super::journey::Journey;
use super::lists::{DayList, LevelList, Records};
use super::menus::{Help, Keys, Menu, More, SettingsPage, Skins};
use super::play::Play;
use super::versus::Match;
use super::viewer::Viewer;
use super::{Context, Navigation, Page, Screen};
use crate::record::replay::AnyReplay;
use crate::store::{Collection, Stop, total_stars};

pub(super) fn open(page: Page, cx: &mut Context, play: &Play) -> Navigation {
    match page {
        Page::Menu => to(Menu),
        Page::More => to(More),
        Page::Keys => to(Keys),
        Page::Help => to(Help),
        Page::Settings => to(SettingsPage::new(cx, &play.level.level)),
        Page::Versus => Match::over(cx, play),
        Page::Editor => EditorScreen::of_level(cx, play.level.clone()),
        Page::NewLevel => EditorScreen::open_blank(|screen| Navigation::To(screen)),
        Page::LastGame if !play.session.has_ended() => Navigation::Stay,
        Page::LastGame => {
            Navigation::To(Viewer::new(AnyReplay::Game(play.books.replay(&play.session))))
        }
        Page::FriendsGame => match play.level.run_to_beat().filter(|_| play.shows_friends_game()) {
            Some(run) => Navigation::To(Viewer::new(AnyReplay::Game(run.clone()))),
            None => Navigation::Stay,
        },
        // The screen that has the game opens this itself.
        Page::Clip => Navigation::Stay,
        Page::Levels => Navigation::Open(match play.level.as_bundled().map(|it| it.collection) {
            Some(Collection::Journey) => Page::Journey,
            Some(Collection::MorePuzzles) => Page::MorePuzzles,
            Some(Collection::Endless) | None => Page::Endless,
        }),
        Page::Journey => with_scores(cx, |cx, play| Journey::open(cx, Stop::of(&play.level))),
        Page::JourneyFrom(stop) => Journey::open(cx, Some(stop)),
        Page::Stop(Stop { bundled, .. }) => Play::fetch(
            cx,
            |home, _| home.level(bundled.stem),
            |play, cx, level| match bundled.rival() {
                Some(rival) => Match::against(rival, cx, level, play),
                None => Navigation::ToGame.and(Navigation::play(level)),
            },
        ),
        Page::Endless | Page::MorePuzzles | Page::Make => {
            with_scores(cx, move |cx, play| LevelList::read(cx, &play.level, page))
        }
        Page::Daily => with_scores(cx, |cx, _| to(DayList::new(cx))),
        Page::Skins => with_scores(cx, |cx, _| to(Skins { stars: total_stars(cx.scores()) })),
        Page::Records => with_scores(cx, |cx, _| Records::read(cx)),
    }
}

fn to(screen: impl Screen) -> Navigation {
    Navigation::To(Box::new(screen))
}

/// Reads the scores again before a page shows them, since another copy of the game may have added some.
fn with_scores(
    cx: &Context,
    open: impl FnOnce(&mut Context, &Play) -> Navigation + 'static,
) -> Navigation {
    Play::fetch(
        cx,
        |home, notices| Ok(home.scores_or_none(notices)),
        |play, cx, scores| {
            cx.progress.learn(scores);
            open(cx, play)
        },
    )
}
