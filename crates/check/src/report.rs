//! What the judge says of a text.

use serde::{Deserialize, Serialize};

use super::notation::{Ambiguity, Cause, Crash, NotationError, Style};
use super::{BoardSet, Claim, Log, Mark, Runs, Standing, WrongSize};

/// The overall result for a text. The first variant that applies is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// There is no board and no total, or the text cannot be read with confidence.
    Unreadable,
    /// An answer is wrong, repeats or has the wrong size; a total is wrong; a log has a mistake; or
    /// the program crashed.
    Faulty,
    /// The text shows a search's progress, and no run reaches a solution.
    EndsUnsolved,
    /// The text shows a search's progress, and some run reaches a solution.
    EndsSolved,
    /// There are several different solutions, and some are missing.
    Incomplete,
    /// Every solution is there.
    Complete,
    /// Each run gives one solution, or there are only totals, which are right.
    Valid,
}

impl Verdict {
    /// The verdict's machine-readable name, such as `ends-solved`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::EndsUnsolved => "ends-unsolved",
            Self::EndsSolved => "ends-solved",
            Self::Faulty => "faulty",
            Self::Complete => "complete",
            Self::Valid => "valid",
            Self::Incomplete => "incomplete",
        }
    }
}

/// The figures for one size of board. A log's boards are the solutions that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures {
    /// The size.
    pub n: usize,
    /// The verdict on the boards of this size alone.
    pub verdict: Verdict,
    /// The number of boards. A board that is shown in two forms, one right after the other, counts
    /// once.
    pub boards: usize,
    /// The number of boards that are solutions.
    pub valid: usize,
    /// The number of answers that came earlier in the same list.
    pub repeats: usize,
    /// The number of solutions that are not in the text. `None` above N = 14.
    pub missing: Option<usize>,
}

/// The judgement of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub claims: Vec<Claim>,
    /// The ways in which the boards were written.
    pub styles: Vec<Style>,
    pub ambiguity: Option<Ambiguity>,
    /// Lines that have as many numbers as a board but are not part of one: the first such line, and
    /// how many there are.
    pub skipped: Option<(usize, usize)>,
    pub runs: Runs,
    pub crash: Option<Crash>,
    pub wrong_size: Option<WrongSize>,
    /// The line of an empty list among the answers.
    pub empty_answer: Option<usize>,
    /// The text also has a log with no mistake, so its search is better than its answers.
    pub has_right_log: bool,
    /// The result against a task, if one was set.
    pub mark: Option<Mark>,
}

