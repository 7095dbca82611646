//! LaTeX, with the `chessboard` package: `\chessboard[maxfield=d4, setwhite={Qa2,Qb4}]`.

use engine::{Board, Placement, SizeIndex};

use super::findings::{Findings, Style};
use super::text::count_newlines;
use super::{Cause, NotationError, Quote, squares};

const COMMAND: &str = "\\chessboard[";

pub fn find(text: &str, findings: &mut Findings) {
    let mut parts = text.split(COMMAND);
    let preamble = parts.next().unwrap_or("");
    // A style that is set before a board applies to that board too.
    let (mut line, mut default_size) = (1 + count_newlines(preamble), size_in(preamble));
    for part in parts {
        let (options, after) = part.split_once(']').unwrap_or((part, ""));
        if let Some(outcome) = board(options, line, size_in(options).or(default_size).unwrap_or(8))
        {
            let lines = line..=line + count_newlines(options);
            findings
                .consume_and_add(lines, outcome.map(|board| (Style::Latex, Placement::of(&board))));
        }
        default_size = size_in(after).or(default_size);
        line += count_newlines(part);
    }
}

/// The text after the last `key=`.
fn value_of<'a>(options: &'a str, key: &str) -> Option<&'a str> {
    Some(options.rsplit_once(key)?.1.trim_start().strip_prefix('=')?.trim_start())
}

/// The N that `maxfield` sets: 4 for `maxfield=d4`.
fn size_in(options: &str) -> Option<usize> {
    value_of(options, "maxfield")?
        .get(1..)?
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn board(options: &str, line: usize, n: usize) -> Option<Result<Board, NotationError>> {
    let keys = ["setpieces", "setwhite", "setblack", "addpieces", "addwhite", "addblack"];
    let list = |key| value_of(options, key)?.strip_prefix('{')?.split('}').next();
    let lists: Vec<_> = keys.into_iter().filter_map(list).map(|list| (line, list)).collect();
    let mut pieces = lists.iter().flat_map(|(_, list)| list.split(',')).map(str::trim);
    if let Some(piece) = pieces.find(|piece| !piece.is_empty() && !piece.starts_with(['Q', 'q'])) {
        return Some(Err(Cause::OtherPiece { piece: Quote::of(piece) }.into()));
    }
    (!lists.is_empty()).then(|| squares::read(&lists, Some(n), None))
}

pub fn write(board: &Board) -> String {
    let size = board.size();
    let last = size.square_at(0, size.get() - 1).to_string().to_ascii_lowercase();
    let queens: Vec<_> = board
        .queens()
        .map(|queen| format!("Q{}", queen.to_string().to_ascii_lowercase()))
        .collect();
    format!(
        "% \\usepackage{{chessboard}}\n{COMMAND}maxfield={last}, showmover=false, setwhite={{{}}}]",
        queens.join(",")
    )
}
