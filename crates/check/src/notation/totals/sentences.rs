//! Totals that a sentence names, and sentences that deny any solution.

use std::borrow::Cow;

use super::{
    FAMILIES, MAX_LINE_LENGTH, TOTAL, Total, TotalKind, count, join_digit_groups,
    starts_with_digit_group, unclear, without_thousands_commas,
};
use crate::notation::findings::Findings;
use crate::notation::numerals::Numerals;
use crate::notation::text::lines;
use crate::notation::vocabulary::{
    self, NEGATION, ORDINAL, SOLUTION, SOLUTIONS, STATISTIC, Words, wording, words,
};
use crate::notation::{prompts, sizes};

#[rustfmt::skip]
const FILLER: Words = Words::of(&[
    "the", "of", "is", "are", "there", "number", "num", "all", "valid", "possible", "different",
    "solution", "for", "in", "s", "x", "board", "queens", "problem", "a", "on", "de", "del", "di",
    "der", "número", "numero", "nombre", "cantidad", "quantidade", "encontradas", "posibles",
    "possíveis", "possibles", "trouvées", "trovate", "gefundene", "gefundenen", "gefunden", "aantal",
    "liczba", "найдено", "число", "para", "pour", "für", "reinas", "rainhas", "reines", "damen",
    "amount", "overall", "discovered", "an", "chessboard", "chess",
]);
/// The rest of a name such as "Unique solutions (ignoring rotations and reflections)".
#[rustfmt::skip]
const UP_TO_SYMMETRY: Words = Words::of(&[
    "ignoring", "excluding", "up", "to", "under", "modulo", "and", "or", "reflection",
    "reflections", "symmetries", "mirrors",
]);
const PLACING: Words = Words::of(&["to", "place", "placing", "arrange", "put"]);
/// Words which show that a number counts attempts and not solutions: "Checked 40320 arrangements".
#[rustfmt::skip]
const TRYING: Words = Words::of(&[
    "first", "among", "checked", "tried", "tested", "explored", "examined", "evaluated", "visited",
    "generated", "showing", "printing", "only", "last", "第", "前",
]);
/// Words which show that the "solutions" are not the puzzle's, or not all of them.
#[rustfmt::skip]
const OTHER_SOLUTIONS: Words = Words::of(&[
    "partial", "candidate", "invalid", "wrong", "rejected", "failed", "duplicate", "mirrored",
    "symmetric", "per", "with", "without", "to", "not", "non", "considered", "pruned", "potential",
]);

/// Finds totals on the same line as their boards: "Found 2 solutions: [[1, 3, 0, 2], [2, 0, 3, 1]]".
pub fn find_before_lists(text: &str, findings: &mut Findings) {
    if text.contains('[') {
        let heads = lines(text).filter_map(|(line, text)| {
            let (head, _) = text.split_once("[[").or_else(|| text.split_once("[("))?;
            Some((line, head.trim_start_matches('{')))
        });
        find_sentences(heads, findings);
    }
}

/// Finds lines such as "Total: 92", "Found 92 solutions" and "Solutions for 8×8: 92".
pub fn find_sentences<'a>(lines: impl Iterator<Item = (usize, &'a str)>, findings: &mut Findings) {
    let (mut last_mentioned_size, mut has_chosen_queen) = (None, false);
    let may_be_a_sentence = |text: &str| {
        text.len() <= MAX_LINE_LENGTH
            && text.contains(|c: char| c.is_alphabetic() || matches!(c, '×' | '*'))
    };
    for (line, text) in lines.filter(|(_, text)| may_be_a_sentence(text)) {
        // The sizes have been taken out of the line, so its totals cannot be matched with them.
        if findings.sizes.has_several_on(line) {
            continue;
        }
        // Once the user has placed a queen, a total may be only of the solutions that include it.
        has_chosen_queen = prompts::asks_for_a_queen(text)
            || has_chosen_queen && findings.sizes.stated_on(line).is_none();
        let text = in_snake_case(prompts::after_unanswered(text));
        let mut text = without_thousands_commas(&text);
        let mentioned = sizes::mentioned(&text).map(|(n, _)| n);
        let in_force = findings.sizes.in_force_at(line);
        // "14 200 solutions" is one number only if N is given elsewhere. Otherwise, as in
        // "9 352 solutions", the first number may be the size.
        let has_spaced_groups = mentioned.or(in_force).is_some()
            && text.split(' ').skip(1).any(starts_with_digit_group)
            && sizes::mentioned(&join_digit_groups(&text, ' ')).map(|(n, _)| n) == mentioned;
        if has_spaced_groups {
            text = join_digit_groups(&text, ' ').into();
        }
        last_mentioned_size = mentioned.or(last_mentioned_size);
        let own_size = findings.sizes.stated_on(line).or(mentioned);
        let n = own_size.or(in_force).or(last_mentioned_size);
        let kind = || TotalKind::of(&text, own_size.is_some());
        let total = |count, kind| {
            let is_whole = matches!(
                kind,
                TotalKind::OfThePuzzle
                    | TotalKind::Solutions
                    | TotalKind::Found
                    | TotalKind::Denial
            );
            let kind = if has_chosen_queen && is_whole { TotalKind::PossiblePart } else { kind };
            Total { wording: wording(words(&text)), ..Total::new(line, n, count, kind) }
        };
        let is_a_denial = denies_any_solution(&text);
        if is_a_denial {
            let says_none_exists = kind() == TotalKind::OfThePuzzle;
            findings
                .totals
                .push(total(0, if says_none_exists { kind() } else { TotalKind::Denial }));
        }
        let numbers = named_numbers(&text, mentioned);
        for &Named { count, may_be_families, part } in &numbers {
            let kind = part.unwrap_or_else(kind);
            findings.totals.push(Total { may_be_families, ..total(count, kind) });
            // The vector pass took "14 200" for a short vector. This drops its error.
            if has_spaced_groups && count >= 1_000 {
                findings.consume(line..=line);
            }
        }
        if numbers.is_empty()
            && !is_a_denial
            && let Some((reworded, doubt)) = unclear::reworded(&text)
            && let [Named { count, may_be_families, part: None }] =
                named_numbers(&reworded, mentioned)[..]
        {
            findings
                .totals
                .push(Total { may_be_families, ..total(count, doubt.unwrap_or_else(kind)) });
        }
    }
}

