//! Where a tree's labels go, so that none is cut off or runs into another.

use super::{Standing, Tree};
use crate::text::Labels;

/// Of a letter or a digit at the natural size.
const LETTER_WIDTH: i32 = 6;
const LETTER_HEIGHT: i32 = 9;

/// A node, and a point in the drawing before that is magnified.
#[derive(Clone, Copy)]
pub struct Spot {
    pub index: usize,
    pub x: i32,
    pub y: i32,
}

/// The spot is the middle of its baseline.
pub struct Label {
    pub spot: Spot,
    pub text: String,
}

impl Label {
    fn half_width(&self) -> i32 {
        self.text.chars().map(|_| LETTER_WIDTH / 2).sum()
    }

    fn touches(&self, other: &Self) -> bool {
        (self.spot.y - other.spot.y).abs() < LETTER_HEIGHT
            && (self.spot.x - other.spot.x).abs() < self.half_width() + other.half_width()
    }

    fn is_within(&self, (width, height): (i32, i32)) -> bool {
        (self.half_width()..=width - self.half_width()).contains(&self.spot.x)
            && (LETTER_HEIGHT..=height).contains(&self.spot.y)
    }
}

/// The labels of these nodes that there is room for. Those on the current path choose first.
pub fn labels(tree: &Tree, nodes: &[Spot], room: (i32, i32)) -> Vec<Label> {
    let mut placed: Vec<Label> = vec![];
    for is_on_path in [true, false] {
        for &spot in nodes {
            if (tree.nodes[spot.index].standing == Standing::OnPath) == is_on_path {
                let fits = |label: &Label| {
                    label.is_within(room) && !placed.iter().any(|other| label.touches(other))
                };
                placed.extend(choices(tree, spot, nodes).into_iter().find(fits));
            }
        }
    }
    placed
}

/// The places that a node's label may take, the best first.
fn choices(tree: &Tree, Spot { index, x, y }: Spot, nodes: &[Spot]) -> Vec<Label> {
    let node = &tree.nodes[index];
    let is_named = node.standing == Standing::OnPath || tree.is_whole;
    let name =
        || Some(tree.names.tight_square(node.square.filter(|_| is_named)?).replace(['(', ')'], ""));
    let Some(text) = node.size_label().or_else(name) else { return vec![] };
    let is_leaf = tree.nodes.get(index + 1).is_none_or(|next| next.parent != index);
    let below = (x, y + if node.is_folded() { 20 } else { 18 });
    // The side that the edge from the parent leaves clear.
    let side = if tree.nodes[node.parent].x > node.x { -1 } else { 1 };
    let places = if is_leaf && !node.is_folded() && tree.names.labels != Labels::Chess {
        // Pairs of numbers are wider than their nodes, so they take turns on two lines.
        vec![below, (x, below.1 + LETTER_HEIGHT + 1)]
    } else if is_leaf {
        vec![below]
    } else if tree.is_whole {
        // Where every node is named, a label must not seem to be a neighbour's.
        let is_clear = |&(at, _): &(i32, i32)| {
            nodes
                .iter()
                .all(|other| other.index == index || other.y != y || (other.x - at).abs() > 14)
        };
        let beside = [side, -side].map(|side| (x + 12 * side, y + 3));
        beside.into_iter().filter(is_clear).chain([below]).collect()
    } else {
        vec![(x + 14 * side, y - 5)]
    };
    places
        .into_iter()
        .map(|(x, y)| Label { spot: Spot { index, x, y }, text: text.clone() })
        .collect()
}
