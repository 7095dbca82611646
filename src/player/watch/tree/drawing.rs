//! A tree as SVG markup. It is redrawn at every step, which is much quicker as text than element
//! by element, and the same text makes the saved file.
//!
//! On the page the style sheet colours it by class. A file has colours that suit white paper.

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
        self.draw(camera, frame, &INKS.map(|(class, ..)| format!(r#"class="{class}""#)))
    }

    /// `paints` has the attribute that colours each kind of node.
    fn draw(&self, camera: &Camera, frame: Frame, paints: &[String; 5]) -> String {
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
                self.draw_node(
                    &mut nodes,
                    index,
                    &paints[ink_of(node)],
                    (x, y),
                    magnification >= LEAST_LEGIBLE,
                );
            }
        }
        let mut markup = format!(
            r#"<g transform="scale({}e-3)" font-size="10.5" text-anchor="middle" fill="currentColor">"#,
            pixels(magnification * 1000.0)
        );
        for ((path, (.., width)), paint) in edges.iter().zip(INKS).zip(paints) {
            _ = write!(
                markup,
                r#"<path {paint} stroke="currentColor" stroke-width="{width}" d="{path}"/>"#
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
            self.draw(
                &Aim::Fit.camera(self, frame),
                frame,
                &INKS.map(|(_, colour, _)| format!(r#"color="{colour}""#))
            ),
        )
    }

    fn draw_node(
        &self,
        markup: &mut String,
        index: usize,
        paint: &str,
        (x, y): (i32, i32),
        has_labels: bool,
    ) {
        let node = &self.nodes[index];
        let is_on_path = node.standing == Standing::OnPath;
        let shape = match node.shape {
            Shape::Queen if is_on_path => "m0-4.5a4.5 4.5 0 1 0 .01 0",
            Shape::Queen | Shape::Checked => "m0-3a3 3 0 1 0 .01 0",
            Shape::Solution => "m0-6 6 6-6 6-6-6z",
            Shape::Refused => "m0-1.2 3-3 1.2 1.2-3 3 3 3-1.2 1.2-3-3-3 3-1.2-1.2 3-3-3-3 1.2-1.2z",
            Shape::Folded(_) => "m0-2 6 12h-12z",
        };
        let (position, is_current) = (node.position, index == self.current);
        if is_current {
            _ = write!(
                markup,
                r#"<circle {paint} cx="{x}" cy="{y}" r="7.5" fill="none" stroke="currentColor"/>"#
            );
        }
        _ = write!(
            markup,
            r#"<path id="node-{position}" {paint} role="treeitem" aria-level="{}" aria-selected="{is_current}"{} aria-label="{}" d="M{x} {y}{shape}"/>"#,
            node.depth + 1,
            if node.is_folded() { r#" aria-expanded="false""# } else { "" },
            node.description(),
        );

        let is_leaf = self.nodes.get(index + 1).is_none_or(|next| next.parent != index);
        let name =
            || node.square.filter(|_| is_on_path || self.is_whole).map(|square| square.to_string());
        let Some(label) = node.size_label().or_else(name).filter(|_| has_labels) else { return };
        // Beside a node, it goes on the side that the edge from the parent leaves clear.
        let (x, y) = match (is_leaf, self.nodes[node.parent].x > node.x) {
            (true, _) => (x, y + if node.is_folded() { 20 } else { 18 }),
            (false, true) => (x - 14, y - 5),
            (false, false) => (x + 14, y - 5),
        };
        _ = write!(markup, r#"<text {paint} x="{x}" y="{y}">{label}</text>"#);
    }
}
