//! Gathers, for each board, what the lines around it say.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cues::{self, Cost, Cues, Label, Topic};
use super::{Entry, Shape};
use crate::notation::cache::ParseCache;
use crate::notation::numerals::Numerals;
use crate::notation::text::lines_if_worded;
use crate::notation::vocabulary::wording;

/// Of the lines between two boards, only this many at each end can be about them.
const MAX_NEAR_LINES: usize = 8;

/// A line with words.
#[derive(Clone, Copy)]
pub struct WordedLine {
    pub line: usize,
    pub cues: Cues,
    /// Its first number, such as the 2 of "Solution 2".
    number: Option<u32>,
}

impl WordedLine {
    /// Whether the line may name an algorithm in words that are not known, as "Naive" does.
    pub fn is_unknown_title(&self) -> bool {
        self.cues.topic == Some(Topic::Unknown)
            && self.cues.label.is_none()
            && self.number.is_none()
    }
}

/// How plainly the text calls a board a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claimed {
    #[default]
    No,
    /// The board starts a list that is headed "Solutions", or ends one that a total counts.
    AsAList,
    /// A line after the board says that the search succeeded.
    Afterwards,
    InItsCaption,
}

/// Whether a board is the first of a new list, or of a new run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    #[default]
    Nothing,
    List,
    Run,
}

#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts about a board")]
pub struct Caption {
    pub claimed: Claimed,
    /// A label of progress or of debugging.
    pub label: Option<Label>,
    pub has_cost: bool,
    /// A line below it admits that the search has found no solution.
    pub has_failed: bool,
    pub opens: Opening,
    /// Its heading says that the list has only some of the solutions.
    pub heads_a_sample: bool,
    /// It may be a run of its own: it is numbered under a word that is not known, which may mean
    /// "run" or "solution", or it says how many tries it took.
    pub may_be_a_run: bool,
    /// The wording of the board's own line, which tells "DFS: […]" from "BFS: […]".
    pub wording: u64,
}

/// The lines that have words, in order.
pub fn worded_lines(text: &str) -> impl Iterator<Item = (WordedLine, &str)> {
    let mut cache = ParseCache::new();
    lines_if_worded(text).filter_map(move |(line, text)| {
        let cues = cache.get_or_insert_with(cues::key(text)?, || Cues::of(text));
        let caption = cues::ends(text)[0].split(['[', '(', '{']).next().unwrap_or("");
        let number = Numerals::new(caption).next().and_then(|first| first.value?.try_into().ok());
        Some((WordedLine { line, cues, number }, text))
    })
}

/// Sorts the worded lines by the boards that they are near.
pub struct Surroundings {
    lines: Vec<WordedLine>,
    /// For each board, the lines between it and the one before. The last range follows the last board.
    gaps: Vec<Range<usize>>,
    /// For each board, the index of its own first line, if that has words.
    own: Vec<Option<usize>>,
    is_claimed_inside: Vec<bool>,
}

impl Surroundings {
    pub fn of(entries: &[Entry], worded: impl Iterator<Item = WordedLine>) -> Self {
        let (mut lines, mut gaps, mut own) = (Vec::<WordedLine>::new(), vec![], vec![]);
        let (mut worded, mut is_claimed_inside) = (worded.peekable(), vec![]);
        for entry in entries.iter().map(Some).chain([None]) {
            let (first, last) = entry.map_or((usize::MAX, 0), |entry| entry.lines);
            let start = lines.len();
            while let Some(line) = worded.next_if(|worded| worded.line < first) {
                if lines.len() - start == 2 * MAX_NEAR_LINES {
                    lines.remove(start + MAX_NEAR_LINES);
                }
                lines.push(line);
            }
            gaps.push(start..lines.len());
            lines.extend(worded.next_if(|worded| worded.line == first));
            // Several boards may share a line.
            own.push(lines.len().checked_sub(1).filter(|&index| lines[index].line == first));
            // A board that is shown in two forms may be called a solution between them.
            let inner = std::iter::from_fn(|| worded.next_if(|worded| worded.line <= last));
            is_claimed_inside
                .push(inner.filter(|line| line.cues.label == Some(Label::Solution)).count() == 1);
        }
        Self { lines, gaps, own, is_claimed_inside }
    }

    fn gap(&self, index: usize) -> &[WordedLine] {
        self.gaps.get(index).map_or(&[], |gap| &self.lines[gap.clone()])
    }

    /// The wordings of the lines above the first board. A later line with one of them is a header.
    fn header_wordings(&self) -> FxHashSet<u64> {
        let may_head = |line: &&WordedLine| !line.cues.has_prompt || line.cues.label.is_some();
        self.gap(0).iter().filter(may_head).map(|line| line.cues.wording).collect()
    }

    /// Whether a line in a gap heads a list. A line that comes with every board does not.
    fn is_heading(&self, line: &WordedLine, gap: usize) -> bool {
        let mut neighbours = self.gap(gap.wrapping_sub(1)).iter().chain(self.gap(gap + 1));
        line.cues.may_be_a_heading()
            && !neighbours.any(|other| other.cues.wording == line.cues.wording)
    }

