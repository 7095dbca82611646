use check::{Goal, Task};
use engine::problem::Problem;
use engine::{Board, Size};
use program::Request;

use super::{Column, Sort, Standing};
use crate::link::{Params, Query};
use crate::pages::Link;
use crate::pages::check::{CheckLink, USUAL_N, read_task, words as check_words, write_task};
use crate::pages::program::{LinkedCode, ProgramLink, RunOptions};
use crate::pages::variants::{Draft, VariantsLink};
use crate::text::format;
use crate::text::words::links;

/// All that a class's results depend on, besides its files.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub task: Option<Task>,
    /// The N that programs are given. It is the task's, if the task has one.
    n: usize,
    pub options: RunOptions,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(None)
    }
}

impl Setup {
    pub fn of(task: Option<Task>) -> Self {
        Self { task, n: task.and_then(Task::n).unwrap_or(USUAL_N), options: RunOptions::default() }
    }

    pub const fn n(&self) -> usize {
        self.n
    }

    pub fn goal(&self) -> Option<Goal> {
        self.task.map(Task::goal)
    }

    /// The given queens, or an empty board. `None` if N is too large for a board.
    pub fn board(&self) -> Option<Board> {
        self.task.and_then(Task::givens).or(Size::new(self.n).ok().map(Board::empty))
    }

    /// The setup with another task. Given queens that are off its board are left out, and so
    /// are obstacles or regions of another size.
    ///
    /// # Errors
    /// With a sentence, if that task could not be marked.
    pub fn with_task(
        &self,
        goal: Option<Goal>,
        n: usize,
        givens: Option<Board>,
    ) -> Result<Self, String> {
        let own_board = self.task.and_then(Task::board).filter(|board| board.size().get() == n);
        let task = goal.map(|goal| match (givens.zip(Size::new(n).ok()), own_board) {
            (Some((givens, _)), Some(board)) => Task::on_board(goal, &board, givens),
            (Some((givens, size)), None) => Task::with_givens(goal, givens.resized(size)),
            (None, _) => Task::new(goal, Some(n)),
        });
        let task = task
            .transpose()
            .map_err(|error| super::words::task_refused(&check_words::task_error(error)))?;
        Ok(Self { task, n, options: self.options.clone() })
    }

    /// Where the task's board is painted. `None` if N is too large for that.
    pub fn variants_link(&self) -> Option<VariantsLink> {
        let queens = self.board()?;
        let problem = self.task.and_then(Task::board).or(Problem::plain(queens.size()).ok())?;
        Some(VariantsLink::to(&Draft { queens, ..Draft::of(&problem) }))
    }

    /// The same task on the plain board.
    pub fn without_own_board(&self) -> Self {
        Self {
            task: self.goal().and_then(|goal| Task::new(goal, Some(self.n)).ok()),
            ..self.clone()
        }
    }

    pub fn request(&self, code: &str) -> Request {
        self.options.request(code, Some(self.n), self.task)
    }

    /// Where a student checks an output against the task.
    pub fn check_link(&self) -> CheckLink {
        CheckLink { task: self.task, ..CheckLink::default() }
    }

    /// Where a program runs as it does here.
    pub fn program_link(&self, code: LinkedCode) -> ProgramLink {
        let mut options = self.options.clone();
        if self.task.and_then(Task::n).is_none() {
            let unset =
                [&mut options.input, &mut options.args].into_iter().filter(|it| it.is_empty());
            unset.for_each(|text| *text = self.n.to_string());
        }
        ProgramLink { task: self.task, options, ..ProgramLink::of(code) }
    }

    pub(super) fn read(params: &mut Params) -> Self {
        let task = read_task(params);
        let n = match task {
            Some(task) => task.n(),
            None => params.number("n", 1..=Goal::One.largest_n() as u64).map(format::index),
        };
        Self { task, n: n.unwrap_or(USUAL_N), options: RunOptions::read(params) }
    }

    pub(super) fn fragment(&self) -> String {
        Link::Class(ClassLink { setup: self.clone(), ..ClassLink::default() }).fragment()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassLink {
    pub setup: Setup,
    pub sort: Sort,
    /// Only the rows with this standing are shown.
    pub show: Option<Standing>,
    /// The example class is shown in place of the user's own, and is never stored.
    pub is_example: bool,
}

impl ClassLink {
    pub fn read(params: &mut Params) -> Self {
        let standing = |id: &str| {
            let found = Standing::all().find(|it| it.id().eq_ignore_ascii_case(id));
            found.ok_or_else(|| links::must_be_one_of(Standing::all().map(Standing::id)))
        };
        Self {
            setup: Setup::read(params),
            sort: Sort {
                column: params.choice("sort").unwrap_or_default(),
                is_reversed: params.flag("reverse"),
            },
            show: params.read("show", standing),
            is_example: params.flag("example"),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let Setup { task, n, ref options } = self.setup;
        write_task(task, query);
        query.optional("n", (task.is_none() && n != USUAL_N).then_some(n));
        options.write(query);
        query.flag("example", self.is_example);
        query.choice("sort", self.sort.column, Column::default());
        query.flag("reverse", self.sort.is_reversed);
        query.optional("show", self.show.map(Standing::id));
    }
}
