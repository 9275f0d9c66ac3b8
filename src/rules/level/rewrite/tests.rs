use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::Tile;

const MAP: &str = "*****\n*XH *\n*   *\n*****\n";

/// The file `old` after saving over it the drawing in `new`.
fn saved(old: &str, new: &str) -> String {
    let drawing = read_setup(new.as_bytes()).unwrap();
    drawing.written_over(old.as_bytes()).text
}

#[test]
fn settings_change_in_place_and_leave_their_comments() {
    let old = format!("NAME = Old // mine\nSpeed=7,5 ; brisk\nauthor: me\nwrap: off\n\n{MAP}");
    assert_eq!(saved(&old, &format!("name: New\nspeed: 7.5\n{MAP}")), old.replace("Old", "New"));
    assert_eq!(
        saved(&old, &format!("name: Old\n{MAP}")),
        old.replace("Speed=7,5 ; brisk", "// ; brisk")
    );
}

#[test]
fn a_title_stays_a_title_if_it_can() {
    let old = format!("The Box // first try\n\n{MAP}");
    assert_eq!(
        saved(&old, &format!("name: The Cage\nspeed: 3\n{MAP}")),
        format!("The Cage // first try\nspeed: 3\n\n{MAP}")
    );
    assert_eq!(
        saved(&old, &format!("name: ***\n{MAP}")),
        format!("name: ***\n// first try\n\n{MAP}")
    );
}

#[test]
fn rows_keep_their_style_and_comments() {
    let old =
        "\u{FEFF}```\r\n  ##### // top\r\n  #x@.#\r\n  ; gap\r\n  #...# // low\r\n  #####\r\n```";
    assert_eq!(
        saved(old, "******\n*XH  *\n******"),
        "\u{FEFF}```\r\n  ###### // top\r\n  #x@..#\r\n  ; gap\r\n// low\r\n  ######\r\n```"
    );
    let array = "char *map[] = {\n  \"*****\",\n  \"*XH *\",\n  \"*   *\", // a\n  \"*****\"\n};\n";
    assert_eq!(
        saved(array, "*****\n*XH *\n*   *\n*  $*\n*****"),
        array.replace("// a\n", "// a\n  \"*  $*\",\n")
    );
}

#[test]
fn walls_of_hashes_become_stars_to_make_way_for_a_block() {
    let new = MAP.replace("*   *", "*  #*");
    assert_eq!(
        saved(&format!("; mine\n{}", MAP.replace('*', "#")), &new),
        format!("; mine\n{new}")
    );
}

#[test]
fn a_file_that_is_no_level_is_kept_as_comments() {
    assert_eq!(saved("", MAP), MAP);
    assert_eq!(
        saved("speed: fast\n// why\nHH\n", MAP),
        format!("// speed: fast\n// why\n// HH\n{MAP}")
    );
}

fn ordinary(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/levels/ordinary").join(name),
    )
    .unwrap()
}

/// The file after putting `tile` in the second cell of its third row.
fn painted(old: &[u8], tile: Tile) -> Rewritten {
    let mut drawing = read_setup(old).unwrap();
    drawing.tiles.set(Cell::new(1, 2), tile);
    drawing.written_over(old)
}

#[test]
fn an_older_encoding_becomes_utf_8_with_its_comments_whole() {
    for (file, comment) in [
        ("editor-save-big5.txt", "// 這是我的第一個關卡\n"),
        ("rename-cp1251.txt", "// Мой первый уровень\n"),
    ] {
        let Rewritten { text, keeps_style } = painted(&ordinary(file), Tile::Wall);
        assert!(text.starts_with(comment) && !keeps_style, "{text}");
    }
}

#[test]
fn a_save_adds_nothing_outside_the_outline() {
    let house = String::from_utf8(ordinary("roofed-house.txt")).unwrap();
    let changed = house.replace("* XXH  ", "* XXH *");
    assert_eq!(saved(&house, &changed), changed);
    assert_eq!(saved("", &changed), changed);
    let gapped = "******\n*XH  *\n*    *\n*     \n******\n";
    assert_eq!(
        saved(gapped, &gapped.replace("*XH  *", "*XH $*")),
        gapped.replace("*XH  *", "*XH $*")
    );
}

#[test]
fn a_statement_that_looks_like_a_setting_is_left_alone() {
    let program = "void slow(void) {\nspeed = 100;\n}\nchar map[4][6] = {\n\"*****\",\n\"*XH *\",\n\"*   *\",\n\"*****\"};\n";
    assert_eq!(saved(program, &format!("speed: 9\n{MAP}")), format!("speed: 9\n{program}"));
}

