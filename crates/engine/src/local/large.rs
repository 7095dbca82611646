//! Min-conflicts on millions of queens.
//!
//! A greedy start gives each column in turn a random unused row on which no diagonal attacks it,
//! which fails only in the last few columns. Each repair then moves an attacked queen to a row with
//! the fewest attackers. That row is drawn uniformly from all such rows, yet only a few rows need
//! to be examined.
//!
//! A browser switches to optimised code only between calls of a function, and optimises a small
//! function sooner. So each loop over the columns is a function of its own, which handles one batch
//! of columns per call.

#![expect(clippy::cast_possible_truncation, reason = "rows and columns are below ten million")]

use std::ops::Range;

use super::Verdict;
use super::lines::Lines;
use super::rng::SeededRng;

const COLUMNS_PER_BATCH: usize = 20_000;
const REPAIRS_PER_BATCH: u32 = 8;

/// How many rows the greedy start tries for a column before it accepts an attacked one. A repair
/// draws at most this many random rows before it scans them all.
const MAX_TRIES: usize = 256;

/// The search can cycle on small boards, so it restarts after this many repairs.
const MAX_REPAIRS: u32 = 2_000;
const MAX_RESTARTS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Shuffle,
    /// The next column to place, and the index in `rows` of the last row that was tried.
    Place(usize, usize),
    Repair(u32),
    Ended(Verdict),
}

#[derive(Clone, Debug)]
pub struct LargeSearch {
    n: usize,
    rng: SeededRng,
    phase: Phase,
    /// The row of each column's queen. During the greedy start, the unused rows follow the used.
    rows: Vec<u32>,
    /// For each row, the XOR of its queens' columns. If the row has one queen, this is its column.
    row_occupants: Vec<u32>,
    /// Rows, main diagonals and anti-diagonals.
    lines: [Lines; 3],
    empty_rows: Vec<usize>,
    /// The column of every attacked queen, and of some queens that are no longer attacked.
    maybe_attacked: Vec<usize>,
    pub moves: u32,
    pub restarts: u32,
}

impl LargeSearch {
    pub const MAX_N: usize = 10_000_000;

    pub fn new(n: usize, seed: u32) -> Self {
        Self {
            n,
            rng: SeededRng::new(seed),
            phase: Phase::Shuffle,
            rows: Vec::with_capacity(n),
            row_occupants: vec![],
            lines: [n, 2 * n, 2 * n].map(Lines::new),
            empty_rows: vec![],
            maybe_attacked: vec![],
            moves: 0,
            restarts: 0,
        }
    }

    /// Works for a few milliseconds.
    pub fn advance(&mut self) {
        self.phase = match self.phase {
            Phase::Shuffle => self.shuffle(),
            Phase::Place(column, next) => self.place_greedily(column, next),
            Phase::Repair(MAX_REPAIRS..) if self.restarts == MAX_RESTARTS => {
                Phase::Ended(Verdict::OutOfMoves)
            }
            Phase::Repair(MAX_REPAIRS..) => self.restart(),
            Phase::Repair(done) => {
                let has_conflicts = (0..REPAIRS_PER_BATCH).all(|_| self.repair());
                if has_conflicts {
                    Phase::Repair(done + REPAIRS_PER_BATCH)
                } else {
                    Phase::Ended(Verdict::Solved)
                }
            }
            ended @ Phase::Ended(_) => ended,
        };
    }

    pub const fn verdict(&self) -> Option<Verdict> {
        if let Phase::Ended(verdict) = self.phase { Some(verdict) } else { None }
    }

    /// How many columns have their queen.
    pub const fn placed(&self) -> usize {
        match self.phase {
            Phase::Shuffle => 0,
            Phase::Place(column, _) => column,
            Phase::Repair(_) | Phase::Ended(_) => self.n,
        }
    }

    /// The number of attacking pairs among the queens that are placed.
    pub fn pairs(&self) -> usize {
        self.lines.iter().map(Lines::pairs).sum()
    }

