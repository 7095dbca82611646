//! Reads a whole text, in a pass for each kind of thing that it may hold.

use std::ops::RangeInclusive;

use super::findings::{Findings, Options};
use super::text::split_lines;
use super::{
    chains, csplib, entries, fen, framing, grid, latex, literals, merge, moves, sizes, squares,
    text, totals, vector,
};

/// A pass sees only the lines that those before it have left, so the most telling forms come first.
const PASSES: [fn(&str, &mut Findings); 14] = [
    moves::find,
    latex::find,
    csplib::find,
    fen::find,
    grid::find,
    grid::find_by_indents,
    totals::find_tables,
    literals::find,
    entries::find,
    squares::find,
    vector::find,
    totals::find_statements,
    merge::boards_in_two_forms,
    framing::boards_that_frame_a_run,
];

pub struct Scan {
    /// What no pass has taken yet. Lines keep their numbers.
    rest: String,
    passes_made: usize,
    findings: Findings,
}

impl Scan {
    pub fn new(text: &str, options: Options) -> Self {
        let (rest, sizes) = sizes::extract(chains::unlinked(text::tidy(text)));
        Self { rest, passes_made: 0, findings: Findings { options, sizes, ..Findings::default() } }
    }

    pub fn share_done(&self) -> f64 {
        self.passes_made as f64 / PASSES.len() as f64
    }

    /// Makes the next pass, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let pass = PASSES.get(self.passes_made).filter(|_| !self.findings.is_over_the_limit());
        let Some(pass) = pass else { return false };
        self.passes_made += 1;
        let earlier_problems = self.findings.problems.len();
        pass(&self.rest, &mut self.findings);

        let mut taken = std::mem::take(&mut self.findings.taken);
        if !taken.is_empty() {
            taken.sort_by_key(|lines| *lines.start());
            self.rest = without(&self.rest, &taken);
            let own_problems = self.findings.problems.split_off(earlier_problems);
            self.findings.problems.retain(|problem| {
                let line = problem.line().unwrap_or(0);
                let before = taken.partition_point(|lines| *lines.start() <= line);
                !taken[..before].last().is_some_and(|lines| lines.contains(&line))
            });
            self.findings.problems.extend(own_problems);
        }
        true
    }

    /// The findings, and the lines that were not taken.
    pub fn finish(mut self) -> (Findings, String) {
        while self.advance() {}
        (self.findings, self.rest)
    }
}

/// The text with some lines emptied, which are in order.
fn without(text: &str, mut taken: &[RangeInclusive<usize>]) -> String {
    let mut rest = String::new();
    for (number, line) in (1..).zip(split_lines(text)) {
        while taken.first().is_some_and(|lines| *lines.end() < number) {
            taken = &taken[1..];
        }
        if !taken.first().is_some_and(|lines| lines.contains(&number)) {
            rest += line;
        }
        rest.push('\n');
    }
    rest
}
