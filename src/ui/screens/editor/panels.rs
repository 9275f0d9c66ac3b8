//! The editor's layout: the bar of commands, the tools, the level's settings and the verdict.

use macroquad::prelude::{Rect, vec2};

use super::canvas::draw_mark;
use super::{Command, EditorScreen, Exit, TOOLS};
use crate::app::editor::{Tool, Verdict};
use crate::app::session::speed::DEFAULT_SPEED;
use crate::rules::level::Mark;
use crate::text::words;
use crate::ui::board::{draw_block, draw_food};
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};

const SIDE: f32 = 212.0;
const TOP: f32 = 66.0;
const VERDICT: f32 = 76.0;

impl EditorScreen {
    pub(super) fn draw(&mut self, ui: &mut Ui<'_>) -> Option<Command> {
        let main = Rect::new(SIDE + 32.0, TOP, ui.size.x - SIDE - 48.0, ui.size.y - TOP - FOOTER);
        let view = self.canvas.point(
            ui,
            inset(Rect { h: main.h - VERDICT - 6.0, ..main }, 6.0),
            &mut self.editor,
            self.tool,
        );
        if self.verdict.revision != self.editor.revision() {
            self.verdict = Verdict::new(&self.editor);
        }
        self.verdict.tick(f64::from(ui.elapsed), &self.worker, self.may_skip);
        self.canvas.draw(ui, &view, self.editor.drawing(), self.verdict.survey.as_ref());
        self.draw_verdict(ui, Rect { y: main.bottom() - VERDICT, h: VERDICT, ..main });
        ui.hints::<()>(&[
            ("Drag", "Paint", None),
            ("Right-drag", "Erase", None),
            ("Wheel", "Zoom", None),
            ("Arrows", "Move", None),
            ("Space", "Paint (hold to drag)", None),
            ("Del", "Erase", None),
        ]);
        [self.draw_bar(ui), self.draw_tools(ui), self.draw_settings(ui)]
            .into_iter()
            .flatten()
            .next()
    }

    fn draw_bar(&self, ui: &mut Ui<'_>) -> Option<Command> {
        let enabled =
            |is_enabled: bool| if is_enabled { Emphasis::Plain } else { Emphasis::Disabled };
        let can_play = enabled(self.verdict.level.is_ok());
        let save = if self.editor.has_unsaved_work() { Emphasis::Main } else { Emphasis::Plain };
        let buttons = [
            ("Close", "Esc", 92.0, Emphasis::Plain, Command::Leave(Exit::Close)),
            ("Save", "Ctrl+S", 106.0, save, Command::Save),
            ("Autopilot", "Tab", 124.0, can_play, Command::Try { with_autopilot: true }),
            ("Try", "T", 66.0, can_play, Command::Try { with_autopilot: false }),
            ("Redo", "Ctrl+Y", 104.0, enabled(self.editor.can_redo()), Command::Redo),
            ("Undo", "Ctrl+Z", 104.0, enabled(self.editor.can_undo()), Command::Undo),
            ("New", "Ctrl+N", 100.0, Emphasis::Plain, Command::Leave(Exit::New)),
        ];
        ui.text("Editor", 18.0, 33.0, Style::new(24.0, ui.theme.text).bold());
        let mut right = ui.size.x - 10.0;
        buttons.into_iter().fold(None, |clicked, (label, key, width, emphasis, command)| {
            right -= width + 6.0;
            clicked.or(ui
                .button(Rect::new(right, 15.0, width, 36.0), label, key, emphasis)
                .then_some(command))
        })
    }

    fn draw_tools(&self, ui: &mut Ui<'_>) -> Option<Command> {
        let theme = ui.theme;
        TOOLS.into_iter().zip(1_u8..).fold(None, |clicked, ((tool, title), number)| {
            let row = Rect::new(16.0, TOP + 47.0 * f32::from(number - 1), SIDE, 41.0);
            ui.tile(row, tool == self.tool);
            let icon = Rect::new(row.x + 8.0, row.y + 6.5, 28.0, 28.0);
            let (square, centre) = (ui.pixels(icon), icon.center());
            ui.fill(icon, 6.0, theme.floor[1]);
            match tool {
                Tool::Wall => ui.fill(icon, 6.0, theme.wall),
                Tool::Block => draw_block(ui, square),
                Tool::Food => draw_food(ui, square.center(), square.w),
                Tool::Snake => {
                    ui.line(centre - vec2(6.0, 0.0), centre + vec2(5.0, 0.0), 13.0, theme.snake[0]);
                    [-3.0, 3.0]
                        .into_iter()
                        .for_each(|y| ui.disc(centre.x + 6.0, centre.y + y, 1.8, theme.floor[0]));
                }
                Tool::Erase => [6.0, -6.0].into_iter().for_each(|y| {
                    ui.line(centre - vec2(6.0, y), centre + vec2(6.0, y), 2.5, theme.wall)
                }),
            }
            let width = ui.text(title, row.x + 46.0, centre.y, Style::new(15.0, theme.text).bold());
            if tool == Tool::Snake {
                ui.text(
                    "tail to head",
                    row.x + 54.0 + width,
                    centre.y + 1.0,
                    Style::new(11.0, theme.muted),
                );
            }
            ui.key_cap(&number.to_string(), row.right() - 33.0, centre.y);
            clicked.or(ui.is_clicked(row).then_some(Command::Pick(tool)))
        })
    }

