//! What a game that is standing still says, and the offer of a skip.

use macroquad::prelude::Rect;

use crate::app::clock::Phase;
use crate::app::play::Play;
use crate::app::session::Session;
use crate::app::{Intent, Resumable};
use crate::record::keys::Action;
use crate::rules::grid::Direction;
use crate::text;
use crate::ui::board::View;
use crate::ui::paint::{Hint, Style, Ui, inset};
use crate::ui::screens::notices::Notice;

pub(super) fn of(play: &Play, resumable: Option<&Resumable>, ui: &Ui<'_>) -> Option<Notice> {
    let session = &play.session;
    // An offer from last time, and a pause of the autopilot, are put as on any level.
    let is_players_turn = session.phase() == Phase::Waiting && resumable.is_none();
    if let Some(puzzle) = play.puzzle.as_ref().filter(|_| is_players_turn) {
        return super::puzzle::prompt(play, puzzle);
    }
    let (title, mut text) = text::play::prompt(play, |action| ui.label(action))?;
    let mut hints = Vec::new();
    if let Some(resumable) = resumable {
        let accept;
        (text, accept) = text::play::resumable(resumable);
        hints.push(Hint::new(&ui.label(Action::Continue), accept, Intent::Continue));
        hints.push(Hint::new("Del", "Put away", Intent::PutAway));
    } else if play.record.is_practice && session.is_at_rest() {
        hints.push(Hint::new(&ui.label(Action::Autopilot), "Autopilot", Intent::ToggleAutopilot));
    } else if session.phase() == Phase::Paused && session.board().moves() > 0 {
        hints.push(Hint::new(&ui.label(Action::Rewind), "Rewind", Intent::Rewind(true)));
    } else if session.phase() == Phase::Waiting {
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        hints.push(Hint::new("↑ ← ↓ →", "", None));
        hints.push(Hint::new(&ways.map(|way| ui.label(Action::Steer(way))).join(" "), "", None));
        hints.push(Hint::new(
            &ui.label(Action::Autopilot),
            crate::text::play::AUTOPILOT_HINT,
            Intent::ToggleAutopilot,
        ));
    }
    if session.offers_skip() {
        hints.push(Hint::new(&ui.label(Action::Skip), Action::Skip.title(), Intent::Skip));
    }
    Some(Notice { title, text, hints, tone: None })
}

/// A tag beside the food, where a player whose snake is moving is looking.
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
