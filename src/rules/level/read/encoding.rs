//! Bytes in any common encoding become lines of text, and back.

use std::collections::HashMap;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

use super::line::{is_drawn, plain, symbol};

const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

pub(crate) fn decode_lines(bytes: &[u8]) -> Vec<String> {
    let text = decode(bytes);
    // "\r\r\n" is what converting a Windows file to Windows line endings leaves.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    let ends = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    text.split_terminator(ends).map(str::to_owned).collect()
}

/// Lines as a file with the encoding, the byte-order mark and the line endings of `model`.
pub(crate) fn encode_like(model: &[u8], lines: &[String]) -> Vec<u8> {
    let old = decode(model);
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| old.contains(ending));
    let ending = ending.unwrap_or("\n");
    let is_ended = old.is_empty() || old.ends_with(['\n', '\r']);
    let text = lines.join(ending) + if is_ended { ending } else { "" };
    let mut bytes = model[..Encoding::for_bom(model).map_or(0, |(_, length)| length)].to_vec();
    match wide_encoding(model) {
        Some(wide) => {
            let unit = if wide == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            bytes.extend(text.encode_utf16().flat_map(unit));
        }
        None => bytes.extend(in_old_bytes(model, &text).unwrap_or_else(|| text.into_bytes())),
    }
    bytes
}

/// An older encoding is only guessed, so its bytes are kept unless new text needs UTF-8.
fn in_old_bytes(model: &[u8], text: &str) -> Option<Vec<u8>> {
    let known: HashMap<Vec<u8>, &[u8]> =
        guesses(model).map(|(piece, text)| (text.into_bytes(), piece)).collect();
    let old = pieces(text.as_bytes())
        .map(|piece| if piece.is_ascii() { Some(piece) } else { known.get(piece).copied() });
    Some(old.collect::<Option<Vec<_>>>()?.concat())
}

fn decode(bytes: &[u8]) -> String {
    match wide_encoding(bytes) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => guesses(bytes).map(|(_, text)| text).collect(),
    }
}

/// UTF-16, known by its byte-order mark or by the zero half of each plain character.
fn wide_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let count = |pair: [u8; 2]| bytes.chunks_exact(2).filter(|&found| found == pair).count();
    let line_ends = |unit: fn(u16) -> [u8; 2]| count(unit(10)) + count(unit(13));
    match (line_ends(u16::to_le_bytes), line_ends(u16::to_be_bytes)) {
        (little, big) if little > big + 1 => Some(UTF_16LE),
        (little, big) if big > little + 1 => Some(UTF_16BE),
        _ => None,
    }
}

/// A row and its comment may have been pasted from different places, so each is guessed alone.
fn pieces(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix(UTF_8_MARK).unwrap_or(bytes);
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r').flat_map(|line| {
        let comment = line.windows(2).position(|pair| pair == b"//").unwrap_or(line.len());
        [&line[..comment], &line[comment..]]
    })
}

/// Each piece of a file, with its text.
fn guesses(bytes: &[u8]) -> impl Iterator<Item = (&[u8], String)> {
    // This DOS code page has the boxes of all the others. A short Chinese word can pass for them.
    let is_dos = pieces(bytes).filter(|piece| as_row(piece, IBM866).is_some()).count() >= 3;
    pieces(bytes).map(move |piece| {
        let mut encodings =
            is_dos.then_some(IBM866).into_iter().chain([GBK, SHIFT_JIS, EUC_KR, BIG5]);
        let row = encodings.find_map(|encoding| as_row(piece, encoding));
        (piece, row.unwrap_or_else(|| guess(piece)))
    })
}

/// The text, if in this older encoding it is a row with box-drawing or block characters.
fn as_row(bytes: &[u8], encoding: &'static Encoding) -> Option<String> {
    if str::from_utf8(bytes).is_ok() {
        return None;
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    let fits = |c: char| is_drawn(c) || symbol(c).is_some() || "\"{},;\t\r\n".contains(c);
    (text.contains(is_drawn) && text.chars().filter_map(plain).all(fits)).then(|| text.into_owned())
}

/// UTF-8, or else the older encoding that leaves the fewest characters a map can't hold.
fn guess(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let has_high_pair = bytes.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let eastern = [GBK, SHIFT_JIS]
        .into_iter()
        .filter(|_| has_high_pair)
        .filter_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    let strange = |text: &str| text.chars().filter_map(plain).filter(|c| !c.is_ascii()).count();
    let best = eastern.chain([western]).min_by_key(|text| strange(text));
    best.unwrap_or_default().into_owned()
}
