//! Replays and drafts as the game keeps them, with what it needs to know whose they are.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::replay::{AnyReplay, Flaw, Outcome, REPLAY_VERSIONS, Replay, RoundReplay};
use super::scores::{Contest, Score, ScoreTable};
use super::undos::Undos;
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
    /// As in [`GameId`].
    #[serde(default)]
    pub sitting: u64,
    /// Whether the autopilot made every step.
    #[serde(rename = "unaided", default, skip_serializing_if = "Not::not")]
    pub autopilot_only: bool,
}

/// Names a game's file, or a match's, so that no two copies of the program write the same one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameId {
    /// When the game began, in microseconds.
    pub game: u64,
    /// When it was last continued, or 0. Two copies may continue one game.
    pub sitting: u64,
}

/// The same as [`About`], for a round of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoundAbout {
    pub level: String,
    pub players: Vec<String>,
    pub is_over: bool,
    pub winner: Option<usize>,
    pub steps: u64,
    /// Seconds since 1970.
    pub time: u64,
    /// The seats of people for whom `hard` made a move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assisted: Vec<usize>,
    /// The match that this is the latest round of, if the file is there to continue it.
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "match")]
    pub standing: Option<MatchStanding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchStanding {
    pub id: GameId,
    /// The rounds that each seat has won, this one included.
    pub wins: Vec<usize>,
    /// The seats of people who have won a round in which `hard` made a move for them.
    pub helped: Vec<usize>,
    /// The number of this round, from 0.
    pub number: usize,
    pub speed: f64,
    /// The level, as it would be named on the command line.
    pub source: String,
}

/// What can be continued.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Saved {
    Game(Box<KeptGame>),
    Match(Box<KeptMatch>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptMatch {
    pub replay: RoundReplay,
    pub standing: MatchStanding,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub replay: Replay,
    pub about: About,
    /// The level that a restart goes back to, as it would be named on the command line.
    pub source: String,
    /// Empty but in a puzzle.
    pub undos: Undos,
}

#[derive(Deserialize)]
struct GameHeader {
    about: About,
    #[serde(default)]
    source: String,
    #[serde(default)]
    undos: Undos,
}

#[derive(Deserialize)]
struct RoundHeader {
    round: RoundAbout,
}

impl About {
    /// `None` unless the file starts as this version writes it, so that no other is ever pruned.
    pub fn read(file: impl Read) -> Option<Self> {
        read_header(file, "about")
    }

    pub fn id(&self) -> GameId {
        GameId { game: self.score.game, sitting: self.sitting }
    }

    /// The game's entry in the scores, if it has earned one.
    pub fn result(&self) -> Option<ScoreTable> {
        let (contest, score) = (&self.contest, &self.score);
        let has_scored =
            if contest.counts_steps() { score.outcome == Outcome::Won } else { score.points > 0 };
        (self.ranked && has_scored).then(|| ScoreTable::new(contest.clone(), score.clone()))
    }
}

impl GameId {
    pub fn new(game: u64) -> Self {
        Self { game, sitting: 0 }
    }

    /// The part of a file's name that stands for it.
    pub fn key(self) -> String {
        match self.sitting {
            0 => format!("{:016}", self.game),
            sitting => format!("{:016}-{sitting}", self.game),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let mut numbers = key.split('-').map(str::parse);
        Some(Self { game: numbers.next()?.ok()?, sitting: numbers.next().unwrap_or(Ok(0)).ok()? })
    }
}

impl RoundAbout {
    const FIELD: &str = "round";

    pub fn of(RoundReplay { round, players, name, assisted }: &RoundReplay, time: u64) -> Self {
        let (end, steps) = (round.board().end(), round.board().steps());
        let winner = if let Some(End::Won(seat)) = end { Some(seat) } else { None };
        Self {
            level: name.clone().unwrap_or_default(),
            players: players.clone(),
            is_over: end.is_some(),
            winner,
            steps,
            time,
            assisted: assisted.clone(),
            standing: None,
        }
    }

    pub fn read(file: impl Read) -> Option<Self> {
        read_header(file, Self::FIELD)
    }

    /// Writes a round, with this as its header.
    pub fn write_with(&self, replay: &RoundReplay, out: impl Write) -> io::Result<()> {
        replay.write(out, &[(Self::FIELD, json!(self))])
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
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut header = vec![("about", json!(self.about)), ("source", json!(self.source))];
        header.extend((!self.undos.is_empty()).then(|| ("undos", json!(self.undos))));
        self.replay.write_with(out, &header)
    }
}

impl Saved {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        match read_recording(bytes)? {
            AnyReplay::Game(replay) => {
                let GameHeader { about, source, undos } =
                    serde_json::from_slice(bytes).map_err(Unreadable::damaged)?;
                Ok(Self::Game(Box::new(KeptGame { replay, about, source, undos })))
            }
            AnyReplay::Round(replay) => {
                let RoundHeader { round } =
                    serde_json::from_slice(bytes).map_err(Unreadable::damaged)?;
                let standing = round.standing.filter(|it| it.wins.len() == replay.players.len());
                let standing = standing.ok_or(Unreadable::damaged("it has no match's score"))?;
                Ok(Self::Match(Box::new(KeptMatch { replay: *replay, standing })))
            }
        }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Game(game) => game.about.id(),
            Self::Match(kept) => kept.standing.id,
        }
    }

    /// Whether this is the same moment of a game as `earlier`, or one that was played on from it.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // Here going back is a part of playing on.
            (Self::Game(ours), Self::Game(its))
                if its.about.contest.puzzle || its.about.practice =>
            {
                ours.about.score.time >= its.about.score.time
            }
            (Self::Game(ours), Self::Game(its)) => ours.replay.begins_as(&its.replay),
            (Self::Match(ours), Self::Match(its)) => {
                let place = |it: &KeptMatch| (it.standing.number, it.replay.round.board().steps());
                place(ours) >= place(its)
            }
            _ => false,
        }
    }

    pub fn set_sitting(&mut self, sitting: u64) {
        match self {
            Self::Game(game) => game.about.sitting = sitting,
            Self::Match(kept) => kept.standing.id.sitting = sitting,
        }
    }
}

pub(crate) fn read_recording(bytes: &[u8]) -> Result<AnyReplay, Unreadable> {
    AnyReplay::read(bytes).map_err(|flaw| match flaw {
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
