//! What the answers to the editor's questions do.

use super::{NEW_NAME, Workshop};
use crate::app::play::Play;
use crate::app::{Answer, Context, Go, Question};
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
                Some(self.name_and_save(cx, play))
            }
            (Question::Overwrite(_) | Question::HideBundled(_), Answer::Yes(_)) => {
                Some(self.save(cx, play, true))
            }
            (&Question::Name { then_save, .. }, Answer::Yes(text)) => {
                tidy_name(&text).map(|name| {
                    self.editor.change(|drawing| drawing.name = Some(name));
                    if then_save { self.save(cx, play, false) } else { Go::Stay }
                })
            }
            (&Question::Size { is_new, .. }, Answer::Yes(text)) => self.set_size(cx, &text, is_new),
            _ => None,
        };
        go.unwrap_or_else(|| {
            (cx.question, cx.is_answer_refused) = (Some(question), true);
            Go::Stay
        })
    }

    fn set_size(&mut self, cx: &Context, text: &str, is_new: bool) -> Option<Go> {
        let (width, height) = parse_size(text)?;
        let blank = Setup::blank(width, height).ok()?;
        if is_new {
            *self = *Self::new(cx, blank, NEW_NAME);
        } else {
            let wall = 2 * usize::from(self.editor.drawing().has_outer_wall());
            let side = |floor: usize| (floor + wall).min(MAX_SIDE) as u16;
            self.editor.resize(side(width), side(height));
            self.keep_cursor_on_map();
        }
        Some(Go::Stay)
    }
}
