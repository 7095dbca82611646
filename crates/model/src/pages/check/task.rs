//! A task in a link. Check, Program and Class write it alike.

use check::{Goal, Task};
use engine::Size;

use super::words;
use crate::link::{Params, Query};
use crate::text::format;
use crate::{Choice, Named};

/// The size of a task that gives queens and no N.
pub const USUAL_N: usize = 8;

impl Named for Goal {
    fn label(self) -> &'static str {
        match self {
            Self::One => words::ONE_SOLUTION,
            Self::All => words::EVERY_SOLUTION,
            Self::Count => words::THE_COUNT,
        }
    }
}

pub fn read_task(params: &mut Params) -> Option<Task> {
    let goal: Goal = params.choice("task")?;
    let n = params.number("n", 1..=goal.largest_n() as u64).map(format::index);
    let with_givens = if let Ok(size) = Size::new(n.unwrap_or(USUAL_N)) {
        params.queens(size, |board, _| Task::with_givens(goal, board).map_err(words::task_error))
    } else {
        params.refuse("queens", &words::givens_go_up_to(Size::MAX));
        None
    };
    with_givens.or(Task::new(goal, n).ok())
}

pub fn write_task(task: Option<Task>, query: &mut Query) {
    let Some(task) = task else { return };
    query.set("task", task.goal().id());
    query.optional("n", task.n());
    task.givens().inspect(|givens| query.queens(givens));
}
