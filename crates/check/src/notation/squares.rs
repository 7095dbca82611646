//! Squares by name: `a1 B5, Qc8`, perhaps after `n=8`.

use engine::{Board, BoardIndex, Placement, Size};

use super::findings::{Findings, MAX_QUEEN_LINES, MIN_CONFIDENT_N, Style};
use super::text::{entries, is_numbering, lines, offset_in, paragraphs};
use super::{Cause, NotationError, Quote, sizes};

/// The part of a line that names squares, with the line's number.
type NameList<'a> = (usize, &'a str);

pub fn find(text: &str, findings: &mut Findings) {
    let name_lists =
        lines(text).filter(|(_, text)| has_a_name(text) && !is_command(text)).flat_map(
            |(line, text)| lists_in(text).filter_map(move |list| Some((line, names_in(list)?))),
        );
    let mut name_lists = findings.collect_at_most(MAX_QUEEN_LINES, name_lists);
    // "q1,q2,q3,q4" is the heading of a table, and so is "a1,a2,a3,a4" over lines of numbers.
    let has_only_numbers = |line: &str| {
        line.contains(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic)
    };
    if !name_lists.is_empty()
        && name_lists.iter().all(|&(_, names)| is_heading(names))
        && (name_lists[0].1.starts_with(['q', 'Q', 'x', 'X'])
            && findings.sizes.first_line().is_none()
            || lines(text).any(|(_, line)| has_only_numbers(line)))
    {
        let (line, names) = name_lists[0];
        findings.table_heading =
            lines(text).find(|&(other, _)| other == line).and_then(|(_, heading)| {
                let before = entries(&heading[..offset_in(heading, names)]).count();
                let (width, end) = (entries(heading).count(), before + words(names).count());
                (end <= width).then_some((width, before..end))
            });
        for (line, _) in name_lists {
            findings.consume(line..=line);
        }
        return;
    }
    // When there are whole boards, a name on its own, such as "Q1", is a title.
    if name_lists.iter().any(|list| is_whole_board(&[*list]))
        && findings.sizes.first_line().is_none()
    {
        name_lists.retain(|(_, names)| words(names).filter(|word| is_name(word)).nth(1).is_some());
    }
    let statement = |&(line, _): &NameList| findings.sizes.statements_up_to(line).max(1);
    let under_one_size = name_lists.chunk_by(|one, other| statement(one) == statement(other));
    let boards: Vec<_> = under_one_size.flat_map(boards).collect();
    if !findings.has_room_for(boards.len()) {
        return;
    }
    for board in boards {
        let lines = board[0].0..=board[board.len() - 1].0;
        let (stated, count) = (findings.sizes.in_force_at(board[0].0), names(board).count());
        // The site's own export of the solutions of 1×1, in which "queens" labels a single `A1`.
        let is_own_export =
            name_lists.len() == 1 && board[0].1.trim() == "A1" && text.contains("queens");
        // A few names, such as `b4 d5`, need a stated size. A single name needs it on the same
        // line, as in `n=8 b4`, unless N is 1.
        let is_sure = count >= MIN_CONFIDENT_N
            || stated.is_some_and(|n| {
                count > 1 || n == 1 || findings.sizes.stated_on(board[0].0).is_some()
            })
            || is_own_export;
        match read(board, stated, findings.options.size.filter(|_| !is_own_export)) {
            // More names than the board has rows may be several boards that run together.
            Ok(queens) if is_sure && (stated.is_some() || count <= queens.size().get() + 1) => {
                findings.add(lines, Style::Squares, Placement::of(&queens));
            }
            Ok(queens) => findings.add_guess(lines, Style::Squares, Placement::of(&queens)),
            // A typo among other names, as in `a2 b4 c0 d3`, is an error. A stray word such as "v0"
            // is not, unless a stated size shows that it is meant as a square.
            Err(error)
                if names(board).filter(|(_, word)| is_name(word)).nth(1).is_some()
                    && (is_sure || findings.boards.is_empty())
                    || stated.is_some() && is_sure =>
            {
                findings.report_problem(board[0].0, error)
            }
            Err(_) => {}
        }
    }
}

/// Parses lists of names as one board. A few queens with no stated size are put on a board of the
/// `current` size, or on the smallest larger board that holds them.
pub fn read(
    name_lists: &[NameList],
    stated: Option<usize>,
    current: Option<Size>,
) -> Result<Board, NotationError> {
    let queens = queens(name_lists)?;
    let size = match stated {
        Some(n) => sizes::to_size(n)?,
        None => implied_size(&queens)
            .unwrap_or_else(|| extent(&queens).max(current.unwrap_or(Size::of::<1>()))),
    };
    match queens.queens().find(|&square| !size.contains(square)) {
        Some(square) => Err(Cause::SquareOffBoard { square, size }.into()),
        None => Ok(queens.resized(size)),
    }
}

