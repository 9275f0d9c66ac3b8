//! Reads level files as people really save them: bytes, then lines, rows, a map and a level.

mod c_array;
mod drawn_walls;
mod encoding;
mod line;
mod map;
mod nsnake;
mod outline;
mod parts;
mod settings;
mod snake;

use super::{Fault, Level, LevelError, MAX_FILE_BYTES, Setup, Warning};
pub(crate) use encoding::{decode_lines, encode_like};
use line::{Line, is_drawn};
use map::Map;
pub(super) use parts::{Part, Role, parts};
pub(crate) use settings::{SETTING_KEYS, parse_speed, tidy_name};

/// A file's drawing, with what is needed to place a fault found in it later.
struct Drawing<'a> {
    setup: Setup,
    map: Map<'a>,
    title_line: Option<usize>,
    warnings: Vec<Warning>,
}

pub(super) fn read_level(bytes: &[u8]) -> Result<(Level, Vec<Warning>), LevelError> {
    let lines = lines(bytes)?;
    let Drawing { mut setup, map, mut warnings, .. } = draw(&lines)?;
    if setup.snake.is_empty() {
        setup.snake = setup.safe_snake().unwrap_or_default();
        if let Some(&head) = setup.snake.first() {
            let (line, column) = map.position(head);
            warnings.push(Warning::SnakePlaced { line, column });
        }
    }
    let level = check(setup, &map)?;
    let strays: Vec<_> = level.setup.foods.iter().filter(|&&food| !level.in_arena(food)).collect();
    if let Some(&&first) = strays.first() {
        let (line, column) = map.position(first);
        warnings.push(Warning::StrayFood { line, column, others: strays.len() - 1 });
    }
    Ok((level, warnings))
}

/// Reads a drawing without asking whether it can be played.
pub(crate) fn read_setup(bytes: &[u8]) -> Result<Setup, LevelError> {
    Ok(draw(&lines(bytes)?)?.setup)
}

/// Reads rows that the program wrote: equal in length, with `#` always a block.
pub(crate) fn read_exact(rows: &[String], wrap: bool) -> Result<Level, LevelError> {
    map::check_size(rows.iter().map(String::len).max().unwrap_or(0), rows.len())?;
    let lines: Vec<Line> = rows.iter().zip(1..).map(|(row, n)| Line::new(n, row.clone())).collect();
    let map = Map::exact(&lines, wrap)?;
    check(setup_of(&map)?, &map)
}

fn lines(bytes: &[u8]) -> Result<Vec<Line>, LevelError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::FileTooLarge.into());
    }
    let mut lines: Vec<Line> =
        decode_lines(bytes).into_iter().zip(1..).map(|(text, n)| Line::new(n, text)).collect();
    // Round a map that is whole without them, box-drawing characters are only ornament.
    let is_whole = |drawing: Drawing<'_>| {
        drawing.map.rows.len() > 1 && !drawn_walls::touch(&drawing.map.rows, &lines)
    };
    if lines.iter().any(|line| line.text.contains(is_drawn)) && !draw(&lines).is_ok_and(is_whole) {
        drawn_walls::adopt(&mut lines);
    }
    Ok(lines)
}

fn draw(lines: &[Line]) -> Result<Drawing<'_>, LevelError> {
    let mut warnings = Vec::new();
    let (settings, rows) = outline::split(lines, &mut warnings)?;
    let map = Map::typed(rows, &settings, &mut warnings)?;
    let (title_line, title) = settings.title.filter(|_| settings.name.is_none()).unzip();
    let setup = Setup { name: settings.name.or(title), speed: settings.speed, ..setup_of(&map)? };
    Ok(Drawing { setup, map, title_line, warnings })
}

fn setup_of(map: &Map<'_>) -> Result<Setup, LevelError> {
    Ok(Setup { snake: snake::trace(map)?, ..map.without_snake() })
}

fn check(setup: Setup, map: &Map<'_>) -> Result<Level, LevelError> {
    let place = setup.snake.first().copied().unwrap_or_default();
    Level::new(setup).map_err(|fault| match fault {
        Fault::NoArena { .. } | Fault::NoSnake => {
            map.error(place, Fault::NoArena { short_rows: map.has_short_rows })
        }
        fault => map.error(place, fault),
    })
}
