//! Explains a refusal by what is wrong with the whole file.
//!
//! The reader stops at the first character that makes no sense. In a map with numbered rows that
//! is "a portal without a twin", which is true but no help.

use super::encoding::is_utf8;
use super::line::{Glyph, Line, is_mostly_map, spell, trim_end, trim_start};
use crate::rules::level::{Fault, LevelError};

/// Fewer lines than this could show a pattern by chance.
const LINES_IN_A_PATTERN: usize = 3;

pub(super) fn explain(error: LevelError, lines: &[Line], bytes: &[u8]) -> LevelError {
    let shown: Vec<&Line> = lines.iter().filter(|line| !line.trimmed().is_empty()).collect();
    let is_about_map = !matches!(error.fault, Fault::BadSpeed(_) | Fault::BadSwitch { .. });
    let mut runs = shown.windows(LINES_IN_A_PATTERN).filter(|_| is_about_map);
    let error = runs.find_map(|run| numbered_rows(run).or(zeros_and_ones(run))).unwrap_or(error);
    // Any other encoding is a guess, and a wrong guess can lead to any fault.
    if is_utf8(bytes) {
        error
    } else {
        LevelError { fault: Fault::NotUtf8(Box::new(error.fault)), ..error }
    }
}

/// A number that stands at one end of a row.
struct RowNumber {
    value: u32,
    column: usize,
}

fn numbered_rows(run: &[&Line]) -> Option<LevelError> {
    [number_before, number_after].into_iter().find_map(|find| {
        let numbers: Vec<RowNumber> = run.iter().map(|line| find(line)).collect::<Option<_>>()?;
        let counts = numbers.windows(2).all(|pair| pair[0].value.abs_diff(pair[1].value) == 1);
        let is_monotonic = numbers[0].value != numbers[2].value;
        (counts && is_monotonic).then(|| run[0].error(numbers[0].column, Fault::NumberedRows))
    })
}

fn number_before(line: &Line) -> Option<RowNumber> {
    let glyphs = trim_start(line.uncommented());
    let digits = glyphs.iter().take_while(|glyph| glyph.plain.is_ascii_digit()).count();
    let (number, row) = glyphs.split_at(digits);
    row_number(number, row)
}

fn number_after(line: &Line) -> Option<RowNumber> {
    let glyphs = trim_end(line.uncommented());
    let digits = glyphs.iter().rev().take_while(|glyph| glyph.plain.is_ascii_digit()).count();
    let (row, number) = glyphs.split_at(glyphs.len() - digits);
    row_number(number, row)
}

fn row_number(number: &[Glyph], row: &[Glyph]) -> Option<RowNumber> {
    let value = spell(number).parse().ok()?;
    let is_walled = row.iter().filter(|glyph| matches!(glyph.plain, '*' | '#')).count() >= 2;
    (is_walled || is_mostly_map(row)).then(|| RowNumber { value, column: number[0].column })
}

/// Such a grid may have other digits too, for the snake and the food.
fn zeros_and_ones(run: &[&Line]) -> Option<LevelError> {
    let is_grid_row = |line: &&Line| {
        let cells = spell(line.uncommented()).replace(|c| " \t,;[]{}()\"'".contains(c), "");
        let bits = cells.matches(['0', '1']).count();
        cells.chars().all(|c| c.is_ascii_digit()) && bits >= 2 && 2 * bits > cells.len()
    };
    let has_zero = run.iter().any(|line| line.trimmed().contains('0'));
    let first = run[0].glyphs.iter().find(|glyph| glyph.plain.is_ascii_digit())?;
    (has_zero && run.iter().all(is_grid_row))
        .then(|| run[0].error(first.column, Fault::ZerosAndOnes))
}
