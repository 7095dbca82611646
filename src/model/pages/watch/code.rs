//! A solver as a program: its pseudocode, its call stack, and backtracking as nested loops.

use super::Moment;
use super::strip::bits;
use crate::engine::{Algorithm, Square, Step, Workings, set_bits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeLine {
    pub text: String,
    /// What the line is doing at this moment, to show beside it.
    pub note: String,
    pub is_lit: bool,
}

/// Each line of a listing starts with the letter of the step that lights it, as in `letter_of`.
const fn listing(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracking => {
            "\
0 solve(row):
S   if row == N: record solution; return
.   for col in 0..N:
C     if any queen attacks (row, col):
X       continue
P     place(row, col); solve(row + 1)
B     remove(row, col)"
        }
        Algorithm::BranchAndBound => {
            "\
0 solve(row):
S   if row == N: record solution; return
.   for col in 0..N:
.     m, a = row - col + N - 1, row + col
C     if cols[col] or main[m] or anti[a]:
X       continue
P     set all three; solve(row + 1)
B     clear all three"
        }
        Algorithm::Bitwise => {
            "\
0 solve(cols, ld, rd):
S   if full: record solution; return
C   free = ~(cols | ld | rd) & mask
.   while free != 0:
L     bit = free & -free; free ^= bit
P     place(bit); solve(cols | bit,
.       (ld | bit) << 1, (rd | bit) >> 1)
B     remove(bit)"
        }
        Algorithm::ForwardChecking => {
            "\
0 solve(row):
S   if row == N: record solution; return
.   for r in the empty rows:
C     left[r] -= what the new queen attacks
X     if left[r] is empty: return
.   for square in left[row]:
P     place(square); solve(row + 1)
B     remove(square); restore left"
        }
        Algorithm::Mrv => {
            "\
0 solve():
S   if full: record solution; return
.   for r in the empty rows:
C     left[r] -= what the new queen attacks
X     if left[r] is empty: return
L   row = empty row with the least left
.   for square in left[row]:
P     place(square); solve()
B     remove(square); restore left"
        }
        Algorithm::Permutations => {
            "\
0 generate(row):
.   if row == N:
C     if any two queens attack:
X       return
S     record solution; return
.   for col in the unused columns:
P     place(row, col); generate(row + 1)
B     remove(row, col)"
        }
        Algorithm::OnePerRow => {
            "\
0 generate(row):
.   if row == N:
C     if any two queens attack:
X       return
S     record solution; return
.   for col in 0..N:
P     place(row, col); generate(row + 1)
B     remove(row, col)"
        }
        Algorithm::BruteForce => {
            "\
0 generate(first, needed):
.   if needed == 0:
C     if any two queens attack:
X       return
S     record solution; return
.   for s in first..=N*N - needed:
P     place(s); generate(s + 1, needed - 1)
B     remove(s)"
        }
    }
}

const fn letter_of(step: Option<Step>) -> char {
    let Some(step) = step else { return '0' };
    match step {
        Step::Solution => 'S',
        Step::Place(_) => 'P',
        Step::Backtrack(_) => 'B',
        Step::Pick(_) | Step::Choose { .. } => 'L',
        Step::Conflict { .. } | Step::Reject { .. } | Step::WipeOut { .. } => 'X',
        Step::Check { .. } | Step::Test { .. } | Step::Mask { .. } | Step::CrossOut { .. } => 'C',
    }
}

impl Moment {
    pub fn pseudocode(&self) -> Vec<CodeLine> {
        let letter = letter_of(self.cursor.last_step());
        let next_row =
            if self.run.fixed().queen_count() > 0 { "next empty row" } else { "row + 1" };
        let line = |line: &str| CodeLine {
            text: line[2..].replace("row + 1", next_row),
            note: String::new(),
            is_lit: line.starts_with(letter),
        };
        listing(self.run.algorithm()).lines().map(line).collect()
    }

    /// The calls in progress, outermost first, each with the square that it has got to.
    pub fn call_stack(&self) -> Vec<CodeLine> {
        let path = self.cursor.path();
        let frame = |level: usize| {
            let note = match (path.get(level), self.step(), self.square()) {
                (Some(queen), ..) => format!("placed {queen}"),
                (_, Some(Step::Backtrack(queen)), _) => format!("took back {queen}"),
                (_, Some(Step::Solution), _) => "solution".into(),
                (_, Some(Step::Place(_)), _) | (_, _, None) => String::new(),
                (_, _, Some(square)) => format!("trying {square}"),
            };
            CodeLine { text: self.call(level), note, is_lit: level == path.len() }
        };
        (0..=path.len()).map(frame).collect()
    }

    fn call(&self, level: usize) -> String {
        let (size, algorithm) = (self.run.size(), self.run.algorithm());
        if let Workings::Masks { now, callers } = self.cursor.workings() {
            let masks = callers.get(level).unwrap_or(&now);
            let words =
                [masks.cols, masks.ld, masks.rd].map(|word| bits(word, size).collect::<String>());
            return format!("solve({})", words.join(","));
        }
        let row = set_bits(self.run.fixed().empty_rows()).nth(level).unwrap_or(size.get());
        match algorithm {
            Algorithm::Mrv => "solve()".into(),
            Algorithm::BruteForce => {
                let after = |queen: &Square| size.row_of(*queen) * size.get() + queen.column() + 1;
                let first = self.cursor.path()[..level].last().map_or(0, after);
                format!("generate({first}, {})", size.get() - level)
            }
            _ if algorithm.space().is_some() => format!("generate({row})"),
            _ => format!("solve({row})"),
        }
    }

    /// Backtracking with no recursion: one loop for each row that has no fixed queen.
    pub fn nested_loops(&self) -> Vec<CodeLine> {
        let (size, path) = (self.run.size(), self.cursor.path());
        let line = |(level, row): (usize, usize)| {
            let current = self.square().filter(|&square| size.row_of(square) == row);
            let value = |square: Square| format!("{} ({square})", square.column());
            CodeLine {
                text: format!(
                    "{}for c{row} in 0..{} if safe({row}, c{row}):",
                    " ".repeat(level),
                    size.get()
                ),
                note: current.or(path.get(level).copied()).map(value).unwrap_or_default(),
                is_lit: current.is_some(),
            }
        };
        let mut lines: Vec<_> =
            set_bits(self.run.fixed().empty_rows()).enumerate().map(line).collect();
        lines.push(CodeLine {
            text: format!("{}record solution", " ".repeat(lines.len())),
            note: String::new(),
            is_lit: self.step() == Some(Step::Solution),
        });
        lines
    }
}
