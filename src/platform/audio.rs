//! The page's one audio context.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use web_sys::{AudioContext, AudioContextState};

use super::ignore_rejection;
use super::synth::{Cue, Synth};

/// A running context keeps the device awake, so it is suspended after this long in silence.
const IDLE_MS: u32 = 5_000;

/// Scheduling a little ahead keeps the start of a sound from being cut off.
const LEAD_SECONDS: f64 = 0.01;

struct Speaker {
    context: AudioContext,
    synth: Synth,
    suspend_timer: Option<Timeout>,
}

thread_local! {
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
}

/// Creates the context. Creating the first one can block for several frames while the browser opens
/// the sound device, so the page does this as it loads, not on the first press of Play.
pub fn prepare() {
    SPEAKER.with_borrow_mut(|speaker| {
        if speaker.is_none() {
            *speaker = AudioContext::new().ok().map(|context| {
                ignore_rejection(context.suspend());
                Speaker { synth: Synth::new(context.clone().into()), context, suspend_timer: None }
            });
        }
    });
}

/// Resumes the context. Browsers allow that only in response to a click or a key press.
pub fn wake() {
    prepare();
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map(Speaker::stay_awake));
}

/// Plays a cue. Does nothing unless [`prepare`] or [`wake`] has created the context.
pub fn play(cue: Cue, volume: f32) {
    SPEAKER.with_borrow_mut(|speaker| {
        if let Some(speaker) = speaker {
            let was_played =
                speaker.synth.play(cue, speaker.context.current_time() + LEAD_SECONDS, volume);
            if was_played || speaker.context.state() != AudioContextState::Running {
                speaker.stay_awake();
            }
        }
    });
}

impl Speaker {
    fn stay_awake(&mut self) {
        // This does not test for `Suspended`, because iOS also has an `interrupted` state.
        if self.context.state() != AudioContextState::Running {
            ignore_rejection(self.context.resume());
        }
        let context = self.context.clone();
        self.suspend_timer =
            Some(Timeout::new(IDLE_MS, move || ignore_rejection(context.suspend())));
    }
}
