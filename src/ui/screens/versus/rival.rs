//! What a match has in place of the usual cards when it is a stop of the journey.

use super::proceed;
use crate::ai::versus::Rival;
use crate::app::MatchIntent;
use crate::app::versus::Match;
use crate::text::{self, Tone};
use crate::ui::board::Coat;
use crate::ui::paint::Frame;
use crate::ui::screens::page::portrait;
use crate::ui::screens::result_card::{new_skin, popping_stars, share};
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, body, column, equal_row, heading, in_the_middle, row,
    title,
};

pub(super) fn greeting<'a>(rival: Rival) -> Node<'a> {
    let card = speech(rival, text::journey::greeting(rival)).ground(Ground::Card);
    in_the_middle(card.padding(ROOMY, GAP), 560.0)
}

/// It came `age` seconds ago.
pub(super) fn result<'a>(
    versus: &Match,
    rival: Rival,
    verdict: String,
    age: f32,
    frame: Frame<'_>,
) -> Node<'a> {
    let is_beaten = versus.champion() == Some(0);
    let tone = if is_beaten { Tone::Good } else { Tone::Plain };
    let buttons = match versus.leads_onward() {
        true => [proceed("Next"), Button::new("Rematch", MatchIntent::Restart)],
        false => [proceed("Rematch"), Button::new("Journey", MatchIntent::Onward)],
    };
    column()
        .padding(ROOMY, 12.0)
        .gap(GAP)
        .with(title(verdict).tone(tone).centred().fit(Fit::Shortens))
        .with(popping_stars(versus.stars, versus.stars, age).height(54.0))
        .with(speech(rival, text::journey::farewell(rival, !is_beaten)))
        .with_all(versus.new_skin.map(|skin| new_skin(skin, frame)))
        .with(equal_row(buttons.into_iter().chain([share()]).map(|it| it.without_icon().node())))
}

fn speech<'a>(rival: Rival, line: &str) -> Node<'a> {
    let words = column().fill().with(heading(rival.title())).with(body(format!("“{line}”")));
    row().line_up().gap(12.0).with(portrait(Coat::Rival(rival), 64.0)).with(words)
}
