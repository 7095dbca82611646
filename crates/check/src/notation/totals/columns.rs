//! Totals in a table whose heading names its columns, such as `algorithm,n,solutions,seconds`.

use engine::count::published;

use super::{FAMILIES, MAX_LINE_LENGTH, TOTAL, Total, without_thousands_commas};
use crate::notation::findings::Findings;
use crate::notation::text::{integer, lines};
use crate::notation::vocabulary::{SOLUTIONS, STATISTIC, Words, words};

const MAX_ODD_LINES: usize = 2;

pub fn find_named_columns(text: &str, findings: &mut Findings) {
    let is_rule = |line: &str| !line.contains(char::is_alphanumeric);
    let (mut table, mut rows, mut odd_lines) = (None::<Table>, vec![], 0);
    for (line, text) in
        lines(text).filter(|(_, line)| line.len() <= MAX_LINE_LENGTH && !is_rule(line))
    {
        if let Some(row) = table.as_ref().and_then(|table| table.row(line, text)) {
            rows.push(row);
            odd_lines = 0;
            continue;
        }
        // One damaged row does not end a table, since the rows after it may be wrong.
        let next = Table::headed(text);
        odd_lines = if next.is_some() { 0 } else { odd_lines + 1 };
        if (next.is_some() || odd_lines > MAX_ODD_LINES)
            && let Some(ended) = std::mem::replace(&mut table, next)
        {
            ended.add(&std::mem::take(&mut rows), findings);
        }
    }
    if let Some(table) = table {
        table.add(&rows, findings);
    }
}

struct Table<'a> {
    names: Vec<&'a str>,
    size_column: usize,
}

struct Row {
    line: usize,
    n: usize,
    numbers: Vec<Option<u64>>,
}

impl<'a> Table<'a> {
    fn headed(heading: &'a str) -> Option<Self> {
        const SIZE: Words = Words::of(&["n", "size", "queens", "board size"]);
        if heading.contains(|c: char| c.is_ascii_digit()) || !SIZE.any_in(heading) {
            return None;
        }
        let names = cells(heading);
        Some(Self { size_column: names.iter().position(|name| SIZE.has(name))?, names })
    }

    fn row(&self, line: usize, text: &str) -> Option<Row> {
        let text = without_thousands_commas(text);
        let numbers: Vec<Option<u64>> =
            cells(&text).iter().map(|cell| integer(cell)?.try_into().ok()).collect();
        let n = usize::try_from((*numbers.get(self.size_column)?)?).ok()?;
        (numbers.len() == self.names.len()).then_some(Row { line, n, numbers })
    }

    /// A column has totals if its name says so and one is right, or if most are right. The names of
    /// algorithms may head them.
    fn add(&self, rows: &[Row], findings: &mut Findings) {
        for (column, name) in self.names.iter().enumerate() {
            let may_be_families = FAMILIES.any_in(name);
            let right: Vec<_> = (rows.iter())
                .filter_map(|row| {
                    let known = [
                        published::solutions(row.n),
                        published::families(row.n).filter(|_| may_be_families),
                    ];
                    row.numbers[column].filter(|&count| known.contains(&Some(count)))
                })
                .collect();
            let is_named = [SOLUTIONS, TOTAL, FAMILIES, Words::of(&["actual", "got"])]
                .iter()
                .any(|kind| kind.any_in(name))
                && words(name).all(|word| TOTAL.has(word) || !STATISTIC.has(word));
            let has_totals = column != self.size_column
                && !name.eq_ignore_ascii_case("expected")
                && (is_named && right.iter().any(|&count| count > 1)
                    || 2 * right.len() >= rows.len() && right.iter().any(|&count| count >= 10));
            for &Row { line, n, ref numbers } in rows.iter().filter(|_| has_totals) {
                let total =
                    |count| Total { may_be_families, ..Total::of_the_puzzle(line, n, count) };
                findings.totals.extend(numbers[column].map(total));
                findings.consume(line..=line);
            }
        }
    }
}

/// Splits a line at the first kind of separator that it has.
fn cells(line: &str) -> Vec<&str> {
    let separator =
        ["|", "\t", ";", ",", "  "].into_iter().find(|separator| line.contains(separator));
    let cells = line.split(separator.unwrap_or(" ")).map(|cell| cell.trim().trim_matches('"'));
    cells.filter(|cell| !cell.is_empty()).collect()
}
