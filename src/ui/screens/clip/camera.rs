//! Makes a replay's GIF one picture at a time, with the drawing code of the replay's screen.

use macroquad::prelude::{Vec2, vec2};

use crate::app::App;
use crate::app::film::Film;
use crate::app::ghost::Ghost;
use crate::app::viewer::Reel;
use crate::record::replay::AnyReplay;
use crate::text::bar::Bar;
use crate::text::{self, Tone};
use crate::ui::board::Coat;
use crate::ui::gif_writer::{Census, GifWriter};
use crate::ui::input::{Keyboard, Pointer};
use crate::ui::paint::{Batch, Frame, Ui};
use crate::ui::raster::Raster;
use crate::ui::screens::animations::Animations;
use crate::ui::screens::versus::seats;
use crate::ui::screens::{status_bar, viewer};
use crate::ui::tree::{self, Fit, GAP, Ground, Node, ROOMY, column, note, picture, row, title};
use crate::ui::turn::cells;

/// The board's longer side, in pixels. All of a fast snake changes in each picture, so a game that
/// is sped up gets the smaller.
const SIDES: [f32; 2] = [480.0, 440.0];
const LARGEST_CELL: f32 = 48.0;
const LEAST_WIDTH: f32 = 380.0;
const MARGIN: f32 = 12.0;
/// The colours are counted at so many moments, from the start to the end.
const SAMPLES: u8 = 5;

pub(crate) struct Camera {
    film: Film,
    /// Ahead of the film, while the colours are counted. With the number of the next sample.
    scout: Option<(Film, u8, Census)>,
    writer: Option<GifWriter>,
    set: Set,
}

/// What pictures are drawn with.
struct Set {
    batch: Batch,
    raster: Raster,
    animations: Animations,
    time: f64,
}

impl Camera {
    pub fn new(replay: &AnyReplay, ghost: Option<&Ghost>) -> Self {
        let [film, scout] = [(); 2].map(|()| Film::new(replay.clone(), ghost.map(Ghost::afresh)));
        let cells = cells(replay.level().shape());
        let cell = (SIDES[usize::from(film.is_sped_up())] / cells.max_element()).min(LARGEST_CELL);
        let board = (cells * if cell < 4.0 { cell } else { cell.floor() }).ceil();
        let size = board.max(vec2(LEAST_WIDTH - 2.0 * MARGIN, 120.0)) + 2.0 * MARGIN;
        let raster =
            Raster::new(size.x as usize, (size.y + bar_height(&film.viewer.reel)) as usize);
        let set = Set { batch: Batch::new(), raster, animations: Animations::default(), time: 0.0 };
        Self { film, scout: Some((scout, 0, Census::default())), writer: None, set }
    }

    /// How much is done, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.film.share()
    }

    /// Draws one more picture. After the last it returns the GIF.
    pub fn work(&mut self, app: &App) -> Option<Vec<u8>> {
        let Some(writer) = &mut self.writer else {
            self.count_colours(app);
            return None;
        };
        self.set.shoot(&self.film, app);
        writer.add(&self.set.raster, self.film.duration());
        if self.film.is_closing {
            return self.writer.take().map(GifWriter::finish);
        }
        self.film.advance();
        None
    }

    fn count_colours(&mut self, app: &App) {
        let Some((scout, number, census)) = &mut self.scout else { return };
        scout.jump_to(f64::from(*number) / f64::from(SAMPLES - 1));
        self.set.shoot(scout, app);
        // A name in another script has to wait for one of the system's fonts.
        if self.set.batch.is_waiting_for_fonts() {
            return;
        }
        census.count(&self.set.raster);
        *number += 1;
        if *number == SAMPLES {
            self.writer = Some(GifWriter::new(&self.set.raster, census));
            (self.scout, self.set.animations) = (None, Animations::default());
        }
    }
}

impl Set {
    fn shoot(&mut self, film: &Film, app: &App) {
        let size = Vec2::new(self.raster.width as f32, self.raster.height() as f32);
        let (layout, elapsed) = (Keyboard::default(), film.duration());
        let frame = Frame::of_picture(app, size, &layout);
        let mut ui = Ui::new(&mut self.batch, frame, Pointer::away(), (self.time, elapsed as f32));
        ui.begin(film.viewer.reel.level().look());
        let placement =
            tree::place(scene(film, &mut self.animations, frame), ui.whole(), false, &mut ui);
        tree::paint(placement, [None; 2], &mut ui);
        self.raster.show(&mut self.batch);
        self.time += elapsed;
    }
}

fn bar_height(reel: &Reel) -> f32 {
    match reel {
        Reel::Round(tape) if tape.board().snakes().len() > 2 => 120.0,
        _ => 66.0,
    }
}

fn scene<'a>(film: &'a Film, animations: &'a mut Animations, frame: Frame<'a>) -> Node<'a> {
    let (bar, result) = match &film.viewer.reel {
        Reel::Game(tape) => {
            let bar = text::bar::of_replay(tape, film.viewer.speed, frame.cx);
            let bar = Bar { driver: (text::NAME.to_owned(), Tone::Quiet), ..bar };
            let result = text::ending::of_clip(tape.replay(), film.ghost.as_ref());
            (status_bar::tree(bar, false, frame), Some(result))
        }
        Reel::Round(tape) => {
            let (board, players) = (tape.board(), &tape.replay.players);
            let names = text::versus::names(players);
            let bar = seats::of_round(board, &names, &Coat::of_seats(players), frame);
            (bar, text::versus::verdict(board, &names, &tape.replay.assisted))
        }
    };
    let card = result.filter(|_| film.is_closing).map(|(words, line)| {
        let words = title(words).tone(Tone::Good).centred().fit(Fit::Shortens);
        let card =
            column().ground(Ground::Card).width(LEAST_WIDTH - 4.0 * MARGIN).padding(ROOMY, GAP);
        row().gather().padding(0.0, GAP).with(card.with(words).with(note(line).centred()))
    });
    let board = picture(|ui, area| {
        viewer::draw_board(&film.viewer, film.ghost.as_ref(), animations, ui, area)
    });
    let bar = bar.height(bar_height(&film.viewer.reel));
    column().padding(MARGIN, MARGIN).with(bar).with(board.fill().at_the_end().with_all(card))
}
