//! Where a tree's labels go, so that none is cut off or runs into another.

use super::{Standing, Tree};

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
                placed.extend(label_of(tree, spot, nodes).filter(fits));
            }
        }
    }
    placed
}

fn label_of(tree: &Tree, Spot { index, x, y }: Spot, nodes: &[Spot]) -> Option<Label> {
    let node = &tree.nodes[index];
    let is_named = node.standing == Standing::OnPath || tree.is_whole;
    let text = node.size_label().or_else(|| Some(node.square.filter(|_| is_named)?.to_string()))?;
    let is_leaf = tree.nodes.get(index + 1).is_none_or(|next| next.parent != index);
    // Beside a node, it goes on the side that the edge from the parent leaves clear.
    let beside = if tree.nodes[node.parent].x > node.x { x - 14 } else { x + 14 };
    // Where every node is named, a label must not seem to be a neighbour's.
    let is_rival =
        |other: &Spot| other.index != index && other.y == y && (other.x - beside).abs() < 24;
    let (x, y) = if is_leaf || tree.is_whole && nodes.iter().any(is_rival) {
        (x, y + if node.is_folded() { 20 } else { 18 })
    } else {
        (beside, y - 5)
    };
    Some(Label { spot: Spot { index, x, y }, text })
}
