//! A list of numbers does not say whether it gives rows or columns, and may not show its base. Turning
//! a solution of the plain board gives another, but on a board with obstacles or regions it matters.

use engine::problem::Problem;
use engine::{Place, Placement};

use crate::notation::{Ambiguity, Findings, Found, Style};
use crate::{Packed, Status};

type Renumbering = fn(Place) -> Option<Place>;

const OTHER_NUMBERINGS: [Renumbering; 5] = [
    |(row, column)| Some((column, row)),
    |(row, column)| Some((row.checked_sub(1)?, column.checked_sub(1)?)),
    |(row, column)| Some((column.checked_sub(1)?, row.checked_sub(1)?)),
    // A vector's rows are its positions, so only its entries have a base.
    |(row, column)| Some((row, column.checked_sub(1)?)),
    |(row, column)| Some((row, column + 1)),
];

/// If the full lists are solutions only when they are numbered in another way, that is a second reading.
pub fn choose(boards: Packed<Found>, findings: &mut Findings) -> Packed<Found> {
    let Some(problem) = findings.task_board else { return boards };
    let is_a_list = |found: &Found| {
        matches!(found.style, Style::Vector { .. } | Style::Entries { .. } | Style::CspLib)
            && found.placement.n() == problem.size().get()
    };
    let full_lists = || {
        boards.iter().filter(|it| is_a_list(it) && it.placement.queens().len() == problem.count())
    };
    let is_solved = |found: &Found| Status::of_wrong(found, Some(&problem)).is_none();
    if full_lists().all(|found| is_solved(&found)) {
        return boards;
    }
    let solves_them = |&way: &Renumbering| {
        full_lists().all(|found| renumbered(&found, way, &problem).is_some_and(|it| is_solved(&it)))
    };
    let way = OTHER_NUMBERINGS.into_iter().find(solves_them);
    let Some(way) = way.filter(|_| findings.picks_other_reading(Ambiguity::Numbering)) else {
        return boards;
    };
    let read = |found: Found| {
        renumbered(&found, way, &problem).filter(|_| is_a_list(&found)).unwrap_or(found)
    };
    boards.iter().map(read).collect()
}

fn renumbered(found: &Found, way: Renumbering, problem: &Problem) -> Option<Found> {
    let n = problem.size().get();
    let place = |&queen: &Place| way(queen).filter(|&(row, column)| row.max(column) < n);
    let places: Vec<_> = found.placement.queens().iter().map(place).collect::<Option<_>>()?;
    Some(Found { placement: Placement::new(n, places), ..found.clone() })
}
