//! Everything fits, in windows of every size.

use taffy::AvailableSpace;

use super::scenes::SCENES;
use super::*;
use crate::ui::command::Drawer;
use crate::ui::paint::inset;
use crate::ui::tree::{Content, Fit, Ground, Placement, Role};

const SIZES: [(u16, u16); 14] = [
    (320, 480),
    (360, 560),
    (390, 720),
    (430, 932),
    (568, 320),
    (667, 375),
    (844, 390),
    (768, 1024),
    (800, 600),
    (880, 640),
    (960, 720),
    (1000, 680),
    (1280, 600),
    (2560, 1440),
];
const MESSAGE: &str =
    "The storage is full. Make room, or choose Back up before you close the game.";
/// The least room for a board, in points.
const LEAST_BOARD: f32 = 90.0;

fn contains(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -1.0);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

fn overlap(one: Rect, other: Rect) -> bool {
    inset(one, 1.0).overlaps(&inset(other, 1.0))
}

/// All that is wrong with a tree, and the areas of its controls and its board.
fn faults_in(placed: &Placement<'_>, whole: Rect, ui: &mut Ui<'_>) -> (Vec<String>, Vec<Rect>) {
    let (mut faults, mut texts, mut solids) = (Vec::new(), Vec::new(), Vec::new());
    for (index, node) in placed.nodes.iter().enumerate().filter(|it| !it.1.within.is_inert) {
        let words = placed.nodes[index..].iter().find_map(|it| match &it.element.content {
            Content::Text(text) => Some(text.words.as_str()),
            _ => None,
        });
        let mut fault =
            |what: &str| faults.push(format!("{what}, at {:?}", words.unwrap_or_default()));
        let (area, element) = (node.area, &node.element);
        let parent = node.parent.map(|parent| &placed.nodes[parent]);
        let room = match parent {
            Some(parent) if parent.element.role == Role::Scroll => {
                Rect { h: f32::MAX, ..parent.area }
            }
            Some(parent) if element.role == Role::Scroll => inset(parent.area, -tree::TIGHT),
            _ => parent.map_or(whole, |parent| parent.area),
        };
        if !contains(room, area) {
            fault("it sticks out");
        }
        if let Content::Text(text) = &element.content {
            let needed = text.measure(AvailableSpace::Definite(area.w), ui);
            let squeezed = ui.squeezed(&text.words, area.w, text.style(ui.theme.text));
            let is_too_wide =
                text.fit == Fit::Squeezes && ui.width(&text.words, squeezed) > area.w + 0.5;
            if is_too_wide || needed.y > area.h + 0.5 {
                fault("text is cut");
            }
            if let Some(seen) = placed.visible(node) {
                if texts.iter().any(|&other| overlap(seen, other)) {
                    fault("text overlaps");
                }
                texts.push(seen);
            }
        }
        if let Content::Deferred(build) = &element.content {
            let face = tree::place(build(), area, false, ui);
            faults_in(&face, area, ui).0.iter().for_each(|it| fault(it));
        }
        let points = area.size().min_element() * ui.scale;
        let is_control = element.control.is_some() && element.ground != Some(Ground::Scrim);
        if is_control && ui.frame.is_touch && points < 43.9 {
            fault("a control is too small for a finger");
        }
        if element.role == Role::Board && points < LEAST_BOARD {
            fault("the board is tiny");
        }
        solids.extend(placed.visible(node).filter(|_| is_control || element.role == Role::Board));
    }
    (faults, solids)
}

/// Every node's place, and all that is wrong with them.
fn examine(_: &App, screens: &mut Screens, ui: &mut Ui<'_>) -> (Vec<Rect>, Vec<String>) {
    let placed = tree::place(
        whole_tree(&mut screens.state, &mut screens.dialog, ui.frame),
        ui.whole(),
        false,
        ui,
    );
    let (mut faults, solids) = faults_in(&placed, ui.whole(), ui);
    let card = message::place(&placed, ui).map(|card| card.nodes[0].area);
    if card.is_some() != ui.frame.cx.messages.all().next_back().is_some() {
        faults.push("a message has no place".to_owned());
    }
    if card.is_some_and(|card| solids.iter().any(|&it| overlap(it, card))) {
        faults.push("the message covers something".to_owned());
    }
    (placed.nodes.iter().map(|node| node.area).collect(), faults)
}

#[test]
fn every_screen_fits_every_window_and_a_message_moves_and_covers_nothing() {
    let mut faults = Vec::new();
    for (name, scene) in SCENES {
        let mut rig = Rig::new(scene(), PHONE);
        let is_editor = rig.app.top().as_a::<EditorScreen>().is_some();
        let drawers = [Drawer::Tiles, Drawer::Shapes, Drawer::Size, Drawer::Level, Drawer::More];
        for (width, height) in SIZES {
            for &drawer in &drawers[..if is_editor { drawers.len() } else { 1 }] {
                (rig.pixels, rig.screens.state.canvas.drawer) =
                    (vec2(width.into(), height.into()), drawer);
                rig.app.say(None);
                let ((quiet, _), _) = rig.with_ui(examine);
                rig.app.say(Some(MESSAGE));
                let ((places, found), _) = rig.with_ui(examine);
                assert_eq!(quiet, places, "a message moves something on {name}");
                faults.extend(found.first().map(|it| format!("{name}, {width}x{height}: {it}")));
                rig.frame();
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
