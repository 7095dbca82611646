//! Runs the parser over a whole text, with one pass for each kind of thing that the text may hold.

use std::ops::RangeInclusive;

use engine::problem::Problem;

use super::findings::{Findings, Options};
use super::prompts::without_hints;
use super::text::{split_lines, without_timestamps};
use super::{
    chains, crash, csplib, entries, fen, grid, latex, literals, merge, moves, sizes, squares,
    totals, variants, vector,
};

/// A pass sees only the lines that earlier passes have not consumed, so the most distinctive forms
/// come first.
const PASSES: [fn(&str, &mut Findings); 18] = [
    variants::grids::find,
    moves::find,
    variants::pairs::find,
    totals::find_before_lists,
    latex::find,
    csplib::find,
    fen::find,
    grid::find,
    grid::find_by_indents,
    crash::find,
    totals::find_named_columns,
    totals::find_tables,
    literals::find,
    entries::find,
    squares::find,
    vector::find,
    totals::find_statements,
    merge::boards_in_two_forms,
];

pub struct Scan {
    /// The text that no pass has consumed yet. Consumed lines are emptied, so line numbers are
    /// kept.
    rest: String,
    passes_done: usize,
    findings: Findings,
}

impl Scan {
    /// `text` must have been normalised.
    pub fn new(text: String, options: Options) -> Self {
        let (rest, sizes) =
            sizes::extract(chains::to_plain_lists(without_timestamps(without_hints(text))));
        Self { rest, passes_done: 0, findings: Findings { options, sizes, ..Findings::default() } }
    }

    /// Reads the text as if it stated this size and no other, unless it states this one already.
    pub fn state_size(&mut self, n: usize) {
        if !self.findings.sizes.contains(n) {
            self.findings.sizes = sizes::Sizes::only(n);
        }
    }

    /// Reads the text as if it stated this size, unless it states one of its own.
    pub fn assume_size(&mut self, n: usize) {
        if self.findings.sizes.first_line().is_none() {
            self.findings.sizes = sizes::Sizes::only(n);
            self.findings.options.size = engine::Size::new(n).ok();
        }
    }

    /// Reads the text as answers for a board with obstacles or regions.
    pub const fn expect_board(&mut self, board: Option<Problem>) {
        self.findings.task_board = board;
    }

    pub fn fraction_done(&self) -> f64 {
        self.passes_done as f64 / PASSES.len() as f64
    }

    /// Runs the next pass. Returns false if none is left, or if the text is over the limit.
    pub fn advance(&mut self) -> bool {
        let pass = PASSES.get(self.passes_done).filter(|_| !self.findings.is_over_the_limit());
        let Some(pass) = pass else { return false };
        self.passes_done += 1;
        let earlier_problems = self.findings.problems.len();
        pass(&self.rest, &mut self.findings);

        let mut consumed = std::mem::take(&mut self.findings.consumed);
        if !consumed.is_empty() {
            consumed.sort_by_key(|lines| *lines.start());
            self.rest = with_lines_emptied(&self.rest, &consumed);
            // Earlier passes' problems are dropped if this pass has recognised their lines.
            let own_problems = self.findings.problems.split_off(earlier_problems);
            self.findings.problems.retain(|problem| {
                let line = problem.line().unwrap_or(0);
                let before = consumed.partition_point(|lines| *lines.start() <= line);
                !consumed[..before].last().is_some_and(|lines| lines.contains(&line))
            });
            self.findings.problems.extend(own_problems);
        }
        true
    }

    /// Runs the remaining passes, and returns the findings and the text that was not consumed.
    pub fn finish(mut self) -> (Findings, String) {
        while self.advance() {}
        (self.findings, self.rest)
    }
}

/// The text with the `consumed` lines emptied. The ranges must be sorted.
fn with_lines_emptied(text: &str, mut consumed: &[RangeInclusive<usize>]) -> String {
    let mut rest = String::new();
    for (number, line) in (1..).zip(split_lines(text)) {
        while consumed.first().is_some_and(|lines| *lines.end() < number) {
            consumed = &consumed[1..];
        }
        if !consumed.first().is_some_and(|lines| lines.contains(&number)) {
            rest += line;
        }
        rest.push('\n');
    }
    rest
}
