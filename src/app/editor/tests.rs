use proptest::prelude::*;

use super::*;
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::read_setup;

fn editor(map: &str) -> Editor {
    Editor::new(read_setup(map.as_bytes()).unwrap())
}

fn drag(editor: &mut Editor, tool: Tool, cells: &[(u16, u16)]) {
    cells.iter().for_each(|&(x, y)| editor.paint(tool, Cell::new(x, y)));
    editor.lift();
}

const ROOM: &str = "\
*******
*XXH  *
*     *
*    $*
*******
";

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
    #![proptest_config(crate::seeded_cases(300))]

    #[test]
    fn whatever_is_drawn_reads_back_the_same(
        actions in prop::collection::vec((0..9_usize, any::<[u16; 4]>()), 1..30),
    ) {
        let mut editor = editor(ROOM);
        for (action, [a, b, c, d]) in actions {
            let Shape { width, height, .. } = editor.drawing().tiles.shape;
            let stroke = [(a % width, b % height), (c % width, d % height)];
            match [Tool::Wall, Tool::Block, Tool::Food, Tool::Snake, Tool::Erase].get(action) {
                Some(&tool) => drag(&mut editor, tool, &stroke),
                None if action == 5 => editor.resize(3 + a % 9, 3 + b % 9),
                None if action == 6 => _ = editor.toggle_wrap(),
                None => editor.undo(),
            }
        }
        let text = editor.drawing().to_string();
        prop_assert_eq!(read_setup(text.as_bytes()), Ok(editor.drawing().clone()), "{}", text);
    }
}
