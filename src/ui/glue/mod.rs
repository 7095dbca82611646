//! Connects the model and the platform to Leptos's signals. Nothing here renders markup of its own.

pub mod address;
mod any_player;
pub mod catalogue;
pub mod copying;
pub mod double_click;
pub mod element_size;
pub mod field;
pub mod gestures;
mod hooks;
pub mod incoming;
pub mod indexer;
pub mod kept;
pub mod long_texts;
mod memo;
pub mod pictures;
pub mod playback;
pub mod programs;
mod reactive;
pub mod records;
pub mod shell;
pub mod shortcuts;
pub mod sound;
pub mod submissions;
mod turns;
pub mod workers;

pub use hooks::{Slot, aria, describe_later, local_now, on_window, set_if_changed, slot};
pub use memo::memo;
pub use reactive::{Each, Rebuild, Show, effect};
