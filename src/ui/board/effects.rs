//! Crumbs, sparks, confetti, opening gates and the shake of a crash.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2, vec2};

use super::fixtures::{BRONZE, GOLD};
use super::{View, draw_gate};
use crate::rules::game::Event;
use crate::rules::grid::Cell;
use crate::rules::random::{Purpose, Random};
use crate::ui::paint::{Style, Ui};
use crate::ui::theme::Theme;

const CRUMB: Color = Color::from_hex(0xFFE9A0);
const SHAKE_SECONDS: f32 = 0.35;
const STAR_SECONDS: f32 = 1.1;
const CHEER_SECONDS: f32 = 1.3;
const OPENING_SECONDS: f32 = 0.8;
/// A wall of gates sparkles at only this many of its cells.
const MOST_SPARKLING: usize = 12;
/// Meals that come faster than this make no more crumbs.
const MOST_CRUMBS: usize = 40;

/// Places and sizes are shares of the board's width and height, so a resize doesn't upset them.
struct Particle {
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// The size in cells, or in window units for a particle that has `gravity`.
    size: f32,
    colour: Color,
    age: f32,
    life: f32,
}

pub(in crate::ui) struct Effects {
    particles: Vec<Particle>,
    shake: f32,
    /// Where a star was earned, and how many seconds ago.
    star: Option<(Cell, f32)>,
    /// Words that rise from a cell, and for how many seconds they have.
    cheer: Option<(String, Cell, f32)>,
    /// The gates that opened last, and how many seconds ago.
    opening: Option<(Vec<Cell>, f32)>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Vec::new(),
            shake: 0.0,
            star: None,
            cheer: None,
            opening: None,
            random: Random::new(0, Purpose::Planner, 0),
        }
    }
}

impl Effects {
    pub fn show(&mut self, ui: &Ui<'_>, view: &View, event: Event, head: Cell) {
        let (at, cells) = share_of_board(view, head);
        let theme = ui.theme;
        match event {
            _ if ui.reduced_motion => {}
            Event::Ate if self.particles.len() < MOST_CRUMBS => {
                self.burst(at, 3.2 / cells, 9, CRUMB)
            }
            Event::TookKey | Event::OpenedGates => self.burst(at, 3.2 / cells, 9, theme.star),
            Event::Died(_) => {
                self.burst(at, 6.0 / cells, 22, theme.snake[0]);
                self.shake = SHAKE_SECONDS;
            }
            _ => {}
        }
    }

    pub fn throw_confetti(&mut self, theme: &Theme) {
        let colours = [theme.food, theme.star, theme.snake[0], theme.snake[1], theme.accent];
        for colour in colours.into_iter().cycle().take(180) {
            let side = if self.random.chance(0.5) { 1.0 } else { -1.0 };
            let velocity =
                vec2(side * (0.1 + 1.3 * self.random.unit()), -0.9 - 1.7 * self.random.unit());
            let (size, life) = (4.0 + 4.0 * self.random.unit(), 2.0 + 1.5 * self.random.unit());
            let at = vec2(0.5 - 0.5 * side, 1.0);
            self.particles.push(Particle {
                at,
                velocity,
                gravity: 0.6,
                size,
                colour,
                age: 0.0,
                life,
            });
        }
    }

    pub fn open(&mut self, ui: &Ui<'_>, view: &View, gates: &[Cell]) {
        if ui.reduced_motion {
            return;
        }
        self.opening = Some((gates.to_vec(), 0.0));
        for &gate in gates.iter().step_by(gates.len() / MOST_SPARKLING + 1) {
            let (at, cells) = share_of_board(view, gate);
            self.burst(at, 4.0 / cells, 8, ui.theme.star);
        }
    }

    /// A ring spreads from the gates as they sink, for a player who is looking at the key.
    fn draw_opening(&mut self, ui: &mut Ui<'_>, view: &View, elapsed: f32) {
        let Some((gates, age)) = self.opening.take().filter(|(_, age)| *age < OPENING_SECONDS)
        else {
            return;
        };
        let left = 1.0 - age / OPENING_SECONDS;
        gates.iter().for_each(|&gate| draw_gate(ui, view.square(gate), left * left));
        for &gate in gates.iter().step_by(gates.len() / MOST_SPARKLING + 1) {
            let radius = view.cell.max(14.0) * (1.8 - 1.3 * left * left);
            ui.batch.ring(view.centre(gate), radius, ui.theme.star.with_alpha(left));
        }
        self.opening = Some((gates, age + elapsed));
        ui.keep_animating(true);
    }

    pub fn celebrate(&mut self, head: Cell) {
        self.star = Some((head, 0.0));
    }

    pub fn cheer(&mut self, words: String, cell: Cell) {
        self.cheer = Some((words, cell, 0.0));
    }

