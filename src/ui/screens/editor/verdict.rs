//! What the editor makes of the drawing, and the key to its shaded cells.

use super::canvas::draw_mark;
use crate::app::editor::EditorScreen;
use crate::rules::level::Mark;
use crate::text;
use crate::ui::paint::Frame;
use crate::ui::tree::{Ground, Node, ROOMY, TIGHT, caption, column, note, picture, row, scroll};

/// It scrolls if it is long, since the map above it must keep its size while it is drawn on.
pub(super) fn tree<'a>(screen: &EditorScreen, frame: Frame<'_>) -> Node<'a> {
    let (verdict, tone) = text::editor::verdict(screen);
    let marked = |mark: Mark| {
        let count = screen.check.survey.as_ref()?.cells(mark).len();
        let sample = picture(move |ui, area| {
            ui.fill(area, 0.0, ui.theme.floor[0]);
            draw_mark(ui, ui.pixels(area), mark);
        });
        let key = row().line_up().gap(TIGHT).with(sample.width(14.0).height(14.0));
        (count > 0).then(|| key.with(caption(text::editor::marked(mark, count))))
    };
    let marks = [Mark::Sealed, Mark::DeadEnd, Mark::Door].into_iter().filter_map(marked);
    let figures = text::editor::figures(screen).map(caption);
    let details = row().wrapping(ROOMY).with_all(figures).with_all(marks);
    let words = column().gap(2.0).with(note(verdict).bold().tone(tone)).with(details);
    let side = if frame.is_wide() { ROOMY } else { 12.0 };
    column().ground(Ground::Tile).padding(side, 6.0).with(scroll(words))
}
