//! Addresses that hold a level or a run, or name a day. It all stands after `#`, which no server is
//! sent.

mod run;

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use derive_more::Display;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::civil::Date;
use percent_encoding::percent_decode_str;

use super::replay::Replay;
use crate::rules::level::MAX_FILE_BYTES;
use crate::rules::printable::count;

/// Twice what the largest map takes when it is noise.
const MOST_CHARACTERS: usize = 100_000;
/// Some chats take 2,000 characters, and a line of text and the site's address come first.
const MOST_FOR_A_CHAT: usize = 1_750;
const KINDS: [&str; 4] = ["level", "run", "daily", "puzzle"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    /// The bytes of a level's file.
    Level(Vec<u8>),
    /// A game for a friend to beat. With no moves it is only a start to play from.
    Run(Replay),
    Day {
        date: Date,
        is_puzzle: bool,
    },
}

#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub(crate) enum BadLink {
    #[display("This link holds no level or run, and names no day")]
    Unknown,
    #[display("This link is damaged, or was cut short. Ask for it again, and copy all of it.")]
    Damaged,
    #[display("This link is too long: the limit is {}", count(MOST_CHARACTERS as u64, "character"))]
    TooLong,
    #[display("This link holds too much: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[display(
        "This link's game is too long: the limit is {}, or fewer on a large level",
        count(run::MOST_MOVES, "move")
    )]
    TooManyMoves,
    #[display("This link is from a newer Smart Snake. Update the game, or reload its page.")]
    Newer,
    #[display("This link's date doesn't exist. It should look like 2027-01-31.")]
    NoSuchDay,
}

/// Why a run's link has only its start.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub(crate) enum Omission {
    #[display("the game is too long for a chat")]
    TooLong,
    /// As in a replay that another program wrote.
    #[display("the game's food doesn't follow from its seed")]
    OtherFood,
}

impl Link {
    /// With the moves, unless there is a reason to leave them out.
    pub fn of_run(replay: &Replay) -> (Self, Option<Omission>) {
        let whole =
            (replay.steps() <= run::MOST_MOVES).then(|| Self::Run(replay.clone()).address(""));
        let read_back = whole.filter(|it| it.len() <= MOST_FOR_A_CHAT).map(|it| Self::find(&it));
        let omission = match read_back {
            Some(Ok(Self::Run(same))) if same.has_the_foods_of(replay) => {
                return (Self::Run(replay.clone()), None);
            }
            None | Some(Err(BadLink::TooManyMoves)) => Omission::TooLong,
            Some(_) => Omission::OtherFood,
        };
        (Self::Run(replay.without_moves()), Some(omission))
    }

    /// With no site it is the part from `#`, which the game takes by paste.
    pub fn address(&self, site: &str) -> String {
        match self {
            Self::Level(text) => format!("{site}#level={}", pack(text)),
            Self::Run(replay) => format!("{site}#run={}", pack(&run::pack(replay))),
            Self::Day { date, is_puzzle: false } => format!("{site}#daily={date}"),
            Self::Day { date, is_puzzle: true } => format!("{site}#puzzle={date}"),
        }
    }

    /// The first link in the text from its `#` on, whatever its site and whatever talk is round it.
    pub fn fragment_in(text: &str) -> Option<String> {
        // Some chats write `#level=` as `#level%3D`.
        let text = percent_decode_str(text).decode_utf8_lossy();
        let mut fragments = text.split('#').skip(1).filter_map(|it| it.split_once('='));
        let (kind, rest) = fragments.find(|(kind, _)| KINDS.contains(kind))?;
        let is_past_end = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
        Some(format!("#{kind}={}", rest.split(is_past_end).next()?))
    }

    /// What that link holds.
    pub fn find(text: &str) -> Result<Self, BadLink> {
        let fragment = Self::fragment_in(text).unwrap_or_default();
        match fragment.split_once('=').ok_or(BadLink::Unknown)? {
            ("#level", value) => unpack(value).map(Self::Level),
            ("#run", value) => run::unpack(&unpack(value)?).map(Self::Run),
            (kind, value) => {
                Ok(Self::Day { date: read_date(value)?, is_puzzle: kind == "#puzzle" })
            }
        }
    }
}

fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    BASE64.encode(packed.expect("memory takes any write"))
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
