//! Reads one piece of text as the cells of a row, whether it is from a drawing, a spreadsheet or a list.

use super::pieces::Piece;
use crate::notation::findings::SMALLEST_SURE;
use crate::notation::text::integer;
use crate::notation::vocabulary::{ROW, Words};

/// The mark of a cell with nothing in it.
pub const BLANK: char = ' ';
/// The mark of a number from 2 up, which can only be a label.
pub const NUMBER: char = '\u{e000}';
/// A queen, and two marks for empty squares.
const MOST_MARKS: usize = 3;

pub const fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕')
}

/// What divides a row's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    None,
    Spaces,
    /// Those of a spreadsheet.
    Separators,
    /// Bars, or brackets around each cell.
    Frame,
}

#[derive(Clone)]
pub struct Cells {
    pub marks: Vec<char>,
    pub spacing: Spacing,
    /// How many groups the wider gaps make.
    pub parts: usize,
    /// What the first and the last cell would count as, if they were labels.
    pub labels: [Option<i64>; 2],
    /// How many blank cells of a spreadsheet were left out, before the others and after them.
    pub margins: [usize; 2],
}

impl Cells {
    const fn new(marks: Vec<char>, spacing: Spacing) -> Self {
        Self { marks, spacing, parts: 1, labels: [None; 2], margins: [0; 2] }
    }
}

#[derive(Clone)]
pub enum Content {
    Row(Cells),
    /// Strings in a list, each of which is a row.
    Rows(Vec<Cells>),
    Rule,
    /// Whole numbers that are no row, and so perhaps a vector.
    Numbers,
    Other,
}

pub fn read(piece: &Piece) -> Content {
    let text = without_caption(piece.text);
    if is_rule(text) {
        return Content::Rule;
    } else if let Some(rows) = of_blank_strings(text) {
        return Content::Rows(rows);
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '|' | ',' | ';' | '"');
    let words =
        || text.split(is_gap).filter(|word| !word.is_empty() && (word.len() < 3 || !ROW.has(word)));
    let Some(mut cells) = separated(text).or_else(|| of_cells(words(), mark, Spacing::Spaces))
    else {
        return of_strings(words(), piece.is_listed || text.contains([',', '"']));
    };
    let inner = &cells.marks[1..cells.marks.len() - 1];
    // Over two columns, only a blank corner tells a heading from a row.
    if is_heading(words()) || cells.marks == [BLANK, '0', '1'] {
        return Content::Rule;
    } else if inner.contains(&NUMBER) && numbered_queen(&cells.marks).is_none() {
        return Content::Numbers;
    } else if distinct(inner) > MOST_MARKS {
        return Content::Other;
    }
    if cells.spacing == Spacing::Spaces && (text.contains("  ") || text.contains(['|', '\t'])) {
        cells.parts = parts(text, is_gap);
    }
    Content::Row(cells)
}

/// What comes before a colon or an equals sign is a caption, unless those are the empty squares.
fn without_caption(text: &str) -> &str {
    let has_word = |text: &str| text.contains(|c: char| c.is_alphanumeric() && !is_queen(c));
    let is_drawn_with = |sign| text.rsplit(sign).skip(1).any(|before| !has_word(before));
    let end = if is_drawn_with('=') { text.rfind(':') } else { text.rfind([':', '=']) };
    match end.map(|at| text.split_at(at + 1)) {
        Some((caption, row)) if has_word(caption) => row,
        // Rows that are lettered get as far as Q.
        Some((caption, row))
            if caption.trim().eq_ignore_ascii_case("q:") && row.chars().count() > 3 =>
        {
            row
        }
        _ => text,
    }
}

/// Where a row has its queen, if that is its number among empty squares: `. . 3 .`
pub fn numbered_queen(marks: &[char]) -> Option<usize> {
    let is_empty = |mark: &&char| matches!(mark, '.' | '_' | '·');
    let is_alone =
        marks.len() >= SMALLEST_SURE && marks.iter().filter(is_empty).count() + 1 == marks.len();
    marks.iter().position(|&mark| mark == NUMBER).filter(|_| is_alone)
}

/// Whether each cell has brackets of its own: `[Q][ ][ ]`.
pub fn is_boxed(line: &str) -> bool {
    let mut cells = line.trim().split_terminator([']', ')']);
    let is_cell = |cell: &str| {
        cell.trim_start()
            .strip_prefix(['[', '('])
            .is_some_and(|inside| inside.trim().chars().nth(1).is_none())
    };
    cells.clone().nth(1).is_some() && cells.all(is_cell)
}

