//! Draws obstacles and regions as SVG, for the page and for files alike.

use std::fmt::Write;

use engine::SizeIndex;
use engine::problem::{Terrain, Tile};
use theme::{BoardColours, Colour};

use super::geometry::{CELL, Geometry};
use super::shapes::SQUARE;

/// The joints of a brick wall, from the centre of its square.
const MORTAR: &str = "m-50-17h100m-100 34h100m-50-67v33m-25 0v34m50-34v34m-25 0v33";
/// A blocked square is hatched, so that a ray shows through it.
const HATCHING: &str = "m-44-10 34-34m-34 61 61-61m-61 88 88-88m-61 88 61-61m-34 61 34-34";

/// A region's colour. The first 16 letters each have their own, and any later one takes a colour
/// that is free.
pub fn region_colour(terrain: &Terrain, letter: u8, colours: &BoardColours) -> Colour {
    let (letters, count) = (terrain.letters(), colours.regions.len());
    let index = |letter: u8| usize::from(letter.saturating_sub(b'A'));
    let mut free = (0..count).filter(|&own| letters.iter().all(|&other| index(other) != own));
    let later_before =
        letters.iter().filter(|&&other| index(other) >= count && other < letter).count();
    let own = if index(letter) < count { None } else { free.nth(later_before) };
    colours.regions[own.unwrap_or(index(letter) % count)]
}

/// The markup that goes over a board's bare squares.
pub fn markup(terrain: &Terrain, shows_letters: bool, colours: &BoardColours) -> String {
    let geometry = Geometry::new(terrain.size());
    let stamp = |tile, shape| geometry.stamp(terrain.squares_of(tile), shape);
    let BoardColours { wall, light_square, mini_queen: ink, count: text, .. } = colours;
    if !terrain.has_regions() {
        let [walls, blocked] = [Tile::Wall, Tile::Blocked].map(|tile| stamp(tile, SQUARE));
        return format!(
            r#"<path d="{walls}" fill="{wall}"/><path d="{}" fill="none" stroke="{light_square}" stroke-width="3"/><path d="{blocked}" fill="{light_square}"/><path d="{}" fill="none" stroke="{ink}" stroke-width="6" stroke-linecap="round"/>"#,
            stamp(Tile::Wall, MORTAR),
            stamp(Tile::Blocked, HATCHING),
        );
    }
    let mut markup = String::new();
    for letter in terrain.letters() {
        let (path, colour) =
            (stamp(Tile::Region(letter), SQUARE), region_colour(terrain, letter, colours));
        _ = write!(
            markup,
            r#"<path d="{path}" fill="{colour}" stroke="{ink}" stroke-opacity=".2" stroke-width="1.5"/>"#
        );
    }
    let width = 7.0 * geometry.line_weight();
    _ = write!(
        markup,
        r#"<path d="{}" fill="none" stroke="{ink}" stroke-width="{width:.1}" stroke-linecap="square"/>"#,
        borders(terrain)
    );
    for square in terrain.size().squares().filter(|_| shows_letters) {
        let ((x, y), letter) = (geometry.corner(square), char::from(terrain.tile(square).symbol()));
        _ = write!(
            markup,
            r#"<text x="{}" y="{}" font-size="30" font-weight="600" fill="{text}">{letter}</text>"#,
            x + 19,
            y + 33
        );
    }
    markup
}

/// A line wherever two regions meet.
fn borders(terrain: &Terrain) -> String {
    let (size, mut path) = (terrain.size(), String::new());
    for square in size.squares() {
        let (row, column) = (size.row_index(square), square.column());
        let (x, y) = Geometry::new(size).corner(square);
        let differs = |row, column| {
            size.square(row, column).is_some_and(|it| terrain.tile(it) != terrain.tile(square))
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
