use super::{Node, Shape};
use crate::drawing::tidy::{self, NodeBox};

/// Sets each node's `x`.
pub fn set_x_positions(nodes: &mut [Node]) {
    let node_box = |node: &Node| NodeBox {
        parent: node.parent,
        half_width: half_width(node),
        has_label_below: node.size_label().is_some(),
    };
    let offsets = tidy::x_offsets(&nodes.iter().map(node_box).collect::<Vec<_>>());
    nodes.iter_mut().zip(offsets).for_each(|(node, x)| node.x = x);
}

/// Half the room that a node and its label need.
pub fn half_width(node: &Node) -> i32 {
    match node.shape {
        Shape::Folded(1_000..) => 18,
        Shape::Folded(100..) => 14,
        Shape::Folded(10..) => 10,
        _ => 8,
    }
}
