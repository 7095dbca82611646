//! The page's one audio context.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use web_sys::{AudioContext, AudioContextState};

use super::ignore_refusal;
use super::synth::{Cue, Synth};

/// A running context keeps the device awake, so it is suspended after this long in silence.
const IDLE_MS: u32 = 5_000;

/// Scheduling a little ahead keeps the start of a sound from being cut off.
const LEAD_SECONDS: f64 = 0.01;

struct Speaker {
    context: AudioContext,
    synth: Synth,
    sleep: Option<Timeout>,
}

thread_local! {
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
}

/// Makes the context. The first one can block for longer than several frames while the browser
/// opens the sound device, so the page does this as it loads and not on the first press of Play.
pub fn prepare() {
    SPEAKER.with_borrow_mut(|speaker| {
        if speaker.is_none() {
            *speaker = AudioContext::new().ok().map(|context| {
                ignore_refusal(context.suspend());
                Speaker { synth: Synth::new(context.clone().into()), context, sleep: None }
            });
        }
    });
}

/// Starts the context. Browsers allow that only in answer to a click or a key.
pub fn wake() {
    prepare();
    SPEAKER.with_borrow_mut(|speaker| speaker.as_mut().map(Speaker::stay_awake));
}

/// Plays a cue, if [`wake`] has found a way to.
pub fn play(cue: Cue, volume: f32) {
    SPEAKER.with_borrow_mut(|speaker| {
        if let Some(speaker) = speaker {
            let is_heard =
                speaker.synth.play(cue, speaker.context.current_time() + LEAD_SECONDS, volume);
            if is_heard || speaker.context.state() != AudioContextState::Running {
                speaker.stay_awake();
            }
        }
    });
}

impl Speaker {
    fn stay_awake(&mut self) {
        // Not a test for `Suspended`, since iOS has an `interrupted` state too.
        if self.context.state() != AudioContextState::Running {
            ignore_refusal(self.context.resume());
        }
        let context = self.context.clone();
        self.sleep = Some(Timeout::new(IDLE_MS, move || ignore_refusal(context.suspend())));
    }
}
