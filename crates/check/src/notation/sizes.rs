//! What a text says about N.

use std::ops::Range;

use engine::Size;

use super::numerals::Numerals;
use super::text::{count_newlines, lines, offset_in};
use super::vocabulary::{self, ORDINAL, SOLUTION, Words, words};
use super::{Cause, NotationError, prompts};

const QUEENS: Words = Words::of(&["queens", "reinas", "rainhas", "reines", "damen", "regine"]);
const MEASURE: Words = Words::of(&["size", "order", "dimension", "dimensions"]);

/// Each `n = 8` in a text, as its line and its N.
#[derive(Default)]
pub struct Sizes {
    statements: Vec<(usize, usize)>,
    /// The stated sizes, sorted and without duplicates.
    distinct: Vec<usize>,
}

impl Sizes {
    /// One size, as if it were stated above the first line.
    pub fn only(n: usize) -> Self {
        Self { statements: vec![(0, n)], distinct: vec![n] }
    }

    /// The size that was given to [`Self::only`].
    pub fn assumed(&self) -> Option<usize> {
        self.stated_on(0)
    }

    /// The last size stated on or before `line`, or else the first size stated after it.
    pub fn in_force_at(&self, line: usize) -> Option<usize> {
        let index = self.statements_up_to(line).saturating_sub(1);
        self.statements.get(index).map(|&(_, n)| n)
    }

    pub fn stated_on(&self, line: usize) -> Option<usize> {
        let &(stated_on, n) = self.statements[..self.statements_up_to(line)].last()?;
        (stated_on == line).then_some(n)
    }

    /// Whether a line states different sizes, as in "N=4: 2, N=5: 10".
    pub fn has_several_on(&self, line: usize) -> bool {
        let up_to_line = self.statements[..self.statements_up_to(line)].iter().rev();
        let mut on_line = up_to_line.take_while(|&&(stated_on, _)| stated_on == line);
        on_line.next().is_some_and(|last| on_line.any(|other| other != last))
    }

    pub fn statements_up_to(&self, line: usize) -> usize {
        self.statements.partition_point(|&(stated_on, _)| stated_on <= line)
    }

    pub fn contains(&self, n: usize) -> bool {
        self.distinct.binary_search(&n).is_ok()
    }

    /// The size in force at `line`, if the text never states `n`, the size that a board seems to
    /// have.
    pub fn conflicting_with(&self, n: usize, line: usize) -> Option<usize> {
        self.in_force_at(line).filter(|_| !self.contains(n))
    }

    /// Each statement's line and N.
    pub fn statements(&self) -> impl Iterator<Item = (usize, usize)> {
        self.statements.iter().copied()
    }

    pub fn first_line(&self) -> Option<usize> {
        self.statements.first().map(|&(line, _)| line)
    }
}

/// Removes each `n = 8` from a text, so that its number is not read as part of a board.
pub fn extract(text: String) -> (String, Sizes) {
    let mut statements = vec![];
    let rest = extract_typed(extract_named(text, &mut statements), &mut statements);
    statements.sort_by_key(|&(line, _)| line);
    let mut distinct: Vec<_> = statements.iter().map(|&(_, n)| n).collect();
    distinct.sort_unstable();
    distinct.dedup();
    (rest, Sizes { statements, distinct })
}

fn extract_named(text: String, statements: &mut Vec<(usize, usize)>) -> String {
    if !text.contains('n') && !text.contains('N') {
        return text;
    }
    let mut rest = String::new();
    let (mut copied_to, mut line) = (0, 1);
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'n' | b'N')) {
        let Some((n, end)) = statement_at(&text, at).filter(|_| at >= copied_to) else { continue };
        line += count_newlines(&text[copied_to..at]);
        statements.push((line, n));
        rest += &text[copied_to..at];
        rest.push(' ');
        copied_to = end;
    }
    if copied_to == 0 { text } else { rest + &text[copied_to..] }
}

