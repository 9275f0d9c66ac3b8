//! Reads level files as people really save them: bytes, then lines, rows, a map and a level.

mod c_array;
mod diagnosis;
mod drawn_walls;
mod encoding;
mod line;
mod map;
mod nibbles;
mod nsnake;
mod outline;
mod parts;
mod settings;
mod snake;
mod tile_rows;

use super::setup::check_portals;
use super::{Fault, Level, LevelError, MAX_FILE_BYTES, Setup, Tile, Warning};
use crate::rules::grid::Cell;
pub(crate) use encoding::{decode_lines, is_utf8, join_like};
use line::{Line, is_drawn};
use map::Map;
pub(super) use parts::{Part, Role, parts};
pub(crate) use settings::{parse_speed, tidy_name};

/// A file's drawing, with what is needed to place a fault found in it later.
struct Drawing<'a> {
    setup: Setup,
    /// The snake that the level gets if none is drawn.
    placed: Vec<Cell>,
    map: Map<'a>,
    title_line: Option<usize>,
    puzzle_line: Option<usize>,
    setting_lines: Vec<usize>,
    warnings: Vec<Warning>,
}

pub(super) fn read_level(bytes: &[u8]) -> Result<(Level, Vec<Warning>), LevelError> {
    let lines = lines(bytes)?;
    level_in(&lines).map_err(|error| diagnosis::explain(error, &lines, bytes))
}

fn level_in(lines: &[Line]) -> Result<(Level, Vec<Warning>), LevelError> {
    let Drawing { mut setup, placed, map, puzzle_line, mut warnings, .. } = draw(lines)?;
    if let Some(&head) = placed.first() {
        let (line, column) = map.position(head);
        warnings.push(Warning::SnakePlaced { line, column });
        setup.snake = placed;
    }
    let has_no_aim = setup.meals().next().is_none() && !setup.tiles.has(Tile::Burrow);
    if let Some(number) = puzzle_line.filter(|_| has_no_aim) {
        return Err(lines[number - 1].error(1, Fault::PuzzleWithoutFood));
    }
    let level = Level { is_ragged: map.is_closed && map.has_short_rows, ..check(setup, &map)? };
    let strays: Vec<_> = level.setup.foods.iter().filter(|&&food| !level.in_arena(food)).collect();
    if let Some(&&first) = strays.first() {
        let (line, column) = map.position(first);
        warnings.push(Warning::StrayFood { line, column, others: strays.len() - 1 });
    }
    for (cell, idle) in level.idle_tiles() {
        let (line, column) = map.position(cell);
        warnings.push(Warning::Idle { line, column, idle });
    }
    Ok((level, warnings))
}

/// Reads a drawing without asking whether it can be played.
pub(crate) fn read_setup(bytes: &[u8]) -> Result<Setup, LevelError> {
    let lines = lines(bytes)?;
    Ok(draw(&lines).map_err(|error| diagnosis::explain(error, &lines, bytes))?.setup)
}

/// Reads rows that the program wrote: equal in length, with `#` always a block.
pub(crate) fn read_exact(
    rows: &[String],
    wrap: bool,
    is_puzzle: bool,
) -> Result<Level, LevelError> {
    let lines = exact_lines(rows)?;
    let map = Map::exact(&lines, wrap)?;
    check(Setup { is_puzzle, ..setup_of(&map)? }, &map)
}

/// The same, for a drawing that needn't be playable.
pub(crate) fn read_exact_setup(rows: &[String], wrap: bool) -> Result<Setup, LevelError> {
    setup_of(&Map::exact(&exact_lines(rows)?, wrap)?)
}

fn exact_lines(rows: &[String]) -> Result<Vec<Line>, LevelError> {
    map::check_size(rows.iter().map(String::len).max().unwrap_or(0), rows.len())?;
    Ok(rows.iter().zip(1..).map(|(row, n)| Line::new(n, row.clone())).collect())
}

fn lines(bytes: &[u8]) -> Result<Vec<Line>, LevelError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::FileTooLarge.into());
    }
    let mut lines: Vec<Line> =
        decode_lines(bytes).into_iter().zip(1..).map(|(text, n)| Line::new(n, text)).collect();
    drawn_walls::redraw_ascii(&mut lines);
    // Round a map that is whole without them, box-drawing characters are only ornament.
    let is_whole = |drawing: Drawing<'_>| {
        drawing.map.rows.len() > 1 && !drawn_walls::touch(&drawing.map.rows, &lines)
    };
    let has_drawn = lines.iter().flat_map(|line| &line.glyphs).any(|glyph| is_drawn(glyph.typed));
    if has_drawn && !draw(&lines).is_ok_and(is_whole) {
        drawn_walls::adopt(&mut lines);
    }
    Ok(lines)
}

fn draw(lines: &[Line]) -> Result<Drawing<'_>, LevelError> {
    let mut warnings = Vec::new();
    let (settings, rows) = outline::split(lines, &mut warnings)?;
    let map = Map::typed(rows, &settings, &mut warnings)?;
    let (title_line, title) = settings.title.filter(|_| settings.name.is_none()).unzip();
    let puzzle_line = settings.puzzle.and_then(|(line, is_on)| is_on.then_some(line));
    let mut setup = Setup {
        name: settings.name.or(title),
        speed: settings.speed,
        is_puzzle: puzzle_line.is_some(),
        look: settings.look.unwrap_or_default(),
        ..setup_of(&map)?
    };
    let placed = if setup.snake.is_empty() { setup.safe_snake() } else { None }.unwrap_or_default();
    if map.is_closed && map.has_short_rows {
        let head = setup.snake.first().or(placed.first()).copied();
        warnings.extend(map.open_outside(&mut setup.tiles, head));
    }
    Ok(Drawing {
        setup,
        placed,
        map,
        title_line,
        puzzle_line,
        setting_lines: settings.lines,
        warnings,
    })
}

fn setup_of(map: &Map<'_>) -> Result<Setup, LevelError> {
    let bare = map.without_snake()?;
    // A body can't be followed through portals that are wrong, and they are what to mend.
    let blame = |error: LevelError| match check_portals(&bare.tiles) {
        Ok(()) => error,
        Err(fault) => map.error(fault.cell().unwrap_or_default(), fault),
    };
    Ok(Setup { snake: snake::trace(map, &bare.tiles).map_err(blame)?, ..bare })
}

fn check(setup: Setup, map: &Map<'_>) -> Result<Level, LevelError> {
    let place = setup.snake.first().copied().unwrap_or_default();
    let food_grows = setup.kind().food_grows();
    Level::new(setup).map_err(|fault| match fault {
        Fault::NoSnake if !food_grows => map.error(place, fault),
        Fault::NoArena { .. } | Fault::NoSnake => {
            map.error(place, Fault::NoArena { short_rows: map.has_short_rows })
        }
        fault => map.error(fault.cell().unwrap_or(place), fault),
    })
}
