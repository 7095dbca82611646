//! A vector: entry i is the column of the queen in row i from the top.

mod columns;
mod extras;
mod group;
mod lists;
mod singles;

use engine::Board;
use group::Group;
use lists::Lists;

use super::findings::{Findings, SMALLEST_SURE};
use super::text::grouped;
use super::{Cause, NotationError, moves, rows_of};

pub fn find(text: &str, findings: &mut Findings) {
    let Some(mut lists) = Lists::in_text(text) else {
        findings.has_overflowed = true;
        return;
    };
    if let Some((width, queens)) = &findings.table {
        for list in lists.all.iter_mut().filter(|list| list.numbers.len() == *width) {
            list.numbers = list.numbers.start + queens.start..list.numbers.start + queens.end;
        }
    }
    let (mut groups, mut singles) = (vec![], vec![]);
    // "place [0, 2]" and "backtrack [0]" are of one log.
    let name = |label| if moves::is_verb(label) { "place" } else { label };
    for alike in grouped(lists.all.iter(), |list| (name(list.label), list.is_bracketed)) {
        if Group::new(&lists, alike.clone()).add_as_log(findings) {
            continue;
        }
        let (short, long): (Vec<_>, Vec<_>) =
            alike.into_iter().partition(|list| list.numbers.len() == 1);
        singles.extend(short);
        groups.extend(
            grouped(long.into_iter(), |list| list.numbers.len())
                .into_iter()
                .map(|group| Group::new(&lists, group)),
        );
    }
    // The plainest come first, since the others are judged by what has been found.
    groups.sort_by_cached_key(|group| {
        (!group.has_solution(), group.length() < SMALLEST_SURE, group.is_numbering())
    });
    let mut sizes = findings.boards.iter().map(|found| found.placement.n()).collect();
    for group in groups {
        group.add_to(findings, &mut sizes);
    }
    singles.sort_by_key(|list| list.line);
    singles::find(text, &singles, &sizes, findings);
}

pub fn write(board: &Board) -> Result<String, NotationError> {
    let mut columns = vec![];
    for (row, rank) in rows_of(board).zip((1..=board.size().get()).rev()) {
        if row.iter().filter(|&&has_queen| has_queen).count() > 1 {
            return Err(Cause::SeveralQueensInRank { rank }.into());
        }
        columns.push(row.iter().position(|&has_queen| has_queen));
    }
    // With no 0 and no −1 it would be read as 1-based, so then it is written that way.
    let base = usize::from(columns.iter().all(|&column| column > Some(0)));
    let entry =
        |column: &Option<usize>| column.map_or("-1".into(), |column| (column + base).to_string());
    Ok(format!("[{}]", columns.iter().map(entry).collect::<Vec<_>>().join(", ")))
}
