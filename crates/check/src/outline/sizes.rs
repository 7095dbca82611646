//! Compares the boards with the sizes that the text gives for them.

use engine::count::published;
use serde::{Deserialize, Serialize};

use super::captions::WordedLine;
use super::cues;
use super::{Entry, Outline, Role};
use crate::notation::{Findings, sizes};

/// An answer that is not of the size that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongSize {
    pub n: usize,
    /// The board's first line.
    pub line: usize,
    pub wanted: usize,
    /// The line that gives the size, or `None` if the user or a task set it.
    pub wanted_on: Option<usize>,
}

/// A line that gives a size, or that asks for one.
#[derive(Clone, Copy)]
pub struct SizeLine {
    line: usize,
    n: Option<usize>,
    /// When input is piped in, the answer to a prompt is not shown, and the number that follows the
    /// prompt is the program's.
    is_prompt: bool,
}

impl SizeLine {
    pub fn of(
        worded: &WordedLine,
        text: &str,
        boards: &[Entry],
        findings: &Findings,
    ) -> Option<Self> {
        let (line, is_prompt) = (worded.line, worded.cues.has_prompt);
        let is_a_board = || {
            let after = boards.partition_point(|board| board.lines.1 < line);
            boards.get(after).is_some_and(|board| board.lines.0 <= line)
        };
        let text = cues::ends(text)[0].trim_end();
        let n = if is_prompt {
            let is_answered = text.ends_with(|c: char| c.is_ascii_digit()) && !is_a_board();
            findings.sizes.stated_on(line).or_else(|| sizes::given(text)).filter(|_| is_answered)
        } else {
            let may_give_one = worded.cues.may_give_a_size && !is_a_board();
            may_give_one.then(|| sizes::given(text)).flatten()
        };
        (is_prompt || n.is_some()).then_some(Self { line, n, is_prompt })
    }
}

impl Outline<'_> {
    /// The first answer whose size is not one of those given just above it, or just below.
    pub fn wrong_size(&self, chosen: Option<usize>, findings: &Findings) -> Option<WrongSize> {
        let mut answers = self.entries.iter().filter(|entry| entry.role != Role::Aside);
        if let Some(wanted) = chosen {
            let first =
                answers.clone().next().filter(|_| answers.all(|entry| entry.n != wanted))?;
            return Some(WrongSize { n: first.n, line: first.lines.0, wanted, wanted_on: None });
        }
        let prompts = |line| {
            self.remarks
                .sizes
                .binary_search_by_key(&line, |size| size.line)
                .is_ok_and(|at| self.remarks.sizes[at].is_prompt)
        };
        let stated = findings.sizes.statements().filter(|&(line, _)| !prompts(line));
        let stated = stated.map(|(line, n)| SizeLine { line, n: Some(n), is_prompt: false });
        let mut lines: Vec<_> = self.remarks.sizes.iter().copied().chain(stated).collect();
        lines.sort_by_key(|size| size.line);

        // The sizes that have been given since the board before them, and since any prompt.
        let (mut given, mut read, mut accepted) = (0..0, 0, None);
        answers.find_map(|board| {
            let above = lines.partition_point(|size| size.line <= board.lines.0);
            if above > read {
                let prompt = lines[read..above].iter().rposition(|size| size.is_prompt);
                (given, read, accepted) = (read + prompt.unwrap_or(0)..above, above, None);
            }
            if accepted.replace(board.n) == Some(board.n) {
                return None;
            }
            let fits = |size: &SizeLine| {
                size.n == Some(board.n)
                    || size.is_prompt && size.n.map(|n| n as u64) == published::solutions(board.n)
            };
            let wanted = lines[given.clone()].iter().rfind(|size| size.n.is_some())?;
            // A program may give each size after its boards. Then none comes before the first.
            let is_given_below =
                lines[0].line > self.entries[0].lines.0 && lines.get(above).is_some_and(fits);
            (!lines[given.clone()].iter().any(fits) && !is_given_below).then_some(WrongSize {
                n: board.n,
                line: board.lines.0,
                wanted: wanted.n?,
                wanted_on: Some(wanted.line),
            })
        })
    }
}
