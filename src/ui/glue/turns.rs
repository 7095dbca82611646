//! Tells the parts of a page when their [`Turn`] has come.

use leptos::prelude::*;

use crate::model::playback::Turn;

#[derive(Clone, Copy)]
pub struct Turns(StoredValue<Rota>);

#[derive(Default)]
struct Rota {
    frame: usize,
    triggers: [ArcTrigger; Turn::COUNT],
}

impl Turns {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn track(self, turn: Turn) {
        self.0.read_value().triggers[turn as usize].track();
    }

    /// Starts a frame.
    pub fn give_next(self) {
        self.0.write_value().frame += 1;
        let rota = self.0.read_value();
        for turn in Turn::of_frame(rota.frame) {
            rota.triggers[turn as usize].notify();
        }
    }
}
