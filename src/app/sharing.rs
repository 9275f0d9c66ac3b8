//! Levels that go out, as links or as text.

use super::{Context, Message, chat_text};
use crate::record::link::Link;
use crate::rules::level::{Level, Setup};
use crate::store::Loaded;

/// Copies a link if the game has a site, and else text.
pub(super) fn copy(cx: &mut Context, name: &str, drawing: &Setup) {
    let Some(site) = &cx.abilities.site else {
        return cx
            .shell
            .copy(chat_text::write(name, drawing), Message::CopiedLevel(name.to_owned()));
    };
    let text = Setup { name: Some(name.to_owned()), ..drawing.clone() }.to_string();
    // Text can be read and mended by a friend, but a link that doesn't open is of no use.
    if let Err(error) = text.parse::<Level>() {
        return cx.tell(Message::Unplayable(error.fault));
    }
    cx.shell.copy(Link::Level(text.into()).address(site), Message::CopiedLink(name.to_owned()));
}

/// A link to a day's level names the day, so that a friend's game counts as that day's.
pub(super) fn copy_loaded(cx: &mut Context, loaded: &Loaded) {
    let (Some(site), Some(date)) = (&cx.abilities.site, loaded.day()) else {
        return copy(cx, &loaded.title(), loaded.level.setup());
    };
    let link = Link::Day { date, is_puzzle: loaded.level.is_puzzle() };
    cx.shell.copy(link.address(site), Message::CopiedLink(loaded.title()));
}
