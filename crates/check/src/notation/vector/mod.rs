//! A vector: entry i is the column of the queen in row i from the top.

mod columns;
mod extras;
mod group;
mod lists;
mod partial;
mod singles;

use engine::Board;
use group::Group;
use lists::Lists;

use super::findings::{Findings, MIN_CONFIDENT_N};
use super::text::grouped;
use super::{Cause, NotationError, moves, rows_of};

pub fn find(text: &str, findings: &mut Findings) {
    let Some(mut lists) = Lists::in_text(text) else {
        findings.has_overflowed = true;
        return;
    };
    // Under a heading such as `id,q1,q2,q3,q4,conflicts`, only the queens' columns are kept.
    if let Some((width, queens)) = &findings.table_heading {
        for list in lists.all.iter_mut().filter(|list| list.numbers.len() == *width) {
            list.numbers = list.numbers.start + queens.start..list.numbers.start + queens.end;
        }
    }
    let (mut groups, mut singles) = (vec![], vec![]);
    // "place [0, 2]" and "backtrack [0]" belong to the same log.
    let name = |label| if moves::is_verb(label) { "place" } else { label };
    for similar in grouped(lists.all.iter(), |list| (name(list.label), list.is_bracketed)) {
        if Group::new(&lists, similar.clone()).add_as_log(findings) {
            continue;
        }
        let (short, long): (Vec<_>, Vec<_>) =
            similar.into_iter().partition(|list| list.numbers.len() == 1);
        singles.extend(short);
        let by_length = grouped(long.into_iter(), |list| list.numbers.len());
        let mut by_length: Vec<_> =
            by_length.into_iter().map(|group| Group::new(&lists, group)).collect();
        let solved = by_length.iter().enumerate().filter(|(_, group)| group.has_solution());
        let longest = solved.max_by_key(|(_, group)| group.length()).map(|(index, _)| index);
        if let Some(index) = longest {
            let whole = by_length.remove(index);
            by_length.retain(|group| !group.add_as_cut_short(&whole, findings));
            by_length.insert(index.min(by_length.len()), whole);
        }
        groups.extend(by_length);
    }
    // The groups that are most clearly boards come first, since the others are judged by the boards
    // found before them.
    groups.sort_by_cached_key(|group| {
        (!group.has_solution(), group.length() < MIN_CONFIDENT_N, group.is_numbering())
    });
    let mut sizes = findings.boards.iter().map(|found| found.placement.n()).collect();
    let solved = groups.iter().take_while(|group| group.has_solution());
    let solved_labels = solved.map(|group| group.lists[0].label).collect();
    for group in groups {
        group.add_to(findings, &mut sizes, &solved_labels);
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
    // A vector with no 0 and no −1 would be read as 1-based, so such a vector is written 1-based.
    let base = usize::from(columns.iter().all(|&column| column > Some(0)));
    let entry =
        |column: &Option<usize>| column.map_or("-1".into(), |column| (column + base).to_string());
    Ok(format!("[{}]", columns.iter().map(entry).collect::<Vec<_>>().join(", ")))
}
