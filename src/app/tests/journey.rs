//! Going along the journey: from stop to stop, against a rival, and to the end of a chapter.

use super::*;
use crate::ai::puzzle::solve;
use crate::app::Intent::{Back, Open};
use crate::app::JourneyIntent::*;
use crate::app::host::Arrival;
use crate::record::scores::ScoreTable;
use crate::record::skin::Skin;
use crate::rules::level::Look;
use crate::store::{Milestone, Stop};

impl App {
    fn map(&self) -> &Journey {
        self.top().as_a().unwrap()
    }

    fn here(&self) -> Option<usize> {
        self.map().here.map(|stop| stop.number)
    }

    /// Plays the stop on show at par, and waits for its card.
    pub fn win(&mut self) -> &mut Self {
        let moves = solve(self.play.session.board(), &|| true).moves.unwrap();
        self.all(moves.into_iter().map(Steer)).wait(2.0)
    }

    /// Plays a round of the match on show as the strongest rival would, but by hand.
    pub fn play_round(&mut self) -> &mut Self {
        use crate::ai::versus::Rival;
        use crate::rules::round::{Choice, Round};
        self.all([MatchIntent::Proceed]).wait(3.0);
        let mut hand = Rival::Frost.opponent(&Round::from(self.versus().board().clone(), 1), 0);
        while self.versus().clock.phase != Phase::Over {
            if let Choice::Step(way) = hand.choose(self.versus().board()) {
                self.all([MatchIntent::SteerWith(Hand::Arrows, way)]);
            }
            self.wait(0.25);
        }
        self.wait(2.0)
    }

    pub fn play_match(&mut self) -> &mut Self {
        while self.versus().champion().is_none() {
            self.play_round();
        }
        self
    }

    /// As if the stops that a milestone takes had each been played for a star, but for the last.
    pub fn skip_to_end_of(&mut self, milestone: Milestone) -> &mut Self {
        let mut stops: Vec<Stop> = Stop::all().filter(|&stop| milestone.has(stop)).collect();
        let last = stops.pop().unwrap();
        for Stop { bundled, .. } in stops {
            let mut results = Scores::default();
            if bundled.rival().is_some() {
                results.rounds_won.insert(bundled.chapter.name().to_owned(), 1);
            } else {
                let score = r#"{"game":1,"points":0,"steps":999,"outcome":"won","time":0}"#;
                let contest = Contest::new(bundled.stem, bundled.level(), Default::default());
                results.tables.push(ScoreTable::new(contest, serde_json::from_str(score).unwrap()));
            }
            self.cx.progress.earn(results);
        }
        self.wait(0.125).all(intents![Open(Page::Journey), Visit(last.number)])
    }
}

#[test]
fn a_newcomer_s_first_card_leads_to_the_journey_until_that_is_begun() {
    let mut app = Desk::new().start_at("seedling", 0.0);
    assert!(app.steer(&"U".repeat(12)).play.ending.as_ref().unwrap().leads_to_journey);
    assert_eq!(app.wait(1.0).all([NextLevel]).here(), Some(1));
    app.all([VisitNext]).win().all(intents![Back, Open(Page::Endless), Choose(0)]);
    assert!(!app.steer(&"U".repeat(12)).play.ending.as_ref().unwrap().leads_to_journey);
}

#[test]
fn enter_leads_through_a_chapter_to_its_rival_and_its_end_is_celebrated_once_even_after_a_restart()
{
    let desk = Desk::new();
    let mut app = desk.start_at("8x8", 0.0);
    app.all(intents![Open(Page::Journey), VisitNext]);
    for number in 1..=8 {
        assert_eq!(Stop::of(&app.play.level).unwrap().number, number);
        app.win().all([Proceed]);
    }
    assert_eq!(app.play_match().versus().stars, 3);
    app.close();
    let mut app = desk.start("8x8");
    app.all([Open(Page::Journey)]);
    assert_eq!(
        (app.map().celebration, app.here()),
        (Some(Milestone::Chapter(Look::Garden)), Some(10))
    );
    assert_eq!(app.all([Back, Back, Open(Page::Journey)]).map().celebration, None);
    app.close();
    let mut app = desk.start("8x8");
    assert_eq!(app.all([Open(Page::Journey)]).map().stars_of(Milestone::Journey).0, 27);
    assert_eq!(app.map().celebration, None);
}