fn is_rule(text: &str) -> bool {
    let is_drawing = |c: char| ('─'..='╿').contains(&c);
    let is_frame = |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ') || is_drawing(c);
    let has_dashes = || ["---", "===", ":-"].iter().any(|dashes| text.contains(dashes));
    text.chars().all(is_frame)
        && (text.contains(is_drawing)
            || text.contains("+-")
            || has_dashes() && text.trim_matches([' ', '|']).contains(['+', '|']))
}

/// Whether the cells name the columns: `a b c d`, or `0 1 2 3`.
fn is_heading<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    const A: i64 = 'a' as i64;
    let mut labels = cells.map(label);
    let Some(Some(first @ (0 | 1 | A))) = labels.next() else { return false };
    let mut last = first;
    labels.all(|label| {
        last += 1;
        label == Some(last)
    }) && last > first.max(1)
}

/// Cells between separators, which unlike those between spaces may be blank.
fn separated(text: &str) -> Option<Cells> {
    if text.contains([']', ')']) {
        let cells =
            text.trim().split_terminator([']', ')']).map(|cell| cell.trim_matches([' ', '[', '(']));
        return of_cells(cells, mark, Spacing::Frame);
    }
    [';', '\t', ',', '|'].into_iter().filter(|&separator| text.contains(separator)).find_map(
        |separator| {
            let (mut row, mut margins) = (text, [0; 2]);
            if separator == '|' {
                // Bars frame a row as well as dividing it.
                row = row.trim();
                row = row.strip_prefix('|').unwrap_or(row);
                row = row.strip_suffix('|').unwrap_or(row);
            } else {
                // Around cells that are all filled, blank ones are only a margin.
                let trimmed = row.trim_matches([separator, ' ']);
                let cells = || trimmed.split(separator);
                if cells().nth(2).is_some()
                    && cells().all(|cell| !cell.trim().is_empty())
                    && !cells().all(|cell| cell.trim().chars().all(is_queen))
                {
                    let (before, after) = row.split_once(trimmed)?;
                    margins = [before, after].map(|margin| margin.matches(separator).count());
                    row = trimmed;
                }
            }
            let cells = row.split(separator).map(|cell| cell.trim().trim_matches('"').trim());
            // "4 | ..Q.. | 4" is a whole row between its labels.
            let has_label = row.contains(|c: char| c.is_alphanumeric() && !is_queen(c));
            let fewest = if has_label { SMALLEST_SURE } else { 3 };
            let may_be_hatched = separator == '|' && cells.clone().count() >= fewest;
            let cells = of_cells(
                cells,
                if may_be_hatched { framed_mark } else { mark },
                if separator == '|' { Spacing::Frame } else { Spacing::Separators },
            )?;
            Some(Cells { margins, ..cells })
        },
    )
}

fn of_cells<'a>(
    cells: impl Iterator<Item = &'a str>,
    mark: fn(&str) -> Option<char>,
    spacing: Spacing,
) -> Option<Cells> {
    let (mut marks, mut ends) = (Vec::with_capacity(16), ["", ""]);
    for cell in cells {
        ends = [if marks.is_empty() { cell } else { ends[0] }, cell];
        marks.push(mark(cell)?);
    }
    (marks.len() > 1).then(|| Cells { labels: ends.map(label), ..Cells::new(marks, spacing) })
}

/// Rows with nothing between their cells, perhaps with a label at either end.
fn of_strings<'a>(words: impl Iterator<Item = &'a str>, is_listed: bool) -> Content {
    let mut strings: Vec<_> = words.collect();
    // A row of digits could be a label too, and then the shorter of the two is.
    let is_label = |word: &str, beside: &str| {
        let (length, other) = (word.chars().count(), beside.chars().count());
        label(word).is_some() && (length < other || length > other && label(beside).is_none())
    };
    if matches!(strings[..], [first, second, ..] if is_label(first, second)) {
        strings.remove(0);
    }
    if matches!(strings[..], [.., before, last] if is_label(last, before)) {
        strings.pop();
    }
    let width = strings.first().map_or(0, |string| string.chars().count());
    let row = |string: &&str| {
        let marks: Vec<_> = string.chars().collect();
        // "a1" and "q10" are squares.
        let is_name = string.contains(char::is_alphabetic) && string.contains('1');
        let is_fraction = string.parse::<f64>().is_ok() && string.trim_matches('.').contains('.');
        let is_row = width > 1
            && !is_fraction
            && distinct(&marks) <= MOST_MARKS
            && !is_name
            && integer(string) != Some(-1)
            && !string.contains(|c| ('2'..='9').contains(&c));
        (is_row && (is_listed || marks.len() == width)).then_some(Cells::new(marks, Spacing::None))
    };
    match strings.iter().map(row).collect::<Option<Vec<_>>>() {
        Some(rows) if is_listed && rows.len() > 1 => Content::Rows(rows),
        Some(rows) if !rows.is_empty() => {
            let marks = rows.iter().flat_map(|row| &row.marks).copied().collect();
            Content::Row(Cells { parts: rows.len(), ..Cells::new(marks, Spacing::None) })
        }
        _ => Content::Other,
    }
}