#[test]
fn wide_squares_stay_squares() {
    let old = ordinary("editor-save-squares.txt");
    for (tile, row) in [(Tile::Wall, "■■          ■"), (Tile::Block, "■#           ■")] {
        let Rewritten { text, keeps_style } = painted(&old, tile);
        assert_eq!((text.lines().nth(2), keeps_style), (Some(row), true), "{text}");
    }
}

#[test]
fn it_tells_whether_the_style_was_kept() {
    let keeps_style = |old: &str, new: &str| {
        read_setup(new.as_bytes()).unwrap().written_over(old.as_bytes()).keeps_style
    };
    let (walled, blocked) = (MAP.replace("*   *", "*  **"), MAP.replace("*   *", "*  #*"));
    let taller = MAP.replace("*   *", "*   *\n*   *");
    let nsnake = format!("name=Box\nstart\n{}end\n", MAP.replace('*', "#"));
    let array = "char map[4][6] = {\n\"*****\",\n\"*XH *\",\n\"*   *\",\n\"*****\"};\n";
    let boxed = "┌───┐\n│XH │\n│   │\n└───┘\n";
    let kept = |old: &str| [&walled, &blocked, &taller].map(|new| keeps_style(old, new));
    assert_eq!(kept(MAP), [true, true, true]);
    assert_eq!(kept(&nsnake), [true, false, true]);
    assert_eq!(kept(array), [true, true, false]);
    assert!(!keeps_style(array, &format!("speed: 9\n{MAP}")));
    assert_eq!(kept(boxed), [true, true, false]);
}

fn samples() -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/levels");
    let files = ["as-typed", "other-styles"]
        .into_iter()
        .flat_map(|folder| root.join(folder).read_dir().unwrap());
    let mut samples: Vec<_> =
        files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    samples.sort();
    samples
}

fn lines(bytes: &[u8]) -> Vec<String> {
    parts(bytes).1.iter().map(Part::text).collect()
}

fn reshape(drawing: &mut Setup, shape: Shape, painted: &[(u16, u16, Tile)]) {
    let old = &drawing.tiles;
    let mut tiles = crate::rules::level::Tiles::from_fn(shape, |cell| match cell {
        _ if shape.is_border(cell) || !old.shape.contains(cell) => Tile::Wall,
        _ => old[cell],
    });
    for &(x, y, tile) in painted {
        tiles.set(Cell::new(x % shape.width, y % shape.height), tile);
    }
    let is_floor = |&cell: &Cell| shape.contains(cell) && tiles[cell] == Tile::Floor;
    drawing.snake = drawing.snake.iter().copied().take_while(is_floor).collect();
    drawing.foods.retain(is_floor);
    drawing.tiles = tiles;
}

proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn any_edit_reads_back_and_keeps_every_comment(
        old in prop::sample::select(samples()),
        name in prop::option::of(prop::option::of("[!-~第é]([ -~]{0,8}[!-~])?")),
        speed in prop::option::of(prop::option::of(1..50_u8)),
        size in prop::option::of((3..14_u16, 3..12_u16)),
        is_puzzle in prop::bool::weighted(0.2),
        wrap in prop::bool::weighted(0.2),
        painted in prop::collection::vec(
            (any::<u16>(), any::<u16>(), prop::sample::select(vec![Tile::Floor, Tile::Wall, Tile::Block, Tile::Key, Tile::Gate])),
            0..4,
        ),
    ) {
        let mut drawing = read_setup(&old).unwrap();
        prop_assert_eq!(lines(drawing.written_over(&old).text.as_bytes()), lines(&old));
        drawing.is_puzzle = is_puzzle;
        drawing.name = name.unwrap_or(drawing.name);
        drawing.speed = speed.map_or(drawing.speed, |speed| speed.map(f64::from));
        let (width, height) = size.unwrap_or((drawing.tiles.shape.width, drawing.tiles.shape.height));
        reshape(&mut drawing, Shape { width, height, wrap }, &painted);

        let new = drawing.written_over(&old).text.into_bytes();
        let text = lines(&new).join("\n");
        prop_assert_eq!(read_setup(&new), Ok(drawing), "{}", text);
        for line in lines(&old) {
            let is_comment = line.starts_with(';') || line.starts_with("# ") && !line.ends_with('#');
            let start = if is_comment { Some(0) } else { line.find("//").or(line.find("/*")) };
            prop_assert!(start.is_none_or(|start| text.contains(&line[start..])), "{}\n{}", line, text);
        }
    }
}
