//! The families of level. Most draw in the top left quarter, and the plan mirrors it.

use std::ops::RangeInclusive;

use super::figures::figure;
use super::plan::Blueprint;
use super::{one_in, one_of};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::random::Random;

pub(super) type Motif = fn(&mut Random) -> Blueprint;

pub(super) const MOTIFS: [Motif; 10] =
    [rooms, temple, crosses, keep, slalom, combs, hedges, islands, gem, figure];

/// Rooms with a doorway in each wall. Some walls are left out, which makes halls.
fn rooms(random: &mut Random) -> Blueprint {
    let across: &[&[u16]] = &[&[4, 4], &[5, 5], &[3, 3, 3], &[3, 4, 3], &[3, 5, 3], &[4, 3, 4]];
    let mut plan = floor(random, across, &[&[3, 3], &[3, 3], &[4, 4], &[2, 3, 2]]);
    let (stretches, has_hall) = (stretches(&plan), one_in(random, 2));
    let hall = random.below(stretches.len());
    for (number, wall) in stretches.iter().enumerate() {
        let (jamb, last) = ((wall.len() - 1) / 2, wall.len() - 1);
        if has_hall && number == hall && stretches.len() > 2 {
            continue;
        }
        match (jamb, one_in(random, 4)) {
            (0, _) => plan.build_mirrored([wall[last]]),
            (_, true) => plan.build_mirrored(wall[1..].iter().copied()),
            _ => plan.build_mirrored((0..jamb).flat_map(|n: usize| [wall[n], wall[last - n]])),
        };
    }
    if one_in(random, 2) {
        plan.build_mirrored([Cell::new(0, 0)]);
    }
    plan
}

/// Rows of pillars, a few of them joined by a screen.
fn temple(random: &mut Random) -> Blueprint {
    let across: &[&[u16]] =
        &[&[2, 2, 2, 2], &[2, 1, 1, 1, 2], &[2, 1, 2, 1, 2], &[3, 1, 1, 3], &[2, 2, 2, 2, 2]];
    let mut plan = floor(random, across, &[&[2, 2, 2], &[2, 1, 2], &[2, 1, 1, 2], &[2, 3, 2]]);
    trim(&mut plan, random);
    let shape = plan.shape();
    let mut screens = stretches(&plan);
    screens.retain(|screen| screen.iter().all(|&place| !shape.is_border(place)));
    plan.build_mirrored(screens.swap_remove(random.below(screens.len())));
    plan
}

/// Posts with arms: crosses, tees and brackets.
fn crosses(random: &mut Random) -> Blueprint {
    use Direction::{Down, Left, Right, Up};
    let across: &[&[u16]] = &[&[2, 4, 2], &[3, 4, 3], &[2, 3, 3, 2], &[2, 5, 2], &[3, 3, 3]];
    let mut plan = floor(random, across, &[&[2, 3, 2], &[2, 3, 2], &[3, 3]]);
    let kinds: [&[Direction]; 6] = [
        &Direction::ALL,
        &Direction::ALL,
        &[Right, Down],
        &[Left, Up],
        &[Left, Right, Down],
        &[Up, Down, Right],
    ];
    let (shape, y) = (plan.shape(), plan.seam_rows()[0]);
    for x in plan.seam_columns().into_iter().filter(|&x| 2 * x < shape.width) {
        let arms = one_of(random, &kinds);
        plan.build_mirrored(arms.iter().filter_map(|&way| shape.beside(Cell::new(x, y), way)));
    }
    trim(&mut plan, random);
    plan
}

/// A walled yard with gates, and a way round it.
fn keep(random: &mut Random) -> Blueprint {
    let (side, end) = (one_of(random, &[2, 2, 3]), one_of(random, &[1, 2]));
    let width = one_of(random, &[4, 5, 6, 7]).min(11 - 2 * side);
    let height = if end == 1 { one_of(random, &[4, 5]) } else { 3 };
    let mut plan = Blueprint::new(&[side, width, side], &[end, height, end]);
    let (middle_x, middle_y) = middle(&plan);
    let (has_end_gates, has_side_gates) =
        one_of(random, &[(true, true), (true, true), (true, false), (false, true)]);
    plan.build_mirrored(span(side..=middle_x - u16::from(has_end_gates), end..=end));
    plan.build_mirrored(span(side..=side, end..=middle_y - u16::from(has_side_gates)));
    if height == 5 || (width >= 5 && height == 3 && one_in(random, 2)) {
        plan.build_mirrored([Cell::new(middle_x, middle_y)]);
    }
    trim(&mut plan, random);
    plan
}

