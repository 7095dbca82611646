//! A program's questions. Their words and numbers are not its results.

use super::text::{offset_in, split_lines};
use super::vocabulary::{COLUMN, ROW, SIZE, SOLUTIONS, Words, words};

#[rustfmt::skip]
pub const PROMPT: Words = Words::of(&[
    "enter", "input", "press", "want", "ingrese", "introduce", "introduzca", "digite", "entrez",
    "eingeben", "введите", "输入",
]);

/// Removes the examples and the limits from prompts. Every line keeps its number.
pub fn without_hints(text: String) -> String {
    let text = without_examples(text);
    let has_limits = |line: &str| limits_in(line).is_some();
    if !(text.contains(':') || text.contains('?')) || !split_lines(&text).any(has_limits) {
        return text;
    }
    let without = |line: &str| {
        limits_in(line).map_or_else(|| line.into(), |limits| line.replacen(limits, "", 1))
    };
    split_lines(&text).map(without).collect::<Vec<String>>().join("\n")
}

/// Moves a size or a total up to the line that names it. Java's `println` leaves "Enter N" and the
/// "8" that is typed on two lines. Every line keeps its number.
pub fn with_figures_beside_their_names(text: String) -> String {
    let is_figure = |line: &str| line.trim_ascii().parse::<u64>().is_ok();
    if !split_lines(&text).skip(1).any(is_figure) {
        return text;
    }
    let last_digit = text.rfind(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let mut lines = split_lines(&text).peekable();
    let (mut joined, mut previous) =
        (String::with_capacity(text.len()), lines.next().unwrap_or(""));
    joined += previous;
    while let Some(line) = lines.next() {
        // More figures below it may be a board, with a queen on each line.
        let is_alone = is_figure(line) && !lines.peek().is_some_and(|next| is_figure(next));
        let is_last = offset_in(&text, line) + line.len() > last_digit;
        if is_alone && names_a_figure(previous, line.trim(), is_last) {
            joined.truncate(joined.trim_end_matches([' ', ':', '=']).len());
            joined = joined + ": " + line.trim() + "\n";
        } else {
            joined = joined + "\n" + line;
        }
        previous = line;
    }
    joined
}

fn names_a_figure(name: &str, figure: &str, is_last: bool) -> bool {
    // With piped input, a last figure under a prompt is the program's result, and not the size.
    let asks_for_the_size =
        PROMPT.any_in(name) && SIZE.any_in(name) && figure.len() <= 2 && !is_last;
    let names_a_total = SOLUTIONS.any_in(name) && Words::of(&["total", "number"]).any_in(name);
    !name.contains(|c: char| c.is_ascii_digit()) && (asks_for_the_size || names_a_total)
}

/// Removes the example from a prompt such as "Enter a start (e.g. 0 1 2 3):", which is no output.
fn without_examples(text: String) -> String {
    const OPENING: &str = "(e.g";
    let Some((start, rest)) = text.contains('(').then(|| text.split_once(OPENING)).flatten() else {
        return text;
    };
    let parts = rest.split(OPENING).map(|part| part.trim_start_matches(|c| c != ')' && c != '\n'));
    std::iter::once(start).chain(parts.map(|part| part.strip_prefix(')').unwrap_or(part))).collect()
}

/// The part of a prompt that says what may be typed: the end of "Enter N (4-12):", "N [default 8]?"
/// or "Enter N between 4 and 12:". Its numbers are not the size.
fn limits_in(line: &str) -> Option<&str> {
    const MAX_PROMPT_BYTES: usize = 120;
    #[rustfmt::skip]
    const LIMIT: Words = Words::of(&[
        "between", "from", "to", "least", "most", "min", "max", "minimum", "maximum", "default",
        "greater", "above", "entre",
    ]);
    let end = line.bytes().take(MAX_PROMPT_BYTES).position(|byte| matches!(byte, b':' | b'?'))?;
    let question = line[..end].trim_end();
    // In "N must be at least 4. Try again:", the limit is in a sentence of its own.
    if question.contains([',', '.', '!']) && question.ends_with("again") {
        return None;
    }
    let start = match question.rfind(['(', '[']).filter(|_| question.ends_with([')', ']'])) {
        Some(bracket) => bracket,
        None if line[end..].starts_with('?') || PROMPT.any_in(question) => {
            let word =
                words(question).find(|word| LIMIT.has(word) && !word.eq_ignore_ascii_case("to"));
            word.map(|word| offset_in(question, word)).or(question.find(['>', '<', '≥', '≤']))?
        }
        None => return None,
    };
    let (asked, limits) = question.split_at(start);
    let is_about_n = PROMPT.any_in(asked) || SIZE.any_in(asked);
    let is_a_limit = LIMIT.any_in(limits)
        || limits.contains(['-', '–', '<', '>', '≤', '≥'])
        || limits.contains("..");
    let numbers = limits.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    // A pair such as "(2, -1)" is a square.
    let is_a_pair = limits.contains(',') && words(limits).next().is_none();
    (is_about_n && is_a_limit && (1..=3).contains(&numbers) && !is_a_pair).then_some(limits)
}

pub fn is_a_question(line: &str) -> bool {
    const CHOICE: Words = Words::of(&["choice", "choose", "option", "select"]);
    line.contains('?') || words(line).any(|word| PROMPT.has(word) || CHOICE.has(word))
}

/// Whether a line asks where a queen goes, as "Enter the column of the first queen" does.
pub fn asks_for_a_queen(line: &str) -> bool {
    const FIRST: Words = Words::of(&["first", "starting", "start", "fixed"]);
    const PLACE: Words = Words::of(&["queen", "position", "square"]);
    FIRST.any_in(line)
        && [PLACE, ROW, COLUMN].iter().any(|it| it.any_in(line))
        && is_a_question(line)
}

/// Whether a line starts like "2. Quit" or "2) Quit".
pub fn is_menu_item(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'0'..=b'9', b'.' | b')', b' ', letter, ..] if letter.is_ascii_alphabetic())
}

