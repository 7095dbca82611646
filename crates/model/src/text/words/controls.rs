//! The words of the controls and the panels that any page may use.

pub const DISMISS: &str = "Dismiss";
pub const AS_A_TABLE: &str = "As a table";
pub const RUN: &str = "Run";
pub const TRY_AGAIN: &str = "Try again";
pub const CANCEL: &str = "Cancel";
pub const SHOW: &str = "Show";
pub const CLOSE: &str = "Close";
pub const DONE: &str = "Done";
pub const FIGURES: &str = "Figures";
pub const MORE_FIGURES: &str = "More figures";
pub const N: &str = "N";
pub const ROW_BY_ROW: &str = "Row by row";
pub const COLUMN_BY_COLUMN: &str = "Column by column";
pub const OPTIONS: &str = "Options";
pub const ON_THE_BOARD: &str = "On the board";
pub const START: &str = "Start";
pub const TOP_ROW: &str = "Top row";
pub const TOP_ROW_HINT: &str = "Start with every queen in the top row";
pub const RANDOM: &str = "Random";
pub const BOARD_SIZE: &str = "Board size";
pub const SIZE_PRESETS: &str = "Size presets";
pub const HOW_TO_PLAY: &str = "How to play";
pub const HINT: &str = "Hint";
pub const UNDO: &str = "Undo";
pub const UNDO_HINT: &str = "Undo (Ctrl + Z)";
pub const REDO: &str = "Redo";
pub const REDO_HINT: &str = "Redo (Ctrl + Shift + Z)";
pub const SAVE_PNG: &str = "Save PNG";
pub const SAVE_SVG: &str = "Save SVG";
pub const SAVE_CSV: &str = "Save CSV";
pub const SAVE_MARKDOWN: &str = "Save Markdown";
pub const SAVE_PLOT: &str = "Save plot as SVG";
pub const COPY: &str = "Copy";
pub const COPY_BY_HAND: &str = "Select the text and copy it.";

pub fn copied(name: &str) -> String {
    format!("{name} copied to the clipboard.")
}

pub const KEY_LOWER_BOUND: &str = "unfinished: the true figure is higher";

/// What a screen reader says of a plot.
pub fn plot_label(title: &str, x_name: &str) -> String {
    format!("{title}, against {x_name}. The table has the same figures.")
}

pub fn box_plot_label(title: &str) -> String {
    format!("{title}, as a box plot. The table has the same quartiles.")
}
