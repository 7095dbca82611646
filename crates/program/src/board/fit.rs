//! Chooses a variable's layout, by trying each on some of its values.

use std::cmp::Reverse;

use engine::{Attacks, Board, BoardIndex, Size, Square};
use rustc_hash::{FxHashMap, FxHashSet};

use super::MIN_TELLING_N;
use super::cells::{Cells, Form, Symbol};
use super::history::Sizes;
use super::layout::{Layout, Mark, Reading};
use super::samples::Sample;
use super::search::Clues;
use crate::record::Recording;

/// The values that are tried: this many from each end of the run, those that were printed, and the
/// one most like a solution among the first `MAX_SCANNED`.
const FROM_EACH_END: usize = 150;
const MAX_SCANNED: usize = 5_000;
/// A grid with more kinds of mark than this is a board only if it holds an answer.
const MAX_MARKS: usize = 3;
const MIN_PURPOSE: f64 = 0.8;

/// A layout, and how well it fits.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub layout: Layout,
    /// The board is at some time a solution, or a board that the program printed.
    pub holds_an_answer: bool,
    pub holds_a_solution: bool,
    /// It never has fewer than N queens, as in a local search.
    pub is_always_full: bool,
    /// The share of its changes that a search would make: the board gets no worse, or only its new
    /// queen is attacked.
    pub purpose: f64,
    /// The number of different boards, among the values that were tried.
    pub boards: usize,
    /// Higher is better, among the layouts of one variable.
    merit: f64,
}

pub fn best_fit(
    recording: &Recording,
    samples: &[Sample],
    clues: &Clues,
    is_recursive: bool,
) -> Option<Fit> {
    let tried = values_to_try(recording, samples, clues);
    let form =
        commonest_first(tried.iter().filter_map(|(_, value)| value.form)).first().copied()?;
    let cells =
        || tried.iter().filter(|(_, it)| it.form == Some(form)).flat_map(|(_, it)| &it.cells);
    let symbols = commonest_first(cells().filter_map(|cell| cell.symbol));
    // A 0 is a queen if there is another way to show that a row has none.
    let grows =
        form != Form::Grid && tried.iter().any(|(_, it)| it.cells.len() != tried[0].1.cells.len());
    let is_from_zero = (grows || cells().any(|cell| cell.value < 0))
        && cells().any(|cell| cell.index > 0 && cell.value == 0);
    let has_stale_entries = tried.iter().any(|(sample, _)| sample.stale_from.is_some());

    let mut layouts = vec![];
    for bases in [[0, 0], [1, 1], [0, 1], [1, 0]] {
        if bases[1] == 1 && is_from_zero || form == Form::Grid && bases[0] != bases[1] {
            continue;
        }
        for mark in marks(&symbols) {
            for drops_stale_entries in
                [false, true].into_iter().filter(|&it| !it || has_stale_entries)
            {
                let layout = Layout {
                    form,
                    size: None,
                    bases,
                    mark,
                    drops_stale_entries,
                    is_by_column: false,
                };
                layouts.extend(
                    sizes(&layout, &tried, clues).into_iter().map(|size| Layout { size, ..layout }),
                );
            }
        }
    }
    let judge = Judge { tried: &tried, clues, is_recursive, marks: symbols.len() };
    let fits = layouts.into_iter().filter_map(|layout| judge.fit(layout));
    fits.reduce(|best, fit| if fit.merit > best.merit { fit } else { best })
}

