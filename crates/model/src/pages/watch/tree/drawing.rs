//! A tree as SVG markup. It is redrawn at every step, which is much quicker as text than element
//! by element, and the same text makes the saved file.
//!
//! On the page the style sheet colours it by class. A file has colours that suit white paper.

use std::fmt::Write;

use engine::Run;

use super::labels::{Label, NodePoint, labels};
use super::{Camera, CameraMode, Frame, Node, Shape, Tree, VisitState};
use crate::algorithms::solvers::{Role, describe};
use crate::drawing::svg;
use crate::pages::watch::words;
use crate::text::escape;

/// Below this magnification the labels would be unreadable, so they are left out.
const MIN_LABEL_MAGNIFICATION: f64 = 0.7;

/// The kinds of node, in the order that their edges are drawn: a class, a colour and a line width.
const STYLES: [(&str, &str, u8); 5] = [
    ("ahead", "#b4bcc8", 1),
    ("refused", "#be1a28", 1),
    ("failed", "#687385", 1),
    ("solved", "#09703d", 1),
    ("path", "#1b5fc7", 2),
];

const fn style_of(node: &Node) -> usize {
    match (node.visit_state, node.shape) {
        (VisitState::Ahead, _) => 0,
        (_, Shape::Refused) => 1,
        (VisitState::Behind, _) if node.solutions == 0 => 2,
        (VisitState::Behind, _) | (_, Shape::Solution) => 3,
        (VisitState::OnPath, _) => 4,
    }
}

/// A node's shape as path data, relative to its centre.
const fn shape_of(shape: Shape, visit_state: VisitState) -> &'static str {
    match (shape, visit_state) {
        (Shape::Queen, VisitState::OnPath) => "m0-4.5a4.5 4.5 0 1 0 .01 0",
        (Shape::Queen | Shape::Checked, _) => "m0-3a3 3 0 1 0 .01 0",
        (Shape::Solution, _) => "m0-6 6 6-6 6-6-6z",
        (Shape::Refused, _) => {
            "m0-1.2 3-3 1.2 1.2-3 3 3 3-1.2 1.2-3-3-3 3-1.2-1.2 3-3-3-3 1.2-1.2z"
        }
        (Shape::Folded(_), _) => "m0-2 6 12h-12z",
    }
}

/// The legend's entries, each with its index in [`STYLES`].
const KEYS: [(Shape, VisitState, usize, &str); 5] = [
    (Shape::Queen, VisitState::OnPath, 4, words::KEY_PLACED),
    (Shape::Queen, VisitState::Behind, 2, words::KEY_TAKEN_BACK),
    (Shape::Refused, VisitState::Behind, 1, words::KEY_ATTACKED),
    (Shape::Solution, VisitState::Behind, 3, words::KEY_SOLUTION),
    (Shape::Folded(0), VisitState::Behind, 2, words::KEY_FOLDED),
];
const KEY_WIDTH: usize = 86;
/// The class and the colour of a jump's arrow.
const JUMP_STYLE: (&str, &str) = ("jumped", "#8f5300");
/// The path data of a jump's symbol in the legend.
const JUMP_KEY: &str = "M-6 5Q-6-3 2-3V-6L7-2 2 2V-1Q-4-1-4 5z";

/// One line of the legend.
pub struct Key {
    pub class: &'static str,
    pub colour: &'static str,
    /// Path data, around the origin.
    pub shape: String,
    pub name: &'static str,
}

pub fn legend(run: &Run) -> Vec<Key> {
    let key = |(shape, visit_state, style, name): (_, _, usize, _)| {
        let (class, colour, _) = STYLES[style];
        Key { class, colour, shape: key_shape(shape, visit_state), name }
    };
    let (class, colour) = JUMP_STYLE;
    let jump = describe(run.algorithm()).has(Role::Jump).then(|| Key {
        class,
        colour,
        shape: JUMP_KEY.into(),
        name: words::KEY_JUMP,
    });
    KEYS.into_iter().map(key).chain(jump).collect()
}

fn key_shape(shape: Shape, visit_state: VisitState) -> String {
    // A fold's triangle hangs below its node, so raise it to centre it in the legend.
    let top = if matches!(shape, Shape::Folded(_)) { -4 } else { 0 };
    format!("M0 {top}{}", shape_of(shape, visit_state))
}

/// The legend of a file, in a row.
fn legend_at(keys: &[Key], y: f64) -> String {
    let mut markup = String::new();
    for (index, Key { colour, shape, name, .. }) in keys.iter().enumerate() {
        _ = write!(
            markup,
            r#"<g transform="translate({} {y:.0})" fill="{colour}" font-size="11"><path d="{shape}"/><text x="10" y="4">{}</text></g>"#,
            16 + index * KEY_WIDTH,
            escape(name),
        );
    }
    markup
}

#[expect(clippy::cast_possible_truncation, reason = "whole pixels are the purpose")]
fn pixels(length: f64) -> i32 {
    length.round() as i32
}

