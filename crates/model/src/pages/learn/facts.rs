//! Fills in the placeholders of a lesson's text. A figure is written as `{checks}` for the current
//! board, or as `{checks @ #/watch?step=end}` for another. Squares, rows and columns are written as
//! `{b3}`, `{row 3}` and `{Column B}`.

use engine::local::{Plan, Verdict, Walk};
use engine::search::{Counts, Problem, Rules, State};
use engine::{Board, Counters, Space, completion, set_bits};

use super::Exhibit;
use super::exhibit::Source;
use super::words::faults;
use crate::text::format;

const SECONDS_IN_A_YEAR: u64 = 31_557_600;
const SEEDS_TRIED: u32 = 100;

impl Exhibit {
    /// Returns the text with each placeholder filled in.
    ///
    /// # Errors
    /// If the text names a figure that its board does not have.
    pub fn fill(&self, text: &str) -> Result<String, String> {
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, after) = part.split_once('}').ok_or_else(|| faults::no_such_figure(part))?;
            filled += &match self.name_of(name) {
                Some(location) => location,
                None => format::grouped(self.figure(name)?),
            };
            filled += after;
        }
        Ok(filled)
    }

    /// Converts the chess name of a square, a row or a column to the user's chosen notation.
    pub(super) fn name_of(&self, location: &str) -> Option<String> {
        let names = self.names();
        let square = |name: String| name.parse().ok().filter(|&square| names.size.contains(square));
        let name = match location.to_ascii_lowercase().split_once(' ') {
            Some(("row", rank)) => names.row_of(square(format!("a{rank}"))?),
            Some(("column", file)) => names.column(square(format!("{file}1"))?.column()),
            _ => return square(location.into()).map(|square| names.square(square)),
        };
        Some(if location.starts_with(['R', 'C']) { format::capitalised(&name) } else { name })
    }

    pub(super) fn figure(&self, name: &str) -> Result<u64, String> {
        if let Some((name, link)) = name.split_once(" @ ") {
            return Self::of(link, self.labels)?.figure(name);
        }
        let own = match &*self.source {
            Source::Solver(..) => {
                self.moment().and_then(|at| solver_figure(name, at.cursor.counters()))
            }
            Source::Local(_, plan, frames) => match name {
                "moves" => Some(frames[format::index(self.position)].counts.moves.into()),
                "stuck-runs" => Some(stuck_runs(*plan)),
                _ => None,
            },
            Source::Search(link, path, counts) => {
                search_figure(name, &link.problem, path, self.position, *counts)
            }
            Source::Board(_) | Source::Large(_) => None,
        };
        own.or_else(|| board_figure(name, &self.board()))
            .ok_or_else(|| faults::no_such_figure(name))
    }
}

fn board_figure(name: &str, board: &Board) -> Option<u64> {
    let (size, n) = (board.size(), board.size().get() as u64);
    let boards = |space: Space| u64::try_from(space.work(size).boards).ok();
    let is_attacked = |&square: &_| !board.has_queen(square) && board.threat(square) > 0;
    let count = match name {
        "boards" => return boards(Space::AnySquares),
        "years" => return Some(boards(Space::AnySquares)? / SECONDS_IN_A_YEAR),
        "one-per-row" => return n.checked_pow(board.empty_rows().count_ones()),
        "queens" => board.queen_count(),
        "attacked" => size.squares().filter(is_attacked).count(),
        "pairs" => board.attacking_pairs().count(),
        "solutions" => completion::solutions(board).count(),
        "safe-in-next-row" => board.safe_squares_in(set_bits(board.empty_rows()).next()?).count(),
        _ => return None,
    };
    Some(count as u64)
}

fn solver_figure(name: &str, counters: Counters) -> Option<u64> {
    Some(match name {
        "moves" => counters.moves(),
        "placements" => counters.placements,
        "backtracks" => counters.backtracks,
        "checks" => counters.checks,
        "comparisons" => counters.comparisons,
        "calls" => counters.calls(),
        "open-calls" => counters.depth() + 1,
        _ => return None,
    })
}

fn search_figure(
    name: &str,
    problem: &Problem,
    path: &[State],
    g: u64,
    counts: Counts,
) -> Option<u64> {
    let state = path[format::index(g)];
    Some(match name {
        "g" => g,
        "h" => problem.h(state).into(),
        "f" => g + u64::from(problem.h(state)),
        "successors" => Rules::new(problem.size, problem.moves).successors(state).len() as u64,
        "cost" => path.len() as u64 - 1,
        "generated" => counts.generated,
        "expanded" => counts.expanded,
        "max-fringe" => counts.max_fringe,
        _ => return None,
    })
}

/// How many of a hundred random starts end with no solution.
fn stuck_runs(plan: Plan) -> u64 {
    let is_stuck =
        |&seed: &u32| Walk::new(Plan { seed, start: None, ..plan }).finish().0 != Verdict::Solved;
    (1..=SEEDS_TRIED).filter(is_stuck).count() as u64
}
