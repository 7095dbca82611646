//! The words of Class. This file has its controls, and the submodules have what it says of a file.

mod files;
mod mistakes;

pub use files::*;
pub use mistakes::*;

use super::Kind;
use crate::text::format::{counted, grouped};

pub const TITLE: &str = "Mark a whole class at once";
pub const INVITATION: &str = "Drop your students’ outputs and Python programs here: files, a folder, or the ZIP from your course’s site. Nothing leaves your browser.";
pub const KEPT_UNTIL_CLEARED: &str = "The class stays in this browser until you press Clear class.";
pub const NO_TASK: &str = "No task";
pub const NO_TASK_NOTE: &str = "Choose a task to get Pass or Fail. With no task, each file is checked with the N that it uses.";
pub const HAS_NO_SOLUTION: &str = "There is no solution, so a student passes by saying that.";
pub const PAINT_THE_BOARD: &str = "Paint walls or regions in Variants";
pub const PLAIN_BOARD: &str = "Use the plain board";
pub const GIVEN_QUEENS: &str = "Given queens";
pub const GIVEN_QUEENS_NOTE: &str = "Press a square to give a queen, or to take it away.";
pub const STUDENT_LINKS: &str = "Link for students";
pub const STUDENT_LINKS_NOTE: &str =
    "A student who opens a link reads the task, and gets the same Pass or Fail as you will.";
pub const LINK_FOR_OUTPUT: &str = "Link for an output, in any language";
pub const LINK_FOR_PROGRAM: &str = "Link for a Python program";
pub const ADD_FILES: &str = "Add files";
pub const ADD_A_FOLDER: &str = "Add a folder";
pub const TRY_AN_EXAMPLE: &str = "See an example class";
pub const LEAVE_THE_EXAMPLE: &str = "Leave the example";
pub const RUN_PROGRAMS: &str = "Run programs";
pub const CHECK_OUTPUTS: &str = "Check outputs";
pub const SAVE_REPORTS: &str = "Save reports";
pub const SAVE_REPORTS_HINT: &str = "Save a ZIP with a short report for each student";
pub const CLEAR: &str = "Clear class";
pub const CLEAR_NOTE: &str = "This removes every file, result and note from this browser. You cannot undo it, so save the CSV first.";
pub const CLEAR_EVERYTHING: &str = "Clear everything";
pub const KEEP: &str = "Keep the class";
pub const OPENING: &str = "Opening the files…";
pub const CHECKING: &str = "Checking the outputs…";
pub const NOT_ADDED: &str = "The files were not added.";
pub const NOT_CHECKED: &str = "Some outputs were not checked.";
pub const NOT_SAVED: &str = "The reports were not saved.";
pub const NOTHING_DROPPED: &str = "There was no file to add.";
pub const ONLY_IN_MEMORY: &str =
    "Your browser cannot store this class. Save the CSV before you reload or close the page.";
pub const NOT_RESTORED: &str = "The class that is stored here cannot be opened. Add its files again, and your notes will come back.";
pub const SUBMISSIONS: &str = "Submissions";
pub const SUBMISSION: &str = "Submission";
pub const RESULT: &str = "Result";
pub const REASON: &str = "Reason";
pub const YOUR_RESULT: &str = "Your result";
pub const AUTOMATIC: &str = "Automatic";
pub const NOTE: &str = "Note";
pub const WAITING: &str = "Waiting";
pub const ALL: &str = "All";
pub const FIND: &str = "Find a name or a word";
pub const COMMON_MISTAKES: &str = "Common mistakes";
pub const NONE_SHOWN: &str = "No submission fits these filters.";
pub const WANTS_INPUT: &str = "Your program asks for more input than it was given.";
pub const RUN_NOT_READ: &str = "The run of this program could not be read.";

pub const fn waiting(kind: Kind) -> &'static str {
    match kind {
        Kind::Program => "This program has not been run.",
        Kind::Output | Kind::Other => "This output has not been checked.",
    }
}

pub fn task_refused(reason: &str) -> String {
    format!("The task was not changed: {reason}.")
}

pub fn running(number: usize, of: usize) -> String {
    format!("Running program {} of {}…", grouped(number as u64), grouped(of as u64))
}

pub fn already_here(count: usize) -> String {
    format!(
        "{} already in the class, and not added again.",
        if count == 1 {
            "1 file was".into()
        } else {
            format!("{} files were", grouped(count as u64))
        }
    )
}

pub fn notes_are_kept(count: usize) -> String {
    format!(
        "Your notes on {} are kept here. Add the files again to see them.",
        counted(count as u64, "submission")
    )
}

/// A filter's name, with how many rows it has.
pub fn with_count(name: &str, count: usize) -> String {
    format!("{name}: {}", grouped(count as u64))
}

/// The accessible name of a row's field.
pub fn field_for(field: &str, name: &str) -> String {
    format!("{field} for {name}")
}

pub fn was(standing: &str) -> String {
    format!("was {standing}")
}

pub fn look_at(line: Option<usize>) -> String {
    line.map(|line| format!(" Look at line {line}.")).unwrap_or_default()
}

pub fn on_line(line: Option<usize>, sentence: &str) -> String {
    line.map_or_else(|| sentence.into(), |line| format!("Line {line}: {sentence}"))
}

pub fn result(result: &str, sentence: &str) -> String {
    format!("{RESULT}: {result}. {sentence}")
}

pub fn result_by_marker(result: &str) -> String {
    format!("{RESULT}: {result}. Your marker decided this.")
}

pub fn marker_note(note: &str) -> String {
    format!("Note from your marker: {note}")
}

pub fn automatic_check(sentence: &str) -> String {
    format!("The automatic check said: {sentence}")
}
