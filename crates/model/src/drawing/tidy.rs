//! A tidy layout for a tree: each subtree is placed as close to its earlier siblings as their
//! outlines allow, and each parent is centred over its children.

/// The space that a node needs. Nodes are listed in preorder, so the root is first.
#[derive(Clone, Copy)]
pub struct NodeBox {
    pub parent: usize,
    pub half_width: i32,
    /// True for a leaf whose label reaches down into the next level.
    pub has_label_below: bool,
}

/// The left and right edges of a subtree at each of its levels, relative to the subtree's root.
type Outline = Vec<(i32, i32)>;

/// How far each node is to the right of the root.
pub fn x_offsets(boxes: &[NodeBox]) -> Vec<i32> {
    let mut offsets = vec![0; boxes.len()];
    arrange(boxes, &mut offsets, 0);
    for index in 1..boxes.len() {
        offsets[index] += offsets[boxes[index].parent];
    }
    offsets
}

/// Sets the offset of each of a node's descendants from its own parent. Returns the subtree's
/// outline, and the index of the first node after the subtree.
fn arrange(boxes: &[NodeBox], offsets: &mut [i32], parent: usize) -> (Outline, usize) {
    let (mut below, mut children) = (Outline::new(), vec![]);
    let mut next = parent + 1;
    while boxes.get(next).is_some_and(|node_box| node_box.parent == parent) {
        let (outline, after) = arrange(boxes, offsets, next);
        let x =
            below.iter().zip(&outline).map(|(earlier, own)| earlier.1 - own.0).max().unwrap_or(0);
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
        offsets[child] = x - middle;
    }
    let NodeBox { half_width, has_label_below, .. } = boxes[parent];
    if has_label_below {
        below.push((-half_width, half_width));
    }
    // The edges to the children fan out, and a neighbour on the same level must stay clear of them.
    let half = half_width.max(middle / 2);
    let below = below.into_iter().map(|(left, right)| (left - middle, right - middle));
    ([(-half, half)].into_iter().chain(below).collect(), next)
}
