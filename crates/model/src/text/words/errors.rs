//! The errors of the engine and of the parser, in the site's words.
//!
//! Each message starts in lower case, since it follows a colon, as in "The text was not loaded: …".

use check::notation::{Cause, Form, NotationError};
use engine::{RunError, StartError};

use crate::text::Names;
use crate::text::format::{counted, grouped};

const STATE_THE_SIZE: &str = "Add a line such as “n = 8” before it.";

/// Why a solver cannot start from some fixed queens.
pub fn of_run(error: RunError, names: Names) -> String {
    match error {
        RunError::FixedQueensAttack(one, other) => {
            format!("the fixed queens on {} attack each other", names.pair((one, other)))
        }
        RunError::NeedsEmptyBoard(algorithm) => {
            format!("{} starts from an empty board only", algorithm.id())
        }
    }
}

/// Why a state search or a local search cannot start from a board.
pub fn of_start(error: StartError, names: Names) -> String {
    match error {
        StartError::NotOneInColumn { file, queens } => {
            let column = names.column(file as usize - 'A' as usize);
            format!("a start has one queen in each column, but {column} has {queens}")
        }
        StartError::TooLarge { largest } => format!("State search takes N up to {largest}"),
    }
}

/// What is wrong with a text, and then what to do about it. It ends in a full stop.
pub fn of_text(error: &NotationError) -> String {
    let problem = problem(error.cause());
    advice(error.cause())
        .map_or_else(|| format!("{problem}."), |advice| format!("{problem}. {advice}"))
}

#[expect(clippy::too_many_lines, reason = "it is a table, with one entry for each cause")]
fn problem(cause: &Cause) -> String {
    let number = |number: &usize| grouped(*number as u64);
    match cause {
        Cause::TooManyBytes { megabytes } => format!("it is over the limit of {megabytes} MB"),
        Cause::TooManyBoards => "it has more than a million boards or moves".into(),
        Cause::NotText => "it is not a text file, or it is UTF-16 with no byte order mark".into(),
        Cause::NotUtf8 => "some of its characters are in an old encoding".into(),
        Cause::NoBoard => "there is no board in the text".into(),
        Cause::OnlyACrash => "your program crashed before it printed a board".into(),
        Cause::TotalNeedsSize => {
            "it has a total, but N is missing, or is too large to check".into()
        }
        Cause::SourceCode => "it looks like a program".into(),
        Cause::TooLittle { .. } => "it is too short to be sure that it is a board".into(),
        Cause::TwoReadings(..) => "it can be read in two ways, with different verdicts".into(),

        Cause::SizeOutOfRange { n, largest } => {
            format!("N must be from 1 to {}, not {}", number(largest), number(n))
        }
        Cause::FormOutOfRange { form, n, largest } => {
            let things = match form {
                Form::Vector => "entries in the vector",
                Form::Fen => "ranks in the FEN",
                _ => "squares in each row",
            };
            format!("there are {} {things}, but the limit is {}", number(n), number(largest))
        }
        Cause::FewerQueensThanMentioned { n, mentioned } => {
            format!("the text mentions {mentioned} queens, but its board has {n}")
        }
        Cause::SearchFailed { n } => {
            format!("the program found no solution, so its {n} queens may be on a larger board")
        }

        Cause::NotASquare { word, line } => format!("{word} on line {line} is not a square"),
        Cause::RankZero { word, line } => {
            format!("{word} on line {line} has rank 0, but ranks start at 1")
        }
        Cause::RankTooHigh { rank, word, line } => {
            format!("rank {rank} is past the largest board, 26. It is in {word} on line {line}")
        }
        Cause::SquareOffBoard { square, size } => format!("{square} is off the {size} board"),
        Cause::OtherPiece { piece } => {
            format!("only queens are allowed, but the board has {piece}")
        }
        Cause::OtherPieceInRank { piece, rank } => {
            format!("only queens are allowed, but rank {rank} of the FEN has “{piece}”")
        }
        Cause::WrongRankWidth { rank, width, n } => {
            format!("rank {rank} of the FEN has {width} squares, not {n}")
        }

        Cause::WrongRowWidth { row, width, usual } => {
            format!("the grid’s row {row} has {width} squares, not {usual}")
        }
        Cause::GridNotSquare { height, width } => {
            format!(
                "the grid has {} of {width} squares, so it is not square",
                counted(*height as u64, "row")
            )
        }
        Cause::SeveralEmptyMarks { row } => {
            format!("the row {row} has more than one mark for an empty square")
        }
        Cause::UnclearIndents => "the spaces do not show which columns the queens are in".into(),

        Cause::NotAPair { line } => {
            format!("line {line} has an entry that is not a [row, column] pair")
        }
        Cause::PairOffBoard { pair: (first, second), line, n, is_zero_based } => {
            let counting = if *is_zero_based { ", counting from 0" } else { "" };
            format!("[{first}, {second}] on line {line} is off the {n}×{n} board{counting}")
        }
        Cause::PairsNeedSize { line } => {
            format!("the list of [row, column] pairs on line {line} does not show the board’s size")
        }
        Cause::BoardsRunTogether { count, line } => format!(
            "the {count} entries from line {line} do not show where one board ends and the next starts"
        ),
        Cause::ModelNeedsSize { variables } => {
            format!("the model’s {variables} variables are not one for each square")
        }

        Cause::NotANumber { word, line } => format!("{word} on line {line} is not a whole number"),
        Cause::EntryNotANumber { word, entry, line } => {
            format!(
                "{word} is not a whole number. It is entry {entry} of the vector on line {line}"
            )
        }
        Cause::EntryOffBoard { number, n, entry, line } => format!(
            "{number} is off a {n}×{n} board. It is entry {entry} of the vector on line {line}"
        ),
        Cause::NoBase { n } => {
            format!("the vector has both 0 and {n}, so it is neither 0-based nor 1-based")
        }
        Cause::WrongLength { length, stated, line } => {
            format!("N is {stated}, but the vector on line {line} has {length} entries")
        }
        Cause::UnequalLists { lines: [line, other_line], lengths: [length, other] } => format!(
            "line {line} has a list of {length} numbers, but line {other_line} has a list of {other}"
        ),
        Cause::Truncated { line } => format!("the list on line {line} is cut short with “...”"),
        Cause::UnclosedList { .. } => "the text ends in the middle of a list".into(),
        Cause::EmptyLists => "its lists are all empty".into(),
        Cause::EmptyRowsUnmarked => {
            "the lists look like the steps of a search, but do not show which rows are still empty"
                .into()
        }
        Cause::SeveralQueensInRank { rank } => {
            format!("a vector holds one queen a row, and row {rank} has more")
        }

        Cause::BadProblem(error) => super::terrain::error(*error),
        Cause::OtherSizeStated { stated, n, line } => {
            format!("line {line} gives the size as {stated}, but the grid has {n} rows")
        }
        Cause::OwnBoard => {
            "this board seems to have obstacles or regions, so the usual rules may not apply".into()
        }
        Cause::QueenMarkIsARegion { letter } => format!(
            "{letter} marks the queens, but it is also a region’s letter, so the queen in that region cannot be seen"
        ),

        Cause::UnclearMove { text } => {
            format!("{text} does not show which numbers are the row and the column")
        }
        Cause::NoPlacements => "the log takes queens back, but never places one".into(),
        Cause::OnlyAttempts => "the log tries squares, but does not show which get a queen".into(),
        Cause::SeveralSizes => "the log has runs of several sizes".into(),
        Cause::NoColumnZero => {
            "the log has a row 0 but no column 0, as when a loop starts too late".into()
        }
        Cause::MoveOffBoard { size } => format!("the log has a queen off the {size} board"),
        Cause::SeveralQueensAdded => {
            "the boards start as a log, but this one adds more than one queen".into()
        }
        Cause::SkipsTooMuch => {
            "the log skips branches that would take too long to search for solutions".into()
        }
    }
}

