//! Judges and counts the boards of one size.

use engine::count::published;
use engine::{Attack, Placement};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::bugs::{self, Bug};
use super::{Figures, Verdict};
use crate::Packed;
use crate::notation::Found;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Solution,
    /// The board is the same solution as the earlier board at this index.
    Repeat(usize),
    Attack(Attack),
    /// No two queens attack each other, but there are fewer than N.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedBoard {
    pub found: Found,
    pub status: Status,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardSet {
    pub n: usize,
    pub boards: Packed<JudgedBoard>,
    /// The indices of the boards that are not solutions, or that repeat an earlier solution.
    pub faulty: Packed<usize>,
    /// The indices of the other boards, each of which is the first copy of a solution.
    pub distinct_solutions: Packed<usize>,
    pub valid: usize,
    pub repeats: usize,
    /// How many boards have an attack along each kind of line, in the order of `Line`.
    pub attacked: [usize; 4],
    pub unfinished: usize,
    /// `None` where there are too many solutions to list.
    pub missing: Option<Packed<Placement>>,
    pub bug: Option<Bug>,
}

impl BoardSet {
    /// A set for each size, in the order of their first boards.
    pub fn by_size(boards: &Packed<Found>) -> Vec<Self> {
        let (mut sets, mut by_size) = (Vec::<Self>::new(), FxHashMap::default());
        // The keys are serialised, since a million `Placement`s would take ten times the memory.
        let mut first_indices = FxHashMap::<Vec<u8>, usize>::default();
        for found in boards.iter() {
            let n = found.placement.n();
            let set = *by_size.entry(n).or_insert_with(|| {
                sets.push(Self { n, ..Self::default() });
                sets.len() - 1
            });
            sets[set].add(found, |solution, index| {
                *first_indices
                    .entry(postcard::to_allocvec(solution).unwrap_or_default())
                    .or_insert(index)
            });
        }
        sets
    }

    /// Judges a board and adds it. `first_index_of` is called with a solution and its index, and
    /// returns the index of that solution's first copy: the same index, if the solution is new.
    pub fn add(&mut self, found: Found, first_index_of: impl FnOnce(&Placement, usize) -> usize) {
        let (index, mut first_attack) = (self.boards.len(), None);
        for attack in found.placement.attacks() {
            self.attacked[attack.line as usize] += 1;
            first_attack.get_or_insert(attack);
        }
        let status = match first_attack {
            Some(attack) => Status::Attack(attack),
            None if found.placement.queens().len() < self.n => Status::Unfinished,
            None => match first_index_of(&found.placement, index) {
                first if first == index => Status::Solution,
                first => Status::Repeat(first),
            },
        };
        self.valid += usize::from(matches!(status, Status::Solution | Status::Repeat(_)));
        self.repeats += usize::from(matches!(status, Status::Repeat(_)));
        self.unfinished += usize::from(status == Status::Unfinished);
        if status == Status::Solution { &mut self.distinct_solutions } else { &mut self.faulty }
            .push(&index);
        self.boards.push(&JudgedBoard { found, status });
    }

    pub fn finish(&mut self, missing: Option<Packed<Placement>>) {
        self.missing = missing;
        self.bug = bugs::recognise(self);
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.boards.iter().map(|judged| judged.found.placement)
    }

    pub fn has_every_solution(&self) -> bool {
        published::solutions(self.n) == Some(self.distinct_solutions.len() as u64)
    }

    pub fn figures(&self) -> Figures {
        let boards = self.boards.len();
        let verdict = match boards {
            2.. if self.valid == 1 && self.distinct_solutions.get(0) == Some(boards - 1) => {
                Verdict::EndsSolved
            }
            _ if !self.faulty.is_empty() => Verdict::Faulty,
            _ if self.has_every_solution() => Verdict::Complete,
            1 => Verdict::Valid,
            _ => Verdict::Incomplete,
        };
        let missing = self.missing.as_ref().map(Packed::len);
        Figures { n: self.n, verdict, boards, valid: self.valid, repeats: self.repeats, missing }
    }
}
