//! The menu, and the headings and notes of the pages that it leads to.

use crate::app::{Intent, Page};

/// A title, and a line that goes with it.
pub(crate) type Heading = (&'static str, &'static str);

pub(crate) const MENU: [(Heading, Intent); 10] = [
    (("Back", "To the board"), Intent::Back),
    (("Versus", "Friends or the computer"), Intent::Open(Page::Versus)),
    (("Levels", "Pick another board"), Intent::Open(Page::Levels)),
    (("Daily", "A new challenge each day"), Intent::Open(Page::Daily)),
    (("Replays", "Watch or continue"), Intent::Open(Page::Replays)),
    (("Scores", "Your best games"), Intent::Open(Page::Scores)),
    (("Settings", "Rules, looks and keys"), Intent::Open(Page::Settings)),
    (("Editor", "Change this level"), Intent::Open(Page::Editor)),
    (("Help", "How to play"), Intent::Open(Page::Help)),
    (("Quit", "A game in play is saved"), Intent::Close),
];

pub(crate) const LEVELS: Heading = ("Levels", "From gentle to hard, then your own");
pub(crate) const DAILY: Heading = ("Daily", "One level, the same for everyone, new at midnight");
pub(crate) const REPLAYS: Heading =
    ("Replays", "Saved games, your last games, and the best on each level");
pub(crate) const NO_REPLAYS: Heading = ("No replays yet", "Every game you play is kept here.");
pub(crate) const SCORES: Heading = ("Scores", "For each level and set of rules");
pub(crate) const NO_SCORES: Heading =
    ("No scores yet", "Eat some fruit, and your best games will be listed here.");
pub(crate) const SETTINGS: Heading = ("Settings", "They are saved as you change them");
pub(crate) const KEYS: Heading = ("Keys", "Arrows, Space, Enter, + and − always work too");
pub(crate) const HELP: Heading = ("Help", concat!("Smart Snake ", env!("CARGO_PKG_VERSION")));

pub(crate) const OWN_RULES: &str = "The level's own rules";
pub(crate) const UNPLAYABLE: &str = "Can't be played";
pub(crate) const SAVED: &str = "Unfinished, saved";
