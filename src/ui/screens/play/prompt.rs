//! What a game that is standing still says, and the offer of a skip.

use macroquad::prelude::Rect;

use super::controls::{self, button};
use crate::app::clock::Phase;
use crate::app::play::{GameEnd, Play};
use crate::app::session::{Driver, Session};
use crate::app::{Intent, Offer, Way};
use crate::record::keys::Action;
use crate::text;
use crate::ui::board::View;
use crate::ui::paint::{Hint, Icon, Style, Ui, inset};
use crate::ui::screens::notices::Notice;

pub(super) fn of(play: &Play, offer: Option<&Offer>, ui: &Ui<'_>) -> Option<Notice> {
    let session = &play.session;
    if let Some(ending) = &play.ending {
        return Some(of_loss(play, ending, ui));
    }
    // An offer from last time, and a pause of the autopilot, are put as on any level.
    let is_waiting = session.phase() == Phase::Waiting;
    if let Some(puzzle) = play.puzzle.as_ref().filter(|_| is_waiting && offer.is_none()) {
        let (title, text) = text::puzzle::prompt(play)?;
        let go_back =
            |_| Hint::new(Icon::UNDO, "Go back there", "Enter", Intent::Proceed).lit(true);
        let hints = Vec::from_iter(puzzle.way_back().map(go_back));
        return Some(Notice { title: title.to_owned(), text, hints, tone: None });
    }
    let (mut title, mut text) = text::play::prompt(play, ui.shows_keys)?;
    let speed = |icon: Icon, label: &'static str, key: &str, way: Way| {
        Hint::new(icon, label, key, Intent::Speed(way))
    };
    let slower = speed(Icon::SLOWER, "Slower", "−", Way::Less);
    let mut hints = match (offer, session.phase(), session.driver()) {
        (Some(offer), ..) => {
            let accept;
            (text, accept) = text::play::offer(offer);
            title = text::play::offer_title(offer).to_owned();
            let put_away = Hint::new(Icon::BACK, "Not now", "Del", Intent::PutAway);
            let icon = if let Offer::Backup = offer { Icon::DOWNLOAD } else { Icon::PLAY };
            vec![button(ui, icon, accept, Action::Continue), put_away]
        }
        _ if play.record.is_practice && is_waiting => {
            vec![button(ui, Icon::RESTART, "Restart", Action::Restart)]
        }
        (_, Phase::Waiting, _) if session.board().moves() == 0 && !play.is_trial() => {
            [&[button(ui, Icon::JOURNEY, "Journey", Action::Levels)], &controls::modes(ui)[..]]
                .concat()
        }
        (_, Phase::Paused, Driver::Player) => {
            let next =
                play.offers_next().then(|| button(ui, Icon::NEXT, "Next level", Action::Next));
            [slower, speed(Icon::FASTER, "Faster", "+", Way::More)]
                .into_iter()
                .chain(next)
                .collect()
        }
        (_, Phase::Paused, Driver::Autopilot) if !session.is_puzzle() => {
            vec![
                slower,
                button(ui, Icon::FINISH, "Finish", Action::Finish),
                button(ui, Icon::MOVE, "Lanes", Action::Lanes),
            ]
        }
        _ => Vec::new(),
    };
    hints.extend(session.offers_skip().then(|| button(ui, Icon::FINISH, "Skip", Action::Skip)));
    Some(Notice { title, text, hints, tone: None })
}

/// The small card of a game that has earned nothing.
fn of_loss(play: &Play, ending: &GameEnd, ui: &Ui<'_>) -> Notice {
    let summary = text::ending::summary(play, ending);
    let is_stuck = play.session.phase() == Phase::Stuck;
    let key = if is_stuck { ui.label(Action::Restart) } else { "Enter".to_owned() };
    let mut hints =
        vec![Hint::new(Icon::RESTART, "Try again", &key, Intent::Restart).lit(!is_stuck)];
    let [.., gentle] = controls::modes(ui);
    hints.extend(match play.offers_next() {
        true => Some(button(ui, Icon::NEXT, "Next level", Action::Next)),
        false => (!play.is_trial() && !is_stuck).then_some(gentle),
    });
    let text = if summary.line.is_empty() { summary.remark } else { summary.line };
    Notice { title: summary.title.to_owned(), text, hints, tone: None }
}

/// A tag beside the food, where a player whose snake is moving is looking.
pub(super) fn offer_skip(session: &Session, ui: &mut Ui<'_>, view: &View) {
    let Some(food) = session.board().foods().first().filter(|_| session.offers_skip()) else {
        return;
    };
    let (at, key) = (view.centre(*food) / ui.scale, ui.label(Action::Skip));
    let (width, height) = (ui.key_cap_width(&key) + 54.0, ui.finger);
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
