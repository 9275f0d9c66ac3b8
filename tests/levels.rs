//! Level files as people save them.

mod common;

use std::collections::HashSet;

use common::generate::{DRAWN, Generator};
use common::{data, files, read};
use proptest::prelude::*;
use smart_snake::{Cell, Level, Tile};

/// The level's text without its settings.
fn map(level: &Level) -> String {
    level.to_string().rsplit("\n\n").next().unwrap().to_owned()
}

fn with_warnings(text: &str) -> (String, String) {
    let (level, warnings) = Level::read(text.as_bytes()).unwrap();
    (map(&level), warnings.join("\n"))
}

#[test]
fn every_way_of_saving_reads_as_the_clean_file() {
    let clean = std::fs::read_to_string(data("levels/as-typed/clean.txt")).unwrap();
    for path in files("levels/as-typed") {
        assert_eq!(map(&read(&path)), clean, "{}", path.display());
    }
    let with_settings = read(&data("levels/as-typed/settings.txt"));
    assert_eq!((with_settings.name(), with_settings.speed()), (Some("第一关"), Some(7.5)));
    assert_eq!(read(&data("levels/as-typed/title.txt")).name(), Some("My first level"));
}

const ROOM: &str = "******\n*XH  *\n*  * *\n*    *\n******\n";
const BOXED: &str = "┌────┐\n│XH  │\n│  ┼ │\n│    │\n└────┘\n";

fn assert_is_the_room(bytes: &[u8], name: Option<&str>) {
    let found = Level::read(bytes);
    let found = found.as_ref().map(|(level, warnings)| (map(level), level.name(), warnings.len()));
    assert_eq!(found, Ok((ROOM.to_owned(), name, 0)), "\n{}", String::from_utf8_lossy(bytes));
}

#[test]
fn box_drawing_and_block_characters_are_walls() {
    let clean = std::fs::read_to_string(data("levels/other-styles/clean.txt")).unwrap();
    for path in files("levels/other-styles") {
        let (level, warnings) = Level::read(&std::fs::read(&path).unwrap()).unwrap();
        assert_eq!((map(&level), warnings), (clean.clone(), vec![]), "{}", path.display());
    }
    assert_is_the_room(ROOM.replace('*', "#").replace("  # ", "  ▓ ").as_bytes(), None);
    assert_is_the_room("──────\n│XH  │\n│  │ │\n│    │\n──────".as_bytes(), None);
    assert_is_the_room(BOXED.replace('\n', "\n\n").as_bytes(), None);
    assert_eq!(with_warnings("wrap: yes\n████\n.XH.\n....").0, "****\n.XH.\n....\n");
    assert_eq!(
        with_warnings(&BOXED.replace('┼', "#")),
        (ROOM.replace("  * ", "  # "), String::new())
    );
    let slip = BOXED.replace("XH  ", "oops").parse::<Level>().unwrap_err();
    assert_eq!(slip.position(), Some((2, 2)));
}

fn ordinary(name: &str) -> String {
    std::fs::read_to_string(data("levels/ordinary").join(name)).unwrap()
}

#[test]
fn plus_dash_and_bar_are_walls_in_a_map_bordered_with_them() {
    let maze = ordinary("plus-and-dash-maze.txt");
    assert_eq!(with_warnings(&maze), (maze.replace(['+', '-', '|'], "*"), String::new()));
    let room = "+----+\n|XH  |\n|  + |\n|    |\n+----+\n";
    assert_is_the_room(room.replace('+', "-").as_bytes(), None);
    assert_is_the_room(format!("A-maze\n------\n{room}").as_bytes(), Some("A-maze"));
    assert_is_the_room(format!("name: A-maze | 2\n{room}").as_bytes(), Some("A-maze | 2"));
    assert_is_the_room(
        format!("+----+\n|    |\n|Room|\n|    |\n+----+\n{ROOM}").as_bytes(),
        Some("|Room|"),
    );
}

