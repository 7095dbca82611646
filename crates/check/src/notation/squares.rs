//! Squares by name: `a1 B5, Qc8`, perhaps after `n=8`.

use engine::{Board, BoardIndex, Placement, Size};

use super::findings::{Findings, MOST_QUEEN_LINES, SMALLEST_SURE, Style};
use super::text::{entries, is_numbering, lines, offset_in, paragraphs};
use super::{Cause, NotationError, Quote, sizes};

/// The part of a line that names squares, with the line's number.
type Listing<'a> = (usize, &'a str);

pub fn find(text: &str, findings: &mut Findings) {
    let listings = lines(text).filter(|(_, text)| has_a_name(text) && !is_command(text)).flat_map(
        |(line, text)| lists_in(text).filter_map(move |list| Some((line, names_in(list)?))),
    );
    let mut listings = findings.at_most(MOST_QUEEN_LINES, listings);
    // "q1,q2,q3,q4" over lines of numbers is the heading of a table.
    let is_of_numbers = |line: &str| {
        line.contains(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic)
    };
    if !listings.is_empty()
        && listings.iter().all(|&(_, names)| is_heading(names))
        && lines(text).any(|(_, line)| is_of_numbers(line))
    {
        let (line, names) = listings[0];
        findings.table = lines(text).find(|&(other, _)| other == line).map(|(_, heading)| {
            let before = entries(&heading[..offset_in(heading, names)]).count();
            (entries(heading).count(), before..before + words(names).count())
        });
        for (line, _) in listings {
            findings.take(line..=line);
        }
        return;
    }
    // Beside whole boards, a lone name is a title: "Q1".
    if listings.iter().any(|listing| is_whole(&[*listing])) && findings.sizes.first_line().is_none()
    {
        listings.retain(|(_, names)| words(names).filter(|word| is_name(word)).nth(1).is_some());
    }
    let statement = |&(line, _): &Listing| findings.sizes.statements_through(line).max(1);
    let under_one_size = listings.chunk_by(|one, other| statement(one) == statement(other));
    let boards: Vec<_> = under_one_size.flat_map(boards).collect();
    if !findings.has_room_for(boards.len()) {
        return;
    }
    for board in boards {
        let lines = board[0].0..=board[board.len() - 1].0;
        let (stated, count) = (findings.sizes.at(board[0].0), names(board).count());
        // Our own list of the solutions of 1×1.
        let is_listed = listings.len() == 1 && board[0].1.trim() == "A1" && text.contains("queens");
        let is_sure = count >= SMALLEST_SURE
            || stated
                .is_some_and(|n| count > 1 || n == 1 || findings.sizes.on(board[0].0).is_some())
            || is_listed;
        match read(board, stated, findings.options.size.filter(|_| !is_listed)) {
            // More names than the board has rows may be several boards that run together.
            Ok(queens) if is_sure && (stated.is_some() || count <= queens.size().get() + 1) => {
                findings.add(lines, Style::Squares, Placement::of(&queens));
            }
            Ok(queens) => findings.guess(lines, Style::Squares, Placement::of(&queens)),
            Err(error)
                if names(board).filter(|(_, word)| is_name(word)).nth(1).is_some()
                    && (is_sure || findings.boards.is_empty())
                    || stated.is_some() && is_sure =>
            {
                findings.object(board[0].0, error)
            }
            Err(_) => {}
        }
    }
}

/// The queens of some listings. A few with no size go on a board of the `current` size, or the
/// smallest larger one that has them.
pub fn read(
    listings: &[Listing],
    stated: Option<usize>,
    current: Option<Size>,
) -> Result<Board, NotationError> {
    let queens = queens(listings)?;
    let size = match stated {
        Some(n) => sizes::named(n)?,
        None => own_size(&queens)
            .unwrap_or_else(|| extent(&queens).max(current.unwrap_or(Size::of::<1>()))),
    };
    match queens.queens().find(|&square| !size.contains(square)) {
        Some(square) => Err(Cause::SquareOffBoard { square, size }.into()),
        None => Ok(queens.resized(size)),
    }
}