/// Walls from one side and the other in turn.
fn slalom(random: &mut Random) -> Blueprint {
    let is_upright = !one_in(random, 3);
    let mut plan = if is_upright {
        let across: &[&[u16]] = &[&[2, 2, 2, 2], &[3, 2, 3], &[2, 2, 2, 2, 2], &[3, 2, 2, 3]];
        floor(random, across, &[&[5], &[6], &[7]])
    } else {
        floor(random, &[&[8], &[9], &[10], &[11]], &[&[2, 2, 2], &[2, 3, 2], &[2, 1, 1, 2]])
    };
    let Shape { width, height, .. } = plan.shape();
    let (seams, length) =
        if is_upright { (plan.seam_columns(), height) } else { (plan.seam_rows(), width) };
    let reach = length - one_of(random, &[2, 3]).min(length / 2) - u16::from(!is_upright);
    // A gap at the root makes a short cut for those who dare.
    let root = u16::from(reach > 3 && one_in(random, 2));
    for (turn, seam) in (random.below(2)..).zip(seams) {
        plan.build((root..reach).map(|along: u16| {
            let along = if turn % 2 == 0 { along } else { length - 1 - along };
            if is_upright { Cell::new(seam, along) } else { Cell::new(along, seam) }
        }));
    }
    if one_in(random, 2) {
        plan.build_mirrored([Cell::new(0, 0)]);
    }
    plan
}

/// Teeth from the top and the bottom, with bars that float between them.
fn combs(random: &mut Random) -> Blueprint {
    let across: &[&[u16]] =
        &[&[2, 2, 2, 2], &[3, 2, 2, 3], &[2, 2, 2, 2, 2], &[2, 1, 1, 1, 1, 2], &[2, 3, 3, 2]];
    let mut plan = floor(random, across, &[&[6], &[7], &[8]]);
    let (middle_x, middle_y) = middle(&plan);
    let (tooth, gap) = (one_of(random, &[1, middle_y - 1]), one_of(random, &[1, 2]));
    let seams = plan.seam_columns().into_iter().filter(|&x| x <= middle_x);
    for (turn, x) in (random.below(2)..).zip(seams) {
        let rows = if turn % 2 == 0 { 0..=tooth } else { gap..=middle_y };
        plan.build_mirrored(span(x..=x, rows));
    }
    trim(&mut plan, random);
    plan
}

/// A garden maze with no blind alleys.
fn hedges(random: &mut Random) -> Blueprint {
    let across: &[&[u16]] =
        &[&[2, 1, 2, 1, 2], &[1, 2, 2, 2, 1], &[2, 2, 1, 2, 2], &[1, 2, 1, 1, 2, 1], &[2; 5]];
    let down: &[&[u16]] = &[&[1, 2, 2, 1], &[2, 1, 1, 2], &[1, 1, 2, 1, 1], &[2, 2, 2]];
    let mut plan = floor(random, across, down);
    let mut hedges = stretches(&plan);
    random.shuffle(&mut hedges);
    let wanted = hedges.len() * 2 / 5;
    let mut planted: usize = 0;
    for hedge in hedges {
        planted += usize::from(planted < wanted && plan.build_mirrored(hedge));
    }
    plan
}

/// Thick islands that stand well apart.
fn islands(random: &mut Random) -> Blueprint {
    let mut plan = floor(random, &[&[9], &[10], &[11], &[12]], &[&[7], &[7], &[8]]);
    trim(&mut plan, random);
    let (shape, (middle_x, middle_y)) = (plan.shape(), middle(&plan));
    let mut sites: Vec<Cell> = span(1..=middle_x, 1..=middle_y).collect();
    random.shuffle(&mut sites);
    let mut wanted = one_of(random, &[2, 3, 3]);
    for Cell { x, y } in sites {
        let (wider, higher) = one_of(random, &[(0, 0), (0, 0), (1, 0), (0, 1)]);
        let (right, bottom) = (middle_x.min(x + wider), middle_y.min(y + higher));
        let mut shore = span(x - 1..=right + 1, y - 1..=bottom + 1);
        if wanted > 0 && shore.all(|place| shape.contains(place) && plan.is_floor(place)) {
            wanted -= u8::from(plan.build_mirrored(span(x..=right, y..=bottom)));
        }
    }
    plan
}