#[test]
fn what_looks_like_a_map_gets_its_unknown_character_named() {
    let cases = [
        (ordinary("dash-floor.txt"), "line 2, column 2: unknown character '-'"),
        ("WWWWW\nW S W\nW   W\nWWWWW".to_owned(), "line 1, column 1: unknown character 'W'"),
        (
            "⬛⬛⬛⬛\n⬛🐍⬜⬛\n⬛⬜⬜⬛\n⬛⬛⬛⬛".to_owned(),
            "line 1, column 1: unknown character '⬛'",
        ),
        ("+---+\n|XH |\n| o |\n+---+".to_owned(), "line 3, column 3: unknown character 'o'"),
        (ROOM.replace("  * ", "  + "), "line 3, column 4: unknown character '+'"),
        ("Dear Ann,\nhere is my level.\nLove, Bob".to_owned(), "line 1, column 1: there is no map"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text}\n{error}");
    }
}

#[test]
fn of_a_c_program_only_the_array_with_the_head_is_read() {
    let yard = ("********\n*XXH   *\n*      *\n********\n".to_owned(), String::new());
    assert_eq!(with_warnings(&ordinary("code-above.c")), yard);
    assert_eq!(with_warnings(&ordinary("two-arrays.c")), yard);
    let braced = |map: &str| {
        format!("{{\n{}}}", map.lines().map(|row| format!("{{\"{row}\"}},\n")).collect::<String>())
    };
    let (room, end) = (braced(ROOM), braced("******\n*THE *\n* END*\n******"));
    let empty = braced(&ROOM.replace("XH", "  "));
    for program in [
        format!("char end[4][7] = {end};\nchar map[5][7] = {room};"),
        format!("char *end[] = {{\"#######\", \"#the end#\"}};\nchar map[5][7] = {room};"),
        format!(
            "import sys\nWALL = 1\nif c == \"#\": pass\nMAP = {}\nprint(\"Bye\")",
            room.replace('{', "[").replace('}', "]")
        ),
        format!("char maps[2][5][7] = {{{empty}, {room}}};"),
        format!(
            "void pace(int n)\n{{\nspeed = 0.1;\ndefault:\n}}\nchar map[5][7] = {room};\nwrap = 1;"
        ),
    ] {
        assert_is_the_room(program.as_bytes(), None);
    }
    let level: Level =
        format!("Den\n#include <stdio.h>\nspeed: 9\nchar map[5][7] = {room};").parse().unwrap();
    assert_eq!((level.name(), level.speed()), (Some("Den"), Some(9.0)));
}

#[test]
fn a_gnome_nibbles_level_starts_at_its_first_arrow_and_wraps_through_its_gaps() {
    let starts = ordinary("arrow-starts.gnl");
    let rows = "**********\n* XH     *\n*        *\n*        *\n*        *\n**********\n";
    assert_eq!(with_warnings(&starts), (rows.to_owned(), String::new()));
    let wraps = |text: &str| text.parse::<Level>().unwrap().wraps();
    let gapped = starts.replace("━━━┓", "━.━┓").replace("━━━┛", "━.━┛");
    assert!(wraps(&gapped) && wraps(&starts.replace("┃........┃", "..........")));
    assert!(!wraps(&format!("wrap: no\n{gapped}")) && !wraps(&starts.replace("━━━┓", "━.━┓")));

    let (rows, warning) = with_warnings(&ordinary("warps.gnl"));
    assert_eq!((rows.replace(['*', ' ', '\n'], ""), warning), ("XH11".to_owned(), String::new()));
    let one_way = ordinary("warps.gnl").replacen('R', "V", 1).replace("+R", "v.");
    let (rows, warning) = with_warnings(&one_way);
    assert_eq!(rows.replace(['*', ' ', '\n'], ""), "XH");
    assert!(warning.starts_with("line 4, column 4: only two-way warps"), "{warning}");
}

#[test]
fn nsnakes_notes_are_passed_over_only_in_its_format() {
    assert_is_the_room(format!("author=me\ndate = today\nstart\n{ROOM}end").as_bytes(), None);
    assert!(with_warnings(&format!("author=me\n{ROOM}")).1.contains("unknown setting"));
    assert!(with_warnings(&format!("sped=3\nstart\n{ROOM}end")).1.contains("`sped`"));
}

