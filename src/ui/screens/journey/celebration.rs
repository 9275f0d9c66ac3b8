//! The card for a finished chapter, and for the end of the journey.

use crate::ai::versus::Rival;
use crate::app::Intent;
use crate::app::journey::Journey;
use crate::store::Milestone;
use crate::text::{self, Tone};
use crate::ui::board::Coat;
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::screens::page::{cutout, portrait, star_count};
use crate::ui::tree::{Button, Fit, GAP, Node, ROOMY, banner, column, note, row};

const POSE: &str = "$..>>>v...$..\n.>>^..v.>>H.O\n...$..>>^...$";

pub(super) fn card<'a>(journey: &Journey, reached: Milestone, frame: Frame<'_>) -> Node<'a> {
    let (earned, all) = journey.stars_of(reached);
    let (title, line) = text::journey::celebration(reached, earned, all);
    let met = journey.stops_of(reached).filter_map(|(stop, _)| stop.bundled.rival());
    let side = if reached == Milestone::Journey { 46.0 } else { 64.0 };
    let rivals = met.map(|rival: Rival| portrait(Coat::Rival(rival), side));
    let scene = cutout(POSE, frame.cx.settings.skin).height(72.0);
    let onward = Button::new(text::journey::onward(reached, journey.here), Intent::Back);
    let card = match reached {
        Milestone::Chapter(look) => column().look(look),
        Milestone::Journey => column(),
    };
    card.width(400.0)
        .padding(ROOMY, ROOMY)
        .gap(GAP)
        .with(banner(title).tone(Tone::Good).centred().fit(Fit::Shortens))
        .with_all((frame.form != FormFactor::Low).then_some(scene))
        .with(row().gather().gap(6.0).with_all(rivals))
        .with(row().gather().with(star_count(text::journey::stars_of(earned, all))))
        .with(note(line).centred())
        .with(onward.main(true).node().preferred(true))
}
