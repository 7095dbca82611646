//! What a text says about N.

use engine::Size;

use super::numerals::Numerals;
use super::text::line_ends_in;
use super::vocabulary::{self, Words};
use super::{Cause, NotationError};

/// Each `n = 8` in a text, as its line and its N.
#[derive(Default)]
pub struct Sizes {
    statements: Vec<(usize, usize)>,
    /// The same sizes, in order and each once.
    distinct: Vec<usize>,
}

impl Sizes {
    /// The size last stated by this line, or else the first to be.
    pub fn at(&self, line: usize) -> Option<usize> {
        let index = self.statements_through(line).saturating_sub(1);
        self.statements.get(index).map(|&(_, n)| n)
    }

    pub fn on(&self, line: usize) -> Option<usize> {
        let &(stated_on, n) = self.statements[..self.statements_through(line)].last()?;
        (stated_on == line).then_some(n)
    }

    pub fn statements_through(&self, line: usize) -> usize {
        self.statements.partition_point(|&(stated_on, _)| stated_on <= line)
    }

    pub fn has(&self, n: usize) -> bool {
        self.distinct.binary_search(&n).is_ok()
    }

    /// The size in force, if the text never states the one that a board seems to have.
    pub fn other_than(&self, n: usize, line: usize) -> Option<usize> {
        self.at(line).filter(|_| !self.has(n))
    }

    pub fn first_line(&self) -> Option<usize> {
        self.statements.first().map(|&(line, _)| line)
    }
}

/// Takes the statements out of a text, so that their numbers join no board.
pub fn extract(text: String) -> (String, Sizes) {
    let (mut rest, mut statements) = (String::new(), vec![]);
    let (mut done, mut line) = (0, 1);
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'n' | b'N')) {
        let Some((n, end)) = statement_at(&text, at).filter(|_| at >= done) else { continue };
        line += line_ends_in(&text[done..at]);
        statements.push((line, n));
        rest += &text[done..at];
        rest.push(' ');
        done = end;
    }
    let mut distinct: Vec<_> = statements.iter().map(|&(_, n)| n).collect();
    distinct.sort_unstable();
    distinct.dedup();
    (if done == 0 { text } else { rest + &text[done..] }, Sizes { statements, distinct })
}

/// The N of a statement, and where it ends.
fn statement_at(text: &str, at: usize) -> Option<(usize, usize)> {
    if text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
        return None;
    }
    let rest = text[at + 1..].trim_start_matches([' ', '\t', '"', ')']);
    let rest = rest.strip_prefix(['=', ':']).or_else(|| rest.strip_prefix("be "))?;
    let rest = rest.trim_start_matches([' ', '\t']);
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let n = rest[..digits].parse().unwrap_or(usize::MAX);
    // With its input piped, a prompt runs on into the first board: "Enter N: 2 4 1 3".
    let numbers = rest.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b' ').count();
    let is_a_board = text[at + 1..].starts_with(':')
        && (rest[..numbers].split_whitespace().nth(3).is_some() || is_row_lettered_n(rest));
    (digits > 0 && !is_a_board).then_some((n, text.len() - rest.len() + digits))
}

/// Whether a text starts with as many squares as a grid has whose rows are lettered as far as N.
fn is_row_lettered_n(text: &str) -> bool {
    const FEWEST_SQUARES: usize = 14;
    let cells = text.chars().filter(|&c| !" \t,;|".contains(c));
    cells.take_while(|&c| "01Qq♛♕".contains(c)).nth(FEWEST_SQUARES - 1).is_some()
}

/// A size that a line mentions in passing, as in "8×8", "8 queens" or "board size: 8", and which of
/// the line's numbers say so.
pub fn mentioned(line: &str) -> Option<(usize, std::ops::Range<usize>)> {
    const BEFORE: Words = Words::of(&["size", "queens", "n"]);
    const AFTER: Words = Words::of(&["queens", "queen"]);
    let mut numerals = Numerals::new(line);
    let mut index = 0;
    while let Some(numeral) = numerals.next() {
        let after = numerals.rest().trim_start_matches([' ', '-']);
        let is_square = after.strip_prefix(['x', 'X', '×', '*']).is_some_and(|other| {
            Numerals::new(other)
                .next()
                .is_some_and(|other| other.gap.trim().is_empty() && other.value == numeral.value)
        });
        let is_named = vocabulary::label(numeral.gap).is_some_and(|word| BEFORE.has(word))
            || after.split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| AFTER.has(word));
        if is_square || is_named {
            let n = usize::try_from(numeral.value?).ok()?;
            return Some((n, index..index + 1 + usize::from(is_square)));
        }
        index += 1;
    }
    None
}

/// A stated size, for a form that names its squares.
pub fn named(n: usize) -> Result<Size, NotationError> {
    let Ok(size) = Size::new(n) else {
        return Err(Cause::SizeOutOfRange { n, largest: Size::MAX }.into());
    };
    Ok(size)
}
