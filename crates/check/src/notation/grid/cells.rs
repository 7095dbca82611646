//! Parses one piece of text as the cells of a row, whether it is from a drawing, a spreadsheet or a
//! list. Each cell is reduced to one character, its mark.

use super::pieces::Piece;
use crate::notation::findings::MIN_CONFIDENT_N;
use crate::notation::text::{integer, is_box_drawing};
use crate::notation::vocabulary::{ROW, Words};

/// The mark of a cell with nothing in it.
pub const BLANK: char = ' ';
/// The mark of a number from 2 up, which can only be a label.
pub const NUMBER: char = '\u{e000}';
/// A row has at most three kinds of mark: a queen, and light and dark empty squares.
const MAX_MARKS: usize = 3;

pub const fn is_queen(mark: char) -> bool {
    matches!(mark, 'Q' | 'q' | '♛' | '♕')
}

/// What divides a row's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    None,
    Spaces,
    /// Commas, semicolons or tabs, as from a spreadsheet.
    Separators,
    /// Bars, or brackets around each cell.
    Frame,
}

#[derive(Clone)]
pub struct Cells {
    pub marks: Vec<char>,
    pub spacing: Spacing,
    /// The number of groups of cells, such as 2 for `. Q . .    . . Q .`, which has a wider gap.
    pub parts: usize,
    /// The values that the first and the last cell would have as row labels.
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
    /// A horizontal line, such as `+---+---+`, or a heading that labels the columns.
    Divider,
    /// Whole numbers that are not a row of a grid, and so may be a vector.
    Numbers,
    Other,
}

pub fn read(piece: &Piece) -> Content {
    let text = without_caption(piece.text);
    if is_divider(text) {
        return Content::Divider;
    } else if let Some(rows) = parse_quoted_rows(text) {
        return Content::Rows(rows);
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '|' | ',' | ';' | '"');
    let words =
        || text.split(is_gap).filter(|word| !word.is_empty() && (word.len() < 3 || !ROW.has(word)));
    let Some(mut cells) =
        parse_separated(text).or_else(|| parse_cells(words(), mark, Spacing::Spaces))
    else {
        return parse_unspaced_rows(words(), piece.is_in_list || text.contains([',', '"']));
    };
    let inner = &cells.marks[1..cells.marks.len() - 1];
    // Above two columns, only the blank corner of `,0,1` distinguishes a heading from a row.
    if is_heading(words()) || cells.marks == [BLANK, '0', '1'] {
        return Content::Divider;
    } else if inner.contains(&NUMBER) && numbered_queen(&cells.marks).is_none() {
        return Content::Numbers;
    } else if count_distinct(inner) > MAX_MARKS {
        return Content::Other;
    }
    if cells.spacing == Spacing::Spaces && (text.contains("  ") || text.contains(['|', '\t'])) {
        cells.parts = parts(text, is_gap);
    }
    Content::Row(cells)
}

/// Removes a caption or a prompt, as in `Row 1: . Q . .` and `Size? . Q . .`, unless its last
/// character is the mark of an empty square, as in `= Q = =`.
fn without_caption(text: &str) -> &str {
    let has_word = |text: &str| text.contains(|c: char| c.is_alphanumeric() && !is_queen(c));
    let is_drawn_with = |sign| text.rsplit(sign).skip(1).any(|before| !has_word(before));
    let ends_caption = |&sign: &char| text.contains(sign) && (sign == ':' || !is_drawn_with(sign));
    let end = [':', '=', '?'].into_iter().filter(ends_caption).filter_map(|c| text.rfind(c)).max();
    match end.map(|at| text.split_at(at + 1)) {
        Some((caption, row)) if has_word(caption) => row,
        // In a large grid whose rows are lettered, "Q:" is a row's label and not a queen.
        Some((caption, row))
            if caption.trim().eq_ignore_ascii_case("q:") && row.chars().count() > 3 =>
        {
            row
        }
        _ => text,
    }
}

