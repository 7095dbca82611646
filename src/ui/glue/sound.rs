//! Sound effects for a solver's steps and for the user's moves.

use engine::Board;
use leptos::prelude::*;
use model::Tone;
use model::algorithms::solvers::Role;
use model::drawing::scene::{Look, Scene};
use model::pages::watch::Moment;

use super::effect;
use super::playback::Playback;
use super::shell::Shell;
use crate::platform::audio;
use crate::platform::synth::Cue;

/// How far a search has got.
#[derive(Clone, Copy)]
pub struct Progress {
    pub steps: u64,
    pub solutions: u64,
    /// The role of the latest step.
    pub role: Option<Role>,
    /// The share of the queens that are placed, which sets the pitch.
    pub height: f32,
}

/// Plays one cue each time a search moves forward, even if it moves by many steps.
pub fn follow_progress(progress: impl Fn() -> Progress + 'static, playback: Playback) {
    let shell = Shell::get();
    let mut before = None;
    effect(move || {
        let now = progress();
        let cue = before
            .replace(now)
            .and_then(|before| cue_for(now, before))
            .filter(|_| playback.is_audible());
        if let (Some(cue), Some(loudness)) = (cue, shell.settings().loudness()) {
            audio::play(cue, loudness);
        }
    });
}

/// Follows one of Watch's solvers.
pub fn follow(moment: Memo<Moment>, playback: Playback) {
    let progress = |moment: &Moment| {
        let (counters, role) =
            (moment.cursor.counters(), moment.last_step.as_ref().map(|step| step.role));
        let height = counters.depth() as f32 / moment.run.size().get() as f32;
        Progress { steps: counters.steps, solutions: counters.solutions, role, height }
    };
    follow_progress(move || moment.with(progress), playback);
}

fn cue_for(now: Progress, before: Progress) -> Option<Cue> {
    match now.role? {
        _ if now.steps <= before.steps => None,
        _ if now.solutions > before.solutions => Some(Cue::Solution),
        Role::Place => Some(Cue::Place { height: now.height }),
        Role::Refuse | Role::Unsupported => Some(Cue::Conflict),
        Role::Backtrack | Role::Jump => Some(Cue::Backtrack),
        Role::Test | Role::Revise | Role::Choose | Role::Solution => None,
    }
}

/// Plays the sound for a move that the user has made on a board.
pub fn play_move_sound(shell: Shell, before: &Board, after: &Scene) {
    if let (Some(cue), Some(loudness)) = (cue_for_move(before, after), shell.settings().loudness())
    {
        audio::wake();
        audio::play(cue, loudness);
    }
}

fn cue_for_move(before: &Board, scene: &Scene) -> Option<Cue> {
    let after = &scene.board;
    if before == after || before.size() != after.size() {
        None
    } else if scene.frames.iter().any(|&(_, tone)| tone == Tone::Solution) {
        Some(Cue::Solution)
    } else if after.queen_count() < before.queen_count() {
        Some(Cue::Backtrack)
    } else if scene.queens_with_look(Look::Attacked).any(|queen| !before.has_queen(queen)) {
        Some(Cue::Conflict)
    } else {
        let height = after.queen_count() as f32 / after.size().get() as f32;
        Some(Cue::Place { height: height.min(1.0) })
    }
}
