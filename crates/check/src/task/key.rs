//! The right answers that a text is compared with.

use engine::Board;
use engine::completion::{self, Catalogue};
use engine::count::published;
use engine::problem::{Problem, Solver};

use super::{Conditions, Goal, Task};

/// How long a task's own board is searched. It is enough to count 14×14 with a few blocked squares.
const MAX_STEPS: u64 = 30_000_000;
/// Where one solution is asked for, a total only serves to check a figure that is printed beside it.
const MAX_STEPS_ONCE_SOLVED: u64 = 1_000_000;

/// The published totals, unless a task gives queens or a board. One key serves any number of texts.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnswerKey {
    pub(crate) task: Option<Task>,
    /// How many solutions the task has, if that is known.
    completions: Option<u64>,
    /// It is known to have some.
    can_be_completed: bool,
}

impl AnswerKey {
    /// This searches: for a few tenths of a second with given queens, and for some seconds on a
    /// large board of the task's own.
    pub fn of(task: Option<Task>) -> Self {
        if let Some((task, solver)) = task.and_then(|task| Some((task, task.solver()?))) {
            return Self::by_counting(&task, solver);
        }
        let Some(givens) = task.and_then(Task::givens) else {
            return Self { task, ..Self::default() };
        };
        let has_solution = task.and_then(Task::has_solution);
        let completions = if givens.size().get() <= Catalogue::MAX_N {
            Some(completion::solutions(&givens).count() as u64)
        } else {
            (has_solution == Some(false)).then_some(0)
        };
        Self { task, completions, can_be_completed: has_solution == Some(true) }
    }

    fn by_counting(task: &Task, mut solver: Solver) -> Self {
        let limit = |solver: &Solver| match (task.goal, solver.counts().solutions) {
            (Goal::One, 1..) => MAX_STEPS_ONCE_SOLVED,
            _ => MAX_STEPS,
        };
        while solver.counts().steps < limit(&solver) && solver.next().is_some() {}
        let found = solver.counts().solutions;
        Self {
            task: Some(*task),
            completions: solver.is_finished().then_some(found),
            can_be_completed: found > 0,
        }
    }

    /// The task's own board, if it has this size.
    pub(crate) fn board(&self, n: usize) -> Option<Problem> {
        self.task?.board().filter(|board| board.size().get() == n)
    }

    pub(crate) fn conditions(&self, n: usize) -> Conditions {
        self.task.filter(|task| task.n == Some(n)).map(Task::conditions).unwrap_or_default()
    }

    /// The given queens, if they are for this size.
    pub(crate) fn givens(&self, n: usize) -> Option<Board> {
        self.task?.givens().filter(|givens| givens.size().get() == n)
    }

    pub(crate) fn total(&self, n: usize) -> Option<u64> {
        if self.conditions(n).are_usual() { published::solutions(n) } else { self.completions }
    }

    /// Whether the task is known to have a solution, even where the total is not known.
    pub(crate) fn can_complete(&self, n: usize) -> bool {
        !self.conditions(n).are_usual() && self.can_be_completed
    }
}
