//! The numbers of solutions that a program prints, one at a time or as a table.

mod columns;
mod sentences;
mod tables;
mod unclear;
mod unnamed;

pub use columns::find_named_columns;
pub use sentences::find_before_lists;
use serde::{Deserialize, Serialize};
pub use tables::find_tables;

use super::findings::Findings;
use super::numerals::{Numeral, Numerals};
use super::text::lines;
use super::vocabulary::{COLUMN, ROW, Words, label, words};

/// A longer line is assumed not to be about a total.
const MAX_LINE_LENGTH: usize = 200;

#[rustfmt::skip]
const TOTAL: Words = Words::of(&[
    "total", "count", "found", "totale", "totales", "anzahl", "gesamt", "всего", "количество",
]);

#[rustfmt::skip]
const FAMILIES: Words = Words::of(&[
    "unique", "distinct", "fundamental", "canonical", "symmetry", "rotation", "rotations", "únicas",
    "uniques", "eindeutige",
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub line: usize,
    pub n: Option<usize>,
    pub count: u64,
    /// The total is called "unique" or similar, so it may count one solution for each family.
    pub may_be_families: bool,
    pub kind: TotalKind,
    /// A hash of its line's words, which is the same for all totals from one print statement.
    pub wording: u64,
}

impl Total {
    const fn new(line: usize, n: Option<usize>, count: u64, kind: TotalKind) -> Self {
        Self { line, n, count, may_be_families: false, kind, wording: 0 }
    }

    pub(super) const fn of_the_puzzle(line: usize, n: usize, count: u64) -> Self {
        Self::new(line, Some(n), count, TotalKind::OfThePuzzle)
    }
}

/// What the words around a total say that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TotalKind {
    /// How many solutions the puzzle has: "8×8 has 92 solutions", or "No solution exists".
    OfThePuzzle,
    /// How many the program found, if it searched for them all: "Total solutions: 92".
    Solutions,
    /// What the program found, which need not be all: "Found 1 solution".
    Found,
    /// The program has found none, and does not say that none exists: "No solution found".
    Denial,
    /// It counts only some of the solutions: "4 solutions so far".
    Part,
    /// It is one of several parts that should add up to the total: "Column 0: 4 solutions".
    NumberedPart,
    /// A word may show that it counts only some, or may name a method: "Half search: 46 solutions".
    PossiblePart,
    /// The words do not say what it counts: "count = 92".
    Unnamed,
    /// It is probably the total, but the words are not the usual ones: "Valid boards: 92".
    Unclear,
    /// It probably counts the search's work, but may be the total: "Placements: 92".
    PossibleWork,
    /// An empty result, such as "None". Beside boards it may be only what a function returned.
    Nothing,
}

impl TotalKind {
    fn of(line: &str, states_its_size: bool) -> Self {
        #[rustfmt::skip]
        const FINDING: Words = Words::of(&[
            "found", "find", "printed", "encontradas", "encontrada", "encontró", "trouvées",
            "trouvée", "trovate", "gefunden", "найдено", "找到",
        ]);
        #[rustfmt::skip]
        const EXISTING: Words = Words::of(&[
            "there", "has", "have", "exist", "exists", "possible", "existe", "existen", "hay",
            "gibt", "无解", "不存在",
        ]);
        const VAGUE: Words = Words::of(&["count", "got", "actual", "overall", "valid", "board"]);
        if FINDING.any_in(line) {
            Self::Found
        } else if states_its_size || EXISTING.any_in(line) {
            Self::OfThePuzzle
        } else if words(line).all(|word| VAGUE.has(word)) {
            Self::Unnamed
        } else {
            Self::Solutions
        }
    }

    /// The kind of a line's number at `index`, if the line may be about only some of the solutions.
    fn of_a_part(line: &str, index: usize) -> Option<Self> {
        const PART: Words = Words::of(&["far", "progress", "corner"]);
        const WORKER: Words = Words::of(&["thread", "worker", "process", "processor"]);
        const POSSIBLE_PART: Words = Words::of(&["task", "half", "start", "starting", "fixed"]);
        let is_place = |word: &str| [ROW, COLUMN, WORKER].iter().any(|kind| kind.has(word));
        let numbers_a_place = |(other, numeral): (usize, Numeral)| {
            other != index && label(numeral.gap).is_some_and(is_place)
        };
        if PART.any_in(line) {
            Some(Self::Part)
        } else if Numerals::new(line).enumerate().any(numbers_a_place) {
            Some(Self::NumberedPart)
        } else {
            (POSSIBLE_PART.any_in(line) || words(line).any(is_place)).then_some(Self::PossiblePart)
        }
    }
}

/// Finds the totals that stand on a line of their own.
pub fn find_statements(text: &str, findings: &mut Findings) {
    unnamed::find_bare_total(text, findings);
    unnamed::find_calls(text, findings);
    unnamed::find_empty_results(text, findings);
    sentences::find_sentences(lines(text), findings);
    unnamed::find_result(text, findings);
    unnamed::find_number_after_facts(text, findings);
}

/// The lines that are short enough to be about a total.
fn short_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text).filter(|(_, text)| text.len() <= MAX_LINE_LENGTH)
}

fn count(numeral: Numeral) -> Option<u64> {
    u64::try_from(numeral.value?).ok()
}

/// Turns "14,200" into "14200", unless commas are the line's only separators, as in CSV.
fn without_thousands_commas(line: &str) -> std::borrow::Cow<'_, str> {
    if !line.contains(',')
        || !line.split(',').skip(1).any(starts_with_digit_group)
        || !line.trim().contains([' ', '\t', ';', '"'])
    {
        return line.into();
    }
    join_digit_groups(line, ',').into()
}

/// Whether a text starts with exactly three digits, like the text after the comma in "14,200".
fn starts_with_digit_group(after: &str) -> bool {
    after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

fn join_digit_groups(line: &str, separator: char) -> String {
    let mut joined = String::new();
    for (index, part) in line.split(separator).enumerate() {
        if index > 0
            && !(starts_with_digit_group(part) && joined.ends_with(|c: char| c.is_ascii_digit()))
        {
            joined.push(separator);
        }
        joined += part;
    }
    joined
}
