//! The textbook's tree as SVG markup, used both on the page and in a saved file. It is drawn in one
//! colour, so the kinds of node differ by shape.

use std::fmt::Write;

use engine::SizeIndex;

use super::{Kind, Node, Textbook};
use crate::drawing::svg::{self, centred, text_width};
use crate::drawing::tidy::{self, NodeBox};
use crate::pages::watch::words;
use crate::text::format::floor_u64;
use crate::text::{Names, escape};

const FONT_SIZE: f64 = 13.0;
const RADIUS: f64 = 13.0;
/// The side of a small board's square.
const CELL: f64 = 12.0;
/// The distance from the bottom of a node to the top of its child, including the edge's label.
const EDGE_HEIGHT: f64 = 62.0;
const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 44.0;
/// The aspect ratio of a slide. A wider tree gets more space between its levels, up to a limit.
const MAX_ASPECT_RATIO: f64 = 16.0 / 9.0;

/// The style sheet gives this class the page's own colour.
const PAPER: &str = r##"class="paper" fill="#fff""##;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    /// A `<g>` for each node and its edge, in the order of the nodes.
    pub markup: String,
    /// The centre of each node.
    pub centres: Vec<(f64, f64)>,
    /// The legend. Each entry is a symbol, as markup centred on the origin, and its meaning.
    pub keys: Vec<(String, &'static str)>,
    title: String,
}

struct Painter<'a> {
    tree: &'a Textbook,
    names: Names,
    has_boards: bool,
    /// Half a node's side.
    half: f64,
}

impl Textbook {
    pub fn picture(&self, names: Names, has_boards: bool) -> Picture {
        let half = if has_boards { CELL * self.run.size().get() as f64 / 2.0 } else { RADIUS };
        let painter = Painter { tree: self, names, has_boards, half };
        let boxes: Vec<_> = self.nodes.iter().map(|node| painter.node_box(node)).collect();
        let levels = self.nodes.iter().map(|node| node.depth).max().unwrap_or(0) as f64;
        let offsets = tidy::x_offsets(&boxes);
        let edges = || {
            offsets
                .iter()
                .zip(&boxes)
                .map(|(x, node_box)| (x - node_box.half_width, x + node_box.half_width))
        };
        let left = f64::from(edges().map(|(left, _)| left).min().unwrap_or(0)) - MARGIN;
        let width =
            f64::from(edges().map(|(_, right)| right).max().unwrap_or(0)) + 2.0 * MARGIN - left;

        // A wide tree gets taller levels, or its edges would be nearly horizontal. A narrow tree is
        // stretched sideways.
        let min_level_height = 2.0 * half + EDGE_HEIGHT + if has_boards { 8.0 } else { 0.0 };
        let stretch = (min_level_height * (levels + 1.0) * 1.3 / width).clamp(1.0, 1.7);
        let level_height = (width / MAX_ASPECT_RATIO / (levels + 2.0))
            .clamp(min_level_height, min_level_height + 40.0);
        let centre = |(node, &x): (&Node, &i32)| {
            ((f64::from(x) - left) * stretch, MARGIN + half + level_height * node.depth as f64)
        };
        let centres: Vec<_> = self.nodes.iter().zip(&offsets).map(centre).collect();
        Picture {
            width: width * stretch,
            height: level_height * levels + 2.0 * (half + MARGIN) + 2.0 * FONT_SIZE,
            markup: (0..self.nodes.len()).map(|index| painter.node(index, &centres)).collect(),
            centres,
            keys: painter.keys(),
            title: words::textbook_title(&self.run, names),
        }
    }
}

