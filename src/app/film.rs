//! What each picture of a GIF shows, and for how long.
//!
//! A game that is short enough plays at its own pace. A longer one starts at that pace and gets
//! ever faster, so that it takes a fixed time.

use super::clock::Phase;
use super::ghost::Ghost;
use super::speed::{DEFAULT_SPEED, PLAYER_LIMIT};
use super::viewer::Viewer;
use crate::record::replay::AnyReplay;

/// The most seconds of play: of an endless game or a round, and of a level that ends.
const LONGEST: [f64; 2] = [15.0, 60.0];
const PUZZLE_SPEED: f64 = 4.0;
/// The seconds for which the start stands still, the ending moves, and the result is shown.
const OPENING: f64 = 0.6;
const AFTERMATH: f64 = 1.0;
const CLOSING: f64 = 2.5;
/// Seconds a picture: while the snake glides, and once it is too fast for that. A GIF counts in
/// hundredths.
const SMOOTH: f64 = 0.04;
const COARSE: f64 = 0.1;

pub(crate) struct Film {
    pub viewer: Box<Viewer>,
    pub ghost: Option<Ghost>,
    /// Whether the picture on show is the last, which has the result.
    pub is_closing: bool,
    own_speed: f64,
    /// Seconds from the first move to the last.
    length: f64,
    time: f64,
}

impl Film {
    pub fn new(replay: AnyReplay, ghost: Option<Ghost>) -> Self {
        let (level, kind) = (replay.level(), replay.level().kind());
        let manner = if let AnyReplay::Game(game) = &replay { game.manner } else { None };
        let speeds = [manner.and_then(|it| it.speed), level.speed()].into_iter().flatten();
        let own_speed =
            match speeds.filter(|&speed| speed > 0.0).map(|it| it.min(PLAYER_LIMIT)).next() {
                _ if !kind.time_runs() => PUZZLE_SPEED,
                speed => speed.unwrap_or(DEFAULT_SPEED),
            };
        let viewer = Viewer::new(replay);
        let longest = LONGEST[usize::from(!kind.food_grows())];
        let length = (viewer.reel.place().1 as f64 / own_speed).min(longest);
        Self { viewer, ghost, is_closing: false, own_speed, length, time: 0.0 }
    }

    pub fn is_sped_up(&self) -> bool {
        self.extra_moves() >= 1.0
    }

    /// How much of it has been shown, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.time / (self.length + AFTERMATH)).min(1.0) as f32
    }

    /// For how many seconds the picture on show stays.
    pub fn duration(&self) -> f64 {
        match self.time {
            _ if self.is_closing => CLOSING,
            0.0 => OPENING,
            _ => self.interval(),
        }
    }

    /// Goes on to the next picture.
    pub fn advance(&mut self) {
        let (elapsed, before) = (self.interval(), self.moves_by(self.time));
        self.is_closing =
            self.viewer.clock.phase == Phase::Over && self.viewer.clock.aftermath >= AFTERMATH;
        self.time += elapsed;
        // A skip takes no time here, or a game with many would overrun.
        while self.viewer.skip_if_next() {}
        self.viewer.speed = (self.moves_by(self.time) - before) / elapsed;
        self.viewer.advance(&mut Vec::new(), elapsed);
        self.bring_ghost_along();
    }

    /// Shows the game after this share of its moves, and at its end the result too.
    pub fn jump_to(&mut self, share: f64) {
        self.viewer.reel.seek((share * self.viewer.reel.place().1 as f64) as u64);
        self.is_closing = share >= 1.0;
        self.bring_ghost_along();
    }

    fn bring_ghost_along(&mut self) {
        if let Some((ghost, tape)) = self.ghost.as_mut().zip(self.viewer.reel.game()) {
            ghost.follow(tape.board().steps());
        }
    }

    fn interval(&self) -> f64 {
        let speed = (self.moves_by(self.time + SMOOTH) - self.moves_by(self.time)) / SMOOTH;
        if speed > PLAYER_LIMIT / 2.0 { COARSE } else { SMOOTH }
    }

    /// Those that its own pace has no time for.
    fn extra_moves(&self) -> f64 {
        (self.viewer.reel.place().1 as f64 - self.own_speed * self.length).max(0.0)
    }

    fn moves_by(&self, time: f64) -> f64 {
        self.own_speed * time + self.extra_moves() * (time / self.length.max(SMOOTH)).powi(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::PlannerKind;
    use crate::record::replay::Replay;
    use crate::rules::game::Game;
    use crate::rules::level::Level;

    /// The game's steps, and its film's seconds.
    fn filmed(level: &Level, skips_every: u64) -> (u64, f64) {
        let mut game = Game::plain(level, 1);
        let mut planner = PlannerKind::Lanes.planner(game.board(), 1);
        while !game.board().is_over() {
            match (game.board().moves() + 1) % skips_every {
                0 => game.skip(),
                _ => game.step(planner.steer(game.board())),
            };
        }
        let mut film = Film::new(AnyReplay::Game(Replay::of(&game)), None);
        let mut seconds = film.duration();
        while !film.is_closing {
            film.advance();
            seconds += film.duration();
        }
        assert!(film.viewer.reel.is_at_end());
        (game.board().steps(), seconds)
    }

    #[test]
    fn a_course_keeps_its_pace_and_a_long_game_takes_under_twenty_seconds() {
        let course = include_str!("../../assets/levels/night-orbits.txt").parse().unwrap();
        let (steps, seconds) = filmed(&course, u64::MAX);
        let playing = seconds - OPENING - AFTERMATH - CLOSING;
        assert!((playing - steps as f64 / 5.0).abs() < 0.25, "{playing}");
        for (side, skips_every) in [(20, u64::MAX), (8, 30)] {
            let (_, seconds) = filmed(&Level::open(side, side).unwrap(), skips_every);
            assert!((16.0..20.0).contains(&seconds), "{seconds}");
        }
    }
}
