//! A level as text that survives a chat.
//!
//! Chats take `*` for emphasis and squeeze runs of spaces, so a level goes out in a Markdown fence
//! and with dots for floor. It comes back with talk round it, or quoted in a reply.

use crate::rules::level::{Fault, Level, LevelError, MAX_FILE_BYTES, SETTING_KEYS, Setup};

const FENCE: &str = "```";
/// A post has few fenced blocks, and each one costs a reading.
const MOST_BLOCKS: usize = 32;

pub(super) fn write(name: &str, drawing: &Setup) -> String {
    let text = Setup { name: Some(name.replace(FENCE, "'''")), ..drawing.clone() }.to_string();
    let (settings, rows) = text.split_once("\n\n").unwrap_or(("", &text));
    format!("{FENCE}\n{settings}\n{}{FENCE}\n", rows.replace(' ', "."))
}

/// The first level in the text, and the part of the text that is its file.
pub(super) fn read(pasted: &str) -> Result<(Level, String), LevelError> {
    if pasted.len() > MAX_FILE_BYTES {
        return Err(Fault::FileTooLarge.into());
    }
    let text = unquoted(pasted);
    let pieces: Vec<&str> = text.split(FENCE).take(2 * MOST_BLOCKS).collect();
    let mut first_error = None;
    for place in (1..pieces.len()).step_by(2) {
        let file = settings_in(pieces[place - 1]) + without_language(pieces[place]);
        match file.parse::<Level>() {
            Ok(level) => return Ok((level, file)),
            Err(error) if error.fault == Fault::NoMap || first_error.is_some() => {}
            Err(error) => {
                // Read again below comments, so that its lines are numbered as they were pasted.
                let lines = |text: &str| text.matches('\n').count();
                let end: usize = pieces[..=place].iter().map(|piece| lines(piece)).sum();
                let placed = "//\n".repeat(end.saturating_sub(lines(&file))) + &file;
                first_error = placed.parse::<Level>().err().or(Some(error));
            }
        }
    }
    // What seemed to open a block may have closed one whose start wasn't copied.
    let level = text.parse().map_err(|error: LevelError| first_error.unwrap_or(error))?;
    Ok((level, text))
}

/// Takes off the `> ` with which a reply starts each line.
fn unquoted(text: &str) -> String {
    let is_quote = |line: &str| line.starts_with("> ") || line == ">" || line.is_empty();
    if !text.lines().all(is_quote) {
        return text.to_owned();
    }
    text.lines().map(|line| format!("{}\n", line.get(2..).unwrap_or_default())).collect()
}

/// A level's settings may stand above its fence.
fn settings_in(talk: &str) -> String {
    let is_setting = |line: &&str| {
        let key = line.split_once([':', '=']).map(|(key, _)| key.trim().to_lowercase());
        key.is_some_and(|key| SETTING_KEYS.contains(&key.as_str()))
    };
    talk.lines().filter(is_setting).map(|line| format!("{line}\n")).collect()
}

/// The rest of a fence's line names a language, unless the chat has joined the next line to it.
fn without_language(block: &str) -> &str {
    let is_word = |line: &str| line.trim().chars().all(|c| c.is_alphanumeric() || c == '+');
    block.split_once('\n').filter(|(first, _)| is_word(first)).map_or(block, |(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_survives_what_chats_do_to_it() {
        let chats: [fn(&str) -> String; 7] = [
            str::to_owned,
            |text| text.replace("```", "").trim().to_owned(),
            |text| text.replacen("```\n", "", 1),
            |text| text.replace('\n', "\r\n"),
            |text| format!("Ann: try this!!!\n***\n{text}so hard *_*\nBob: ok"),
            |text| format!("Ann: {}!", text.replacen("```\n", "```", 1).replace("\n```\n", "```")),
            |text| text.lines().map(|line| format!("> {line}\n")).collect(),
        ];
        let maps = [
            include_str!("../../assets/levels/classic.txt"),
            "wrap: yes\nspeed: 9\n......\nv<..#.\n>H..$.\n......",
            "blocks: yes\n######\n#XH $#\n#    #\n######",
        ];
        for map in maps {
            let drawing = map.parse::<Level>().unwrap().setup().clone();
            let sent = write("Ann's *best* // 2", &drawing);
            let expected = Setup { name: Some("Ann's *best* // 2".to_owned()), ..drawing };
            for text in chats.map(|chat| chat(&sent)) {
                assert_eq!(
                    read(&text).map(|it| it.0.setup().clone()),
                    Ok(expected.clone()),
                    "{text}"
                );
            }
        }
    }
}
