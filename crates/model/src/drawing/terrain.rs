//! Draws obstacles and regions as SVG, for the page and for files alike.

use std::fmt::Write;

use engine::problem::{Terrain, Tile};
use theme::BoardColours;

use super::geometry::Geometry;
use super::region_colours::Colouring;
use super::shapes::SQUARE;

/// The joints of a brick wall, from the centre of its square.
const MORTAR: &str = "m-50-17h100m-100 34h100m-50-67v33m-25 0v34m50-34v34m-25 0v33";
/// A blocked square is hatched, so that a ray shows through it.
const HATCHING: &str = "m-44-10 34-34m-34 61 61-61m-61 88 88-88m-61 88 61-61m-34 61 34-34";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerrainStyle {
    /// Each square has its region's letter.
    pub shows_letters: bool,
    pub colouring: Colouring,
}

impl TerrainStyle {
    pub const PLAIN: Self = Self { shows_letters: false, colouring: Colouring::ByLetter };
}

/// The markup that goes over a board's bare squares.
pub fn markup(terrain: &Terrain, style: TerrainStyle, colours: &BoardColours) -> String {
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
    for (letter, colour) in
        terrain.letters().into_iter().zip(style.colouring.colours(terrain, colours))
    {
        let path = stamp(Tile::Region(letter), SQUARE);
        _ = write!(
            markup,
            r#"<path d="{path}" fill="{colour}" stroke="{ink}" stroke-opacity=".2" stroke-width="1.5"/>"#
        );
    }
    let width = 7.0 * geometry.line_weight();
    _ = write!(
        markup,
        r#"<path d="{}" fill="none" stroke="{ink}" stroke-width="{width:.1}" stroke-linecap="square"/>"#,
        geometry.borders(|square| terrain.tile(square))
    );
    for square in terrain.size().squares().filter(|_| style.shows_letters) {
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