/// Whether a prompt repeats the last question without naming what it asks for, as "Too small, try
/// again" and "Enter another number" do.
pub fn asks_again(question: &str) -> bool {
    const AGAIN: Words = Words::of(&["again", "another", "enter"]);
    #[rustfmt::skip]
    const OTHERS: Words = Words::of(&[
        "please", "try", "re", "a", "the", "with", "how", "many", "number", "value", "one", "whole",
        "new", "next", "different", "larger", "bigger", "valid",
    ]);
    let last = question.rsplit([',', '.', '!']).find(|it| !it.trim().is_empty()).unwrap_or("");
    let names_a_new_size = Words::of(&["new", "next"]).any_in(last) && SIZE.any_in(last);
    // A bare "enter: 3" is a debugging line.
    (AGAIN.any_in(last) || names_a_new_size)
        && words(last).count() > 1
        && words(last).all(|word| [AGAIN, SIZE, OTHERS].iter().any(|it| it.has(word)))
}

/// A line without the prompt at its start. When input is piped in, neither the answer nor a new line
/// is shown, so the program's next words follow at once.
pub fn after_unanswered(line: &str) -> &str {
    after_prompt(line).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(line)
}

/// Removes the prompts that are not followed by `n`, which is known to be their answer. That shows
/// that the number in "Enter N: 92" is the program's own.
pub fn without_unanswered(text: &str, n: usize) -> String {
    let is_answer = |rest: &str| rest.trim_end().parse() == Ok(n);
    let without = |line| after_prompt(line).filter(|rest| !is_answer(rest)).unwrap_or(line);
    split_lines(text).map(without).collect::<Vec<_>>().join("\n")
}

fn after_prompt(line: &str) -> Option<&str> {
    let end = line.find([':', '?'])?;
    let question = &line[..end];
    let is_a_prompt = line[end..].starts_with('?')
        || PROMPT.any_in(question)
        || question.eq_ignore_ascii_case("n");
    (is_a_prompt && !question.contains(|c: char| c.is_ascii_digit()))
        .then(|| line[end + 1..].trim_start())
}
