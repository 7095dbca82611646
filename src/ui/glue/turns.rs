//! Tells the parts of a page when their [`Turn`] has come.

use leptos::prelude::*;
use model::playback::{Rota, Turn};

#[derive(Clone, Copy)]
pub struct Turns(StoredValue<State>);

#[derive(Default)]
struct State {
    rota: Rota,
    triggers: [ArcTrigger; Turn::COUNT],
}

impl Turns {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn track(self, turn: Turn) {
        self.0.read_value().triggers[turn as usize].track();
    }

    /// Starts a frame, which comes this long after the last.
    pub fn give_next(self, frame_ms: f64) {
        let turns = self.0.write_value().rota.turns_after(frame_ms);
        for turn in turns {
            self.0.read_value().triggers[turn as usize].notify();
        }
    }
}