    fn draw_settings(&self, ui: &mut Ui<'_>) -> Option<Command> {
        let (theme, drawing) = (ui.theme, self.editor.drawing());
        let (width, height) = drawing.floor_size();
        let card = Rect::new(16.0, TOP + 246.0, SIDE, 232.0);
        ui.tile(card, false);
        let row = |ui: &mut Ui<'_>, place: f32, title: &str, key: &str| {
            let area = Rect::new(card.x + 12.0, card.y + 66.0 + 40.0 * place, SIDE - 22.0, 38.0);
            let used = ui.text(title, area.x, area.center().y, Style::new(14.0, theme.text));
            ui.text(
                key,
                area.x + used + 6.0,
                area.center().y + 1.0,
                Style::new(11.0, theme.muted).bold(),
            );
            (area, Rect { x: area.x + 78.0, w: area.w - 78.0, ..area })
        };
        let name = Rect::new(card.x + 10.0, card.y + 10.0, SIDE - 20.0, 48.0);
        ui.fill(name, 8.0, if ui.is_hovered(name) { theme.raised } else { theme.background });
        ui.text("NAME", name.x + 10.0, name.y + 14.0, Style::new(11.0, theme.muted).bold());
        ui.text(
            "N",
            name.right() - 10.0,
            name.y + 14.0,
            Style::new(11.0, theme.muted).bold().right(),
        );
        ui.text_within(
            self.name(),
            name.x + 10.0,
            name.y + 33.0,
            name.w - 20.0,
            Style::new(15.0, theme.text).bold(),
        );
        let [across, down, speed, wrap] =
            [(0.0, "Width", "R"), (1.0, "Height", "R"), (2.0, "Speed", "− +"), (3.0, "Wrap", "O")]
                .map(|(place, title, key)| row(ui, place, title, key));
        ui.switch(wrap.0.right(), wrap.0.center().y, drawing.tiles.shape.wrap);
        let clicks = [
            ui.stepper(across.1, &width.to_string()).map(|way| Command::Grow(way as i16, 0)),
            ui.stepper(down.1, &height.to_string()).map(|way| Command::Grow(0, way as i16)),
            ui.stepper(speed.1, &words::speed(drawing.speed.unwrap_or(DEFAULT_SPEED)))
                .map(Command::Speed),
            (ui.is_clicked(across.0) || ui.is_clicked(down.0)).then_some(Command::AskSize),
            ui.is_clicked(wrap.0).then_some(Command::Wrap),
            ui.is_clicked(name).then_some(Command::Rename),
        ];
        let cursor = self.canvas.cursor();
        ui.text(
            &format!("Column {}, row {}", cursor.x + 1, cursor.y + 1),
            card.x + 12.0,
            card.bottom() + 18.0,
            Style::new(12.0, theme.muted),
        );
        clicks.into_iter().flatten().next()
    }

    fn draw_verdict(&mut self, ui: &mut Ui<'_>, card: Rect) {
        let theme = ui.theme;
        ui.tile(card, false);
        let (text, colour) =
            match (self.verdict.level.as_ref().err().cloned(), &self.verdict.forecast) {
                (Some(fault), _) => (
                    format!(
                        "It can't be played yet: {fault}. {}.",
                        words::sentence(fault.remedy())
                    ),
                    theme.danger,
                ),
                (_, Some(forecast)) if !forecast.is_final() => (forecast.to_string(), theme.muted),
                (_, Some(forecast)) => (
                    forecast.to_string(),
                    if forecast.is_promising() { theme.accent } else { theme.text },
                ),
                _ => ("Trying the autopilot on it…".to_owned(), theme.muted),
            };
        let style = Style::new(14.0, colour).bold();
        let area = Rect::new(card.x + 16.0, card.y + 7.0, card.w - 32.0, 0.0);
        let is_short = ui.wrapped(&text, style, area.w).len() == 1;
        ui.paragraph(&text, area.offset(vec2(0.0, if is_short { 8.0 } else { 0.0 })), style);
        let (small, y) =
            (Style::new(13.0, theme.muted), card.bottom() - if is_short { 22.0 } else { 16.0 });
        let mut x = area.x;
        if let Ok(level) = &self.verdict.level {
            let snake = if self.editor.drawing().snake.is_empty() {
                " · a snake will be placed"
            } else {
                ""
            };
            x += ui.text(
                &format!("Arena {} · goal {}{snake}", level.arena().len(), level.goal()),
                x,
                y,
                small,
            ) + 18.0;
        }
        for (mark, title) in [
            (Mark::Sealed, "sealed off"),
            (Mark::DeadEnd, "in dead ends"),
            (Mark::Door, "in doors"),
        ] {
            if let count @ 1.. =
                self.verdict.survey.as_ref().map_or(0, |survey| survey.cells(mark).len())
            {
                let swatch = Rect::new(x, y - 8.0, 16.0, 16.0);
                ui.fill(swatch, 0.0, theme.floor[0]);
                draw_mark(ui, ui.pixels(swatch), mark);
                x += 22.0 + ui.text(&format!("{count} {title}"), x + 22.0, y, small) + 16.0;
            }
        }
    }
}
