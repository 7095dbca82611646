//! The words of Solutions.

use engine::completion::Catalogue;
use engine::{Size, Symmetry};

use super::{ChosenSolution, number};
use crate::Tone;
use crate::text::format::{counted, grouped, listed};
use crate::text::{Figure, Labels, Narration};

pub const CSV: &str = "CSV";
pub const JSON: &str = "JSON";
pub const CHOSEN_SOLUTION: &str = "Chosen solution";
pub const SOLUTION: &str = "Solution";
pub const FAMILY: &str = "Family";
pub const PREVIOUS_SOLUTION: &str = "Previous solution";
pub const PREVIOUS_FAMILY: &str = "Previous family";
pub const PREVIOUS_HINT: &str = "Previous (←)";
pub const NEXT_SOLUTION: &str = "Next solution";
pub const NEXT_FAMILY: &str = "Next family";
pub const NEXT_HINT: &str = "Next (→)";
pub const ROTATE: &str = "Rotate";
pub const ROTATE_HINT: &str = "A quarter turn clockwise";
pub const MIRROR: &str = "Mirror";
pub const MIRROR_HINT: &str = "Left to right";
pub const FLIP: &str = "Flip";
pub const FLIP_HINT: &str = "Top to bottom";
pub const OPEN_IN_WATCH_HINT: &str = "Open Watch at the step that finds this solution";
pub const OPEN_IN_WATCH: &str = "Open in Watch";
pub const LIST: &str = "List";
pub const IN_ORDER: &str = "In order";
pub const IN_FAMILIES: &str = "In families";
pub const LISTING_THE_SOLUTIONS: &str = "Listing the solutions…";
pub const NOTHING_TO_LIST: &str = "There is nothing to list at this size.";
pub const ALL_SOLUTIONS: &str = "All solutions";
pub const SOLUTIONS_ONLY: &str = "This page shows solutions only.";

impl ChosenSolution {
    pub fn narration(&self, labels: Labels) -> Narration {
        let sentence = match self.came_from {
            None => labels.queens(&self.board),
            Some((symmetry, from)) if from == self.index => {
                format!("It is unchanged by {}.", name(symmetry))
            }
            Some((symmetry, from)) => {
                format!("It is solution {} after {}.", number(from), name(symmetry))
            }
        };
        Narration::new(Tone::Solution, format!("Solution {}.", number(self.index)), sentence)
    }

    /// Describes this solution's symmetries, and the size of family that follows from them.
    pub fn symmetries(&self) -> String {
        let is_unchanged_by = |symmetry| self.board.transformed(symmetry) == self.board;
        let (symmetries, members) = match (
            is_unchanged_by(Symmetry::Mirror),
            is_unchanged_by(Symmetry::QuarterTurn),
            is_unchanged_by(Symmetry::HalfTurn),
        ) {
            (true, ..) => ("looks the same after any rotation or reflection", 1),
            (_, true, _) => ("looks the same after a quarter turn", 2),
            (.., true) => ("looks the same after a half turn", 4),
            _ => ("has no symmetry", 8),
        };
        format!("This solution {symmetries}, so its family has {}.", counted(members, "member"))
    }
}

const fn name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "no change",
        Symmetry::QuarterTurn => "a quarter turn clockwise",
        Symmetry::HalfTurn => "a half turn",
        Symmetry::ThreeQuarterTurn => "a quarter turn anticlockwise",
        Symmetry::Mirror => "mirroring left to right",
        Symmetry::Flip => "flipping top to bottom",
        Symmetry::Transpose | Symmetry::AntiTranspose => "reflection in a diagonal",
    }
}

/// Summarises the family sizes, such as `11 families of 8 and 1 family of 4`.
pub fn family_summary(catalogue: &Catalogue) -> String {
    let part = |(members, families): (usize, usize)| {
        format!(
            "{} {} of {members}",
            grouped(families as u64),
            if families == 1 { "family" } else { "families" }
        )
    };
    listed(catalogue.family_sizes().map(part), "and")
}

pub fn out_of_range(size: Size, length: usize) -> String {
    match length {
        0 => format!("{size} has no solution"),
        _ => format!("here it must be from 1 to {}", grouped(length as u64)),
    }
}

pub fn family(index: usize) -> String {
    format!("Family {}", number(index))
}

pub fn solution(index: usize) -> String {
    format!("Solution {}", number(index))
}

pub const SOLUTIONS: Figure = Figure {
    id: "solutions",
    label: "Solutions",
    meaning: "Every solution of this size. Rotations and mirror images count separately.",
};

pub const FAMILIES: Figure = Figure {
    id: "families",
    label: "Families",
    meaning: "A solution, its rotations and its mirror images are one family. Books call these \
        unique or fundamental solutions.",
};

pub const HALF_TURN: Figure = Figure {
    id: "half-turn",
    label: "Symmetric",
    meaning: "Solutions that look the same after a half turn. Their families have fewer than eight members.",
};

pub fn listing(found: usize) -> Narration {
    Narration::new(
        Tone::Trying,
        "Listing.",
        format!("{} so far…", counted(found as u64, "solution")),
    )
}

pub fn not_listed() -> Narration {
    Narration::new(Tone::Conflict, "Not listed.", "Reload the page to try again.")
}

pub fn no_solution(size: Size) -> Narration {
    Narration::new(Tone::Backtrack, "No solution.", format!("{size} has none. Try 4×4 or larger."))
}

pub fn too_large() -> String {
    format!("This page lists solutions up to N = {} only.", Catalogue::MAX_N)
}
