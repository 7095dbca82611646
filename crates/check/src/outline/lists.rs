//! Sorts the answers into lists. A solution is a repeat only within one list.

use std::ops::Range;

use engine::count::published;
use rustc_hash::{FxHashMap, FxHashSet};

use super::captions::Opening;
use super::{Entry, Outline, Role};
use crate::boards::solution_key;
use crate::notation::text::grouped;

impl Outline<'_> {
    /// Gives each answer the number of its list. A list ends at a heading, or where a search starts
    /// again. Under one heading, answers that are printed in different ways are different lists.
    pub(super) fn assign_lists(&mut self, runs: Vec<Range<usize>>) {
        for run in runs {
            let (mut heading, mut is_sample, mut lists) = (0, false, FxHashMap::default());
            for index in run.clone() {
                let (caption, entry) = (&self.captions[index], &mut self.entries[index]);
                if caption.opens != Opening::Nothing || entry.role == Role::Progress {
                    (heading, is_sample) = (index, caption.heads_a_sample);
                }
                entry.list = *lists.entry((heading, entry.style, caption.wording)).or_insert(index);
                entry.is_in_a_sample = is_sample && heading == entry.list || caption.heads_a_sample;
            }
            if lists.len() > 1 {
                self.join_pieces(
                    run.filter(|&index| self.entries[index].is_right_answer()).collect(),
                );
            }
        }
    }

    /// Lines such as "Now the mirror images" may cut one list into pieces. They are recognised by
    /// having every solution between them, though none has them all.
    fn join_pieces(&mut self, mut answers: Vec<usize>) {
        answers.retain(|&index| !self.entries[index].is_in_a_sample);
        let Some(&first) = answers.first() else { return };
        let has_every_solution = |answers: &[usize]| {
            Some(self.distinct(answers) as u64) == published::solutions(self.entries[first].n)
        };
        let lists = grouped(answers.iter().copied(), |&index| self.entries[index].list);
        let are_pieces = lists.iter().any(|list| list.len() > 1)
            && !self.entries[first..=answers[answers.len() - 1]]
                .iter()
                .any(|entry| entry.role == Role::Progress)
            && !lists.iter().any(|list| has_every_solution(list))
            && has_every_solution(&answers);
        for &index in answers.iter().filter(|_| are_pieces) {
            self.entries[index].list = self.entries[first].list;
        }
    }

    /// The number of different boards among some solutions.
    pub(super) fn distinct(&self, solutions: &[usize]) -> usize {
        let key = |&index: &usize| Some(solution_key(&self.boards.get(index)?.placement));
        solutions.iter().filter_map(key).collect::<FxHashSet<_>>().len()
    }
}

impl Entry {
    pub fn is_right_answer(&self) -> bool {
        self.role == Role::Answer && self.is_solution()
    }
}
