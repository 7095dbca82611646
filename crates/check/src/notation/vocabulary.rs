//! The words that programs print around their numbers.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::text::offset_in;

/// A set of words in lower case, which are matched without regard to case.
#[derive(Clone, Copy)]
pub struct Words(&'static [&'static str]);

pub const ROW: Words = Words(&["row", "rank", "ligne", "zeile", "fila", "linha", "riga"]);
pub const COLUMN: Words =
    Words(&["col", "column", "file", "colonne", "spalte", "columna", "coluna", "colonna"]);
/// "Solution", in the languages that programs most often print.
#[rustfmt::skip]
pub const SOLUTION: Words = Words(&[
    "solution", "sol", "soln", "answer", "solución", "solucion", "solução", "solucao", "soluzione",
    "lösung", "losung", "loesung", "oplossing", "rozwiązanie", "rozwiazanie", "řešení", "solutie",
    "soluție", "solutia", "çözüm", "cozum", "solusi", "nghiệm", "решение", "λύση", "解", "方案",
    "答案", "해답",
]);
/// The plural, which heads a list or names a total.
#[rustfmt::skip]
pub const SOLUTIONS: Words = Words(&[
    "solutions", "sols", "solns", "models", "ways", "arrangements", "answers", "soluciones",
    "soluções", "solucoes", "soluzioni", "lösungen", "losungen", "loesungen", "oplossingen",
    "rozwiązań", "rozwiązania", "solutii", "soluții", "çözümler", "решений", "решения", "λύσεις",
    "个解", "种解", "個解", "種解", "解的数量", "解的个数", "解的总数", "解总数", "总解数", "种方案", "种摆法",
]);
#[rustfmt::skip]
pub const NEGATION: Words = Words(&[
    "no", "not", "cannot", "couldn", "didn", "doesn", "isn", "without", "não", "nao", "sem", "sin",
    "ninguna", "nenhuma", "pas", "aucune", "keine", "nicht", "nessuna", "non", "geen", "nie", "brak",
    "tidak", "yok", "không", "не", "нет", "无解", "没有", "未找到", "不存在",
]);
/// Words with which a prompt asks for N.
pub const SIZE: Words = Words(&["n", "size", "queens"]);
/// Words that introduce a board or its queens.
pub const BOARD: Words = Words(&[
    "queen",
    "queens",
    "board",
    "position",
    "positions",
    "placement",
    "solution",
    "solutions",
    "sol",
    "answer",
    "result",
    "state",
    "init",
    "rows",
    "cols",
    "columns",
    "qs",
    "q",
    "reine",
    "dame",
    "reina",
]);
/// Names of variables, and a solver's syntax around them.
pub const NEUTRAL: Words =
    Words(&["x", "y", "r", "c", "v", "p", "i", "j", "var", "pos", "define", "fun", "int", "bool"]);
/// Words that come before the number of a board or of a step, as in "Solution 3".
pub const ORDINAL: Words = Words(&[
    "solution",
    "sol",
    "no",
    "board",
    "answer",
    "step",
    "iteration",
    "iter",
    "generation",
    "gen",
    "run",
    "trial",
    "attempt",
    "restart",
    "move",
    "epoch",
]);
/// Words that label numbers which are not queens, as in "conflicts: [3, 2, 1, 0]".
pub const STATISTIC: Words = Words(&[
    "time",
    "times",
    "elapsed",
    "ms",
    "seconds",
    "fitness",
    "cost",
    "costs",
    "score",
    "scores",
    "conflicts",
    "attacks",
    "nodes",
    "steps",
    "calls",
    "total",
    "count",
    "counts",
    "seed",
    "version",
    "diag",
    "diags",
    "diagonal",
    "diagonals",
    "used",
    "visited",
    "domain",
    "domains",
    "variables",
    "candidates",
    "h",
    "sizes",
    "states",
    "explored",
    "expanded",
    "iterations",
    "backtracks",
    "secs",
    "bytes",
]);

impl Words {
    pub const fn of(words: &'static [&'static str]) -> Self {
        Self(words)
    }

    pub fn has(self, word: &str) -> bool {
        if word.is_ascii() {
            return self.0.iter().any(|own| own.eq_ignore_ascii_case(word));
        }
        // Chinese, Japanese and Korean leave few spaces, so their words match inside longer ones.
        let (word, is_unspaced) = (word.to_lowercase(), |c| ('\u{3040}'..='\u{d7af}').contains(&c));
        self.0.iter().any(|&own| own == word || own.starts_with(is_unspaced) && word.contains(own))
    }

    pub fn any_in(self, text: &str) -> bool {
        words(text).any(|word| self.has(word))
    }
}

