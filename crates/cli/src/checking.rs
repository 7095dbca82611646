use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use check::{AnswerKey, Goal, Grade, Task, Verdict};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, value_parser};
use engine::problem::Problem;
use engine::{Board, Size, Square};
use marking::OutputMarker;
use model::Choice;
use model::pages::check::words::{givens_go_up_to, task_error};
use model::pages::class::{Assessment, Kind, Row, Setup, Standing, Unreadable, words};
use model::text::format;
use model::text::words::terrain;

use crate::formats::{Format, printable};
use crate::{bad_argument, inputs};

const AFTER_HELP: &str = "\
Exit code, the first that applies:
  0  every file passes, or with no task is complete or valid
  1  a file fails, or is faulty
  2  a file cannot be read, or an argument is wrong
  3  anything else, such as an incomplete list

Examples:
  python3 queens.py | n-queens check -
  n-queens check --task all --n 8 --format csv outputs/ > marks.csv";

/// Judge what programs have printed
///
/// Each file is one submission. It may have boards in any form, totals, or the log of a search.
/// Programs are not run: run each one yourself, and check its output.
#[derive(Args)]
#[command(after_help = AFTER_HELP, group(ArgGroup::new("size").multiple(true)))]
pub struct Check {
    /// What was asked for. With a task, each file gets pass, fail or review
    #[arg(long, value_parser = goals())]
    task: Option<Goal>,
    /// The size that was asked for [default: any]
    #[arg(long, group = "size", value_parser = value_parser!(u64).range(1..=1_000_000))]
    n: Option<u64>,
    /// Given queens that every answer must keep, such as b4,d5
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', requires_all = ["task", "size"])]
    queens: Vec<Square>,
    /// A board's rows from the top, joined by /, with . free, x blocked and w a wall
    #[arg(long, value_name = "ROWS", group = "size", requires = "task", value_parser = obstacles)]
    board: Option<Problem>,
    /// A board's rows from the top, joined by /, with a letter for each square's region
    #[arg(long, value_name = "ROWS", group = "size", requires = "task", value_parser = regions)]
    #[arg(conflicts_with = "board")]
    regions: Option<Problem>,
    /// How many queens to place [default: N]
    #[arg(long, requires_all = ["task", "size"])]
    count: Option<usize>,
    /// How to write the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Files, folders or ZIPs, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

fn goals() -> impl TypedValueParser<Value = Goal> {
    let value = |goal: &Goal| PossibleValue::new(goal.id()).help(goal.name());
    PossibleValuesParser::new(Goal::ALL.iter().map(value))
        .try_map(|id| Goal::from_id(&id).ok_or("no such task"))
}

fn obstacles(rows: &str) -> Result<Problem, String> {
    Problem::with_obstacles(rows).map_err(terrain::error)
}

fn regions(rows: &str) -> Result<Problem, String> {
    Problem::with_regions(rows).map_err(terrain::error)
}

impl Check {
    pub fn run(self) -> io::Result<ExitCode> {
        let task = self.task().map_err(bad_argument)?;
        let (key, setup) = (AnswerKey::of(task), Setup::of(task));
        // With no task, N is a correction, as it is on the Check page.
        let size = self.n.filter(|_| task.is_none()).map(|n| Size::new(format::index(n)));
        let size = size.transpose().map_err(|error| bad_argument(error.to_string()))?;
        let assess = |row: Row| {
            let assessment = match row.kind {
                Kind::Output => OutputMarker::new(row.text.clone(), size, key).finish(),
                Kind::Program => Assessment::without_verdict(
                    words::unreadable(Unreadable::Source { language: "Python" }),
                    task,
                ),
                Kind::Other => return row.unassessed(&setup),
            };
            Row { text: String::new().into(), assessment: Some(assessment), ..row }
        };

        let files: Vec<_> = self.paths.iter().flat_map(|path| inputs::files_at(path)).collect();
        let (bar, mut rows) = (crate::progress_bar(files.len() as u64), vec![]);
        for path in files {
            let (upload, error) = inputs::read(&path);
            let error = error.map(|error| format!("{}: {error}", upload.name));
            let intake = marking::unpack_one(upload);
            let litter = intake
                .litter
                .iter()
                .map(|name| format!("{name}: left out, since no student wrote it"));
            litter
                .chain(error)
                .for_each(|message| bar.suspend(|| eprintln!("{}", printable(&message))));
            rows.extend(intake.rows.into_iter().map(assess));
            bar.inc(1);
        }
        bar.finish_and_clear();
        if rows.is_empty() {
            return Err(bad_argument("there is no file to check".into()));
        }
        match io::stdout().write_all(self.format.write(&rows).as_bytes()) {
            // A script may stop reading early, and still wants the exit code.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(rows.iter().filter_map(trouble).min().unwrap_or(0).into()),
        }
    }

    fn task(&self) -> Result<Option<Task>, String> {
        let (Some(goal), n) = (self.task, self.n.map(format::index)) else { return Ok(None) };
        let board = self.board.or(self.regions);
        if self.queens.is_empty() && board.is_none() && self.count.is_none() {
            return Task::new(goal, n).map(Some).map_err(task_error);
        }
        let size = match (board.map(|board| board.size()), n) {
            (Some(size), Some(n)) if n != size.get() => {
                return Err(format!("the board is {size}, but N is {n}"));
            }
            (Some(size), _) => size,
            (None, n) => Size::new(n.unwrap_or(0)).map_err(|_| givens_go_up_to(Size::MAX))?,
        };
        let givens = Board::with_queens(size, self.queens.iter().copied())
            .map_err(|error| error.to_string())?;
        if board.is_none() && self.count.is_none() {
            return Task::with_givens(goal, givens).map(Some).map_err(task_error);
        }
        let board = board.map_or_else(|| Problem::plain(size), Ok);
        let board = board
            .and_then(|it| it.with_count(self.count.unwrap_or(size.get())))
            .map_err(terrain::error)?;
        Task::on_board(goal, &board, givens).map(Some).map_err(task_error)
    }
}

/// A row's exit code, unless that is 0.
fn trouble(row: &Row) -> Option<u8> {
    match row.automatic() {
        Standing::Graded(Grade::Pass) | Standing::Judged(Verdict::Complete | Verdict::Valid) => {
            None
        }
        Standing::Graded(Grade::Fail) | Standing::Judged(Verdict::Faulty) => Some(1),
        _ if row.assessment.as_ref()?.verdict == Verdict::Unreadable => Some(2),
        _ => Some(3),
    }
}
