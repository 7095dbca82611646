//! What is wrong with an output, in the terms that the search for its cause needs.

use check::notation::Cause;
use check::{BoardSet, Bug, Fault, Grade, Verdict};
use engine::{Board, BoardIndex, completion};

use super::Evidence;
use crate::Ending;

/// This many missing solutions are followed. The first step that loses any of them is the finding.
pub const MAX_MISSING: usize = 200;

pub enum Symptom {
    /// The first answer that is no solution, and how many answers there are.
    WrongAnswer {
        board: Board,
        output_line: usize,
        answers: usize,
    },
    /// An answer repeats, or is an empty list.
    Repeat,
    Missing(Vec<Board>),
    /// The program says that this size has none. With no size, it prints nothing, or a total of 0.
    NoSolution(Option<usize>),
    TooMany {
        n: usize,
        total: u64,
    },
    TooFew {
        n: usize,
    },
    /// The judge could not read it, as when every stored board has been emptied.
    Unreadable,
}

impl Symptom {
    /// `None` if nothing is wrong that the run could explain. A program that has not finished is not
    /// blamed for what it has yet to print.
    pub fn of(evidence: &Evidence) -> Option<Self> {
        let report = evidence.report;
        let has_givens = report.mark.is_some_and(|mark| mark.task.givens().is_some());
        match report.faults().next() {
            _ if report.mark.is_some_and(|mark| mark.grade() == Grade::Pass) => None,
            // The search is explained by the usual rules alone.
            _ if evidence.request.own_board().is_some() => None,
            Some(Fault::Boards(set)) => Self::of_wrong_boards(set),
            _ if *evidence.ending != Ending::Finished => None,
            Some(Fault::EmptyAnswer { .. }) => Some(Self::Repeat),
            // With given queens, a search is right to pass over many safe squares.
            _ if has_givens => None,
            Some(Fault::Total(claim)) if !claim.counts_families => {
                let (n, total) = (claim.n?, claim.count);
                let listed = report
                    .sets()
                    .iter()
                    .find(|set| set.n == n && set.distinct_solutions as u64 == total);
                match total {
                    0 => Some(Self::NoSolution(Some(n))),
                    _ if Some(total) > claim.true_count => Some(Self::TooMany { n, total }),
                    _ => listed.map_or(Some(Self::TooFew { n }), Self::of_short_list),
                }
            }
            Some(_) => None,
            None if report.verdict() == Verdict::Incomplete => Self::of_short_list(
                report.sets().iter().find(|set| set.figures().verdict == Verdict::Incomplete)?,
            ),
            None => match report.error()?.cause() {
                _ if says_nothing(evidence) => Some(Self::NoSolution(None)),
                Cause::NoBoard | Cause::TotalNeedsSize if has_only_a_zero(evidence.output) => {
                    Some(Self::NoSolution(None))
                }
                Cause::TotalNeedsSize | Cause::TwoReadings(..) | Cause::OwnBoard => None,
                _ => Some(Self::Unreadable),
            },
        }
    }

    /// The N that it is about, if the output says.
    pub fn size(&self) -> Option<usize> {
        match self {
            Self::WrongAnswer { board, .. } => Some(board.size().get()),
            Self::Missing(solutions) => Some(solutions.first()?.size().get()),
            Self::TooMany { n, .. } | Self::TooFew { n } => Some(*n),
            Self::NoSolution(n) => *n,
            Self::Repeat | Self::Unreadable => None,
        }
    }

    fn of_wrong_boards(set: &BoardSet) -> Option<Self> {
        let Some(index) = set.first_wrong else { return Some(Self::Repeat) };
        let found = set.boards.get(index)?.found;
        Some(Self::WrongAnswer {
            board: found.placement.board()?,
            output_line: *found.lines.start(),
            answers: set.answers,
        })
    }

    /// `None` for a list that looks short on purpose.
    fn of_short_list(set: &BoardSet) -> Option<Self> {
        if matches!(set.bug, Some(Bug::OnePerFamily | Bug::OneHalf))
            || is_all_with_given_queens(set)
        {
            return None;
        }
        let missing = set.missing.as_ref()?.iter().take(MAX_MISSING);
        Some(Self::Missing(missing.filter_map(|it| it.board()).collect()))
    }
}

/// Whether the solutions are just those that keep some queens, as an assignment may ask.
fn is_all_with_given_queens(set: &BoardSet) -> bool {
    let keep_shared = |shared: Board, board: Board| {
        shared.queens().filter(|&it| !board.has_queen(it)).fold(shared, Board::without)
    };
    let shared = set.found_solutions().filter_map(|it| it.board()).reduce(keep_shared);
    shared.is_some_and(|shared| {
        shared.queen_count() > 0
            && completion::solutions(&shared).nth(set.distinct_solutions).is_none()
    })
}

/// True for an output such as "Total: 0".
fn has_only_a_zero(output: &str) -> bool {
    output.chars().filter(char::is_ascii_digit).eq(['0'])
}

/// Whether the output has only prompts with their answers, and empty results.
fn says_nothing(Evidence { output, request, .. }: &Evidence) -> bool {
    let is_prompt = |line: &str| request.input.iter().any(|answer| line.ends_with(answer));
    output
        .lines()
        .all(|line| matches!(line.trim(), "" | "[]" | "None" | "False") || is_prompt(line))
}
