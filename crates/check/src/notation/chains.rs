//! Numbers that are joined by dashes or arrows: `2-4-1-3`, or `0 -> 4 -> 7 -> 5`.

use super::findings::SMALLEST_SURE;
use super::numerals::Numerals;
use super::text::split_lines;

const LINKS: [&str; 4] = ["->", "=>", "→", "-"];

/// The text with spaces for the links, so that each chain is a plain list.
pub fn unlinked(text: String) -> String {
    if !text.contains(['-', '>', '→']) {
        return text;
    }
    let mut plain = String::with_capacity(text.len() + 1);
    for line in split_lines(&text) {
        match link_in(line) {
            Some(link) => plain += &line.replace(link, " "),
            None => plain += line,
        }
        plain.push('\n');
    }
    plain
}

/// What joins as many numbers as a board has.
fn link_in(text: &str) -> Option<&'static str> {
    let link = LINKS.into_iter().find(|link| text.contains(link))?;
    let mut length = 0;
    let is_chain = Numerals::new(text).any(|numeral| {
        length = if numeral.gap.trim() == link { length + 1 } else { 1 };
        length >= SMALLEST_SURE
    });
    is_chain.then_some(link)
}
