//! Backtracking over any problem, one step at a time.
//!
//! Each level of the search takes one group, and tries each of its squares. A group needs a queen
//! only if there are no more groups of its kind than queens to place. Otherwise the level ends by
//! leaving it empty.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::constraints::{Constraints, Group, GroupKind};
use super::square_set::{Cell, SquareSet, cell_of, square_of};
use super::{Flaw, Problem};
use crate::{Board, BoardIndex, Square};

/// A problem, and how to search it.
///
/// ```
/// use n_queens::engine::Size;
/// use n_queens::engine::problem::{Problem, Search, Step};
///
/// let plain = Search::new(&Problem::plain(Size::new(8)?)?);
/// let textbook = Search { forward_checking: false, smallest_group_first: false, ..plain };
/// let mut solver = textbook.start();
/// solver.find(|&step| step == Step::Solution);
///
/// assert_eq!(solver.board().to_string(), "A8 B2 C4 D1 E7 F5 G3 H6");
/// assert_eq!(solver.counts().placements, 113);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// What to solve.
    pub problem: Problem,
    /// Queens that every solution must keep. If they break a rule, the search has no steps.
    pub fixed: Board,
    /// Crosses out the squares that each queen rules out, and so sees a dead end at once.
    pub forward_checking: bool,
    /// Takes next the group with the fewest safe squares (minimum remaining values), and not the
    /// next row.
    pub smallest_group_first: bool,
    /// Ends at the first solution.
    pub first_only: bool,
}

/// One thing that a [`Solver`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// A queen rules this square out. Forward checking never tries such a square.
    Refuse(Square),
    /// A queen goes on the square.
    Place(Square),
    /// The group is left with no queen.
    Skip(Group),
    /// Fewer groups of this kind have a square left than there are queens to place.
    DeadEnd(GroupKind),
    /// The queen comes off the square.
    Backtrack(Square),
    /// The queens are a solution.
    Solution,
}

/// How much work a [`Solver`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Steps of every kind.
    pub steps: u64,
    /// `Refuse` and `DeadEnd` steps.
    pub conflicts: u64,
    /// `Place` steps.
    pub placements: u64,
    /// `Backtrack` steps.
    pub backtracks: u64,
    /// `Solution` steps.
    pub solutions: u64,
}

/// A search in progress. It is an iterator over its [`Step`]s.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "(Search, State)", into = "(Search, State)")]
pub struct Solver {
    search: Search,
    constraints: Arc<Constraints>,
    pub(super) state: State,
}