    pub fn captions(&self, entries: &[Entry]) -> Vec<Caption> {
        let header_wordings = self.header_wordings();
        let is_header = |line: &WordedLine| {
            let is_numbered = line.number.is_some() && line.cues.cost.is_none();
            line.cues.ends_in_a_colon
                || line.cues.asks_for_a_size
                || matches!(line.cues.topic, Some(Topic::Run))
                || line.cues.label == Some(Label::Start)
                || (is_numbered && line.cues.label == Some(Label::Step))
                || header_wordings.contains(&line.cues.wording)
                || matches!(line.cues.topic, Some(Topic::Method(_)))
                    && line.cues.label.is_none()
                    && line.cues.cost.is_none()
        };
        // "Trying column 2" above a board is about that board only if the answers have captions.
        let is_a_caption =
            |line: &WordedLine| line.cues.label == Some(Label::Solution) && is_header(line);
        let has_captions = self.lines.iter().any(is_a_caption);
        let is_about_the_board = |line: &&WordedLine| {
            line.cues.label != Some(Label::Debugging) || line.cues.ends_in_a_colon || has_captions
        };
        let (mut captions, mut latest) =
            (Vec::<Caption>::with_capacity(entries.len()), Latest::default());
        for index in 0..=entries.len() {
            let gap = self.gap(index);
            let is_last = index == entries.len();
            let footers = gap.iter().position(is_header).filter(|_| !is_last).unwrap_or(gap.len());
            let (footers, headers) = gap.split_at(footers);
            let mut caption = Caption::default();
            if let Some(previous) = captions.last_mut() {
                let follows_a_solution = entries[index - 1].is_solution();
                for line in footers {
                    // "Solution found!" may be about the board before it, or the one after it.
                    let heads_the_next =
                        line.cues.label == Some(Label::Solution) && !is_last && !follows_a_solution;
                    if heads_the_next {
                        caption.read_header(line);
                    } else {
                        previous.read_footer(line, is_last.then_some(entries.len()));
                    }
                }
            }
            if is_last {
                break;
            }
            let own = self.own[index].map(|own| &self.lines[own]);
            for line in headers.iter().filter(is_about_the_board).chain(own) {
                caption.read_header(line);
                caption.opens = caption.opens.max(latest.opening_at(line));
            }
            for line in gap.iter().filter(|line| self.is_heading(line, index)) {
                caption.opens = caption.opens.max(Opening::List);
                caption.heads_a_sample |= line.cues.topic == Some(Topic::Sample);
            }
            if let Some(own) = own {
                caption.wording = own.cues.wording;
                caption.heads_a_sample |= own.cues.topic == Some(Topic::Sample);
            }
            // A right board that passes a test stays a debugging line, so that it is no repeat.
            let is_wrongly_passed = entries[index].shape == Shape::Attacked
                && own.is_some_and(|own| own.cues.calls_a_list_valid);
            if self.is_claimed_inside[index] || is_wrongly_passed {
                caption.claimed = Claimed::InItsCaption;
            }
            caption.may_be_a_run = own.or(headers.last()).is_some_and(|line| {
                line.cues.topic == Some(Topic::Unknown) && line.number.is_some()
                    || line.cues.counts_tries
            });
            captions.push(caption);
        }
        captions
    }
}

impl Caption {
    pub fn has_words_on_its_line(&self) -> bool {
        self.wording != wording(std::iter::empty())
    }

    /// Reads a line above the board, or its own line. A nearer line overrules a further one.
    fn read_header(&mut self, line: &WordedLine) {
        self.has_cost |= line.cues.cost.is_some();
        match line.cues.label {
            Some(Label::Solution) => (self.claimed, self.label) = (Claimed::InItsCaption, None),
            Some(Label::Solutions) => (self.claimed, self.label) = (Claimed::AsAList, None),
            Some(label) => (self.claimed, self.label) = (Claimed::No, Some(label)),
            None => {}
        }
    }

    /// Reads a line below the board. If that is the text's last, `boards` is how many there are.
    fn read_footer(&mut self, line: &WordedLine, boards: Option<usize>) {
        let is_counted = boards.is_some() && line.number.map(|count| count as usize) == boards;
        let claimed = match (line.cues.label, line.cues.cost) {
            (Some(Label::Failure), _) => {
                self.has_failed = true;
                Claimed::No
            }
            (Some(Label::Solutions), _) if is_counted => Claimed::AsAList,
            (_, Some(Cost::Other)) => {
                self.has_cost = true;
                Claimed::No
            }
            (Some(Label::Solution), _) => Claimed::Afterwards,
            (_, Some(Cost::Zero)) if boards.is_some() => Claimed::Afterwards,
            _ => Claimed::No,
        };
        self.claimed = self.claimed.max(claimed);
    }
}

/// The latest run, method and ordinals that the text has named. A change in one starts something new.
#[derive(Default)]
struct Latest {
    run: Option<u32>,
    method: Option<u64>,
    solution: Option<u32>,
    step: Option<u32>,
}

impl Latest {
    fn opening_at(&mut self, line: &WordedLine) -> Opening {
        let starts_again = |latest: &mut Option<u32>| {
            line.number.is_some_and(|number| latest.replace(number) > Some(number) && number <= 1)
        };
        let is_new_run = match line.cues.topic {
            Some(Topic::Run) => std::mem::replace(&mut self.run, line.number) != line.number,
            Some(Topic::Method(name)) => self.method.replace(name) != Some(name),
            _ => false,
        };
        match line.cues.label {
            _ if is_new_run || line.cues.asks_for_a_size => {
                (self.solution, self.step) = (None, None);
                Opening::Run
            }
            Some(Label::Step) if line.cues.cost.is_none() && starts_again(&mut self.step) => {
                Opening::Run
            }
            Some(Label::Solution) if starts_again(&mut self.solution) => Opening::List,
            _ => Opening::Nothing,
        }
    }
}
