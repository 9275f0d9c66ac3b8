//! Draws the game screen.

use macroquad::prelude::{Color, Rect};

use super::Play;
use super::controls::Command;
use crate::ai::Status;
use crate::app::session::{COUNTDOWN, Driver, GRACE, Phase};
use crate::platform::sound::Effect;
use crate::rules::game::Event;
use crate::ui::board::{FASTEST_GLIDE, LARGEST_CELL, Scene, View};
use crate::ui::context::Context;
use crate::ui::input::Action;
use crate::ui::paint::{FOOTER, Style, Ui};
use crate::ui::screens::level_error;
use crate::ui::screens::status_bar::{self, StatusBar};

const SECONDS_BETWEEN_LANES: f32 = 0.3;
const BEATS: f64 = 3.0;

impl Play {
    /// Draws the game as it stands, as under a menu.
    pub fn draw_still(&self, cx: &Context, ui: &mut Ui<'_>) {
        self.draw_status(cx, ui);
        let view = self.view(ui, board_area(ui));
        self.scene(&[]).draw(ui, &view);
    }

    pub(super) fn draw(
        &mut self,
        cx: &mut Context,
        ui: &mut Ui<'_>,
        before: Phase,
    ) -> Option<Command> {
        let mut area = board_area(ui);
        if let Some(error) = &self.broken_save {
            let note = "The last good version is still here to play.";
            let height = level_error::draw(
                ui,
                Rect::new(area.center().x - 410.0, area.y, 820.0, 0.0),
                error,
                note,
            ) + 12.0;
            area = Rect { y: area.y + height, h: area.h - height, ..area };
        }
        let mut events = self.session.take_events();
        if self.session.phase() == Phase::Full && self.ending.as_ref().is_some_and(|e| e.age == 0.0)
        {
            // It is celebrated as a win is.
            events.push((Event::Won, self.session.board().head()));
        }
        let ending_area = self
            .ending
            .as_mut()
            .map(|ending| ending.make_room(ui, &mut area, self.session.board()));
        let mut view = self.view(ui, area);
        view.origin += self.effects.shake(ui);
        self.fetch_lanes(ui);
        for (event, head) in events {
            self.effects.show(ui, &view, event, head);
            Effect::of(event, self.session.board().meals())
                .into_iter()
                .for_each(|effect| cx.play_sound(effect));
        }
        if self.regrowth.follow(ui, self.session.board()) {
            cx.play_sound(Effect::Wither);
        }
        let session = &self.session;
        let route = if session.driver() == Driver::Autopilot {
            session.autopilot().route(session.board())
        } else {
            Vec::new()
        };
        let scene = self.scene(&route);
        scene.draw(ui, &view);
        let beat = |left: f64| (left / COUNTDOWN * BEATS).ceil();
        match session.phase() {
            Phase::Countdown(left) => {
                scene.point_out_head(ui, &view, (beat(left) - left / COUNTDOWN * BEATS) as f32);
                let badge = self.away_from_head(ui, &view, 84.0, 84.0);
                ui.card(badge);
                ui.text(
                    &beat(left).to_string(),
                    badge.center().x,
                    badge.center().y,
                    Style::new(48.0, ui.theme.text).bold().centred(),
                );
                if !matches!(before, Phase::Countdown(earlier) if beat(earlier) == beat(left) && earlier < COUNTDOWN)
                {
                    cx.play_sound(Effect::Tick);
                }
            }
            Phase::Grace(left) => scene.point_out_head(ui, &view, (1.0 - left / GRACE) as f32),
            Phase::Waiting | Phase::Paused => scene.point_out_head(ui, &view, 1.0),
            _ => {}
        }
        ui.keep_animating(
            !session.is_at_rest()
                && (session.speed() > 0.0 || session.stride().is_some_and(|s| s.1 < 1.0)),
        );
        self.draw_status(cx, ui);
        let hint = self.draw_hints(cx, ui);
        let skip = self.offer_skip(cx, ui, &view);
        let card = self.draw_card(cx, ui, &view);
        let ending = ending_area.and_then(|area| self.draw_ending(cx, ui, area));
        self.effects.draw(ui, &view);
        hint.or(skip).or(card).or(ending)
    }

    fn view(&self, ui: &Ui<'_>, area: Rect) -> View {
        View::fit(self.session.board().shape(), ui.pixels(area), LARGEST_CELL * ui.scale)
    }

    fn scene<'a>(&'a self, route: &'a [crate::rules::grid::Cell]) -> Scene<'a> {
        let session = &self.session;
        let stride = session.stride().filter(|_| session.speed() <= FASTEST_GLIDE);
        Scene {
            board: session.board(),
            stride: stride.map(|(stride, progress)| (stride, progress as f32)),
            meals: if session.speed() <= FASTEST_GLIDE { session.meals() } else { &[] },
            regrowth: &self.regrowth,
            route,
            lanes: self.lanes.as_ref().map_or(&[], |(lanes, _)| lanes),
            leftovers: self.ending.as_ref().and_then(|ending| ending.leftovers()),
            aftermath: self.ending.as_ref().map_or(0.0, |ending| ending.age),
        }
    }

