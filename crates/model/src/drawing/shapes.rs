//! The outlines of what is drawn on a board, as the data of SVG paths.

use engine::{Line, Square};

use super::geometry::Geometry;
use super::scene::{Mark, Ray};
use crate::Tone;

/// A queen on a 100×100 square: the crown, its five pearls, the collar and the foot.
pub const QUEEN: &str = "M29 66 17 35l17 16-1-26 12 23 5-27 5 27 12-23-1 26 17-16-12 31z\
    M16 26.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9zM32.5 17a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M50 12.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9zM67.5 17a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M84 26.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M30.5 69h39q-1.5 3 .5 6H30q2-3 .5-6zM29 78h42q5 1 5 7H24q0-6 5-7z";

/// A transform that shrinks a ghost queen, which is not really on the board.
pub const SMALLER: &str = "translate(9 9) scale(.82)";

/// The badge of a fixed queen.
pub const PADLOCK: &str = "M72 76h3v-4a7 7 0 0 1 14 0v4h3v17H72zm7 0h6v-4a3 3 0 0 0-6 0z";

/// The outline of a square, relative to its centre.
pub const SQUARE: &str = "m-50-50h100v100h-100z";

/// The colour and the path of each mark. Paths are relative to the centre of the square.
pub const MARKS: [(Mark, Tone, &str); 6] = [
    (Mark::Refused, Tone::Conflict, "m-10-10 20 20m0-20-20 20"),
    (Mark::Explored, Tone::Backtrack, "m-5-13-8 8 8 8m-8-8h17a9 9 0 0 1 0 18h-5"),
    (Mark::Crossed, Tone::Trying, "m-16-16 32 32m0-32-32 32"),
    (Mark::RuledOut, Tone::Neutral, "m-11-11 22 22m0-22-22 22"),
    (Mark::Attacked, Tone::Neutral, "h0"),
    (Mark::Unsupported, Tone::Backtrack, "m0-14a14 14 0 1 0 .01 0m-10 24 20-20"),
];

/// The squares that are not lit, and the outline of those that are.
pub fn spotlight(geometry: Geometry, lit: &[Square]) -> [String; 2] {
    let dimmed = geometry.size.squares().filter(|square| !lit.contains(square));
    [geometry.stamp(dimmed, SQUARE), geometry.borders(|square| lit.contains(&square))]
}

pub fn ray(geometry: Geometry, ray: Ray) -> String {
    match ray {
        Ray::Attack { from, to } | Ray::Reach { from, to } => {
            segment(geometry.centre(from), geometry.centre(to))
        }
        Ray::Jump { from, to } => {
            arrow(geometry.centre(from), geometry.centre(to), geometry.side())
        }
        Ray::Probe { through, line } => {
            let (from, to) = across(geometry, through, line);
            segment(from, to)
        }
    }
}

type Point = (usize, usize);

/// The ends of a line through a square, at the edges of the board.
pub fn across(geometry: Geometry, through: Square, line: Line) -> (Point, Point) {
    let ((x, y), side) = (geometry.centre(through), geometry.side());
    match line {
        Line::Row => ((0, y), (side, y)),
        Line::Column => ((x, 0), (x, side)),
        Line::MainDiagonal => {
            let (up, down) = (x.min(y), side - x.max(y));
            ((x - up, y - up), (x + down, y + down))
        }
        Line::AntiDiagonal => {
            let (up, down) = (y.min(side - x), x.min(side - y));
            ((x + up, y - up), (x - down, y + down))
        }
    }
}

/// An arrow up a column or leftwards along a row. It bows towards the middle of the board.
fn arrow(from: Point, to: Point, side: usize) -> String {
    let is_vertical = from.0 == to.0;
    let (across, start, end) =
        if is_vertical { (to.0, from.1, to.1) } else { (to.1, from.0, to.0) };
    let inwards = if across < side / 2 { 1.0 } else { -1.0 };
    let point = |aside: f64, along: f64| {
        let across = across as f64 + inwards * aside;
        if is_vertical { format!("{across} {along}") } else { format!("{along} {across}") }
    };
    let (start, end) = (start as f64, end as f64 + 14.0);
    let tip = point(40.0, end);
    let curve = [point(20.0, start - 20.0), point(130.0, start - 60.0), point(130.0, end + 50.0)];
    let barbs = [point(72.0, end - 2.0), point(55.0, end + 29.0)];
    format!("M{}C{} {} {tip}L{}L{tip}L{}", curve[0], curve[1], curve[2], barbs[0], barbs[1])
}

fn segment(from: Point, to: Point) -> String {
    format!("M{} {}L{} {}", from.0, from.1, to.0, to.1)
}
