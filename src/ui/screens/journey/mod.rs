//! The journey's map: a road through the six sceneries, with a numbered marker at each stop.

mod celebration;
mod route;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, vec2};

use super::page::{chapter_tab, header, star_count};
use super::{Shown, ViewState};
use crate::app::journey::Journey;
use crate::app::{Intent, JourneyIntent, Page};
use crate::rules::level::Look;
use crate::store::{Milestone, Stop};
use crate::text::{self, words};
use crate::ui::board::{Coat, View, draw_country, draw_home, draw_portrait};
use crate::ui::paint::{FormFactor, Frame, Icon, Style, Ui, inset};
use crate::ui::theme::blend;
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, TIGHT, caption, column, equal_row, heading, icon,
    in_the_middle, note, picture, row, scroll, stars,
};
use route::{PITCH, Route};

/// The side of a stop's marker, in units.
const MARKER: f32 = 54.0;
const SNAKE_LENGTH: usize = 8;

/// A stop and its stars, or with `None` the burrow at the end of the road.
type Place = (Option<Stop>, usize);

impl Shown for Journey {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let (mut map, mut before) = (column(), None);
        for chapter in Look::ALL {
            let mut places: Vec<Place> =
                self.stops_of(Milestone::Chapter(chapter)).map(|it| (Some(it.0), it.1)).collect();
            let is_last = Look::ALL.last() == Some(&chapter);
            places.extend(is_last.then_some((None, 0)));
            let mut route = Route::new(places.len(), before.as_ref(), frame);
            if is_last {
                route.end_at_last_stop();
            }
            map = map.with(band(self, chapter, &places, &route));
            before = Some(route);
        }
        let tab = |chapter: Look| {
            let first = self.stops_of(Milestone::Chapter(chapter)).next().map(|it| it.0);
            let (earned, all) = self.stars_of(Milestone::Chapter(chapter));
            chapter_tab(chapter, earned as f32 / all as f32, intent(first).into(), frame)
        };
        let count = star_count(words::number(self.stars_of(Milestone::Journey).0));
        let top = column().gap(TIGHT).with(header(text::journey::JOURNEY, Some(count)));
        let tabs = (frame.form != FormFactor::Low).then(|| equal_row(Look::ALL.map(tab)).gap(6.0));
        let strip = |content: Node<'a>| in_the_middle(content, 900.0).padding(ROOMY, GAP);
        let screen = column()
            .with(strip(top.with_all(tabs)))
            .with(scroll(map).fill())
            .with(strip(foot(self)));
        match self.celebration {
            Some(reached) => {
                let confetti = picture(|ui, _| state.animations.draw_confetti(ui));
                screen.under_picture(
                    confetti,
                    celebration::card(self, reached, frame),
                    Intent::Back,
                )
            }
            None => screen,
        }
    }

    fn look(&self) -> Option<Look> {
        Some(self.here.map_or(Look::Winter, |stop| stop.bundled.chapter))
    }
}

fn intent(place: Option<Stop>) -> JourneyIntent {
    place.map_or(JourneyIntent::LookHome, |stop| JourneyIntent::Visit(stop.number))
}

fn foot<'a>(journey: &Journey) -> Node<'a> {
    let shelf = Button::new("More puzzles", Intent::Open(Page::MorePuzzles)).icon(Icon::HINT);
    let play = journey.here.map(|stop| {
        Button::new(text::journey::numbered(stop), JourneyIntent::VisitNext)
            .icon(Icon::PLAY)
            .main(true)
    });
    in_the_middle(equal_row(play.into_iter().chain([shelf]).map(Button::node)), 480.0)
}

