//! Variants: boards with blocked squares, walls or regions, to paint, to play and to search.

mod draft;
mod editor;
mod examples;
mod link;
mod moment;
mod replay;
pub mod words;

pub use draft::{Draft, Kind};
pub use editor::{Editor, Tool};
pub use examples::Example;
pub use link::{Method, VariantsLink};
pub use moment::Moment;
pub use replay::Replay;
