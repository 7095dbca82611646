use n_queens::platform::synth::{Cue, Synth};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{AudioBuffer, OfflineAudioContext};

const RATE: u16 = 44_100;
const CUES: [Cue; 4] = [Cue::Place { height: 0.5 }, Cue::Conflict, Cue::Backtrack, Cue::Solution];

/// Three seconds of sound, with each cue at its time.
async fn render(cues: impl IntoIterator<Item = (Cue, f64)>, volume: f32) -> Vec<f32> {
    let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1,
        3 * u32::from(RATE),
        RATE.into(),
    )
    .unwrap();
    let mut synth = Synth::new(context.clone().into());
    for (cue, at) in cues {
        synth.play(cue, at, volume);
    }
    let buffer: AudioBuffer =
        JsFuture::from(context.start_rendering().unwrap()).await.unwrap().unchecked_into();
    buffer.get_channel_data(0).unwrap()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Upward zero crossings in the 50 ms after 0.1 s, as hertz.
fn pitch(samples: &[f32]) -> usize {
    let tenth = usize::from(RATE) / 10;
    20 * samples[tenth..tenth * 3 / 2]
        .windows(2)
        .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
        .count()
}

#[wasm_bindgen_test]
async fn each_cue_is_heard_and_starts_and_ends_without_a_click() {
    for cue in CUES {
        let samples = render([(cue, 0.1)], 1.0).await;
        assert!((0.1..0.9).contains(&peak(&samples)), "{cue:?}");
        let heard: Vec<_> = samples.iter().copied().filter(|&sample| sample != 0.0).collect();
        assert!(heard.len() < usize::from(RATE), "{cue:?} lasts over a second");
        assert!(peak(&heard[..4]) < 0.01 && peak(&heard[heard.len() - 100..]) < 0.01, "{cue:?}");
    }
}

#[wasm_bindgen_test]
async fn the_cues_differ_in_pitch_and_a_fuller_board_sounds_higher() {
    let mut pitches = vec![];
    for cue in [
        Cue::Conflict,
        Cue::Backtrack,
        Cue::Place { height: 0.5 },
        Cue::Solution,
        Cue::Place { height: 1.0 },
    ] {
        pitches.push(pitch(&render([(cue, 0.1)], 1.0).await));
    }
    assert!(pitches.is_sorted_by(|lower, higher| lower + 40 < *higher), "{pitches:?}");
}

#[wasm_bindgen_test]
async fn volume_scales_the_sound_down_to_silence() {
    let full = peak(&render([(Cue::Solution, 0.1)], 1.0).await);
    let quarter = peak(&render([(Cue::Solution, 0.1)], 0.25).await);
    assert!((full / quarter - 4.0).abs() < 0.01);
    assert!(peak(&render([(Cue::Solution, 0.1)], 0.0).await) <= 0.0);
}

#[wasm_bindgen_test]
async fn a_cue_in_every_frame_never_clips_and_is_no_louder_than_a_steady_pace() {
    for cues in [&CUES[..], &CUES[..3], &CUES[3..]] {
        let every = |seconds: f64| {
            cues.iter().copied().cycle().zip((0..180).map(move |beat| f64::from(beat) * seconds))
        };
        let steady_gap = if cues == [Cue::Solution] { 1.1 } else { 0.2 };
        let (rush, steady) =
            (render(every(1.0 / 60.0), 1.0).await, render(every(steady_gap), 1.0).await);
        assert!((0.1..0.9).contains(&peak(&rush)), "{cues:?}");
        assert!(
            loudness(&rush) <= loudness(&steady),
            "{cues:?}: {} {}",
            loudness(&rush),
            loudness(&steady)
        );
    }
}
