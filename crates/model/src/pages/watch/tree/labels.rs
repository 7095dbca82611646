//! Where a tree's labels go, so that none is cut off or runs into another.

use super::{Tree, VisitState};

/// The width of a letter or a digit, before magnification.
const LETTER_WIDTH: i32 = 8;
const LETTER_HEIGHT: i32 = 11;
/// The least space between two labels, so that they do not read as one.
const GAP: i32 = 3;

/// A node's index, and a point in the drawing before magnification.
#[derive(Clone, Copy)]
pub struct NodePoint {
    pub index: usize,
    pub x: i32,
    pub y: i32,
}

/// A node's label. Its point is the middle of the text's baseline.
pub struct Label {
    pub point: NodePoint,
    pub text: String,
}

impl Label {
    fn half_width(&self) -> i32 {
        self.text.chars().map(|_| LETTER_WIDTH / 2).sum()
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.point.y - other.point.y).abs() < LETTER_HEIGHT
            && (self.point.x - other.point.x).abs() < self.half_width() + other.half_width() + GAP
    }

    fn is_within(&self, (width, height): (i32, i32)) -> bool {
        (self.half_width()..=width - self.half_width()).contains(&self.point.x)
            && (LETTER_HEIGHT..=height).contains(&self.point.y)
    }
}

/// Places as many of these nodes' labels as fit. Nodes on the current path are placed first.
pub fn labels(tree: &Tree, nodes: &[NodePoint], area: (i32, i32)) -> Vec<Label> {
    let mut placed: Vec<Label> = vec![];
    for is_on_path in [true, false] {
        for &point in nodes {
            if (tree.nodes[point.index].visit_state == VisitState::OnPath) == is_on_path {
                let fits = |label: &Label| {
                    label.is_within(area) && !placed.iter().any(|other| label.overlaps(other))
                };
                placed.extend(candidates(tree, point, nodes).into_iter().find(fits));
            }
        }
    }
    placed
}

/// The possible positions of a node's label, best first.
fn candidates(
    tree: &Tree,
    NodePoint { index, x, y }: NodePoint,
    nodes: &[NodePoint],
) -> Vec<Label> {
    let node = &tree.nodes[index];
    let is_named = node.visit_state == VisitState::OnPath || tree.is_whole;
    let name = || {
        Some(tree.names.compact_square(node.square.filter(|_| is_named)?).replace(['(', ')'], ""))
    };
    let Some(text) = node.size_label().or_else(name) else { return vec![] };
    let is_leaf = tree.nodes.get(index + 1).is_none_or(|next| next.parent != index);
    let below = (x, y + if node.is_folded() { 22 } else { 19 });
    // The side that the edge from the parent leaves clear.
    let side = if tree.nodes[node.parent].x > node.x { -1 } else { 1 };
    let positions = if is_leaf && !node.is_folded() {
        // A name is wider than its node, so neighbours alternate between two lines.
        vec![below, (x, below.1 + LETTER_HEIGHT + 1)]
    } else if is_leaf {
        vec![below]
    } else if tree.is_whole {
        // Where every node is named, a label must not seem to be a neighbour's.
        let is_clear = |&(at, _): &(i32, i32)| {
            nodes
                .iter()
                .all(|other| other.index == index || other.y != y || (other.x - at).abs() > 16)
        };
        let beside = [side, -side].map(|side| (x + 14 * side, y + 4));
        beside.into_iter().filter(is_clear).chain([below]).collect()
    } else {
        vec![(x + 16 * side, y - 5)]
    };
    positions
        .into_iter()
        .map(|(x, y)| Label { point: NodePoint { index, x, y }, text: text.clone() })
        .collect()
}
