//! TOML as people type it. A line that doesn't parse spoils no other, and is written back as it was.

use toml_edit::{Document, Value};

use crate::record::version::Unreadable;
use crate::rules::level::decode_lines;

/// A file that takes more tries than this to make sense of is something else.
const MOST_TRIES: usize = 100;
const MOST_BYTES_TRIED: usize = 2 << 20;

pub(super) struct Lenient {
    pub toml: Document<String>,
    /// Each line that was left out, from 1, and why.
    pub skipped: Vec<(usize, String)>,
    /// Each line that the parser was given in another form, and the form it had.
    mended: Vec<(String, String)>,
}

impl Lenient {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let typed = decode_lines(bytes);
        let mut lines = typed.clone();
        let (mut skipped, mut tries) =
            (Vec::new(), 0..MOST_TRIES.min(MOST_BYTES_TRIED / (bytes.len() + 1)));
        let joined =
            |lines: &[String]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        let toml = loop {
            let whole = joined(&lines);
            let error = match Document::parse(whole.clone()) {
                Ok(toml) => break toml,
                Err(error) => error,
            };
            let noticed =
                line_at(&whole, error.span().map_or(0, |span| span.start)).min(lines.len());
            // An open bracket is noticed some lines on, so the fault is where the good part ends.
            let follows_good_part =
                |&number: &usize| Document::parse(joined(&lines[..number - 1])).is_ok();
            let mut suspects = (1..=noticed).rev().zip(&mut tries).map(|(number, _)| number);
            let Some(number) = suspects.find(follows_good_part).filter(|_| !whole.contains('\0'))
            else {
                return Err(Unreadable::Damaged(format!("line {noticed}: {}", error.message())));
            };
            let line = &mut lines[number - 1];
            *line = quoted(line).filter(|_| *line == typed[number - 1]).unwrap_or_else(|| {
                skipped.push((number, error.message().to_owned()));
                format!("# unread line {number}")
            });
        };
        let mended = lines.into_iter().zip(typed).filter(|(given, typed)| given != typed).collect();
        Ok(Self { toml, skipped, mended })
    }

    /// The line of a place in [`Self::toml`].
    pub fn line_at(&self, offset: usize) -> usize {
        line_at(self.toml.raw(), offset)
    }

    /// The lines of edited TOML, with the mended ones as they were typed.
    pub fn restored(&self, edited: &str) -> Vec<String> {
        let restore = |line: &str| {
            let typed = self.mended.iter().find(|(given, _)| given == line);
            typed.map_or(line, |(_, typed)| typed).to_owned()
        };
        edited.lines().map(restore).collect()
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The line with its value in quotes, as `theme = Paper` needs.
fn quoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let value = rest.split('#').next()?.trim_end();
    Some(format!("{key}= {}{}", Value::from(value.trim()), &rest[value.len()..]))
}
