//! Where things go on a picture of a board.

use std::fmt::Write;

use engine::{Size, SizeIndex, Square};

use super::scene::Heat;
use crate::text::{Labels, Names};

/// The side of a square in the SVG's units.
pub const CELL: usize = 100;

/// The origin is the top left corner of the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    pub size: Size,
}

impl Geometry {
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    pub const fn side(self) -> usize {
        self.size.get() * CELL
    }

    /// The width of the margin for the coordinates, which is the same fraction of the picture at
    /// any board size.
    pub const fn margin(self) -> usize {
        self.side() / 20
    }

    /// How much to thicken lines, which would otherwise fade away as the squares get smaller.
    pub fn line_weight(self) -> f64 {
        (self.size.get() as f64 / 11.0).max(1.0)
    }

    pub fn view_box(self) -> String {
        format!("-{} 0 {1} {1}", self.margin(), self.side() + self.margin())
    }

    /// The top left corner of a square. While the size changes, a layer may still hold a square of
    /// the larger board, so this must not panic. That layer is redrawn before the next frame.
    pub const fn corner(self, square: Square) -> (usize, usize) {
        (square.column() * CELL, self.side().saturating_sub(square.rank() * CELL))
    }

    pub const fn centre(self, square: Square) -> (usize, usize) {
        let (x, y) = self.corner(square);
        (x + CELL / 2, y + CELL / 2)
    }

    /// A transform that puts a drawing of 100×100 units on a square.
    pub fn translate_to(self, square: Square) -> String {
        let (x, y) = self.corner(square);
        format!("translate({x} {y})")
    }

    /// One path with a shape on each of the squares. The shape is drawn from a square's centre.
    pub fn stamp(self, squares: impl IntoIterator<Item = Square>, shape: &str) -> String {
        let mut path = String::new();
        for (x, y) in squares.into_iter().map(|square| self.centre(square)) {
            _ = write!(path, "M{x} {y}{shape}");
        }
        path
    }

    /// A path along each side where two squares of different parts meet.
    pub fn borders<Part: PartialEq>(self, part_of: impl Fn(Square) -> Part) -> String {
        let (size, mut path) = (self.size, String::new());
        for square in size.squares() {
            let (row, column, (x, y)) =
                (size.row_index(square), square.column(), self.corner(square));
            let differs = |row, column| {
                size.square(row, column).is_some_and(|it| part_of(it) != part_of(square))
            };
            if differs(row, column + 1) {
                _ = write!(path, "M{} {y}v{CELL}", x + CELL);
            }
            if differs(row + 1, column) {
                _ = write!(path, "M{x} {}h{CELL}", y + CELL);
            }
        }
        path
    }

    /// The points of a polyline through the corners of these squares. Its ends lie outside the
    /// board, so its bounding box never changes and the browser need not recompute the page's
    /// layers.
    pub fn line_through(self, squares: impl IntoIterator<Item = Square>) -> String {
        let mut points = format!("-{CELL},-{CELL}");
        let far = self.side() + CELL;
        for (x, y) in squares.into_iter().map(|square| self.corner(square)).chain([(far, far)]) {
            _ = write!(points, " {x},{y}");
        }
        points
    }

    pub const fn is_dark(square: Square) -> bool {
        (square.column() + square.rank()) % 2 == 1
    }

    /// The font size of the coordinates. It is capped for numeric labels, so that two-digit column
    /// numbers do not run together.
    pub fn coordinate_size(self, labels: Labels) -> usize {
        let default = (self.margin() * 54 + 50) / 100;
        if labels == Labels::Chess { default } else { default.min(56) }
    }

    /// A `<text>` for each row label and each column label, positioned by its centre.
    pub fn coordinates(self, names: Names) -> String {
        let left = self.margin() * 55 / 100;
        let bottom = self.side() + self.margin() * 58 / 100;
        let mut markup = String::new();
        for index in 0..self.size.get() {
            let (x, y) = self.centre(self.size.square_at(index, index));
            _ = write!(markup, r#"<text x="-{left}" y="{y}">{}</text>"#, names.row_label(index));
            _ = write!(
                markup,
                r#"<text x="{x}" y="{bottom}">{}</text>"#,
                names.column_label(index)
            );
        }
        markup
    }

    /// The font size of the numbers on the squares. It shrinks if the longest number would not fit.
    pub fn number_size(self, heat: &[Heat]) -> usize {
        let digits = heat.iter().map(|heat| heat.count).max().unwrap_or(0).to_string().len();
        (20 + 3 * self.size.get() / 2).min(58).min(130 / digits)
    }

    /// The digits of all the numbers in a row, and a list with the x of each digit, so that every
    /// number is centred on its square.
    pub fn digits(self, font_size: usize, heat: &[Heat], row: usize) -> (String, String) {
        let digit_width = font_size * 62 / 100;
        let (mut digits, mut x_positions) = (String::new(), String::new());
        for heat in heat.iter().filter(|heat| self.size.row_of(heat.square) == Some(row)) {
            let number = heat.count.to_string();
            let first =
                self.centre(heat.square).0.saturating_sub((number.len() - 1) * digit_width / 2);
            for index in 0..number.len() {
                _ = write!(x_positions, "{} ", first + index * digit_width);
            }
            digits += &number;
        }
        (digits, if x_positions.is_empty() { "0".into() } else { x_positions })
    }
}
