//! The right answers that a text is compared with.

use engine::Board;
use engine::completion::{self, Catalogue};
use engine::count::published;

use super::Task;

/// The published totals, unless a task gives queens. One key serves any number of texts.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnswerKey {
    pub(crate) task: Option<Task>,
    /// How many solutions keep the given queens, if that is known.
    completions: Option<u64>,
    /// Some solution is known to keep them.
    can_be_completed: bool,
}

impl AnswerKey {
    /// With given queens this searches, for up to a few tenths of a second.
    pub fn of(task: Option<Task>) -> Self {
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

    /// The given queens, if they are for this size.
    pub(crate) fn givens(&self, n: usize) -> Option<Board> {
        self.task?.givens().filter(|givens| givens.size().get() == n)
    }

    pub(crate) fn total(&self, n: usize) -> Option<u64> {
        if self.givens(n).is_some() { self.completions } else { published::solutions(n) }
    }

    /// Whether the given queens are known to have a solution, even where the total is not known.
    pub(crate) fn can_complete(&self, n: usize) -> bool {
        self.givens(n).is_some() && self.can_be_completed
    }
}