/// One chapter's stretch of the map.
fn band<'a>(journey: &Journey, chapter: Look, places: &[Place], route: &Route) -> Node<'a> {
    let here = places.iter().position(|&(stop, _)| stop == journey.here);
    // The snake waits on the road, just short of its stop.
    let behind = here.map_or(&[][..], |nth| &route.road[..route.stops[nth] - 1]);
    let snake: Vec<_> = behind.iter().rev().take(SNAKE_LENGTH).copied().collect();
    let (tiles, road, cell) = (route.country(chapter), route.road.clone(), route.cell);
    let ground = picture(move |ui, area| {
        let width = cell * f32::from(tiles.shape.width);
        let whole = ui.pixels(Rect { x: area.center().x - width / 2.0, w: width, ..area });
        let view = View {
            cell: (cell * ui.scale).round(),
            origin: whole.point(),
            ..View::fit(tiles.shape, whole, f32::MAX)
        };
        ui.batch.clip(Some(ui.pixels(area)));
        draw_country(ui, &view, &tiles, &road, snake);
        ui.batch.unclip();
    });
    let width = f32::from(PITCH) * cell - TIGHT;
    let mut markers: Vec<(Vec2, Node<'a>)> = Vec::new();
    for (nth, &place) in places.iter().enumerate() {
        markers.push((
            route.offset(nth),
            marker(place, here == Some(nth), journey.celebration.is_none()).width(width),
        ));
    }
    // The arrow keys go through the controls in their order, which has to be the one that is seen.
    markers.sort_by_key(|(offset, _)| (offset.y as i32, offset.x as i32));
    let corner = vec2(width, MARKER) / 2.0;
    let placed = markers.into_iter().map(|(offset, it)| it.at_top_middle(offset - corner));
    let band = ground.look(chapter).height(cell * f32::from(route.shape.height));
    let above_stops = column().at_the_end().line_up().padding(0.0, GAP);
    let above_stops = above_stops.height(route.offset(0).y - MARKER / 2.0);
    band.with(above_stops.with(sign(journey, chapter))).with_all(placed)
}

fn sign<'a>(journey: &Journey, chapter: Look) -> Node<'a> {
    let (name, idea) = text::journey::chapter(chapter);
    let is_done = journey.stops_of(Milestone::Chapter(chapter)).all(|(_, stars)| stars > 0);
    let tick = is_done.then(|| icon(Icon::TICK, 16.0, text::Tone::Good));
    let name = row().centre().gap(GAP).with(heading(name)).with_all(tick);
    column().ground(Ground::Card).padding(ROOMY, 6.0).with(name).with(note(idea).centred())
}

/// The map scrolls to the snake as its stop takes the focus, which it can't under a card.
fn marker<'a>((stop, earned): Place, is_here: bool, is_in_sight: bool) -> Node<'a> {
    let face = picture(move |ui, square| {
        let theme = ui.theme;
        let colours = match earned {
            _ if is_here => (theme.star, blend(theme.star, BLACK, 0.8)),
            0 => (theme.panel, theme.text),
            _ => (theme.accent, theme.panel),
        };
        match stop {
            Some(stop) => draw_marker(ui, square, stop, colours),
            None => draw_home(ui, ui.pixels(inset(square, -TIGHT)), is_here),
        }
    });
    let face = face.width(MARKER).height(MARKER).on(intent(stop)).preferred(is_here && is_in_sight);
    let name = caption(stop.map_or(text::journey::HOME, text::journey::name));
    let name = name.bold().tone(text::Tone::Plain).centred().fit(Fit::Squeezes);
    let earned = (earned > 0).then(|| row().gather().with(stars(15.0, earned)));
    let label = column().ground(Ground::Tile).padding(6.0, 2.0).with(name).with_all(earned);
    column().line_up().gap(5.0).with(face).with(label)
}

/// A course's is round and a puzzle's square. A rival's has its face.
fn draw_marker(ui: &mut Ui<'_>, square: Rect, stop: Stop, (face, ink): (Color, Color)) {
    let (theme, rim) = (ui.theme, blend(face, ui.theme.text, 0.45));
    let is_puzzle = !stop.bundled.level().kind().time_runs();
    let (square, radius) =
        if is_puzzle { (inset(square, 3.0), 9.0) } else { (square, MARKER / 2.0) };
    ui.fill(square, radius, rim);
    ui.fill(Rect { h: square.h - 7.0, ..inset(square, 2.0) }, radius - 2.0, face);
    let (number, middle) = (stop.number.to_string(), square.center() - vec2(0.0, 2.0));
    let Some(rival) = stop.bundled.rival() else {
        return ui.text(&number, middle.x, middle.y, Style::new(22.0, ink).bold().centred());
    };
    ui.disc(middle, MARKER / 2.0 - 5.0, theme.floor[0]);
    draw_portrait(ui, square.offset(vec2(0.0, -6.0)), Coat::Rival(rival));
    let badge = vec2(square.right() - 2.0, square.bottom() - 11.0);
    ui.disc(badge, 12.0, rim);
    ui.disc(badge, 10.5, face);
    ui.text(&number, badge.x, badge.y, Style::new(12.0, ink).bold().centred());
}
