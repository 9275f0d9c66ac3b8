//! Pressing a screen's controls, by pointer and by key.
//!
//! A control that has just appeared, moved or changed its meaning ignores the pointer for a moment,
//! since that press was meant for what was there before. So was the rest of a burst of taps that
//! began before it came, however long that lasts.

use macroquad::prelude::Vec2;

use super::known::{Known, Reach};
use super::layout::Placement;
use super::scroll::{Scroll, UNITS_A_NOTCH};
use super::{Content, Element, Ground, Role, focus};
use crate::app::Intent;
use crate::rules::grid::Direction;
use crate::ui::command::Command;
use crate::ui::input::{Gesture, Key, Meaning, Presser, Touch};
use crate::ui::paint::{Ui, inset};

/// Seconds for which a new control is deaf.
const MOMENT: f64 = 0.45;
/// Taps that follow each other within this many seconds and units are one burst.
const BURST: (f64, f32) = (0.7, 60.0);
/// A tap within this many units of a toolbar was meant for it.
const NEAR_MISS: f32 = 12.0;
/// The room that is kept in view above a focused control, for the heading of its section.
const HEADROOM: f32 = 80.0;

/// What is remembered of one screen's controls from frame to frame.
#[derive(Default)]
pub(in crate::ui) struct Controls {
    /// Those that could be pressed in the last frame.
    known: Vec<Known>,
    /// The controls that have had the focus and are still there, the latest last. So when a
    /// dialog closes, the focus is back where it was.
    focused: Vec<Command>,
    /// The last frame's preferred controls.
    preferred: Vec<Command>,
    reveal: Option<Reveal>,
    /// Whether Shift+Tab has taken the keys from the board to the controls.
    has_keys: bool,
    scrolls: Vec<Scroll>,
    press: Press,
    /// What a control that is being held asks for once it is let go.
    owed_release: Option<Intent>,
    burst: Burst,
    /// When the screen last came on show. A swipe that began earlier was meant for another.
    shown_since: f64,
    /// Until this time a tap on the board is taken for the second half of a double tap.
    deaf_until: f64,
}

/// The latest run of taps on one spot, which may be of one tap.
#[derive(Default)]
struct Burst {
    began: f64,
    last: (f64, Vec2),
}

/// Where in its list the focused control is to be scrolled.
#[derive(Clone, Copy)]
enum Reveal {
    IntoView,
    /// If it is out of sight, to the middle, or as near to that as shows the start of the list.
    Prominently,
    ToTheTop,
}

/// What the press under way began on.
#[derive(Clone, Default, PartialEq)]
enum Press {
    Control(Command),
    /// A card, a control that is deaf or disabled, or another screen.
    #[default]
    Elsewhere,
    Board,
}

impl Controls {
    /// Another screen has been on show, so every control is new to the finger.
    pub fn come_back(&mut self) {
        (self.known, self.press) = (Vec::new(), Press::Elsewhere);
    }

    pub fn focus(&self) -> Option<&Command> {
        self.focused_place().map(|place| &self.known[place].command)
    }

    pub fn scroll_to(&mut self, command: Command) {
        self.set_focus(command);
        self.reveal = Some(Reveal::ToTheTop);
    }

    /// Hears a key on a page, where keys have no other use, and returns the command that it presses.
    pub fn hear_key(&mut self, key: &Key) -> Option<Command> {
        let from = self.focused_place()?;
        match (focus::after(key.meaning, from, &self.known), key.meaning, self.scrolls.last_mut()) {
            (Some(to), ..) => {
                self.set_focus(self.known[to].command.clone());
                self.reveal = Some(Reveal::IntoView);
            }
            // There may be more to read beyond the last control.
            (_, Meaning::Move(way @ (Direction::Up | Direction::Down)), Some(scroll)) => {
                scroll.offset += UNITS_A_NOTCH * way.offset().1 as f32
            }
            _ => {}
        }
        let is_pressed = matches!(key.fresh(), Meaning::Confirm | Meaning::Hold);
        Some(&self.known[from])
            .filter(|it| is_pressed && it.is_enabled)
            .map(|it| it.command.clone())
    }

    /// Beside a board the arrows and Tab are taken. Shift+Tab goes through the controls, Enter
    /// presses one, and any other key is the board's again.
    pub fn wants_beside_board(&mut self, key: &Key) -> bool {
        if key.meaning == Meaning::SwitchBack && !self.has_keys {
            self.focused = Vec::from_iter(self.known.first().map(|it| it.command.clone()));
        }
        self.has_keys = match key.meaning {
            Meaning::SwitchBack => true,
            Meaning::Confirm | Meaning::Nothing => self.has_keys,
            _ => false,
        };
        self.has_keys
    }