/// A floor with deeply cut corners, round a centrepiece.
fn gem(random: &mut Random) -> Blueprint {
    let (across, down): (&[u16], &[u16]) = one_of(
        random,
        &[
            (&[5, 5][..], &[4, 4][..]),
            (&[6, 6], &[4, 4]),
            (&[4, 4], &[4, 4]),
            (&[4, 2, 4], &[7]),
            (&[11], &[7]),
            (&[9], &[7]),
            (&[12], &[8]),
        ],
    );
    let mut plan = Blueprint::new(across, down);
    let (x, y) = middle(&plan);
    let (depth, slope) = one_of(random, &[(2, 1), (3, 1), (3, 1), (3, 2), (4, 2)]);
    plan.build_mirrored(span(0..=x - 2, 0..=y - 1).filter(|at| at.x + slope * at.y < depth));
    if across.len() == 3 {
        plan.build_mirrored(span(x - 1..=x - 1, y - 1..=y));
    } else {
        let (arm, leg) = one_of(random, &[(1, 1), (2, 1), (2, 0), (1, 0)]);
        plan.build_mirrored(span(x - arm..=x, y..=y).chain(span(x..=x, y - leg..=y)));
    }
    plan
}

/// An open floor with one of these runs of squares across, and one of those down.
fn floor(random: &mut Random, across: &[&[u16]], down: &[&[u16]]) -> Blueprint {
    Blueprint::new(one_of(random, across), one_of(random, down))
}

/// Takes the corners or a waist out of the outline, where that leaves a way past all else.
fn trim(plan: &mut Blueprint, random: &mut Random) {
    let (shape, (x, y)) = (plan.shape(), middle(plan));
    let (corner, beside, below) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1));
    let (top, side) = (Cell::new(x, 0), Cell::new(0, y));
    let cuts: [&[Cell]; 7] = [
        &[],
        &[corner],
        &[corner],
        &[corner, beside, below],
        &[side],
        &[top, side],
        &[corner, top],
    ];
    for &place in one_of(random, &cuts) {
        let mut around = span(place.x.max(1) - 1..=place.x + 1, place.y.max(1) - 1..=place.y + 1);
        if around.all(|near| shape.is_border(near) || plan.is_floor(near)) {
            plan.build_mirrored([place]);
        }
    }
}

/// The last column and row of the top left quarter.
fn middle(plan: &Blueprint) -> (u16, u16) {
    ((plan.shape().width - 1) / 2, (plan.shape().height - 1) / 2)
}

fn span(columns: RangeInclusive<u16>, rows: RangeInclusive<u16>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |y: u16| columns.clone().map(move |x: u16| Cell::new(x, y)))
}

/// The lengths of seam from one post or edge to the next that begin in the top left quarter.
fn stretches(plan: &Blueprint) -> Vec<Vec<Cell>> {
    let (Shape { width, height, .. }, (middle_x, middle_y)) = (plan.shape(), middle(plan));
    let (columns, rows) = (plan.seam_columns(), plan.seam_rows());
    let is_post = |place: &Cell| columns.contains(&place.x) && rows.contains(&place.y);
    let upright = columns.iter().map(|&x| span(x..=x, 0..=height - 1).collect::<Vec<Cell>>());
    let level = rows.iter().map(|&y| span(0..=width - 1, y..=y).collect::<Vec<Cell>>());
    let seams: Vec<Vec<Cell>> = upright.chain(level).collect();
    seams
        .iter()
        .flat_map(|seam| seam.split(is_post))
        .filter(|stretch| stretch[0].x <= middle_x && stretch[0].y <= middle_y)
        .map(<[Cell]>::to_vec)
        .collect()
}
