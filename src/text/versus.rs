//! What is said of a match and its rounds.

use jiff::civil::Date;

use super::words::{self, capitalised, count, number};
use super::{Tone, bots, journey};
use crate::ai::versus::{Player, Rival};
use crate::app::Context;
use crate::app::clock::Phase;
use crate::app::seats::Seat;
use crate::app::versus::{Match, ROUNDS_TO_WIN};
use crate::record::kept::RoundAbout;
use crate::record::replay::RoundReplay;
use crate::rules::level::Tile;
use crate::rules::printable::{self, short};
use crate::rules::round::{End, Obstacle, RoundBoard};

const YOU: &str = "You";

/// What each seat is called, from its kind of player. Several of a kind are numbered.
pub(crate) fn names(players: &[String]) -> Vec<String> {
    let name = |(seat, kind): (usize, &String)| {
        let alike = |all: &[String]| all.iter().filter(|it| *it == kind).count();
        // A bot may go by its file's name.
        let title = if kind.contains('.') { kind.clone() } else { capitalised(kind) };
        match (Player::named(kind), alike(players), alike(&players[..=seat])) {
            (Some(Player::Human), 1, _) => YOU.to_owned(),
            (Some(Player::Human), _, nth) => format!("Player {nth}"),
            (Some(Player::Computer(rival)), _, nth @ 1..=4) => {
                rival.title().to_owned() + ["", " II", " III", " IV"][nth - 1]
            }
            (_, 1, _) => title,
            (.., nth) => format!("{title} {nth}"),
        }
    };
    players.iter().enumerate().map(name).collect()
}

/// How strong a rival is, in a word or two.
pub(crate) fn strength(rival: Rival) -> &'static str {
    ["Very easy", "Easy", "Fair", "Tricky", "Hard", "Very hard"][rival as usize]
}

/// The same, with each bot under its own name.
pub(crate) fn seat_names(versus: &Match, cx: &Context) -> Vec<String> {
    let kind = |seat: &Seat| match seat.player {
        Player::Bot(place) => bots::name(&cx.flags.bots[place]),
        player => player.name().to_owned(),
    };
    names(&versus.seats.all.iter().map(kind).collect::<Vec<String>>())
}

fn in_sentence(name: &str) -> &str {
    if name == YOU { "you" } else { name }
}

fn wins(name: &str, what: &str) -> String {
    format!("{name} {} the {what}", if name == YOU { "win" } else { "wins" })
}

/// The keys of a person's seat. `letters` names the four that aren't arrows, if there are keys.
pub(crate) fn keys(versus: &Match, seat: usize, letters: Option<&str>) -> Option<String> {
    let people = versus.people();
    Some(match (people.iter().position(|&person| person == seat)?, letters) {
        _ if versus.seats.all[seat].is_handed_over => "Autopilot".to_owned(),
        (_, None) if people.len() == 1 => "Swipe".to_owned(),
        (_, Some(letters)) if people.len() == 1 => format!("Arrows or {letters}"),
        (0, None) => "Left half".to_owned(),
        (_, None) => "Right half".to_owned(),
        (0, Some(letters)) => letters.to_owned(),
        _ => "Arrows".to_owned(),
    })
}

/// How a snake stands in a round.
pub(crate) fn standing(board: &RoundBoard, seat: usize, names: &[String]) -> (String, Tone) {
    match mishap(board, seat, names) {
        Some(mishap) => (mishap, Tone::Bad),
        None => {
            (format!("{} / {}", number(board.length(seat)), number(board.target())), Tone::Quiet)
        }
    }
}

/// The same in a match, unless there is more to say of the seat.
pub(crate) fn seat_standing(versus: &Match, seat: usize, names: &[String]) -> (String, Tone) {
    match (standing(versus.board(), seat, names), &versus.seats.all[seat]) {
        (_, it) if versus.waits_for(seat) => {
            (if it.is_steered() { "steer to step" } else { "thinking…" }.to_owned(), Tone::Good)
        }
        ((length, Tone::Quiet), it) if it.is_handed_over => {
            (format!("{length} · autopilot"), Tone::Quiet)
        }
        (standing, _) => standing,
    }
}

fn mishap(board: &RoundBoard, seat: usize, names: &[String]) -> Option<String> {
    let other = |other: usize| in_sentence(&names[other]);
    Some(match board.wreck(seat)?.crash.map(|(_, obstacle)| obstacle) {
        None => "forfeited".to_owned(),
        Some(Obstacle::Wall) => "hit a wall".to_owned(),
        Some(Obstacle::Body(own)) if own == seat && names[seat] == YOU => {
            "ran into yourself".to_owned()
        }
        Some(Obstacle::Body(own)) if own == seat => "ran into itself".to_owned(),
        Some(Obstacle::Body(seat)) => format!("ran into {}", other(seat)),
        Some(Obstacle::Head(seat)) => format!("met {} head-on", other(seat)),
    })
}

