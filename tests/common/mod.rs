//! What the integration tests share. Each uses only a part of it.
#![allow(dead_code)]

pub mod generate;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use smart_snake::{Board, Cell, Direction, Event, Game, Level, Options, Tile};

pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

pub fn files(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        data(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

pub fn read(path: &Path) -> Level {
    Level::read(&std::fs::read(path).unwrap()).unwrap().0
}

pub fn options(blocks: usize, foods: Option<usize>, wrap: bool) -> Options {
    let mut options = Options::default();
    (options.blocks, options.foods, options.wrap) = (blocks, foods, wrap);
    options
}

pub fn game(map: &str) -> Game {
    Game::new(&map.parse().unwrap(), Options::default(), 1).unwrap()
}

/// Makes moves given as `UDLR` and `S`, and returns what the last one did.
pub fn play(game: &mut Game, moves: &str) -> Event {
    moves
        .chars()
        .map(|letter| match letter {
            'S' => game.skip(),
            _ => game.step(Direction::ALL["URDL".find(letter).unwrap()]),
        })
        .fold(Event::Ignored, |_, last| last)
}

/// The board without its food, starting on a new line as the drawn maps do.
pub fn picture(board: &Board) -> String {
    let level = board.level();
    let symbol = |cell: Cell| match (board.snake().position(|part| part == cell), level.tile(cell))
    {
        (Some(0), _) => 'H',
        (Some(_), _) => 'X',
        (_, Tile::Wall) => '*',
        (_, Tile::Block) => '#',
        _ => '.',
    };
    let row =
        |y: u16| ['\n'].into_iter().chain((0..level.width()).map(move |x| symbol(Cell::new(x, y))));
    (0..level.height()).flat_map(row).collect()
}
