//! The numbers before and after a vector's queens: an ordinal, a size, a score or an unused slot.

use std::ops::Range;

use engine::count::published;

use super::columns::{fits, is_solution};
use super::group::Group;
use super::lists::NO_QUEEN;
use crate::notation::findings::{Doubt, Findings};
use crate::notation::text::is_numbering;
use crate::notation::vocabulary::ORDINAL;

impl Group<'_> {
    /// Which entries of each list are queens.
    pub fn queens(&self, findings: &mut Findings) -> Range<usize> {
        let may_end_early =
            self.length_of_solutions().filter(|_| !findings.sizes.has(self.length()));
        match may_end_early {
            Some(n) if findings.sizes.has(n) || findings.is_other_reading(Doubt::LastNumbers) => {
                0..n
            }
            Some(_) => 0..self.length(),
            None => usize::from(self.skips_first(findings))..self.length(),
        }
    }

    /// Where each list is a solution followed by one more number, or by the zeros of a longer array.
    pub fn length_of_solutions(&self) -> Option<usize> {
        let unpadded = |numbers: &[i32]| numbers.iter().rposition(|&number| number != 0);
        let padded_from = self.vectors().filter_map(unpadded).max()? + 1;
        let before_last = (self.lists.len() > 1).then(|| self.length() - 1);
        let ends_solutions = |&n: &usize| {
            n < self.length() && self.vectors().all(|numbers| is_solution(&numbers[..n]))
        };
        // The first of the zeros may be a queen.
        let n =
            [padded_from, padded_from + 1].into_iter().chain(before_last).find(ends_solutions)?;
        // With a label in front, a list of solutions may happen to have others at its start.
        let is_labelled =
            || self.lists.len() > 2 && self.vectors().all(|numbers| is_solution(&numbers[1..]));
        (!self.vectors().all(is_solution) && !is_labelled()).then_some(n)
    }

    /// Whether the first number of each list counts the boards, is their N, or fills the unused slot 0 of an array.
    fn skips_first(&self, findings: &mut Findings) -> bool {
        let firsts: Vec<_> = self.vectors().map(|numbers| numbers[0]).collect();
        let rests = || self.vectors().map(|numbers| &numbers[1..]);
        let (is_bare, are_many) = (!self.lists[0].is_bracketed, firsts.len() > 2);
        let is_counted = is_bare
            && is_numbering(&firsts)
            && (firsts.len() > 1 || ORDINAL.has(self.lists[0].label) && firsts[0] == 1);
        let is_unused = firsts.iter().all(|&first| first == 0 || first == NO_QUEEN)
            && rests().all(|rest| !rest.contains(&0));
        let is_size_or_index = |&first: &i32| {
            usize::try_from(first) == Ok(self.length() - 1)
                || firsts.len() == 1 && matches!(first, 0 | 1)
        };
        let is_label = is_bare && firsts.iter().all(is_size_or_index);
        let may_be_extra = is_counted
            || (is_unused || is_label) && (are_many || rests().any(is_solution))
            || firsts.len() > 1 && rests().all(is_solution);
        if !may_be_extra || self.length() < 3 || !rests().all(fits) {
            return false;
        }
        let (with, without) = (
            self.vectors().filter(|numbers| is_solution(numbers)).count(),
            rests().filter(|rest| is_solution(rest)).count(),
        );
        // A solution with a queen in the corner is one without it too, so only a whole set raises a doubt.
        let is_whole_without = published::solutions(self.length() - 1) == Some(without as u64);
        if !self.vectors().all(fits)
            || is_counted && (without > with || are_many && with == 0)
            || findings.sizes.has(self.length() - 1) && !findings.sizes.has(self.length())
        {
            true
        } else if with > 0 && with >= without && !is_whole_without
            || findings.sizes.has(self.length())
        {
            false
        } else {
            findings.is_other_reading(Doubt::FirstNumber)
        }
    }
}
