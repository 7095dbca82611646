//! Replaying anything that has a timeline: the position, the speed and the commands.

mod lists;
mod player;
mod speed;
mod timeline;
mod turn;

pub use lists::{Found, LogLine, LogSpan};
pub use player::{Command, Player, Status, TIMELINE_SLOTS};
pub use speed::{Pace, Speed};
pub use timeline::{StopAt, StoredSteps, Timeline};
pub use turn::{FrameLag, RedrawSchedule, RedrawTurn};