/// The mutable part of a solver, which a checkpoint stores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    levels: Vec<Level>,
    domains: Domains,
    queens: SquareSet,
    /// The search has just gone a level deeper, and has yet to choose a group there.
    is_at_new_node: bool,
    last_step: Option<Step>,
    pub(super) counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Domains {
    /// The squares that are not in a group which has been left empty.
    wanted: SquareSet,
    /// Those of them that no queen rules out.
    safe: SquareSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Level {
    group: Group,
    /// As they were before this level's queen.
    domains: Domains,
    untried: SquareSet,
    queen: Option<Cell>,
    may_stay_empty: bool,
}

impl Search {
    /// A search for every solution, with both of the options that make it quick.
    pub const fn new(problem: &Problem) -> Self {
        Self {
            problem: *problem,
            fixed: Board::empty(problem.size()),
            forward_checking: true,
            smallest_group_first: true,
            first_only: false,
        }
    }

    /// A solver that has taken no step.
    pub fn start(&self) -> Solver {
        let (mut solver, size) = (Solver::from((*self, State::default())), self.problem.size());
        let (constraints, state) = (&solver.constraints, &mut solver.state);
        state.domains = Domains { wanted: constraints.open, safe: constraints.open };
        state.is_at_new_node = matches!(self.problem.flaw(&self.fixed), None | Some(Flaw::TooFew));
        for queen in self.fixed.resized(size).queens() {
            state.place(constraints, cell_of(size, queen));
        }
        solver
    }
}

impl State {
    fn place(&mut self, constraints: &Constraints, cell: Cell) {
        self.queens = self.queens.with(cell);
        self.domains.safe = self.domains.safe - constraints.ruled_out[cell];
    }
}

impl Solver {
    /// What is being searched, and how.
    pub const fn search(&self) -> &Search {
        &self.search
    }

    /// The queens that are on the board, fixed or placed.
    pub fn board(&self) -> Board {
        let size = self.search.problem.size();
        self.state.queens.squares(size).fold(Board::empty(size), Board::with)
    }

    /// The queens that the search has placed, in the order that it placed them.
    pub fn path(&self) -> impl Iterator<Item = Square> {
        let queens = self.state.levels.iter().filter_map(|level| level.queen);
        queens.map(|cell| square_of(self.search.problem.size(), cell))
    }

    /// Whether a queen could go on a square: no queen rules it out, and its group is not left empty.
    pub fn is_safe(&self, square: Square) -> bool {
        let size = self.search.problem.size();
        size.contains(square) && self.state.domains.safe.has(cell_of(size, square))
    }

    /// The group that was chosen last, and how many of its squares were safe then.
    pub fn group(&self) -> Option<(Group, usize)> {
        let Level { group, domains, .. } = self.state.levels.last()?;
        Some((*group, (group.cells & domains.safe).len() as usize))
    }

    /// The groups of one kind that have no queen, and have not been left empty.
    pub fn unfilled_groups(&self, kind: GroupKind) -> impl Iterator<Item = Group> {
        let groups = self.constraints.partitions.iter().flatten().copied();
        groups.filter(move |group| group.kind() == kind && !self.unfilled(group).is_empty())
    }

    /// The step that led here.
    pub const fn last_step(&self) -> Option<Step> {
        self.state.last_step
    }

    /// The work so far.
    pub const fn counts(&self) -> Counts {
        self.state.counts
    }

    /// Whether there is no step left.
    pub fn is_finished(&self) -> bool {
        let is_spent = |level: &Level| {
            level.queen.is_none() && level.untried.is_empty() && !level.may_stay_empty
        };
        self.has_stopped_at_solution()
            || !self.state.is_at_new_node && self.state.levels.iter().all(is_spent)
    }

    fn has_stopped_at_solution(&self) -> bool {
        self.search.first_only && self.state.counts.solutions > 0
    }

    /// The solutions that are still to come.
    pub fn solutions(mut self) -> impl Iterator<Item = Board> {
        std::iter::from_fn(move || self.find(|&step| step == Step::Solution).map(|_| self.board()))
    }

    fn unfilled(&self, group: &Group) -> SquareSet {
        let has_queen = !(group.cells & self.state.queens).is_empty();
        if has_queen { SquareSet::default() } else { group.cells & self.state.domains.wanted }
    }

    /// The squares of a group that the search would try.
    fn domain(&self, group: &Group) -> SquareSet {
        if self.search.forward_checking {
            group.cells & self.state.domains.safe
        } else {
            self.unfilled(group)
        }
    }

    /// Chooses the next group, or says which kind of group has run out.
    fn choose_group(&self, needed: usize) -> Result<Level, GroupKind> {
        const KINDS: [GroupKind; 3] = [GroupKind::Row, GroupKind::Column, GroupKind::Region];
        let is_by_size = self.search.smallest_group_first;
        let mut best = None;
        for (groups, kind) in self.constraints.partitions.iter().zip(KINDS) {
            let (mut count, mut smallest) = (0_usize, None);
            for group in groups.iter().filter(|group| !self.domain(group).is_empty()) {
                let size =
                    if is_by_size { (group.cells & self.state.domains.safe).len() } else { 0 };
                count += 1;
                if smallest.is_none_or(|(least, _)| size < least) {
                    smallest = Some((size, group));
                }
            }
            // With fewer groups to spare, fewer can be left empty, and so the tree is smaller.
            let (spare, (size, group)) = count.checked_sub(needed).zip(smallest).ok_or(kind)?;
            if best.is_none_or(|(rank, _)| is_by_size && (spare, size) < rank) {
                best = Some(((spare, size), group));
            }
            if !is_by_size && !self.search.forward_checking {
                break;
            }
        }
        let ((spare, _), group) = best.ok_or(GroupKind::Row)?;
        Ok(Level {
            group: *group,
            domains: self.state.domains,
            untried: self.domain(group),
            queen: None,
            may_stay_empty: spare > 0,
        })
    }

    fn take_step(&mut self) -> Option<Step> {
        if std::mem::take(&mut self.state.is_at_new_node) {
            match self.search.problem.count() - self.state.queens.len() as usize {
                0 => return Some(Step::Solution),
                needed => match self.choose_group(needed) {
                    Ok(level) => self.state.levels.push(level),
                    Err(kind) => return Some(Step::DeadEnd(kind)),
                },
            }
        }
        let (state, size) = (&mut self.state, self.search.problem.size());
        loop {
            let level = state.levels.last_mut()?;
            state.domains = level.domains;
            if let Some(cell) = level.queen.take() {
                state.queens = state.queens.without(cell);
                return Some(Step::Backtrack(square_of(size, cell)));
            } else if let Some(cell) = level.untried.pop_first() {
                if !level.domains.safe.has(cell) {
                    return Some(Step::Refuse(square_of(size, cell)));
                }
                (level.queen, state.is_at_new_node) = (Some(cell), true);
                state.place(&self.constraints, cell);
                return Some(Step::Place(square_of(size, cell)));
            }
            let Level { group, domains, may_stay_empty, .. } = state.levels.pop()?;
            if may_stay_empty {
                let [wanted, safe] = [domains.wanted, domains.safe].map(|it| it - group.cells);
                (state.domains, state.is_at_new_node) = (Domains { wanted, safe }, true);
                return Some(Step::Skip(group));
            }
        }
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.has_stopped_at_solution() {
            return None;
        }
        let step = self.take_step()?;
        let counts = &mut self.state.counts;
        match step {
            Step::Refuse(_) | Step::DeadEnd(_) => counts.conflicts += 1,
            Step::Place(_) => counts.placements += 1,
            Step::Backtrack(_) => counts.backtracks += 1,
            Step::Solution => counts.solutions += 1,
            Step::Skip(_) => {}
        }
        counts.steps += 1;
        self.state.last_step = Some(step);
        Some(step)
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        (self.counts(), &self.search) == (other.counts(), &other.search)
    }
}

impl From<(Search, State)> for Solver {
    fn from((search, state): (Search, State)) -> Self {
        Self { search, constraints: Arc::new(Constraints::of(search.problem.terrain())), state }
    }
}

impl From<Solver> for (Search, State) {
    fn from(solver: Solver) -> Self {
        (solver.search, solver.state)
    }
}
