//! What the game tells the player: messages that come and go, and cues to show or sound.

use std::rc::Rc;

use super::Message;
use crate::rules::game::{Board, Bonuses, Event, Stride};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Tile;
use crate::rules::round::{FIRST_LENGTH, RoundBoard, Strides};

const MOST_QUEUED: usize = 3;
const SECONDS_FOR_NEWS: f64 = 3.5;
const SECONDS_FOR_WARNING: f64 = 9.0;

/// A moment for the window to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// What a move did, where the head then was, and the meals so far.
    Move(Event, Cell, usize),
    /// A step this way would have crashed, and wasn't made.
    Refused(Direction),
    /// A new star, earned with the head here, and how many the level now has. A round's win has none.
    Star(Cell, usize),
    /// There is something to celebrate that no move has won: the last star, a full loop or a match.
    Triumph,
    /// A burrow has opened, a plate clicked, ice cracked or a mouse hopped, at this cell.
    Piece(Tile, Cell),
    /// A bonus fruit has grown.
    BonusGrown,
    /// One was eaten here, for so many points.
    BonusEaten(Cell, u64),
    /// A meal or a crash of a snake that a person is steering.
    Felt(Event),
    HandedOver,
    TookBack,
    /// One beat of a countdown.
    Beat,
    VolumeSet,
    /// The board on show is another than before, and no move led to it.
    NewScene,
    Asked,
}

impl Cue {
    /// What the person who steers a snake should feel of its move.
    pub(super) fn felt(event: Event) -> Option<Self> {
        (event.is_meal() || matches!(event, Event::Died(_))).then_some(Self::Felt(event))
    }

    /// What a move brings in a game of one snake, played or watched. `board` is the one after it.
    pub(super) fn of_move(
        event: Event,
        board: &Board,
        bonuses: &Bonuses,
    ) -> impl Iterator<Item = Self> + use<> {
        let (head, step) = (board.head(), board.steps());
        let made = (event != Event::Moved).then(|| Self::Move(event, head, board.meals()));
        let eaten = bonuses.eaten_on(step).filter(|_| event.is_move());
        let grown = (event == Event::Ate && bonuses.has_grown_on(step)).then_some(Self::BonusGrown);
        let piece = event.is_move().then(|| Self::of_piece(event, board)).flatten();
        [made, eaten.map(|worth| Self::BonusEaten(head, worth)), grown, piece].into_iter().flatten()
    }

    /// The most telling thing that a step did to a piece.
    fn of_piece(event: Event, board: &Board) -> Option<Self> {
        let (under_head, stir) = (board.level().tile(board.head()), board.field().stir());
        match (board.open_burrow(), stir.hops.first()) {
            (Some(burrow), _) if event.is_meal() => Some(Self::Piece(Tile::Burrow, burrow)),
            _ if matches!(under_head, Tile::Plate | Tile::Ice) => {
                Some(Self::Piece(under_head, board.head()))
            }
            (_, Some(&(_, to))) if board.level().tile(to) == Tile::Plate => {
                Some(Self::Piece(Tile::Plate, to))
            }
            (_, hop) => hop.map(|&(_, to)| Self::Piece(Tile::Mouse, to)),
        }
    }

    /// The sounds of a round's step: one for each meal and each crash.
    pub(super) fn of_round(strides: &Strides, board: &RoundBoard) -> Vec<Self> {
        let cue = |(seat, stride): (usize, &Option<Stride>)| match (
            stride.as_ref()?.event,
            board.wreck(seat),
        ) {
            (Event::Moved, _) => None,
            (event, Some(wreck)) => Some(Self::Move(event, wreck.body[0], 0)),
            (event, None) => {
                Some(Self::Move(event, board.snakes()[seat][0], board.length(seat) - FIRST_LENGTH))
            }
        };
        strides.iter().enumerate().filter_map(cue).collect()
    }
}

#[derive(Default)]
pub(crate) struct Messages {
    /// With the seconds that each has left. The last is on show, and the others wait for it to go.
    queue: Vec<(Rc<Message>, f64)>,
    /// Each distinct failure, for the terminal.
    failures: Vec<Rc<Message>>,
    logged: usize,
}

impl Messages {
    /// The oldest first, so the last is the one on show.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.queue.iter().map(|(message, _)| &**message)
    }

    /// A message takes the place of news, but warnings only wait for it.
    pub fn add(&mut self, message: Message) {
        let message = Rc::new(message);
        if message.is_failure() && !self.has_logged(&message) {
            self.failures.push(Rc::clone(&message));
        }
        let repeats = |old: &Message| {
            old.is_same_as(&message) || old.is_full_storage() && message.is_full_storage()
        };
        self.queue.retain(|(old, _)| old.is_warning() && !repeats(old));
        self.queue.drain(..self.queue.len().saturating_sub(MOST_QUEUED - 1));
        let seconds = if message.is_warning() { SECONDS_FOR_WARNING } else { SECONDS_FOR_NEWS };
        self.queue.push((message, seconds));
    }

    /// For a failure that comes back at every try, and that the player didn't just ask for.
    pub fn add_once(&mut self, message: Message) {
        if !self.has_logged(&message) {
            self.add(message);
        }
    }

    /// For a failure that a screen shows in its own way, and the terminal should have too.
    pub fn log(&mut self, failure: String) {
        self.failures.push(Rc::new(Message::Warning(failure)));
    }

    pub fn clear_news(&mut self) {
        self.queue.retain(|(message, _)| message.is_warning());
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }

    pub fn tick(&mut self, elapsed: f64) {
        self.queue.pop_if(|(_, seconds_left)| {
            *seconds_left -= elapsed;
            *seconds_left <= 0.0
        });
    }

    /// Failures to print as well, since the window may be about to close.
    pub fn take_unlogged(&mut self) -> Vec<Rc<Message>> {
        self.failures[std::mem::replace(&mut self.logged, self.failures.len())..].to_vec()
    }

    fn has_logged(&self, message: &Message) -> bool {
        self.failures.iter().any(|old| old.is_same_as(message))
    }
}
