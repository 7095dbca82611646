//! Learn: plays the lessons in `lessons/`, whose positions, answers and figures the engine
//! supplies.

mod area;
mod attempt;
mod exhibit;
mod facts;
mod lesson;
mod link;
mod overlay;
pub mod progress;
mod target;
pub mod teach;
pub mod words;

pub use attempt::{Answer, Attempt};
pub use exhibit::Exhibit;
pub use lesson::{Aside, Lesson, Screen, Task, lessons};
pub use link::LearnLink;
