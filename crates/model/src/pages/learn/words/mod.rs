//! The words of the page that plays the lessons. Those of each lesson are in its file.

pub mod faults;
pub mod taps;

use super::progress::Progress;
use crate::text::Narration;
use crate::text::format::{capitalised, counted};
use crate::{Reply, Tone};

pub const TITLE: &str = "Learn how a computer solves it";
pub const INVITATION: &str =
    "Each lesson takes a few minutes. You answer on the board. Take them in any order.";
pub const ALL_LESSONS: &str = "All lessons";
pub const ANSWERS: &str = "Answers";
pub const BACK_TO_THE_QUESTION: &str = "Show the question’s board again";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const SKIP: &str = "Skip";
pub const NEXT_LESSON: &str = "Next lesson";
pub const TREE: &str = "The search tree so far";
pub const PROGRESS: &str = "Progress in this lesson";

pub fn numbered(index: usize, title: &str) -> String {
    format!("{}. {title}", index + 1)
}

pub fn screen_position(screen: usize, screens: usize) -> String {
    format!("{} of {screens}", screen + 1)
}

pub fn progress_label(progress: &Progress, is_next: bool) -> String {
    match (progress.skipped_questions(), progress.resume_at()) {
        _ if progress.is_finished() => "Done".into(),
        (skipped @ 1.., _) => format!("{} to answer", counted(skipped as u64, "question")),
        (_, screen @ 1..) => {
            format!("Go on from {}", screen_position(screen, progress.lesson.screens.len()))
        }
        _ if is_next => "Start".into(),
        _ => String::new(),
    }
}

pub fn open_in(page: &str) -> String {
    format!("Open this board in {page}")
}

pub fn reply_narration(reply: &Reply) -> Narration {
    let mut narration = reply.narration();
    if !reply.is_right {
        narration.sentence += " Try again.";
    }
    narration
}

pub fn with_moves_left(reply: &Reply, left: u64) -> Narration {
    let narration = reply.narration();
    Narration {
        sentence: format!("{} {} to go.", narration.sentence, counted(left, "move")),
        ..narration
    }
}

pub fn conflict(pair: &str) -> Narration {
    let sentence = format!("{pair} attack each other. Tap a queen to take it off.");
    Narration::new(Tone::Conflict, "Not quite.", sentence)
}

pub fn dead_end(row: &str) -> Narration {
    let sentence = format!("{} has no safe square. Tap a queen to take it off.", capitalised(row));
    Narration::new(Tone::Backtrack, "Dead end.", sentence)
}

pub fn on_track(missing: usize) -> Narration {
    Narration::new(
        Tone::Safe,
        "No attacks so far.",
        format!("{} to go.", counted(missing as u64, "queen")),
    )
}

pub fn solved() -> Narration {
    Narration::new(Tone::Solution, "Solved!", "No queen attacks another.")
}

pub fn empty_narration() -> Narration {
    Narration::new(Tone::Neutral, "", "")
}
