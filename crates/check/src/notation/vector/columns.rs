//! Turns a vector's numbers into queens.

use engine::Placement;
use rustc_hash::FxHashSet;

use super::lists::NO_QUEEN;
use crate::notation::findings::{MAX_N, MIN_CONFIDENT_N};
use crate::notation::{Cause, NotationError, too_large};

/// Whether vectors for one N count from 0 or from 1. The first vector that has a 0 or an N decides.
/// If none has, the base is 1, or 0 if the first vector marks an empty row with −1.
pub fn base<'a>(mut vectors: impl Iterator<Item = &'a [i32]> + Clone, n: usize) -> usize {
    let base_shown_by =
        |numbers: &[i32]| if numbers.contains(&0) { Some(0) } else { has(numbers, n).then_some(1) };
    let lacks_a_queen = vectors.clone().next().is_some_and(|first| first.contains(&NO_QUEEN));
    vectors.find_map(base_shown_by).unwrap_or(usize::from(!lacks_a_queen))
}

pub fn has(numbers: &[i32], value: usize) -> bool {
    i32::try_from(value).is_ok_and(|value| numbers.contains(&value))
}

pub fn place(
    numbers: &[i32],
    n: usize,
    base: usize,
    line: usize,
) -> Result<Placement, NotationError> {
    if n > MAX_N {
        return too_large(n);
    }
    let mut queens = Vec::with_capacity(numbers.len());
    for (row, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != NO_QUEEN) {
        match usize::try_from(number).ok().and_then(|number| number.checked_sub(base)) {
            Some(column) if column < n && row < n => queens.push((row, column)),
            _ if numbers.contains(&0) && has(numbers, n) => {
                return Err(Cause::NoBase { n }.into());
            }
            _ => {
                let entry = row + 1;
                return Err(Cause::EntryOffBoard { number, n, entry, line }.into());
            }
        }
    }
    Ok(Placement::new(n, queens))
}

pub fn wrong_length<T>(length: usize, stated: usize, line: usize) -> Result<T, NotationError> {
    Err(Cause::WrongLength { length, stated, line }.into())
}

/// The base and the queens of a single vector, whose length is its N.
pub fn place_alone(numbers: &[i32], line: usize) -> Result<(usize, Placement), NotationError> {
    let base = base([numbers].into_iter(), numbers.len());
    Ok((base, place(numbers, numbers.len(), base, line)?))
}

/// Whether N numbers fit on an N×N board, counting from 0 or from 1. `[0, 4, 1, 3]` does not.
pub fn fits_own_length(numbers: &[i32]) -> bool {
    let max = numbers.iter().max().and_then(|&max| usize::try_from(max).ok()).unwrap_or(0);
    max + usize::from(numbers.contains(&0)) <= numbers.len()
        && numbers.iter().all(|&number| number >= NO_QUEEN)
}

pub fn is_solution(numbers: &[i32]) -> bool {
    numbers.len() >= MIN_CONFIDENT_N
        && fits_own_length(numbers)
        && place_alone(numbers, 0).is_ok_and(|(_, placement)| placement.is_solution())
}

/// Whether no two of the queens attack each other, on a board of any size.
pub fn are_safe(numbers: &[i32]) -> bool {
    let mut lines = FxHashSet::default();
    (0_i64..).zip(numbers).all(|(row, &column)| {
        [-1, 0, 1].into_iter().all(|slope| lines.insert((slope, i64::from(column) + slope * row)))
    })
}