fn advice(cause: &Cause) -> Option<String> {
    let advice = match cause {
        Cause::NotText => "If it is text, save it as UTF-8.",
        Cause::NotUtf8 => "Save it as UTF-8.",
        Cause::NoBoard => "A board can be a grid, a vector, pairs, squares or FEN.",
        Cause::OnlyACrash => "That line names the error.",
        Cause::SourceCode => "Run it, and paste what it prints.",
        Cause::TotalNeedsSize
        | Cause::PairsNeedSize { .. }
        | Cause::ModelNeedsSize { .. }
        | Cause::NoColumnZero => STATE_THE_SIZE,
        Cause::TooLittle { n }
        | Cause::FewerQueensThanMentioned { n, .. }
        | Cause::SearchFailed { n } => {
            return Some(format!("If the board is {n}×{n}, add the line “n = {n}” before it."));
        }
        Cause::UnclearIndents => "Write “.” for an empty square.",
        Cause::Truncated { .. } => "Make the program print all of it.",
        Cause::UnclosedList { .. } => "Check that you copied all of the output.",
        Cause::EmptyLists => "Your program probably stores its working list. Store a copy instead.",
        Cause::EmptyRowsUnmarked => "Print −1 for an empty row, or print only the filled rows.",
        Cause::NoPlacements | Cause::OnlyAttempts => "Print “place” when a queen is placed.",
        Cause::OwnBoard => {
            "Paste the board into Variants, and press “Set as a task”. Then check this text again."
        }
        Cause::QueenMarkIsARegion { .. } => "Print “#” for a queen.",
        Cause::SeveralSizes => "Check them one at a time.",
        _ => return None,
    };
    Some(advice.into())
}
