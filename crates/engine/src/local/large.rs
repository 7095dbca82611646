//! Min-conflicts on millions of queens.
//!
//! A greedy start gives each column in turn a random unused row on which no diagonal attacks it,
//! which fails only in the last few columns. Each repair then takes an attacked queen to a row with
//! the fewest attackers, drawn evenly from all such rows, and it needs to look at only a few.
//!
//! A browser optimises a function between calls, and a small one sooner. So each loop over the
//! columns is a function of its own, which takes a few of them at a time.

#![expect(clippy::cast_possible_truncation, reason = "rows and columns are below ten million")]

use std::ops::Range;

use super::Verdict;
use super::dice::Dice;
use super::lines::Lines;

const COLUMNS_AT_A_TIME: usize = 20_000;
const REPAIRS_AT_A_TIME: u32 = 8;

/// The rows that the greedy start tries for a column, before it settles for an attacked one.
const MOST_TRIES: usize = 256;

/// Small boards can go round in circles. After this many repairs the search starts afresh.
const MOST_REPAIRS: u32 = 2_000;
const MOST_RESTARTS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Shuffle,
    /// The next column to place, and where the next row to try is.
    Place(usize, usize),
    Repair(u32),
    Ended(Verdict),
}

#[derive(Clone, Debug)]
pub struct LargeSearch {
    n: usize,
    dice: Dice,
    phase: Phase,
    /// The row of each column's queen. During the greedy start, the unused rows follow the used.
    rows: Vec<u32>,
    /// For each row, the XOR of its queens' columns, which names its queen whenever it has just one.
    holders: Vec<u32>,
    /// Rows, main diagonals and anti-diagonals.
    lines: [Lines; 3],
    empty_rows: Vec<usize>,
    /// The column of every attacked queen, and of some that no longer are.
    suspects: Vec<usize>,
    pub moves: u32,
    pub restarts: u32,
}

impl LargeSearch {
    pub const LARGEST: usize = 10_000_000;

    pub fn new(n: usize, seed: u32) -> Self {
        Self {
            n,
            dice: Dice::new(seed),
            phase: Phase::Shuffle,
            rows: Vec::with_capacity(n),
            holders: vec![],
            lines: [n, 2 * n, 2 * n].map(Lines::new),
            empty_rows: vec![],
            suspects: vec![],
            moves: 0,
            restarts: 0,
        }
    }