/// A number that its line calls a total of solutions.
struct Named {
    count: u64,
    may_be_families: bool,
    /// Its kind, if it may count only some of the solutions.
    part: Option<TotalKind>,
}

/// The totals among a line's numbers. `size` is the size that the line mentions.
fn named_numbers(line: &str, size: Option<usize>) -> Vec<Named> {
    let size_indices: Vec<_> = size
        .into_iter()
        .flat_map(|size| sizes::mentions(line).filter(move |&(n, _)| n == size))
        .flat_map(|(_, indices)| indices)
        .collect();
    let (mut numerals, mut before, mut named) = (Numerals::new(line), vec![], vec![]);
    for index in 0.. {
        let Some(numeral) = numerals.next() else { break };
        before.extend(words(numeral.gap.rsplit([',', ';']).next().unwrap_or("")));
        if size_indices.contains(&index) {
            continue;
        }
        // In "92 solutions (12 unique)", the second total shares the first one's noun.
        let clause = numerals.rest().split([')', ',', ';']).next().unwrap_or("");
        let adjective = words(clause)
            .next()
            .filter(|word| !named.is_empty() && FAMILIES.has(word) && words(clause).count() == 1);
        let name = words_that_name_a_total(&before, numeral.gap, numerals.rest())
            .or(adjective.map(|word| vec![word]));
        named.extend(count(numeral).zip(name).map(|(count, name)| Named {
            count,
            may_be_families: name.iter().any(|word| FAMILIES.has(word)),
            part: TotalKind::of_a_part(line, index),
        }));
        before.clear();
    }
    named
}

/// Turns a name such as `numSolutions` into `num_Solutions`, which splits into its words.
fn in_snake_case(line: &str) -> Cow<'_, str> {
    if !line.contains("Sol") && !line.contains("Count") {
        return line.into();
    }
    let mut split = String::new();
    for character in line.chars() {
        if character.is_uppercase() && split.ends_with(char::is_lowercase) {
            split.push('_');
        }
        split.push(character);
    }
    split.into()
}

/// Whether a line says something like "No solution exists" or "Solution does not exist".
fn denies_any_solution(line: &str) -> bool {
    #[rustfmt::skip]
    const VERBS: Words = Words::of(&[
        "does", "t", "exist", "exists", "was", "were", "size", "has", "could", "be", "find", "this",
        "given", "sorry", "impossible", "place", "placed", "to", "it", "hay", "existe", "existen", "tiene", "se", "encontró", "encontrada", "há",
        "il", "n", "y", "trouvée", "es", "gibt", "esiste", "существует", "ada", "ditemukan",
    ]);
    // Without the size, "no valid placement" may be about one queen at a dead end.
    const PLACEMENT: Words = Words::of(&["placement", "arrangement", "configuration", "way"]);
    let is_known = |word| {
        [SOLUTION, SOLUTIONS, TOTAL, FILLER, NEGATION, VERBS].iter().any(|kind| kind.has(word))
            || PLACEMENT.has(word) && sizes::mentioned(line).is_some()
    };
    // A number that is not the size is a total, or numbers a board, as in "Solution no. 8".
    let has_own_number = || {
        let size = sizes::mentioned(line).map(|(n, _)| n as u64);
        Numerals::new(line).any(|numeral| {
            size.is_none()
                || count(numeral) != size
                || vocabulary::label(numeral.gap)
                    .is_some_and(|word| word.eq_ignore_ascii_case("no"))
        })
    };
    let is_about_solving = [SOLUTION, SOLUTIONS, Words::of(&["possible", "queens"])]
        .iter()
        .any(|kind| kind.any_in(line));
    (NEGATION.any_in(line) && is_about_solving || Words::of(&["impossible"]).any_in(line))
        && words(line).all(is_known)
        && !has_own_number()
}

