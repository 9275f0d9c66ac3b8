use proptest::prelude::*;

use super::*;
use crate::app::brush::Axis;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::read_setup;

fn editor(map: &str) -> Editor {
    Editor::new(read_setup(map.as_bytes()).unwrap())
}

fn brush(tool: Tool, form: Form, axes: &[Axis]) -> Brush {
    let mut mirror = Mirror::default();
    axes.iter().for_each(|&axis| mirror.toggle(axis));
    Brush { tool, form, mirror }
}

fn stroke(editor: &mut Editor, brush: Brush, cells: &[(u16, u16)]) {
    cells.iter().for_each(|&(x, y)| editor.paint(brush, Cell::new(x, y)));
    editor.lift();
}

fn drag(editor: &mut Editor, tool: Tool, cells: &[(u16, u16)]) {
    stroke(editor, brush(tool, Form::Pencil, &[]), cells);
}

/// The inside of the hall after one stroke, which one undo must take back.
fn in_hall(brush: Brush, cells: &[(u16, u16)]) -> Vec<String> {
    let mut editor = editor(HALL);
    stroke(&mut editor, brush, cells);
    let rows = editor.drawing().rows();
    editor.undo();
    assert_eq!((editor.drawing().to_string().as_str(), editor.can_undo()), (HALL, false));
    rows[1..5].iter().map(|row| row[1..8].replace(' ', ".")).collect()
}

const FORMS: [Form; 5] =
    [Form::Pencil, Form::Line, Form::Rectangle, Form::SolidRectangle, Form::Fill];
const AXES: [Axis; 2] = [Axis::LeftRight, Axis::TopBottom];

const HALL: &str = "\
*********
*XH     *
*       *
*     ***
*     *$*
*********
";

const ROOM: &str = "\
*******
*XXH  *
*     *
*    $*
*******
";