    /// Works for a few milliseconds.
    pub fn advance(&mut self) {
        self.phase = match self.phase {
            Phase::Shuffle => self.shuffle(),
            Phase::Place(column, next) => self.place_greedily(column, next),
            Phase::Repair(MOST_REPAIRS..) if self.restarts == MOST_RESTARTS => {
                Phase::Ended(Verdict::OutOfMoves)
            }
            Phase::Repair(MOST_REPAIRS..) => self.restart(),
            Phase::Repair(done) => {
                let is_attacked = (0..REPAIRS_AT_A_TIME).all(|_| self.repair());
                if is_attacked {
                    Phase::Repair(done + REPAIRS_AT_A_TIME)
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

    /// The columns that have their queen.
    pub const fn placed(&self) -> usize {
        match self.phase {
            Phase::Shuffle => 0,
            Phase::Place(column, _) => column,
            Phase::Repair(_) | Phase::Ended(_) => self.n,
        }
    }

    /// Among the queens that are placed.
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
            dice: self.dice.clone(),
            moves: self.moves,
            restarts: self.restarts + 1,
            ..Self::new(self.n, 0)
        };
        Phase::Shuffle
    }

    #[inline(never)]
    fn shuffle(&mut self) -> Phase {
        for row in self.rows.len()..self.n.min(self.rows.len() + COLUMNS_AT_A_TIME) {
            self.rows.push(row as u32);
            self.rows.swap(row, self.dice.below(row + 1));
        }
        if self.rows.len() < self.n { Phase::Shuffle } else { Phase::Place(0, 0) }
    }

    /// The unused rows are in random order, so they are tried in a cycle, which reads memory in order.
    #[inline(never)]
    fn place_greedily(&mut self, first: usize, mut next: usize) -> Phase {
        let (n, rows, [_, mains, antis]) = (self.n, &mut self.rows[..], &mut self.lines);
        let last = n.min(first + COLUMNS_AT_A_TIME);
        for column in first..last {
            let diagonals = |row: u32| (row as usize + n - column, row as usize + column);
            for _ in 0..MOST_TRIES.min(n - column) {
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

    /// The greedy start has put one queen in each row. Noting which is quicker in a pass of its own.
    #[inline(never)]
    fn prepare_repairs(&mut self) -> Phase {
        self.lines[0].take_all();
        self.holders = vec![0; self.n];
        in_parts(self.n).for_each(|columns| self.note_holders(columns));
        self.suspect_everyone_on_a_crowded_diagonal();
        Phase::Repair(0)
    }

    #[inline(never)]
    fn note_holders(&mut self, columns: Range<usize>) {
        for column in columns {
            self.holders[self.rows[column] as usize] = column as u32;
        }
    }

    fn put(&mut self, column: usize) {
        let row = self.rows[column] as usize;
        self.holders[row] ^= column as u32;
        let lines = self.lines_of(column, row);
        self.lines.iter_mut().zip(lines).for_each(|(lines, line)| lines.add(line));
    }

    fn lift(&mut self, column: usize) {
        let row = self.rows[column] as usize;
        self.holders[row] ^= column as u32;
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

    /// This looks at every queen, but a large board needs it only once or twice.
    fn suspect_everyone_on_a_crowded_diagonal(&mut self) {
        let diagonals = [1, 2].map(|kind| self.lines[kind].crowded());
        in_parts(self.n).for_each(|columns| self.suspect_those_on(&diagonals, columns));
    }

    #[inline(never)]
    fn suspect_those_on(&mut self, [main, anti]: &[Lines; 2], columns: Range<usize>) {
        for column in columns {
            let [_, on_main, on_anti] = self.lines_of(column, self.rows[column] as usize);
            if main.is_taken(on_main) | anti.is_taken(on_anti) {
                self.suspect(column);
            }
        }
    }

    fn suspect(&mut self, column: usize) {
        if !self.suspects.contains(&column) {
            self.suspects.push(column);
        }
    }

    /// One step of min-conflicts, or `false` if no queen is attacked.
    fn repair(&mut self) -> bool {
        let mut attacked = std::mem::take(&mut self.suspects);
        // A queen at peace is alone on each of its three lines.
        attacked.retain(|&column| self.queens_through(column, self.rows[column] as usize) > 3);
        self.suspects = attacked;
        if self.suspects.is_empty() {
            return false;
        }
        let column = self.dice.pick(&self.suspects);
        self.lift(column);
        let row = self.safest_row(column);
        self.moves += u32::from(row != self.rows[column] as usize);
        self.empty_rows.retain(|&empty| empty != row);
        if self.lines[0].queens_on(row) == 1 {
            self.suspect(self.holders[row] as usize);
        }
        let [_, main, anti] = self.lines_of(column, row);
        let joins_a_diagonal = self.lines[1].is_taken(main) || self.lines[2].is_taken(anti);
        self.rows[column] = row as u32;
        self.put(column);
        if joins_a_diagonal {
            self.suspect_everyone_on_a_crowded_diagonal();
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
            // Rows with one attacker are so common that drawing until one comes up beats a scan.
            for _ in 0..MOST_TRIES {
                let row = self.dice.below(self.n);
                if self.queens_through(column, row) == 1 {
                    return row;
                }
            }
            let least = (0..self.n).map(|row| self.queens_through(column, row)).min();
            safest
                .extend((0..self.n).filter(|&row| Some(self.queens_through(column, row)) == least));
        }
        self.dice.pick(&safest)
    }
}

fn in_parts(n: usize) -> impl Iterator<Item = Range<usize>> {
    (0..n).step_by(COLUMNS_AT_A_TIME).map(move |first| first..n.min(first + COLUMNS_AT_A_TIME))
}
