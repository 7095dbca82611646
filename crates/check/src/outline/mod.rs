//! The outline of a text: its runs, which of its boards are answers, and which list each is in.
//!
//! The parser finds boards. Here they are put back among the lines around them. `captions.rs`
//! reads those lines, `structure.rs` compares the boards, and `roles.rs` weighs the two.

mod captions;
mod cues;
pub mod empty_lists;
mod lists;
mod roles;
mod runs;
mod sizes;
mod structure;
#[rustfmt::skip]
mod vocabulary;

use std::cell::RefCell;

use captions::{Caption, Opening, Surroundings};
pub use cues::Search;
use cues::{Label, Topic};
use engine::problem::Problem;
pub use roles::Role;
pub use runs::Runs;
pub use sizes::WrongSize;

use crate::notation::text::{offset_in, split_lines};
use crate::notation::{Ambiguity, Findings, Found, Style};
use crate::{Answers, Log, Packed, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Solution,
    /// It has enough queens, and breaks a rule.
    Attacked,
    /// It has too few queens.
    Unfinished,
}

/// A board's place in the outline.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its first line and its last.
    pub lines: (usize, usize),
    pub n: usize,
    style: Style,
    pub shape: Shape,
    pub role: Role,
    /// The index of the first board of its list.
    pub list: usize,
    /// Its list is not meant to have every solution.
    pub is_in_a_sample: bool,
    pub starts_a_run: bool,
}

impl Entry {
    fn of(found: &Found, task_board: Option<&Problem>) -> Self {
        let Found { lines, style, placement, .. } = found;
        let own_board = task_board.filter(|board| board.size().get() == placement.n());
        let shape = match placement.queens().len() {
            count if count < own_board.map_or(placement.n(), Problem::count) => Shape::Unfinished,
            _ if Status::of_wrong(found, own_board).is_none() => Shape::Solution,
            _ => Shape::Attacked,
        };
        Self {
            lines: (*lines.start(), *lines.end()),
            n: placement.n(),
            style: *style,
            shape,
            role: Role::Answer,
            list: 0,
            is_in_a_sample: false,
            starts_a_run: false,
        }
    }

    pub fn is_solution(&self) -> bool {
        self.shape == Shape::Solution
    }
}

/// What the lines with words say about the text as a whole.
#[derive(Default)]
pub struct Remarks {
    /// Some line has a word that a local search would print.
    pub may_be_local_search: bool,
    /// The lines that name a search, in order.
    searches: Vec<(usize, Search)>,
    /// The lines that are only for debugging, in order.
    pub debugging_lines: Vec<usize>,
    /// The lines that are said to hold a solution, in order.
    pub answer_lines: Vec<usize>,
    /// The lines that start a run or name a method, in order.
    pub run_headings: Vec<usize>,
    /// The lines that may be titles, in words that are not known, in order.
    pub unknown_titles: Vec<usize>,
    /// The first line with an empty list that is offered as an answer.
    pub empty_answer: Option<usize>,
    sizes: Vec<sizes::SizeLine>,
}

impl Remarks {
    /// The search that the text has last named, on this line or above it.
    pub fn search_at(&self, line: usize) -> Search {
        let named = self.searches.partition_point(|&(named_on, _)| named_on <= line);
        self.searches[..named].last().map_or(Search::Unknown, |&(_, search)| search)
    }
}

pub struct Outline<'a> {
    text: &'a str,
    /// The first lines of the text. They are needed only to find costs, so are split as they are asked for.
    lines: RefCell<Vec<&'a str>>,
    boards: &'a Packed<Found>,
    /// One for each board, in the order of the text, as `captions` has.
    pub entries: Vec<Entry>,
    captions: Vec<Caption>,
    pub remarks: Remarks,
}

