//! The menu on Esc, and the page of all that is needed less often.

use super::page::{cutout, page};
use super::play;
use super::{KeyContext, Shown, ViewState};
use crate::app::menus::{Menu, More};
use crate::app::{App, Intent, Page};
use crate::record::keys::Action;
use crate::rules::grid::Shape;
use crate::text::{Tone, pages};
use crate::ui::input::Key;
use crate::ui::paint::{FormFactor, Frame, Icon};
use crate::ui::tree::{
    Button, GAP, Ground, Node, ROOMY, banner, body, column, grid, icon, note, row, scroll,
};

const POSE: &str = "...>>>v......\n.>>^..v.>>H.$\n......>>^....";
const WIDTH: f32 = 420.0;

const WAYS_TO_PLAY: [(Icon, &str, Page); 6] = [
    (Icon::SNAKE, "Endless", Page::Endless),
    (Icon::JOURNEY, "Journey", Page::Journey),
    (Icon::DAILY, "Daily", Page::Daily),
    (Icon::VERSUS, "Versus", Page::Versus),
    (Icon::EDIT, "Make", Page::Make),
    (Icon::MORE, "More", Page::More),
];

fn quit_key(key: &Key) -> Option<Intent> {
    (key.action == Some(Action::Quit)).then_some(Intent::Quit)
}

impl Shown for Menu {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let name = row().centre().gap(GAP).height(56.0);
        let name = name.with(banner("Smart")).with(banner("Snake").tone(Tone::Good));
        let snake = cutout(POSE, frame.cx.settings.skin).height(88.0);
        let top = column().gather().gap(GAP).with(name).with(snake);

        let entry = |(symbol, name, page): (Icon, &'static str, Page)| {
            let tile = column().ground(Ground::Button).on(Intent::Open(page)).height(80.0);
            tile.centre().gap(GAP).with(icon(symbol, 24.0, Tone::Good)).with(body(name).bold())
        };
        let label = if frame.app.play().session.is_under_way() { "Continue" } else { "Play" };
        let go_on = Button::new(label, Intent::Back).icon(Icon::PLAY).main(true).node();
        let entries = column().gap(GAP).with(go_on.height(56.0).preferred(true));
        let entries = entries.with(grid(3, WAYS_TO_PLAY.map(entry)));

        let card = match frame.form {
            FormFactor::Low => row().width(1.8 * WIDTH).with(top.fill()).with(entries.fill()),
            FormFactor::Wide | FormFactor::Narrow => column().width(WIDTH).with(top).with(entries),
        };
        play::still(frame.app.play(), &state.animations)
            .under(card.padding(ROOMY, ROOMY).gap(ROOMY), Intent::Back)
    }

    fn shape_to_turn(&self, app: &App) -> Option<Shape> {
        Some(app.play().session.board().shape())
    }

    fn key(&self, key: &Key, _: KeyContext<'_>) -> Option<Intent> {
        quit_key(key)
    }
}

impl Shown for More {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let quit = frame.cx.abilities.can_quit.then_some((Icon::QUIT, pages::QUIT, Intent::Close));
        let entries = [
            (Icon::SNAKE, pages::SKINS, Intent::Open(Page::Skins)),
            (Icon::SCORES, pages::RECORDS, Intent::Open(Page::Records)),
            (Icon::SETTINGS, pages::SETTINGS, Intent::Open(Page::Settings)),
            (Icon::DOWNLOAD, pages::BACK_UP, Intent::BackUp),
            (Icon::UPLOAD, pages::RESTORE, Intent::Restore),
            (Icon::HELP, pages::HELP, Intent::Open(Page::Help)),
            (Icon::SHARE, pages::SHARE, Intent::Share),
        ];
        let entry = |(symbol, (name, about), intent): (Icon, pages::Heading, Intent)| {
            let tile = row().ground(Ground::Tile).on(intent).line_up().gap(ROOMY);
            let words = column().fill().with(body(name).bold()).with(note(about));
            let ends = if frame.is_wide() { 24.0 } else { 12.0 };
            tile.padding(20.0, ends).with(icon(symbol, 26.0, Tone::Good)).with(words)
        };
        let columns = if frame.form == FormFactor::Narrow { 1 } else { 2 };
        page(
            pages::MORE,
            None,
            scroll(grid(columns, entries.into_iter().chain(quit).map(entry))),
            frame,
        )
    }

    fn key(&self, key: &Key, _: KeyContext<'_>) -> Option<Intent> {
        quit_key(key)
    }
}
