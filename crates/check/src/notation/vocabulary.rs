//! The words that programs print around their numbers.

/// Some words, in lower case.
#[derive(Clone, Copy)]
pub struct Words(&'static [&'static str]);

pub const ROW: Words = Words(&["row", "rank", "ligne", "zeile", "fila", "linha", "riga"]);
pub const COLUMN: Words =
    Words(&["col", "column", "file", "colonne", "spalte", "columna", "coluna", "colonna"]);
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
/// What comes before the number of a board, or of a step.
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
/// What comes before figures that are no queens.
pub const MEASURE: Words = Words(&[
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
        self.0.iter().any(|own| own.eq_ignore_ascii_case(word))
    }

    pub fn are_in(self, text: &str) -> bool {
        words(text).any(|word| self.has(word))
    }
}

/// The runs of letters.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The word that names what comes after a text, if its last line ends in one and not in a number.
pub fn label(before: &str) -> Option<&str> {
    words(phrase(before)).next_back()
}

/// The same, but "Board with conflicts" names a board, and "Conflicts per queen" does not.
pub fn subject(before: &str) -> Option<&str> {
    const PREPOSITIONS: Words = Words::of(&["with", "without", "per", "for", "on", "by", "of"]);
    let whole = phrase(before);
    // "Cost history" names costs.
    let phrase = whole.trim_end_matches("history");
    let head = words(phrase).take_while(|word| !PREPOSITIONS.has(word)).last();
    if head.is_some_and(|word| word.eq_ignore_ascii_case("solutions"))
        && Words::of(&["per", "by"]).are_in(phrase)
    {
        return Some("counts");
    }
    head.filter(|word| BOARD.has(word) || MEASURE.has(word))
        .or_else(|| words(phrase).next_back().or_else(|| words(whole).next_back()))
}

/// The words that a text's last line ends in.
fn phrase(text: &str) -> &str {
    // Far enough for any label, and no further, since the line may be megabytes long.
    const REACH: usize = 60;
    let near = &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..];
    let end = near.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '\n');
    &end[end.trim_end_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | '_')).len()..]
}

/// Whether the words before two numbers call the first a column, or the second a row.
pub fn is_column_first(before_first: &str, before_second: &str) -> bool {
    let is_column = |text| {
        let mut named = words(text).filter(|word| ROW.has(word) || COLUMN.has(word));
        named.next().map(|word| COLUMN.has(word))
    };
    is_column(before_second).map(|second| !second).or_else(|| is_column(before_first)) == Some(true)
}
