//! What the answers to the editor's questions do.

use super::Workshop;
use crate::app::play::Play;
use crate::app::{Answer, Context, Go, Naming, Question};
use crate::rules::level::{MAX_SIDE, Setup, parse_size, tidy_name};

impl Workshop {
    pub(in crate::app) fn answer(
        &mut self,
        cx: &mut Context,
        play: &mut Play,
        answer: Answer,
    ) -> Go {
        let Some(question) = cx.question.take() else { return Go::Stay };
        let go = match (&question, answer) {
            (_, Answer::Cancel) => {
                self.after_save = None;
                Some(Go::Stay)
            }
            (&Question::Unsaved(exit), Answer::Otherwise) => Some(self.leave(cx, play, exit)),
            (&Question::Unsaved(exit), Answer::Yes(_)) => {
                self.after_save = Some(exit);
                Some(self.ask_to_save(cx, play))
            }
            (Question::HideBundled(_), answer) => {
                Some(self.save(cx, play, answer != Answer::Otherwise))
            }
            (Question::ChangedOutside(_), answer) => {
                self.document.file.take_if(|_| answer != Answer::Otherwise);
                Some(self.save(cx, play, false))
            }
            (&Question::Name(_, naming), Answer::Yes(text)) => tidy_name(&text).map(|name| {
                self.editor.change(|drawing| drawing.name = Some(name));
                self.document.file.take_if(|_| naming == Naming::SaveAs);
                if naming == Naming::Rename { Go::Stay } else { self.ask_to_save(cx, play) }
            }),
            (&Question::Size { is_new, .. }, Answer::Yes(text)) => self.set_size(cx, &text, is_new),
            _ => None,
        };
        go.unwrap_or_else(|| {
            (cx.question, cx.is_answer_refused) = (Some(question), true);
            Go::Stay
        })
    }

    fn set_size(&mut self, cx: &mut Context, text: &str, is_new: bool) -> Option<Go> {
        let (width, height) = parse_size(text)?;
        let blank = Setup::blank(width, height).ok()?;
        if is_new {
            self.drop_draft(cx);
            *self = *Self::unnamed(cx, blank);
        } else {
            let wall = 2 * usize::from(self.editor.drawing().has_outer_wall());
            let side = |floor: usize| (floor + wall).min(MAX_SIDE) as u16;
            self.editor.resize(side(width), side(height));
            self.keep_cursor_on_map();
        }
        Some(Go::Stay)
    }
}