/// Rows in quotes whose empty squares are spaces: one of them, or a whole board.
fn of_blank_strings(text: &str) -> Option<Vec<Cells>> {
    let row = |string: &str| {
        let marks: Vec<_> = string.trim().strip_prefix('"')?.strip_suffix('"')?.chars().collect();
        let is_row = marks.len() >= SMALLEST_SURE
            && marks.iter().all(|&mark| mark == BLANK || is_queen(mark));
        is_row.then(|| Cells::new(marks, Spacing::None))
    };
    let rows: Vec<_> = text.trim_end().split_terminator(',').map(row).collect::<Option<_>>()?;
    (rows.len() == 1 || rows.len() == rows.first()?.marks.len()).then_some(rows)
}

/// The groups that gaps wider than the narrowest make of a line.
fn parts(text: &str, is_gap: impl Fn(char) -> bool + Copy) -> usize {
    let gaps =
        || text.trim_matches(is_gap).split(move |c| !is_gap(c)).filter(|gap| !gap.is_empty());
    let width = |gap: &str| gap.len() + usize::from(gap.contains('\t'));
    let narrowest = gaps().map(width).min().unwrap_or(0);
    1 + gaps().filter(|gap| width(gap) > narrowest).count()
}

/// The one character that a cell stands for.
pub fn mark(cell: &str) -> Option<char> {
    const EMPTY: Words = Words::of(&["false", "none", "null", "nil"]);
    let mut characters = cell.chars();
    let Some(first) = characters.next() else { return Some(BLANK) };
    match (first, characters.as_str()) {
        ('2'..='9', "") => Some(NUMBER),
        (_, "") => Some(first),
        ('0'..='9', rest) if rest.ends_with("..") => None,
        ('0'..='9', _) => match integer(without_stop(cell.trim_end_matches(')'))) {
            Some(0) if cell.contains('.') => Some('0'),
            Some(1) if cell.contains(['.', ':']) => Some('1'),
            // "0100" is a row by itself.
            Some(10..=99) if cell.len() == 2 || !cell.starts_with('0') => Some(NUMBER),
            _ => None,
        },
        // A numbered queen, or a mark that is doubled to make the square square.
        ('Q', number) if !number.starts_with('0') && number.parse::<u8>().is_ok() => Some('Q'),
        (_, second) if second.strip_prefix(first) == Some("") => Some(first),
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ => EMPTY.has(cell).then_some('0'),
    }
}

/// The same between bars, where a square may be hatched: `###`, or `#Q#`.
fn framed_mark(cell: &str) -> Option<char> {
    mark(cell).or_else(|| {
        let hatch = cell.chars().next().filter(|c| !c.is_alphanumeric())?;
        match cell.trim_matches(hatch).trim() {
            "" => Some(hatch),
            middle => mark(middle).filter(|_| {
                cell.ends_with(hatch)
                    && cell.find(middle) == Some((cell.len() - middle.len()) / 2)
                    && cell.chars().count() % 2 == 1
            }),
        }
    })
}

/// The value of a row's label: a number or a letter, perhaps with a colon or a full stop.
fn label(cell: &str) -> Option<i64> {
    let cell = without_stop(cell);
    match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        _ => cell.parse::<u32>().ok().map(i64::from),
    }
}

/// Only one full stop or colon is punctuation, since `1...` and `Q...` are rows.
fn without_stop(cell: &str) -> &str {
    cell.strip_suffix(['.', ':']).unwrap_or(cell)
}

/// How many different marks there are, counting no further than one too many.
pub fn distinct(marks: &[char]) -> usize {
    let (mut seen, mut count) = ([BLANK; MOST_MARKS + 1], 0);
    for &mark in marks {
        if count <= MOST_MARKS && !seen[..count].contains(&mark) {
            seen[count] = mark;
            count += 1;
        }
    }
    count
}