impl<'a> Outline<'a> {
    /// Reads the lines around the boards. No board has its role until [`Self::decide`].
    pub fn of(text: &'a str, boards: &'a Packed<Found>, findings: &Findings) -> Self {
        let entries: Vec<_> =
            boards.iter().map(|found| Entry::of(&found, findings.task_board.as_ref())).collect();
        let mut remarks = Remarks::default();
        let worded = captions::worded_lines(text).map(|(worded, text)| {
            let (line, cues) = (worded.line, worded.cues);
            remarks.may_be_local_search |= cues.hints_at_local_search;
            remarks.searches.extend(cues.search.map(|search| (line, search)));
            remarks.unknown_titles.extend(worded.is_unknown_title().then_some(line));
            remarks.debugging_lines.extend((cues.label == Some(Label::Debugging)).then_some(line));
            if matches!(cues.label, Some(Label::Solution | Label::Solutions)) {
                remarks.answer_lines.push(line + usize::from(cues.ends_in_a_colon));
            }
            let starts_a_run = matches!(cues.topic, Some(Topic::Run | Topic::Method(_)));
            remarks.run_headings.extend(starts_a_run.then_some(line));
            remarks.sizes.extend(sizes::SizeLine::of(&worded, text, &entries, findings));
            worded
        });
        let captions = Surroundings::of(&entries, worded).captions(&entries);
        // Among obstacles, an empty list may be a row with no queen.
        if findings.task_board.is_none_or(|board| board.terrain().has_regions()) {
            remarks.empty_answer = empty_lists::among_answers(text, &entries);
        }
        Self { text, lines: RefCell::default(), boards, entries, captions, remarks }
    }

    /// Gives each board its role and its list.
    pub fn decide(&mut self, answers: Answers, log: Option<&Log>, findings: &mut Findings) {
        self.ask_about_separate_runs(findings);
        let runs = self.mark_runs();
        match (answers, log) {
            (Answers::Every, _) => {}
            (Answers::LastOfEachRun, _) => {
                self.entries.iter_mut().for_each(|entry| entry.role = Role::Aside);
                for run in self.searches() {
                    self.entries[run.end - 1].role = Role::Answer;
                }
            }
            (Answers::AsShown, Some(log)) => self.assign_roles_beside(log),
            (Answers::AsShown, None) => self.assign_roles(&runs, findings),
        }
        self.assign_lists(runs);
    }

    /// "Lauf 1" and "Lauf 2" may be runs that agree, or the numbers of a list with a repeat.
    fn ask_about_separate_runs(&mut self, findings: &mut Findings) {
        let is_in_doubt =
            |&index: &usize| self.captions[index].may_be_a_run && self.entries[index].is_solution();
        let in_doubt: Vec<_> = (0..self.entries.len()).filter(is_in_doubt).collect();
        let follow_each_other = in_doubt.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        if follow_each_other
            && self.distinct(&in_doubt) < in_doubt.len()
            && findings.picks_other_reading(Ambiguity::SeparateRuns)
        {
            for index in in_doubt {
                self.captions[index].opens = Opening::Run;
            }
        }
    }

    /// Whether the text admits, after its last board, that it has found no solution.
    pub fn ends_in_failure(&self) -> bool {
        self.captions.last().is_some_and(|caption| caption.has_failed)
    }

    /// The lines that may give a board's cost: the two before it, the two after it, and its own if
    /// it has only one.
    fn lines_near(&self, index: usize) -> Vec<&'a str> {
        const REACH: usize = 2;
        let (first, last) = self.entries[index].lines;
        let mut lines = self.lines.borrow_mut();
        let unsplit = lines.last().map_or(0, |line| offset_in(self.text, line) + line.len() + 1);
        let wanted = (last + REACH).saturating_sub(lines.len());
        lines.extend(self.text.get(unsplit..).into_iter().flat_map(split_lines).take(wanted));
        let after = index.checked_sub(1).map_or(0, |previous| self.entries[previous].lines.1);
        let before = self.entries.get(index + 1).map_or(usize::MAX, |next| next.lines.0);
        let near = (first.saturating_sub(REACH).max(after + 1)..first)
            .chain((first == last).then_some(first))
            .chain(last + 1..(last + 1 + REACH).min(before));
        near.filter_map(|line| lines.get(line - 1)).flat_map(|line| cues::ends(line)).collect()
    }
}
