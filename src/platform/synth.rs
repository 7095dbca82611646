//! Synthesises the sounds from oscillators, in either a live audio context or an offline one.

use wasm_bindgen::JsValue;
use web_sys::{BaseAudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// `height` is how full the board is, from 0 to 1. The pitch climbs with it.
    Place {
        height: f32,
    },
    Conflict,
    Backtrack,
    Solution,
}

/// A major pentatonic scale, in hertz: any of its notes sound well together.
const SCALE: [f32; 8] = [261.63, 293.66, 329.63, 392.0, 440.0, 523.25, 587.33, 659.25];

/// A sound that starts abruptly makes a click, so each one fades in over this many seconds.
const ATTACK: f64 = 0.006;

/// A cue that comes within this many seconds of the previous one is played more softly.
const RAPID_GAP: f64 = 0.07;

struct Note {
    wave: OscillatorType,
    /// The note glides from the first pitch to the second.
    hertz: (f32, f32),
    delay: f64,
    length: f64,
    gain: f32,
}

impl Cue {
    fn notes(self) -> Vec<Note> {
        let note = |wave, hertz, length, gain| Note { wave, hertz, delay: 0.0, length, gain };
        match self {
            Self::Place { height } => {
                let degree = (1..8u8).filter(|&degree| f32::from(degree) < height * 8.0).count();
                vec![note(OscillatorType::Sine, (SCALE[degree], SCALE[degree]), 0.18, 0.4)]
            }
            Self::Conflict => vec![note(OscillatorType::Triangle, (165.0, 130.0), 0.07, 0.25)],
            Self::Backtrack => vec![note(OscillatorType::Sine, (330.0, 196.0), 0.15, 0.32)],
            Self::Solution => [(523.25, 0.0), (659.25, 0.07), (783.99, 0.14), (1046.5, 0.21)]
                .map(|(hertz, delay)| Note {
                    delay,
                    ..note(OscillatorType::Sine, (hertz, hertz), 0.5, 0.28)
                })
                .into(),
        }
    }
}

/// Plays cues, and drops some when they come too fast to be told apart. The gaps between cues also
/// limit how many notes sound at once, so the output never clips.
pub struct Synth {
    context: BaseAudioContext,
    quiet_until: f64,
    no_chime_until: f64,
    last_cue_at: f64,
}

impl Synth {
    pub fn new(context: BaseAudioContext) -> Self {
        Self { context, quiet_until: 0.0, no_chime_until: 0.0, last_cue_at: f64::MIN }
    }

    /// Plays a cue at time `at` on the context's clock. `volume` is from 0 to 1. Returns `false` if
    /// the cue is dropped.
    pub fn play(&mut self, cue: Cue, at: f64, volume: f32) -> bool {
        let is_chime = cue == Cue::Solution;
        let allowed_at = if is_chime { self.no_chime_until } else { self.quiet_until };
        let is_rapid = at < self.last_cue_at + RAPID_GAP;
        self.last_cue_at = at;
        if volume <= 0.0 || at < allowed_at {
            return false;
        }
        self.quiet_until = at + if is_chime { 0.35 } else { 0.09 };
        if is_chime {
            self.no_chime_until = at + 1.0;
        }
        for note in cue.notes() {
            _ = self.play_note(&note, at + note.delay, volume * if is_rapid { 0.45 } else { 1.0 });
        }
        true
    }

    fn play_note(&self, note: &Note, start: f64, volume: f32) -> Result<(), JsValue> {
        let end = start + note.length;
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(note.wave);
        oscillator.frequency().set_value_at_time(note.hertz.0, start)?;
        oscillator.frequency().exponential_ramp_to_value_at_time(note.hertz.1, end)?;

        let envelope = self.context.create_gain()?;
        envelope.gain().set_value(0.0);
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(note.gain * volume, start + ATTACK)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.002 * note.gain * volume, end)?;

        oscillator.connect_with_audio_node(&envelope)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)
    }
}
