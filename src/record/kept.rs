//! Replays and drafts as the game keeps them, with what it needs to know whose they are.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::replay::{Flaw, REPLAY_VERSIONS, Replay, RoundReplay};
use super::scores::{Contest, Score};
use super::version::{self, Unreadable};
use crate::rules::level::{Setup, read_setup};
use crate::rules::round::End;

/// `about` stands on a line of its own within this many bytes of the file's start.
const HEADER_BYTES: u64 = 64 << 10;

/// What a kept replay says of itself, so that it can be listed without being played through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct About {
    pub contest: Contest,
    pub score: Score,
    /// False for a game taken over from a replay, and for practice.
    pub ranked: bool,
    /// Whether it was rewound.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub practice: bool,
    /// When the game was last continued, in microseconds, or 0. Two copies of the program may
    /// continue one game, and this keeps them from writing over each other.
    #[serde(default)]
    pub sitting: u64,
    /// Whether the autopilot made every step.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unaided: bool,
}

/// The same for a round of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundAbout {
    pub level: String,
    pub players: Vec<String>,
    pub is_over: bool,
    pub winner: Option<usize>,
    pub steps: u64,
    /// Seconds since 1970.
    pub time: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub replay: Replay,
    pub about: About,
    /// The level that a restart goes back to, as it would be named on the command line.
    pub source: String,
}

#[derive(Deserialize)]
struct Header {
    about: About,
    #[serde(default)]
    source: String,
}

impl About {
    /// `None` unless the file starts as this version writes it, so that no other is ever pruned.
    pub fn read(file: impl Read) -> Option<Self> {
        read_header(file, "about")
    }

    /// The same for every moment of one sitting at one game, and safe in a file name.
    pub fn key(&self) -> String {
        match self.sitting {
            0 => format!("{:016}", self.score.game),
            sitting => format!("{:016}-{sitting}", self.score.game),
        }
    }
}

impl RoundAbout {
    pub const FIELD: &str = "round";

    pub fn of(RoundReplay { round, players, name }: &RoundReplay, time: u64) -> Self {
        let (end, steps) = (round.board().end(), round.board().steps());
        let winner = if let Some(End::Won(seat)) = end { Some(seat) } else { None };
        Self {
            level: name.clone().unwrap_or_default(),
            players: players.clone(),
            is_over: end.is_some(),
            winner,
            steps,
            time,
        }
    }

    pub fn read(file: impl Read) -> Option<Self> {
        read_header(file, Self::FIELD)
    }
}

fn read_header<T: DeserializeOwned>(file: impl Read, field: &str) -> Option<T> {
    let mut lines = BufReader::new(file.take(HEADER_BYTES)).lines().map_while(Result::ok);
    let version = lines.next()?.strip_prefix("{\"version\": ")?.strip_suffix(',')?.parse().ok();
    version.filter(|version| REPLAY_VERSIONS.contains(version))?;
    serde_json::from_str(
        lines.next()?.strip_prefix(&format!(" \"{field}\": "))?.trim_end_matches(','),
    )
    .ok()
}

impl KeptGame {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let replay = read_replay(bytes)?;
        let Header { about, source } =
            serde_json::from_slice(bytes).map_err(Unreadable::damaged)?;
        Ok(Self { replay, about, source })
    }

    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.replay.write_with(out, &[("about", json!(self.about)), ("source", json!(self.source))])
    }
}

pub(crate) fn read_replay(bytes: &[u8]) -> Result<Replay, Unreadable> {
    Replay::read(bytes).map_err(|flaw| match flaw {
        Flaw::Newer(_) => Unreadable::Newer,
        flaw => Unreadable::damaged(flaw),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// What the editor calls it.
    pub name: String,
    /// The level's text as a save would write it.
    pub text: String,
    /// The file that a save would go to.
    pub file: Option<String>,
    /// The checksum of that file as the editor last saw it.
    pub seen: u64,
}

impl Draft {
    pub fn read(bytes: &[u8]) -> Result<(Self, Setup), Unreadable> {
        let draft: Self = version::from_json(bytes)?;
        let drawing = read_setup(draft.text.as_bytes())
            .map_err(|error| Unreadable::Damaged(error.summary()))?;
        Ok((draft, drawing))
    }
}
