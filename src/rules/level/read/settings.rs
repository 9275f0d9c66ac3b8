//! The `key: value` lines above a map.

use std::ops::Range;

use super::line::{Line, spell, trim_end, trim_start};
use crate::rules::level::{Fault, LevelError, Look, SETTING_KEYS, SPEEDS, Warning};

#[derive(Default)]
pub(super) struct LevelSettings {
    pub name: Option<String>,
    /// A plain line above the map, and its number. It names a level that has no `name`.
    pub title: Option<(usize, String)>,
    pub speed: Option<f64>,
    pub wrap: Option<bool>,
    pub blocks: Option<bool>,
    pub look: Option<Look>,
    /// With the number of the line that says so.
    pub puzzle: Option<(usize, bool)>,
    /// The numbers of the lines that were read as settings.
    pub lines: Vec<usize>,
}

pub(super) struct SettingLine<'a> {
    line: &'a Line,
    key: String,
    value: String,
    value_column: usize,
}

impl<'a> SettingLine<'a> {
    pub fn find(line: &'a Line) -> Option<Self> {
        let glyphs = line.uncommented();
        let separator = glyphs.iter().position(|glyph| matches!(glyph.plain, ':' | '='))?;
        let key = spell(trim_start(trim_end(&glyphs[..separator]))).to_lowercase();
        let is_word = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphabetic() || matches!(c, '_' | '-'));
        let value = trim_start(trim_end(&glyphs[separator + 1..]));
        let value_column = value.first().map_or(glyphs[separator].column + 1, |g| g.column);
        let setting = Self { line, key, value: spell(value), value_column };
        let opens_array = !setting.is_known() && setting.value.starts_with(['[', '{']);
        (is_word && !opens_array).then_some(setting)
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn is_known(&self) -> bool {
        self.known_key().is_some()
    }

    pub fn known_key(&self) -> Option<&'static str> {
        SETTING_KEYS.into_iter().find(|&key| key == self.key)
    }

    /// The columns of the value as it was typed, without any comment after it.
    pub fn value_columns(&self) -> Range<usize> {
        let length = match self.key.as_str() {
            "name" => self.typed_name().chars().count(),
            _ => self.value.split(['#', ';']).next().unwrap_or_default().trim_end().chars().count(),
        };
        self.value_column..self.value_column + length
    }

    pub fn apply(
        self,
        settings: &mut LevelSettings,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), LevelError> {
        settings.lines.push(self.line.number);
        let was_set = match self.key.as_str() {
            "name" => std::mem::replace(&mut settings.name, self.name()).is_some(),
            "speed" => settings.speed.replace(self.speed()?).is_some(),
            "wrap" => settings.wrap.replace(self.switch("wrap")?).is_some(),
            "blocks" => settings.blocks.replace(self.switch("blocks")?).is_some(),
            "puzzle" => {
                settings.puzzle.replace((self.line.number, self.switch("puzzle")?)).is_some()
            }
            // A level is as good in another scenery, so one that isn't known is no reason to refuse it.
            "look" => match Look::named(self.bare_value()) {
                Some(look) => settings.look.replace(look).is_some(),
                None => {
                    let (line, value) = (self.line.number, shortened(self.bare_value()));
                    warnings.push(Warning::UnknownLook { line, value });
                    false
                }
            },
            key => {
                warnings
                    .push(Warning::UnknownSetting { line: self.line.number, key: key.to_owned() });
                false
            }
        };
        if was_set {
            warnings.push(Warning::RepeatedSetting { line: self.line.number, key: self.key });
        }
        Ok(())
    }

    /// A name is kept as it was typed. Quotes round it let it hold a `//`.
    fn name(&self) -> Option<String> {
        let typed = self.typed_name();
        tidy_name(split_quoted(&typed).map_or(&typed, |(name, _)| name))
    }

    fn typed_name(&self) -> String {
        let typed: String = self.line.text.chars().skip(self.value_column - 1).collect();
        match split_quoted(&typed) {
            Some((_, rest)) => typed[..typed.len() - rest.len()].to_owned(),
            None if self.value.is_empty() => String::new(),
            None => before_comment(&typed).to_owned(),
        }
    }

    fn bare_value(&self) -> &str {
        let value = self.value.split(['#', ';']).next().unwrap_or_default();
        value.trim().trim_matches(['"', '\''])
    }

    fn speed(&self) -> Result<f64, LevelError> {
        parse_speed(self.bare_value()).map_err(|fault| self.line.error(self.value_column, fault))
    }

    fn switch(&self, key: &'static str) -> Result<bool, LevelError> {
        match self.bare_value().to_lowercase().as_str() {
            "yes" | "true" | "on" => Ok(true),
            "no" | "false" | "off" => Ok(false),
            value => {
                let fault = Fault::BadSwitch { key, value: shortened(value) };
                Err(self.line.error(self.value_column, fault))
            }
        }
    }
}

/// What stands in quotes, and what follows them, if that is no more than a comment.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let (quoted, rest) = text.strip_prefix(['"', '“'])?.rsplit_once(['"', '”'])?;
    (rest.trim().is_empty() || rest.trim().starts_with("//")).then_some((quoted, rest))
}

/// In a name, only a `//` after a space starts a comment.
pub(super) fn before_comment(text: &str) -> &str {
    text.split(" //").next().unwrap_or_default().trim_end()
}

pub(crate) fn parse_speed(text: &str) -> Result<f64, Fault> {
    // "7,5" is a decimal comma, but "1,000" could be either kind.
    let number = match text.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}"),
        _ => text.to_owned(),
    };
    let speed = number.parse::<f64>().ok().filter(|speed| *speed == 0.0 || SPEEDS.contains(speed));
    speed.map(f64::abs).ok_or_else(|| Fault::BadSpeed(shortened(text)))
}

/// A name that stays on one line and can't command a terminal. `None` if nothing is left.
pub(crate) fn tidy_name(typed: &str) -> Option<String> {
    let is_invisible = |c: char| matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}');
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let name = typed.replace(is_break, " ");
    let name = name.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    (!name.is_empty()).then(|| name.to_owned())
}

fn shortened(value: &str) -> String {
    value.chars().take(40).collect()
}