    fn fetch_lanes(&mut self, ui: &Ui<'_>) {
        let Some((lanes, age)) = &mut self.lanes else { return };
        *age += ui.elapsed;
        if *age > SECONDS_BETWEEN_LANES {
            // While a player drives they are fetched once, so that they don't flip with each turn.
            if lanes.is_empty() {
                self.session.consult_autopilot();
            }
            if let Some(fetched) = self.session.autopilot().lanes() {
                (*lanes, *age) = (fetched, 0.0);
            }
        }
    }

    fn draw_status(&self, cx: &Context, ui: &mut Ui<'_>) {
        let rules = self.record.contest.rules();
        let caption = match rules.as_str() {
            _ if self.is_trial() => "Trying",
            _ if !self.record.is_ranked => "Not scored",
            "" => "Level",
            rules => rules,
        };
        let (how, colour) = self.condition(ui);
        let who = match self.session.driver() {
            Driver::Player => "You".to_owned(),
            Driver::Autopilot if cx.planner() == crate::ai::PlannerKind::Lanes => {
                "Autopilot".to_owned()
            }
            Driver::Autopilot => format!("Autopilot: {}", cx.planner()),
        };
        let (name, board, speed) =
            (&self.level.title(), self.session.board(), self.session.speed());
        let best = self.record.best.filter(|_| self.record.is_ranked);
        StatusBar { name, caption, board, best, speed, driver: (&who, how, colour) }.draw(ui);
    }

    fn condition(&self, ui: &Ui<'_>) -> (&'static str, Color) {
        let (theme, autopilot) = (ui.theme, self.session.autopilot());
        match (self.session.phase(), self.session.driver(), autopilot.status()) {
            (Phase::Over, ..)
                if self.session.board().ending() == Some(crate::rules::game::Ending::Won) =>
            {
                ("won", theme.accent)
            }
            (Phase::Over, ..) => ("crashed", theme.danger),
            (Phase::Full, ..) => ("as full as it gets", theme.accent),
            (Phase::Stalled, ..) => ("can get no further", theme.text),
            (Phase::OutOfReach, ..) => ("food out of reach", theme.text),
            (Phase::Waiting, ..) => ("waiting for a key", theme.muted),
            (Phase::Paused, ..) => ("paused", theme.muted),
            (Phase::Countdown(_) | Phase::Grace(_), ..) => ("get ready", theme.text),
            (_, Driver::Player, _) => ("at the wheel", theme.muted),
            _ if !autopilot.preparation.is_done() => ("preparing the level", theme.muted),
            _ if self.regrowth.is_under_way() => ("skipping food", theme.text),
            (.., Some(Status::Safe)) => ("safe", theme.accent),
            (.., Some(Status::Untangling)) => ("untangling", theme.text),
            (.., Some(Status::Waiting)) => ("looking for a way", theme.text),
            (.., Some(Status::OutOfReach)) => ("food out of reach", theme.text),
            (.., Some(Status::Full)) => ("as full as it gets", theme.accent),
            (.., Some(Status::Venturing)) => ("taking a small risk", theme.text),
            (.., Some(Status::Trapped)) => ("trapped", theme.danger),
            (.., None) => ("at the wheel", theme.muted),
        }
    }

    fn draw_hints(&self, cx: &Context, ui: &mut Ui<'_>) -> Option<Command> {
        let session = &self.session;
        let is_auto = session.driver() == Driver::Autopilot;
        let mut hints: Vec<(String, &str, Command)> = Vec::new();
        let mut add = |action: Action, label: &'static str| {
            hints.push((cx.keys.label(action), label, Command::Do(action)))
        };
        if !session.has_ended() {
            add(Action::Autopilot, if is_auto { "Take the wheel" } else { "Autopilot" });
        }
        if session.is_at_rest() {
            add(Action::Restart, "Restart");
            add(Action::Edit, "Edit");
            add(Action::Quit, "Quit");
        } else {
            add(Action::Pause, "Pause");
        }
        if !session.has_ended() {
            add(Action::Lanes, "Lanes");
            let key = |action: Action, sign: &str| {
                if is_auto { cx.keys.label(action) } else { sign.to_owned() }
            };
            hints.push((key(Action::Slower, "−"), "Slower", Command::Do(Action::Slower)));
            hints.push((key(Action::Faster, "+"), "Faster", Command::Do(Action::Faster)));
        }
        if is_auto && session.speed() == 0.0 && !session.is_at_rest() {
            hints.push(("Enter".to_owned(), "One step", Command::Proceed));
        }
        if session.is_at_rest() && !self.is_trial() {
            hints.push(("M".to_owned(), "Levels", Command::Levels));
        }
        hints.push((
            "Esc".to_owned(),
            if self.is_trial() { "Back to the editor" } else { "Menu" },
            Command::Menu,
        ));
        ui.hints(
            &hints
                .iter()
                .map(|(key, label, command)| (key.as_str(), *label, Some(*command)))
                .collect::<Vec<_>>(),
        )
    }
}

fn board_area(ui: &Ui<'_>) -> Rect {
    Rect::new(
        20.0,
        status_bar::HEIGHT + 6.0,
        ui.size.x - 40.0,
        ui.size.y - status_bar::HEIGHT - FOOTER - 12.0,
    )
}