/// Makes a statement of each answer such as "Enter the board size: 6", so that it replaces the size
/// before it. A text's only size is left as it is: with piped input, it may be the program's result.
fn extract_typed(text: String, statements: &mut Vec<(usize, usize)>) -> String {
    let answers = typed_sizes(&text, statements);
    if answers.is_empty() || statements.len() + answers.len() == 1 {
        return text;
    }
    let (mut rest, mut copied_to) = (String::new(), 0);
    for (line, n, answer) in answers {
        statements.push((line, n));
        let start = offset_in(&text, answer);
        rest += &text[copied_to..start];
        copied_to = start + answer.len();
    }
    rest + &text[copied_to..]
}

/// The sizes that are typed at prompts, each as its line, its N and its slice of the text. `named` has
/// the text's other statements, in order.
fn typed_sizes<'a>(text: &'a str, mut named: &[(usize, usize)]) -> Vec<(usize, usize, &'a str)> {
    let mut answers = vec![];
    let (mut last_question_was_size, mut previous) = (false, "");
    for (line, prompt) in lines(if text.contains(':') || text.contains('?') { text } else { "" }) {
        let newly_named = named.partition_point(|&(stated_on, _)| stated_on <= line);
        if newly_named > 0 {
            named = &named[newly_named..];
            last_question_was_size = prompts::is_a_question(prompt);
        }
        let is_under_a_menu = prompts::is_menu_item(std::mem::replace(&mut previous, prompt));
        let Some((question, answer)) = prompt.rsplit_once([':', '?']) else { continue };
        let Ok(n) = answer.trim().parse() else { continue };
        let is_asked = prompts::is_a_question(prompt);
        if is_asked && given(prompt) == Some(n) {
            last_question_was_size = true;
        } else if n > 1 && (is_asked || is_under_a_menu || prompts::asks_again(question)) {
            last_question_was_size &= !is_under_a_menu && prompts::asks_again(question);
        } else {
            // It is no answer, or it is the 1 or 0 that means yes or no.
            continue;
        }
        answers.extend(last_question_was_size.then_some((line, n, answer)));
    }
    answers
}

/// Parses `n = 8`, `N: 8` or `n be 8`, whose letter is at byte `at`. Returns N and the end offset.
fn statement_at(text: &str, at: usize) -> Option<(usize, usize)> {
    let (before, is_in_name) = (&text[..at], |c: char| c.is_alphanumeric() || c == '_');
    // `h(n) = 3` is a cost, unlike `Enter the size (n): 8`.
    if before.strip_suffix('(').unwrap_or(before).ends_with(is_in_name) {
        return None;
    }
    let rest = text[at + 1..].trim_start_matches([' ', '\t', '"', ')']);
    let rest = rest.strip_prefix(['=', ':']).or_else(|| rest.strip_prefix("be "))?;
    let rest = rest.trim_start_matches([' ', '\t']);
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let n = rest[..digits].parse().unwrap_or(usize::MAX);
    // When input is piped, the first board follows the prompt directly: "Enter N: 2 4 1 3".
    let numbers = rest.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b' ').count();
    let is_a_board = text[at + 1..].starts_with(':')
        && (rest[..numbers].split_whitespace().nth(3).is_some() || is_row_lettered_n(rest));
    // In "Solution n: 3", the letter is short for "number".
    let is_ordinal = text[at + 1..].starts_with(':')
        && vocabulary::label(before).is_some_and(|word| SOLUTION.has(word) || ORDINAL.has(word));
    (digits > 0 && !is_a_board && !is_ordinal).then_some((n, text.len() - rest.len() + digits))
}

/// Whether a text starts with 14 or more cells. If so, the `N:` before it is the label of a grid's
/// 14th row, whose rows are lettered A, B, C and so on.
fn is_row_lettered_n(text: &str) -> bool {
    const MIN_SQUARES: usize = 14;
    let cells = text.chars().filter(|&c| !" \t,;|".contains(c));
    cells.take_while(|&c| "01Qq♛♕".contains(c)).nth(MIN_SQUARES - 1).is_some()
}

/// A size that a line mentions in passing, as in "8×8", "8 queens" or "board size: 8". Also returns
/// the indices, among the line's numbers, of the one or two that make up the mention.
pub fn mentioned(line: &str) -> Option<(usize, Range<usize>)> {
    mentions(line).next()
}

