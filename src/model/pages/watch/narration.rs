use super::{Moment, rank_of};
use crate::engine::{Algorithm, Extent, Line, Space, Square, Step};
use crate::model::Tone;
use crate::model::text::Narration;
use crate::model::text::format::{counted, grouped};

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
        match self.step() {
            Some(step) => {
                let (lead, sentence) = self.describe(step);
                Narration::new(self.tone(), lead, sentence)
            }
            None if counters.steps == 0 => self.invitation(),
            None => self.verdict(),
        }
    }

    fn describe(&self, step: Step) -> (String, String) {
        let counters = self.cursor.counters();
        let rank = |row: u8| rank_of(&self.run, row);
        let squares = |count: u8| counted(count.into(), "square");
        let (lead, sentence) = match step {
            Step::Solution => {
                let lead = format!("Solution {}.", grouped(counters.solutions));
                return (lead, "Every row has a queen, and none attacks another.".into());
            }
            Step::Check { square, .. } => ("Check.", self.question(square)),
            Step::Conflict { square, attacker, line } => {
                ("Conflict.", clash(square, attacker, line))
            }
            Step::Place(square) => ("Placed.", self.placement(square)),
            Step::Backtrack(square) => ("Backtrack.", self.retreat(square)),
            Step::Test { .. } => (
                "Test.",
                format!(
                    "Board {} is full. Do any two of its queens attack each other?",
                    grouped(counters.checks)
                ),
            ),
            Step::Reject { queen, attacker, line } => ("Rejected.", clash(queen, attacker, line)),
            Step::Mask { row, free: 0 } => {
                ("Mask.", format!("Every bit of row {} is taken, so free is 0.", rank(row)))
            }
            Step::Mask { row, free } => (
                "Mask.",
                format!(
                    "One expression finds the {} in row {}.",
                    counted(free.into(), "free square"),
                    rank(row)
                ),
            ),
            Step::Pick(square) => {
                ("Pick.", format!("free & −free keeps only the lowest bit, which is {square}."))
            }
            Step::CrossOut { row, tested, left } => {
                let (lost, rank) = (tested - left, rank(row));
                let lost = if lost == 0 { "nothing".into() } else { squares(lost) };
                (
                    "Look ahead.",
                    format!("The new queen crosses out {lost} in row {rank}, which leaves {left}."),
                )
            }
            Step::WipeOut { row } => (
                "Wiped out.",
                format!("Row {} has no square left, so there is no point going deeper.", rank(row)),
            ),
            Step::Choose { row, left } => (
                "Choose.",
                format!(
                    "Row {} is next: it has {} left, and no row has fewer.",
                    rank(row),
                    squares(left)
                ),
            ),
        };
        (lead.into(), sentence)
    }

    fn invitation(&self) -> Narration {
        let (n, fixed) = (self.run.size().get() as u64, self.run.fixed().queen_count() as u64);
        if let Some(space) = self.run.algorithm().space() {
            let boards = match space {
                Space::AnySquares => format!("of {}", counted(n, "queen")),
                Space::OnePerRow => "with a queen in each row".into(),
                Space::Permutations => "with a queen in each row and column".into(),
            };
            let sentence = format!(
                "Press Play to test every board {boards}. It starts from an empty board only."
            );
            return Narration::new(Tone::Neutral, "Ready.", sentence);
        }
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

    fn placement(&self, square: Square) -> String {
        match self.run.algorithm() {
            algorithm if algorithm.space().is_some() => {
                format!("A queen goes on {square}, unchecked: only a full board is tested.")
            }
            _ if self.cursor.board().empty_rows() == 0 => {
                format!("Nothing attacks {square}, and its queen fills the board.")
            }
            Algorithm::Bitwise => format!(
                "{square} joins all three masks, and the two diagonals shift for the next row."
            ),
            Algorithm::ForwardChecking | Algorithm::Mrv => {
                format!("{square} is not crossed out, so a queen goes there with no check.")
            }
            _ => format!("Nothing attacks {square}, so a queen goes there."),
        }
    }

    fn retreat(&self, square: Square) -> String {
        let was_full = self.cursor.board().queen_count() + 1 == self.run.size().get();
        match (self.run.algorithm(), self.free_row_below(square)) {
            (algorithm, _) if algorithm.space().is_some() => {
                format!("The queen on {square} comes off, to make the next board.")
            }
            (Algorithm::ForwardChecking | Algorithm::Mrv, _) if !was_full => {
                format!("{square} comes off, and the squares that it crossed out come back.")
            }
            (_, Some(row)) if !was_full => {
                format!(
                    "Row {} has no square left to try, so {square} comes off.",
                    rank_of(&self.run, row)
                )
            }
            _ => format!("The queen on {square} comes off, to look for more solutions."),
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
        let work = match self.cursor.last_step() {
            Some(Step::WipeOut { row }) => {
                format!("Row {} has no free square", rank_of(&self.run, row))
            }
            _ if self.run.algorithm().space().is_some() => "Every board was tested".into(),
            _ => "Every branch was tried".into(),
        };
        Narration::new(tone, lead, format!("{work}: {size} has {found}{condition}."))
    }
}

fn clash(square: Square, attacker: Square, line: Line) -> String {
    let line = match line {
        Line::Row => "row",
        Line::Column => "column",
        Line::MainDiagonal | Line::AntiDiagonal => "diagonal",
    };
    format!("{square} shares a {line} with the queen on {attacker}.")
}
