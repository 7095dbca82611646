//! Text for a reader: figures, sentences, and the words that every page shares.

mod figure;
pub mod format;
mod narration;
pub mod words;

pub use figure::{Figure, PAIRS, Reading};
pub use narration::Narration;
