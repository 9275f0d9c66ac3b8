//! The card of a message. It is laid out apart from the screen, so it can move nothing there.

use crate::app::Message;
use crate::text::{Tone, messages, words};
use crate::ui::paint::Ui;
use crate::ui::tree::{
    self, GAP, Ground, Node, Placement, Role, TIGHT, column, note, picture, row,
};

/// Places the message that is on show, if any. Where no place is large enough for it, it hangs
/// down from the first.
pub(super) fn place<'a>(screen: &Placement<'_>, ui: &mut Ui<'_>) -> Option<Placement<'a>> {
    let (shown, mut placed) = (ui.frame.cx.messages.all().next_back()?, None);
    for place in screen
        .nodes
        .iter()
        .rev()
        .filter(|it| it.element.role == Role::MessagePlace && !it.within.is_inert)
    {
        let card = placed.insert(tree::place(card(shown), place.area, true, ui));
        if card.nodes[0].area.h <= place.area.h + 0.5 {
            break;
        }
    }
    placed
}

fn card<'a>(message: &Message) -> Node<'a> {
    let is_warning = message.is_warning();
    let dot = picture(move |ui, area| {
        let colour = if is_warning { ui.theme.danger } else { ui.theme.accent };
        ui.disc(area.center(), area.w / 2.0, colour)
    });
    let card = row().ground(Ground::Card).centre().gap(GAP).padding(12.0, TIGHT).grow();
    let words = note(words::sentence(&messages::in_window(message))).tone(Tone::Plain);
    column().with(card.with(dot.width(9.0).height(9.0)).with(words))
}