/// Like [`mentioned`], for each mention in turn. "8 queens on an 8×8 board" has two.
pub fn mentions(line: &str) -> impl Iterator<Item = (usize, Range<usize>)> {
    const SQUARES: Words = Words::of(&["squares", "cells"]);
    let (mut numerals, mut indices) = (Numerals::new(line), 0..);
    std::iter::from_fn(move || {
        let is_first = indices.start == 0;
        loop {
            let (numeral, index) = (numerals.next()?, indices.next()?);
            let after = numerals.rest().trim_start_matches([' ', '-']);
            let is_square = after.strip_prefix(['x', 'X', '×', '*']).is_some_and(|other| {
                Numerals::new(other).next().is_some_and(|other| {
                    other.gap.trim().is_empty() && other.value == numeral.value
                })
            });
            let next_word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
            // After "8 queens", that word does not name the next number too.
            let is_named = is_first && names_the_size(numeral.gap) && !SQUARES.has(next_word)
                || QUEENS.has(next_word)
                || next_word.eq_ignore_ascii_case("queen");
            if is_square || is_named {
                let n = usize::try_from(numeral.value?).ok()?;
                return Some((n, index..index + 1 + usize::from(is_square)));
            }
        }
    })
}

/// Whether a label is the size of the board, as "board size" is and "population size" is not.
fn names_the_size(before: &str) -> bool {
    const GRID: Words = Words::of(&["board", "chessboard", "grid"]);
    #[rustfmt::skip]
    const BEFORE_SIZE: Words = Words::of(&[
        "problem", "the", "a", "of", "for", "with", "enter", "input", "n", "another", "new", "next",
    ]);
    const SOME_QUEENS: Words = Words::of(&["fixed", "preplaced", "placed", "given", "initial"]);
    let mut last_words =
        words(before).rev().filter(|word| !Words::of(&["the", "a", "is", "chess"]).has(word));
    let [last, second, third] = std::array::from_fn(|_| last_words.next().unwrap_or(""));
    // "Board dimension is", or "Size of the chessboard".
    if GRID.has(second) && MEASURE.has(last)
        || MEASURE.has(third) && second.eq_ignore_ascii_case("of") && GRID.has(last)
    {
        return true;
    }
    match vocabulary::label(before) {
        Some(word) if word.eq_ignore_ascii_case("size") => {
            words(before).nth_back(1).is_none_or(|word| BEFORE_SIZE.has(word))
        }
        // "Queens count" is the size, but "N-Queens count" is a total.
        Some(word) if word.eq_ignore_ascii_case("count") => {
            words(before).count() == 2 && QUEENS.any_in(before)
        }
        Some(word) if QUEENS.has(word) => !SOME_QUEENS.has(second),
        Some(word) => word.eq_ignore_ascii_case("n"),
        None => false,
    }
}

/// The size that a line gives for the boards, as a title or a typed answer does: "8×8", "the
/// 8-queens problem" or "Number of queens: 8". "Placed 8 queens" only mentions one.
pub fn given(line: &str) -> Option<usize> {
    const TITLE: Words = Words::of(&["problem", "puzzle", "solver", "solving", "problema", "for"]);
    const LABEL: Words = Words::of(&["number", "many", "numero", "número", "nombre"]);
    let (n, numbers) = mentioned(line)?;
    let mut numerals = Numerals::new(line);
    let gap = numerals.nth(numbers.start)?.gap;
    let (after, is_only_number) = (numerals.rest(), numerals.next().is_none());
    let is_title = !names_the_size(gap) && (after.starts_with('-') || TITLE.any_in(line));
    let is_answer = (LABEL.any_in(gap) || MEASURE.any_in(gap))
        && is_only_number
        && words(after).next().is_none();
    (n > 0 && (numbers.len() == 2 || is_title || is_answer)).then_some(n)
}

/// The size that is typed after a prompt, as in "How many queens? 8".
pub fn typed(line: &str) -> Option<usize> {
    let is_answered = line.trim_end().ends_with(|c: char| c.is_ascii_digit());
    (is_answered && line.contains(['?', ':'])).then(|| given(line)).flatten()
}

/// Validates a stated N, for a form that is limited to the sizes of a `Board`.
pub fn to_size(n: usize) -> Result<Size, NotationError> {
    let Ok(size) = Size::new(n) else {
        return Err(Cause::SizeOutOfRange { n, largest: Size::MAX }.into());
    };
    Ok(size)
}
