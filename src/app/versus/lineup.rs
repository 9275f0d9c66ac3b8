//! Who plays in a match.

use crate::ai::versus::{Player, Skill};
use crate::app::Context;
use crate::rules::round::SNAKES;

pub(super) fn chosen(cx: &Context) -> Vec<Player> {
    let standard = [Player::Human, Player::Computer(Skill::Normal)];
    if cx.lineup.is_empty() { standard.to_vec() } else { cx.lineup.clone() }
}

/// With the next kind of player in one seat. An empty seat is one of the kinds, if it may be empty.
pub(super) fn changed(cx: &Context, seat: usize) -> Vec<Player> {
    let mut players = chosen(cx);
    let seat = seat.min(players.len()).min(SNAKES.end() - 1);
    let old = (seat < players.len()).then(|| players.remove(seat));
    let has_keys =
        players.iter().filter(|&&player| player == Player::Human).count() < Player::MOST_HUMANS;
    let mut kinds: Vec<Option<Player>> = Skill::ALL.map(|it| Some(Player::Computer(it))).into();
    kinds.extend((0..cx.flags.bots.len()).map(|bot| Some(Player::Bot(bot))));
    kinds.extend(has_keys.then_some(Some(Player::Human)));
    kinds.extend((seat >= *SNAKES.start()).then_some(None));
    let next =
        kinds.iter().position(|&kind| kind == old).map_or(0, |place| (place + 1) % kinds.len());
    players.splice(seat..seat, kinds[next]);
    players
}
