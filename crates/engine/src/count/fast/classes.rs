//! Reflecting a solution in a long diagonal gives another, so only one of the two need be found.
//!
//! With a queen on each long diagonal, they are in the same half in one of the two, and in
//! different halves in the other. With a queen on just one, the reflection keeps her quarter in its
//! place and swaps its rows with its columns, so comparing those picks one of the two.

use std::cmp::Ordering;

use super::signature::Layout;

/// What a half counts for, each time that it fits a plain one.
#[derive(Clone, Copy)]
pub enum Class {
    /// It has no queen on a long diagonal. Every solution that is counted has such a half.
    Plain,
    /// The solution's reflection is found too.
    Single,
    /// It stands for that reflection as well.
    Double,
}

/// The solutions that a fit stands for, by class.
pub const WEIGHTS: [u64; 3] = [1, 1, 2];

/// Classes the halves on one set of columns. Each mask counts from the board's centre outwards.
#[derive(Clone, Copy)]
pub struct Classifier {
    all_rows: u32,
    /// The columns of the left quarter and of the right. An odd board's quarters are not square,
    /// so they cannot be compared.
    columns: Option<(u32, u32)>,
}

impl Classifier {
    pub fn new(Layout { n, half, .. }: Layout, columns: u32) -> Self {
        let outwards = || ((columns << (32 - half)).reverse_bits(), columns >> half);
        Self { all_rows: (1 << half) - 1, columns: (n % 2 == 0).then(outwards) }
    }

    /// `on_long` says which quarters have a queen on their long diagonal. It is `None` for a half
    /// whose solutions are counted by their reflections.
    #[inline(always)]
    pub fn of(self, on_long: (bool, bool), left_rows: u32) -> Option<Class> {
        let order = match (on_long, self.columns) {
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