/// Splits a text into runs of letters.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A hash of some words, to tell one print statement from another. Those
/// that may be the squares of a board are left out.
pub fn wording<'a>(words: impl Iterator<Item = &'a str>) -> u64 {
    let is_square = |word: &str| {
        word.len() <= 2
            || word.chars().all(|c| "QqOoXx".contains(c))
            || ["true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value))
    };
    let mut hasher = FxHasher::default();
    words.filter(|word| !is_square(word)).for_each(|word| hasher.write(word.as_bytes()));
    hasher.finish()
}

/// The word that names whatever follows `before`, such as "row" in "Queen at row: ". `None` if the
/// last line of `before` ends in a number, or has no word.
pub fn label(before: &str) -> Option<&str> {
    words(phrase(before)).next_back()
}

/// Like [`label`], but prefers the noun before a preposition: "Board with conflicts" names a board,
/// and "Conflicts per queen" does not.
pub fn subject(before: &str) -> Option<&str> {
    const PREPOSITIONS: Words = Words::of(&["with", "without", "per", "for", "on", "by", "of"]);
    let whole = phrase(before);
    if is_unit(before, whole) {
        return None;
    }
    // "Cost history" names costs.
    let phrase = whole.trim_end_matches("history");
    let head = words(phrase).take_while(|word| !PREPOSITIONS.has(word)).last();
    // "Solutions by first column: [0, 1, 1, 0]" is a list of counts.
    let is_place = |word: &str| BOARD.has(word) || ROW.has(word) || COLUMN.has(word);
    if head.is_some_and(|word| SOLUTIONS.has(word) || !is_place(word))
        && Words::of(&["per", "by"]).any_in(phrase)
        && (ROW.any_in(phrase) || COLUMN.any_in(phrase) || SOLUTIONS.any_in(phrase))
    {
        return Some("counts");
    }
    head.filter(|word| BOARD.has(word) || STATISTIC.has(word))
        .or_else(|| words(phrase).next_back().or_else(|| words(whole).next_back()))
}

/// Whether a text's last `phrase` is only the unit of a number, as in "Solved after 5 steps: ".
fn is_unit(text: &str, phrase: &str) -> bool {
    let before = &text[..offset_in(text, phrase)];
    let before_number = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    before_number.len() < before.len()
        && [" after ", " in ", " with "].iter().any(|word| before_number.ends_with(word))
}

/// The words that a text's last line ends in.
fn phrase(text: &str) -> &str {
    // Enough for any label. There must be a limit, since the line may be megabytes long.
    const MAX_LOOKBACK: usize = 60;
    let near = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_LOOKBACK))..];
    let end = near.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '\n');
    &end[end.trim_end_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '_')).len()..]
}

/// Whether a line is a test that a list has passed, such as `is_valid([1, 3, 0, 2]) = True`. A test
/// with other numbers, such as `is_safe(board, row, column)`, is not of the whole board.
pub fn calls_a_list_valid(line: &str) -> bool {
    const VALID: Words = Words::of(&[
        "valid",
        "isvalid",
        "safe",
        "issafe",
        "solution",
        "issolution",
        "solved",
        "goal",
    ]);
    let mut last_words = words(line).rev();
    let has_no_other_numbers = |(open, close): (&str, &str)| {
        line.split_once(open).zip(line.rsplit_once(close)).is_some_and(
            |((before, _), (_, after))| {
                !before.chars().chain(after.chars()).any(|c| c.is_ascii_digit())
            },
        )
    };
    last_words.next().is_some_and(|word| Words::of(&["true", "yes"]).has(word))
        && last_words
            .find(|word| VALID.has(word) || !BOARD.has(word))
            .is_some_and(|word| VALID.has(word))
        && !NEGATION.any_in(line)
        && [("[", "]"), ("((", "))")].into_iter().any(has_no_other_numbers)
}

/// Whether the words before two numbers call the first a column, or the second a row.
pub fn is_column_first(before_first: &str, before_second: &str) -> bool {
    let is_column = |text| {
        let mut named = words(text).filter(|word| ROW.has(word) || COLUMN.has(word));
        named.next().map(|word| COLUMN.has(word))
    };
    is_column(before_second).map(|second| !second).or_else(|| is_column(before_first)) == Some(true)
}
