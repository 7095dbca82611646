//! The writer of every CSV file. It makes a row at a time, so that a large file can be streamed.

use csv::{QuoteStyle, WriterBuilder};

/// Starts a file that may have text outside ASCII. Without it, Excel shows "8×8" as "8Ã—8".
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One row, with its line ending.
///
/// # Panics
/// Never: it writes text to memory.
pub fn row(cells: impl IntoIterator<Item = impl ToString>) -> String {
    let cells: Vec<_> = cells.into_iter().map(|cell| as_plain_text(cell.to_string())).collect();
    // Spreadsheets may split a row at semicolons and tabs too, unless they are in quotes.
    let has_separator = cells.iter().any(|cell| cell.contains([';', '\t']));
    let mut writer = WriterBuilder::new()
        .quote_style(if has_separator { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary })
        .buffer_capacity(256)
        .from_writer(vec![]);
    writer.write_record(cells).expect("a Vec takes any bytes");
    String::from_utf8(writer.into_inner().expect("a Vec takes any bytes")).expect("cells are text")
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula.
fn as_plain_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t');
    if is_formula { format!("'{cell}") } else { cell }
}
