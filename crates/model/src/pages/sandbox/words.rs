//! The words of the Sandbox.

use engine::completion::Catalogue;
use engine::count::published;
use engine::{Attacks, Board, RunError, Size};
use jobs::{Completions, Hint};

use super::Advice;
use crate::Tone;
use crate::text::format::{counted, grouped, listed};
use crate::text::words::errors;
use crate::text::{Figure, Labels, Names, Narration, Reading};

pub const HINTS: &str = "Hints";
pub const SOLVE_FROM_HERE: &str = "Solve from here";
pub const SOLVE_FROM_HERE_HINT: &str = "Watch the search, with these queens fixed";
pub const CLEAR_BOARD: &str = "Clear board";
pub const COMPLETIONS_HINT: &str =
    "Show how many solutions pass through each free square, up to N = 12";
pub const HOW_MUCH_HELP: &str = "How much help";
pub const NO_SPOILERS: &str = "No spoilers";
pub const NO_SPOILERS_HINT: &str =
    "Show only conflicts. Say that the board is a dead end only when you ask";
pub const ASK: &str = "Am I on track?";
pub const RULES: &str = "Place a queen in each row. No two may share a column or a diagonal.";
pub const HINT_FAILED: &str = "There is no hint this time.";
pub const COUNT_FAILED: &str = "The count of completions did not finish.";

pub fn completions_reading(completions: Option<&Completions>) -> Reading {
    match completions {
        Some(found) if found.is_exact => Reading::count(found.count),
        Some(found) if found.count > 0 => {
            Reading::new(&found.count, format!("at least {}", grouped(found.count)))
        }
        _ => Reading::unknown(),
    }
}

pub fn families_reading(found: usize, size: Size) -> Reading {
    match published::families(size.get()) {
        Some(all @ 1..) => Reading::new(&found, format!("{found} of {}", grouped(all))),
        _ => Reading::not_applicable(),
    }
}

/// Replaces `verdict` for a board with no conflicts in No spoilers mode, until the player asks.
pub fn spoiler_free_verdict(board: &Board) -> Narration {
    let left = counted((board.size().get() - board.queen_count()) as u64, "queen");
    Narration::new(Tone::Neutral, "No conflicts.", format!("{left} to go."))
}

pub fn with_new_family(solved: Narration) -> Narration {
    Narration { sentence: solved.sentence + " It is a new family for you.", ..solved }
}

/// Says whether the board has a conflict, is solved, or can still be completed. `catalogue` is used
/// to number a solution, if it is for the board's size.
pub fn verdict(
    board: &Board,
    completions: Option<&Completions>,
    is_counting: bool,
    catalogue: Option<&Catalogue>,
    labels: Labels,
) -> Narration {
    let (size, attacks) = (board.size(), Attacks::on(board));
    if let Some(pair) = attacks.spans().next().map(|pair| labels.on(size).pair(pair)) {
        let sentence = match attacks.pairs() {
            1 => format!("{pair} attack each other."),
            pairs => {
                format!("{} pairs of queens attack each other, such as {pair}.", grouped(pairs))
            }
        };
        return Narration::new(Tone::Conflict, "Conflict.", sentence);
    }
    if board.is_solution() {
        let sentence =
            catalogue.and_then(|catalogue| describe_catalogue_position(catalogue, board));
        return Narration::new(
            Tone::Solution,
            "Solved!",
            sentence.unwrap_or_else(|| "Every row has a queen, and none attacks another.".into()),
        );
    }
    let (queens, them) =
        if board.queen_count() == 1 { ("this queen", "it") } else { ("these queens", "them all") };
    match completions.map(|found| (found.count, found.is_exact)) {
        _ if !size.has_solution() => Narration::new(
            Tone::Backtrack,
            "No solution.",
            format!("{size} has no solution at all."),
        ),
        Some((0, true)) => Narration::new(
            Tone::Backtrack,
            "Dead end.",
            format!("Nothing attacks {queens}, but no solution contains {them}."),
        ),
        Some((0, false)) if !is_counting => Narration::new(
            Tone::Neutral,
            "No verdict.",
            "The search took too long. There may or may not be a solution.",
        ),
        None | Some((0, false)) => {
            Narration::new(Tone::Trying, "Looking ahead.", "Counting the solutions…")
        }
        Some((count, is_exact)) => {
            let solutions = |at_least| {
                format!("{}{}", if is_exact { "" } else { at_least }, counted(count, "solution"))
            };
            if board.queen_count() == 0 {
                Narration::new(
                    Tone::Neutral,
                    "Your move.",
                    format!("Choose a square for a queen. {size} has {}.", solutions("at least ")),
                )
            } else {
                let verb = if count == 1 { "keeps" } else { "keep" };
                Narration::new(
                    Tone::Safe,
                    "On track.",
                    format!("{} {verb} {queens}.", solutions("At least ")),
                )
            }
        }
    }
}

