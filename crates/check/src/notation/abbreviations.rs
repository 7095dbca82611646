//! Spells out "No. of solutions" as "number of solutions", so that it is not read as "no solutions".

use super::text::offset_in;
use super::vocabulary::{SOLUTIONS, Words};

const NUMBER: Words = Words::of(&["no", "nos", "nr", "nb", "nº", "n°"]);
const SEPARATORS: [char; 4] = [' ', '.', '_', '-'];

pub fn spell_out(text: String) -> String {
    // Most long texts are only boards, and one search for a letter rules them out.
    if !text.contains('n') && !text.contains('N') {
        return text;
    }
    let (mut spelt, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices(['n', 'N']) {
        if start >= copied
            && !text[..start].ends_with(char::is_alphabetic)
            && let Some(counted) = after_abbreviation(&text[start..])
        {
            spelt = spelt + &text[copied..start] + "number of ";
            copied = offset_in(&text, counted);
        }
    }
    if copied == 0 { text } else { spelt + &text[copied..] }
}

/// The rest of a text that starts like "No. of", `no_of_`, `noOf` or "No. solutions".
fn after_abbreviation(text: &str) -> Option<&str> {
    let length =
        [3, 2].into_iter().find(|&end| text.get(..end).is_some_and(|it| NUMBER.has(it)))?;
    let rest = text[length..].trim_start_matches(SEPARATORS);
    let gap = &text[length..offset_in(text, rest)];
    let word = rest.split(|c: char| !c.is_alphabetic()).next()?;
    let is_camel_case =
        word.strip_prefix("Of").is_some_and(|it| it.starts_with(char::is_uppercase));
    if is_camel_case || word.eq_ignore_ascii_case("of") && !gap.is_empty() {
        return Some(rest["of".len()..].trim_start_matches(SEPARATORS));
    }
    let is_counted = SOLUTIONS.has(word) || word.eq_ignore_ascii_case("queens");
    (is_counted && matches!(gap, "." | ". ")).then_some(rest)
}