fn values_to_try(recording: &Recording, samples: &[Sample], clues: &Clues) -> Vec<(Sample, Cells)> {
    let at_prints = clues
        .print_steps
        .iter()
        .filter_map(|&step| samples.partition_point(|it| it.step <= step).checked_sub(1));
    let count = samples.len();
    let ends = (0..count.min(FROM_EACH_END)).chain(count.saturating_sub(FROM_EACH_END)..count);
    let safe_queens = |&index: &usize| {
        let Sample { held, step, stale_from, .. } = samples[index];
        Cells::of(recording, held, step).map_or(0, |value| value.safe_queens(stale_from))
    };
    let best = (0..count.min(MAX_SCANNED)).rev().max_by_key(safe_queens);
    let mut indices: Vec<_> = ends.chain(at_prints).chain(best).collect();
    indices.sort_unstable();
    indices.dedup();
    let unpack = |sample: Sample| Some((sample, Cells::of(recording, sample.held, sample.step)?));
    indices.into_iter().filter_map(|index| unpack(samples[index])).collect()
}

fn commonest_first<T: Copy + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts = FxHashMap::<T, (usize, Reverse<usize>)>::default();
    items.enumerate().for_each(|(at, item)| counts.entry(item).or_insert((0, Reverse(at))).0 += 1);
    let mut items: Vec<_> = counts.keys().copied().collect();
    items.sort_by_key(|item| Reverse(counts[item]));
    items
}

fn marks(symbols: &[Symbol]) -> Vec<Option<Mark>> {
    let Some((&blank, others)) = symbols.split_first() else { return vec![None] };
    let queens = others.iter().take(if others.len() <= MAX_MARKS { MAX_MARKS } else { 1 });
    let queens = queens.chain(others.last().filter(|_| others.len() > MAX_MARKS));
    let all_others = (others.len() != 1).then_some(Mark::IsNot(blank));
    queens.map(|&queen| Mark::Is(queen)).chain(all_others).map(Some).collect()
}

/// The sizes worth trying: those of the output, and those that the values suggest.
fn sizes(layout: &Layout, tried: &[(Sample, Cells)], clues: &Clues) -> Vec<Option<Size>> {
    let extent = tried.iter().map(|(_, value)| layout.extent(value)).max().unwrap_or(0);
    let lengths = || tried.iter().map(|(_, value)| value.cells.len());
    let is_fixed = layout.form == Form::Vector && lengths().min() == lengths().max();
    let length = lengths()
        .max()
        .filter(|_| is_fixed)
        .map(|it| it.saturating_sub(usize::from(layout.bases[0] == 1)));
    let constant = clues
        .constants
        .iter()
        .map(|size| size.get())
        .filter(|&n| n + 1 >= extent || is_fixed)
        .min();
    let printed = clues.sizes.last().map(|size| size.get());
    let mut sizes: Vec<_> =
        [printed, length, constant, Some(extent)].into_iter().flatten().collect();
    sizes.retain(|&n| length.is_none_or(|length| n <= length));
    let several = (clues.sizes.len() > 1).then_some(None);
    let sizes = commonest_first(sizes.into_iter()).into_iter().filter_map(|n| Size::new(n).ok());
    several.into_iter().chain(sizes.map(Some)).collect()
}

struct Judge<'a> {
    tried: &'a [(Sample, Cells)],
    clues: &'a Clues,
    is_recursive: bool,
    marks: usize,
}

