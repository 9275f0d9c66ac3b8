//! Bytes become lines of text, and lines become a UTF-8 file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub(crate) fn decode_lines(bytes: &[u8]) -> Vec<String> {
    // "\r\r\n" is what converting a Windows file to Windows line endings leaves.
    let text = decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    let ends = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    text.split_terminator(ends).map(str::to_owned).collect()
}

/// Lines as one text, with the line endings and any UTF-8 byte-order mark of the file `model`.
pub(crate) fn join_like(model: &[u8], lines: &[String]) -> String {
    let old = decode(model);
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| old.contains(ending));
    let ending = ending.unwrap_or("\n");
    let mark = if model.starts_with("\u{FEFF}".as_bytes()) { "\u{FEFF}" } else { "" };
    let is_ended = old.is_empty() || old.ends_with(['\n', '\r']);
    format!("{mark}{}{}", lines.join(ending), if is_ended { ending } else { "" })
}

/// UTF-16 can pass for UTF-8, but for the zero bytes that no text has.
pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| !text.trim_end_matches('\0').contains('\0'))
}

fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}
