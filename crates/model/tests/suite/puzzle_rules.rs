//! A plain reading of the puzzles' rules, which shares nothing with the generator or the hints.

use std::collections::BTreeSet;

use engine::puzzle::Puzzle;
use engine::{Board, Square};

pub type Cell = (usize, usize);

pub fn cell(square: Square) -> Cell {
    (square.rank() - 1, square.column())
}

#[derive(Clone)]
pub struct Plain {
    n: usize,
    /// Each square's letter, from the bottom row up. A classic puzzle has none.
    letters: Vec<Vec<usize>>,
    queens: Vec<Cell>,
    pub free: Vec<Cell>,
}

impl Plain {
    /// `regions` is written as in a link, or is empty.
    pub fn new(regions: &str, queens: &Board) -> Self {
        let n = queens.size().get();
        let row = |row: &str| row.bytes().map(|letter| usize::from(letter - b'A')).collect();
        let letters = regions.rsplit_terminator('/').map(row).collect();
        let free = (0..n * n).map(|at| (at / n, at % n)).collect();
        queens
            .queens()
            .fold(Self { n, letters, queens: vec![], free }, |it, queen| it.with(cell(queen)))
    }

    pub fn of(puzzle: &Puzzle, queens: &Board) -> Self {
        let rows = puzzle.problem.terrain().to_string();
        Self::new(if rows.starts_with('.') { "" } else { &rows }, queens)
    }

    /// A cell's row, its column or its region.
    fn unit(&self, kind: usize, (row, column): Cell) -> usize {
        if kind == 2 { self.letters[row][column] } else { [row, column][kind] }
    }

    fn kinds(&self) -> std::ops::Range<usize> {
        0..if self.letters.is_empty() { 2 } else { 3 }
    }

    fn rules_out(&self, one: Cell, other: Cell) -> bool {
        let (down, across) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
        self.kinds().any(|kind| self.unit(kind, one) == self.unit(kind, other))
            || down == across && (self.letters.is_empty() || down == 1)
    }

    pub fn with(&self, queen: Cell) -> Self {
        let mut next = self.clone();
        next.free.retain(|&other| !self.rules_out(queen, other));
        next.queens.push(queen);
        next
    }

    /// The free squares of each unit of one kind that has no queen.
    fn units_of(&self, kind: usize) -> Vec<Vec<Cell>> {
        let is_open = |index: &usize| self.queens.iter().all(|&it| self.unit(kind, it) != *index);
        let free_in =
            |index| self.free.iter().copied().filter(|&it| self.unit(kind, it) == index).collect();
        (0..self.n).filter(is_open).map(free_in).collect()
    }

    fn units(&self) -> Vec<Vec<Cell>> {
        self.kinds().flat_map(|kind| self.units_of(kind)).collect()
    }

    pub fn solutions(&self) -> usize {
        let tightest = self.units().into_iter().min_by_key(Vec::len);
        tightest.map_or(1, |unit| unit.into_iter().map(|cell| self.with(cell).solutions()).sum())
    }

    pub fn has_empty_unit(&self) -> bool {
        self.units().iter().any(Vec::is_empty)
    }

    fn is_doomed(&self) -> bool {
        let tightest = self.units().into_iter().min_by_key(Vec::len);
        tightest.is_some_and(|it| it.is_empty() || it.len() == 1 && self.with(it[0]).is_doomed())
    }

    fn outside_confined_regions(&self) -> BTreeSet<Cell> {
        let regions = if self.letters.is_empty() { vec![] } else { self.units_of(2) };
        let mut crossed = BTreeSet::new();
        for (subset, kind) in (1..1_usize << regions.len()).flat_map(|it| [(it, 0), (it, 1)]) {
            let chosen = regions.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1);
            let cells: Vec<Cell> = chosen.flat_map(|(_, cells)| cells).copied().collect();
            let lines = cells.iter().fold(0_u32, |lines, &it| lines | 1 << self.unit(kind, it));
            if lines.count_ones() <= subset.count_ones() {
                let in_lines =
                    self.free.iter().filter(|&&it| lines >> self.unit(kind, it) & 1 == 1);
                crossed.extend(in_lines.filter(|it| !cells.contains(it)));
            }
        }
        crossed
    }

    /// The squares that one of the four rules may be used on.
    pub fn uses_of(&self, rule: usize) -> Vec<Cell> {
        let units = self.units();
        let confined = if rule == 3 { self.outside_confined_regions() } else { BTreeSet::new() };
        let applies = |cell: &Cell| match rule {
            1 => units.contains(&vec![*cell]),
            2 => units.iter().any(|unit| {
                !unit.contains(cell) && unit.iter().all(|&other| self.rules_out(*cell, other))
            }),
            3 => confined.contains(cell),
            _ => self.with(*cell).is_doomed(),
        };
        self.free.iter().copied().filter(applies).collect()
    }

    pub fn simplest(&self) -> Option<(usize, Vec<Cell>)> {
        (1..=4).map(|rule| (rule, self.uses_of(rule))).find(|(_, cells)| !cells.is_empty())
    }

    pub fn level(mut self) -> &'static str {
        let mut hardest = 1;
        while self.queens.len() < self.n {
            let Some((rule, cells)) = self.simplest() else { return "none" };
            hardest = hardest.max(rule);
            if rule == 1 {
                self = self.with(cells[0]);
            } else {
                self.free.retain(|cell| !cells.contains(cell));
            }
        }
        let levels = if self.letters.is_empty() {
            ["easy", "medium", "", "hard"]
        } else {
            ["easy", "easy", "medium", "hard"]
        };
        levels[hardest - 1]
    }

    /// The size of each piece that the regions fall into.
    pub fn connected_sizes(&self) -> Vec<usize> {
        let (mut rest, mut sizes) = (self.free.clone(), vec![]);
        while let Some(first) = rest.pop() {
            let mut piece = vec![first];
            let joins = |one: Cell, other: Cell| {
                one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
                    && self.unit(2, one) == self.unit(2, other)
            };
            while let Some(at) = rest.iter().position(|&it| piece.iter().any(|&own| joins(it, own)))
            {
                piece.push(rest.remove(at));
            }
            sizes.push(piece.len());
        }
        sizes
    }
}