/// One board may be spread over many lines, so there are several only if most lists are whole
/// boards, or most paragraphs are.
fn boards<'a>(listings: &'a [Listing<'a>]) -> Vec<&'a [Listing<'a>]> {
    const SAMPLE: usize = 20;
    let mut cuts =
        [listings.chunks(1).collect::<Vec<_>>(), paragraphs(listings, |&(line, _)| line).collect()]
            .into_iter();
    let are_whole = |boards: &Vec<&[Listing]>| {
        2 * boards.iter().take(SAMPLE).filter(|board| is_whole(board)).count()
            > boards.len().min(SAMPLE)
    };
    cuts.find(are_whole).unwrap_or_else(|| vec![listings])
}

/// Whether there are as many names as the highest file or rank among them.
fn is_whole(board: &[Listing]) -> bool {
    let count = names(board).count();
    count >= SMALLEST_SURE && queens(board).is_ok_and(|queens| count >= extent(&queens).get())
}

/// Whether the names have one letter, and numbers that count up.
fn is_heading(names: &str) -> bool {
    let number = |name: &str| name.strip_prefix(names.get(..1)?)?.parse().ok();
    let numbers: Option<Vec<_>> = words(names).map(number).collect();
    numbers.is_some_and(|numbers| numbers.len() > 1 && is_numbering(&numbers))
}

fn has_a_name(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// A prompt, whose program may have a name like a square's: `$ python3 q8.py`.
fn is_command(line: &str) -> bool {
    let has_extension =
        |three: &[u8]| three[0] == b'.' && three[1..].iter().all(u8::is_ascii_lowercase);
    line.starts_with('$')
        || line.contains("./")
        || !line.contains("://") && line.as_bytes().windows(3).any(has_extension)
}

/// A line, or the lists that it has several of.
fn lists_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([']', '}'])
}

/// The end of a line, from its first square on. `None` for a title, even one with a word like "v2".
fn names_in(line: &str) -> Option<&str> {
    let line = line.rsplit([':', '=']).find(|part| words(part).any(is_name))?;
    let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_prose = words(line).any(|word| is_word(&word));
    if words(line).filter(|word| is_name(word)).take(2).count() < if is_prose { 2 } else { 1 } {
        return None;
    }
    // Before the first square there may be a caption or a number, but not a mistyped square.
    let is_start = |word: &&str| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic)
    };
    let offset = |word: &str| offset_in(line, word);
    let line = &line[..words(line)
        .skip_while(|word| !is_start(word))
        .find(is_word)
        .filter(|remark| !words(&line[offset(remark)..]).any(is_name))
        .map_or(line.len(), offset)];
    Some(&line[offset(words(line).find(is_start)?)..])
}

fn names<'a>(listings: &'a [Listing]) -> impl Iterator<Item = (usize, &'a str)> {
    listings.iter().flat_map(|&(line, names)| words(names).map(move |word| (line, word)))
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

/// The queens, on the largest board.
fn queens(listings: &[Listing]) -> Result<Board, NotationError> {
    names(listings).try_fold(Board::empty(Size::of::<26>()), |board, (line, word)| {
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

/// The smallest board that has all the queens.
fn extent(queens: &Board) -> Size {
    let reach = queens.queens().map(|queen| queen.rank().max(queen.column() + 1)).max();
    reach.and_then(|n| Size::new(n).ok()).unwrap_or(Size::of::<1>())
}

/// The size that queens set by being as many as the highest file or rank among them.
fn own_size(queens: &Board) -> Option<Size> {
    Some(extent(queens))
        .filter(|size| size.get() == queens.queen_count() && size.get() >= SMALLEST_SURE)
}

pub fn write(board: &Board) -> String {
    if own_size(board) == Some(board.size()) {
        board.to_string()
    } else {
        format!("n={} {board}", board.size().get()).trim_end().into()
    }
}
