//! Totals that stand on a line of their own.

use std::borrow::Cow;

use super::{
    FAMILIES, MAX_LINE_LENGTH, TOTAL, Total, TotalKind, count, join_digit_groups, short_lines,
    starts_with_digit_group, without_thousands_commas,
};
use crate::notation::findings::Findings;
use crate::notation::numerals::Numerals;
use crate::notation::text::lines;
use crate::notation::vocabulary::{
    self, BOARD, NEGATION, ORDINAL, SOLUTION, SOLUTIONS, STATISTIC, Words, wording, words,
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

/// Finds lines such as "Total: 92", "Found 92 solutions" and "Solutions for 8×8: 92".
pub fn find_statements(text: &str, findings: &mut Findings) {
    find_bare_total(text, findings);
    find_calls(text, findings);
    find_empty_results(text, findings);
    find_sentences(lines(text), findings);
    find_result(text, findings);
    find_number_after_facts(text, findings);
}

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

fn find_sentences<'a>(lines: impl Iterator<Item = (usize, &'a str)>, findings: &mut Findings) {
    let (mut last_mentioned_size, mut last_typed) = (None, None);
    let may_be_a_sentence = |text: &str| {
        text.len() <= MAX_LINE_LENGTH
            && text.contains(|c: char| c.is_alphabetic() || matches!(c, '×' | '*'))
    };
    for (line, text) in lines.filter(|(_, text)| may_be_a_sentence(text)) {
        // The sizes have been taken out of the line, so its totals cannot be matched with them.
        if findings.sizes.has_several_on(line) {
            continue;
        }
        let text = in_snake_case(prompts::after_unanswered(text));
        let mut text = without_thousands_commas(&text);
        let n = sizes::mentioned(&text).map(|(n, _)| n);
        // "14 200 solutions" is one number only if N is given elsewhere. Otherwise, as in
        // "9 352 solutions", the first number may be the size.
        let has_spaced_groups = n.or(findings.sizes.in_force_at(line)).is_some()
            && text.split(' ').skip(1).any(starts_with_digit_group)
            && sizes::mentioned(&join_digit_groups(&text, ' ')).map(|(n, _)| n) == n;
        if has_spaced_groups {
            text = join_digit_groups(&text, ' ').into();
        }
        let size_numerals: Vec<_> = sizes::mentions(&text)
            .filter(|&(size, _)| Some(size) == n)
            .flat_map(|it| it.1)
            .collect();
        last_mentioned_size = n.or(last_mentioned_size);
        let states_its_size = n.or(findings.sizes.stated_on(line)).is_some();
        // A size that is typed at a prompt replaces an earlier `n = 8`, until the next one.
        let statements = findings.sizes.statements_up_to(line);
        if n.is_some() && prompts::PROMPT.any_in(&text) {
            last_typed = typed_size(&text).map(|typed| (statements, typed));
        }
        let in_force = findings.sizes.in_force_at(line).map(|stated| match last_typed {
            Some((earlier, typed)) if earlier == statements => typed,
            _ => stated,
        });
        let n = findings.sizes.stated_on(line).or(n).or(in_force).or(last_mentioned_size);
        let kind = || TotalKind::of(&text, states_its_size);
        let total = |count, kind| Total {
            wording: wording(words(&text)),
            ..Total::new(line, n, count, kind)
        };
        if denies_any_solution(&text) {
            let says_none_exists = kind() == TotalKind::OfThePuzzle;
            findings
                .totals
                .push(total(0, if says_none_exists { kind() } else { TotalKind::Denial }));
        }
        let (mut numerals, mut before) = (Numerals::new(&text), vec![]);
        let mut index = 0;
        while let Some(numeral) = numerals.next() {
            before.extend(words(numeral.gap.rsplit([',', ';']).next().unwrap_or("")));
            if !size_numerals.contains(&index) {
                // In "92 solutions (12 unique)", the second total shares the first one's noun.
                let follows_a_total = findings.totals.last().is_some_and(|it| it.line == line);
                let adjective = words(numerals.rest()).next().filter(|word| {
                    follows_a_total && FAMILIES.has(word) && words(numerals.rest()).count() == 1
                });
                let name_words = words_that_name_a_total(&before, numeral.gap, numerals.rest())
                    .or(adjective.map(|word| vec![word]));
                if let Some((count, name_words)) = count(numeral).zip(name_words) {
                    let may_be_families = name_words.iter().any(|word| FAMILIES.has(word));
                    let kind = TotalKind::of_a_part(&text, index).unwrap_or_else(kind);
                    findings.totals.push(Total { may_be_families, ..total(count, kind) });
                    // The vector pass took "14 200" for a short vector. This drops its error.
                    if has_spaced_groups && count >= 1_000 {
                        findings.consume(line..=line);
                    }
                }
                before.clear();
            }
            index += 1;
        }
    }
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

/// Finds a total that is only a number: the one number under `n = 8` or "How many queens? 8", or the
/// line after a list.
fn find_bare_total(text: &str, findings: &mut Findings) {
    let with_numbers = lines(text).filter(|(_, text)| text.contains(|c: char| c.is_ascii_digit()));
    let mut with_numbers = with_numbers.peekable();
    let typed = with_numbers.peek().and_then(|(_, text)| typed_size(text));
    let with_numbers = with_numbers.skip(usize::from(typed.is_some()));
    let Some((others, (line, text))) = with_numbers.enumerate().last() else { return };
    let (Ok(count), true) = (text.trim().parse(), findings.moves.is_empty()) else { return };
    let n = findings.sizes.in_force_at(line).or(typed);
    match findings.boards.len().checked_sub(1).and_then(|last| findings.boards.get(last)) {
        None if others == 0 => {
            findings.totals.extend(n.map(|n| Total::of_the_puzzle(line, n, count)))
        }
        Some(last)
            if count > 0
                && findings.boards.len() > 1
                && *last.lines.end() < line
                && last.placement.is_solution() =>
        {
            findings.totals.push(Total::new(line, n, count, TotalKind::Unnamed));
        }
        _ => {}
    }
}

/// Finds "Result: 92" or "My program found 92" in a text with no boards, where it may be the total.
fn find_result(text: &str, findings: &mut Findings) {
    const RESULT: Words = Words::of(&["result", "answer", "found"]);
    const AROUND: Words = Words::of(&["my", "the", "program", "i", "we", "is", "final"]);
    if !findings.boards.is_empty() || !findings.moves.is_empty() {
        return;
    }
    let result = |(line, text): (usize, &str)| {
        let (name, figure) = text.trim_end_matches([' ', '.']).rsplit_once([' ', ':', '='])?;
        let is_named =
            RESULT.any_in(name) && words(name).all(|word| RESULT.has(word) || AROUND.has(word));
        Some((
            line,
            figure.parse().ok().filter(|_| is_named && Numerals::new(name).next().is_none())?,
        ))
    };
    let last = short_lines(text).filter_map(result).last();
    if let Some((line, count)) =
        last.filter(|&(line, _)| findings.totals.iter().all(|it| it.line != line))
    {
        let n = findings.sizes.in_force_at(line).or_else(|| findings.totals.last()?.n);
        findings.totals.push(Total::new(line, n, count, TotalKind::PossiblePart));
    }
}

/// Finds a last bare number under a title such as "8×8 has 92 solutions". It may be the program's
/// own total. With piped input, it is on the prompt's line.
fn find_number_after_facts(text: &str, findings: &mut Findings) {
    // Nothing is left here of a line such as "N: 64".
    let last_size = findings.sizes.statements().last().map(|(line, _)| (line, ""));
    let (Some(fact), Some((line, last))) =
        (findings.totals.last(), lines(text).last().max(last_size))
    else {
        return;
    };
    let has_only_facts = findings.totals.iter().all(|it| it.kind == TotalKind::OfThePuzzle);
    if !has_only_facts || fact.line >= line || !findings.boards.is_empty() {
        return;
    }
    let is_prompt = |text: &str| prompts::PROMPT.any_in(text) || text.contains('?');
    // The second prompt of a loop may get a number that ends the program.
    let is_only_prompt = lines(text).find(|(_, text)| is_prompt(text)) == Some((line, last));
    let stated = findings.sizes.stated_on(line);
    let total = match (last.trim().parse(), stated.or_else(|| typed_size(last))) {
        (Ok(count), _) => Some((findings.sizes.in_force_at(line).or(fact.n), count)),
        (_, Some(count)) if is_only_prompt || last.is_empty() && stated != fact.n => {
            Some((fact.n, count as u64))
        }
        _ => None,
    };
    let kind = TotalKind::PossiblePart;
    findings.totals.extend(total.map(|(n, count)| Total::new(line, n, count, kind)));
}

/// The size that is typed after a prompt, as in "How many queens? 8".
fn typed_size(line: &str) -> Option<usize> {
    let is_answered = line.trim_end().ends_with(|c: char| c.is_ascii_digit());
    (is_answered && line.contains(['?', ':'])).then(|| sizes::given(line)).flatten()
}

/// Finds what a program prints when its search returns nothing, such as "None", "[]" or "-1".
fn find_empty_results(text: &str, findings: &mut Findings) {
    const EMPTY: Words = Words::of(&["none", "null", "nil", "undefined", "false", "[]", "-1"]);
    let mut previous = "";
    for (line, text) in short_lines(text) {
        let (name, value) = text.rsplit_once([':', '=']).unwrap_or(("", text));
        let is_result = |word| [SOLUTION, SOLUTIONS, BOARD].iter().any(|kind| kind.has(word));
        if EMPTY.has(value.trim()) && words(name).all(is_result) {
            let n = findings.sizes.in_force_at(line).or_else(|| sizes::given(previous));
            findings.totals.push(Total::new(line, n, 0, TotalKind::Nothing));
        }
        previous = text;
    }
}

/// Finds totals that are printed with the call that gave them: `totalNQueens(8) = 92`.
fn find_calls(text: &str, findings: &mut Findings) {
    let call = |line: &str| {
        let (name, (n, result)) =
            line.split_once('(').and_then(|(name, rest)| Some((name, rest.split_once(')')?)))?;
        let count = result.trim_start_matches([' ', '=', ':', '-', '>']).trim_end().parse().ok()?;
        let name = name.to_lowercase();
        let counts_solutions =
            ["queen", "solution", "count"].iter().any(|word| name.contains(word));
        (counts_solutions && !name.ends_with(' ')).then_some((n.parse().ok()?, count))
    };
    for (line, text) in short_lines(text) {
        if let Some((n, count)) = call(text) {
            findings.totals.push(Total::of_the_puzzle(line, n, count));
        }
    }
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
    let is_known =
        |word: &&str| [SOLUTIONS, TOTAL, FILLER, FAMILIES].iter().any(|kind| kind.has(word));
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
