//! A task in a link. Check, Program and Class write it alike.

use check::{Goal, Task};
use engine::{Board, Size};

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
    if params.has_terrain() || params.has("count") {
        return read_task_on_board(goal, params);
    }
    let n = params.number("n", 1..=goal.largest_n() as u64).map(format::index);
    let with_givens = if let Ok(size) = Size::new(n.unwrap_or(USUAL_N)) {
        params.queens(size, |board, _| Task::with_givens(goal, board).map_err(words::task_error))
    } else {
        params.refuse("queens", &words::givens_go_up_to(Size::MAX));
        None
    };
    with_givens.or(Task::new(goal, n).ok())
}

/// With a bad board there is no task, since the usual rules would give wrong marks.
fn read_task_on_board(goal: Goal, params: &mut Params) -> Option<Task> {
    let terrain = params.terrain()?;
    let count = params.queen_count(&terrain)?;
    let problem = params.problem(&terrain, count)?;
    let with = |givens| Task::on_board(goal, &problem, givens).map_err(words::task_error);
    params
        .queens(problem.size(), |givens, _| with(givens))
        .or(with(Board::empty(problem.size())).ok())
}

pub fn write_task(task: Option<Task>, query: &mut Query) {
    let Some(task) = task else { return };
    query.set("task", task.goal().id());
    match task.board() {
        Some(problem) => query.problem(problem.terrain(), problem.count()),
        None => query.optional("n", task.n()),
    }
    task.givens().inspect(|givens| query.queens(givens));
}
