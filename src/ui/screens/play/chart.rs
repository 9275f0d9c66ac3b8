//! Length over steps, for a game and for the autopilot on the same level and seed.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::app::words;
use crate::rules::game::Board;
use crate::ui::paint::{Style, Ui};

const MOST_POINTS: usize = 80;

/// Each game is given as the steps of its meals.
pub(super) fn draw(
    ui: &mut Ui<'_>,
    area: Rect,
    board: &Board,
    (name, mine): (&str, &[u64]),
    rival: Option<&[u64]>,
) {
    let theirs = rival.unwrap_or_default();
    let theme = ui.theme;
    let small = Style::new(11.0, theme.muted);
    let start = board.level().snake().len();
    let steps = board.steps().max(theirs.last().copied().unwrap_or(0)).max(1);
    let meals = mine.len().max(theirs.len()).max(1);
    let top_label = words::number(start + meals);
    let margin = ui.width(&top_label, small) + 8.0;
    let plot = Rect::new(area.x + margin, area.y + 26.0, area.w - margin - 4.0, area.h - 46.0);
    for share in [0.0, 0.5, 1.0] {
        ui.fill(Rect::new(plot.x, plot.y + plot.h * share, plot.w, 1.0), 0.0, theme.raised);
    }
    ui.text(&top_label, plot.x - 7.0, plot.y, small.right());
    ui.text(&words::number(start), plot.x - 7.0, plot.bottom(), small.right());
    ui.text("0", plot.x, plot.bottom() + 12.0, small);
    ui.text(&words::count(steps, "step"), plot.right(), plot.bottom() + 12.0, small.right());
    ui.text("LENGTH", area.x, area.y + 6.0, small.bold());

    let point = |step: u64, eaten: usize| {
        vec2(
            plot.x + plot.w * step as f32 / steps as f32,
            plot.bottom() - plot.h * eaten as f32 / meals as f32,
        )
    };
    let mut legend = area.right();
    let games = [
        ("Autopilot", theirs, theirs.last().copied(), theme.muted, 1.5),
        (name, mine, Some(board.steps()), theme.accent, 3.0),
    ];
    for (name, meals, end, colour, width) in games.into_iter().skip(usize::from(rival.is_none())) {
        let shown = meals.iter().zip(1..).step_by(meals.len().div_ceil(MOST_POINTS).max(1));
        let mut points: Vec<Vec2> = vec![point(0, 0)];
        points.extend(shown.map(|(&step, eaten)| point(step, eaten)));
        points.extend(end.map(|end| point(end, meals.len())));
        points.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour));
        if let Some(end) = points.last() {
            ui.disc(end.x, end.y, width + 1.5, colour);
        }
        legend -= ui.text(name, legend, area.y + 6.0, Style::new(12.0, colour).right()) + 6.0;
        ui.line(vec2(legend - 12.0, area.y + 6.0), vec2(legend, area.y + 6.0), width, colour);
        legend -= 26.0;
    }
}
