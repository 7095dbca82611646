//! The words of a board, and of loading and saving one.

use check::notation::{Form, Layout, NotationError, Style};
use engine::completion::Catalogue;
use engine::{Attacks, Board, Size, Square, StartError};

use super::errors;
use crate::drawing::scene::{Look, Mark, Scene};
use crate::import::{Import, Source};
use crate::text::format::{counted, grouped, listed, quoted};
use crate::text::{Figure, Labels, Names};

pub const RAYS: &str = "Rays";
pub const RAYS_HINT: &str = "Draw the line of each attack";
pub const HEATMAP: &str = "Heatmap";
pub const HEATMAP_HINT: &str = "Show how many queens attack each square";
pub const RESET_TO_EDIT: &str = "The board is showing a replay. Press Reset to change the start.";
pub const EXPORT: &str = "Export";
pub const COPY_AS_TEXT: &str = "This board, to copy as text";
pub const EXPORTED_TEXT: &str = "Exported text";
pub const SAVE_PICTURE: &str = "This board, with its theme and overlays";
pub const PASTE_BOARD: &str = "Paste board";
pub const BOARD_TEXT: &str = "Board text";
pub const PLACEHOLDER: &str = "Paste your program’s output here";
pub const OPEN_FILE: &str = "Open file";
pub const OR_DROP: &str = "or drop one on the page";
pub const LOAD: &str = "Load";
pub const OPEN_IN_SANDBOX: &str = "Open in Sandbox";
pub const CHECK_THE_WHOLE_TEXT: &str = "Check the whole text";
pub const PASTE_BOARD_HINT: &str = "Load a board from text or a file";
pub const EXPORT_HINT: &str = "Save this board, a GIF, slides or worksheets";
pub const DOWNLOAD_HINT: &str = "Download every solution";
pub const DOWNLOAD: &str = "Download";
pub const WRITING: &str = "Writing…";
pub const NOTHING_LOADED: &str = "Nothing was loaded.";

/// What a screen reader says of a board.
pub fn board(board: &Board, labels: Labels) -> String {
    match board.queen_count() {
        0 => format!("Empty {} board", board.size()),
        _ => format!("{} board with queens on {}", board.size(), labels.queens(board)),
    }
}

/// What a screen reader says of a square, such as "C4, queen, attacked by F7".
pub fn square_label(queens: &[Square], square: Square, names: Names) -> String {
    const MAX_NAMED: usize = 3;
    let attackers: Vec<_> = queens
        .iter()
        .filter(|queen| queen.attacks(square))
        .take(MAX_NAMED + 1)
        .map(|&queen| names.square(queen))
        .collect();
    let name = names.square(square) + if queens.contains(&square) { ", queen" } else { "" };
    match attackers.len() {
        0 => name,
        1..=MAX_NAMED => format!("{name}, attacked by {}", listed(attackers, "and")),
        _ => format!("{name}, attacked by {} and others", attackers[0]),
    }
}

/// What follows a square's label, if it is crossed out or its queen cannot move.
pub fn square_state(scene: &Scene, square: Square) -> &'static str {
    if scene.marks.contains(&(square, Mark::Crossed)) {
        ", crossed out"
    } else if scene.pieces.iter().any(|piece| (piece.square, piece.look) == (square, Look::Fixed)) {
        ", fixed"
    } else {
        ""
    }
}

/// Shared by Sandbox and Local search.
pub const PAIRS: Figure = Figure {
    id: "attacking-pairs",
    label: "Attacking pairs",
    meaning: "Pairs of queens that share a row, column or diagonal. A queen between them does not \
        stop the attack. Three queens in one row make three pairs.",
};

