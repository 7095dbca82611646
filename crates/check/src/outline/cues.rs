//! What the words of one line say about the boards near it.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::vocabulary::{
    COMPLETE_METHOD, COST, DEBUGGING, DEPTH, FAILURE, FINDING, INTENT, LOCAL_METHOD, METHOD,
    PROVISIONAL, RANDOM, RUN, SAMPLE, SCORE, START, STEP, SUCCESS, TRIES,
};
use crate::notation::numerals::Numerals;
use crate::notation::prompts::PROMPT;
use crate::notation::sizes;
use crate::notation::text::offset_in;
use crate::notation::vocabulary::{
    BOARD, NEGATION, SIZE, SOLUTION, SOLUTIONS, STATISTIC, calls_a_list_valid, label, wording,
    words,
};

/// Only this much of each end of a line is read, since a line may be megabytes long.
const MAX_BYTES: usize = 160;

/// What a line calls a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Solution,
    /// The heading of a list, or a total.
    Solutions,
    Start,
    Step,
    /// The line admits that the search has no solution to show.
    Failure,
    Debugging,
}

/// What a line is about, if it is not about one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// It starts a run, as "Trial 2" does.
    Run,
    /// It names an algorithm. The hash is of the name.
    Method(u64),
    /// It heads a few of the solutions.
    Sample,
    Statistic,
    /// None of its words is known.
    Unknown,
}

/// The kind of search that a line names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// It may stop without a solution.
    Local,
    Complete,
    /// The line does not show which search prints the lines below it.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It says that no queens attack each other.
    Zero,
    Other,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts about a line")]
pub struct Cues {
    /// A hash of the words before any list, which is the same for all lines from one print statement.
    pub wording: u64,
    pub label: Option<Label>,
    pub topic: Option<Topic>,
    pub cost: Option<Cost>,
    pub search: Option<Search>,
    /// It has a word that a local search would print.
    pub hints_at_local_search: bool,
    pub calls_a_list_valid: bool,
    /// It says how many tries a search took.
    pub counts_tries: bool,
    pub has_prompt: bool,
    /// Its prompt asks for N, and so starts a run.
    pub asks_for_a_size: bool,
    pub ends_in_a_colon: bool,
    /// Whether it is worth looking for a size in the line.
    pub may_give_a_size: bool,
}

/// The two ends of a line, which are all of it unless it is long.
pub fn ends(line: &str) -> [&str; 2] {
    let (head, rest) = line.split_at(line.floor_char_boundary(MAX_BYTES));
    [head, &rest[rest.ceil_char_boundary(rest.len().saturating_sub(MAX_BYTES))..]]
}

/// A hash that is the same for lines with the same cues. `None` for a line with no words.
pub fn key(line: &str) -> Option<u64> {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let has_words = |text: &&str| {
        let is_word =
            |pair: &[u8]| is_letter(pair[0]) && (is_letter(pair[1]) || pair[0] | 32 == b'h');
        text.as_bytes().windows(2).any(is_word)
    };
    ends(line).iter().any(has_words).then(|| {
        let (mut hasher, mut is_in_number) = (FxHasher::default(), false);
        for byte in ends(line).into_iter().flat_map(str::bytes) {
            // All that matters of a number is whether it starts with 0.
            match byte {
                b'0'..=b'9' if is_in_number => {}
                b'1'..=b'9' => hasher.write_u8(b'1'),
                _ => hasher.write_u8(byte),
            }
            is_in_number = byte.is_ascii_digit();
        }
        hasher.finish()
    })
}