#[test]
fn a_burrow_is_moved_and_never_doubled_and_it_makes_a_course() {
    let mut editor = Editor::new(Setup::starter(crate::rules::level::Kind::Endless));
    stroke(
        &mut editor,
        brush(Tool::Burrow, Form::Pencil, &[Axis::LeftRight]),
        &[(2, 2), (4, 2), (0, 2)],
    );
    let level = editor.level().unwrap();
    assert_eq!((level.is_course(), level.burrow()), (true, Some(Cell::new(4, 2))));
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_undo() {
    let mut editor = editor(ROOM);
    drag(&mut editor, Tool::Block, &[(1, 3), (5, 3)]);
    assert_eq!(editor.drawing().rows()[3], "*#####*");
    editor.undo();
    assert_eq!((editor.drawing().to_string().as_str(), editor.has_unsaved_work()), (ROOM, false));
    editor.redo();
    assert_eq!((editor.drawing().rows()[3].as_str(), editor.has_unsaved_work()), ("*#####*", true));
}

#[test]
fn the_snake_is_drawn_from_tail_to_head_and_can_be_backed_up() {
    let mut editor = editor(ROOM);
    drag(&mut editor, Tool::Snake, &[(1, 3), (3, 3), (3, 2), (1, 2), (2, 2)]);
    assert_eq!(editor.drawing().rows()[1..4], ["*     *", "* H<  *", "*>>^ $*"]);
}

#[test]
fn a_wall_through_the_snake_cuts_off_its_tail() {
    let mut editor = editor(ROOM);
    drag(&mut editor, Tool::Wall, &[(2, 1)]);
    assert_eq!(editor.drawing().rows()[1], "* *H  *");
}

#[test]
fn a_shape_runs_from_the_press_to_the_lift_and_leaves_no_trace_of_the_way_between() {
    let drawn = |form: Form| in_hall(brush(Tool::Block, form, &[]), &[(5, 4), (1, 1), (2, 2)]);
    assert_eq!(drawn(Form::Line), ["XH.....", ".##....", "..##.**", "...##*$"]);
    assert_eq!(drawn(Form::Rectangle), ["XH.....", ".####..", ".#..#**", ".####*$"]);
    assert_eq!(drawn(Form::SolidRectangle), ["XH.....", ".####..", ".####**", ".####*$"]);
}

#[test]
fn a_fill_takes_the_patch_that_was_pressed() {
    let filled = |tool: Tool, cells: &[(u16, u16)]| in_hall(brush(tool, Form::Fill, &[]), cells);
    assert_eq!(filled(Tool::Wall, &[(7, 4), (3, 3)]), ["XH.....", ".......", ".....**", ".....**"]);
    assert_eq!(filled(Tool::Erase, &[(0, 0)]), ["XH.....", ".......", ".......", "......$"]);
    assert_eq!(filled(Tool::Food, &[(3, 3)]), ["XH$$$$$", "$$$$$$$", "$$$$$**", "$$$$$*$"]);
}

#[test]
fn a_fill_crosses_the_edges_only_where_they_join() {
    for (heading, row) in [("", "#*..."), ("wrap: yes\n", "#*###")] {
        let mut editor = editor(&format!("{heading}.*...\n.*XH.\n.*...\n"));
        stroke(&mut editor, brush(Tool::Block, Form::Fill, &[]), &[(0, 0)]);
        assert_eq!(editor.drawing().rows()[0].replace(' ', "."), row);
    }
}

#[test]
fn a_stroke_is_mirrored_about_either_axis_or_both() {
    let drawn = |axes: &[Axis]| in_hall(brush(Tool::Block, Form::Line, axes), &[(3, 1), (3, 1)]);
    assert_eq!(drawn(&AXES[..1]), ["XH#.#..", ".......", ".....**", ".....*$"]);
    assert_eq!(drawn(&AXES[1..]), ["XH#....", ".......", ".....**", "..#..*$"]);
    assert_eq!(drawn(&AXES), ["XH#.#..", ".......", ".....**", "..#.#*$"]);
}

#[test]
fn the_mirror_makes_no_second_snake_and_neither_erases_it_nor_puts_food_in_walls() {
    let drawn = |tool: Tool, cells: &[(u16, u16)]| in_hall(brush(tool, Form::Pencil, &AXES), cells);
    assert_eq!(drawn(Tool::Snake, &[(1, 2), (3, 2)]), [".......", "XXH....", ".....**", ".....*$"]);
    assert_eq!(drawn(Tool::Erase, &[(7, 4)]), ["XH.....", ".......", ".....**", ".....*."]);
    assert_eq!(drawn(Tool::Food, &[(6, 1)]), ["XH...$.", ".......", ".....**", ".$...*$"]);
}

#[test]
fn the_outer_wall_moves_with_the_edge() {
    let mut editor = editor(ROOM);
    editor.resize(8, 4);
    assert_eq!(editor.drawing().rows(), ["********", "*XXH   *", "*      *", "********"]);
}

#[test]
fn wrap_on_and_off_leaves_the_drawing_as_it_was_with_what_was_drawn_between() {
    for map in [ROOM, ".....\n.XH..\n....$\n"] {
        let mut editor = editor(map);
        (0..2).for_each(|_| editor.toggle_wrap().unwrap());
        assert_eq!(editor.drawing().to_string(), map);
    }
    let mut editor = editor(ROOM);
    editor.toggle_wrap().unwrap();
    drag(&mut editor, Tool::Block, &[(0, 2)]);
    editor.toggle_wrap().unwrap();
    assert_eq!(editor.drawing().to_string(), ROOM.replace("*    $*", "*#   $*"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(1000))]

    #[test]
    fn whatever_is_drawn_reads_back_the_same(
        actions in prop::collection::vec((0..12_usize, any::<[u16; 6]>()), 1..30),
    ) {
        let mut editor = editor(ROOM);
        for (action, [a, b, c, d, form, axes]) in actions {
            let Shape { width, height, .. } = editor.drawing().tiles.shape;
            let ends = [(a % width, b % height), (c % width, d % height)];
            let (form, axes) = (FORMS[usize::from(form % 5)], &AXES[..usize::from(axes % 3)]);
            match [Tool::Wall, Tool::Block, Tool::Food, Tool::Snake, Tool::Erase, Tool::Portal, Tool::Key, Tool::Gate].get(action) {
                Some(&tool) => stroke(&mut editor, brush(tool, form, axes), &ends),
                None if action == 8 => editor.resize(3 + a % 9, 3 + b % 9),
                None if action == 9 => _ = editor.toggle_wrap(),
                None => editor.undo(),
            }
        }
        // A top row of nothing but portals without twins can't be told from a ruler.
        let tiles = &editor.drawing().tiles;
        let is_lone = |cell: Cell| tiles.portals().contains(&cell) && tiles.twin(cell).is_none();
        prop_assume!(!(0..tiles.shape.width).all(|x| is_lone(Cell::new(x, 0))));
        let text = editor.drawing().to_string();
        prop_assert_eq!(read_setup(text.as_bytes()), Ok(editor.drawing().clone()), "{}", text);
    }
}

#[test]
fn portals_pair_up_click_by_click_row_by_row_and_across_a_mirror() {
    let mut hall = editor(HALL);
    drag(&mut hall, Tool::Portal, &[(3, 0), (4, 0)]);
    assert!(hall.level().unwrap_err().to_string().contains("portal 1 has no twin"));
    drag(&mut hall, Tool::Portal, &[(2, 5), (3, 5)]);
    assert_eq!([&hall.drawing().rows()[0], &hall.drawing().rows()[5]], ["***12****", "**12*****"]);
    hall.resize(10, 6);
    assert!(hall.level().is_ok() && hall.drawing().rows()[0] == "***12*****");

    let mirrored = brush(Tool::Portal, Form::Line, &[Axis::LeftRight]);
    assert_eq!(in_hall(mirrored, &[(1, 2), (2, 2)])[1], "12...21");
    let everywhere = in_hall(brush(Tool::Portal, Form::Fill, &[]), &[(3, 2)]).concat();
    assert_eq!(everywhere.matches(char::is_numeric).count(), 9);
}

#[test]
fn keys_go_only_on_free_floor_and_gates_anywhere() {
    let solid = |tool: Tool| {
        in_hall(brush(tool, Form::SolidRectangle, &[]), &[(5, 3), (7, 4)])[2..].to_vec()
    };
    assert_eq!(solid(Tool::Key), ["....K**", "....K*K"]);
    assert_eq!(solid(Tool::Gate), ["....GGG", "....GGG"]);
}
