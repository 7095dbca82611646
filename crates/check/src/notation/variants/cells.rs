//! Splits lines into the cells of a grid. A cell keeps its whole text, since any mark may matter.

use crate::notation::text::{self, is_box_drawing};
use crate::notation::vocabulary::Words;

pub type Row<'a> = Vec<&'a str>;

pub const QUEEN: Words = Words::of(&["q", "♛", "♕", "👑"]);

/// The words of a line, without its caption, its brackets and what separates them.
pub fn words_of(line: &str) -> Row<'_> {
    let line = line.rsplit([':', '=']).next().unwrap_or(line).trim();
    let between_bars = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    if let Some(cells) = between_bars.filter(|cells| cells.contains('|')) {
        let or_empty = |cell| if str::is_empty(cell) { "." } else { cell };
        return cells.split('|').map(str::trim).map(or_empty).collect();
    }
    let is_gap = |c: char| c.is_whitespace() || ",;|[](){}\"'".contains(c);
    line.split(is_gap).filter(|word| !word.is_empty()).map(without_decimal_point).collect()
}

/// NumPy prints `1.` for 1.
fn without_decimal_point(word: &str) -> &str {
    let whole = word.strip_suffix(".0").or_else(|| word.strip_suffix('.'));
    whole.filter(|whole| matches!(*whole, "0" | "1" | "2")).unwrap_or(word)
}

fn characters(word: &str) -> Row<'_> {
    word.split("").filter(|character| !character.is_empty()).collect()
}

/// A line's cells, when N is not known. One word is a row with no spaces.
pub fn row_of(line: &str) -> Row<'_> {
    match &words_of(line)[..] {
        [word] => characters(word),
        words => words.into(),
    }
}

/// A line's rows, when N is not known. A nested list has several, and so has a list of strings.
pub fn rows_on(line: &str) -> Vec<Row<'_>> {
    let rows_in = |list| {
        let words = words_of(list);
        if words.len() > 1 && words.iter().all(|word| word.chars().count() == words.len()) {
            words.into_iter().map(characters).collect()
        } else {
            vec![row_of(list)]
        }
    };
    line.split("],").flat_map(rows_in).filter(|row| !row.is_empty()).collect()
}

/// The rows of width `n` on a line: one, perhaps with its label, or those of some whole boards.
pub fn rows_of(line: &str, n: usize) -> Option<Vec<Row<'_>>> {
    const LONG_CELLS: Words = Words::of(&["true", "false", "none"]);
    let words = words_of(line);
    let is_cell = |word: &&str| word.chars().count() <= 2 || LONG_CELLS.has(word);
    let after_label = words.get(1..).filter(|_| is_cell(&words[0]));
    let between_labels = after_label.and_then(|rest| rest.strip_suffix(&words[..1]));
    [Some(&words[..]), after_label, between_labels].into_iter().flatten().find_map(|words| {
        let fills = |per_row: usize| {
            words.len() == per_row || !words.is_empty() && words.len().is_multiple_of(n * per_row)
        };
        if fills(1) && words.iter().all(|word| word.chars().count() == n) {
            Some(words.iter().map(|word| characters(word)).collect())
        } else {
            (fills(n) && words.iter().all(is_cell))
                .then(|| words.chunks(n).map(Vec::from).collect())
        }
    })
}

/// Whether a line is part of a grid's frame, such as `+---+---+`.
pub fn is_frame(line: &str) -> bool {
    line.chars().all(|c| "+-=| ".contains(c) || is_box_drawing(c))
        && (line.contains("--") || line.contains("+-") || line.contains(is_box_drawing))
}

/// The different marks with their counts, the commonest first.
pub fn tally<'a>(marks: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    text::tally(marks, usize::MAX)
}

/// Whether the light squares all have one mark, and the dark squares too. Each mark comes with its
/// row plus its column.
pub fn is_chequered<'a>(mut marks: impl Iterator<Item = (usize, &'a str)>) -> bool {
    let mut shades = [None; 2];
    marks.all(|(sum, mark)| *shades[sum % 2].get_or_insert(mark) == mark)
}
