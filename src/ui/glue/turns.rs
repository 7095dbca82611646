//! Notifies each part of a page when it is its [`RedrawTurn`] to redraw.

use leptos::prelude::*;
use model::playback::{RedrawSchedule, RedrawTurn};

#[derive(Clone, Copy)]
pub struct Turns(StoredValue<State>);

#[derive(Default)]
struct State {
    schedule: RedrawSchedule,
    triggers: [ArcTrigger; RedrawTurn::COUNT],
}

impl Turns {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn track(self, turn: RedrawTurn) {
        self.0.read_value().triggers[turn as usize].track();
    }

    /// Notifies the parts that redraw in this frame. `frame_ms` is the time since the previous
    /// frame.
    pub fn notify_next(self, frame_ms: f64) {
        let turns = self.0.write_value().schedule.turns_for_frame(frame_ms);
        for turn in turns {
            self.0.read_value().triggers[turn as usize].notify();
        }
    }
}
