//! Sound effects for a solver's steps and for the user's moves.

use engine::{Board, Counters};
use leptos::prelude::*;
use model::algorithms::solvers::Role;
use model::pages::watch::Moment;

use super::effect;
use super::playback::Playback;
use super::shell::Shell;
use crate::platform::audio;
use crate::platform::synth::Cue;

/// Plays one cue each time the run moves forward, even if it moves by many steps.
pub fn follow(moment: Memo<Moment>, playback: Playback) {
    let shell = Shell::get();
    let mut before = None;
    effect(move || {
        let moment = moment.read();
        let cue =
            before.and_then(|before| cue_for(&moment, before)).filter(|_| playback.is_audible());
        if let (Some(cue), Some(loudness)) = (cue, shell.settings().loudness()) {
            audio::play(cue, loudness);
        }
        before = Some(moment.cursor.counters());
    });
}

fn cue_for(moment: &Moment, before: Counters) -> Option<Cue> {
    let now = moment.cursor.counters();
    match moment.last_step.as_ref()?.role {
        _ if now.steps <= before.steps => None,
        _ if now.solutions > before.solutions => Some(Cue::Solution),
        Role::Place => {
            Some(Cue::Place { height: now.depth() as f32 / moment.run.size().get() as f32 })
        }
        Role::Refuse | Role::Unsupported => Some(Cue::Conflict),
        Role::Backtrack | Role::Jump => Some(Cue::Backtrack),
        Role::Test | Role::Revise | Role::Choose | Role::Solution => None,
    }
}

/// Plays the sound for a move that the user has made on a board.
pub fn play_move_sound(shell: Shell, before: &Board, after: &Board) {
    if let (Some(cue), Some(loudness)) = (cue_for_move(before, after), shell.settings().loudness())
    {
        audio::wake();
        audio::play(cue, loudness);
    }
}

fn cue_for_move(before: &Board, after: &Board) -> Option<Cue> {
    if before == after || before.size() != after.size() {
        None
    } else if after.is_solution() {
        Some(Cue::Solution)
    } else if after.queen_count() < before.queen_count() {
        Some(Cue::Backtrack)
    } else if after.queens().any(|queen| !before.has_queen(queen) && after.threat(queen) > 0) {
        Some(Cue::Conflict)
    } else {
        Some(Cue::Place { height: after.queen_count() as f32 / after.size().get() as f32 })
    }
}