    /// Scrolls a tree that has been placed, and lets the pointer press its controls. What is left
    /// of the pointer in `ui` is for the board.
    pub fn hear_pointer(
        &mut self,
        placement: &mut Placement<'_>,
        ui: &mut Ui<'_>,
    ) -> Option<Command> {
        self.learn(placement, ui.time);
        self.scroll(placement, ui);
        if ui.pointer.is_pointing()
            && let Some(tile) = self.control_at(placement, ui.pointer.at / ui.scale)
            && placement.nodes[self.known[tile].node].element.ground == Some(Ground::Tile)
        {
            self.set_focus(self.known[tile].command.clone());
        }
        if let Some(at) = ui.pointer.down(false) {
            self.let_go(ui);
            self.press = self.press_at(placement, at / ui.scale, ui.time);
            self.hold_down(ui);
        }
        if ui.pointer.hold.is_none_or(|hold| !hold.is_down) {
            self.let_go(ui);
        }
        let command = self.clicked(placement, ui);
        if let Some(command) = command.as_ref().filter(|it| !it.leads_to_a_stroke()) {
            self.deaf_until = ui.time + MOMENT;
            let spent =
                self.known.iter_mut().filter(|it| it.command == *command && command.is_for_once());
            spent.for_each(|control| control.appeared = ui.time);
        }
        if self.press != Press::Board {
            let is_press =
                |it: &Touch| matches!(it, Touch::Down { by, .. } if *by != Presser::RightButton);
            ui.pointer.touches.retain(|touch| !is_press(touch));
        }
        let scale = ui.scale;
        ui.pointer.gestures.retain(|gesture| self.is_for_board(placement, gesture, scale));
        command
    }

    /// The nodes to show as focused and as pointed at.
    pub fn highlights(
        &self,
        placement: &Placement<'_>,
        is_page: bool,
        ui: &Ui<'_>,
    ) -> [Option<usize>; 2] {
        let shows_focus = self.has_keys || is_page && ui.frame.has_keys;
        // A finger that has been lifted points at nothing.
        let is_pointing = !ui.frame.is_touch || ui.pointer.hold.is_some();
        let hover = self.control_at(placement, ui.pointer.at / ui.scale).filter(|_| is_pointing);
        [self.focused_place().filter(|_| shows_focus), hover].map(|it| Some(self.known[it?].node))
    }

    /// Takes stock of this frame's controls.
    fn learn(&mut self, placement: &Placement<'_>, now: f64) {
        let before = std::mem::take(&mut self.known);
        if before.is_empty() {
            (self.shown_since, self.deaf_until) = (now, now + MOMENT);
        }
        let (mut all, mut preferred) = (Vec::new(), Vec::new());
        for (node, placed) in placement.nodes.iter().enumerate() {
            let Some(control) = &placed.element.control else { continue };
            all.push(&control.command);
            preferred.extend(control.is_preferred.then(|| control.command.clone()));
            if placed.within.is_inert {
                continue;
            }
            let (area, label) = (placed.area, label(placement, node));
            let is_same = |old: &&Known| {
                old.command == control.command && old.label == label && old.covers(area)
            };
            let old = before.iter().find(is_same);
            self.known.push(Known {
                area,
                visible: None,
                scroll: placed.within.scroll,
                reach: match (placed.element.ground, placed.within.control) {
                    (Some(Ground::Scrim), _) => Reach::Nothing,
                    (_, Some(_)) => Reach::Tab,
                    _ => Reach::ArrowsAndTab,
                },
                command: control.command.clone(),
                label,
                is_enabled: control.is_enabled,
                node,
                appeared: old.map_or(now, |old| old.appeared),
            });
        }
        self.focused.retain(|command| all.contains(&command));
        for command in preferred.iter().filter(|it| !self.preferred.contains(it)) {
            self.focused.push(command.clone());
            self.reveal = Some(Reveal::Prominently);
        }
        self.preferred = preferred;
    }

    fn scroll(&mut self, placement: &mut Placement<'_>, ui: &mut Ui<'_>) {
        self.scrolls.resize_with(placement.scrolls.len(), Scroll::default);
        if let Some((reveal, place)) = self.reveal.take().zip(self.focused_place())
            && let Known { area, scroll: Some(list), .. } = self.known[place]
        {
            let (frame, offset) = (placement.scrolls[list].frame, &mut self.scrolls[list].offset);
            let (lowest, highest) =
                (area.bottom() + HEADROOM / 4.0 - frame.bottom(), area.y - HEADROOM - frame.y);
            *offset = match reveal {
                Reveal::IntoView => offset.min(highest).max(lowest),
                Reveal::Prominently if (lowest..=highest).contains(offset) => *offset,
                Reveal::Prominently if area.bottom() <= frame.bottom() => 0.0,
                Reveal::Prominently => (lowest + highest) / 2.0,
                Reveal::ToTheTop => highest,
            };
        }
        for (area, scroll) in placement.scrolls.iter_mut().zip(&mut self.scrolls) {
            if !area.is_inert {
                scroll.follow_pointer(*area, ui);
            }
            area.offset = scroll.settle(*area, ui.scale);
        }
        for control in &mut self.known {
            control.visible = placement.visible(&placement.nodes[control.node]);
        }
    }

