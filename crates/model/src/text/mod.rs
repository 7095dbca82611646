//! Text for the user: statistics, sentences, and the words that every page shares.

pub mod csv;
mod direction;
mod figure;
pub mod format;
pub mod markdown;
mod markup;
mod names;
mod narration;
pub mod words;

pub use direction::Direction;
pub use figure::{Figure, Reading};
pub use markup::escape;
pub use names::{Labels, Names, Naming};
pub use narration::Narration;
