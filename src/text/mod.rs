//! Every sentence that a person reads.

pub(crate) mod bots;
pub(crate) mod chores;
pub(crate) mod coach;
pub(crate) mod commands;
pub(crate) mod daily;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod failures;
mod forecast;
pub(crate) mod help;
pub(crate) mod keys;
mod level_errors;
mod level_warnings;
mod messages;
mod notes;
pub(crate) mod pages;
pub(crate) mod play;
mod questions;
mod replay_errors;
pub(crate) mod settings;
mod stars;
pub(crate) mod store;
pub(crate) mod terminal;
pub(crate) mod tournament;
pub(crate) mod verdict;
pub(crate) mod versus;
pub(crate) mod words;

/// What kind of news some words are, for their colour to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Good,
    Bad,
    Plain,
    Quiet,
}