fn describe_catalogue_position(catalogue: &Catalogue, board: &Board) -> Option<String> {
    let index = catalogue.index_of(board)?;
    let numbers = [
        index + 1,
        catalogue.solution_count(),
        catalogue.family_of(index)? + 1,
        catalogue.family_count(),
    ];
    let [number, solutions, family, families] = numbers.map(|number| grouped(number as u64));
    Some(format!("This is solution {number} of {solutions}, in family {family} of {families}."))
}

impl Advice {
    pub fn narration(&self, labels: Labels) -> Narration {
        const MAX_QUEENS_NAMED: usize = 8;
        let names = labels.on(self.board.size());
        match &self.hint {
            Hint::Place(square) => Narration::new(
                Tone::Safe,
                format!("Placed {}.", names.square(*square)),
                "There is a solution with this queen and all of yours.",
            ),
            Hint::TakeOff { queens, is_fewest } => {
                let which = if queens.len() > MAX_QUEENS_NAMED {
                    format!("the {} marked queens", queens.len())
                } else {
                    listed(queens.iter().map(|&queen| names.square(queen)), "and")
                };
                let promise = match (queens.len(), is_fewest) {
                    (1, _) => "Then the board can be solved",
                    (_, true) => "Taking off fewer is not enough",
                    (_, false) => "The search found no way with fewer",
                };
                Narration::new(
                    Tone::Backtrack,
                    format!("Take off {which}."),
                    format!("{promise}. Press Hint again to do it."),
                )
            }
            Hint::AlreadySolved => {
                Narration::new(Tone::Solution, "No hint needed.", "The board is solved.")
            }
            Hint::Unsolvable => Narration::new(
                Tone::Backtrack,
                "No hint can help.",
                format!("{} has no solution. Try 4×4 or larger.", self.board.size()),
            ),
        }
    }
}

pub const QUEENS: Figure = Figure {
    id: "queens",
    label: "Queens",
    meaning: "How many queens are on the board, and how many a solution needs.",
};

pub const COMPLETIONS: Figure = Figure {
    id: "completions",
    label: "Completions",
    meaning: "How many solutions contain all of your queens. The count is exact up to N = 12. On a \
        larger board it stops after a few seconds, and may say “at least”.",
};

pub const FAMILIES: Figure = Figure {
    id: "families-found",
    label: "Families found",
    meaning: "A solution, its rotations and its mirror images are one family. This counts the \
        families that you built yourself from an empty board, with no hint, paste or link.",
};

pub const WAYS_TO_PLAY: &[(&str, &str)] = &[
    ("Click or tap", "Place a queen, or take it off. Drag a queen to move it."),
    ("Keyboard", "Tab to the board, move with the arrow keys, and press Enter or Space."),
    ("Dots and rays", "A dot marks an attacked square. Queens that attack each other turn red."),
    (
        "No spoilers",
        "Turn this on under Options. The page then tells you about a dead end only when you ask.",
    ),
];

pub fn cannot_solve(error: RunError, names: Names) -> String {
    format!("The search cannot start from this board: {}.", errors::of_run(error, names))
}

pub fn hint_card(
    is_pending: bool,
    advice: Option<&Advice>,
    board: &Board,
    labels: Labels,
) -> Narration {
    match advice {
        _ if is_pending => Narration::new(
            Tone::Trying,
            "Looking ahead.",
            "Searching for a solution with your queens…",
        ),
        Some(advice) => advice.narration(labels),
        None if board.is_solution() => Narration::new(
            Tone::Neutral,
            "Well done.",
            "Clear the board to look for another, or try a larger one.",
        ),
        None => Narration::new(
            Tone::Neutral,
            "Need help?",
            "A hint places a good queen, or shows which queens to take off.",
        ),
    }
}
