//! Draws a tree that has been placed.

use macroquad::prelude::{BLACK, Color, Rect, vec2};

use super::layout::{Placement, ScrollArea, Surroundings, place};
use super::{Content, Fit, Ground, Role, TIGHT, Text};
use crate::text::Tone;
use crate::ui::input::Pointer;
use crate::ui::paint::{Ui, inset};
use crate::ui::theme::{Theme, blend};

const TILE_RADIUS: f32 = 12.0;
const CARD_RADIUS: f32 = 18.0;
const OUTLINE: f32 = 3.0;

/// `focus` and `hover` are the places of the controls that the keys and the pointer are on.
pub(in crate::ui) fn paint(
    mut placement: Placement<'_>,
    [focus, hover]: [Option<usize>; 2],
    ui: &mut Ui<'_>,
) {
    let look = ui.look;
    for index in 0..placement.nodes.len() {
        let (area, clip) = placement.on_screen(&placement.nodes[index]);
        if clip.is_some_and(|clip| !clip.overlaps(&area)) {
            continue;
        }
        let scroll = placement.nodes.get(index + 1).and_then(|child| child.within.scroll);
        let (within, element) =
            (placement.nodes[index].within, &mut placement.nodes[index].element);
        ui.dress(within.look.unwrap_or(look));
        ui.batch.clip(clip.map(|clip| ui.pixels(clip)));
        let is_hovered = hover == Some(index) && !within.is_disabled;
        if focus == Some(index) {
            draw_focus(ui, area, element.ground);
        }
        if let Some(ground) = element.ground {
            draw_ground(ui, area, ground, within.is_disabled, is_hovered);
        }
        // What lies under a dialog mustn't hear the pointer.
        let withheld = within.is_inert.then(|| std::mem::replace(&mut ui.pointer, Pointer::away()));
        match std::mem::take(&mut element.content) {
            Content::Nothing => {}
            Content::Text(text) => draw_text(ui, area, &text, ink(ui.theme, text.tone, within)),
            Content::Icon(icon, tone) => {
                ui.icon(icon, area.center(), area.w, ink(ui.theme, tone, within))
            }
            Content::Deferred(build) => paint(place(build(), area, false, ui), [None; 2], ui),
            Content::Picture(draw) => draw(ui, area),
        }
        if let Some(pointer) = withheld {
            ui.pointer = pointer;
        }
        if let Some(scroll) = scroll.filter(|_| element.role == Role::Scroll) {
            draw_thumb(ui, placement.scrolls[scroll]);
        }
        ui.batch.unclip();
    }
    ui.dress(look);
}

fn ink(theme: &Theme, tone: Tone, within: Surroundings) -> Color {
    let quietened = |ink: Color| ink.with_alpha(if tone == Tone::Quiet { 0.75 } else { 1.0 });
    match (within.ground, tone) {
        _ if within.is_disabled => theme.muted.with_alpha(0.6),
        (Some(Ground::MainButton), _) => quietened(theme.panel),
        (Some(Ground::Wall), _) => quietened(theme.floor[0]),
        (_, Tone::Good) => theme.accent,
        (_, Tone::Bad) => theme.danger,
        (_, Tone::Plain) => theme.text,
        (_, Tone::Quiet) => theme.muted,
    }
}

fn draw_text(ui: &mut Ui<'_>, area: Rect, text: &Text, ink: Color) {
    match text.fit {
        Fit::Wraps => ui.paragraph(&text.words, area, text.style(ink)),
        Fit::Squeezes | Fit::Shortens => ui.text_within(&text.words, area, text.style(ink)),
    }
}

/// An outline, drawn before the control's own ground covers its middle.
fn draw_focus(ui: &mut Ui<'_>, area: Rect, ground: Option<Ground>) {
    let (theme, radius) = (ui.theme, TILE_RADIUS + OUTLINE);
    let is_accented = matches!(ground, Some(Ground::MainButton | Ground::Chosen | Ground::Wall));
    ui.fill(
        inset(area, -OUTLINE - 1.0),
        radius,
        if is_accented { theme.text } else { theme.accent },
    );
    ui.fill(inset(area, -1.0), TILE_RADIUS, theme.panel);
}

fn draw_ground(ui: &mut Ui<'_>, area: Rect, ground: Ground, is_disabled: bool, is_hovered: bool) {
    let theme = ui.theme;
    let lit = |colour: Color| blend(colour, theme.text, if is_hovered { 0.08 } else { 0.0 });
    match ground {
        Ground::Card => {
            let shadow = inset(area, -1.5).offset(vec2(0.0, 1.5));
            ui.fill(shadow, CARD_RADIUS + 1.0, blend(theme.raised, BLACK, 0.12));
            ui.fill(area, CARD_RADIUS, theme.panel);
        }
        Ground::Tile => ui.fill(area, TILE_RADIUS, lit(theme.panel)),
        Ground::Chosen => {
            ui.fill(area, TILE_RADIUS, theme.accent);
            ui.fill(inset(area, 2.5), TILE_RADIUS - 2.0, blend(theme.panel, theme.accent, 0.1));
        }
        Ground::Well => ui.fill(area, 8.0, lit(theme.background)),
        Ground::Wall => ui.fill(area, TILE_RADIUS, lit(theme.wall)),
        Ground::Scrim => ui.fill(area, 0.0, theme.background.with_alpha(0.8)),
        Ground::Button | Ground::MainButton => {
            let face = match ground {
                _ if is_disabled => blend(theme.raised, theme.panel, 0.6),
                Ground::MainButton => theme.accent,
                _ => theme.raised,
            };
            let (radius, lip) = ((area.h / 3.0).min(TILE_RADIUS), 2.0);
            ui.fill(
                Rect { y: area.y + lip, h: area.h - lip, ..area },
                radius,
                blend(face, BLACK, 0.22),
            );
            ui.fill(Rect { h: area.h - lip, ..area }, radius, lit(face));
        }
    }
}

fn draw_thumb(ui: &mut Ui<'_>, ScrollArea { frame, content_height, offset, .. }: ScrollArea) {
    let share = frame.h / content_height;
    if share < 0.999 {
        let thumb =
            Rect::new(frame.right() + 2.0, frame.y + share * offset, TIGHT, share * frame.h);
        ui.fill(thumb, TIGHT / 2.0, ui.theme.muted.with_alpha(0.6));
    }
}
