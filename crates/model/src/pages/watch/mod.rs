//! What the Watch page shows, all of it derived from a run and a position.

pub mod code;
pub mod compare;
pub mod demo;
mod figures;
pub mod growth;
mod link;
mod lists;
pub mod measurements;
mod moment;
pub mod predict;
pub mod race;
pub mod textbook;
pub mod tree;
pub mod words;

pub use figures::{MAIN_FIGURES, MORE_FIGURES, ReadFigure, lane_figures};
pub use link::{CodePanel, PanelOptions, SetAside, WatchLink, WatchPanel};
pub use lists::found_solutions;
pub use moment::Moment;
