//! The error messages for an invalid link or an invalid typed number.

use std::ops::RangeInclusive;

use engine::{Size, SizeIndex};

use crate::text::format;

pub fn bad_value(name: &str, text: &str, reason: &str) -> String {
    format!("The link’s {} was not used: {reason}.", format::quoted(&format!("{name}={text}")))
}

pub const MUST_BE_ORDINAL: &str = "it must be a whole number from 1 up";
pub const MUST_BE_A_QUEEN: &str = "it must be the square of one of the queens";
pub const MUST_BE_A_TOOL: &str = "it must be the symbol of a square that this board can have";
pub const MUST_BE_SWITCH: &str = "it must be 1 or 0";

pub const BOARD_OR_REGIONS: &str = "a link can have a board or regions, but not both";

pub fn board_has_size(size: Size) -> String {
    format!("the link’s board is {size}")
}

pub fn no_such_page(path: &str, pages: impl Iterator<Item = &'static str>) -> String {
    format!(
        "There is no page {}. The pages are {}.",
        format::quoted(path),
        format::listed(pages, "and")
    )
}

pub fn must_be_one_of(ids: impl Iterator<Item = &'static str>) -> String {
    format!("it must be {}", format::listed(ids, "or"))
}

pub fn must_list(ids: impl Iterator<Item = &'static str>) -> String {
    format!("it must list some of {}", format::listed(ids, "and"))
}

pub fn must_be_within(allowed: &RangeInclusive<u64>) -> String {
    format!("it must be {}", number_in(allowed))
}

pub fn must_be_a_step(allowed: &RangeInclusive<u64>) -> String {
    format!("it must be {}, or “end”", number_in(allowed))
}

pub fn past_last_step(last: u64) -> String {
    format!("for this run it must be from 0 to {}", format::grouped(last))
}

pub fn past_last_solution(last: u64) -> String {
    format!("for this run it must be at most {}", format::grouped(last))
}

pub fn not_a_square(name: &str, size: Size) -> String {
    format!(
        "{} is not a square from A1 to {}",
        format::quoted(name),
        size.square_at(0, size.get() - 1)
    )
}

pub fn bad_number(field: &str, allowed: &RangeInclusive<u64>, typed: &str, kept: u64) -> String {
    let typed = if typed.is_empty() { "empty".into() } else { format::quoted(typed) };
    format!(
        "{field} must be {}, not {typed}. It stays at {}.",
        number_in(allowed),
        format::grouped(kept)
    )
}

fn number_in(allowed: &RangeInclusive<u64>) -> String {
    format!("a whole number from {} to {}", allowed.start(), format::grouped(*allowed.end()))
}

pub fn too_long(max_chars: usize) -> String {
    let limit = format::grouped(max_chars as u64);
    format!("This link is over the limit of {limit} characters, so it was not used.")
}
