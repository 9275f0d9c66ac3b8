//! Addresses that hold a level, or name a day. It all stands after `#`, which no server is sent.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::civil::Date;
use percent_encoding::percent_decode_str;

use crate::rules::level::MAX_FILE_BYTES;

/// Twice what the largest map takes when it is noise.
pub(crate) const MOST_CHARACTERS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    /// The bytes of a level's file.
    Level(Vec<u8>),
    Day {
        date: Date,
        is_puzzle: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadLink {
    Unknown,
    Damaged,
    TooLong,
    TooLarge,
    NoSuchDay,
}

impl Link {
    pub fn address(&self, site: &str) -> String {
        match self {
            Self::Level(text) => {
                let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
                let packed = packer.write_all(text).and_then(|()| packer.finish());
                format!("{site}#level={}", BASE64.encode(packed.expect("memory takes any write")))
            }
            Self::Day { date, is_puzzle: false } => format!("{site}#daily={date}"),
            Self::Day { date, is_puzzle: true } => format!("{site}#puzzle={date}"),
        }
    }

    /// The first link in the text, whatever its site and whatever talk is round it.
    pub fn find(text: &str) -> Result<Self, BadLink> {
        // Some chats write `#level=` as `#level%3D`.
        let text = percent_decode_str(text).decode_utf8_lossy();
        let known = |fragment: &'_ str| {
            ["level=", "daily=", "puzzle="].iter().any(|kind| fragment.starts_with(kind))
        };
        let fragment = text.split('#').skip(1).find(|it| known(it));
        let (kind, rest) = fragment.and_then(|it| it.split_once('=')).ok_or(BadLink::Unknown)?;
        let is_past_end = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
        let value = rest.split(is_past_end).next().unwrap_or_default();
        if kind == "level" {
            return unpack(value).map(Self::Level);
        }
        Ok(Self::Day { date: read_date(value)?, is_puzzle: kind == "puzzle" })
    }
}

/// Only a date with all its digits will do: `2026-12-3` is what a cut leaves of `2026-12-31`.
fn read_date(value: &str) -> Result<Date, BadLink> {
    if value.len() < "2027-01-31".len() {
        return Err(BadLink::Damaged);
    }
    value.parse().ok().filter(|date: &Date| date.to_string() == value).ok_or(BadLink::NoSuchDay)
}

fn unpack(value: &str) -> Result<Vec<u8>, BadLink> {
    if value.len() > MOST_CHARACTERS {
        return Err(BadLink::TooLong);
    }
    let (packed, mut text) = (BASE64.decode(value).map_err(|_| BadLink::Damaged)?, Vec::new());
    match ZlibDecoder::new(&packed[..]).take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text) {
        Ok(0) | Err(_) => Err(BadLink::Damaged),
        Ok(bytes) if bytes > MAX_FILE_BYTES => Err(BadLink::TooLarge),
        Ok(_) => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::{Purpose, Random};

    const MAP: &[u8] = b"name: Den\n******\n*XH $*\n*    *\n******\n";

    #[test]
    fn a_link_is_found_in_a_sentence_and_its_form_never_changes() {
        let day = Link::Day { date: jiff::civil::date(2027, 1, 31), is_puzzle: true };
        for link in [Link::Level(MAP.into()), day.clone()] {
            let address = link.address("https://example.org/snake/");
            assert_eq!(Link::find(&format!("#fun: try ({address}).\nBye")), Ok(link));
        }
        assert_eq!(Link::find("#puzzle=2027-01-31"), Ok(day));
        assert_eq!(
            Link::find("#level=eJzLS8xNtVJwSc3j0gIDLq0IDwUVIKUABFowQQCp_wdJ"),
            Ok(Link::Level(MAP.into()))
        );
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_damaged() {
        let day = |is_puzzle| Link::Day { date: jiff::civil::date(2026, 12, 31), is_puzzle };
        for address in [Link::Level(MAP.into()), day(false), day(true)].map(|it| it.address("")) {
            for end in 0..address.len() {
                let cut = &address[..end];
                let fault = if cut.contains('=') { BadLink::Damaged } else { BadLink::Unknown };
                assert_eq!(Link::find(cut), Err(fault), "{cut}");
            }
        }
    }

    #[test]
    fn a_link_that_a_chat_has_escaped_opens() {
        let day = Link::Day { date: jiff::civil::date(2027, 1, 31), is_puzzle: false };
        for link in [Link::Level(MAP.into()), day] {
            let lightly = link.address("https://example.org/").replace('=', "%3D");
            let fully = lightly.replace('#', "%23").replace('-', "%2d").replace('_', "%5F");
            assert_eq!([Link::find(&lightly), Link::find(&fully)], [Ok(link.clone()), Ok(link)]);
        }
    }

    #[test]
    fn the_largest_map_fits_and_what_is_past_a_limit_is_refused() {
        let mut random = Random::new(1, Purpose::Design, 0);
        let noise = (0..259 * 258).map(|_| random.pick(b" *#$KG<>^v").unwrap()).collect();
        let find = |text: Vec<u8>| Link::find(&Link::Level(text).address("")).err();
        assert_eq!(find(noise), None);
        assert_eq!(find(vec![b'*'; 2 * MAX_FILE_BYTES]), Some(BadLink::TooLarge));
        assert_eq!(Link::find(&format!("#level={}", "A".repeat(1 << 20))), Err(BadLink::TooLong));
        assert_eq!(Link::find("#daily=2027-02-30"), Err(BadLink::NoSuchDay));
        assert_eq!(Link::find("#top"), Err(BadLink::Unknown));
    }
}
