//! Generates a puzzle of regions.
//!
//! Each queen of a random solution starts a region. The regions then take turns to grow, but never
//! onto a square that would give the board a second solution. Most attempts fail, because some
//! square is left that no region can take.

use super::{Kind, Level, Position, Puzzle, Recipe, random_solution};
use crate::local::SeededRng;
use crate::problem::square_set::{Cell, SquareSet, cell_of};
use crate::problem::{Constraints, Problem, Terrain, Tile};
use crate::{Board, Size, SizeIndex};

/// Steps to a neighbouring square, as rows down and columns to the right.
type Offset = (isize, isize);
const SIDES: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [Offset; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

const MAX_PERCENT_OF_BOARD: usize = 40;

/// The shape that a region grows towards. Without one, regions look irregular.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A rectangle: it finishes each side that it begins.
    Block,
    /// One square wide, with long straight parts.
    Stripe,
}

struct Region {
    shape: Shape,
    /// How often it is chosen to grow. The rates differ widely, and so do the regions' sizes.
    rate: usize,
    /// The squares that share a side with one of its squares.
    beside: SquareSet,
    /// The squares that would give the board a second solution, if they joined this region.
    refused: SquareSet,
}

struct Draft {
    /// Only the squares that are in a region are open.
    constraints: Constraints,
    regions: Vec<Region>,
}

pub fn attempt(Recipe { size, level, .. }: Recipe, rng: &mut SeededRng) -> Option<Puzzle> {
    let (mut draft, solution) = Draft::start(size, rng)?;
    let regions = || 0..size.get();
    // Every region gets two or three squares while there is still room.
    for region in regions().chain(regions().step_by(2)) {
        draft.grow(region, rng);
    }
    while let Some(region) = rng.weighted(&regions().map(|it| draft.share(it)).collect::<Vec<_>>())
    {
        draft.take_turn(region, rng);
    }

    let area = size.get().pow(2);
    let sizes = || regions().map(|region| draft.cells(region).len() as usize);
    let is_well_drawn = sizes().sum::<usize>() == area
        && sizes().all(|squares| 100 * squares <= MAX_PERCENT_OF_BOARD * area)
        && sizes().filter(|&squares| squares == 1).count() <= usize::from(level == Level::Easy);
    if !is_well_drawn || Kind::Regions.level_of(Position::start(&draft.constraints)) != Some(level)
    {
        return None;
    }
    Some(Puzzle { problem: draft.problem()?, givens: Board::empty(size), solution })
}

impl Draft {
    /// A random solution, and a region of one square for each of its queens.
    fn start(size: Size, rng: &mut SeededRng) -> Option<(Self, Board)> {
        // With a region for each row, the only rules are those of rows, columns and touching.
        let letters: Vec<_> = (b'A'..=b'Z').collect();
        let rows = Terrain::new(size, |row, _| Tile::Region(letters[row])).ok()?;
        let mut constraints = Constraints::of(&rows);
        let solution = random_solution(&constraints, rng)?;

        let none = SquareSet::default();
        constraints.open = none;
        constraints.partitions[Constraints::REGIONS]
            .iter_mut()
            .for_each(|region| region.cells = none);
        let mut rates: Vec<_> = (2..).take(size.get()).map(|rank| rank * rank).collect();
        rng.shuffle(&mut rates);
        let region = |rate| {
            let shape = rng.pick(&[Shape::Block, Shape::Block, Shape::Stripe]);
            Region { shape, rate, beside: none, refused: none }
        };
        let mut draft = Self { constraints, regions: rates.into_iter().map(region).collect() };
        for (region, queen) in solution.queens().enumerate() {
            draft.add(region, cell_of(size, queen));
        }
        Some((draft, solution))
    }

    fn cells(&self, region: usize) -> SquareSet {
        self.constraints.partitions[Constraints::REGIONS][region].cells
    }

    /// The squares that a region may try next.
    fn choices(&self, region: usize) -> SquareSet {
        let Region { beside, refused, .. } = self.regions[region];
        beside - refused - self.constraints.open
    }

    fn share(&self, region: usize) -> usize {
        if self.choices(region).is_empty() { 0 } else { self.regions[region].rate }
    }

