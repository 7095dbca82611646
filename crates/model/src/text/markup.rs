//! Keeps a text as text inside HTML, Markdown and CSV.

use std::borrow::Cow;

/// Makes a text safe inside HTML or SVG that is written as a string, between tags or in a
/// double-quoted attribute. `view!` needs none of this.
pub fn escape(text: &str) -> Cow<'_, str> {
    html_escape::encode_double_quoted_attribute(text)
}

/// Makes a text safe inside a line of Markdown.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        escaped.extend(r"\`*_[]<>&|~#!$@".contains(character).then_some('\\'));
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

/// A line of CSV. A cell that a spreadsheet would run as a formula gets an apostrophe before it.
pub fn csv_row<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let cell = |text: &'a str| {
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with('\t');
        let text: Cow<_> = if is_formula { format!("'{text}").into() } else { text.into() };
        if text.contains([',', ';', '"', '\t', '\n', '\r']) {
            format!("\"{}\"", text.replace('"', "\"\"")).into()
        } else {
            text
        }
    };
    cells.into_iter().map(cell).collect::<Vec<_>>().join(",") + "\n"
}
