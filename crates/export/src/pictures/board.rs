//! Draws a scene as SVG, with the same shapes as the page's board and the look that
//! `style/board.css` gives them.

use std::fmt::Write;

use engine::SizeIndex;
use model::Tone;
use model::drawing::geometry::{CELL, Geometry};
use model::drawing::scene::{Heat, Look, Mark, Ray, Scene};
use model::drawing::shapes::{self, MARKS, PADLOCK, QUEEN, SMALLER, SQUARE};
use model::drawing::terrain;
use model::text::{Direction, Labels};
use theme::Colour;

use super::Palette;

/// The distance from the middle of a line of text down to its baseline, as a fraction of the font
/// size. It is needed because presentation programs ignore `dominant-baseline`.
const BASELINE_OFFSET: f64 = 0.36;

/// The smallest font size for the coordinates of a small board, in pixels.
const MIN_FONT_SIZE: f64 = 8.5;

pub struct Painter<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    geometry: Geometry,
    markup: String,
}

impl<'a> Painter<'a> {
    /// The margin for the coordinates on each side of the board, as a fraction of the picture's
    /// width.
    pub const MARGIN: f64 = 1.0 / 22.0;

    /// Draws a board and its coordinates in a `side` × `side` square at the origin.
    pub fn paint(scene: &'a Scene, palette: &'a Palette, labels: Labels, side: f64) -> String {
        Self::paint_with_heatmap(scene, None, palette, labels, side)
    }

    /// As [`Self::paint`]. If there is a heatmap of `threats`, it takes the place of the marks.
    pub fn paint_with_heatmap(
        scene: &'a Scene,
        threats: Option<&[Heat]>,
        palette: &'a Palette,
        labels: Labels,
        side: f64,
    ) -> String {
        let (board, has_threats) = (&palette.board, threats.is_some());
        let heatmaps = [
            (&scene.chances[..], [board.chance_1, board.chance_2, board.chance_3, board.chance_4]),
            (threats.unwrap_or_default(), [board.heat_1, board.heat_2, board.heat_3, board.heat_4]),
        ];
        let geometry = Geometry::new(scene.board.size());
        let mut painter = Self { scene, palette, geometry, markup: String::new() };
        let margin = side * Self::MARGIN;
        let scale = (side - 2.0 * margin) / geometry.side() as f64;
        painter.squares(labels, MIN_FONT_SIZE / scale);
        if let Some(terrain) = &scene.terrain {
            painter.markup += &terrain::markup(terrain, scene.terrain_style, board);
        }
        for (heat, shades) in heatmaps {
            painter.shades(heat, shades);
        }
        painter.band(has_threats);
        painter.frames();
        painter.rays();
        if !has_threats {
            painter.marks();
        }
        painter.spotlight();
        for (heat, [lightest, ..]) in heatmaps {
            painter.numbers(heat, lightest);
        }
        painter.numbers(&scene.scores, board.light_square);
        painter.pieces();
        format!(
            r#"<g transform="translate({margin:.2} {margin:.2})scale({scale:.5})" fill="none" stroke-linejoin="round" text-anchor="middle">{}</g>"#,
            painter.markup
        )
    }

    /// Draws the squares and the coordinates. Each row's dark squares are a single dashed line.
    fn squares(&mut self, labels: Labels, min_font_size: f64) {
        let (geometry, n, side) = (self.geometry, self.geometry.size, self.geometry.side());
        let mut rows = String::new();
        for row in 0..n.get() {
            let start = if Geometry::is_dark(n.square_at(row, 0)) { 0 } else { CELL };
            _ = write!(rows, "M{start} {}H{side}", row * CELL + CELL / 2);
        }
        let Palette { board, interface } = self.palette;
        let (light, dark) = (board.light_square, board.dark_square);
        let (edge, muted) = (interface.track, interface.muted);
        let font_size =
            (geometry.coordinate_size(labels) as f64 * 1.15).max(min_font_size).min(72.0);
        _ = write!(
            self.markup,
            r#"<rect width="{side}" height="{side}" fill="{light}"/><path d="{rows}" stroke="{dark}" stroke-width="{CELL}" stroke-dasharray="{CELL}"/><rect width="{side}" height="{side}" stroke="{edge}" stroke-width="{:.1}"/><g fill="{muted}" font-size="{font_size:.0}" transform="translate(0 {:.0})">{}</g>"#,
            side as f64 / 400.0,
            font_size * BASELINE_OFFSET,
            geometry.coordinates(labels.on(n)),
        );
    }

