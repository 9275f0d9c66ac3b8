//! A GIF is made between the window's frames.

use super::*;
use crate::app::Page;

fn making_a_gif() -> Rig {
    let desk = Desk::new();
    let mut app = desk.start_at("last-stop", 0.0);
    app.steer("URDDRURR").wait(4.0).all([Intent::Open(Page::Clip)]);
    desk.write("/downloads/smart-snake-last-stop.gif", "an essay");
    Rig::new((desk, app), PHONE)
}

#[test]
fn a_gif_is_saved_beside_a_file_of_its_name() {
    let mut rig = making_a_gif();
    while !rig.app.screens().is_empty() {
        rig.frame();
    }
    assert_eq!(
        rig.desk.names_in("/downloads"),
        ["smart-snake-last-stop-2.gif", "smart-snake-last-stop.gif"]
    );
}

#[test]
fn one_that_is_cancelled_leaves_nothing() {
    let mut rig = making_a_gif();
    rig.obey(&[Intent::Back]);
    rig.frame();
    assert!(rig.screens.state.camera.is_none());
    assert_eq!(rig.desk.names_in("/downloads").len(), 1);
}