    /// The row of each column's queen, from 0 at the top.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.placed()]
    }

    #[inline]
    const fn lines_of(&self, column: usize, row: usize) -> [usize; 3] {
        [row, row + self.n - column, row + column]
    }

    fn restart(&mut self) -> Phase {
        *self = Self {
            rng: self.rng.clone(),
            moves: self.moves,
            restarts: self.restarts + 1,
            ..Self::new(self.n, 0)
        };
        Phase::Shuffle
    }

    #[inline(never)]
    fn shuffle(&mut self) -> Phase {
        for row in self.rows.len()..self.n.min(self.rows.len() + COLUMNS_PER_BATCH) {
            self.rows.push(row as u32);
            self.rows.swap(row, self.rng.below(row + 1));
        }
        if self.rows.len() < self.n { Phase::Shuffle } else { Phase::Place(0, 0) }
    }

    /// Places one batch of queens. The unused rows are already shuffled, so it tries them in a
    /// cycle, which reads memory sequentially.
    #[inline(never)]
    fn place_greedily(&mut self, first: usize, mut next: usize) -> Phase {
        let (n, rows, [_, mains, antis]) = (self.n, &mut self.rows[..], &mut self.lines);
        let last = n.min(first + COLUMNS_PER_BATCH);
        for column in first..last {
            let diagonals = |row: u32| (row as usize + n - column, row as usize + column);
            for _ in 0..MAX_TRIES.min(n - column) {
                next = if next + 1 < n { column.max(next + 1) } else { column };
                let (main, anti) = diagonals(rows[next]);
                if !(mains.is_taken(main) | antis.is_taken(anti)) {
                    break;
                }
            }
            rows.swap(column, next);
            let (main, anti) = diagonals(rows[column]);
            mains.add(main);
            antis.add(anti);
        }
        if last < n { Phase::Place(last, next) } else { self.prepare_repairs() }
    }

    /// The greedy start has put one queen in each row. Recording which queen is in which row is
    /// faster as a separate pass.
    #[inline(never)]
    fn prepare_repairs(&mut self) -> Phase {
        self.lines[0].fill();
        self.row_occupants = vec![0; self.n];
        column_batches(self.n).for_each(|columns| self.record_row_occupants(columns));
        self.mark_queens_on_shared_diagonals();
        Phase::Repair(0)
    }

    #[inline(never)]
    fn record_row_occupants(&mut self, columns: Range<usize>) {
        for column in columns {
            self.row_occupants[self.rows[column] as usize] = column as u32;
        }
    }

    fn add_queen(&mut self, column: usize) {
        let row = self.rows[column] as usize;
        self.row_occupants[row] ^= column as u32;
        let lines = self.lines_of(column, row);
        self.lines.iter_mut().zip(lines).for_each(|(lines, line)| lines.add(line));
    }

    fn remove_queen(&mut self, column: usize) {
        let row = self.rows[column] as usize;
        self.row_occupants[row] ^= column as u32;
        let lines = self.lines_of(column, row);
        self.lines.iter_mut().zip(lines).for_each(|(lines, line)| lines.remove(line));
        if !self.lines[0].is_taken(row) {
            self.empty_rows.push(row);
        }
    }

    fn queens_through(&self, column: usize, row: usize) -> usize {
        self.lines
            .iter()
            .zip(self.lines_of(column, row))
            .map(|(lines, line)| lines.queens_on(line))
            .sum()
    }

    /// Scans every queen, which is slow, but a large board needs it only once or twice.
    fn mark_queens_on_shared_diagonals(&mut self) {
        let diagonals = [1, 2].map(|kind| self.lines[kind].shared_lines());
        column_batches(self.n).for_each(|columns| self.mark_queens_on(&diagonals, columns));
    }

    #[inline(never)]
    fn mark_queens_on(&mut self, [main, anti]: &[Lines; 2], columns: Range<usize>) {
        for column in columns {
            let [_, on_main, on_anti] = self.lines_of(column, self.rows[column] as usize);
            if main.is_taken(on_main) | anti.is_taken(on_anti) {
                self.mark_maybe_attacked(column);
            }
        }
    }

    fn mark_maybe_attacked(&mut self, column: usize) {
        if !self.maybe_attacked.contains(&column) {
            self.maybe_attacked.push(column);
        }
    }

    /// Takes one step of min-conflicts. Returns `false` if no queen is attacked.
    fn repair(&mut self) -> bool {
        let mut attacked = std::mem::take(&mut self.maybe_attacked);
        // A queen that is not attacked is alone on each of its three lines, which gives a sum of 3.
        attacked.retain(|&column| self.queens_through(column, self.rows[column] as usize) > 3);
        self.maybe_attacked = attacked;
        if self.maybe_attacked.is_empty() {
            return false;
        }
        let column = self.rng.pick(&self.maybe_attacked);
        self.remove_queen(column);
        let row = self.safest_row(column);
        self.moves += u32::from(row != self.rows[column] as usize);
        self.empty_rows.retain(|&empty| empty != row);
        if self.lines[0].queens_on(row) == 1 {
            self.mark_maybe_attacked(self.row_occupants[row] as usize);
        }
        let [_, main, anti] = self.lines_of(column, row);
        let joins_a_diagonal = self.lines[1].is_taken(main) || self.lines[2].is_taken(anti);
        self.rows[column] = row as u32;
        self.add_queen(column);
        if joins_a_diagonal {
            self.mark_queens_on_shared_diagonals();
        }
        true
    }

    fn safest_row(&mut self, column: usize) -> usize {
        // Only an empty row can have no attacker.
        let mut safest: Vec<_> = self
            .empty_rows
            .iter()
            .copied()
            .filter(|&row| self.queens_through(column, row) == 0)
            .collect();
        if safest.is_empty() {
            // Rows with one attacker are so common that random sampling finds one faster than a
            // scan.
            for _ in 0..MAX_TRIES {
                let row = self.rng.below(self.n);
                if self.queens_through(column, row) == 1 {
                    return row;
                }
            }
            let min_attackers = (0..self.n).map(|row| self.queens_through(column, row)).min();
            safest.extend(
                (0..self.n).filter(|&row| Some(self.queens_through(column, row)) == min_attackers),
            );
        }
        self.rng.pick(&safest)
    }
}

fn column_batches(n: usize) -> impl Iterator<Item = Range<usize>> {
    (0..n).step_by(COLUMNS_PER_BATCH).map(move |first| first..n.min(first + COLUMNS_PER_BATCH))
}