/// Who won a round, and how. `hard` made moves for the seats that were `assisted`.
pub(crate) fn verdict(
    board: &RoundBoard,
    names: &[String],
    assisted: &[usize],
) -> Option<(String, String)> {
    let obstacle = |seat: usize| Some(board.wreck(seat)?.crash?.1);
    let last_out: Vec<usize> = (0..names.len())
        .filter(|&seat| board.wreck(seat).is_some_and(|it| it.step == board.steps()))
        .collect();
    let told = |&seat: &usize| match obstacle(seat) {
        Some(Obstacle::Head(other)) if obstacle(other) == Some(Obstacle::Head(seat)) => {
            (seat < other).then(|| {
                format!(
                    "{} and {} met head-on, equally long.",
                    names[seat],
                    in_sentence(&names[other])
                )
            })
        }
        _ => Some(format!("{} {}.", names[seat], mishap(board, seat, names)?)),
    };
    let crashes: Vec<String> = last_out.iter().filter_map(told).collect();
    let how = match (board.end()?, last_out.first().and_then(|&seat| obstacle(seat))) {
        (End::Won(winner), Some(Obstacle::Head(met)))
            if met == winner && board.living().count() == 1 =>
        {
            format!("{} The longer snake survives.", crashes.join(" "))
        }
        _ if board.living().count() < 2 => crashes.join(" "),
        (End::Won(seat), _) if board.length(seat) >= board.target() => {
            format!("First to length {}.", number(board.target()))
        }
        (End::Won(_), _) => "Time is up, and the longest snake wins.".to_owned(),
        (End::Drawn, _) => "Time is up, and no snake is the longest.".to_owned(),
    };
    let title = match board.end()? {
        End::Won(seat) if assisted.contains(&seat) => {
            format!("The autopilot wins the round for {}", in_sentence(&names[seat]))
        }
        End::Won(seat) => wins(&names[seat], "round"),
        End::Drawn => "A draw".to_owned(),
    };
    Some((title, how))
}

/// What a match says while its players are chosen.
pub(crate) fn lobby(versus: &Match, today: Date) -> (String, String) {
    if let Some((stop, rival)) = versus.stop() {
        let (name, target) = (rival.title(), number(versus.board().target()));
        return (
            format!(
                "{} · first to {ROUNDS_TO_WIN} · {}",
                journey::numbered(stop),
                words::speed(versus.speed)
            ),
            format!(
                "Be first to length {target}, or outlast {name}. Each round that you win is a star."
            ),
        );
    }
    let (level, speed) =
        (short(&words::title(&versus.level.title(), today), 17), words::speed(versus.speed));
    (format!("{level} · first to {ROUNDS_TO_WIN} · {speed}"), aim(versus.board()))
}

fn aim(board: &RoundBoard) -> String {
    let has_blocks = board.level().tiles().has(Tile::Block);
    let rule = if has_blocks { "Blocks kill here." } else { "Head-on, the longer snake survives." };
    format!("Be first to length {}, or the last snake left. {rule}", number(board.target()))
}

pub(crate) fn played(versus: &Match, today: Date) -> String {
    format!("{} on {}", score(&versus.wins), words::title(&versus.level.title(), today))
}

/// What a match that isn't running says.
pub(crate) fn prompt(versus: &Match, names: &[String]) -> Option<(String, String)> {
    let late = (0..names.len())
        .find(|&seat| versus.waits_for(seat) && !versus.seats.all[seat].is_steered());
    match versus.clock.phase {
        Phase::Countdown(_) if versus.board().steps() == 0 => {
            Some((format!("Round {}", versus.number + 1), aim(versus.board())))
        }
        Phase::Running if versus.board().steps() == 0 => {
            Some((format!("Waiting for {}", names[late?]), String::new()))
        }
        Phase::Running if versus.are_people_out() => {
            Some(("Out of this round".to_owned(), "The others finish it fast.".to_owned()))
        }
        Phase::Paused => Some(("Paused".to_owned(), capitalised(&words::speed(versus.speed)))),
        Phase::Over => verdict(versus.board(), names, &versus.assisted),
        _ => None,
    }
}

pub(crate) fn champion(name: &str, had_help: bool) -> String {
    if had_help { wins(name, "match") + ", with help" } else { wins(name, "match") + "!" }
}

/// The rounds that each seat has won, such as "2–1".
pub(crate) fn score(wins: &[usize]) -> String {
    wins.iter().map(usize::to_string).collect::<Vec<_>>().join("–")
}

/// Who played a kept round, and how it went. For a saved match, how that stands.
pub(crate) fn summary(about: &RoundAbout) -> (String, String) {
    let names = names(&about.players);
    let winner =
        about.winner.and_then(|seat| Some((names.get(seat)?, about.assisted.contains(&seat))));
    let result = match (&about.standing, winner) {
        (Some(standing), _) => format!("A match at {}", score(&standing.wins)),
        (_, Some((name, true))) => format!("The autopilot won for {}", in_sentence(name)),
        (_, Some((name, false))) => format!("{name} won"),
        _ if about.is_over => "A draw".to_owned(),
        _ => "Unfinished".to_owned(),
    };
    (names.join(", "), result)
}

/// What `replay --verify` prints for a legal round.
pub(crate) fn legal_round(RoundReplay { round, players, assisted, .. }: &RoundReplay) -> String {
    let name = |(seat, name): (usize, &String)| {
        printable::printable(name) + if assisted.contains(&seat) { " with hard's help" } else { "" }
    };
    let (board, players) =
        (round.board(), players.iter().enumerate().map(name).collect::<Vec<_>>());
    let end = match board.end() {
        Some(End::Won(seat)) => {
            format!(
                "won by {}, snake {seat} from 0, at length {}",
                players[seat],
                board.length(seat)
            )
        }
        Some(End::Drawn) => "drawn".to_owned(),
        None => "quit".to_owned(),
    };
    let seats: Vec<String> = (0..players.len()).map(|seat| format!("snake {seat}")).collect();
    let fate = |seat: usize| {
        let fate = mishap(board, seat, &seats).zip(board.wreck(seat));
        let fate =
            fate.map_or("survived".to_owned(), |(what, it)| format!("{what} on step {}", it.step));
        format!("\n  snake {seat}, {}, {fate}, at length {}", players[seat], board.length(seat))
    };
    format!(
        "a legal round of {} between {}: {end}{}",
        count(board.steps(), "step"),
        players.join(", "),
        (0..players.len()).map(fate).collect::<String>()
    )
}
