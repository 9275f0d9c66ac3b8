//! What each line of a file is for, so that one can be changed and the rest left as typed.

use std::ops::Range;

use super::line::{Line, plain};
use super::settings::{SettingLine, before_comment};
use super::{Drawing, draw, encoding};
use crate::rules::level::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Row,
    /// The plain line that gives the level its name.
    Title,
    Setting(&'static str),
    Other,
}

/// A line, cut round what the reader takes from it.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub role: Role,
    pub before: String,
    pub value: String,
    /// A row's `value`, cut into its cells. One cell may be typed with two characters.
    pub cells: Vec<String>,
    pub after: String,
}

impl Part {
    pub fn other(text: String) -> Self {
        let (value, cells, after) = Default::default();
        Self { role: Role::Other, before: text, value, cells, after }
    }

    fn cut(role: Role, line: &Line, columns: Range<usize>) -> Self {
        let mut text = line.text.chars();
        let before = text.by_ref().take(columns.start - 1).collect();
        let value = text.by_ref().take(columns.len()).collect();
        Self { role, before, value, cells: Vec::new(), after: text.collect() }
    }

    pub fn text(&self) -> String {
        format!("{}{}{}", self.before, self.value, self.after)
    }

    /// A line with only this one's comment, if it has one.
    pub fn comment(&self) -> Option<Self> {
        let rest = format!("{}{}", self.before, self.after);
        let starts_comment = |c: char| match self.role {
            Role::Row => is_slash(c),
            _ => is_slash(c) || matches!(plain(c), Some('#' | ';')),
        };
        let comment = &rest[rest.find(starts_comment)?..];
        let marker = if comment.starts_with("//") { "" } else { "// " };
        Some(Self::other(format!("{marker}{comment}")))
    }

    /// A row with this one's indent and quotes, but not its comment.
    pub fn without_comment(&self) -> Self {
        let after = self.after.split(is_slash).next().unwrap_or_default().trim_end().to_owned();
        Self { after, ..self.clone() }
    }
}

fn is_slash(c: char) -> bool {
    plain(c) == Some('/')
}

/// A file's drawing and its lines. If there is no drawing to read, no line has a role.
pub(crate) fn parts(bytes: &[u8]) -> (Option<Setup>, Vec<Part>) {
    let mut parts: Vec<Part> = encoding::decode_lines(bytes).into_iter().map(Part::other).collect();
    let lines = super::lines(bytes).unwrap_or_default();
    let Ok(Drawing { setup, map, title_line, setting_lines, .. }) = draw(&lines) else {
        return (None, parts);
    };
    for (line, part) in lines.iter().zip(&mut parts) {
        if setting_lines.binary_search(&line.number).is_ok()
            && let Some(setting) = SettingLine::find(line)
            && let Some(key) = setting.known_key()
        {
            *part = Part::cut(Role::Setting(key), line, setting.value_columns());
        } else if title_line == Some(line.number) {
            let indent = line.text.chars().take_while(|c| c.is_whitespace()).count();
            let end = before_comment(&line.text).chars().count();
            *part = Part::cut(Role::Title, line, indent + 1..end + 1);
        }
    }
    for row in &map.rows {
        let (typed, end) = (Vec::from_iter(row.line.text.chars()), row.glyphs.len());
        let cell = |x: usize| typed[row.column(x) - 1..row.column(x + 1) - 1].iter().collect();
        parts[row.line.number - 1] = Part {
            cells: (0..end).map(cell).collect(),
            ..Part::cut(Role::Row, row.line, row.column(0)..row.column(end))
        };
    }
    (Some(setup), parts)
}
