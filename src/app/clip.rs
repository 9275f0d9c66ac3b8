//! The screen that waits while a GIF is made, and then saves it. Leaving it cancels.

use super::ghost::Ghost;
use super::{Context, Message, Navigation, Screen, fetch};
use crate::record::replay::AnyReplay;
use crate::store::file_stem_for;

pub(crate) struct Clip {
    pub replay: AnyReplay,
    /// The one that the game was played against.
    pub ghost: Option<Ghost>,
    /// In a browser it waits here for a tap, without which no share sheet may open.
    pub gif: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClipIntent {
    /// The window has drawn all of it.
    Made(Vec<u8>),
    Download,
}

impl Clip {
    pub(super) fn open(replay: AnyReplay, ghost: Option<Ghost>) -> Navigation {
        Navigation::To(Box::new(Self { replay, ghost, gif: None }))
    }

    pub(super) fn obey(&mut self, cx: &mut Context, intent: ClipIntent) -> Navigation {
        let name = format!("smart-snake-{}.gif", file_stem_for(self.replay.title()));
        match (intent, cx.abilities.downloads.clone()) {
            (ClipIntent::Made(gif), Some(folder)) => Navigation::Back.and(fetch(
                cx,
                move |home, _| home.add_gif(&folder, &name, &gif),
                |_, path| Navigation::Tell(Message::Saved(path)),
            )),
            (ClipIntent::Made(gif), None) => {
                self.gif = Some(gif);
                Navigation::Stay
            }
            (ClipIntent::Download, _) => {
                let Some(gif) = self.gif.take() else { return Navigation::Stay };
                cx.shell.download(name, gif);
                Navigation::Back
            }
        }
    }
}

impl Screen for Clip {}