/// Describes the format of a parsed board. If `is_swapped`, rows and columns are exchanged.
pub fn style(style: Style, is_swapped: bool) -> String {
    let (first_line, pair) =
        if is_swapped { ("left column", "(column, row)") } else { ("top row", "(row, column)") };
    let vector = |base| {
        let meaning = if is_swapped {
            "the row, from the top, of the queen in each column"
        } else {
            "the column of the queen in each row, from the top"
        };
        format!("a {base}-based vector: {meaning}")
    };
    match style {
        Style::Squares => "a list of squares".into(),
        Style::Fen => "FEN".into(),
        Style::Latex => "a LaTeX chessboard".into(),
        Style::CspLib => format!("CSPLib {pair} pairs, from 0 at the top left"),
        Style::Literals => {
            format!("a SAT model with a variable for each square, {first_line} first")
        }
        Style::Vector { base, skips_first: false } => vector(base),
        Style::Vector { base, skips_first: true } => format!("a label and then {}", vector(base)),
        Style::Entries { row_base, column_base, is_column_first, .. } => {
            let pair =
                if is_column_first == is_swapped { "(row, column)" } else { "(column, row)" };
            let (rows, columns) =
                if is_swapped { (column_base, row_base) } else { (row_base, column_base) };
            if rows == columns {
                format!("{pair} entries, from {rows} at the top left")
            } else {
                format!(
                    "{pair} entries, with rows from {rows} at the top and columns from {columns}"
                )
            }
        }
        Style::Grid { queen, layout } => {
            let shape = match layout {
                Layout::Upright => "a grid",
                Layout::SideBySide => "grids side by side",
                Layout::OnOneLine => "a grid written on one line",
            };
            format!("{shape}, {first_line} first, with “{queen}” for a queen")
        }
    }
}

impl Import {
    pub fn how_it_was_read(&self) -> String {
        let form = if self.counts_from_bottom() {
            let base = u8::from(self.reading.is_one_based);
            format!("a {base}-based vector: the row, from the bottom, of the queen in each column")
        } else {
            style(self.reading.style, self.is_transposed)
        };
        match self.reading.boards {
            1 => format!("Read as {form}."),
            boards => format!(
                "Read as {form}. This is the first of {} boards in the text.",
                grouped(boards as u64)
            ),
        }
    }

    /// The other ways to read the same text, each with the label of its button.
    pub fn other_readings(self) -> Vec<(&'static str, Self)> {
        let flip = if self.counts_from_bottom() {
            "Count rows from the top"
        } else {
            "Count rows from the bottom"
        };
        let others = [(flip, self.flipped()), ("Swap rows and columns", self.swapped())];
        others.into_iter().filter_map(|(label, other)| Some((label, other?))).collect()
    }

    pub fn whether_it_is_a_solution(&self, labels: Labels) -> String {
        let board = self.board();
        let (size, queens, attacks) = (board.size(), board.queen_count(), Attacks::on(&board));
        let reason = match (
            attacks.spans().next().map(|pair| labels.on(size).pair(pair)),
            attacks.pairs(),
        ) {
            (Some(pair), 1) => format!("{pair} attack each other"),
            (Some(pair), pairs) => {
                format!("it has {} attacking pairs, such as {pair}", grouped(pairs))
            }
            (None, _) if queens < size.get() => {
                return format!(
                    "No attacks. With {queens} of {}, it is not a solution of {size} yet.",
                    counted(size.get() as u64, "queen")
                );
            }
            (None, _) => return format!("It is a solution of {size}."),
        };
        format!("It is not a solution of {size}: {reason}.")
    }
}

pub fn not_read(source: &Source, error: &NotationError) -> String {
    let reason = errors::of_text(error);
    match source {
        Source::Text => format!("The text was not loaded: {reason}"),
        Source::File(name) => format!("The file {} was not loaded: {reason}", quoted(name)),
    }
}

pub fn several_files(count: u32) -> String {
    format!("You dropped {count} files, and none was opened. Drop one at a time.")
}

pub fn not_opened(name: &str) -> String {
    format!("The file {} could not be opened.", quoted(name))
}

pub fn not_a_start(error: StartError, names: Names) -> String {
    format!("It was not loaded: {}.", errors::of_start(error, names))
}

pub const EXAMPLES: &[(&str, &str)] = &[
    ("Squares", "a2 b4 c1 d3"),
    ("Pairs", "(1, 2) (2, 4) (3, 1) (4, 3)"),
    ("Vector", "[1, 3, 0, 2]  or  2413"),
    ("Grid", "rows such as  . Q . .  or  0 1 0 0"),
    ("FEN", "1Q2/3Q/Q3/2Q1"),
    ("CSPLib", "n = 8, init = [[4,1],[3,3]]"),
];

pub const FORMS: [(Form, &str); 5] = [
    (Form::Squares, "Squares"),
    (Form::Vector, "Vector"),
    (Form::Grid, "Grid"),
    (Form::Fen, "FEN"),
    (Form::Latex, "LaTeX"),
];

pub fn unavailable(form: &str, error: &NotationError) -> String {
    format!("{form} is unavailable: {}", errors::of_text(error))
}

pub fn every_solution(size: Size) -> String {
    if size.get() <= Catalogue::MAX_N {
        format!("Every solution of {size}")
    } else {
        format!("Every solution of {size} (up to N = {} only)", Catalogue::MAX_N)
    }
}