    fn draw_cheer(&mut self, ui: &mut Ui<'_>, view: &View, elapsed: f32) {
        let Some((words, cell, age)) = self.cheer.take().filter(|it| it.2 < CHEER_SECONDS) else {
            return;
        };
        let (share, bounds) = (age / CHEER_SECONDS, view.bounds());
        let ink = |colour: Color| {
            Style::new(26.0, colour.with_alpha((4.0 * (1.0 - share)).min(1.0))).bold().centred()
        };
        let half = vec2(ui.width(&words, ink(GOLD)) / 2.0 + 8.0, 20.0);
        let rise =
            view.cell / ui.scale + if ui.reduced_motion { 10.0 } else { 30.0 * share.sqrt() };
        let at = (view.centre(cell) / ui.scale - vec2(0.0, rise))
            .max(vec2(0.0, bounds.y / ui.scale) + half)
            .min(ui.frame.size - half);
        for side in 0..8_u8 {
            let rim = at + 2.0 * Vec2::from_angle(TAU * f32::from(side) / 8.0);
            ui.text(&words, rim.x, rim.y, ink(BRONZE));
        }
        ui.text(&words, at.x, at.y, ink(GOLD));
        self.cheer = Some((words, cell, age + elapsed));
        ui.keep_animating(true);
    }

    /// A ring of small stars flies outward, so that nothing hides the head or the way ahead for long.
    fn draw_star(&mut self, ui: &mut Ui<'_>, view: &View, elapsed: f32) {
        let shown = self.star.take().filter(|&(_, age)| age < STAR_SECONDS && !ui.reduced_motion);
        let Some((cell, age)) = shown else { return };
        self.star = Some((cell, age + elapsed));
        let left = 1.0 - age / STAR_SECONDS;
        let reach = view.cell.max(24.0) * 2.6 * (1.0 - left * left * left);
        let colour = ui.theme.star.with_alpha((2.5 * left).min(1.0));
        for ray in 0..10_u8 {
            let (size, share) = if ray % 2 == 0 { (26.0, 1.0) } else { (15.0, 0.65) };
            let out = Vec2::from_angle(TAU * f32::from(ray) / 10.0 - TAU / 4.0) * reach * share;
            let at = (view.centre(cell) + out) / ui.scale;
            ui.text("★", at.x, at.y, Style::new(size, colour).centred());
        }
        ui.keep_animating(true);
    }

    fn burst(&mut self, at: Vec2, speed: Vec2, count: usize, colour: Color) {
        for _ in 0..count {
            let velocity =
                Vec2::from_angle(TAU * self.random.unit()) * speed * (0.5 + self.random.unit());
            let (size, life) = (0.07 + 0.07 * self.random.unit(), 0.35 + 0.25 * self.random.unit());
            self.particles.push(Particle {
                at,
                velocity,
                gravity: 0.0,
                size,
                colour,
                age: 0.0,
                life,
            });
        }
    }

    /// How far a crash throws the board just now, in pixels.
    pub fn shake(&self, ui: &Ui<'_>) -> Vec2 {
        let strength = 7.0 * ui.scale * self.shake / SHAKE_SECONDS;
        (vec2((self.shake * 70.0).sin(), (self.shake * 53.0).cos()) * strength).round()
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, view: &View) {
        let (bounds, elapsed) = (view.bounds(), ui.elapsed.min(0.05));
        self.shake = (self.shake - elapsed).max(0.0);
        for particle in &mut self.particles {
            particle.age += elapsed;
            particle.velocity =
                particle.velocity * (1.0 - 2.0 * elapsed) + vec2(0.0, particle.gravity * elapsed);
            particle.at += particle.velocity * elapsed;
            let (at, left) = (
                bounds.point() + particle.at * bounds.size(),
                (1.0 - particle.age / particle.life).max(0.0),
            );
            if particle.gravity == 0.0 {
                ui.batch.disc(at, particle.size * view.cell * left.sqrt(), particle.colour);
            } else {
                let (size, spin) =
                    (particle.size * ui.scale, particle.age * particle.size + particle.life * 20.0);
                // It is gone before it can fall on a card below the board.
                let above_foot = (1.0 - particle.at.y) * 8.0;
                let colour =
                    particle.colour.with_alpha((left * 4.0).min(above_foot).clamp(0.0, 1.0));
                ui.batch.oval(
                    at,
                    Vec2::from_angle(spin) * size,
                    size * (0.2 + 0.4 * spin.sin().abs()),
                    colour,
                );
            }
        }
        self.draw_opening(ui, view, elapsed);
        self.draw_star(ui, view, elapsed);
        self.draw_cheer(ui, view, elapsed);
        self.particles.retain(|particle| particle.age < particle.life);
        ui.keep_animating(!self.particles.is_empty() || self.shake > 0.0);
    }
}

/// Where a cell's middle lies on the board, and the board's size in cells.
fn share_of_board(view: &View, cell: Cell) -> (Vec2, Vec2) {
    let size = view.bounds().size();
    ((view.centre(cell) - view.origin) / size, size / view.cell)
}