/// Splits the lists into boards. One board may be spread over many lines, so there are several only
/// if most lists are whole boards, or most paragraphs are.
fn boards<'a>(name_lists: &'a [NameList<'a>]) -> Vec<&'a [NameList<'a>]> {
    const SAMPLE_SIZE: usize = 20;
    let mut splits = [
        name_lists.chunks(1).collect::<Vec<_>>(),
        paragraphs(name_lists, |&(line, _)| line).collect(),
    ]
    .into_iter();
    let are_whole = |boards: &Vec<&[NameList]>| {
        2 * boards.iter().take(SAMPLE_SIZE).filter(|board| is_whole_board(board)).count()
            > boards.len().min(SAMPLE_SIZE)
    };
    splits.find(are_whole).unwrap_or_else(|| vec![name_lists])
}

/// Whether there are at least four names, and at least as many as their highest file or rank.
fn is_whole_board(board: &[NameList]) -> bool {
    let count = names(board).count();
    count >= MIN_CONFIDENT_N && queens(board).is_ok_and(|queens| count >= extent(&queens).get())
}

/// Whether the names share one letter and count up, as in `q1,q2,q3,q4`.
fn is_heading(names: &str) -> bool {
    let number = |name: &str| name.strip_prefix(names.get(..1)?)?.parse().ok();
    let numbers: Option<Vec<_>> = words(names).map(number).collect();
    numbers.is_some_and(|numbers| numbers.len() > 1 && is_numbering(&numbers))
}

fn has_a_name(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Whether a line is a shell command, whose program may be named like a square: `$ python3 q8.py`.
fn is_command(line: &str) -> bool {
    let has_extension =
        |three: &[u8]| three[0] == b'.' && three[1..].iter().all(u8::is_ascii_lowercase);
    line.starts_with('$')
        || line.contains("./")
        || !line.contains("://") && line.as_bytes().windows(3).any(has_extension)
}

/// Splits a line that has several lists, such as `[a2, b4, c1, d3], [a3, b1, c4, d2]`.
fn lists_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([']', '}'])
}

/// The part of a line that names squares: the `a2 b4 c1 d3` of `Solution 1: a2 b4 c1 d3`. `None`
/// for a title, even one with a word like "v2".
fn names_in(line: &str) -> Option<&str> {
    let line = line.rsplit([':', '=']).find(|part| words(part).any(is_name))?;
    let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_prose = words(line).any(|word| is_word(&word));
    if words(line).filter(|word| is_name(word)).take(2).count() < if is_prose { 2 } else { 1 } {
        return None;
    }
    // A caption or a number before the first square is skipped, but a mistyped square is not.
    let is_start = |word: &&str| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic)
    };
    let offset = |word: &str| offset_in(line, word);
    // Drops a remark after the last square, such as the "valid" of `a2 b4 c1 d3 valid`.
    let line = &line[..words(line)
        .skip_while(|word| !is_start(word))
        .find(is_word)
        .filter(|remark| !words(&line[offset(remark)..]).any(is_name))
        .map_or(line.len(), offset)];
    Some(&line[offset(words(line).find(is_start)?)..])
}

fn names<'a>(name_lists: &'a [NameList]) -> impl Iterator<Item = (usize, &'a str)> {
    name_lists.iter().flat_map(|&(line, names)| words(names).map(move |word| (line, word)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "and")
}

/// The name without the Q of `Qc8`. In `Q8` the Q is a file.
fn without_piece(word: &str) -> &str {
    word.strip_prefix(['Q', 'q'])
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        .unwrap_or(word)
}

fn is_name(word: &str) -> bool {
    matches!(without_piece(word).as_bytes(), [file, rank @ ..]
        if file.is_ascii_alphabetic() && !rank.is_empty() && rank.iter().all(u8::is_ascii_digit))
}

/// The named queens, on a board of the largest size.
fn queens(name_lists: &[NameList]) -> Result<Board, NotationError> {
    names(name_lists).try_fold(Board::empty(Size::of::<26>()), |board, (line, word)| {
        if let Ok(square) = without_piece(word).parse() {
            return Ok(board.with(square));
        }
        let rank = is_name(word).then(|| without_piece(word)[1..].parse().ok()).flatten();
        let word = Quote::of(word);
        Err(NotationError::from(match rank {
            None => Cause::NotASquare { word, line },
            Some(0) => Cause::RankZero { word, line },
            Some(rank) => Cause::RankTooHigh { rank, word, line },
        }))
    })
}

/// The size of the smallest board that holds all the queens.
fn extent(queens: &Board) -> Size {
    let size_needed = queens.queens().map(|queen| queen.rank().max(queen.column() + 1)).max();
    size_needed.and_then(|n| Size::new(n).ok()).unwrap_or(Size::of::<1>())
}

/// N, if there are N queens, their highest file or rank is N, and N is at least 4.
fn implied_size(queens: &Board) -> Option<Size> {
    Some(extent(queens))
        .filter(|size| size.get() == queens.queen_count() && size.get() >= MIN_CONFIDENT_N)
}

pub fn write(board: &Board) -> String {
    if implied_size(board) == Some(board.size()) {
        board.to_string()
    } else {
        format!("n={} {board}", board.size().get()).trim_end().into()
    }
}
