//! The card that shows how far a GIF has got. The GIF is made between its frames, a little in each.

mod camera;

use std::time::Duration;

use macroquad::prelude::Rect;

use super::page::thumbnail;
use super::{Shown, ViewState};
use crate::app::clip::Clip;
use crate::app::{ClipIntent, Intent};
use crate::platform::Instant;
use crate::rules::level::Look;
use crate::ui::paint::{Frame, Icon};
use crate::ui::tree::{
    Button, GAP, Ground, Node, ROOMY, Role, column, equal_row, in_the_middle, picture, row, title,
};
pub(crate) use camera::Camera;

/// After so much work the window draws itself again, and hears Cancel.
const WORK_IN_A_FRAME: Duration = Duration::from_millis(40);

impl Shown for Clip {
    fn tree<'a>(&'a self, state: &'a mut ViewState, _: Frame<'a>) -> Node<'a> {
        let (camera, is_ready) = (&mut state.camera, self.gif.is_some());
        let progress = picture(move |ui, track| {
            let mut share = 1.0;
            if !is_ready {
                let (working, start) = (
                    camera.get_or_insert_with(|| Camera::new(&self.replay, self.ghost.as_ref())),
                    Instant::now(),
                );
                let turns = std::iter::from_fn(|| {
                    (start.elapsed() < WORK_IN_A_FRAME).then(|| working.work(ui.frame.app))
                });
                let made = turns.flatten().next();
                share = working.share();
                made.into_iter().for_each(|gif| ui.send(ClipIntent::Made(gif)));
                ui.keep_animating(true);
            }
            ui.fill(track, 6.0, ui.theme.raised);
            ui.fill(Rect { w: (track.w * share).max(track.h), ..track }, 6.0, ui.theme.accent);
        });
        let save = Button::new("Save", ClipIntent::Download).icon(Icon::DOWNLOAD).main(true);
        let cancel = Button::new("Cancel", Intent::Back).key("Esc").node();
        let save = is_ready.then(|| save.node().preferred(true));
        let card = column().padding(ROOMY, ROOMY).gap(ROOMY);
        let card = card
            .with(title(if is_ready { "Your GIF is ready" } else { "Making a GIF…" }).centred())
            .with(thumbnail(Some(self.replay.level().setup())).height(140.0))
            .with(progress.height(12.0))
            .with(equal_row([cancel].into_iter().chain(save)));
        // A press beside it cancels nothing, since the work may have taken a while.
        let card = in_the_middle(card.ground(Ground::Card), 400.0);
        let for_messages = in_the_middle(row().role(Role::MessagePlace), 560.0).height(49.0);
        column().padding(GAP, GAP).with(for_messages).with(column().fill().gather().with(card))
    }

    fn look(&self) -> Option<Look> {
        Some(self.replay.level().look())
    }
}
