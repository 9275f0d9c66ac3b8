//! The sentences on the screens. A label of a word or two stands beside its button, and an error
//! has its words beside its type, since the library and the command line show those too.

pub(crate) mod bar;
pub(crate) mod bots;
pub(crate) mod coach;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod failures;
pub(crate) mod help;
pub(crate) mod journey;
pub(crate) mod messages;
pub(crate) mod pages;
pub(crate) mod play;
pub(crate) mod questions;
mod race;
pub(crate) mod settings;
pub(crate) mod solver;
#[cfg(feature = "threads")]
pub(crate) mod standings;
pub(crate) mod versus;
pub(crate) mod words;

pub(crate) const NAME: &str = "Smart Snake";

/// What kind of news some words are, for their colour to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Good,
    Bad,
    Plain,
    Quiet,
}

/// What the card at a game's end says.
pub(crate) struct Summary {
    pub title: &'static str,
    pub line: String,
    pub stars: Option<usize>,
    pub figure: String,
    pub remark: String,
}
