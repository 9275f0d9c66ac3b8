//! The screens that have little or no state of their own.

use super::play::Play;
use super::sharing::Form;
use super::{Context, Navigation, Page, Screen};
use crate::rules::level::{Level, Setup};

const LARGEST_PREVIEW: usize = 900;

pub(crate) struct Menu;
pub(crate) struct More;
pub(crate) struct Keys;
pub(crate) struct Help;

pub(crate) struct Skins {
    /// Those that have been earned on the bundled levels.
    pub stars: usize,
}

pub(crate) struct SettingsPage {
    /// The start of a game by the rules in force.
    pub preview: Setup,
}

impl Screen for Keys {}
impl Screen for Help {}
impl Screen for Skins {}

impl Screen for Menu {
    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        Navigation::Open(page)
    }

    fn copy(&self, _: &mut Context, form: Form) -> Navigation {
        Play::visit(move |play, cx| play.copy(cx, form))
    }

    fn takes_paste(&self) -> bool {
        true
    }
}

impl Screen for More {
    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        if page == Page::More { Navigation::Stay } else { Navigation::Open(page) }
    }

    fn copy(&self, cx: &mut Context, form: Form) -> Navigation {
        Menu.copy(cx, form)
    }

    fn takes_paste(&self) -> bool {
        true
    }
}

impl SettingsPage {
    /// The preview is of the level in play, if that is small and the rules suit it.
    pub(super) fn new(cx: &Context, in_play: &Level) -> Self {
        let is_fit = in_play.arena().len() <= LARGEST_PREVIEW && in_play.kind().food_grows();
        let sample = Level::open(16, 12).ok();
        let mut levels = is_fit.then_some(in_play).into_iter().chain(&sample);
        let start = levels.find_map(|level| level.start(cx.options(), 0).ok());
        let setup = start.as_ref().unwrap_or(in_play).setup().clone();
        Self { preview: Setup { look: in_play.look(), ..setup } }
    }
}

impl Screen for SettingsPage {
    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        if page == Page::Keys { Navigation::Open(page) } else { Navigation::Stay }
    }
}
