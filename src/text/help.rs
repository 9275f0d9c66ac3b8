//! How to play.

use crate::record::keys::Action;
use crate::rules::grid::Direction;

/// A small map as its picture, a title and a text.
pub(crate) type Rule = (&'static str, &'static str, &'static str);

/// How the game is played by keys or by touch, which comes before the other rules.
pub(crate) fn controls(has_keys: bool) -> Vec<Rule> {
    let bend = "..>H.\n>>^..\n....$";
    if has_keys {
        let text =
            "Use the arrow keys, swipe or drag, or tap on the side that the snake is to turn to.";
        return vec![(bend, "Steer as you like", text)];
    }
    vec![
        (
            bend,
            "Swipe to steer",
            "Swipe anywhere, and keep your finger down for the next turn. Or tap on the side that the snake is to turn to.",
        ),
        (
            ">>v..\n..>H.\n....$",
            "Stop, and go back",
            "The buttons under the board pause and hand over. Hold Rewind to take steps back.",
        ),
    ]
}

pub(crate) const RULES: [Rule; 14] = [
    (
        ".....\nXXH.$\n.....",
        "Eat and grow",
        "Each food adds a cell and 100 points. Every fifth brings a golden pear: be quick.",
    ),
    (
        ">>>>v\n^H<<<\n^<<.$",
        "Three stars",
        "A longer snake earns more stars, and so does a shorter way home. Stars earn new snakes.",
    ),
    (
        "...**\nXXH**\n...**",
        "Walls kill",
        "So does your own body. The tail's cell is safe: it moves away in time.",
    ),
    (
        "blocks: yes\n.....\nXXH#.\n.....",
        "Blocks only stop you",
        "Run into one and the snake waits until you turn.",
    ),
    (
        "wrap: yes\n.....\nXH.XX\n.....",
        "Dotted edges wrap",
        "Leave by one side and you come back by the other.",
    ),
    (
        "*****\n1H*X1\n*****",
        "Portals come in pairs",
        "Go into one and you come out of the other with its number.",
    ),
    (
        "...G.\nXHKG$\n...G.",
        "Keys open gates",
        "A gate is a wall until you have taken every key that you can reach.",
    ),
    (
        ".....\nXH$.O\n..$..",
        "Courses",
        "Eat it all, then go home to the burrow. Fewer steps earn more stars.",
    ),
    (
        "....*\nXH.M*\n....*",
        "Mice hop away",
        "Drive one against a wall, an apple or your own body to catch it.",
    ),
    (
        "...*.\nXHPB$\n...*.",
        "Plates lower bridges",
        "A bridge is down while the snake or a mouse lies on any plate.",
    ),
    ("...*.\nXHII$\n...*.", "Ice is thin", "You can cross each piece only once."),
    (
        "puzzle: yes\n$.*.$\n.XH..\n*X*$.",
        "Puzzles",
        "Eat all the food in the fewest steps. The snake moves only when you steer, and undo is free.",
    ),
    (
        "v<<*.\n>>H.$\n...**",
        "Food out of reach",
        "Skip it, and it withers and grows elsewhere. The autopilot does so too.",
    ),
    (
        ">>>>v\n^.H<<\n^<..$",
        "The autopilot",
        "It takes over from any tangle, and keeps to lanes: one-way streets with no traps.",
    ),
];

/// Key caps, and what they do. `key` names an action's key.
pub(crate) fn keys(
    key: impl Fn(Action) -> String,
    can_quit: bool,
) -> Vec<(Vec<String>, &'static str)> {
    let fixed = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect::<Vec<_>>();
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let mut keys = vec![
        (fixed(&["↑", "←", "↓", "→"]), "Steer, start or resume"),
        (ways.map(|way| key(Action::Steer(way))).to_vec(), "The same"),
        (vec![key(Action::Autopilot)], "Autopilot on or off"),
        (vec!["Space".to_owned(), key(Action::Pause)], "Pause"),
        (fixed(&["−", "+"]), "Slower, faster"),
        (vec![key(Action::Slower), key(Action::Faster)], "The same, for the autopilot"),
        (vec![key(Action::Finish)], "Autopilot, finish it"),
        (vec![key(Action::Lanes)], "The autopilot's lanes. On a course: a ghost"),
        (vec![key(Action::Skip)], "Skip the food, when offered"),
        (vec![key(Action::Rewind)], "Hold to rewind. In a puzzle: undo (Y redoes)"),
        (vec![key(Action::Coach)], "The coach. In a puzzle: a hint"),
        (
            vec![key(Action::Restart), key(Action::Edit), key(Action::Levels)],
            "Restart, edit, levels, when paused",
        ),
        (fixed(&["Ctrl", "C", "V"]), "Copy or paste a level, when paused"),
        (fixed(&["Shift", "Tab"]), "Go through the buttons"),
        (fixed(&["Esc"]), "Menu"),
        (fixed(&["F11"]), "Fullscreen"),
    ];
    if can_quit {
        keys.push((vec![key(Action::Quit)], "Quit, when paused"));
        keys.push((fixed(&["Ctrl", "Q"]), "Quit from anywhere"));
    }
    keys
}
