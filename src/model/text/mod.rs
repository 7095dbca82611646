//! Text for a reader: figures, sentences, and the words that every page shares.

mod figure;
pub mod format;
mod markup;
mod narration;
pub mod words;

pub use figure::{Figure, Reading};
pub use markup::{csv_row, escape, markdown_text};
pub use narration::Narration;