#[test]
fn an_older_encoding_is_read_or_the_error_says_to_save_as_utf_8() {
    use encoding_rs::{BIG5, EUC_KR, GBK, IBM866, SHIFT_JIS};
    let mut files = vec![
        BOXED.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ROOM.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encoding in [GBK, SHIFT_JIS, EUC_KR, BIG5, IBM866] {
        let texts = [BOXED.to_owned(), BOXED.replace(' ', "."), ROOM.replace('*', "■")];
        files.extend(texts.map(|text| encoding.encode(&text).0.into_owned()));
    }
    for bytes in files {
        match Level::read(&bytes) {
            Ok(_) => assert_is_the_room(&bytes, None),
            Err(error) => assert!(error.to_string().contains("save the file as UTF-8"), "{error}"),
        }
    }
    assert_is_the_room(&GBK.encode(&format!("我的第一个地图\n{ROOM}")).0, Some("我的第一个地图"));
}

#[test]
fn rules_and_frames_round_a_title_are_no_walls() {
    let headings = [
        ("My Room\n───────\n", "My Room"),
        ("Garden\n──────\n", "Garden"),
        ("══════\nGarden\n══════\n\n", "Garden"),
        ("Garden\n▀▀▀▀▀▀\n", "Garden"),
        ("── Garden ──\n", "── Garden ──"),
        ("╔════╗\n║Room║\n╚════╝\n", "║Room║"),
    ];
    for (heading, name) in headings {
        for map in [ROOM, BOXED, &ROOM.replace('*', "█")] {
            assert_is_the_room(format!("{heading}{map}").as_bytes(), Some(name));
        }
    }
    assert_is_the_room(format!("█▀█ █▀▄\n█▄█ █▀▄\n\n{ROOM}").as_bytes(), None);
    assert_is_the_room(format!("{BOXED}──────\n").as_bytes(), None);
}

#[test]
fn wide_drawings_are_narrowed_or_warned_of() {
    let squares = "■■■■■■\n■X H     ■\n■    ■  ■\n■　　　　■\n■■■■■■";
    assert_is_the_room(squares.as_bytes(), None);
    let doubled = ROOM.replace(' ', "  ").replace("XH", "XH  ").replace('*', "██");
    assert!(with_warnings(&doubled).1.contains("twice as wide"));
    assert!(with_warnings(&BOXED.replace('┼', "*")).1.starts_with("line 3, column 4: this *"));
}

#[test]
fn each_refusal_has_its_place_and_cause() {
    let refusals = [
        ("bad-speed", (1, 8), "steps a second"),
        ("boxed-in", (2, 5), "no first move"),
        ("fork", (2, 5), "use arrows"),
        ("lost-spaces", (2, 6), "spaces may have been lost"),
        ("no-head", (2, 2), "a body without a head"),
        ("stray-body", (5, 4), "not joined"),
        ("tab-in-row", (5, 2), "no fixed width"),
        ("too-wide", (1, 259), "300x4, past the limit of 258x258"),
        ("two-heads", (5, 4), "the first is at line 2, column 5"),
        ("two-maps", (10, 1), "second map"),
        ("typo-in-top-row", (1, 5), "portal 8 has no twin"),
        ("unknown-character", (5, 4), "    5 | *  %  *  *\n      |    ^\nhelp: use * (wall)"),
    ];
    for (name, position, cause) in refusals {
        let error =
            Level::read(&std::fs::read(data(&format!("levels/refused/{name}.txt"))).unwrap())
                .unwrap_err();
        assert_eq!(error.position(), Some(position), "{name}");
        assert!(error.to_string().contains(cause), "{name}: {error}");
    }
    assert!("".parse::<Level>().unwrap_err().to_string().contains("no map"));
    assert!("H<<\n>>^".parse::<Level>().unwrap_err().to_string().contains("already at the goal"));
}

#[test]
fn short_rows_are_wall_in_a_closed_map_and_floor_in_an_open_one() {
    let (closed, warnings) = with_warnings("******\n*XH  *\n*  *\n*****\n******");
    assert_eq!(closed, "******\n*XH  *\n*  ***\n*****\n******\n");
    assert!(warnings.starts_with("line 3: short of 6"), "{warnings}");
    let (open, warnings) = with_warnings("wrap: on\n  XH\n\n $\n");
    assert_eq!((open.as_str(), warnings.contains("`.`")), ("..XH\n....\n.$..\n", true));
}

#[test]
fn a_shape_that_is_no_rectangle_reads_and_is_written_as_typed() {
    let house = ordinary("roofed-house.txt");
    let (level, warnings) = Level::read(house.as_bytes()).unwrap();
    assert_eq!((level.to_string(), warnings), (house, vec![]));
    assert_eq!([0, 21].map(|x| level.tile(Cell::new(x, 0))), [Tile::Floor; 2]);
}

#[test]
fn no_row_of_a_drawing_is_dropped_in_silence() {
    let height = |text: &str| text.parse::<Level>().unwrap().height();
    let house = "  #\n # #\n#XH #\n#   #\n#####\n";
    assert_eq!([height(house), height(&format!("#\n{}", ROOM.replace('*', "#")))], [5, 5]);
    assert_eq!(height("  +\n + +\n|XH |\n|   |\n+---+\n"), 5);
    assert_eq!(height("+--+--+\n|XH   |\n+     +\n|\n+--+--+\n"), 5);
    let (_, warning) = with_warnings(&format!("  /\\\n /  \\\n{ROOM}"));
    assert!(warning.starts_with("line 2, column 2: unknown character '/'"), "{warning}");
}

#[test]
fn a_missing_snake_is_placed_inside_a_shape_however_wide_its_margins() {
    let mast = "      *\n".repeat(6) + "    *****\n    *   *\n    *   *\n*************\n";
    assert_eq!(mast.parse::<Level>().unwrap().arena().len(), 6);
}

#[test]
fn a_hash_is_a_wall_only_where_it_plainly_is_one() {
    let tile = |text: &str| text.parse::<Level>().unwrap().tile(Cell::new(0, 0));
    assert_eq!(tile("####\n#XH#\n#  #\n####"), Tile::Wall);
    assert_eq!(tile("blocks: yes\n####\n#XH#\n#  #\n####"), Tile::Block);
    assert!(with_warnings("#...\n.XH.\n....").1.contains("read as a block"));
}

#[test]
fn a_star_that_turns_a_wall_of_hashes_into_blocks_is_pointed_out() {
    let file = std::fs::read(data("levels/misleading/star-marks-the-start.txt")).unwrap();
    let (level, warnings) = Level::read(&file).unwrap();
    let warning = "line 5, column 4: this * is read as a wall, and so every # as a block";
    assert!(warnings[0].starts_with(warning), "{warnings:?}");
    assert_eq!(with_warnings(&level.to_string()), (map(&level), String::new()));
}

#[test]
fn an_indent_of_tabs_is_not_blamed_for_other_faults() {
    let two = std::fs::read_to_string(data("levels/misleading/two-maps-of-x.txt")).unwrap();
    let (one, _) = two.split_once("level 2").unwrap();
    let cases = [
        (two.clone(), "line 8, column 2: a second map"),
        (two.replace('X', "*"), "line 8, column 2: a second map"),
        (one.to_owned(), "line 2, column 2: the walls are drawn with X"),
        (one.replacen("X  ", "X H", 1), "line 2, column 2: the walls are drawn with X"),
        ("\t****\n\t*XH*\noops\n\t*  *\n\t****".to_owned(), "line 3, column 1: unknown character"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Level>().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text}\n{error}");
    }
}

#[test]
fn a_missing_snake_and_stray_food_are_mended_with_a_warning() {
    let (level, warnings) = Level::read(b"********\n*    *$*\n*    ***\n********").unwrap();
    assert_eq!(
        (level.snake(), level.foods().count()),
        (&[Cell::new(2, 1), Cell::new(1, 1)][..], 0)
    );
    assert!(warnings[0].contains("no snake") && warnings[1].starts_with("line 2, column 7"));
}

#[test]
fn titles_made_of_map_letters_are_titles() {
    for title in ["Hex", "Max", "*** My level ***", "Level 1: The Wall", "\"The Box\""] {
        let level: Level = format!("{title}\n*****\n*XH *\n*   *\n*****").parse().unwrap();
        assert_eq!((level.name(), level.height()), (Some(title), 4));
    }
}

const HABITS: [fn(&str) -> String; 7] = [
    |row| row.replace(' ', "."),
    |row| row.replace(' ', "\u{A0}"),
    |row| row.replace('X', "x").replace('H', "h").replace('v', "V"),
    |row| row.replace('H', "@"),
    |row| row.replace('*', "#"),
    |row| row.replace(' ', "\u{3000}").replace('*', "＊").replace('X', "Ｘ").replace('$', "＄"),
    |row| row.to_owned(),
];

proptest! {
    #![proptest_config(common::seeded_cases(1500))]

    #[test]
    fn any_mixture_of_habits_reads_the_same(
        habits in prop::collection::vec(0..HABITS.len(), 3),
        header in prop::sample::subsequence(vec!["My level", "", "// a \"note\"", "# drawn by me", "; x: 1", "Speed = 5", "author: me", ""], 0..=8),
        quotes in prop::sample::select(vec![("", ""), ("", ""), ("\"", "\","), ("“", "”,"), ("{\"", "\"},")]),
        indent in prop::sample::select(vec!["", "  ", "\t", "\u{3000}"]),
        after in prop::sample::select(vec!["", "  ", "\t", " // it's \"here\"", "\n"]),
        ending in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        (is_fenced, encoding) in (any::<bool>(), 0..4),
    ) {
        let clean = std::fs::read_to_string(data("levels/as-typed/clean.txt")).unwrap();
        let typed = |row: &str| habits.iter().fold(row.to_owned(), |row, &habit| HABITS[habit](&row));
        let mut lines: Vec<String> = clean.lines().map(|row| format!("{indent}{}{}{}{after}", quotes.0, typed(row), quotes.1)).collect();
        for (is_used, open, close) in [(!quotes.0.is_empty(), "char map[8][11] = {", "};"), (is_fenced, "```c", "```")] {
            if is_used {
                lines = [vec![open.to_owned()], lines, vec![close.to_owned()]].concat();
            }
        }
        let text = (header.iter().map(|line| format!("{line}\n")).collect::<String>() + &lines.join("\n")).replace('\n', ending);
        let marked = format!("\u{FEFF}{text}");
        let bytes = match encoding {
            0 => text.clone().into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(Level::read(&bytes).map(|(level, _)| map(&level)), Ok(clean), "{}", text);
    }

    #[test]
    fn no_bytes_make_the_reader_panic(bytes: Vec<u8>, edits in prop::collection::vec(any::<(usize, u8)>(), 0..6), file in 0..23_usize) {
        let mut damaged = std::fs::read(&files("levels/as-typed")[file]).unwrap();
        for (place, byte) in edits {
            let place = place % damaged.len();
            damaged[place] = byte;
        }
        for bytes in [bytes, damaged] {
            match Level::read(&bytes) {
                Ok((level, _)) => prop_assert!(level.snake().len() < level.goal()),
                Err(error) => prop_assert!(error.to_string().contains("help: ")),
            }
        }
    }

    #[test]
    fn whatever_reads_is_the_same_when_written_and_read_again(
        level in "(name: [ -~é第“]{0,12}\n)?(wrap: yes\n)?(speed: [1-9]\\.5\n)?([*#$ .  ]{0,7}[\";/]?\n){0,2}\t?[*#$ .  ]{0,5}(XH|H<)?[* .]{0,2}\n([*#$ .  ]{0,7}\n){1,4}"
            .prop_filter_map("it must read", |text| text.parse::<Level>().ok()),
    ) {
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn coiled_snakes_are_the_same_when_written_and_read_again() {
    for mut generator in (0..40).map(Generator::new) {
        let open = generator.open(5, 9);
        let tangled = (0..50).find_map(|_| generator.tangled(&open, 0.5)).unwrap();
        let level: Level = tangled.text().parse().unwrap();
        assert_eq!(level.snake().len(), level.arena().len() / 2);
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn generated_rooms_mazes_and_caves_are_playable_and_follow_their_seed() {
    for (kind, draw) in DRAWN {
        let text = |seed: u64| draw(&mut Generator::new(seed), 5, 20).text();
        let texts: HashSet<String> = (0..100).map(text).collect();
        assert!(texts.len() > 90 && texts.contains(&text(0)), "{kind}");
        for text in texts {
            let warnings = Level::read(text.as_bytes()).map(|(_, warnings)| warnings);
            assert_eq!(warnings, Ok(Vec::new()), "\n{text}");
        }
    }
}

fn refusal(bytes: &[u8]) -> String {
    Level::read(bytes).unwrap_err().to_string()
}

fn failing(name: &str) -> Vec<u8> {
    std::fs::read(data("levels/failing").join(name)).unwrap()
}

#[test]
fn an_edge_row_of_only_portals_keys_or_gates_is_a_row_with_or_without_its_last_spaces() {
    let portals = String::from_utf8(failing("portal-row-as-title.txt")).unwrap();
    let key = "  K   \n**  **\n*XH G*\n*   $*\n**  **\n   K  \n".to_owned();
    let two_rows = "   K  \n  1   \n**  **\n*XH  *\n*   $*\n**  **\n  1   \n".to_owned();
    for typed in [portals, key.replace('K', "k"), key, two_rows] {
        let stripped: String = typed.lines().map(|row| format!("{}\n", row.trim_end())).collect();
        for text in [&typed, &stripped] {
            let level: Level = text.parse().unwrap();
            let expected = typed.to_uppercase().replace(' ', ".");
            assert_eq!((level.name(), map(&level).replace(' ', ".")), (None, expected), "{text}");
        }
    }
}

#[test]
fn a_title_made_of_the_characters_of_tiles_stays_a_title() {
    for title in ["1", "11", "121", "K", "K2", "1v1", "12345", "1."] {
        assert_is_the_room(format!("{title}\n{ROOM}").as_bytes(), Some(title));
    }
    for title in ["1", "22", "K2", "5 5", "12 12"] {
        let open: Level = format!("{title}\n.....\n.XH..\n.....").parse().unwrap();
        assert_eq!(open.name(), Some(title));
    }
}

#[test]
fn numbered_rows_and_grids_of_0_and_1_are_named_as_the_cause() {
    let numbered = |label: fn(usize, &str) -> String| -> String {
        ROOM.lines().enumerate().map(|(number, row)| label(number, row) + "\n").collect()
    };
    let with_numbers = [
        String::from_utf8(failing("numbered-rows.txt")).unwrap(),
        numbered(|number, row| format!("{number}\t{row}")),
        numbered(|number, row| format!("{:2}: {row}", number + 8)),
        numbered(|number, row| format!("{:02}|{row}", 5 - number)),
        numbered(|number, row| format!("{row} {}", number + 1)),
    ];
    for text in with_numbers {
        let error = refusal(text.as_bytes());
        assert!(error.starts_with("line 1,") && error.contains("column of numbers"), "{error}");
    }
    let grids = [
        String::from_utf8(failing("zeros-and-ones.txt")).unwrap(),
        "My map\n11111\n10201\n10001\n11111".to_owned(),
        "1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1".to_owned(),
        "int map[4][4] = {\n{1,1,1,1},\n{1,0,0,1},\n{1,0,0,1},\n{1,1,1,1}};".to_owned(),
    ];
    for text in grids {
        let error = refusal(text.as_bytes());
        assert!(error.contains("grid of 0 and 1") && error.contains("each 1 with *"), "{error}");
    }
}

#[test]
fn every_refusal_of_a_file_in_another_encoding_says_to_save_it_as_utf_8() {
    assert!(refusal(&failing("blocks-in-gbk.txt")).contains("save the file as UTF-8"));
    for (map, remedy) in
        [(ROOM.replace("  * ", " H* "), "keep one H"), ("***\n*H*\n***".into(), "2x2")]
    {
        let error = refusal(&[b"// caf\xE9 cr\xE8me\n", map.as_bytes()].concat());
        assert!(error.contains("save the file as UTF-8") && error.contains(remedy), "{error}");
    }
}