impl Judge<'_> {
    /// `None` if the variable does not look like a board in this layout.
    fn fit(&self, layout: Layout) -> Option<Fit> {
        let sizes = Sizes::new(&layout, self.tried.iter().map(|(sample, value)| (sample, value)));
        let read = |(sample, value): &(Sample, Cells)| {
            layout.read(value, sizes.of(sample, value)?, sample.stale_from)
        };
        let mut readings: Vec<_> = self.tried.iter().filter_map(read).collect();
        let strays = readings.iter().filter(|reading| reading.strays > 0).count() as f64
            / readings.len() as f64;
        readings.dedup_by_key(|reading| reading.board);
        let share = |count: usize| count as f64 / readings.len() as f64;
        let boards: FxHashSet<_> = readings.iter().map(|reading| reading.board).collect();
        let largest = boards.iter().map(Board::size).max()?;

        let is_telling = |it: &&Reading| {
            it.board.size().get() >= MIN_TELLING_N && it.strays == 0 && it.board.queen_count() > 1
        };
        let telling = || readings.iter().filter(is_telling).map(|reading| &reading.board);
        let holds_a_solution = telling().any(|board| is_full(board) && board.is_solution());
        let holds_an_answer =
            holds_a_solution || telling().any(|board| self.clues.is_printed(board));
        let purpose =
            share(1 + readings.windows(2).filter(|pair| has_purpose(pair[0], pair[1])).count());
        let is_named = layout.size.is_none_or(|size| {
            self.clues.sizes.contains(&size) || self.clues.constants.contains(&size)
        });
        let is_always_full = boards.iter().all(is_full);
        let varies = boards.iter().filter(|board| board.queen_count() > 1).count() > 2;

        let looks_like_a_board = largest.get() >= MIN_TELLING_N
            && strays < 0.5
            && match layout.form {
                Form::Grid => {
                    self.marks <= MAX_MARKS
                        && self.is_square()
                        && boards.iter().any(|it| it.queen_count() <= largest.get())
                }
                _ => {
                    varies
                        && spreads(&boards)
                        && (purpose >= MIN_PURPOSE || is_named && is_always_full)
                }
            };
        let weighed = [
            (3.5, strays < 0.25 && layout.size.is_none_or(|size| self.is_expected(size, &layout))),
            (1.5, holds_an_answer),
            (1.5, holds_a_solution),
            (0.9, layout.drops_stale_entries && self.is_recursive),
            (-0.4, layout.drops_stale_entries && !self.is_recursive && self.replaces_its_board()),
            (0.3, layout.size.is_none()),
            (0.25, is_named),
            (0.25, varies),
            (0.1, layout.bases == [0, 0]),
        ];
        let merit = purpose - strays + weighed.iter().filter(|it| it.1).map(|it| it.0).sum::<f64>();
        let is_small_board = largest.get() < MIN_TELLING_N
            && self.clues.sizes.contains(&largest)
            && boards.len() > 2;
        (holds_an_answer || looks_like_a_board || is_small_board).then_some(Fit {
            layout,
            holds_an_answer,
            holds_a_solution,
            is_always_full,
            purpose,
            boards: boards.len(),
            merit,
        })
    }

    /// Whether it is the output's N. Failing that, a constant of the program that is about right
    /// will do: a loop that skips a column can look like a right search of a smaller board.
    fn is_expected(&self, size: Size, layout: &Layout) -> bool {
        let extent = || self.tried.iter().map(|(_, value)| layout.extent(value)).max().unwrap_or(0);
        self.clues.sizes.contains(&size)
            || self.clues.sizes.is_empty()
                && self.clues.constants.contains(&size)
                && size.get().abs_diff(extent()) <= 1
    }

    /// A local search often copies its board and changes one entry, which leaves none stale.
    fn replaces_its_board(&self) -> bool {
        self.tried.windows(2).any(|pair| pair[0].0.held != pair[1].0.held)
    }

    fn is_square(&self) -> bool {
        self.tried.iter().any(|(_, value)| {
            value.cells.last().is_some_and(|it| it.index == it.value && it.index > 2)
        })
    }
}

/// Flags and counters stay in a column or two, and queens do not.
fn spreads(boards: &FxHashSet<Board>) -> bool {
    let columns: FxHashSet<_> = boards.iter().flat_map(Board::queens).map(Square::column).collect();
    columns.len() > 2
}

fn is_full(board: &Board) -> bool {
    board.queen_count() == board.size().get()
}

fn has_purpose(before: Reading, after: Reading) -> bool {
    let attacks = |board: &Board| Attacks::on(board).pairs();
    let mut added = after.board.queens().filter(|&queen| !before.board.has_queen(queen));
    let newest = added.next().filter(|_| added.next().is_none()).or(after.last);
    attacks(&after.board) <= attacks(&before.board)
        || newest.is_some_and(|queen| attacks(&after.board.without(queen)) == 0)
}