impl Cues {
    pub fn of(line: &str) -> Self {
        let line = ends(line).join(" ");
        let calls_a_list_valid = calls_a_list_valid(&line);
        let after_prompt = after_prompt(&line);
        let asks_for_a_size =
            after_prompt.is_some_and(|after| SIZE.any_in(&line[..line.len() - after.len()]));
        let line = after_prompt.unwrap_or(&line).trim();
        let topic = topic(line);
        let cost = cost(line).filter(|_| !INTENT.any_in(line));
        let label = label_of(line, topic);
        let is_progress = matches!(label, Some(Label::Step)) || cost.is_some();
        Self {
            wording: wording(words(line.split(['[', '(', '{']).next().unwrap_or(line))),
            label,
            topic,
            cost,
            search: search(line),
            hints_at_local_search: local_words(line).next().is_some()
                || is_progress && !COMPLETE_METHOD.any_in(line) && !METHOD.any_in(line)
                || label == Some(Label::Failure)
                    && words(line).any(|word| FAILURE.has(word) && !NEGATION.has(word)),
            calls_a_list_valid,
            counts_tries: TRIES.any_in(line),
            asks_for_a_size,
            has_prompt: after_prompt.is_some(),
            ends_in_a_colon: line.ends_with(':'),
            may_give_a_size: sizes::mentioned(line).is_some()
                || line.contains(['x', 'X', '×', '*']),
        }
    }

    /// Whether the line may head a list of solutions of its own.
    pub fn may_be_a_heading(&self) -> bool {
        match self.topic {
            Some(Topic::Method(_)) => true,
            _ if self.has_prompt => false,
            Some(Topic::Statistic) => self.label == Some(Label::Solutions),
            _ => self.label != Some(Label::Debugging),
        }
    }
}

/// What follows a line's last prompt, if it has one. When input is piped in, no new line does.
fn after_prompt(line: &str) -> Option<&str> {
    let question = line.find('?').filter(|_| !admits_failure(line));
    let last_word = words(line).rfind(|word| PROMPT.has(word)).map(|word| offset_in(line, word));
    let prompt = &line[question.max(last_word)?..];
    Some(prompt.split_once([':', '?']).map_or("", |(_, after)| after))
}

/// The words of a line that belong to a local search. "Min" is one in "min-conflicts", and not in "2 min".
fn local_words(line: &str) -> impl Iterator<Item = &str> {
    words(line).filter(move |word| {
        LOCAL_METHOD.has(word) && (!word.eq_ignore_ascii_case("min") || COST.any_in(line))
    })
}

/// The words that name a local search. A plural, such as "iterations", only names a figure.
fn local_name(line: &str) -> impl Iterator<Item = &str> {
    local_words(line).filter(|word| !word.ends_with('s'))
}

fn search(line: &str) -> Option<Search> {
    let is_local = local_name(line).next().is_some();
    // A menu lists searches that may never run, and a search's figures come after its results.
    let is_in_a_menu =
        line.trim_start_matches(['[', '(']).starts_with(|c: char| c.is_ascii_digit());
    (is_local || COMPLETE_METHOD.any_in(line)).then(|| match is_local {
        true if !is_in_a_menu => Search::Local,
        false if !is_in_a_menu && !STATISTIC.any_in(line) => Search::Complete,
        _ => Search::Unknown,
    })
}

fn topic(line: &str) -> Option<Topic> {
    let is_method = |word: &&str| COMPLETE_METHOD.has(word) || METHOD.has(word);
    let name = || words(line).filter(is_method).chain(local_name(line));
    let first = Numerals::new(line).next();
    let numbers_a_run = first.is_some_and(|numeral| {
        let label = label(numeral.gap.trim_end_matches(['#', ' ']));
        label.is_some_and(|word| RUN.has(word)) && !SOLUTION.any_in(numeral.gap)
    });
    let is_known = |word| [SOLUTION, SOLUTIONS, BOARD, STEP].iter().any(|kind| kind.has(word));
    if numbers_a_run {
        Some(Topic::Run)
    } else if name().next().is_some() || line.to_lowercase().contains("depth first") {
        Some(Topic::Method(wording(name())))
    } else if SAMPLE.any_in(line) {
        Some(Topic::Sample)
    } else if STATISTIC.any_in(line) || line.ends_with("...") {
        Some(Topic::Statistic)
    } else {
        (!words(line).any(is_known)).then_some(Topic::Unknown)
    }
}