    fn take_turn(&mut self, region: usize, rng: &mut SeededRng) {
        let is_block = self.regions[region].shape == Shape::Block;
        self.grow(region, rng);
        self.grow(region, rng);
        while is_block && self.choices(region).cells().any(|it| self.count(region, it, SIDES) > 1) {
            self.try_a_square(region, rng);
        }
    }

    /// Adds one square to a region, if it can take any.
    fn grow(&mut self, region: usize, rng: &mut SeededRng) {
        let before = self.cells(region);
        while self.cells(region) == before && !self.choices(region).is_empty() {
            self.try_a_square(region, rng);
        }
    }

    /// Draws one of a region's choices, and adds it or refuses it.
    fn try_a_square(&mut self, region: usize, rng: &mut SeededRng) {
        let choices: Vec<_> = self.choices(region).cells().collect();
        let weights: Vec<_> = choices.iter().map(|&cell| self.weight(region, cell)).collect();
        let Some(cell) = rng.weighted(&weights).map(|index| choices[index]) else { return };
        // A second solution would have to put this region's queen on the new square.
        if Position::start(&self.constraints).with_queen_in(region, cell).has_solution() {
            self.regions[region].refused = self.regions[region].refused.with(cell);
        } else {
            self.add(region, cell);
        }
    }

    /// How well a square suits a region's shape.
    fn weight(&self, region: usize, cell: Cell) -> usize {
        let has = |offset| self.is_in(region, cell, offset);
        let is_straight_on = |(down, right)| has((down, right)) && has((2 * down, 2 * right));
        let (sides, corners) = (self.count(region, cell, SIDES), self.count(region, cell, CORNERS));
        match (self.regions[region].shape, sides, corners) {
            (Shape::Block, 2.., _) => 2_000,
            (Shape::Stripe, 1, 0) if SIDES.into_iter().any(is_straight_on) => 200,
            (Shape::Stripe, 1, 0 | 1) => 15,
            (Shape::Stripe, 2.., _) => 4,
            _ => 1,
        }
    }

    /// How many of these neighbours of a cell are in a region.
    fn count(&self, region: usize, cell: Cell, offsets: [Offset; 4]) -> usize {
        offsets.into_iter().filter(|&offset| self.is_in(region, cell, offset)).count()
    }

    fn is_in(&self, region: usize, cell: Cell, offset: Offset) -> bool {
        self.neighbour(cell, offset).is_some_and(|other| self.cells(region).has(other))
    }

    fn neighbour(&self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let n = self.constraints.size.get();
        let moved = |index: usize, by| index.checked_add_signed(by).filter(|&it| it < n);
        let (row, column) = (cell / Terrain::MAX_N, cell % Terrain::MAX_N);
        Some(moved(row, down)? * Terrain::MAX_N + moved(column, right)?)
    }

    fn add(&mut self, region: usize, cell: Cell) {
        let cells = self.cells(region).with(cell);
        let sides = SIDES.into_iter().filter_map(|side| self.neighbour(cell, side));
        self.regions[region].beside = sides.fold(self.regions[region].beside, SquareSet::with);
        let Constraints { open, ruled_out, partitions, .. } = &mut self.constraints;
        (*open, partitions[Constraints::REGIONS][region].cells) = (open.with(cell), cells);
        for own in cells.cells() {
            ruled_out[own] = ruled_out[own] | cells;
        }
    }

    /// The regions get their letters in the order of reading, so the letters give nothing away.
    fn problem(&self) -> Option<Problem> {
        let size = self.constraints.size;
        let mut regions: Vec<_> = (0..size.get()).map(|region| self.cells(region)).collect();
        regions.sort_unstable_by_key(|cells| cells.cells().next());
        let tile = |row, column| {
            let cell = cell_of(size, size.square_at(row, column));
            let own = (b'A'..).zip(&regions).find(|(_, cells)| cells.has(cell));
            own.map_or(Tile::Free, |(letter, _)| Tile::Region(letter))
        };
        Problem::of(&Terrain::new(size, tile).ok()?).ok()
    }
}
