//! Results that no sentence calls a total: a bare number, a call's value, or "None".

use super::{Total, TotalKind, short_lines};
use crate::notation::findings::Findings;
use crate::notation::numerals::Numerals;
use crate::notation::text::lines;
use crate::notation::vocabulary::{BOARD, SOLUTION, SOLUTIONS, Words, words};
use crate::notation::{prompts, sizes};

/// Finds a total that is only a number: the one number under `n = 8` or "How many queens? 8", or the
/// line after a list.
pub fn find_bare_total(text: &str, findings: &mut Findings) {
    let with_numbers = lines(text).filter(|(_, text)| text.contains(|c: char| c.is_ascii_digit()));
    let mut with_numbers = with_numbers.peekable();
    let typed = with_numbers.peek().and_then(|(_, text)| sizes::typed(text));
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
pub fn find_result(text: &str, findings: &mut Findings) {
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
pub fn find_number_after_facts(text: &str, findings: &mut Findings) {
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
    let total = match (last.trim().parse(), stated.or_else(|| sizes::typed(last))) {
        (Ok(count), _) => Some((findings.sizes.in_force_at(line).or(fact.n), count)),
        (_, Some(count)) if is_only_prompt || last.is_empty() && stated != fact.n => {
            Some((fact.n, count as u64))
        }
        _ => None,
    };
    let kind = TotalKind::PossiblePart;
    findings.totals.extend(total.map(|(n, count)| Total::new(line, n, count, kind)));
}

/// Finds what a program prints when its search returns nothing, such as "None", "[]" or "-1".
pub fn find_empty_results(text: &str, findings: &mut Findings) {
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
pub fn find_calls(text: &str, findings: &mut Findings) {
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
