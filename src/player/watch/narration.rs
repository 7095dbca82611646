use super::Moment;
use crate::engine::{Algorithm, Extent, Line, Square, Step};
use crate::player::format::{counted, grouped};
use crate::player::scene::{Narration, Tone};

impl Moment {
    pub fn narration(&self) -> Narration {
        let counters = self.cursor.counters();
        if self.extent == Extent::Truncated && self.last_position == Some(counters.steps) {
            let sentence = format!(
                "It spans the first {} steps and {}, but the search goes on.",
                grouped(counters.steps),
                counted(counters.solutions, "solution"),
            );
            return Narration::new(Tone::Neutral, "The timeline ends here.", sentence);
        }
        match self.cursor.last_step() {
            None => self.invitation(),
            Some(Step::Solution) => {
                let lead = format!("Solution {}.", grouped(counters.solutions));
                Narration::new(
                    Tone::Solution,
                    lead,
                    "Every row has a queen, and none attacks another.",
                )
            }
            Some(_) if self.cursor.is_finished() => self.verdict(),
            Some(Step::Check { square, .. }) => {
                Narration::new(Tone::Trying, "Check.", self.question(square))
            }
            Some(Step::Conflict { square, attacker, line }) => {
                let line = match line {
                    Line::Row => "row",
                    Line::Column => "column",
                    Line::MainDiagonal | Line::AntiDiagonal => "diagonal",
                };
                let sentence = format!("{square} shares a {line} with the queen on {attacker}.");
                Narration::new(Tone::Conflict, "Conflict.", sentence)
            }
            Some(Step::Place(square)) => {
                let outcome = match self.free_row_below(square) {
                    Some(_) => "so a queen goes there",
                    None => "and its queen fills the board",
                };
                Narration::new(
                    Tone::Safe,
                    "Placed.",
                    format!("Nothing attacks {square}, {outcome}."),
                )
            }
            Some(Step::Backtrack(square)) => {
                Narration::new(Tone::Backtrack, "Backtrack.", self.retreat(square))
            }
        }
    }

    fn invitation(&self) -> Narration {
        let (n, fixed) = (self.run.size().get() as u64, self.run.fixed().queen_count() as u64);
        let sentence = match (n - fixed, fixed) {
            (1, 0) => "Press Play to place the one queen that this board needs.".into(),
            (_, 0) => format!("Press Play to place {n} queens so that none attacks another."),
            (0, _) => "The fixed queens fill the board, so there is nothing to search for.".into(),
            (free, _) => {
                format!("Press Play to add {} to the {fixed} fixed.", counted(free, "queen"))
            }
        };
        Narration::new(Tone::Neutral, "Ready.", sentence)
    }

    fn question(&self, square: Square) -> String {
        match (self.run.algorithm(), self.cursor.board().queen_count()) {
            (Algorithm::BranchAndBound, _) => {
                format!("Are the column and both diagonals of {square} free?")
            }
            (_, 0) => format!("Is {square} safe? There is no queen to compare it with yet."),
            (_, 1) => format!("Is {square} safe from the queen on the board?"),
            (_, queens) => format!("Is {square} safe from the {queens} queens on the board?"),
        }
    }

    fn retreat(&self, square: Square) -> String {
        match self.free_row_below(square) {
            Some(row) => {
                let rank = self.run.size().get() - row;
                format!("Row {rank} has no square left to try, so {square} comes off.")
            }
            None => format!("The queen on {square} comes off, to look for more solutions."),
        }
    }

    fn verdict(&self) -> Narration {
        let size = self.run.size();
        let (tone, lead, found) = match self.cursor.counters().solutions {
            0 => (Tone::Conflict, "No solution.", "no solution".into()),
            solutions => (Tone::Solution, "Finished.", counted(solutions, "solution")),
        };
        let condition = match self.run.fixed().queen_count() {
            0 => "",
            1 => " with the fixed queen",
            _ => " with the fixed queens",
        };
        Narration::new(
            tone,
            lead,
            format!("Every branch was tried: {size} has {found}{condition}."),
        )
    }
}
