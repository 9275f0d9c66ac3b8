//! What is really on the screen: in every scenery the things on a board stand out from its floor.

use super::desktop::{Desktop, pause};

/// Its middle cell is wall, with the snake above it and the food below.
const MAP: &str = "\
*********
*       *
* XXXXH *
*  ***  *
*  ***  *
*  ***  *
*       *
*   $   *
*********
";
const LOOKS: [&str; 6] = ["garden", "pond", "desert", "castle", "night", "winter"];

/// How bright a pixel is to the eye, as WCAG has it.
fn luminance(pixel: [u8; 3]) -> f64 {
    let linear = pixel.map(|byte| ((f64::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

/// The board's left and top edges and a cell's side. It is all that differs from the background
/// along the lines through the window's middle.
fn find_board(picture: &[Vec<[u8; 3]>], columns: f64, row: usize) -> (f64, f64, f64) {
    let (background, middle) = (picture[0][0], picture[0].len() / 2);
    let is_board = |x: usize, y: usize| {
        (0..3)
            .map(|channel| u32::from(picture[y][x][channel].abs_diff(background[channel])))
            .sum::<u32>()
            > 60
    };
    let left = (0..middle).find(|&x| (row..row + 40).all(|y| is_board(x, y))).unwrap();
    let top = (72..row).find(|&y| (middle - 20..middle + 20).any(|x| is_board(x, y))).unwrap();
    (left as f64, top as f64, 2.0 * (middle - left) as f64 / columns)
}

/// The least contrast with the floor of the walls, the snake and the food, and the colours used on
/// a wall. Each is judged by its median brightness, so this holds in greyscale.
fn judge(look: &str, margin: usize) -> (f64, usize) {
    let mut desktop = Desktop::new();
    let (side, blank) = ("*".repeat(margin), "*".repeat(9 + 2 * margin) + "\n");
    let rows: String = MAP.lines().map(|row| format!("{side}{row}{side}\n")).collect();
    let edge = blank.repeat(margin);
    desktop.write("map.txt", &format!("look: {look}\n{edge}{rows}{edge}"));
    desktop.start("map.txt");
    pause(1.0);
    let picture = desktop.picture();
    let (left, top, cell) = find_board(&picture, (9 + 2 * margin) as f64, 330);
    let pixels = |x: usize, y: usize, reach: f64| {
        let span = |start: f64, place: usize| {
            let middle = start + cell * ((place + margin) as f64 + 0.5);
            (middle - reach * cell).round() as usize..(middle + reach * cell).round() as usize
        };
        picture[span(top, y)].iter().flat_map(|row| row[span(left, x)].to_vec()).collect::<Vec<_>>()
    };
    let median = |x: usize, y: usize, reach: f64| {
        let mut all: Vec<f64> = pixels(x, y, reach).into_iter().map(luminance).collect();
        all.sort_by(f64::total_cmp);
        all[all.len() / 2] + 0.05
    };
    let things = [median(4, 4, 0.45), median(4, 2, 0.33), median(4, 7, 0.25)];
    let contrasts = [median(1, 5, 0.4), median(1, 6, 0.4)]
        .map(|floor| things.map(|it| it.max(floor) / it.min(floor)));
    let mut colours = pixels(4, 4, 1.3);
    colours.sort_unstable();
    colours.dedup();
    (contrasts.concat().into_iter().fold(f64::MAX, f64::min), colours.len())
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn walls_snake_and_food_stand_out_in_every_scenery_and_walls_are_no_flat_slab() {
    for look in LOOKS {
        let (contrast, colours) = judge(look, 0);
        assert!(contrast >= 2.8 && colours >= 3, "{look}: {contrast}, {colours}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn they_do_at_six_pixels_a_cell_too() {
    for look in LOOKS {
        let (contrast, _) = judge(look, 36);
        assert!(contrast >= 2.8, "{look}: {contrast}");
    }
}
