//! A room's faces: its 2×2 squares, and a ring round each obstacle and round the room itself.

use crate::ai::floor::{Floor, NONE, Node, Table};

/// Traces every face. Where a border passes a node twice it is cut there, so that each face is a
/// simple loop.
pub(super) fn trace(room: &Floor) -> Vec<Vec<Node>> {
    let graph = &room.around;
    let mut untraced =
        Table(graph.0.iter().map(|around| around.map(|next| next != NONE)).collect());
    let mut faces = Vec::new();
    for (mut node, mut way) in
        room.arena_nodes().flat_map(|node| (0..4).map(move |way| (node, way)))
    {
        let mut border = vec![node];
        while std::mem::take(&mut untraced[node][way]) {
            (node, way) = (graph[node][way], room.heading_after(node, way));
            let right_first = [1, 0, 3, 2].map(|turn| (way + turn) % 4);
            way = right_first.into_iter().find(|&way| graph[node][way] != NONE).unwrap_or(way);
            if let Some(place) = border.iter().rposition(|&passed| passed == node) {
                faces.extend(Some(border.split_off(place)).filter(|face| face.len() > 2));
            }
            border.push(node);
        }
    }
    faces
}
