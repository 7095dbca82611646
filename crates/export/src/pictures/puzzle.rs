//! The two pictures of Puzzles: an example beside the rules, and a result to share.

use std::fmt::Write;

use engine::problem::Problem;
use engine::puzzle::{Kind, Puzzle};
use engine::{Board, BoardIndex};
use model::drawing::scene::Scene;
use model::drawing::svg;
use model::pages::puzzles::words::ResultCard;
use model::pages::puzzles::{Game, Marks};
use model::text::{Labels, escape};
use theme::BoardTheme;

use super::{Painter, Palette, Picture};
use crate::Background;

impl Picture {
    /// A small puzzle of a kind, solved.
    pub fn of_rules(kind: Kind, theme: BoardTheme) -> Option<Self> {
        const SIDE: f64 = 100.0;
        let regions = Problem::with_regions("AABB/CABB/CCDB/CDDD").ok()?;
        let (size, solution) = (regions.size(), regions.solutions().next()?);
        let none = Board::empty(size);
        let (problem, givens) = match kind {
            Kind::Classic => (Problem::plain(size).ok()?, none.with(solution.queens().next()?)),
            Kind::Regions => (regions, none),
        };
        let game = Game::new(
            Puzzle { problem, givens, solution },
            Marks { queens: solution, crosses: none },
        );
        let scene = Scene { frames: vec![], ..game.scene(false) };
        let svg = bare_board(&scene, &Palette::new(theme, Background::Dark), 0.0, SIDE);
        Some(Self { svg, width: SIDE, height: SIDE })
    }

    /// A puzzle as it is before the first move, beside how the game went.
    pub fn of_result(puzzle: &Puzzle, card: &ResultCard, theme: BoardTheme) -> Self {
        const WIDTH: f64 = 600.0;
        const HEIGHT: f64 = 336.0;
        const MARGIN: f64 = 24.0;
        let palette = Palette::new(theme, Background::Dark);
        let scene = Game::new(*puzzle, Marks::none(puzzle.problem.size())).scene(false);
        let mut markup = bare_board(&scene, &palette, MARGIN, HEIGHT - 2.0 * MARGIN);
        let colours = palette.interface;
        let mut write = |text: &str, y: u32, font_size: u32, weight: u32, colour| {
            _ = write!(
                markup,
                r#"<text x="{HEIGHT}" y="{y}" font-size="{font_size}" font-weight="{weight}" fill="{colour}">{}</text>"#,
                escape(text)
            );
        };
        write(card.title, 48, 26, 600, colours.text);
        for (line, y) in card.puzzle.iter().zip([82, 112]) {
            write(line, y, 22, 400, colours.muted);
        }
        write(&card.headline, 216, 64, 600, colours.green);
        for (line, y) in card.details.iter().zip([276, 308]) {
            write(line, y, 22, 400, colours.text);
        }
        let svg = svg::file_with_background(
            &colours.page.to_string(),
            card.title,
            WIDTH,
            HEIGHT,
            &markup,
        );
        Self { svg, width: WIDTH, height: HEIGHT }
    }
}

/// A board without its coordinates, `offset` from the top and from the left.
fn bare_board(scene: &Scene, palette: &Palette, offset: f64, side: f64) -> String {
    let whole = side / (1.0 - 2.0 * Painter::MARGIN);
    let margin = whole * Painter::MARGIN;
    format!(
        r#"<svg x="{offset}" y="{offset}" width="{side}" height="{side}" viewBox="{margin:.2} {margin:.2} {side} {side}">{}</svg>"#,
        Painter::paint(scene, palette, Labels::Chess, whole)
    )
}
