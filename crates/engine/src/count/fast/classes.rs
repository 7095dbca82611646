//! Reflecting a solution in one of the board's two long (corner to corner) diagonals gives another
//! solution, so only one of each such pair needs to be found.
//!
//! If both long diagonals have a queen, those queens are in the same half in one solution of the
//! pair, and in different halves in the other. If only one long diagonal has a queen, the
//! reflection keeps that queen's quarter in place and swaps the quarter's rows with its columns.
//! Comparing the set of rows with the set of columns then picks one solution of the pair.

use std::cmp::Ordering;

use super::signature::Layout;

/// Decides how many solutions a half counts for, each time that it fits a plain half.
#[derive(Clone, Copy)]
pub enum Class {
    /// A half with no queen on a long diagonal. Every solution that is counted has such a half.
    Plain,
    /// Counts once, since the solution's reflection is found separately.
    Single,
    /// Counts twice: for the solution and for its reflection.
    Double,
}

/// The number of solutions that one fitting pair represents, indexed by `Class`.
pub const WEIGHTS: [u64; 3] = [1, 1, 2];

/// Classifies the halves on one set of columns. The bits of each mask are numbered from the board's
/// centre outwards.
#[derive(Clone, Copy)]
pub struct Classifier {
    all_rows: u32,
    /// The columns of the left quarter and of the right quarter. `None` for odd N, where the
    /// quarters are not square, so their rows and columns cannot be compared.
    columns: Option<(u32, u32)>,
}

impl Classifier {
    pub fn new(Layout { n, half, .. }: Layout, columns: u32) -> Self {
        let outwards = || ((columns << (32 - half)).reverse_bits(), columns >> half);
        Self { all_rows: (1 << half) - 1, columns: (n % 2 == 0).then(outwards) }
    }

    /// The class of a half, or `None` if its solutions are counted through their reflections.
    /// `on_long_diagonal` says whether its left and right quarters have a queen on a long diagonal.
    #[inline(always)]
    pub fn of(self, on_long_diagonal: (bool, bool), left_rows: u32) -> Option<Class> {
        let order = match (on_long_diagonal, self.columns) {
            ((false, false), _) => return Some(Class::Plain),
            ((true, true), _) => return Some(Class::Double),
            (_, None) => Ordering::Equal,
            ((true, false), Some((left, _))) => left_rows.cmp(&left),
            ((false, true), Some((_, right))) => (self.all_rows ^ left_rows).cmp(&right),
        };
        match order {
            Ordering::Less => None,
            Ordering::Equal => Some(Class::Single),
            Ordering::Greater => Some(Class::Double),
        }
    }
}
