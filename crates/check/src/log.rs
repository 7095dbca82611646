//! The log that a program prints of its search, as a sequence of moves on one board.

use engine::{Board, BoardIndex, Place, Size, SizeIndex, Square};
use serde::{Deserialize, Serialize};

use super::boards::BoardSet;
use super::referee::Mistake;
use super::{Figures, Verdict};
use crate::Packed;
use crate::notation::{Cause, Findings, Form, Found, NotationError, Target, leftovers, sizes};

/// The number of moves between stored copies of the board.
const CHECKPOINT_INTERVAL: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub line: usize,
    pub is_placing: bool,
    pub square: Square,
}

impl Move {
    pub fn apply_to(self, board: Board) -> Board {
        if self.is_placing { board.with(self.square) } else { board.without(self.square) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogKind {
    /// The log places and removes queens. `bases` has the numbers that its rows and its columns
    /// count from, or is `None` if it names its squares, as in `b4`.
    Moves { bases: Option<(usize, usize)> },
    /// The log never removes a queen. Placing one in an occupied row implies removing that row's
    /// queen and all the queens placed after it.
    Placements { bases: Option<(usize, usize)> },
    /// The log prints the partial board at each step.
    PartialBoards,
}

/// How a log's N was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SizeSource {
    /// The user set the size.
    Chosen,
    /// The text states or mentions the size.
    Stated,
    /// The size is the smallest that holds all the log's queens.
    Smallest,
    /// The log's grids show the size.
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub size: Size,
    pub size_source: SizeSource,
    pub kind: LogKind,
    /// The log only says that it "tries" squares, so it can be judged right but never wrong.
    pub has_only_attempts: bool,
    pub moves: Packed<Move>,
    /// The index of the first move of each run after the first.
    pub run_starts: Vec<usize>,
    checkpoints: Packed<Board>,
    /// The number of each move that completes a solution, from 1.
    pub solving_moves: Vec<u64>,
    /// The distinct solutions that the log reaches.
    pub solutions: BoardSet,
    pub mistake: Option<Mistake>,
}

/// A move as its line number, whether it places a queen, and its row and column.
type Step = (usize, bool, Place);

impl Log {
    /// `None` if the text is not a log. `headings` has the lines that may start another run.
    pub fn of(
        boards: &Packed<Found>,
        findings: &Findings,
        rest: &str,
        headings: &[usize],
    ) -> Option<Result<Self, NotationError>> {
        // Printed boards are better evidence of what a program found than the squares it tried.
        if findings.moves.is_empty() || findings.moves_are_attempts && !boards.is_empty() {
            return Self::of_boards(boards, findings, rest, headings);
        }
        let (first, last) = (findings.moves[0].line, findings.moves[findings.moves.len() - 1].line);
        Some(match &findings.problem_in_moves {
            Some(problem) => Err(problem.clone()),
            None if findings.sizes.in_force_at(first) != findings.sizes.in_force_at(last) => {
                Err(Cause::SeveralSizes.into())
            }
            None => Self::of_moves(findings, rest, headings)
                .map(|log| Self { has_only_attempts: findings.moves_are_attempts, ..log }),
        })
    }

    fn of_moves(
        findings: &Findings,
        rest: &str,
        headings: &[usize],
    ) -> Result<Self, NotationError> {
        let numbers = || {
            findings.moves.iter().filter_map(|mv| match mv.target {
                Target::Numbers(row, column) => Some((row, column)),
                Target::Name(_) => None,
            })
        };
        let stated = findings.sizes.in_force_at(findings.moves[0].line);
        let known_size = findings.options.size.map(Size::get).or(stated);
        let bases = bases(&numbers(), known_size);
        let (row_base, column_base) = bases.unwrap_or_default();
        let sizes_needed = findings.moves.iter().map(|mv| match mv.target {
            Target::Numbers(row, column) => {
                (mv.line, (row - row_base).max(column - column_base).saturating_add(1))
            }
            Target::Name(square) => (mv.line, square.rank().max(square.column() + 1)),
        });
        let (size, size_source) = size_for(sizes_needed, stated, findings, rest)?;
        // Rows from 1 with columns from 0 are common, as in "queen 1 in column 0". The reverse is
        // not, so it is accepted only when the size is known.
        if row_base < column_base && size_source == SizeSource::Smallest {
            return Err(Cause::NoColumnZero.into());
        }
        let steps = findings.moves.iter().map(|mv| {
            let place = match mv.target {
                Target::Numbers(row, column) => (row - row_base, column - column_base),
                Target::Name(square) => (size.row_index(square), square.column()),
            };
            (mv.line, mv.is_placing, place)
        });
        Ok(if findings.moves.iter().all(|mv| mv.is_placing) {
            Self::new(
                size,
                size_source,
                LogKind::Placements { bases },
                with_removals(&steps.collect::<Vec<_>>()),
                headings,
            )
        } else {
            Self::new(size, size_source, LogKind::Moves { bases }, steps, headings)
        })
    }

    /// Reads boards as a log, if they start with at most one queen and then grow by one at a time,
    /// as in `[0]`, `[0, 2]`, `[0, 3]`, `[0, 3, 1]`.
    fn of_boards(
        boards: &Packed<Found>,
        findings: &Findings,
        rest: &str,
        headings: &[usize],
    ) -> Option<Result<Self, NotationError>> {
        let first = boards
            .get(0)
            .filter(|first| first.placement.queens().len() <= 1 && first.placement.n() > 1)?;
        let count = |found: &Found| found.placement.queens().len();
        boards
            .iter()
            .find(|found| (count(&first) + 1..found.placement.n()).contains(&count(found)))?;
        let steps = steps_between(boards);
        // Half-filled boards that skip steps are no log, but the answers beside them can be judged.
        if steps.is_err() && boards.iter().any(|found| found.placement.is_solution()) {
            return None;
        }
        let outcome = steps.and_then(|steps| {
            let sizes_needed =
                boards.iter().map(|found| (*found.lines.start(), found.placement.n()));
            let (size, size_source) = if first.style.form() == Form::Grid {
                (
                    size_for(sizes_needed, Some(first.placement.n()), &Findings::default(), "")?.0,
                    SizeSource::Drawn,
                )
            } else {
                size_for(
                    sizes_needed,
                    findings.sizes.in_force_at(*first.lines.start()),
                    findings,
                    rest,
                )?
            };
            Ok(Self::new(size, size_source, LogKind::PartialBoards, steps, headings))
        });
        Some(findings.problems.first().cloned().map_or(outcome, Err))
    }

    fn new(
        size: Size,
        size_source: SizeSource,
        kind: LogKind,
        steps: impl IntoIterator<Item = Step>,
        headings: &[usize],
    ) -> Self {
        let (mut moves, mut checkpoints, mut board) =
            (Packed::<Move>::default(), Packed::default(), Board::empty(size));
        let (mut run_starts, mut headings_seen) = (vec![], 0);
        checkpoints.push(&board);
        for (line, is_placing, (row, column)) in steps {
            let mv = Move { line, is_placing, square: size.square_at(row, column) };
            let headings_above = headings.partition_point(|&heading| heading < line);
            // A search that stops at a solution may leave its queens on the board.
            let starts_a_run = std::mem::replace(&mut headings_seen, headings_above)
                < headings_above
                && moves.get(0).is_some_and(|first| {
                    let shares_a_line = first.square.rank() == mv.square.rank()
                        || first.square.column() == mv.square.column();
                    is_placing && (board.queen_count() == 0 || board.is_solution() && shares_a_line)
                });
            let left_over = if starts_a_run { board.queens().collect() } else { vec![] };
            let clearing =
                left_over.into_iter().map(|square| Move { line, is_placing: false, square });
            for mv in clearing.chain([mv]) {
                moves.push(&mv);
                board = mv.apply_to(board);
                if moves.len().is_multiple_of(CHECKPOINT_INTERVAL) {
                    checkpoints.push(&board);
                }
            }
            run_starts.extend(starts_a_run.then_some(moves.len() - 1));
        }
        let solutions = BoardSet { n: size.get(), ..BoardSet::default() };
        Self {
            size,
            size_source,
            kind,
            has_only_attempts: false,
            moves,
            run_starts,
            checkpoints,
            solving_moves: vec![],
            solutions,
            mistake: None,
        }
    }

    /// The board after the given number of moves.
    pub fn board_after(&self, moves: usize) -> Board {
        let moves = moves.min(self.moves.len());
        let checkpoint = moves / CHECKPOINT_INTERVAL;
        let since =
            (checkpoint * CHECKPOINT_INTERVAL..moves).filter_map(|index| self.moves.get(index));
        since.fold(
            self.checkpoints.get(checkpoint).unwrap_or(Board::empty(self.size)),
            |board, mv| mv.apply_to(board),
        )
    }

    pub fn figures(&self) -> Figures {
        let verdict = match self.mistake {
            Some(_) => Verdict::Faulty,
            None if self.solutions.has_every_solution() => Verdict::Complete,
            None if self.solutions.distinct_solutions == 1 => Verdict::Valid,
            None => Verdict::Incomplete,
        };
        Figures { verdict, ..self.solutions.figures() }
    }
}

/// The numbers that the rows and the columns count from. The two are the same, unless a whole
/// search shows that one runs from 1 and the other from 0.
fn bases(
    numbers: &(impl Iterator<Item = Place> + Clone),
    stated: Option<usize>,
) -> Option<(usize, usize)> {
    const MIN_SEARCH_SIZE: usize = 4;
    let span = |part: fn(Place) -> usize| {
        numbers.clone().map(part).min().zip(numbers.clone().map(part).max())
    };
    let (rows, columns) = (span(|place| place.0)?, span(|place| place.1)?);
    // For example, rows 1 to 8 with columns 0 to 7. With no stated size, the log must reach 4 and
    // have at least four moves.
    let is_one_ahead = |(min, max): (usize, usize), (_, other_max): (usize, usize)| {
        min > 0
            && stated.map_or(
                other_max.checked_add(1) == Some(max)
                    && max.min(numbers.clone().count()) >= MIN_SEARCH_SIZE,
                |n| max == n,
            )
    };
    let is_from_one = rows.0 > 0 && columns.0 > 0;
    Some((
        usize::from(is_from_one || is_one_ahead(rows, columns)),
        usize::from(is_from_one || is_one_ahead(columns, rows)),
    ))
}

/// Decides a log's N. `sizes_needed` has each line's number and the smallest N that the line needs.
fn size_for(
    sizes_needed: impl Iterator<Item = (usize, usize)>,
    stated: Option<usize>,
    findings: &Findings,
    rest: &str,
) -> Result<(Size, SizeSource), NotationError> {
    let mut sizes_needed = sizes_needed.peekable();
    let first_line = sizes_needed.peek().map_or(1, |&(line, _)| line);
    let (line, needed) = sizes_needed.min_by_key(|&(_, n)| std::cmp::Reverse(n)).unwrap_or((1, 1));
    let mentioned =
        || leftovers::sizes_mentioned_before(rest, first_line).last().filter(|&n| n >= needed);
    let (n, source) = match (findings.options.size, stated.or_else(mentioned)) {
        (Some(size), _) => (size.get(), SizeSource::Chosen),
        (None, Some(n)) => (n, SizeSource::Stated),
        (None, None) => (needed, SizeSource::Smallest),
    };
    let size = sizes::to_size(n).map_err(|error| error.on_line(line))?;
    if needed <= n { Ok((size, source)) } else { Err(Cause::MoveOffBoard { size }.on_line(line)) }
}

/// Inserts the removals that a log of placements implies. The search may fill rows or columns.
fn with_removals(placements: &[Step]) -> Vec<Step> {
    // A search that fills rows usually goes from one row to the next, and likewise for columns.
    let count_advances = |line_of: fn(Place) -> usize| {
        placements
            .windows(2)
            .filter(|pair| line_of(pair[0].2).abs_diff(line_of(pair[1].2)) == 1)
            .count()
    };
    let [row, column]: [fn(Place) -> usize; 2] = [|place| place.0, |place| place.1];
    let line_of = if count_advances(column) > count_advances(row) { column } else { row };
    let (mut steps, mut on_board) = (vec![], Vec::<Place>::new());
    for &(line, _, place) in placements {
        let kept = on_board
            .iter()
            .position(|&queen| line_of(queen) == line_of(place))
            .unwrap_or(on_board.len());
        steps.extend(on_board.drain(kept..).rev().map(|queen| (line, false, queen)));
        steps.push((line, true, place));
        on_board.push(place);
    }
    steps
}

/// The moves that lead from each board to the next.
fn steps_between(boards: &Packed<Found>) -> Result<Vec<Step>, NotationError> {
    let (mut steps, mut on_board) = (vec![], Vec::<Place>::new());
    for Found { lines, placement, .. } in boards.iter() {
        let (line, queens) = (*lines.start(), placement.queens());
        sizes::to_size(placement.n())?;
        let mut new = queens.iter().filter(|queen| !on_board.contains(queen));
        match (new.next().copied(), new.next()) {
            (new, None) => {
                let is_gone = |queen: &Place| queens.binary_search(queen).is_err();
                steps.extend(
                    on_board
                        .iter()
                        .rev()
                        .filter(|queen| is_gone(queen))
                        .map(|&queen| (line, false, queen)),
                );
                on_board.retain(|queen| !is_gone(queen));
                steps.extend(new.map(|queen| (line, true, queen)));
                on_board.extend(new);
            }
            // A list of the solutions may follow the search.
            _ if placement.is_solution() => {}
            _ => {
                return Err(Cause::SeveralQueensAdded.on_line(line));
            }
        }
    }
    Ok(steps)
}