fn label_of(line: &str, topic: Option<Topic>) -> Option<Label> {
    let is_title = matches!(topic, Some(Topic::Method(_)));
    let claims = !INTENT.any_in(line) && !line.contains('%') && !line.ends_with("False");
    let numbers_a_depth = || {
        Numerals::new(line).any(|numeral| label(numeral.gap).is_some_and(|word| DEPTH.has(word)))
    };
    let is_debugging = words(line).next().is_some_and(|word| DEBUGGING.has(word)) && !is_title;
    let is_random_start = RANDOM.any_in(line) && !SOLUTION.any_in(line);
    if is_debugging {
        // "DEBUG: found solution" and "Checking (1, 3, 0, 2): valid" offer their boards.
        let announces = FINDING.any_in(line) && SOLUTION.any_in(line) && claims
            || words(line).next_back().is_some_and(|word| SUCCESS.has(word));
        Some(if announces && !NEGATION.any_in(line) { Label::Solution } else { Label::Debugging })
    } else if admits_failure(line) {
        Some(Label::Failure)
    } else if (START.any_in(line) || is_random_start) && !is_title && (claims || line.contains('['))
    {
        Some(Label::Start)
    } else if PROVISIONAL.any_in(line) && !(is_title && line.to_lowercase().contains("first")) {
        Some(Label::Step)
    } else if claims && SOLUTIONS.any_in(line) {
        Some(Label::Solutions)
    } else if claims && (SOLUTION.any_in(line) || SUCCESS.any_in(line)) {
        Some(Label::Solution)
    } else if STEP.any_in(line) && !INTENT.any_in(line) {
        Some(Label::Step)
    } else {
        numbers_a_depth().then_some(Label::Debugging)
    }
}

/// True for "Stuck", "No solution found" and "Solved: False", but not for "Solution no. 2" or
/// "A solution with no conflicts".
fn admits_failure(line: &str) -> bool {
    let is_goal = |word: &str| [SOLUTION, SOLUTIONS, SUCCESS].iter().any(|kind| kind.has(word));
    let mut after_negation = words(line).skip_while(|word| !NEGATION.has(word)).skip(1).take(5);
    let is_denied = after_negation
        .find(|word| is_goal(word) || FINDING.has(word) || COST.has(word))
        .is_some_and(|word| !COST.has(word));
    let is_answered_no = line.rsplit_once([':', '?', '=']).is_some_and(|(question, answer)| {
        ["false", "no"].iter().any(|no| answer.trim().eq_ignore_ascii_case(no))
            && words(question).any(|word| is_goal(word) && !word.eq_ignore_ascii_case("valid"))
    });
    // "Local minimum" is a failure. "Maximum steps: 100" and "Failed: 14" are figures.
    let is_figure = || {
        line.trim_end_matches('%').ends_with(|c: char| c.is_ascii_digit())
            && line.contains(':')
            && !line.to_lowercase().contains("local")
    };
    is_denied || is_answered_no || FAILURE.any_in(line) && !is_figure()
}

/// The cost that a line gives, as in "h = 3", "Attacking pairs: 3" or "3 conflicts".
pub fn cost(line: &str) -> Option<Cost> {
    let mut numerals = Numerals::new(line);
    while let Some(numeral) = numerals.next() {
        let name = numeral.gap.rsplit([',', ';', '[', ']']).next().unwrap_or("");
        let is_h =
            name.contains(['=', ':']) && words(name).any(|word| word.eq_ignore_ascii_case("h"));
        let unit = numerals.rest().strip_prefix(' ').unwrap_or("");
        let unit = unit.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        if LOCAL_METHOD.any_in(name) && !name.contains(['=', ':']) {
            continue;
        }
        if SCORE.any_in(name) {
            return Some(Cost::Other);
        } else if is_h || COST.any_in(name) || COST.has(unit) {
            return Some(if numeral.value == Some(0) { Cost::Zero } else { Cost::Other });
        }
    }
    None
}
