//! A square window on a board of millions of squares. Lengths are in squares, and points on the
//! picture go from 0 to 1.

use crate::text::format::{index, whole};

type Point = (f64, f64);

/// More dots than this would be slow to draw, and would only run together.
const MOST_DOTS: f64 = 2_500.0;
const NARROWEST: f64 = 8.0;

/// Up to this many squares across, they are drawn, and queens in place of dots.
const WIDEST_WITH_SQUARES: f64 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub n: f64,
    pub left: f64,
    pub top: f64,
    pub span: f64,
}

impl Viewport {
    pub const fn whole(n: usize) -> Self {
        Self { n: n as f64, left: 0.0, top: 0.0, span: n as f64 }
    }

    /// As close as it goes, on one column's queen.
    pub fn on_queen(rows: &[u32], column: usize) -> Self {
        let (x, y) = (column as f64, f64::from(rows[column]));
        Self { left: x - 4.0, top: y - 4.0, span: NARROWEST + 1.0, ..Self::whole(rows.len()) }
            .on_the_board()
    }

    /// One from a link, if it lies on the board.
    pub fn within(n: usize, [left, top, span]: [f64; 3]) -> Option<Self> {
        let viewport = Self { left, top, span, ..Self::whole(n) };
        let fits = |start| (0.0..viewport.n - span + 1.0).contains(&start);
        ((NARROWEST..=viewport.n).contains(&span) && fits(left) && fits(top))
            .then(|| viewport.on_the_board())
    }

    pub fn has_squares(&self) -> bool {
        self.span <= WIDEST_WITH_SQUARES
    }

    pub fn panned(self, (right, down): Point) -> Self {
        Self { left: self.left - right * self.span, top: self.top - down * self.span, ..self }
            .on_the_board()
    }

    /// Nearly all of a large board is empty, so zooming in closes on the queen nearest to the point.
    pub fn zoomed(self, rows: &[u32], factor: f64, about: Point) -> Self {
        let distance = |point: &Point| (point.0 - about.0).hypot(point.1 - about.1);
        let nearest = self
            .queens(rows)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| factor > 1.0);
        let (x, y) = nearest.unwrap_or(about);
        let span = (self.span / factor).max(NARROWEST).min(self.n);
        // The queen drifts towards the point, so that it ends up well inside the picture.
        let (to_x, to_y) = (about.0 + (x - about.0) / factor, about.1 + (y - about.1) / factor);
        Self {
            left: self.left + x * self.span - to_x * span,
            top: self.top + y * self.span - to_y * span,
            span,
            ..self
        }
        .on_the_board()
    }

    /// The middles of the queens to draw.
    pub fn queens(self, rows: &[u32]) -> impl Iterator<Item = Point> {
        let stride = self.stride();
        let first = index(whole(self.left)).next_multiple_of(stride);
        let columns =
            (first..index(whole((self.left + self.span).ceil())).min(rows.len())).step_by(stride);
        let point = move |column: usize| {
            (
                (column as f64 + 0.5 - self.left) / self.span,
                (f64::from(rows[column]) + 0.5 - self.top) / self.span,
            )
        };
        let overhang = 0.5 / self.span;
        columns.map(point).filter(move |(_, y)| -overhang < *y && *y < 1.0 + overhang)
    }

    /// One column in this many is drawn. A power of two keeps the dots there while zooming in.
    pub(super) fn stride(&self) -> usize {
        index(whole((self.span * self.span / self.n / MOST_DOTS).ceil())).next_power_of_two()
    }

    /// Rounded too, so that a link can give it exactly and still be short.
    fn on_the_board(self) -> Self {
        let rounded = |length: f64| (length * 1000.0).round() / 1000.0;
        let span = rounded(self.span);
        let inside = |start: f64| rounded(start.min(self.n - span).max(0.0));
        Self { left: inside(self.left), top: inside(self.top), span, ..self }
    }
}
