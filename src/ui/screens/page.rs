//! What the pages share: a title with a way back, and small pictures of levels.

use macroquad::prelude::Rect;

use crate::app::Intent;
use crate::record::skin::Skin;
use crate::rules::level::{Look, Setup, read_setup};
use crate::text::Tone;
use crate::text::pages::{self, Heading};
use crate::ui::board::{Coat, View, draw_in_skin, draw_portrait, draw_thumbnail};
use crate::ui::command::Command;
use crate::ui::paint::Frame;
use crate::ui::theme::blend;
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, Role, body, column, heading, in_the_middle, note,
    picture, row, title,
};

pub(super) const WIDEST: f32 = 1060.0;
const HEADER: f32 = 64.0;

/// `beside` stands at the right of the title.
pub(super) fn page<'a>(
    heading: Heading,
    beside: Option<Node<'a>>,
    content: Node<'a>,
    frame: Frame<'_>,
) -> Node<'a> {
    let side = if frame.is_wide() { 28.0 } else { ROOMY };
    let page = column().padding(side, 10.0).gap(GAP + 4.0);
    in_the_middle(page.with(header(heading, beside)).with(content.fill()), WIDEST)
}

pub(super) fn header<'a>((name, about): Heading, beside: Option<Node<'a>>) -> Node<'a> {
    let words = column().fill().with(title(name)).with(note(about).fit(Fit::Squeezes));
    let words = row().fill().line_up().height(HEADER).with(words).with_all(beside);
    let back = Button::new("Back", Intent::Back).key("Esc");
    row().line_up().gap(GAP + 4.0).with(words.role(Role::MessagePlace)).with(back)
}

/// A patch of a scenery, with a line that shows the `share` of its stars that are earned. It
/// scrolls to the control whose intent is `first`.
pub(super) fn chapter_tab<'a>(look: Look, share: f32, first: Intent, frame: Frame<'_>) -> Node<'a> {
    let track = picture(move |ui, track| {
        ui.fill(track, 2.5, blend(ui.theme.wall, ui.theme.floor[0], 0.25));
        ui.fill(Rect { w: track.w * share, ..track }, 2.5, ui.theme.star);
    });
    let name = body(pages::tab(look, !frame.is_wide())).bold().centred().fit(Fit::Squeezes);
    let tab = column().ground(Ground::Wall).look(look).gather().padding(10.0, 0.0).gap(2.0);
    tab.on(Command::ScrollTo(first)).at_least(0.0, 46.0).with(name).with(track.height(5.0))
}

pub(super) fn star_count<'a>(count: String) -> Node<'a> {
    let star = picture(|ui, area| ui.star(area.center().x, area.center().y, area.w, true));
    row()
        .line_up()
        .gap(6.0)
        .with(star.width(22.0).height(22.0))
        .with(heading(count).fit(Fit::Squeezes))
}

/// A snake's face on a patch of floor.
pub(super) fn portrait<'a>(coat: Coat, side: f32) -> Node<'a> {
    let portrait = picture(move |ui, area| {
        ui.disc(area.center(), side / 2.0, ui.theme.floor[1]);
        draw_portrait(ui, area, coat);
    });
    portrait.width(side).height(side)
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