/// The words before or after a number, if they call it a total of solutions and nothing else.
fn words_that_name_a_total<'a>(
    before: &[&'a str],
    gap: &str,
    after: &'a str,
) -> Option<Vec<&'a str>> {
    let is_about_families = before.iter().any(|word| FAMILIES.has(word));
    let is_known = |word: &&str| {
        [SOLUTIONS, TOTAL, FILLER, FAMILIES].iter().any(|kind| kind.has(word))
            || is_about_families && UP_TO_SYMMETRY.has(word)
    };
    let next_words = after.split(|c: char| !c.is_alphabetic() && c != ' ').next().unwrap_or("");
    let following: Vec<_> = words(next_words).take_while(is_known).collect();
    let is_noun = |word: &&str| SOLUTIONS.has(word) || word.eq_ignore_ascii_case("solution");
    // A title or a self-test may say what is expected, which is not what the program got.
    if Words::of(&["expected", "expect", "should", "must", "supposed"]).any_in(gap) {
        return None;
    } else if before.len() == 1 && Words::of(&["got", "actual"]).has(before[0]) {
        return Some(vec![]);
    }
    // "92 found" is a total, but "Thread 1 found 46 solutions" numbers the thread.
    let is_found = following.first() == Some(&"found")
        && before.len() < 2
        && !(words(next_words).count() == 1
            && after[next_words.len()..].starts_with(|c: char| c.is_ascii_digit()));
    // The noun follows the number: "92 solutions", but not "out of 40320 possible arrangements".
    if following.iter().any(is_noun) || is_found {
        let mut neighbours =
            before.last().copied().into_iter().chain(words(next_words).nth(following.len()));
        // "Run 3 solution: [1, 3, 0, 2]" numbers the run.
        if before.last().is_some_and(|word| ORDINAL.has(word))
            && gap.ends_with([' ', '#'])
            && !gap.contains(':')
        {
            return None;
        }
        let counts_attempts =
            neighbours.any(|word| TRYING.has(word)) || before.ends_with(&["out", "of"]);
        return (!counts_attempts).then(|| words(next_words).collect());
    }
    // Otherwise the name comes first, as in "Total: 92". But "Solution 3" and "Found solution 3"
    // only number a board.
    let is_ordinal =
        vocabulary::label(gap).is_some_and(|word| word.eq_ignore_ascii_case("solution"));
    // `n_solutions` and "N-Queens solutions" mean the same without their first letter.
    let before = if let ["n" | "N", rest @ ..] = before { rest } else { before };
    let is_named = before.iter().any(|word| SOLUTIONS.has(word) || TOTAL.has(word));
    // In "solutions=92 time=3", the word after 92 names the next figure.
    let is_before_a_key =
        words(next_words).count() == 1 && after[next_words.len()..].starts_with('=');
    let stands_alone = (is_before_a_key || words(next_words).next().is_none())
        && !after.starts_with('+')
        && !gap.contains(['[', '{'])
        && !gap.strip_suffix('(').is_some_and(|name| name.ends_with(char::is_alphabetic));
    // Other words may name an algorithm, as in "Total DFS solutions: 92".
    let is_plainly_a_total = before.iter().any(|word| SOLUTIONS.has(word))
        && (gap.ends_with("solutions=")
            || before
                .first()
                .is_some_and(|word| TOTAL.has(word) || word.eq_ignore_ascii_case("number")))
        && !before.iter().any(|word| {
            TRYING.has(word) || OTHER_SOLUTIONS.has(word) || STATISTIC.has(word) && !TOTAL.has(word)
        });
    // "Ways to place 8 queens" names a total, but "Total to place" does not.
    let has_only_known_words = before.iter().all(|word| {
        is_known(word) || PLACING.has(word) && before.iter().any(|word| SOLUTIONS.has(word))
    });
    (is_named && (is_plainly_a_total || has_only_known_words) && !is_ordinal && stands_alone)
        .then(|| before.to_vec())
}
