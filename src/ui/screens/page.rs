//! What the pages share: a title with a way back, and small pictures of levels.

use crate::app::Intent;
use crate::record::skin::Skin;
use crate::rules::level::{Setup, read_setup};
use crate::text::Tone;
use crate::text::pages::Heading;
use crate::ui::board::{View, draw_in_skin, draw_thumbnail};
use crate::ui::paint::Frame;
use crate::ui::tree::{
    Button, Fit, GAP, Node, ROOMY, Role, column, heading, in_the_middle, note, picture, row, title,
};

pub(super) const WIDEST: f32 = 1060.0;
const HEADER: f32 = 64.0;

/// `beside` stands at the right of the title.
pub(super) fn page<'a>(
    (name, about): Heading,
    beside: Option<Node<'a>>,
    content: Node<'a>,
    frame: Frame<'_>,
) -> Node<'a> {
    let words = column().fill().with(title(name)).with(note(about).fit(Fit::Squeezes));
    let words = row().fill().line_up().height(HEADER).with(words).with_all(beside);
    let back = Button::new("Back", Intent::Back).key("Esc");
    let header = row().line_up().gap(GAP + 4.0).with(words.role(Role::MessagePlace)).with(back);
    let side = if frame.is_wide() { 28.0 } else { ROOMY };
    let page = column().padding(side, 10.0).gap(GAP + 4.0);
    in_the_middle(page.with(header).with(content.fill()), WIDEST)
}

/// Stands over a part of a page.
pub(super) fn subheading<'a>(name: &str) -> Node<'a> {
    column().at_the_end().height(40.0).with(heading(name).tone(Tone::Quiet))
}

/// What a page says when it has nothing to list.
pub(super) fn empty<'a>((name, about): Heading) -> Node<'a> {
    column().gather().with(heading(name).centred()).with(note(about).centred())
}

pub(super) fn thumbnail(setup: Option<&Setup>) -> Node<'_> {
    picture(move |ui, area| setup.into_iter().for_each(|setup| draw_thumbnail(ui, area, setup)))
}

/// A piece cut out of a larger map, so its edges aren't drawn as walls.
pub(super) fn cutout(map: &str, skin: Skin) -> Node<'_> {
    picture(move |ui, area| {
        let setup = read_setup(map.as_bytes()).expect("the game's own maps can be read");
        let view = View::fit(setup.tiles.shape, ui.pixels(area), f32::MAX);
        ui.batch.clip(Some(view.bounds()).filter(|_| !view.shape.wrap));
        draw_in_skin(ui, &view, &Setup { look: ui.look, ..setup }, skin);
        ui.batch.unclip();
    })
}
