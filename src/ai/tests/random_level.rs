//! Levels of every kind at once, however awkward, and the tangles in which people hand over.

use crate::ai::floor::Floor;
use crate::ai::position::Position;
use crate::rules::game::Game;
use crate::rules::grid::Direction;
use crate::rules::level::Level;
use crate::rules::random::Random;

/// Draws until the text is a level, with sides of up to `longest_side`.
pub(super) fn draw(longest_side: usize, random: &mut Random) -> Level {
    std::iter::repeat_with(|| text(longest_side, random).parse().ok()).flatten().next().unwrap()
}

fn text(longest_side: usize, random: &mut Random) -> String {
    let [width, height] = [3, 2].map(|least| least + random.below(longest_side - least + 1));
    let mut rows = vec![vec!['.'; width]; height];
    match random.below(6) {
        0 => add_pillars(&mut rows, random),
        1 | 2 => add_dividing_wall(&mut rows, random),
        _ => {}
    }
    let mut symbols = vec!['H'];
    let mut sometimes = |symbol: char, chance: f32, most: usize| {
        let count = if random.chance(chance) { 1 + random.below(most) } else { 0 };
        symbols.extend(vec![symbol; count]);
    };
    sometimes('*', 0.5, 1 + width * height / 5);
    sometimes('#', 0.2, 3);
    sometimes('$', 0.4, 4);
    sometimes('K', 0.4, 3);
    sometimes('G', 0.3, 3);
    for digit in ['1', '2'].into_iter().filter(|_| random.chance(0.25)) {
        symbols.extend([digit; 2]);
    }
    for symbol in symbols.into_iter().rev() {
        rows[random.below(height)][random.below(width)] = symbol;
    }
    if random.chance(0.15) {
        add_outer_wall_with_portals(&mut rows, random);
    }
    let wrap = if random.chance(0.25) { "yes" } else { "no" };
    let map: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("wrap: {wrap}\nblocks: yes\n\n{map}")
}

/// They leave corridors one or two cells wide.
fn add_pillars(rows: &mut [Vec<char>], random: &mut Random) {
    let (pitch, first) = (2 + random.below(2), 1 + random.below(2));
    for row in rows.iter_mut().skip(first).step_by(pitch) {
        row.iter_mut().skip(first).step_by(pitch).for_each(|cell| *cell = '*');
    }
}

/// It has a few doors, which may all be gates.
fn add_dividing_wall(rows: &mut [Vec<char>], random: &mut Random) {
    let (x, door) = (random.below(rows[0].len()), if random.chance(0.5) { 'G' } else { '.' });
    rows.iter_mut().for_each(|row| row[x] = '*');
    for _ in 0..=random.below(4) {
        rows[random.below(rows.len())][x] = door;
    }
}

/// Two pairs side by side, as the manual advises, which join the top to the bottom.
fn add_outer_wall_with_portals(rows: &mut Vec<Vec<char>>, random: &mut Random) {
    let mut wall = vec!['*'; rows[0].len()];
    let x = random.below(wall.len() - 1);
    (wall[x], wall[x + 1]) = ('8', '9');
    rows.insert(0, wall.clone());
    rows.push(wall);
    for row in rows {
        row.insert(0, '*');
        row.push('*');
    }
}

/// Whether the head has a way to the tail, so that the snake could go round for ever.
pub(super) fn is_safe(game: &Game) -> bool {
    let board = game.board();
    let floor = Floor::of_stage(board.level(), board.stage());
    !board.is_over() && Position::new(&floor, board).way_to_tail().is_some()
}

/// Wanders from meal to meal toward a length, and returns the last position that was safe.
pub(super) fn tangle(mut game: Game, length: usize, random: &mut Random) -> Game {
    for _ in 0..40 * length {
        let (board, mut ways) = (game.board(), Direction::ALL);
        random.shuffle(&mut ways);
        if random.chance(0.6) {
            let (food, shape) = (board.nearest_food(), board.shape());
            let next = |way| board.level().step(board.head(), way);
            ways.sort_by_key(|&way| next(way).map(|cell| shape.distance(cell, food)));
        }
        let after = |way| {
            let mut next = game.clone();
            next.step(way).is_move().then_some(next).filter(is_safe)
        };
        match ways.into_iter().find_map(after) {
            Some(next) if board.length() < length => game = next,
            _ => break,
        }
    }
    game
}
