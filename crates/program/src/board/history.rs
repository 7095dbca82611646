//! Every board that a variable holds, in order.

use std::borrow::Borrow;
use std::ops::Range;

use engine::problem::Problem;
use engine::{Board, Size, Square};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::Cells;
use super::layout::Layout;
use super::samples::{Held, Sample, Variable};
use super::{Form, MIN_TELLING_N, Track};
use crate::record::{FrameId, Recording, TOP_LEVEL, Value, around};

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub step: usize,
    /// The step at which the board was made, which is earlier if it waited in a queue.
    pub made_at: usize,
    pub board: Board,
    /// The queen that the variable lists last.
    pub last: Option<Square>,
    pub held: Held,
}

pub struct History {
    pub variable: Variable,
    /// There is at least one.
    pub changes: Vec<Change>,
    /// The steps that it covers.
    pub steps: Range<usize>,
    layout: Layout,
    samples: Vec<Sample>,
}

impl History {
    pub fn of(
        recording: &Recording,
        variable: Variable,
        layout: Layout,
        samples: Vec<Sample>,
    ) -> Option<Self> {
        let unpack = |sample: &Sample| Cells::of(recording, sample.held, sample.step);
        let values = || samples.iter().filter_map(|sample| Some((sample, unpack(sample)?)));
        let sizes = Sizes::new(&layout, values());
        let mut changes = Vec::<Change>::new();
        for (sample @ &Sample { step, made_at, held, stale_from, .. }, value) in values() {
            let reading =
                sizes.of(sample, &value).and_then(|size| layout.read(&value, size, stale_from));
            let is_new = |board| changes.last().is_none_or(|last| last.board != board);
            if let Some(reading) = reading.filter(|reading| is_new(reading.board)) {
                changes.push(Change {
                    step,
                    made_at,
                    board: reading.board,
                    last: reading.last,
                    held,
                });
            }
        }
        (!changes.is_empty()).then_some(Self {
            variable,
            changes,
            steps: 0..usize::MAX,
            layout,
            samples,
        })
    }

    /// The same variable, with its rows as columns.
    pub fn transposed(self, recording: &Recording) -> Option<Self> {
        Self::of(
            recording,
            self.variable,
            Layout { is_by_column: true, ..self.layout },
            self.samples,
        )
    }

    /// The same variable with its stale entries as queens, if it has any.
    pub fn with_stale_entries(&self, recording: &Recording) -> Option<Self> {
        let layout = Layout { drops_stale_entries: false, ..self.layout };
        Self::of(
            recording,
            self.variable,
            layout,
            self.may_have_stale_entries().then(|| self.samples.clone())?,
        )?
        .only_of_size(Some(self.changes[0].board.size().get()))
    }

    /// Only the part of the run that is about one size. Below 4×4 too much matches by chance.
    pub fn only_of_size(&self, n: Option<usize>) -> Option<Self> {
        let has_size = |change: &Change| {
            let size = change.board.size().get();
            size >= MIN_TELLING_N && n.is_none_or(|n| n == size)
        };
        let first = self.changes.iter().position(has_size)?;
        let (changes, later) = self.changes[first..]
            .split_at(self.changes[first..].iter().take_while(|it| has_size(it)).count());
        let steps = changes[0].step..later.first().map_or(self.steps.end, |it| it.step);
        Some(Self { changes: changes.to_vec(), steps, samples: self.samples.clone(), ..*self })
    }

    pub fn may_have_stale_entries(&self) -> bool {
        self.samples.iter().any(|sample| sample.stale_from.is_some())
    }

    pub const fn form(&self) -> Form {
        self.layout.form
    }

    /// The latest change at a step, and the step of the next.
    pub fn around(&self, step: usize) -> (Option<&Change>, usize) {
        let (change, next) = around(&self.changes, step, |change| change.step);
        (change, next.min(self.steps.end))
    }

    pub fn board_at(&self, step: usize) -> Board {
        self.around(step).0.map_or(Board::empty(self.changes[0].board.size()), |it| it.board)
    }

    pub fn solutions(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(|change| change.board.is_solution())
    }

    /// Reads any value as this variable's are read.
    pub fn read(&self, recording: &Recording, value: Value, step: usize) -> Option<Board> {
        let value = Cells::of(recording, Held::Value(value), step)?;
        self.layout.read(&value, self.board_at(step).size(), None).map(|reading| reading.board)
    }

    /// `own_board` is the task's, if it has obstacles or regions.
    pub fn track(&self, own_board: Option<&Problem>) -> Track {
        let first = Board::empty(self.changes[0].board.size());
        let changes = &self.changes[usize::from(self.changes[0].board == first)..];
        let solutions: Vec<_> =
            self.changes.iter().filter(|it| is_solution(&it.board, own_board)).collect();
        Track {
            variable: self.variable,
            form: self.layout.form,
            counts_from_one: self.layout.bases[1] == 1,
            change_steps: changes.iter().map(|change| change.step as u64).collect(),
            solution_steps: solutions.iter().map(|change| change.step as u64).collect(),
            distinct_solutions: solutions.iter().map(|it| it.board).collect::<FxHashSet<_>>().len(),
            first,
            boards: changes.iter().map(|change| change.board).collect(),
        }
    }
}

fn is_solution(board: &Board, own_board: Option<&Problem>) -> bool {
    match own_board.filter(|problem| problem.size() == board.size()) {
        Some(problem) => problem.flaw(board).is_none(),
        None => board.is_solution(),
    }
}

/// The N of each value. In a program that solves several sizes, that is the largest that one search
/// needs.
pub struct Sizes {
    layout: Layout,
    by_search: FxHashMap<FrameId, usize>,
}

impl Sizes {
    pub fn new<'a, C: Borrow<Cells>>(
        layout: &Layout,
        values: impl Iterator<Item = (&'a Sample, C)>,
    ) -> Self {
        let mut by_search = FxHashMap::default();
        for (sample, value) in values.take(if layout.size.is_none() { usize::MAX } else { 0 }) {
            let largest = by_search.entry(sample.search).or_default();
            *largest = layout.extent(value.borrow()).max(*largest);
        }
        Self { layout: *layout, by_search }
    }

    pub fn of(&self, sample: &Sample, value: &Cells) -> Option<Size> {
        // A global variable is in one long "search", so each of its values speaks for itself.
        let n = || match sample.search {
            TOP_LEVEL => self.layout.extent(value),
            search => self.by_search[&search],
        };
        self.layout.size.or_else(|| Size::new(n()).ok())
    }
}
