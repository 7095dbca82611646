//! A player of any timeline, so that the code that drives one is compiled only once.

use leptos::prelude::*;
use model::playback::{Command, Player, Speed, Status, StopAt, Timeline};

/// The methods that read the player also subscribe to it.
pub trait AnyPlayer: Send + Sync {
    fn status(&self) -> Status;
    fn automatic_speed(&self) -> Speed;
    fn solutions_by_slot(&self) -> Vec<u64>;
    fn apply(&self, command: Command, stop_at: StopAt);

    /// Plays one frame at `speed`, or else at the automatic speed. With `is_move_silent`, a change
    /// of position alone notifies no subscriber.
    fn tick(&self, elapsed_ms: f64, speed: Option<Speed>, stop_at: StopAt, is_move_silent: bool);
}

impl<T: Timeline + Send + Sync + 'static> AnyPlayer for RwSignal<Player<T>> {
    fn status(&self) -> Status {
        self.read().status()
    }

    fn automatic_speed(&self) -> Speed {
        self.read().automatic_speed()
    }

    fn solutions_by_slot(&self) -> Vec<u64> {
        self.read().solutions_by_slot().to_vec()
    }

    fn apply(&self, command: Command, stop_at: StopAt) {
        self.update(|player| player.apply(command, stop_at));
    }

    fn tick(&self, elapsed_ms: f64, speed: Option<Speed>, stop_at: StopAt, is_move_silent: bool) {
        let state = |player: &Player<T>| {
            let Status { is_playing, is_waiting, .. } = player.status();
            (is_playing, is_waiting, player.automatic_speed())
        };
        self.maybe_update(|player| {
            let (position, before) = (player.position(), state(player));
            match speed {
                Some(speed) => player.tick(elapsed_ms, speed, stop_at),
                None => player.tick_automatically(elapsed_ms, stop_at),
            }
            state(player) != before || player.position() != position && !is_move_silent
        });
    }
}
