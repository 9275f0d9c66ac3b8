//! The cards over a game that is waiting, paused or held up, and the offer of a skip.

use macroquad::prelude::Rect;

use crate::app::play::Play;
use crate::app::session::{Phase, Session};
use crate::app::{Intent, Offer};
use crate::record::keys::Action;
use crate::rules::game::Board;
use crate::rules::grid::{Cell, Direction};
use crate::text;
use crate::ui::board::View;
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};

/// A place for a card that hides as little as it can: never the head, nor food if possible.
pub(super) fn away_from_head(
    board: &Board,
    ui: &Ui<'_>,
    view: &View,
    width: f32,
    height: f32,
) -> Rect {
    let (highest, lowest) = (view.frame.y / ui.scale + 4.0, ui.size.y - FOOTER - height - 8.0);
    let below_board = (view.bounds().bottom() / ui.scale + 12.0).min(lowest);
    let hidden = |card: &Rect| {
        let covers = |cell: Cell, margin: f32| {
            ui.pixels(*card).overlaps(&inset(view.square(cell), -margin * view.cell))
        };
        let foods = board.foods().iter().filter(|&&food| covers(food, -0.1)).count();
        1000 * usize::from(covers(board.head(), 1.0))
            + 10 * foods
            + usize::from(board.snake().any(|cell| covers(cell, -0.1)))
    };
    let places = [0.0, 0.2, 0.4, 1.0, 0.8, 0.6].map(|share| Rect {
        y: below_board + (highest - below_board) * share,
        ..ui.middle(width, height)
    });
    places.into_iter().min_by_key(hidden).unwrap_or(places[0])
}

pub(super) fn draw(play: &Play, offer: Option<&Offer>, ui: &mut Ui<'_>, view: &View) {
    let Some((title, text)) = text::play::prompt(&play.session, |action| ui.label(action)) else {
        return;
    };
    if play.session.phase() == Phase::Waiting {
        return draw_welcome(play, offer, title, ui, view);
    }
    let style = Style::new(15.0, ui.theme.muted).centred();
    let height = 70.0 + 21.0 * ui.wrapped(&text, style, 400.0).len() as f32;
    let card = away_from_head(play.session.board(), ui, view, 440.0, height);
    ui.card(card);
    ui.text(
        title,
        card.center().x,
        card.y + 30.0,
        Style::new(22.0, ui.theme.text).bold().centred(),
    );
    ui.paragraph(&text, Rect { y: card.y + 52.0, ..inset(card, 20.0) }, style);
    ui.on_click(card, Intent::Proceed);
}

/// A tag beside the food, where the player is looking.
pub(super) fn offer_skip(session: &Session, ui: &mut Ui<'_>, view: &View) {
    let Some(food) = session.board().foods().first().filter(|_| session.offers_skip()) else {
        return;
    };
    let (at, key) = (view.centre(*food) / ui.scale, ui.label(Action::Skip));
    let (width, height) = (ui.key_cap_width(&key) + 54.0, 36.0);
    let gap = view.cell / ui.scale / 2.0 + 8.0;
    let is_head_above = view.centre(session.board().head()).y / ui.scale < at.y;
    let tag = Rect::new(
        (at.x - width / 2.0).min(ui.size.x - width - 4.0).max(4.0),
        if is_head_above { at.y + gap } else { at.y - gap - height },
        width,
        height,
    );
    ui.fill(inset(tag, -1.5), 11.5, ui.theme.accent);
    ui.fill(tag, 10.0, ui.theme.panel);
    let x = tag.x + 15.0 + ui.key_cap(&key, tag.x + 7.0, tag.center().y);
    ui.text("Skip", x, tag.center().y, Style::new(14.0, ui.theme.text).bold());
    ui.on_click(tag, Intent::Skip);
}

fn draw_welcome(play: &Play, offer: Option<&Offer>, title: &str, ui: &mut Ui<'_>, view: &View) {
    let card = away_from_head(
        play.session.board(),
        ui,
        view,
        660.0,
        if offer.is_some() { 122.0 } else { 72.0 },
    );
    ui.card(card);
    let (theme, y) = (ui.theme, card.y + 36.0);
    ui.text(title, card.x + 24.0, y, Style::new(22.0, theme.text).bold());
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let letters = ways.map(|way| ui.label(Action::Steer(way)));
    let caption = Style::new(14.0, theme.muted);
    for (keys, x) in [(["↑", "←", "↓", "→"].map(str::to_owned), 240.0), (letters, 362.0)] {
        let middle = ui.key_cap_width(&keys[2]).max(26.0) / 2.0 + 3.0;
        for (key, (side, drop)) in
            keys.iter().zip([(0.0, -14.0), (-1.0, 14.0), (0.0, 14.0), (1.0, 14.0)])
        {
            let half = ui.key_cap_width(key) / 2.0;
            ui.key_cap(key, card.x + x - half + side * (middle + half), y + drop);
        }
    }
    ui.text("or", card.x + 301.0, y - 8.0, caption.centred());
    ui.fill(Rect::new(card.x + 432.0, y - 22.0, 1.0, 44.0), 0.0, theme.raised);
    let x = card.x + 462.0 + ui.key_cap(&ui.label(Action::Autopilot), card.x + 452.0, y);
    ui.text("Autopilot", x, y - 9.0, Style::new(15.0, theme.text).bold());
    ui.text("at any moment", x, y + 10.0, caption);

    if let Some(saved) = offer {
        let button = Rect::new(card.x + 12.0, card.bottom() - 48.0, card.w - 24.0, 36.0);
        ui.button(button, (&text::play::offer(saved).1, "C"), Emphasis::Plain, Intent::Continue);
    }
}