/// The column of a queen that is written as its number among empty squares: `. . 3 .`
pub fn numbered_queen(marks: &[char]) -> Option<usize> {
    let is_empty = |mark: &&char| matches!(mark, '.' | '_' | '·');
    let is_alone =
        marks.len() >= MIN_CONFIDENT_N && marks.iter().filter(is_empty).count() + 1 == marks.len();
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

/// Whether the text is a horizontal line, such as `├───┼───┤`, `+---+---+` or `|---|---|`. A plain
/// `----` is not, since it may be a row of empty squares.
fn is_divider(text: &str) -> bool {
    let is_frame = |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | ' ') || is_box_drawing(c);
    let has_dashes = || ["---", "===", ":-"].iter().any(|dashes| text.contains(dashes));
    text.chars().all(is_frame)
        && (text.contains(is_box_drawing)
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

/// Parses cells between separators, as in `,Q,,` or `| |Q| | |`. Unlike cells between spaces, these
/// may be blank.
fn parse_separated(text: &str) -> Option<Cells> {
    if text.contains([']', ')']) {
        let cells =
            text.trim().split_terminator([']', ')']).map(|cell| cell.trim_matches([' ', '[', '(']));
        return parse_cells(cells, mark, Spacing::Frame);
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
                // When all the inner cells are filled, as in `,,0,1,0,0,`, the blank ones are a
                // margin.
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
            let min_cells = if has_label { MIN_CONFIDENT_N } else { 3 };
            let may_be_hatched = separator == '|' && cells.clone().count() >= min_cells;
            let cells = parse_cells(
                cells,
                if may_be_hatched { framed_mark } else { mark },
                if separator == '|' { Spacing::Frame } else { Spacing::Separators },
            )?;
            Some(Cells { margins, ..cells })
        },
    )
}

fn parse_cells<'a>(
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

/// Parses rows with nothing between their cells, perhaps with a label at either end: `4 .Q..`.
fn parse_unspaced_rows<'a>(words: impl Iterator<Item = &'a str>, is_in_list: bool) -> Content {
    let mut strings: Vec<_> = words.collect();
    // In `1 0100`, both words could be labels. The shorter one is.
    let is_label = |word: &str, neighbour: &str| {
        let (length, other) = (word.chars().count(), neighbour.chars().count());
        label(word).is_some() && (length < other || length > other && label(neighbour).is_none())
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
            && count_distinct(&marks) <= MAX_MARKS
            && !is_name
            && integer(string) != Some(-1)
            && !string.contains(|c| ('2'..='9').contains(&c));
        (is_row && (is_in_list || marks.len() == width)).then_some(Cells::new(marks, Spacing::None))
    };
    match strings.iter().map(row).collect::<Option<Vec<_>>>() {
        Some(rows) if is_in_list && rows.len() > 1 => Content::Rows(rows),
        Some(rows) if !rows.is_empty() => {
            let marks = rows.iter().flat_map(|row| &row.marks).copied().collect();
            Content::Row(Cells { parts: rows.len(), ..Cells::new(marks, Spacing::None) })
        }
        _ => Content::Other,
    }
}

/// Parses quoted rows whose empty squares are spaces, such as `" Q  "`: one row, or a whole board.
fn parse_quoted_rows(text: &str) -> Option<Vec<Cells>> {
    let row = |string: &str| {
        let marks: Vec<_> = string.trim().strip_prefix('"')?.strip_suffix('"')?.chars().collect();
        let is_row = marks.len() >= MIN_CONFIDENT_N
            && marks.iter().all(|&mark| mark == BLANK || is_queen(mark));
        is_row.then(|| Cells::new(marks, Spacing::None))
    };
    let rows: Vec<_> = text.trim_end().split_terminator(',').map(row).collect::<Option<_>>()?;
    (rows.len() == 1 || rows.len() == rows.first()?.marks.len()).then_some(rows)
}

/// Counts the groups of cells in a line. Any gap that is wider than the narrowest starts a group.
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
        // "1..." is a whole row, and not a number.
        ('0'..='9', rest) if rest.ends_with("..") => None,
        ('0'..='9', _) => match integer(without_punctuation(cell.trim_end_matches(')'))) {
            // "0.0" and "1." are NumPy's cells, and "1:" is a label.
            Some(0) if cell.contains('.') => Some('0'),
            Some(1) if cell.contains(['.', ':']) => Some('1'),
            // "0100" is a row by itself.
            Some(10..=99) if cell.len() == 2 || !cell.starts_with('0') => Some(NUMBER),
            _ => None,
        },
        // A numbered queen, as in "Q1".
        ('Q', number) if !number.starts_with('0') && number.parse::<u8>().is_ok() => Some('Q'),
        // A mark that is doubled to make the cell look square, as in "##".
        (_, second) if second.strip_prefix(first) == Some("") => Some(first),
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ => EMPTY.has(cell).then_some('0'),
    }
}

/// Like [`mark`], for a cell between bars, where a dark square may be hatched: `###`, or `#Q#`.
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
    let cell = without_punctuation(cell);
    match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        _ => cell.parse::<u32>().ok().map(i64::from),
    }
}

/// Removes one final full stop or colon. Only one is punctuation, since `1...` and `Q...` are rows.
fn without_punctuation(cell: &str) -> &str {
    cell.strip_suffix(['.', ':']).unwrap_or(cell)
}

/// The number of different marks, counting no further than `MAX_MARKS + 1`.
pub fn count_distinct(marks: &[char]) -> usize {
    let (mut seen, mut count) = ([BLANK; MAX_MARKS + 1], 0);
    for &mark in marks {
        if count <= MAX_MARKS && !seen[..count].contains(&mark) {
            seen[count] = mark;
            count += 1;
        }
    }
    count
}