    fn press_at(&mut self, placement: &Placement<'_>, at: Vec2, now: f64) -> Press {
        let (then, there) = std::mem::replace(&mut self.burst.last, (now, at));
        if now - then > BURST.0 || at.distance(there) > BURST.1 {
            self.burst.began = now;
        }
        let Some(place) = self.control_at(placement, at) else {
            let is_clear = topmost(placement, at).is_none() && now >= self.deaf_until;
            return if is_clear { Press::Board } else { Press::Elsewhere };
        };
        let control = &self.known[place];
        let is_meant = now >= control.appeared + MOMENT && self.burst.began >= control.appeared;
        if is_meant && control.is_enabled {
            Press::Control(control.command.clone())
        } else {
            Press::Elsewhere
        }
    }

    /// A control that works for as long as it is held, as Rewind does, acts at once.
    fn hold_down(&mut self, ui: &mut Ui<'_>) {
        if let Press::Control(command @ Command::Game(intent)) = &self.press
            && let Some(release) = command.release()
        {
            ui.send(intent.clone());
            (self.press, self.owed_release) = (Press::Elsewhere, Some(release));
        }
    }

    fn let_go(&mut self, ui: &mut Ui<'_>) {
        self.owed_release.take().into_iter().for_each(|release| ui.send(release));
    }

    /// The command of a control that has been pressed, and let go in this frame.
    fn clicked(&self, placement: &Placement<'_>, ui: &Ui<'_>) -> Option<Command> {
        let Press::Control(command) = &self.press else { return None };
        let control = &self.known[self.control_at(placement, ui.pointer.click? / ui.scale)?];
        let has_scrolled = control.scroll.is_some() && ui.pointer.hold.is_some_and(|it| it.is_drag);
        (control.command == *command && !has_scrolled).then(|| command.clone())
    }

    /// A swipe may begin on a card, but a tap there does nothing.
    fn is_for_board(&self, placement: &Placement<'_>, gesture: &Gesture, scale: f32) -> bool {
        let start = gesture.start / scale;
        match gesture.way {
            Some(_) => {
                gesture.began >= self.shown_since && self.control_at(placement, start).is_none()
            }
            None => gesture.began >= self.deaf_until && topmost(placement, start).is_none(),
        }
    }

    fn control_at(&self, placement: &Placement<'_>, at: Vec2) -> Option<usize> {
        let node = topmost(placement, at)?;
        self.known.iter().position(|control| control.node == node)
    }

    /// The control that was focused last, or else the first that doesn't leave the screen.
    fn focused_place(&self) -> Option<usize> {
        let find = |command: &Command| self.known.iter().rposition(|it| it.command == *command);
        let stays = |control: &Known| {
            control.command != Command::Game(Intent::Back) && control.reach == Reach::ArrowsAndTab
        };
        let first = || self.known.iter().position(stays).or(self.known.len().checked_sub(1));
        self.focused.iter().rev().find_map(find).or_else(first)
    }

    fn set_focus(&mut self, command: Command) {
        self.focused.retain(|old| *old != command);
        self.focused.push(command);
    }
}

/// The place of the control or the card that lies on top at a point.
fn topmost(placement: &Placement<'_>, at: Vec2) -> Option<usize> {
    placement.nodes.iter().rposition(|node| {
        let solid = match &node.element {
            Element { role: Role::Toolbar, .. } => Some(inset(node.area, -NEAR_MISS)),
            Element { control: Some(_), .. } | Element { ground: Some(Ground::Card), .. } => {
                placement.visible(node)
            }
            _ => None,
        };
        !node.within.is_inert && solid.is_some_and(|area| area.contains(at))
    })
}

fn label(placement: &Placement<'_>, control: usize) -> String {
    let parts = placement.nodes[control + 1..].iter();
    let mut parts = parts.take_while(|part| part.within.control == Some(control));
    let words = parts.find_map(|part| match &part.element.content {
        Content::Text(text) => Some(text.words.clone()),
        _ => None,
    });
    words.unwrap_or_default()
}
