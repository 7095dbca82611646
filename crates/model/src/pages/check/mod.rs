//! Check: the verdict on a program's output, and the boards or the moves that it is about.

mod export;
mod link;
mod replay;
pub mod words;

use std::ops::RangeInclusive;
use std::sync::Arc;

use check::notation::NotationError;
use check::{BoardSet, Figures, Log, Outcome, Packed, Report, Status, Verdict};
use engine::{Board, Placement, Square};
use jobs::LineIndex;
pub use link::{Answers, BoardList, CheckLink, Example, LinkedText, Selection};
pub use replay::{LogMoment, LogTimeline};

use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::Labels;

/// More of a line than this is never shown.
const LONGEST_LINE: usize = 240;

/// A text to judge. Two are equal only if they are the very same, since one may be megabytes long.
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
    pub answers: Answers,
    pub report: Arc<Report>,
    /// The notation of all that is said of it.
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
    /// Among the text's boards of its size, or among the missing ones, from 0.
    pub index: usize,
    pub placement: Placement,
    /// A missing solution has neither.
    pub status: Option<Status>,
    pub lines: Option<RangeInclusive<usize>>,
}

impl Checked {
    pub fn new(submission: Submission, answers: Answers, report: Report, lines: LineIndex) -> Self {
        Self {
            submission,
            answers,
            report: Arc::new(report),
            labels: Labels::Chess,
            lines: Arc::new(lines),
        }
    }

    /// For a text that is not even read.
    pub fn refused(submission: Submission, error: NotationError) -> Self {
        Self::new(
            submission,
            Answers::default(),
            Report::of(Outcome::Unreadable(error)),
            LineIndex::default(),
        )
    }

    pub fn line_count(&self) -> usize {
        self.lines.count()
    }

    pub fn line(&self, number: usize) -> &str {
        self.lines.line(&self.submission.text, number, LONGEST_LINE).unwrap_or("")
    }

    pub fn log(&self) -> Option<&Log> {
        match &self.report.outcome {
            Outcome::Log(log) => Some(log),
            _ => None,
        }
    }

    pub fn sets(&self) -> &[BoardSet] {
        match &self.report.outcome {
            Outcome::Boards(sets) => sets,
            Outcome::Log(log) => std::slice::from_ref(&log.solutions),
            Outcome::Unreadable(_) | Outcome::Torn(_) => &[],
        }
    }

    /// The set of a size, or else the first.
    pub fn set(&self, size: Option<usize>) -> Option<&BoardSet> {
        self.sets().iter().find(|set| Some(set.n) == size).or(self.sets().first())
    }

    pub fn figures(&self, size: Option<usize>) -> Option<Figures> {
        self.log().map(Log::figures).or_else(|| self.set(size).map(BoardSet::figures))
    }

    pub fn verdict(&self, size: Option<usize>) -> Verdict {
        self.figures(size).map_or(Verdict::Unreadable, |figures| figures.verdict)
    }

    /// The lists that have something of their own to show.
    pub fn lists(&self, size: Option<usize>) -> Vec<BoardList> {
        let Some(set) = self.set(size) else { return vec![] };
        let has_both = !set.faulty.is_empty() && !set.sound.is_empty();
        let lists = [
            (BoardList::InOrder, true),
            (BoardList::FaultyFirst, has_both),
            (BoardList::Missing, length(set, BoardList::Missing) > 0),
        ];
        lists.into_iter().filter_map(|(list, is_wanted)| is_wanted.then_some(list)).collect()
    }

    pub fn length(&self, selection: Selection) -> usize {
        self.set(selection.size).map_or(0, |set| length(set, selection.list))
    }

    /// The same selection if it names a board, and otherwise the first.
    pub fn valid(&self, selection: Selection) -> Selection {
        let size = selection.size.filter(|&n| self.sets().iter().any(|set| set.n == n));
        let list = Some(selection.list)
            .filter(|list| self.lists(size).contains(list))
            .unwrap_or(BoardList::InOrder);
        let place = if selection.place < self.length(Selection { size, list, ..selection }) {
            selection.place
        } else {
            0
        };
        Selection { size, list, place }
    }

    pub fn entry(&self, Selection { size, list, place }: Selection) -> Option<Entry> {
        let set = self.set(size)?;
        let index = match list {
            BoardList::InOrder => place,
            BoardList::FaultyFirst => {
                set.faulty.get(place).or_else(|| set.sound.get(place - set.faulty.len()))?
            }
            BoardList::Missing => {
                let placement = set.missing.as_ref()?.get(place)?;
                return Some(Entry { index: place, placement, status: None, lines: None });
            }
        };
        let judged = set.boards.get(index)?;
        Some(Entry {
            index,
            placement: judged.found.placement,
            status: Some(judged.status),
            lines: Some(judged.found.lines),
        })
    }

    /// The first board that a line is part of.
    pub fn selection_at(&self, line: usize) -> Option<Selection> {
        self.sets().iter().find_map(|set| {
            let place = set.boards.partition_point(|judged| *judged.found.lines.end() < line);
            let size = Some(set.n).filter(|&n| n != self.sets()[0].n);
            set.boards.get(place)?.found.lines.contains(&line).then_some(Selection {
                size,
                list: BoardList::InOrder,
                place,
            })
        })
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
        match self.status {
            Some(Status::Solution) => Tone::Safe,
            Some(Status::Repeat(_) | Status::Attack(_) | Status::Unfinished) => Tone::Conflict,
            None => Tone::Neutral,
        }
    }

    /// `None` if the board is too large for its squares to be drawn.
    pub fn scene(&self) -> Option<Scene> {
        self.placement.board().map(scene_of)
    }
}

/// A queen slides along its row from one board to the next, if it has the row to itself.
fn scene_of(board: Board) -> Scene {
    let before_it = |queen: Square| {
        board
            .queens()
            .filter(|other| other.rank() == queen.rank() && other.column() < queen.column())
            .count()
    };
    Scene::with_attacks(board, |queen| queen.rank() + board.size().get() * before_it(queen))
}

pub const fn tone_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Unreadable => Tone::Neutral,
        Verdict::EndsSolved | Verdict::Incomplete => Tone::Backtrack,
        Verdict::Faulty => Tone::Conflict,
        Verdict::Complete | Verdict::Valid => Tone::Safe,
    }
}