#[test]
fn a_start_offers_the_next_stop_if_the_last_was_finished_and_no_level_is_asked_for() {
    let desk = Desk::new();
    desk.start_at("8x8", 0.0).all(intents![Open(Page::Journey), Visit(3)]).close();
    let mut app = desk.launch(None, Flags { speed: Some(0.0), ..Flags::default() });
    assert!(app.offer().is_none());
    let stem = Stop::of(&app.play.level).unwrap().bundled.stem;
    app.win().close();
    assert!(desk.start(stem).offer().is_none());
    let mut app = desk.double_click();
    assert_eq!(Stop::of(&app.all([Intent::Continue]).play.level).unwrap().number, 4);
}

#[test]
fn the_start_after_a_rival_is_at_the_next_chapter() {
    let desk = Desk::new();
    desk.start_at("8x8", 0.0).all(intents![Open(Page::Journey), Visit(9)]).play_match().close();
    assert_eq!(Stop::of(&desk.double_click().play.level).unwrap().number, 10);
}

#[test]
fn the_journey_s_end_is_celebrated_whichever_stop_is_last_and_again_at_home() {
    let mut app = Desk::new().start_at("8x8", 0.0);
    app.skip_to_end_of(Milestone::Journey).all(intents![Back, LookHome]);
    assert!(app.told().last().unwrap().ends_with("1 to go"));
    app.all([VisitNext]);
    while app.play_match().versus().stars == 0 {}
    app.all([MatchIntent::Onward]);
    assert_eq!((app.map().celebration, app.here()), (Some(Milestone::Journey), None));
    assert_eq!(app.all(intents![Back, LookHome]).map().celebration, Some(Milestone::Journey));
}

#[test]
fn a_rival_s_match_has_fixed_seats_gives_no_star_for_help_and_outlasts_a_reload() {
    let tab = Desk::page();
    let mut app = tab.start_at("8x8", 0.0);
    app.all(intents![Open(Page::Journey), Visit(9), MatchIntent::ChangeSeat(1)]);
    tab.reload(app.play_round());
    assert_eq!(app.all([Intent::Continue]).wait(1.0).versus().stars, 1);
    app.all([MatchIntent::Proceed, MatchIntent::ToggleAutopilot]).wait(120.0);
    assert_eq!((app.versus().wins[0], app.cx.scores().rounds_won_in(Look::Garden)), (2, 1));
}

#[test]
fn a_friend_who_is_sent_a_rival_s_match_meets_that_rival() {
    let (own, friends) = (Desk::page(), Desk::page());
    let mut app = own.start_at("8x8", 0.0);
    app.all(intents![Open(Page::Journey), Visit(18)]).play_match().all([Intent::Share]);
    let mut app = friends.double_click();
    friends.bring(&mut app, Arrival::Link(own.clipboard().unwrap()));
    assert_eq!(app.versus().stop().unwrap().0.number, 18);
    let by_command = Desk::new().start(&own.clipboard().unwrap());
    assert_eq!(by_command.versus().stop().unwrap().0.number, 18);
}

#[test]
fn a_skin_is_announced_as_its_star_is_earned_though_no_card_follows() {
    let mut app = Desk::new().start_at("seedling", 0.0);
    let rounds_won = [("garden".to_owned(), 2)].into();
    app.cx.progress.earn(Scores { rounds_won, ..Scores::default() });
    while app.play.books.stars_earned() == 0 {
        let way = crate::ai::PlannerKind::default().prepare(app.play.session.board().level())(1)
            .steer(app.play.session.board());
        app.all([Steer(way)]).wait(0.25);
    }
    assert_eq!(app.told(), [in_window(&Message::NewSkin(Skin::Berry))]);
    app.all([TogglePause, Restart]).all(intents![Open(Page::Journey), VisitNext]).win();
    assert_eq!(app.play.ending.as_ref().unwrap().new_skin, Some(Skin::Berry));
}
