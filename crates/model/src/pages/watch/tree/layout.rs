use super::{Node, Shape};
use crate::drawing::tidy::{self, Room};

/// Sets each node's `x`.
pub fn spread(nodes: &mut [Node]) {
    let room = |node: &Node| Room {
        parent: node.parent,
        half_width: half_width(node),
        hangs: node.size_label().is_some(),
    };
    let places = tidy::spread(&nodes.iter().map(room).collect::<Vec<_>>());
    nodes.iter_mut().zip(places).for_each(|(node, x)| node.x = x);
}

/// Half the room that a node and its label need.
pub fn half_width(node: &Node) -> i32 {
    match node.shape {
        Shape::Folded(1_000..) => 14,
        Shape::Folded(100..) => 11,
        _ => 8,
    }
}
