//! Check: the verdict on a program's output, and the boards or the moves that it is about.

mod corrections;
mod export;
mod line_numbers;
mod link;
mod proof;
mod replay;
mod task;
pub mod words;

use std::ops::RangeInclusive;
use std::sync::Arc;

use check::notation::{NotationError, Style};
use check::{
    BoardSet, Corrections, Figures, Goal, Log, LogKind, Mark, Outcome, Packed, Reason, Report,
    Role, Status, Task, Verdict,
};
pub use corrections::CorrectionForm;
use engine::Placement;
use engine::problem::Problem;
use jobs::LineIndex;
pub use link::{BoardList, CheckLink, Example, LinkedText, Selection};
pub use replay::{LogMoment, LogTimeline};
pub use task::{USUAL_N, read_task, write_task};

use super::program::is_python;
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::Labels;

/// A longer line is cut to this length for display.
const MAX_LINE_LENGTH: usize = 240;

/// A text to judge. Equality compares pointers, not contents, since a text may be megabytes long.
#[derive(Clone, Debug)]
pub struct Submission {
    pub text: Arc<String>,
    pub file_name: Option<String>,
    pub linked: LinkedText,
}

impl PartialEq for Submission {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text, &other.text)
    }
}

/// A text with its report.
#[derive(Clone, Debug)]
pub struct Checked {
    pub submission: Submission,
    pub corrections: Corrections,
    pub report: Arc<Report>,
    /// The notation for squares in all messages about this text.
    pub labels: Labels,
    lines: Arc<LineIndex>,
}

impl PartialEq for Checked {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.report, &other.report) && self.labels == other.labels
    }
}

/// One of the boards in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The index among the text's boards of this size, or among the missing solutions.
    pub index: usize,
    pub placement: Placement,
    /// `None` for a missing solution, as is `lines`.
    pub status: Option<Status>,
    pub role: Role,
    pub lines: Option<RangeInclusive<usize>>,
    /// The task's own board, which the queens stand on.
    pub own_board: Option<Box<Problem>>,
}

impl Checked {
    pub fn new(
        submission: Submission,
        corrections: Corrections,
        report: Report,
        lines: LineIndex,
    ) -> Self {
        Self {
            submission,
            corrections,
            report: Arc::new(report),
            labels: Labels::Chess,
            lines: Arc::new(lines),
        }
    }

    /// The result for a text that is rejected without being parsed.
    pub fn refused(submission: Submission, error: NotationError, task: Option<Task>) -> Self {
        let mark = task.map(|task| Mark { task, n: task.n(), reason: Reason::Unreadable });
        let report = Report { mark, ..Report::of(Outcome::Unreadable(error)) };
        Self::new(submission, Corrections::default(), report, LineIndex::default())
    }

    pub fn line_count(&self) -> usize {
        self.lines.count()
    }

    pub fn line(&self, number: usize) -> &str {
        self.lines.line(&self.submission.text, number, MAX_LINE_LENGTH).unwrap_or("")
    }

    /// Names squares as the text does, or else by the user's `setting`.
    pub fn with_labels(self, setting: Labels) -> Self {
        let numbered = |rows, columns| match (rows, columns) {
            (0, 0) => Labels::FromZero,
            (1, 1) => Labels::FromOne,
            _ => setting,
        };
        let labels = match (self.log().map(|log| log.kind), self.report.styles.first()) {
            (Some(LogKind::Moves { bases } | LogKind::Placements { bases }), _) => {
                bases.map_or(Labels::Chess, |(rows, columns)| numbered(rows, columns))
            }
            (_, Some(&Style::Vector { base, .. })) => numbered(base, base),
            (_, Some(&Style::Entries { row_base, column_base, .. })) => {
                numbered(row_base, column_base)
            }
            (_, Some(Style::Squares | Style::Fen | Style::Latex)) => Labels::Chess,
            (_, Some(Style::CspLib)) => Labels::FromZero,
            (_, Some(Style::Grid { .. } | Style::Literals) | None) => setting,
        };
        Self { labels, ..self }
    }

    /// Whether the text is not an output at all, but a program that the site can run.
    pub fn is_python(&self) -> bool {
        self.report.verdict() == Verdict::Unreadable && is_python(&self.submission.text)
    }

    pub fn log(&self) -> Option<&Log> {
        self.report.log()
    }

    pub fn sets(&self) -> &[BoardSet] {
        self.report.sets()
    }

    /// The boards of this size, or the first set if there are none.
    pub fn set(&self, size: Option<usize>) -> Option<&BoardSet> {
        self.sets().iter().find(|set| Some(set.n) == size).or(self.sets().first())
    }

    pub fn figures(&self, size: Option<usize>) -> Option<Figures> {
        self.log().map(Log::figures).or_else(|| self.set(size).map(BoardSet::figures))
    }

