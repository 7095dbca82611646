//! Empty lists in place of answers, as a program prints that stores its working board and no copy.

use rustc_hash::FxHashSet;

use super::Entry;
use crate::Claim;
use crate::notation::Form;
use crate::notation::text::{count_newlines, split_lines};

/// Whether a text has several empty lists together.
pub fn are_in(text: &str) -> bool {
    has_one_beside_a_list(text) || text.contains("[]\n[]")
}

/// The line of an empty list that stands among the answers, as in `[[1, 3, 0, 2], []]`.
pub(super) fn among_answers(text: &str, entries: &[Entry]) -> Option<usize> {
    if !text.contains('[') || !text.contains("[]") {
        return None;
    }
    let is_a_list =
        |entry: &&Entry| entry.is_solution() && entry.n > 1 && entry.style.form() != Form::Grid;
    let solved: FxHashSet<_> =
        entries.iter().filter(is_a_list).map(|entry| entry.lines.1).collect();
    let without_digits = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
    let caption = |line: &str| without_digits(line.split('[').next().unwrap_or(""));
    let mut previous = "";
    (1..).zip(split_lines(text)).find_map(|(number, line)| {
        let is_in_their_list = solved.contains(&number) && has_one_beside_a_list(line);
        let is_in_their_place = solved.contains(&(number - 1))
            && line.trim_end_matches([' ', ',', ']']).ends_with('[')
            && line.contains("[]")
            && caption(line) == caption(previous);
        previous = line;
        (is_in_their_list || is_in_their_place).then_some(number)
    })
}

/// The first line of a text's empty lists, if it has no boards and one of them for each solution
/// that it counts.
pub fn in_place_of_answers(text: &str, claims: &[Claim]) -> Option<usize> {
    let places =
        || ["[]", "{}", "set()", "[None, "].into_iter().flat_map(|it| text.match_indices(it));
    let count = places().count() as u64;
    let first = places().map(|(at, _)| at).min()?;
    (count > 1 && claims.iter().any(|claim| claim.count == count))
        .then(|| count_newlines(&text[..first]) + 1)
}

fn has_one_beside_a_list(text: &str) -> bool {
    ["], []", "],[]", "[], [", "[],["].iter().any(|pattern| text.contains(pattern))
}
