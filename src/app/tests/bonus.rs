//! The bonus fruit, in play and in what is kept of it.

use super::*;
use crate::record::replay::{Replay, Tape};
use crate::rules::game::Bonus;

/// Five meals in a row, with room to turn afterwards.
const FEAST: &str = "\
****************
*XH$$$$$       *
*              *
*              *
*              *
*              *
*              *
*              *
****************
";

fn after_five_meals(speed: f64) -> (Desk, App) {
    let desk = Desk::new();
    desk.write("/feast.txt", FEAST);
    let mut app = desk.start_at("/feast.txt", speed);
    while app.play.session.board().meals() < 5 {
        app.steer("R").wait(0.0625);
    }
    (desk, app)
}

fn bonus(app: &App) -> Option<Bonus> {
    app.play.session.game().bonuses.in_view(app.play.session.board().steps())
}

/// Goes down, and then across and on to the fruit.
fn fetch_bonus(app: &mut App) {
    let cell = bonus(app).unwrap().cell;
    while app.play.session.board().head() != cell {
        let (board, steps) = (app.play.session.board(), app.play.session.board().steps());
        let distance = |&way: &Direction| {
            board.shape().distance(board.level().step(board.head(), way).unwrap(), cell)
        };
        let way = Direction::ALL.into_iter().filter(|&way| board.is_open(way)).min_by_key(distance);
        app.all(way.map(Steer));
        while app.play.session.board().steps() == steps {
            app.wait(0.0625);
        }
    }
}

#[test]
fn it_comes_only_to_a_person_against_the_clock_and_changes_no_food() {
    let [(_, timed), (_, by_key)] = [4.0, 0.0].map(after_five_meals);
    assert!(bonus(&timed).is_some() && bonus(&by_key).is_none());
    assert_eq!(timed.play.session.board(), by_key.play.session.board());
    let mut watched = Desk::new().start_at("/room.txt", 30.0);
    watched.all([ToggleAutopilot]).wait(20.0);
    assert!(
        watched.play.session.board().meals() > 5
            && watched.play.session.game().bonuses.0.is_empty()
    );
}

#[test]
fn it_is_worth_most_by_the_shortest_way_and_is_gone_nine_steps_later() {
    let (_, app) = after_five_meals(4.0);
    let (bonuses, fruit) = (&app.play.session.game().bonuses, bonus(&app).unwrap());
    let arrival = fruit.step + fruit.distance;
    assert_eq!([0, 1, 9, 10].map(|late| fruit.worth(arrival + late)), [300, 270, 30, 0]);
    assert!(bonuses.in_view(arrival + 8).is_some() && bonuses.in_view(arrival + 9).is_none());
}

#[test]
fn it_is_scored_at_the_bite_and_outlasts_a_save_and_a_replay_but_not_a_rewind() {
    let (desk, mut app) = after_five_meals(4.0);
    fetch_bonus(&mut app);
    let for_meals = app.play.session.board().score();
    assert!(app.play.session.shown_tally().1 <= for_meals);
    app.all([TogglePause]);
    assert_eq!(app.play.session.shown_tally().1, for_meals + 300);
    app.close();
    let score = desk.scores().tables[0].scores[0].clone();
    assert_eq!((score.points, score.bonus), (for_meals, 300));
    let mut tape = Tape::new(desk.saved_text().parse().unwrap());
    tape.seek(5);
    assert!(tape.game().bonuses.in_view(5).is_some_and(|it| it.eaten.is_none()));
    let mut app = desk.double_click();
    assert_eq!(app.all([Intent::Continue]).play.session.shown_tally().1, for_meals + 300);
    app.all([Rewind(true), Rewind(false)]);
    assert!(app.play.session.shown_tally().1 <= for_meals && bonus(&app).is_some());
}

#[test]
fn a_replay_with_one_that_no_meal_brought_is_refused() {
    let (desk, mut app) = after_five_meals(4.0);
    app.close();
    let forged = desk.saved_text().replace("\"step\":5", "\"step\":4");
    assert!(forged.parse::<Replay>().unwrap_err().to_string().contains("bonus fruit of step 4"));
}
