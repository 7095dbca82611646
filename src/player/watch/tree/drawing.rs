//! A tree as SVG markup. It is redrawn at every step, which is much quicker as text than element
//! by element, and the same text makes the saved file.
//!
//! Its colours are attributes that suit white paper. On the page, the style sheet overrides them.

use std::fmt::Write;

use super::{Aim, Camera, Frame, Node, Shape, Standing, Tree};

/// Type that is magnified less than this cannot be read, so it is left out.
const LEAST_LEGIBLE: f64 = 0.7;

/// The kinds of node, in the order that their edges are drawn: a class, a colour and a line width.
const INKS: [(&str, &str, u8); 5] = [
    ("ahead", "#b4bcc8", 1),
    ("refused", "#be1a28", 1),
    ("failed", "#687385", 1),
    ("solved", "#09703d", 1),
    ("path", "#1b5fc7", 2),
];

const fn ink_of(node: &Node) -> usize {
    match (node.standing, node.shape) {
        (Standing::Ahead, _) => 0,
        (_, Shape::Refused) => 1,
        (Standing::Behind, _) if node.solutions == 0 => 2,
        (Standing::Behind, _) | (_, Shape::Solution) => 3,
        (Standing::OnPath, _) => 4,
    }
}

#[expect(clippy::cast_possible_truncation, reason = "whole pixels are the purpose")]
fn pixels(length: f64) -> i32 {
    length.round() as i32
}

impl Tree {
    /// What goes inside an `<svg>` of the frame's size. Nodes outside the frame are left out.
    pub fn markup(&self, camera: &Camera, frame: Frame) -> String {
        let magnification = camera.magnification();
        let (mut edges, mut nodes) = (INKS.map(|_| String::new()), String::new());
        for (index, node) in self.nodes.iter().enumerate() {
            let ((x, y), (parent_x, parent_y)) =
                (camera.point(self, index), camera.point(self, node.parent));
            let is_in_view = (-20.0..frame.width + 20.0).contains(&x)
                && (-30.0..frame.height + 20.0).contains(&y);
            // The nodes' group is scaled as a whole.
            let [x, y, parent_x, parent_y] =
                [x, y, parent_x, parent_y].map(|length| pixels(length / magnification));
            _ = write!(edges[ink_of(node)], "M{parent_x} {parent_y}L{x} {y}");
            if is_in_view {
                self.draw_node(&mut nodes, index, (x, y), magnification >= LEAST_LEGIBLE);
            }
        }
        let mut markup = format!(
            r#"<g transform="scale({}e-3)" font-size="10.5" text-anchor="middle" fill="currentColor">"#,
            pixels(magnification * 1000.0)
        );
        for (path, (class, colour, width)) in edges.iter().zip(INKS) {
            _ = write!(
                markup,
                r#"<path class="edges {class}" color="{colour}" stroke="currentColor" stroke-width="{width}" d="{path}"/>"#
            );
        }
        markup + &nodes + "</g>"
    }

    /// The whole of the unfolded tree as a file.
    pub fn file(&self) -> String {
        let frame = self.natural_frame();
        let (width, height) = (pixels(frame.width), pixels(frame.height));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif"><title>{}: the search tree of {}</title><path fill="#fff" d="M0 0h{width}v{height}H0z"/>{}</svg>"##,
            self.run.algorithm().name(),
            self.run.size(),
            self.markup(&Aim::Fit.camera(self, frame), frame),
        )
    }

    fn draw_node(&self, markup: &mut String, index: usize, (x, y): (i32, i32), has_labels: bool) {
        let node = &self.nodes[index];
        let (class, colour, _) = INKS[ink_of(node)];
        let is_on_path = node.standing == Standing::OnPath;
        let shape = match node.shape {
            Shape::Queen if is_on_path => "M0-4.5a4.5 4.5 0 1 0 .01 0",
            Shape::Queen | Shape::Checked => "M0-3a3 3 0 1 0 .01 0",
            Shape::Solution => "m0-6 6 6-6 6-6-6z",
            Shape::Refused => "m0-1.2 3-3L4.2-3l-3 3 3 3L3 4.2l-3-3-3 3L-4.2 3l3-3-3-3L-3-4.2z",
            Shape::Folded(_) => "m0-2 6 12H-6z",
        };
        let (position, is_current) = (node.position, index == self.current);
        _ = write!(
            markup,
            r#"<g id="node-{position}" class="{class}" role="treeitem" aria-level="{}" aria-selected="{is_current}"{} aria-label="{}" color="{colour}" transform="translate({x} {y})"><path d="{shape}"/>"#,
            node.depth + 1,
            if node.is_folded() { r#" aria-expanded="false""# } else { "" },
            node.description(),
        );
        if is_current {
            *markup += r#"<circle r="7.5" fill="none" stroke="currentColor"/>"#;
        }
        let is_leaf = self.nodes.get(index + 1).is_none_or(|next| next.parent != index);
        // A label goes on the side that the edge from the parent leaves clear.
        let beside = if self.nodes[node.parent].x > node.x {
            r#"x="-5" y="-5" text-anchor="end""#
        } else {
            r#"x="5" y="-5" text-anchor="start""#
        };
        let label = match (node.size_label(), node.square) {
            (Some(size), _) => Some((r#"y="20""#, size)),
            (_, Some(square)) if is_leaf && (is_on_path || self.is_whole) => {
                Some((r#"y="18""#, square.to_string()))
            }
            (_, Some(square)) if is_on_path || self.is_whole => Some((beside, square.to_string())),
            _ => None,
        };
        if let Some((place, text)) = label.filter(|_| has_labels) {
            _ = write!(markup, "<text {place}>{text}</text>");
        }
        *markup += "</g>";
    }
}