impl Painter<'_> {
    fn label(&self, node: &Node) -> String {
        match (node.square, node.kind) {
            (None, _) => String::new(),
            // Refused squares are most of the leaves, so full names would double the tree's width.
            (Some(square), Kind::Refused) => self.names.column_label(square.column()),
            (Some(square), _) => self.names.compact_square(square),
        }
    }

    fn node_box(&self, node: &Node) -> NodeBox {
        let label = text_width(&self.label(node), FONT_SIZE) / 2.0;
        let half =
            if node.kind == Kind::Refused { label + 4.0 } else { label.max(self.half + 2.0) + 3.0 };
        NodeBox {
            parent: node.parent,
            half_width: i32::try_from(floor_u64(half)).unwrap_or(0),
            has_label_below: false,
        }
    }

    fn node(&self, index: usize, centres: &[(f64, f64)]) -> String {
        let (node, half) = (&self.tree.nodes[index], self.half);
        let ((x, y), (parent_x, parent_y)) = (centres[index], centres[node.parent]);
        let mut markup = format!(
            r#"<g data-step="{}" font-size="{FONT_SIZE}" fill="currentColor">"#,
            node.span.0
        );
        if index > 0 {
            let foot = parent_y + half + self.height_below(&self.tree.nodes[node.parent]);
            let weight = if node.kind == Kind::Refused { 0.6 } else { 1.4 };
            _ = write!(
                markup,
                r#"<path class="edge" d="M{parent_x:.0} {foot:.0}L{x:.0} {:.0}" stroke="currentColor" stroke-width="{weight}"/>"#,
                y - half - FONT_SIZE - 10.0
            );
            markup += &centred(x, y - half - 8.0, &self.label(node));
        }
        let (shape, y) = match node.kind {
            Kind::Refused => (disc(Kind::Refused, ""), y - half + 6.0),
            _ if self.has_boards => (self.board(index), y),
            kind => (disc(kind, &node.number.to_string()), y),
        };
        _ = write!(markup, r#"<g transform="translate({x:.0} {y:.0})">{shape}</g>"#);
        if let Some(culprit) = node.jumps_to {
            markup += &svg::jump(
                (x, y + half + 2.0 * FONT_SIZE),
                centres[culprit],
                half + 1.0,
                r#"class="jumped""#,
            );
        }
        markup + "</g>"
    }

    /// How far a node's bar and number reach below it.
    fn height_below(&self, node: &Node) -> f64 {
        let bar = if node.kind == Kind::DeadEnd { 6.0 } else { 0.0 };
        bar + if self.has_boards { FONT_SIZE + 4.0 } else { 0.0 }
    }

    /// A node as its board, with its number under it.
    fn board(&self, index: usize) -> String {
        let (node, half, size) = (&self.tree.nodes[index], self.half, self.tree.run.size());
        let (mut lines, mut queens) = (String::new(), String::new());
        for line in (1..size.get()).map(|line| CELL * line as f64 - half) {
            _ = write!(lines, "M{line} -{half}V{half}M-{half} {line}H{half}");
        }
        for queen in self.names.direction.board(self.tree.board_at(index)).queens() {
            let [x, y] =
                [queen.column(), size.row_index(queen)].map(|at| CELL * (at as f64 + 0.5) - half);
            _ = write!(queens, "M{x} {y}h0");
        }
        format!(
            r#"{}<path d="{lines}" stroke="currentColor" stroke-width=".5"/><path d="{queens}" stroke="currentColor" stroke-width="8" stroke-linecap="round"/>{}"#,
            frame(node.kind, half, 0.0),
            centred(
                0.0,
                half + FONT_SIZE + if node.kind == Kind::Branch { 1.0 } else { 7.0 },
                &node.number.to_string()
            ),
        )
    }

    fn keys(&self) -> Vec<(String, &'static str)> {
        let shape = |kind| match kind {
            Kind::Branch if self.has_boards => centred(0.0, 4.5, "1"),
            Kind::Branch => disc(kind, "1"),
            _ if self.has_boards && kind != Kind::Refused => frame(kind, 10.0, 0.0),
            _ => disc(kind, ""),
        };
        let kinds = [
            (Kind::Branch, words::KEY_NUMBERED),
            (Kind::DeadEnd, words::KEY_DEAD_END),
            (Kind::Solution, words::KEY_SOLUTION),
            (Kind::Refused, words::key_refused(self.names.direction)),
        ];
        let used = kinds
            .into_iter()
            .filter(|&(kind, _)| kind == Kind::Branch || self.tree.count(kind) > 0);
        let jump = (self.tree.nodes.iter().any(|node| node.jumps_to.is_some())).then(|| {
            (svg::jump((0.0, 14.0), (-10.0, -8.0), 0.0, r#"class="jumped""#), words::KEY_JUMP)
        });
        used.map(|(kind, name)| (shape(kind), name)).chain(jump).collect()
    }
}

/// A numbered circle, or a refused square's cross.
fn disc(kind: Kind, number: &str) -> String {
    if kind == Kind::Refused {
        return r#"<path class="cross" d="M-4.5-4.5l9 9m0-9-9 9" stroke="currentColor" stroke-width="1.8"/>"#.into();
    }
    let font_size = if number.len() > 2 { FONT_SIZE - 2.0 } else { FONT_SIZE };
    format!(
        r#"{}<g font-size="{font_size}">{}</g>"#,
        frame(kind, RADIUS, RADIUS + 4.0),
        centred(0.0, 4.5, number)
    )
}

/// A node's outline: doubled for a solution, and on a thick bar at a dead end.
fn frame(kind: Kind, half: f64, rounding: f64) -> String {
    let outline = |half: f64| {
        let side = 2.0 * half;
        format!(
            r#"<rect {PAPER} x="-{half}" y="-{half}" width="{side}" height="{side}" rx="{rounding}" stroke="currentColor" stroke-width="1.4"/>"#
        )
    };
    match kind {
        Kind::Solution => outline(half + 3.5) + &outline(half),
        Kind::DeadEnd => {
            outline(half) + &format!(r#"<path d="M-{half} {}H{half}v4H-{half}z"/>"#, half + 2.0)
        }
        Kind::Branch | Kind::Refused => outline(half),
    }
}

impl Picture {
    /// The tree with its title and legend as an SVG file, and that file's width and height.
    pub fn file(&self) -> (String, f64, f64) {
        let (mut legend, mut x) = (String::new(), MARGIN);
        for (shape, name) in &self.keys {
            _ = write!(
                legend,
                r#"<g transform="translate({:.0} 0)">{shape}<text x="22" y="4.5">{}</text></g>"#,
                x + 17.0,
                escape(name)
            );
            x += 60.0 + text_width(name, FONT_SIZE);
        }
        let width =
            self.width.max(x).max(text_width(&self.title, FONT_SIZE + 3.0) + 2.0 * MARGIN).ceil();
        let height = (self.height + 2.0 * LINE_HEIGHT).ceil();
        let markup = format!(
            r#"<g font-size="{}" font-weight="600">{}</g><g transform="translate({:.0} {LINE_HEIGHT})">{}</g><g transform="translate({:.0} {:.0})" font-size="{FONT_SIZE}">{legend}</g>"#,
            FONT_SIZE + 3.0,
            centred(width / 2.0, LINE_HEIGHT - MARGIN, &self.title),
            (width - self.width) / 2.0,
            self.markup,
            (width - x) / 2.0,
            height - LINE_HEIGHT * 0.7,
        );
        (svg::file(&self.title, width, height, &markup), width, height)
    }
}
