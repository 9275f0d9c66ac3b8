//! What is said of the journey, and what its rivals say.

use super::pages::Heading;
use super::words::{count, number};
use crate::ai::versus::Rival;
use crate::rules::level::Look;
use crate::store::{Milestone, Stop};

pub(crate) const JOURNEY: Heading = ("Journey", "Find the way home");
pub(crate) const HOME: &str = "Home";

/// A chapter's title, and what it brings.
pub(crate) fn chapter(chapter: Look) -> Heading {
    match chapter {
        Look::Garden => ("The Garden", "Eat it all, then go home"),
        Look::Pond => ("The Pond", "Out at one edge, in at the other"),
        Look::Desert => ("The Desert", "Mice to corner, and blocks to bump"),
        Look::Castle => ("The Castle", "Keys, gates and bridges"),
        Look::Night => ("The Night Sky", "Portals come in pairs"),
        Look::Winter => ("The Winter Wood", "Thin ice, and then everything"),
    }
}

pub(crate) fn name(stop: Stop) -> &'static str {
    let level = stop.bundled.level().name().unwrap_or(stop.bundled.stem);
    stop.bundled.rival().map_or(level, Rival::title)
}

/// Such as "12. Lily Pads".
pub(crate) fn numbered(stop: Stop) -> String {
    format!("{}. {}", stop.number, name(stop))
}

/// A title and a line, for so many stars of those that there are.
pub(crate) fn celebration(milestone: Milestone, stars: usize, all: usize) -> (String, String) {
    let title = match milestone {
        Milestone::Chapter(look) => format!("{} is done!", chapter(look).0),
        Milestone::Journey => "Home at last!".to_owned(),
    };
    let line = match (milestone, all - stars) {
        (Milestone::Chapter(_), 0) => "And with every star there is.".to_owned(),
        (Milestone::Journey, 0) => "The whole journey, and every star on it.".to_owned(),
        (Milestone::Chapter(_), left) => {
            format!("Come back any time for {}.", count(left as u64, "more star"))
        }
        (Milestone::Journey, left) => format!(
            "You have finished the journey. It has {} to give.",
            count(left as u64, "more star")
        ),
    };
    (title, line)
}

/// The button under a celebration, which leads to where the snake stands now.
pub(crate) fn onward(milestone: Milestone, here: Option<Stop>) -> String {
    match here.filter(|_| milestone != Milestone::Journey) {
        Some(stop) => format!("On to {}", chapter(stop.bundled.chapter).0.replace("The", "the")),
        None => "Back to the map".to_owned(),
    }
}

pub(crate) fn stars_of(stars: usize, all: usize) -> String {
    format!("{} / {}", number(stars), number(all))
}

/// What a rival says before the match.
pub(crate) fn greeting(rival: Rival) -> &'static str {
    match rival {
        Rival::Pip => "I hatched on Tuesday! Is this a race? Which way do we go?",
        Rival::Lily => "Mind the edges, dear. I may be behind you.",
        Rival::Dusty => "Fastest snake in the sand. I never look where I'm going.",
        Rival::Baron => "A knight is never trapped. You, however, are no knight.",
        Rival::Luna => "I see each apple the moment it falls. Do you?",
        Rival::Frost => "I know your next turn. And the one after that.",
    }
}

/// What it says afterwards.
pub(crate) fn farewell(rival: Rival, has_won: bool) -> &'static str {
    let [beaten, winning] = match rival {
        Rival::Pip => ["Wow. Will you teach me that?", "I won? I won! Again, again!"],
        Rival::Lily => ["Well swum. Keep cool in the desert.", "A ripple too slow, dear."],
        Rival::Dusty => ["Well, I'll be. Take the trail east.", "Eat my dust! Or an apple."],
        Rival::Baron => ["I yield! The gate is yours.", "Come back with a longer tail."],
        Rival::Luna => ["The stars didn't mention this.", "It was written in the stars."],
        Rival::Frost => ["So this is what a thaw feels like.", "Warm, but not warm enough."],
    };
    if has_won { winning } else { beaten }
}
