//! Draws scenes as SVG that needs no style sheet, and rasterises that SVG.

mod board;
mod deck;
mod palette;
mod raster;

pub use board::Painter;
pub use deck::{Deck, Picture, unbreakable_parts};
pub use palette::Palette;
