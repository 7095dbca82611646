//! A program's own account of its search, as moves on one board.

use engine::{Board, BoardIndex, Place, Size, SizeIndex, Square};
use serde::{Deserialize, Serialize};

use super::boards::BoardSet;
use super::referee::Mistake;
use super::{Figures, Verdict};
use crate::Packed;
use crate::notation::{self, Cause, Findings, Form, Found, NotationError, Target};

/// The board is kept after each so many moves.
const MOVES_BETWEEN_BOARDS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub line: usize,
    pub is_placing: bool,
    pub square: Square,
}

impl Move {
    pub fn made_on(self, board: Board) -> Board {
        if self.is_placing { board.with(self.square) } else { board.without(self.square) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogKind {
    /// What its rows count from, and its columns. Named squares have no bases.
    Moves {
        bases: Option<(usize, usize)>,
    },
    /// It never removes, so a queen in a row that has one takes back that one and all after it.
    Placements {
        bases: Option<(usize, usize)>,
    },
    PartialBoards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SizeSource {
    Chosen,
    Stated,
    Smallest,
    /// Its grids show it.
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub size: Size,
    pub size_source: SizeSource,
    pub kind: LogKind,
    /// Its queens are only said to be tried, so it can be found right, but never wrong.
    pub is_of_tries: bool,
    pub moves: Packed<Move>,
    boards: Packed<Board>,
    /// The number of each move that completes a solution, from 1.
    pub solving_moves: Vec<u64>,
    /// Those solutions, each once.
    pub solutions: BoardSet,
    pub mistake: Option<Mistake>,
}

/// A line, whether it places, and where.
type Step = (usize, bool, Place);

impl Log {
    /// `None` if the text is no log.
    pub fn of(findings: &Findings, rest: &str) -> Option<Result<Self, NotationError>> {
        // Boards say more surely what a program found than the squares that it tried.
        if findings.moves.is_empty() || findings.are_moves_tries && !findings.boards.is_empty() {
            return Self::of_boards(findings, rest);
        }
        let (first, last) = (findings.moves[0].line, findings.moves[findings.moves.len() - 1].line);
        Some(match &findings.problem_in_moves {
            Some(problem) => Err(problem.clone()),
            None if findings.is_over_the_limit() => Err(Cause::TooManyBoards.into()),
            None if findings.sizes.at(first) != findings.sizes.at(last) => {
                Err(Cause::SeveralSizes.into())
            }
            None => Self::of_moves(findings, rest)
                .map(|log| Self { is_of_tries: findings.are_moves_tries, ..log }),
        })
    }

    fn of_moves(findings: &Findings, rest: &str) -> Result<Self, NotationError> {
        let numbers = || {
            findings.moves.iter().filter_map(|made| match made.target {
                Target::Numbers(row, column) => Some((row, column)),
                Target::Name(_) => None,
            })
        };
        let stated = findings.sizes.at(findings.moves[0].line);
        let given = findings.options.size.map(Size::get).or(stated);
        let bases = bases(&numbers(), given);
        let (row_base, column_base) = bases.unwrap_or_default();
        let reach = findings.moves.iter().map(|made| match made.target {
            Target::Numbers(row, column) => {
                (made.line, (row - row_base).max(column - column_base).saturating_add(1))
            }
            Target::Name(square) => (made.line, square.rank().max(square.column() + 1)),
        });
        let (size, size_source) = size_for(reach, stated, findings, rest)?;
        // The reverse is usual, as in "queen 1 in column 0".
        if row_base < column_base && size_source == SizeSource::Smallest {
            return Err(Cause::NoColumnZero.into());
        }
        let steps = findings.moves.iter().map(|made| {
            let place = match made.target {
                Target::Numbers(row, column) => (row - row_base, column - column_base),
                Target::Name(square) => (size.row_index(square), square.column()),
            };
            (made.line, made.is_placing, place)
        });
        Ok(if findings.moves.iter().all(|made| made.is_placing) {
            Self::new(
                size,
                size_source,
                LogKind::Placements { bases },
                with_removals(&steps.collect::<Vec<_>>()),
            )
        } else {
            Self::new(size, size_source, LogKind::Moves { bases }, steps)
        })
    }

    /// Boards are a log if they start from one queen at most, and then grow by one at a time.
    fn of_boards(findings: &Findings, rest: &str) -> Option<Result<Self, NotationError>> {
        let first = findings
            .boards
            .get(0)
            .filter(|first| first.placement.queens().len() <= 1 && first.placement.n() > 1)?;
        let count = |found: &Found| found.placement.queens().len();
        findings
            .boards
            .iter()
            .find(|found| (count(&first) + 1..found.placement.n()).contains(&count(found)))?;
        let outcome = steps_between(findings).and_then(|steps| {
            let reach =
                findings.boards.iter().map(|found| (*found.lines.start(), found.placement.n()));
            let (size, size_source) = if first.style.form() == Form::Grid {
                (
                    size_for(reach, Some(first.placement.n()), &Findings::default(), "")?.0,
                    SizeSource::Drawn,
                )
            } else {
                size_for(reach, findings.sizes.at(*first.lines.start()), findings, rest)?
            };
            Ok(Self::new(size, size_source, LogKind::PartialBoards, steps))
        });
        Some(findings.problems.first().cloned().map_or(outcome, Err))
    }

    fn new(
        size: Size,
        size_source: SizeSource,
        kind: LogKind,
        steps: impl IntoIterator<Item = Step>,
    ) -> Self {
        let (mut moves, mut boards, mut board) =
            (Packed::default(), Packed::default(), Board::empty(size));
        boards.push(&board);
        for (line, is_placing, (row, column)) in steps {
            let made = Move { line, is_placing, square: size.square_at(row, column) };
            moves.push(&made);
            board = made.made_on(board);
            if moves.len().is_multiple_of(MOVES_BETWEEN_BOARDS) {
                boards.push(&board);
            }
        }
        let solutions = BoardSet { n: size.get(), ..BoardSet::default() };
        Self {
            size,
            size_source,
            kind,
            is_of_tries: false,
            moves,
            boards,
            solving_moves: vec![],
            solutions,
            mistake: None,
        }
    }

    /// The board once so many moves have been made.
    pub fn board_after(&self, moves: usize) -> Board {
        let moves = moves.min(self.moves.len());
        let kept = moves / MOVES_BETWEEN_BOARDS;
        let since = (kept * MOVES_BETWEEN_BOARDS..moves).filter_map(|index| self.moves.get(index));
        since.fold(self.boards.get(kept).unwrap_or(Board::empty(self.size)), |board, made| {
            made.made_on(board)
        })
    }

    pub fn figures(&self) -> Figures {
        let verdict = match self.mistake {
            Some(_) => Verdict::Faulty,
            None if self.solutions.has_every_solution() => Verdict::Complete,
            None => Verdict::Incomplete,
        };
        Figures { verdict, ..self.solutions.figures() }
    }
}

/// Rows and columns count alike, unless a whole search shows one to run from 1 and the other from 0.
fn bases(
    numbers: &(impl Iterator<Item = Place> + Clone),
    stated: Option<usize>,
) -> Option<(usize, usize)> {
    const SMALLEST_SEARCH: usize = 4;
    let span = |part: fn(Place) -> usize| {
        numbers.clone().map(part).min().zip(numbers.clone().map(part).max())
    };
    let (rows, columns) = (span(|place| place.0)?, span(|place| place.1)?);
    let is_one_ahead = |(least, most): (usize, usize), (_, other_most): (usize, usize)| {
        least > 0
            && stated.map_or(
                other_most.checked_add(1) == Some(most)
                    && most.min(numbers.clone().count()) >= SMALLEST_SEARCH,
                |n| most == n,
            )
    };
    let is_from_one = rows.0 > 0 && columns.0 > 0;
    Some((
        usize::from(is_from_one || is_one_ahead(rows, columns)),
        usize::from(is_from_one || is_one_ahead(columns, rows)),
    ))
}

/// `reach` has the smallest size that each line needs.
fn size_for(
    reach: impl Iterator<Item = (usize, usize)>,
    stated: Option<usize>,
    findings: &Findings,
    rest: &str,
) -> Result<(Size, SizeSource), NotationError> {
    let mut reach = reach.peekable();
    let first_line = reach.peek().map_or(1, |&(line, _)| line);
    let (line, needed) = reach.min_by_key(|&(_, n)| std::cmp::Reverse(n)).unwrap_or((1, 1));
    let mentioned =
        || notation::sizes_mentioned_before(rest, first_line).last().filter(|&n| n >= needed);
    let (n, source) = match (findings.options.size, stated.or_else(mentioned)) {
        (Some(size), _) => (size.get(), SizeSource::Chosen),
        (None, Some(n)) => (n, SizeSource::Stated),
        (None, None) => (needed, SizeSource::Smallest),
    };
    match Size::new(n) {
        Ok(size) if needed <= n => Ok((size, source)),
        Ok(size) => Err(Cause::MoveOffBoard { size }.on_line(line)),
        Err(_) => Err(Cause::SizeOutOfRange { n, largest: Size::MAX }.on_line(line)),
    }
}

/// Placements, with the removals that they imply. The search may fill rows or columns.
fn with_removals(placements: &[Step]) -> Vec<Step> {
    let steps_on = |line_of: fn(Place) -> usize| {
        placements
            .windows(2)
            .filter(|pair| line_of(pair[0].2).abs_diff(line_of(pair[1].2)) == 1)
            .count()
    };
    let [row, column]: [fn(Place) -> usize; 2] = [|place| place.0, |place| place.1];
    let line_of = if steps_on(column) > steps_on(row) { column } else { row };
    let (mut steps, mut standing) = (vec![], Vec::<Place>::new());
    for &(line, _, place) in placements {
        let kept = standing
            .iter()
            .position(|&queen| line_of(queen) == line_of(place))
            .unwrap_or(standing.len());
        steps.extend(standing.drain(kept..).rev().map(|queen| (line, false, queen)));
        steps.push((line, true, place));
        standing.push(place);
    }
    steps
}

/// The moves that lead from each board to the next.
fn steps_between(findings: &Findings) -> Result<Vec<Step>, NotationError> {
    if findings.has_too_many() {
        return Err(Cause::TooManyBoards.into());
    }
    let (mut steps, mut standing) = (vec![], Vec::<Place>::new());
    for Found { lines, placement, .. } in findings.boards.iter() {
        let (line, queens) = (*lines.start(), placement.queens());
        if placement.n() > Size::MAX {
            return Err(Cause::SizeOutOfRange { n: placement.n(), largest: Size::MAX }.into());
        }
        let mut new = queens.iter().filter(|queen| !standing.contains(queen));
        match (new.next().copied(), new.next()) {
            (new, None) => {
                let is_gone = |queen: &Place| queens.binary_search(queen).is_err();
                steps.extend(
                    standing
                        .iter()
                        .rev()
                        .filter(|queen| is_gone(queen))
                        .map(|&queen| (line, false, queen)),
                );
                standing.retain(|queen| !is_gone(queen));
                steps.extend(new.map(|queen| (line, true, queen)));
                standing.extend(new);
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
