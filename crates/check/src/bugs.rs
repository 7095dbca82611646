//! Recognises the classic mistakes from the boards that they print. A bug is named only if the
//! boards are exactly those of a program that has it, in any order.

use engine::count::published;
use engine::{Line, Placement, Symmetry};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::boards::{BoardSet, Status};
use super::missing::key;

/// Below this, too many programs print the same.
const SMALLEST: usize = 4;
/// Above this, each faulty test lets through more boards than a text may have.
const LARGEST_FAULTY: usize = 13;
/// The first solution of a larger size takes too long to find.
const LARGEST_FIRST: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bug {
    /// The test for a safe square leaves something out. The program may fill columns and not rows.
    Unchecked {
        omission: Omission,
        is_by_column: bool,
    },
    /// The loop over the rows ends one early.
    LastRowEmpty,
    /// So does the loop over the first row's squares.
    LastStartMissing,
    /// So does the loop that prints.
    LastSolutionMissing,
    /// The left half of the first row is searched, and nothing is mirrored.
    OneHalf,
    MiddleMirroredTwice,
    /// There are as many copies of one board as the size has solutions.
    OneBoardStored,
    FirstOnly,
    OnePerFamily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Omission {
    Column,
    Diagonal(Line),
    BothDiagonals,
    /// Only the row before is looked at.
    DistantRows,
    /// The same, but for the diagonals alone.
    DistantDiagonals,
    /// The loop over the earlier rows ends one early.
    RowBefore,
    Nothing,
}

impl Omission {
    const FAULTY: [Self; 7] = [
        Self::Column,
        Self::Diagonal(Line::MainDiagonal),
        Self::Diagonal(Line::AntiDiagonal),
        Self::BothDiagonals,
        Self::DistantRows,
        Self::DistantDiagonals,
        Self::RowBefore,
    ];

    /// The columns that a test with this omission refuses, for a queen so many rows up.
    fn refused(self, column: usize, distance: usize) -> u64 {
        let (own, main, anti) = (1 << column, 1 << (column + distance), 1 << column >> distance);
        match self {
            Self::Column => main | anti,
            Self::Diagonal(Line::MainDiagonal) => own | anti,
            Self::Diagonal(_) => own | main,
            Self::BothDiagonals => own,
            Self::DistantDiagonals if distance > 1 => own,
            Self::DistantRows if distance > 1 => 0,
            Self::RowBefore if distance == 1 => 0,
            Self::DistantDiagonals | Self::DistantRows | Self::RowBefore | Self::Nothing => {
                own | main | anti
            }
        }
    }

    fn free_after(self, columns: &[usize], n: usize) -> u64 {
        let refused =
            columns.iter().rev().zip(1..).map(|(&column, distance)| self.refused(column, distance));
        !refused.fold(0, |all, refused| all | refused) & ((1 << n) - 1)
    }

    /// Gives `visit` each board that the program prints, until it says to stop. Whether it never did.
    fn search(
        self,
        columns: &mut Vec<usize>,
        (rows, n): (usize, usize),
        visit: &mut dyn FnMut(&[usize]) -> bool,
    ) -> bool {
        if columns.len() == rows {
            return visit(columns);
        }
        let free = self.free_after(columns, n);
        (0..n).filter(|column| free & (1 << column) != 0).all(|column| {
            columns.push(column);
            let goes_on = self.search(columns, (rows, n), visit);
            columns.pop();
            goes_on
        })
    }

    /// The first board that the program prints.
    fn first(self, n: usize) -> Option<Vec<usize>> {
        let mut first = None;
        self.search(&mut vec![], (n, n), &mut |columns| {
            first = Some(columns.to_vec());
            false
        });
        first
    }

    /// Whether a program with this test, which fills so many rows, prints just these boards.
    fn prints(self, set: &BoardSet, rows: usize, is_by_column: bool) -> bool {
        let mut distinct = FxHashSet::default();
        let is_printed = |placement: Placement| {
            columns_of(&placement, is_by_column).is_some_and(|columns| {
                columns.len() == rows
                    && (0..rows).all(|row| {
                        self.free_after(&columns[..row], set.n) & (1 << columns[row]) != 0
                    })
                    && distinct.insert(key(columns.into_iter()))
            })
        };
        let mut left = set.boards.len();
        set.placements().all(is_printed)
            && self.search(&mut vec![], (rows, set.n), &mut |_| {
                left.checked_sub(1).map(|fewer| left = fewer).is_some()
            })
    }
}

/// The column of each row's queen, if the rows from the top have one each.
fn columns_of(placement: &Placement, is_by_column: bool) -> Option<Vec<usize>> {
    let placement =
        if is_by_column { &placement.transformed(Symmetry::Transpose) } else { placement };
    (0..)
        .zip(placement.queens())
        .map(|(index, &(row, column))| (row == index).then_some(column))
        .collect()
}

pub fn recognise(set: &BoardSet) -> Option<Bug> {
    let (n, boards) = (set.n, set.boards.len());
    let first = set.placements().next().filter(|_| n >= SMALLEST)?;
    if boards > 1
        && published::solutions(n) == Some(boards as u64)
        && set.placements().all(|other| other == first)
    {
        return Some(Bug::OneBoardStored);
    }
    [false, true].into_iter().find_map(|is_by_column| {
        if set.valid < boards {
            faulty_test(set, is_by_column)
        } else if set.repeats > 0 {
            is_middle_mirrored_twice(set, is_by_column).then_some(Bug::MiddleMirroredTwice)
        } else {
            too_few(set, is_by_column)
        }
    })
}

fn faulty_test(set: &BoardSet, is_by_column: bool) -> Option<Bug> {
    if set.n > LARGEST_FAULTY {
        return None;
    } else if Omission::Nothing.prints(set, set.n - 1, is_by_column) {
        return Some(Bug::LastRowEmpty);
    }
    let omission =
        Omission::FAULTY.into_iter().find(|omission| omission.prints(set, set.n, is_by_column))?;
    Some(Bug::Unchecked { omission, is_by_column })
}

/// Where a solution has the queen of its first row.
fn start_of(solution: &Placement, is_by_column: bool) -> Option<usize> {
    columns_of(solution, is_by_column)?.first().copied()
}

fn is_middle_mirrored_twice(set: &BoardSet, is_by_column: bool) -> bool {
    let is_middle = |placement: &Placement| start_of(placement, is_by_column) == Some(set.n / 2);
    let mut repeated = FxHashSet::default();
    let mut repeats = set.faulty.iter().filter_map(|index| set.boards.get(index));
    set.n % 2 == 1
        && set.has_every_solution()
        && repeats.all(|repeat| {
            matches!(repeat.status, Status::Repeat(first) if repeated.insert(first))
                && is_middle(&repeat.found.placement)
        })
        && set.placements().filter(is_middle).count() == 2 * set.repeats
}

/// For boards that are all different solutions.
fn too_few(set: &BoardSet, is_by_column: bool) -> Option<Bug> {
    let (n, boards) = (set.n, set.boards.len());
    if boards == 1 {
        let own = columns_of(&set.placements().next()?, is_by_column)?;
        let is_first = n <= LARGEST_FIRST && Omission::Nothing.first(n) == Some(own);
        return is_first.then_some(Bug::FirstOnly);
    }
    let missing = set.missing.as_ref().filter(|missing| !missing.is_empty())?;
    let starts_before = |end: usize| {
        let is_before = |solution: Placement| start_of(&solution, is_by_column) < Some(end);
        set.placements().all(is_before) && !missing.iter().any(is_before)
    };
    let is_last = |solution: Placement| {
        set.placements()
            .all(|other| columns_of(&other, is_by_column) < columns_of(&solution, is_by_column))
    };
    let family = |solution: Placement| {
        Symmetry::ALL
            .map(|symmetry| columns_of(&solution.transformed(symmetry), false))
            .into_iter()
            .min()
    };
    if published::families(n) == Some(boards as u64)
        && set.placements().map(family).collect::<FxHashSet<_>>().len() == boards
    {
        Some(Bug::OnePerFamily)
    } else if starts_before(n - 1) {
        Some(Bug::LastStartMissing)
    } else if starts_before(n / 2) || starts_before(n.div_ceil(2)) {
        Some(Bug::OneHalf)
    } else {
        (missing.len() == 1 && missing.iter().all(is_last)).then_some(Bug::LastSolutionMissing)
    }
}