    fn shades(&mut self, heat: &[Heat], shades: [Colour; 4]) {
        for (level, colour) in (1..).zip(shades) {
            let squares = heat.iter().filter(|heat| heat.level == level).map(|heat| heat.square);
            let path = self.geometry.stamp(squares, SQUARE);
            if !path.is_empty() {
                _ = write!(self.markup, r#"<path d="{path}" fill="{colour}" fill-opacity=".9"/>"#);
            }
        }
    }

    fn spotlight(&mut self) {
        if !self.scene.lit.is_empty() {
            let [dimmed, outline] = shapes::spotlight(self.geometry, &self.scene.lit);
            let (shade, ink) = (self.palette.board.queen_edge, self.palette.board.queen);
            _ = write!(
                self.markup,
                r#"<path d="{dimmed}" fill="{shade}" fill-opacity=".55"/><path d="{outline}" stroke="{ink}" stroke-width="5" stroke-linecap="square"/>"#
            );
        }
    }

    /// Over a heatmap the band is only an outline, so that it does not change the shades.
    fn band(&mut self, is_outline: bool) {
        let Some(offset) = self.scene.band.map(|line| line * CELL) else { return };
        let side = self.geometry.side();
        let outline = match self.scene.direction {
            Direction::ByRow => format!("M0 {offset}h{side}v{CELL}H0z"),
            Direction::ByColumn => format!("M{offset} 0v{side}h{CELL}V0z"),
        };
        let board = &self.palette.board;
        let paint = if is_outline {
            let width = 4.0 * self.geometry.line_weight();
            format!(r#"stroke="{}" stroke-width="{width:.1}""#, board.trying_ink)
        } else {
            format!(r#"fill="{}" fill-opacity="{:.2}""#, board.band, board.band.opacity())
        };
        _ = write!(self.markup, r#"<path d="{outline}" {paint}/>"#);
    }

    fn frames(&mut self) {
        for &(square, tone) in &self.scene.frames {
            let opacity = match &self.scene.terrain {
                Some(it) if it.has_regions() && tone == Tone::Conflict => r#" fill-opacity=".75""#,
                Some(_) => r#" fill-opacity=".35""#,
                None => "",
            };
            let [ink, wash] = self.palette.ink_and_wash(tone);
            let dashes =
                if matches!(tone, Tone::Trying | Tone::Backtrack) { "15 8.2" } else { "none" };
            _ = write!(
                self.markup,
                r#"<rect transform="{}" x="3" y="3" width="94" height="94" rx="3" fill="{wash}"{opacity} stroke="{ink}" stroke-width="6" stroke-dasharray="{dashes}"/>"#,
                self.geometry.translate_to(square)
            );
        }
    }

    fn rays(&mut self) {
        let weight = self.geometry.line_weight();
        for &ray in &self.scene.rays {
            let path = shapes::ray(self.geometry, ray);
            match ray {
                Ray::Attack { .. } => self.outlined_line(&path, Tone::Conflict, 8.0 * weight),
                Ray::Jump { .. } => self.outlined_line(&path, Tone::Backtrack, 8.0 * weight),
                Ray::Probe { .. } | Ray::Reach { .. } => {
                    let [ink, _] = self.palette.ink_and_wash(Tone::Trying);
                    _ = write!(
                        self.markup,
                        r#"<path d="{path}" stroke="{ink}" stroke-linecap="round" stroke-width="{:.1}" stroke-dasharray=".01 {:.1}"/>"#,
                        5.0 * weight,
                        14.0 * weight
                    );
                }
            }
        }
    }

    fn marks(&mut self) {
        for (kind, tone, shape) in MARKS {
            let squares = self.scene.marks.iter().filter(|mark| mark.1 == kind).map(|mark| mark.0);
            let path = self.geometry.stamp(squares, shape);
            let [ink, _] = self.palette.ink_and_wash(tone);
            match kind {
                _ if path.is_empty() => {}
                Mark::RuledOut => {
                    _ = write!(
                        self.markup,
                        r#"<path d="{path}" stroke="{ink}" stroke-opacity=".55" stroke-width="4" stroke-linecap="round"/>"#
                    );
                }
                Mark::Attacked => self.outlined_line(&path, tone, 13.0),
                _ => self.outlined_line(&path, tone, 5.0),
            }
        }
    }

    /// Draws a line on top of a wider outline, so that it stands out on any square.
    fn outlined_line(&mut self, path: &str, tone: Tone, width: f64) {
        let [ink, _] = self.palette.ink_and_wash(tone);
        for (colour, width) in [(self.palette.board.casing, width * 1.7), (ink, width)] {
            _ = write!(
                self.markup,
                r#"<path d="{path}" stroke="{colour}" stroke-width="{width:.1}" stroke-linecap="round"/>"#
            );
        }
    }

    fn numbers(&mut self, numbers: &[Heat], outline: Colour) {
        if numbers.is_empty() {
            return;
        }
        let font_size = self.geometry.number_size(numbers);
        let mut rows = String::new();
        for row in 0..self.geometry.size.get() {
            let (digits, places) = self.geometry.digits(font_size, numbers, row);
            if !digits.is_empty() {
                let y = (row * CELL + CELL / 2) as f64 + font_size as f64 * BASELINE_OFFSET;
                _ = write!(rows, r#"<text x="{places}" y="{y:.0}">{digits}</text>"#);
            }
        }
        _ = write!(
            self.markup,
            r#"<g font-size="{font_size}" font-weight="600" fill="{}" stroke="{outline}" stroke-width="{}" paint-order="stroke">{rows}</g>"#,
            self.palette.board.count,
            font_size * 22 / 100,
        );
    }

    fn pieces(&mut self) {
        let board = &self.palette.board;
        for piece in &self.scene.pieces {
            let ([edge, fill], smaller) = match piece.look {
                Look::Placed => ([board.queen_edge, board.queen], ""),
                Look::Fixed => ([board.fixed_edge, board.fixed_queen], ""),
                Look::Attacked => ([board.casing, board.attacked_queen], ""),
                Look::Ghost(tone) => (self.palette.ink_and_wash(tone), SMALLER),
            };
            let place = self.geometry.translate_to(piece.square);
            let mut draw = |path, edge, fill| {
                _ = write!(
                    self.markup,
                    r#"<path transform="{place}{smaller}" d="{path}" fill="{fill}" fill-rule="{}" stroke="{edge}" stroke-width="6" paint-order="stroke"/>"#,
                    if path == PADLOCK { "evenodd" } else { "nonzero" }
                );
            };
            draw(QUEEN, edge, fill);
            if piece.look == Look::Fixed {
                draw(PADLOCK, fill, edge);
            }
        }
    }
}
