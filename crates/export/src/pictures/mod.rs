//! Draws scenes as SVG that needs no style sheet, and rasterises that SVG.

mod board;
mod deck;
mod palette;
mod puzzle;
mod raster;

pub use board::Painter;
pub use deck::{Deck, unbreakable_parts};
use model::drawing::scene::{Heat, Scene};
use model::drawing::svg;
use model::store::settings::Settings;
use model::text::words::boards;
pub use palette::Palette;
use serde::{Deserialize, Serialize};

use crate::Background;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

impl Picture {
    /// One board, with the theme, the notation and the overlays of `settings`.
    pub fn of_board(mut scene: Scene, settings: Settings, background: Background) -> Self {
        const SIDE: f64 = 560.0;
        if !settings.rays {
            scene.rays.clear();
        }
        let threats = settings.heatmap.then(|| Heat::of_threats(&scene.board));
        let (palette, labels) = (Palette::new(settings.board, background), settings.labels);
        let svg = svg::file_with_background(
            &palette.interface.page.to_string(),
            &boards::board(&scene.board, labels),
            SIDE,
            SIDE,
            &Painter::paint_with_heatmap(&scene, threats.as_deref(), &palette, labels, SIDE),
        );
        Self { svg, width: SIDE, height: SIDE }
    }
}