impl Tree {
    /// The contents of an `<svg>` of the frame's size. It uses only a few elements however many
    /// nodes there are, since each element costs the browser time.
    pub fn markup(&self, camera: &Camera, frame: Frame) -> String {
        self.draw(camera, frame, |class, _| format!(r#"class="{class}""#))
    }

    /// An invisible element for each node in the frame, for screen readers.
    pub fn items(&self, camera: &Camera, frame: Frame) -> String {
        // Each node's 1-based number among its siblings, and its number of children.
        let (mut sibling_numbers, mut children) =
            (vec![1; self.nodes.len()], vec![0; self.nodes.len()]);
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            children[node.parent] += 1;
            sibling_numbers[index] = children[node.parent];
        }
        let mut markup = String::new();
        for index in self.in_view(camera, frame) {
            let (node, (x, y)) = (&self.nodes[index], camera.point(self, index));
            _ = write!(
                markup,
                r#"<circle id="node-{}" role="treeitem" aria-level="{}" aria-posinset="{}" aria-setsize="{}" aria-selected="{}"{} aria-label="{}" cx="{}" cy="{}" r="4"/>"#,
                node.position,
                node.depth + 1,
                sibling_numbers[index],
                if index == 0 { 1 } else { children[node.parent] },
                index == self.current,
                match children[index] {
                    _ if node.is_folded() => r#" aria-expanded="false""#,
                    0 => "",
                    _ => r#" aria-expanded="true""#,
                },
                escape(&node.description(self.names)),
                pixels(x),
                pixels(y),
            );
        }
        markup
    }

    fn in_view(&self, camera: &Camera, frame: Frame) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(move |&index| {
            let (x, y) = camera.point(self, index);
            (-20.0..frame.width + 20.0).contains(&x) && (-30.0..frame.height + 20.0).contains(&y)
        })
    }

    /// `paint` writes the attribute that colours something, from its class and its colour.
    fn draw(&self, camera: &Camera, frame: Frame, paint: fn(&str, &str) -> String) -> String {
        let paints = &STYLES.map(|(class, colour, _)| paint(class, colour));
        let magnification = camera.magnification();
        let node_point = |index| {
            let (x, y) = camera.point(self, index);
            NodePoint { index, x: pixels(x / magnification), y: pixels(y / magnification) }
        };
        let in_view: Vec<_> = self.in_view(camera, frame).map(node_point).collect();
        let (mut edges, mut shapes) =
            (STYLES.map(|_| String::new()), STYLES.map(|_| String::new()));
        for (index, node) in self.nodes.iter().enumerate() {
            let (from, to) = (node_point(node.parent), node_point(index));
            _ = write!(edges[style_of(node)], "M{} {}L{} {}", from.x, from.y, to.x, to.y);
        }
        for NodePoint { index, x, y } in &in_view {
            let node = &self.nodes[*index];
            _ = write!(
                shapes[style_of(node)],
                "M{x} {y}{}",
                shape_of(node.shape, node.visit_state)
            );
        }

        let mut markup = format!(
            r#"<g transform="scale({magnification:.3})" font-size="13" text-anchor="middle" fill="currentColor">"#
        );
        for ((path, (.., width)), paint) in edges.iter().zip(STYLES).zip(paints) {
            _ = write!(
                markup,
                r#"<path {paint} stroke="currentColor" stroke-width="{width}" d="{path}"/>"#
            );
        }
        for (path, paint) in shapes.iter().zip(paints) {
            _ = write!(markup, r#"<path {paint} d="{path}"/>"#);
        }
        for (from, to) in self.jumps() {
            let [above, (x, y), to]: [(f64, f64); 3] = [self.nodes[from].parent, from, to]
                .map(node_point)
                .map(|node_point| (node_point.x.into(), node_point.y.into()));
            markup += &svg::jump(
                (x, y + 0.8 * (y - above.1)),
                to,
                6.0,
                &paint(JUMP_STYLE.0, JUMP_STYLE.1),
            );
        }
        let (NodePoint { x, y, .. }, paint) =
            (node_point(self.current), &paints[style_of(&self.nodes[self.current])]);
        _ = write!(
            markup,
            r#"<circle {paint} cx="{x}" cy="{y}" r="7.5" fill="none" stroke="currentColor"/><text stroke="white" stroke-width="3" paint-order="stroke">"#
        );
        if magnification >= MIN_LABEL_MAGNIFICATION {
            let area = (pixels(frame.width / magnification), pixels(frame.height / magnification));
            for Label { point: NodePoint { index, x, y }, text } in labels(self, &in_view, area) {
                let paint = &paints[style_of(&self.nodes[index])];
                _ = write!(markup, r#"<tspan {paint} x="{x}" y="{y}">{}</tspan>"#, escape(&text));
            }
        }
        markup + "</text></g>"
    }

    /// The whole of the unfolded tree as a file.
    pub fn file(&self) -> String {
        const LEGEND_HEIGHT: f64 = 24.0;
        let (mut frame, keys) = (self.natural_frame(), legend(&self.run));
        frame.width = frame.width.max((16 + keys.len() * KEY_WIDTH) as f64);
        let camera = CameraMode::Fit.camera(self, frame);
        let markup = self.draw(&camera, frame, |_, colour| format!(r#"color="{colour}""#))
            + &legend_at(&keys, frame.height + LEGEND_HEIGHT / 2.0);
        let title = words::tree_title(&self.run, self.names.direction);
        svg::file(&title, frame.width, frame.height + LEGEND_HEIGHT, &markup)
    }
}
