//! The journey's map: the stars of each stop, where the player stands, and what to celebrate.

use super::{Context, Cue, Message, Navigation, Page, Screen};
use crate::rules::level::STARS;
use crate::store::{Milestone, Stop};

pub(crate) struct Journey {
    /// With the stars of each.
    stops: Vec<(Stop, usize)>,
    /// Where the snake stands. `None` is home, once every stop has a star.
    pub here: Option<Stop>,
    /// What is being celebrated, on a card over the map.
    pub celebration: Option<Milestone>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum JourneyIntent {
    /// Plays the stop with this number.
    Visit(usize),
    /// Plays the stop at which the snake stands.
    VisitNext,
    /// Shows the journey's ending again, or says what is left to do for it.
    LookHome,
}

impl Journey {
    /// `last` is the stop that was last played.
    pub(super) fn open(cx: &mut Context, last: Option<Stop>) -> Navigation {
        let with_stars = |stop: Stop| (stop, stop.bundled.stars(cx.scores()));
        let stops = Stop::all().map(with_stars).collect();
        let here = Stop::unfinished(cx.scores(), last);
        let journey = Navigation::To(Box::new(Self { stops, here, celebration: None }));
        let Some(reached) = Milestone::due(cx.scores()) else { return journey };
        cx.progress.earn(Milestone::celebrated(cx.scores()));
        journey.and(Self::visit(move |it, cx| it.celebrate(cx, reached)))
    }

    /// Those that a milestone takes, with their stars.
    pub fn stops_of(&self, milestone: Milestone) -> impl Iterator<Item = (Stop, usize)> {
        self.stops.iter().copied().filter(move |&(stop, _)| milestone.has(stop))
    }

    /// The stars that those have earned, and all that they can.
    pub fn stars_of(&self, milestone: Milestone) -> (usize, usize) {
        let earned = self.stops_of(milestone).map(|(_, stars)| stars).sum();
        (earned, STARS * self.stops_of(milestone).count())
    }

    fn celebrate(&mut self, cx: &mut Context, milestone: Milestone) -> Navigation {
        self.celebration = Some(milestone);
        cx.cues.push(Cue::Triumph);
        Navigation::Stay
    }

    pub(super) fn obey(&mut self, cx: &mut Context, intent: JourneyIntent) -> Navigation {
        let visit = |stop: Stop| Navigation::Open(Page::Stop(stop));
        match (intent, self.stops.iter().filter(|(_, stars)| *stars == 0).count()) {
            (JourneyIntent::Visit(number), _) => {
                let stop = Stop::all().find(|stop| stop.number == number);
                stop.map_or(Navigation::Stay, visit)
            }
            (JourneyIntent::VisitNext, _) => self.here.map_or(Navigation::Stay, visit),
            (JourneyIntent::LookHome, 0) => self.celebrate(cx, Milestone::Journey),
            (JourneyIntent::LookHome, left) => Navigation::Tell(Message::StopsLeft(left)),
        }
    }
}

impl Screen for Journey {
    fn back(&mut self, _: &mut Context) -> Navigation {
        self.celebration.take().map_or(Navigation::Back, |_| Navigation::Stay)
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        if page == Page::MorePuzzles { Navigation::Open(page) } else { Navigation::Stay }
    }
}
