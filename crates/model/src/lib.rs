//! What the user is looking at, as data: each page's link, state and text, and what pages share.
//!
//! Like the engine, this crate does not use the browser, so its tests run natively.

pub mod algorithms;
mod choice;
pub mod drawing;
pub mod import;
pub mod link;
pub mod pages;
pub mod playback;
mod reply;
mod stage;
pub mod store;
pub mod text;
mod tone;
mod undo;

pub use choice::{Choice, Named};
pub use reply::Reply;
pub use stage::Stage;
pub use tone::Tone;
pub use undo::UndoStack;
