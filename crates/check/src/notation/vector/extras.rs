//! Recognises extra numbers before or after a vector's queens: an ordinal, a size, a score or an
//! unused slot.

use std::ops::Range;

use engine::count::published;

use super::columns::{fits_own_length, is_solution};
use super::group::Group;
use super::lists::NO_QUEEN;
use crate::notation::findings::{Ambiguity, Findings};
use crate::notation::text::is_numbering;
use crate::notation::vocabulary::ORDINAL;

impl Group<'_> {
    /// Which entries of each list are queens.
    pub fn queens(&self, findings: &mut Findings) -> Range<usize> {
        let may_end_early = self
            .length_without_trailing_extras()
            .filter(|_| !findings.sizes.contains(self.length()));
        match may_end_early {
            Some(n)
                if findings.sizes.contains(n)
                    || findings.picks_other_reading(Ambiguity::LastNumbers) =>
            {
                0..n
            }
            Some(_) => 0..self.length(),
            None => usize::from(self.skips_first(findings))..self.length(),
        }
    }

    /// N, if each list is a solution followed by one more number, as in `1,3,0,2,7`, or by the
    /// zeros of a longer array, as in `[1, 3, 0, 2, 0, 0, 0, 0]`.
    pub fn length_without_trailing_extras(&self) -> Option<usize> {
        let unpadded = |numbers: &[i32]| numbers.iter().rposition(|&number| number != 0);
        let padded_from = self.vectors().filter_map(unpadded).max()? + 1;
        let before_last = (self.lists.len() > 1).then(|| self.length() - 1);
        let ends_solutions = |&n: &usize| {
            n < self.length() && self.vectors().all(|numbers| is_solution(&numbers[..n]))
        };
        // The first of the zeros may be a queen.
        let n =
            [padded_from, padded_from + 1].into_iter().chain(before_last).find(ends_solutions)?;
        // If the lists are also solutions without their first number, that number is a label, and
        // they only start with solutions by chance.
        let is_labelled =
            || self.lists.len() > 2 && self.vectors().all(|numbers| is_solution(&numbers[1..]));
        (!self.vectors().all(is_solution) && !is_labelled()).then_some(n)
    }

    /// Whether the first number of each list is not a queen: it numbers the boards, is their N, or
    /// fills the unused slot 0 of an array.
    fn skips_first(&self, findings: &mut Findings) -> bool {
        let firsts: Vec<_> = self.vectors().map(|numbers| numbers[0]).collect();
        let rests = || self.vectors().map(|numbers| &numbers[1..]);
        let (is_bare, are_many) = (!self.lists[0].is_bracketed, firsts.len() > 2);
        // `1 2 4 1 3` and then `2 3 1 4 2`, or a single `Solution 1 2 4 1 3`.
        let is_ordinal = is_bare
            && is_numbering(&firsts)
            && (firsts.len() > 1 || ORDINAL.has(self.lists[0].label) && firsts[0] == 1);
        // `[0, 2, 4, 1, 3]`, from a program that indexes its array from 1.
        let is_unused = firsts.iter().all(|&first| first == 0 || first == NO_QUEEN)
            && rests().all(|rest| !rest.contains(&0));
        // `4 2 4 1 3`, or a single list that starts with 0 or 1.
        let is_size_or_index = |&first: &i32| {
            usize::try_from(first) == Ok(self.length() - 1)
                || firsts.len() == 1 && matches!(first, 0 | 1)
        };
        let is_label = is_bare && firsts.iter().all(is_size_or_index);
        let may_be_extra = is_ordinal
            || (is_unused || is_label) && (are_many || rests().any(is_solution))
            || firsts.len() > 1 && rests().all(is_solution);
        if !may_be_extra || self.length() < 3 || !rests().all(fits_own_length) {
            return false;
        }
        // How many of the lists are solutions with their first number, and how many without it.
        let (with_first, without_first) = (
            self.vectors().filter(|numbers| is_solution(numbers)).count(),
            rests().filter(|rest| is_solution(rest)).count(),
        );
        // A solution with a queen in the corner is still a solution without that queen. So lists
        // that are solutions either way are ambiguous only if the shorter ones make a complete set.
        let is_complete_without_first =
            published::solutions(self.length() - 1) == Some(without_first as u64);
        // Clear evidence or a stated size decides. Anything else is ambiguous.
        if !self.vectors().all(fits_own_length)
            || is_ordinal && (without_first > with_first || are_many && with_first == 0)
            || findings.sizes.contains(self.length() - 1) && !findings.sizes.contains(self.length())
        {
            true
        } else if with_first > 0 && with_first >= without_first && !is_complete_without_first
            || findings.sizes.contains(self.length())
        {
            false
        } else {
            findings.picks_other_reading(Ambiguity::FirstNumber)
        }
    }
}
