//! A tidy layout: each subtree stands as close to its elder siblings as their outlines allow, and
//! each parent is centred over its children.

use super::{Node, Shape};

/// The left and right edges of a subtree at each of its levels, from its own root.
type Outline = Vec<(i32, i32)>;

/// Sets each node's `x`.
pub fn spread(nodes: &mut [Node]) {
    arrange(nodes, 0);
    for index in 1..nodes.len() {
        nodes[index].x += nodes[nodes[index].parent].x;
    }
}

/// Places a node's descendants, each from its parent. It gives their outline, and the next index.
fn arrange(nodes: &mut [Node], parent: usize) -> (Outline, usize) {
    let (mut below, mut children) = (Outline::new(), vec![]);
    let mut next = parent + 1;
    while nodes.get(next).is_some_and(|node| node.parent == parent) {
        let (outline, after) = arrange(nodes, next);
        let x = below.iter().zip(&outline).map(|(elder, own)| elder.1 - own.0).max().unwrap_or(0);
        for (level, (left, right)) in outline.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(edges) => edges.1 = x + right,
                None => below.push((x + left, x + right)),
            }
        }
        children.push((next, x));
        next = after;
    }
    let middle = children.last().map_or(0, |(_, x)| x / 2);
    for (child, x) in children {
        nodes[child].x = x - middle;
    }
    let half = half_width(&nodes[parent]);
    if nodes[parent].size_label().is_some() {
        // The label hangs into the next level.
        below.push((-half, half));
    }
    // Its edges fan out, and a neighbour on its own level must stand clear of them.
    let half = half.max(middle / 2);
    let below = below.into_iter().map(|(left, right)| (left - middle, right - middle));
    ([(-half, half)].into_iter().chain(below).collect(), next)
}

/// Half the room that a node and its label need.
pub fn half_width(node: &Node) -> i32 {
    match node.shape {
        Shape::Folded(1_000..) => 14,
        Shape::Folded(100..) => 11,
        _ => 8,
    }
}