/// Something in a text that speaks against the program.
#[derive(Clone, Copy, Debug)]
pub enum Fault<'a> {
    Crash(Crash),
    WrongSize(WrongSize),
    /// Some answers of this size are no solutions, or repeat.
    Boards(&'a BoardSet),
    EmptyAnswer {
        line: usize,
    },
    Log(&'a Log),
    Total(Claim),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Unreadable(NotationError),
    /// The two readings of an ambiguous text have different verdicts. The likelier one is first.
    Ambiguous(Box<[Report; 2]>),
    /// A set for each size, in the order of the text. A text of totals alone has none.
    Boards(Vec<BoardSet>),
    Log(Box<Log>),
}

impl Report {
    pub const fn of(outcome: Outcome) -> Self {
        Self {
            outcome,
            claims: vec![],
            styles: vec![],
            ambiguity: None,
            skipped: None,
            runs: Runs { count: 0, solved: 0 },
            crash: None,
            wrong_size: None,
            empty_answer: None,
            has_right_log: false,
            mark: None,
        }
    }

    /// The verdict on the whole text.
    pub fn verdict(&self) -> Verdict {
        use Verdict::{Complete, EndsSolved, EndsUnsolved, Faulty, Incomplete, Unreadable, Valid};
        let figures = self.figures();
        let has = |verdict| figures.iter().any(|size| size.verdict == verdict);
        match self.outcome {
            Outcome::Unreadable(_) | Outcome::Ambiguous(_) => Unreadable,
            _ if self.faults().next().is_some() => Faulty,
            _ if has(EndsUnsolved) && self.runs.solved == 0 => EndsUnsolved,
            _ if has(EndsUnsolved) || has(EndsSolved) => EndsSolved,
            _ if has(Incomplete) => Incomplete,
            _ if has(Valid) || figures.is_empty() => Valid,
            _ => Complete,
        }
    }

    /// Everything that makes the text faulty, with the likeliest cause of the others first.
    pub fn faults(&self) -> impl Iterator<Item = Fault<'_>> {
        let boards = self.sets().iter().filter(|set| !set.faulty.is_empty()).map(Fault::Boards);
        let totals = self.claims.iter().filter(|claim| claim.standing == Standing::Wrong);
        (self.crash.map(Fault::Crash).into_iter())
            .chain(self.wrong_size.map(Fault::WrongSize))
            .chain(self.log().filter(|log| log.mistake.is_some()).map(Fault::Log))
            .chain(boards)
            .chain(self.empty_answer.map(|line| Fault::EmptyAnswer { line }))
            .chain(totals.copied().map(Fault::Total))
    }

    pub fn log(&self) -> Option<&Log> {
        match &self.outcome {
            Outcome::Log(log) => Some(log),
            _ => None,
        }
    }

    /// The boards of each size. A log's are the solutions that it reaches.
    pub fn sets(&self) -> &[BoardSet] {
        match &self.outcome {
            Outcome::Boards(sets) => sets,
            Outcome::Log(log) => std::slice::from_ref(&log.solutions),
            Outcome::Unreadable(_) | Outcome::Ambiguous(_) => &[],
        }
    }

    /// The figures for each size, in the order of the text. A text with no boards has none.
    pub fn figures(&self) -> Vec<Figures> {
        match &self.outcome {
            Outcome::Unreadable(_) | Outcome::Ambiguous(_) => vec![],
            Outcome::Boards(sets) => sets.iter().map(BoardSet::figures).collect(),
            Outcome::Log(log) => vec![log.figures()],
        }
    }

    /// Why the text is unreadable, if it is.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("Solution:\n[1, 3, 0, 9]");
    /// assert_eq!(report.error().unwrap().line(), Some(2));
    /// ```
    pub fn error(&self) -> Option<NotationError> {
        match &self.outcome {
            Outcome::Unreadable(error) => Some(error.clone()),
            Outcome::Ambiguous(both) => {
                Some(Cause::TwoReadings(both[0].verdict(), both[1].verdict()).into())
            }
            Outcome::Boards(_) | Outcome::Log(_) => None,
        }
    }

    /// For a log, the line of its first mistake, from 1.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("n = 4\nplace 0 0\nplace 1 1");
    /// assert_eq!(report.first_mistake(), Some(3));
    /// ```
    pub fn first_mistake(&self) -> Option<usize> {
        Some(self.log()?.mistake?.line)
    }

    /// The line, from 1, that shows that the program crashed.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("[1, 3, 0, 2]\nSegmentation fault");
    /// assert_eq!(report.crash_line(), Some(2));
    /// ```
    pub fn crash_line(&self) -> Option<usize> {
        Some(self.crash?.line)
    }

    /// The line, from 1, of the first answer that is not of the size that the text gives.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("n = 5\n[1, 3, 0, 2]");
    /// assert_eq!(report.wrong_size_line(), Some(2));
    /// ```
    pub fn wrong_size_line(&self) -> Option<usize> {
        Some(self.wrong_size?.line)
    }

    /// The lines, counted from 1, that state a wrong total of solutions.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("n = 7: 40 solutions\nn = 8: 96 solutions");
    /// assert_eq!(report.wrong_totals(), [2]);
    /// ```
    pub fn wrong_totals(&self) -> Vec<usize> {
        self.claims
            .iter()
            .filter(|claim| claim.standing == Standing::Wrong)
            .map(|claim| claim.line)
            .collect()
    }
}
