//! Writes the text and the tables of Markdown files.

use std::borrow::Borrow;

/// In the row under a table's heading, aligns a column to the left.
pub const LEFT: &str = "---";
/// Aligns a column to the right.
pub const RIGHT: &str = "---:";

/// One row of a table, with its line ending. The cells are Markdown already: see [`escape`].
pub fn row(cells: &[impl Borrow<str>]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// Makes a text safe inside a line of Markdown.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        escaped.extend(r"\`*_[]<>&|~#!$@".contains(character).then_some('\\'));
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}
