//! Plants each of many one-line bugs in right programs of several styles.

use check::Verdict;
use program::Ending;
use test_support::python::{run_code, sample};

const STYLES: [&str; 9] = [
    "breadth_first",
    "count_only",
    "first_by_column",
    "flags",
    "grid",
    "iterative",
    "permutations",
    "separate_tests",
    "stored_grids",
];

const SLIPS: [(&str, &str); 19] = [
    (" == ", " != "),
    (" != ", " == "),
    (" + ", " - "),
    (" - ", " + "),
    ("abs(", "("),
    ("True", "False"),
    ("False", "True"),
    (" or ", " and "),
    (" and ", " or "),
    ("not ", ""),
    ("range(", "range(1, "),
    ("n):", "n - 1):"),
    ("N):", "N - 1):"),
    ("row):", "row - 1):"),
    ("== n", "== n - 1"),
    ("== N", "== N - 1"),
    ("[:]", ""),
    ("] = ", "] == "),
    ("continue", "break"),
];

/// Each way to spoil one line of a function: with a slip, or by leaving it out.
fn spoiled(line: &str) -> Vec<String> {
    let statement = line.trim_start();
    if statement == line || statement.starts_with("def ") {
        return vec![];
    }
    let slips = SLIPS.iter().flat_map(|&(right, wrong)| {
        line.match_indices(right)
            .map(move |(at, _)| format!("{}{wrong}{}", &line[..at], &line[at + right.len()..]))
    });
    slips.chain((!line.ends_with(':')).then(|| line.replace(statement, "pass"))).collect()
}

/// The line of the innermost `def` around a line, or 0. It goes by indentation alone.
fn function_around(lines: &[&str], line: usize) -> usize {
    let indent = |text: &str| text.len() - text.trim_start().len();
    let mut depth = indent(lines[line - 1]);
    for number in (1..line).rev().filter(|number| !lines[number - 1].is_empty()) {
        let text = lines[number - 1];
        if indent(text) < depth && text.trim_start().starts_with("def ") {
            return number;
        }
        depth = depth.min(indent(text));
    }
    0
}

#[test]
fn the_right_programs_are_green_and_have_their_boards_found() {
    for style in STYLES {
        let analysis = run_code(&sample(&format!("right/{style}.py")));
        assert!(matches!(analysis.verdict(), Verdict::Complete | Verdict::Valid), "{style}");
        assert!(analysis.tracks[0].distinct_solutions > 0, "{style}");
        assert_eq!(analysis.finding, None, "{style}");
    }
}

#[test]
fn a_suspect_line_is_in_the_function_that_holds_the_bug() {
    let (mut wrong_outputs, mut named) = (0, 0);
    for style in STYLES {
        let (code, named_before) = (sample(&format!("right/{style}.py")), named);
        let lines: Vec<_> = code.lines().collect();
        for (index, bug) in lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| spoiled(line).into_iter().map(move |it| (index, it)))
        {
            let analysis =
                run_code(&[&lines[..index], &[&bug], &lines[index + 1..]].concat().join("\n"));
            let case = format!("{style}, line {}: {bug}\n{:?}", index + 1, analysis.finding);
            match (&analysis.ending, analysis.verdict(), analysis.suspect_line()) {
                // An exception is shown where it happens, which may be far from its cause.
                (Ending::Crashed(crash), _, line) => assert_eq!(line, crash.line, "{case}"),
                (_, Verdict::Complete | Verdict::Valid, line) => assert_eq!(line, None, "{case}"),
                (ending, verdict, line) => {
                    let is_counted = *ending == Ending::Finished && verdict != Verdict::Unreadable;
                    wrong_outputs += usize::from(is_counted);
                    named += usize::from(is_counted && line.is_some());
                    let function = |line| function_around(&lines, line);
                    assert!(
                        line.is_none_or(|line| function(line) == function(index + 1)),
                        "{case}"
                    );
                }
            }
        }
        assert!(named >= named_before + 4, "{style}");
    }
    assert!(wrong_outputs > 100 && 4 * named >= 3 * wrong_outputs, "{named} of {wrong_outputs}");
}