    /// Whether the program seems to want every solution of this size. If it wants one, the others
    /// are not missing.
    pub fn wants_every_solution(&self, size: Option<usize>) -> bool {
        self.set(size).is_some_and(|set| match self.log() {
            _ if let Some(mark) = self.report.mark => {
                mark.task.goal() == Goal::All && mark.task.n().is_none_or(|n| n == set.n)
            }
            Some(log) => log.figures().verdict != Verdict::Valid,
            None => {
                set.unsolved_steps == 0
                    && (set.longest_list > 1 || set.answers > 1 && !set.faulty.is_empty())
            }
        })
    }

    /// The lists worth offering: those that are not empty or a mere copy of the full list, and the
    /// one that is selected.
    pub fn lists(&self, Selection { size, list: selected, .. }: Selection) -> Vec<BoardList> {
        let Some(set) = self.set(size) else { return vec![] };
        let has_both = !set.faulty.is_empty() && !set.others.is_empty();
        let wants_missing = selected == BoardList::Missing || self.wants_every_solution(size);
        let lists = [
            (BoardList::InOrder, true),
            (BoardList::FaultyFirst, has_both),
            (BoardList::Missing, wants_missing && length(set, BoardList::Missing) > 0),
        ];
        lists.into_iter().filter_map(|(list, is_wanted)| is_wanted.then_some(list)).collect()
    }

    pub fn length(&self, selection: Selection) -> usize {
        self.set(selection.size).map_or(0, |set| length(set, selection.list))
    }

    /// Returns the selection, with its size, list and position each reset to the default if it does
    /// not exist.
    pub fn validated(&self, selection: Selection) -> Selection {
        let size = selection.size.filter(|&n| self.sets().iter().any(|set| set.n == n));
        let list = Some(selection.list)
            .filter(|list| self.lists(Selection { size, ..selection }).contains(list))
            .unwrap_or(BoardList::InOrder);
        let position = if selection.position < self.length(Selection { size, list, ..selection }) {
            selection.position
        } else {
            0
        };
        Selection { size, list, position }
    }

    pub fn entry(&self, Selection { size, list, position }: Selection) -> Option<Entry> {
        let set = self.set(size)?;
        let index = match list {
            BoardList::InOrder => position,
            BoardList::FaultyFirst => {
                set.faulty.get(position).or_else(|| set.others.get(position - set.faulty.len()))?
            }
            BoardList::Missing => {
                let placement = set.missing.as_ref()?.get(position)?;
                return Some(Entry {
                    index: position,
                    placement,
                    status: None,
                    role: Role::Answer,
                    lines: None,
                    own_board: set.own_board.clone(),
                });
            }
        };
        let judged = set.boards.get(index)?;
        Some(Entry {
            index,
            placement: judged.found.placement,
            status: Some(judged.status),
            role: judged.role,
            lines: Some(judged.found.lines),
            own_board: set.own_board.clone(),
        })
    }

    /// The first board that a line is part of.
    pub fn selection_at(&self, line: usize) -> Option<Selection> {
        self.sets().iter().find_map(|set| {
            let position = set.boards.partition_point(|judged| *judged.found.lines.end() < line);
            let is_on_the_line = set.boards.get(position)?.found.lines.contains(&line);
            is_on_the_line.then(|| self.selection_in(set, BoardList::InOrder, position))
        })
    }

    fn selection_in(&self, set: &BoardSet, list: BoardList, position: usize) -> Selection {
        Selection { size: Some(set.n).filter(|&n| n != self.sets()[0].n), list, position }
    }
}

fn length(set: &BoardSet, list: BoardList) -> usize {
    match list {
        BoardList::InOrder | BoardList::FaultyFirst => set.boards.len(),
        BoardList::Missing => set.missing.as_ref().map_or(0, Packed::len),
    }
}

impl Entry {
    pub const fn tone(&self) -> Tone {
        match (self.status, self.role) {
            (Some(Status::Solution), _) => Tone::Safe,
            (Some(_), Role::Answer) => Tone::Conflict,
            _ => Tone::Neutral,
        }
    }

    /// `None` if the board is too large for its squares to be drawn.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = Scene::of_answer(self.placement.board()?, self.own_board.as_deref());
        if let Some(Status::Changes(square)) = self.status {
            scene.frames = vec![(square, Tone::Conflict)];
        }
        Some(scene)
    }
}

pub const fn tone_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Unreadable => Tone::Neutral,
        Verdict::EndsUnsolved | Verdict::EndsSolved | Verdict::Incomplete => Tone::Backtrack,
        Verdict::Faulty => Tone::Conflict,
        Verdict::Complete | Verdict::Valid => Tone::Safe,
    }
}
