//! Saves a drawing into the file it came from, and keeps what else the author wrote there.

mod rows;
#[cfg(test)]
mod tests;

use super::read::{Part, Role, is_utf8, join_like, parts};
use super::{Setup, read_setup};

/// How much of the author's way of writing is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fidelity {
    AsTyped,
    /// As the game writes it, which can express more: a block among walls, or any name.
    Plain,
}

/// A level's file with a new drawing in it.
pub(crate) struct Rewritten {
    pub text: String,
    /// Whether it has the old file's encoding, and all that wasn't edited is spelt as it was.
    pub keeps_style: bool,
}

impl Setup {
    /// The file `old` with this drawing in it. It reads back as `self`, and loses no comment.
    pub fn written_over(&self, old: &[u8]) -> Rewritten {
        use Fidelity::{AsTyped, Plain};
        let (was, parts) = parts(old);
        let in_place = |(name_style, row_style): (Fidelity, Fidelity)| {
            let was = was.as_ref()?;
            let mut new = rows::replace(&parts, was, self, row_style)?;
            if was != self {
                self.replace_settings(&mut new, was, name_style);
            }
            let text = join_like(old, &new.iter().map(Part::text).collect::<Vec<_>>());
            let keeps_style = is_utf8(old) && rows::keep_style((&parts, was), (&new, self));
            (read_setup(text.as_bytes()).as_ref() == Ok(self))
                .then_some(Rewritten { text, keeps_style })
        };
        let styles = [(AsTyped, AsTyped), (AsTyped, Plain), (Plain, AsTyped), (Plain, Plain)];
        styles.into_iter().find_map(in_place).unwrap_or_else(|| {
            let mut lines: Vec<String> = parts.iter().filter_map(commented_out).collect();
            lines.extend(self.to_string().lines().map(str::to_owned));
            Rewritten { text: join_like(old, &lines), keeps_style: old.is_empty() }
        })
    }

    fn replace_settings(&self, parts: &mut Vec<Part>, was: &Self, name_style: Fidelity) {
        let title = parts.iter().position(|part| part.role == Role::Title);
        for ((key, value), (_, old_value)) in self.settings().into_iter().zip(was.settings()) {
            let is_set = parts.iter().any(|part| part.role == Role::Setting(key));
            match (title.filter(|_| key == "name"), &self.name) {
                // A map may have needed `blocks` before, and have gone without.
                _ if value == old_value && (is_set || key != "blocks") => {}
                (Some(title), Some(name)) if name_style == Fidelity::AsTyped => {
                    parts[title].value.clone_from(name);
                }
                (Some(_), _) => {
                    remove(parts, Role::Title);
                    set(parts, key, value);
                }
                (None, _) => set(parts, key, value),
            }
        }
    }
}

fn set(parts: &mut Vec<Part>, key: &'static str, value: Option<String>) {
    let role = Role::Setting(key);
    let Some(value) = value else { return remove(parts, role) };
    if let Some(part) = parts.iter_mut().rfind(|part| part.role == role) {
        part.value = value;
        return;
    }
    let last = parts.iter().rposition(|part| matches!(part.role, Role::Title | Role::Setting(_)));
    let line = Part { role, value, ..Part::other(format!("{key}: ")) };
    parts.insert(last.map_or(0, |last| last + 1), line);
}

fn remove(parts: &mut Vec<Part>, role: Role) {
    let kept = |part: Part| if part.role == role { part.comment() } else { Some(part) };
    *parts = parts.drain(..).filter_map(kept).collect();
}

/// The line in a form that can stand above any map.
fn commented_out(part: &Part) -> Option<String> {
    let text = if part.role == Role::Other { part.text() } else { part.comment()?.text() };
    let is_harmless = text.is_empty() || text.trim_start().starts_with("//");
    Some(if is_harmless { text } else { format!("// {text}") })
}
