//! `smart-snake check`.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, complain, load, print_json};
use crate::ai::Forecast;
use crate::ai::puzzle::{self, NearestFirst, Solution};
use crate::rules::game::Game;
use crate::rules::grid::Cell;
use crate::rules::level::{Level, Mark, STARS, Survey};
use crate::rules::printable::printable;
use crate::store::{Home, Loaded};
use crate::text;

const MARKS: [(Mark, char, &str); 3] = [
    (Mark::Sealed, '~', "sealed off: the snake can't get there"),
    (Mark::DeadEnd, '!', "in dead ends: no food appears there"),
    (Mark::Door, 'D', "in doors: the only way between two rooms, which shuts out a long snake"),
];

#[derive(Serialize)]
struct CheckReport<'a> {
    name: &'a str,
    width: u16,
    height: u16,
    rows: Vec<String>,
    snake: Vec<[u16; 2]>,
    foods: Vec<[u16; 2]>,
    wrap: bool,
    speed: Option<f64>,
    arena: usize,
    goal: usize,
    /// `None` where the stars are for steps, and follow from the par.
    stars: Option<[usize; STARS]>,
    warnings: &'a [String],
    sealed: Vec<[u16; 2]>,
    dead_ends: Vec<[u16; 2]>,
    doors: Vec<[u16; 2]>,
    autopilot: Option<Forecast>,
    puzzle: bool,
    course: bool,
    #[serde(flatten)]
    solved: Option<SolutionReport>,
    /// On a course, the steps of a player who heads for the nearest food, if they get home.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest_first: Option<Option<u64>>,
}

#[derive(Serialize)]
struct SolutionReport {
    solution: Option<String>,
    par: Option<usize>,
    par_proved: bool,
}

impl SolutionReport {
    fn of(Solution { moves, is_proved }: &Solution) -> Self {
        let solution = moves.as_ref().map(|moves| moves.iter().map(|way| way.letter()).collect());
        Self { solution, par: moves.as_ref().map(Vec::len), par_proved: *is_proved }
    }
}

fn nearest_first(level: &Level) -> Option<NearestFirst> {
    level.is_course().then(|| puzzle::nearest_first(Game::plain(level, 0).board(), &|| true))?
}

/// `None` for an endless level.
fn solve(level: &Level) -> Option<Solution> {
    (!level.kind().food_grows()).then(|| puzzle::solve(Game::plain(level, 0).board(), &|| true))
}

fn forecast(level: &Level, may_skip: bool) -> Option<Forecast> {
    level.kind().food_grows().then(|| Forecast::new(level, may_skip, || true, |_| ()))?
}

pub(super) fn run(
    home: &Home,
    levels: &[String],
    may_skip: bool,
    json: bool,
) -> Result<(), Failure> {
    let mut result = Ok(());
    for wanted in levels {
        match load(home, wanted) {
            Ok(loaded) if json => print_json(&report(&loaded, may_skip))?,
            Ok(loaded) => describe(&loaded, may_skip, &mut io::stdout())?,
            Err(error) => {
                complain("error", &error);
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

fn report(loaded: &Loaded, may_skip: bool) -> CheckReport<'_> {
    let level = &loaded.level;
    let survey = Survey::new(level.setup(), level.snake()[0]);
    let pairs = |cells: Vec<Cell>| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    CheckReport {
        name: &loaded.name,
        width: level.width(),
        height: level.height(),
        rows: level.tiles().symbols().lines(),
        snake: pairs(level.snake().to_vec()),
        foods: pairs(level.foods().collect()),
        wrap: level.wraps(),
        speed: level.speed(),
        arena: level.arena().len(),
        goal: level.goal(),
        stars: (!level.kind().counts_steps()).then(|| level.stars().0),
        warnings: &loaded.warnings,
        sealed: pairs(survey.cells(Mark::Sealed)),
        dead_ends: pairs(survey.cells(Mark::DeadEnd)),
        doors: pairs(survey.cells(Mark::Door)),
        autopilot: forecast(level, may_skip),
        puzzle: level.is_puzzle(),
        course: level.is_course(),
        solved: solve(level).as_ref().map(SolutionReport::of),
        nearest_first: nearest_first(level).map(|fate| match fate {
            NearestFirst::GetsHome(steps) => Some(steps),
            NearestFirst::IsTrapped(_) => None,
        }),
    }
}

fn describe(loaded: &Loaded, may_skip: bool, out: &mut impl Write) -> io::Result<()> {
    let level = &loaded.level;
    let survey = Survey::new(level.setup(), level.snake()[0]);
    let (arena, goal) = (level.arena().len(), level.goal());
    writeln!(out, "{} ({})\n", printable(&loaded.name), printable(&loaded.label))?;
    for (row, y) in level.setup().rows().iter().zip(0..) {
        let marked = row.chars().zip(0..).map(|(symbol, x)| {
            let mark = MARKS.iter().find(|mark| Some(mark.0) == survey.marks[Cell::new(x, y)]);
            mark.filter(|_| symbol == ' ').map_or(symbol, |mark| mark.1)
        });
        writeln!(out, "  {}", marked.collect::<String>().trim_end())?;
    }
    let edges = match level.setup().floor_size() {
        _ if level.wraps() => ", wrapping".to_owned(),
        (width, height) if width < level.width() => {
            format!(", or {width}x{height} inside the wall")
        }
        _ => String::new(),
    };
    writeln!(out, "\n  size   {}x{}{edges}", level.width(), level.height())?;
    if let Some(solution) = solve(level) {
        if let Some(moves) = SolutionReport::of(&solution).solution {
            writeln!(out, "  moves  {moves}")?;
        }
        writeln!(out, "  {}", text::solver::verdict(&solution, level.kind()).0)?;
        if let Some(fate) = nearest_first(level).filter(|_| solution.moves.is_some()) {
            writeln!(out, "  {}", text::solver::nearest_first(fate, &solution))?;
        }
        return writeln!(out);
    }
    writeln!(out, "  arena  {arena} cells")?;
    if let stages @ [_, _, ..] = level.stages() {
        let cells: Vec<String> =
            stages.iter().map(|it| it.arena.cells().len().to_string()).collect();
        writeln!(out, "  gates  open in turn, and the arena grows: {} cells", cells.join(" to "))?;
    }
    let reason =
        if goal < arena { " (on a chessboard, too many of its cells have one colour)" } else { "" };
    writeln!(out, "  goal   length {goal}, from {}{reason}", level.snake().len())?;
    let [first, second, third] = level.stars().0;
    writeln!(out, "  stars  at lengths {first}, {second} and {third}")?;
    for (mark, symbol, meaning) in MARKS {
        match survey.cells(mark).len() {
            0 => {}
            count => writeln!(
                out,
                "  {symbol}      {count} cell{} {meaning}",
                if count == 1 { "" } else { "s" }
            )?,
        }
    }
    forecast(level, may_skip).map_or(Ok(()), |forecast| writeln!(out, "  {forecast}\n"))
}
