//! What the messages of every layer share: numbers, and outside text that can't command a terminal.

/// One line: every control character is spelt out, as in `\n` or `\u{1b}`. Doing it twice is
/// harmless.
pub(crate) fn printable(text: &str) -> String {
    escape(text, |c| c.escape_default().to_string())
}

/// A whole message, which keeps its line breaks. Pass its paths through [`printable`] first.
pub(crate) fn printable_lines(message: &str) -> String {
    message.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// One line of JSON, with the same meaning. JSON itself escapes only the controls below space.
pub(crate) fn printable_json(json: &str) -> String {
    escape(json, |c| format!("\\u{:04x}", u32::from(c)))
}

/// Whether a terminal would act on this rather than show it: by obeying it, by breaking the line,
/// or by turning the text's direction.
pub(crate) fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn escape(text: &str, spell: fn(char) -> String) -> String {
    text.chars().map(|c| if is_command(c) { spell(c) } else { c.to_string() }).collect()
}

/// 12345 as "12,345".
pub(crate) fn number(value: impl ToString) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub(crate) fn count(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// Printable, and cut off after `most` characters.
pub(crate) fn short(text: &str, most: usize) -> String {
    let cut = text.char_indices().nth(most);
    cut.map_or_else(|| printable(text), |(end, _)| printable(&text[..end]) + "…")
}

/// A message with its first word in capitals, unless that is a file's name.
pub(crate) fn sentence(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let is_plain = first_word.chars().all(|c| c.is_ascii_alphabetic() || c == '\'');
    if is_plain { capitalised(text) } else { text.to_owned() }
}

pub(crate) fn capitalised(text: &str) -> String {
    text.split_at_checked(1)
        .map_or(text.to_owned(), |(first, rest)| first.to_ascii_uppercase() + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_terminal_would_obey_is_spelt_out() {
        let text = "C:\\第一关 é\n\u{1B}[2J\u{9B}\u{202E}";
        assert_eq!(printable(text), r"C:\第一关 é\n\u{1b}[2J\u{9b}\u{202e}");
        assert_eq!(printable(&printable(text)), printable(text));
        assert_eq!(printable_lines("a\r\nb\n"), "a\\r\nb\n");
        assert_eq!(printable_json("\"é\u{7F}\u{202E}\""), r#""é\u007f\u202e""#);
    }
}
