//! Judges and counts the boards of one size.

use engine::count::published;
use engine::problem::{Conflict, Flaw, Problem};
use engine::{Attack, Board, Placement, SizeIndex, Square};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::bugs::{self, Bug};
use super::outline::{Entry, Role};
use super::{AnswerKey, Figures, Verdict};
use crate::Packed;
use crate::notation::Found;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Solution,
    /// The board is the same solution as the earlier board at this index, in the same list.
    Repeat(usize),
    Attack(Attack),
    /// No two queens attack each other, but there are too few.
    Unfinished,
    /// It breaks a rule that only a task's own board has.
    Breaks(Flaw),
    /// It draws this square as something other than what the task's board has.
    Changes(Square),
}

impl Status {
    /// Why a board is no solution: of the task's own board if there is one, or else of its size.
    pub(crate) fn of_wrong(found: &Found, own_board: Option<&Problem>) -> Option<Self> {
        let placement = &found.placement;
        let Some(problem) = own_board else {
            let is_short = placement.queens().len() < placement.n();
            return placement
                .attacks()
                .next()
                .map(Self::Attack)
                .or(is_short.then_some(Self::Unfinished));
        };
        let place = |queen: Square| (problem.size().row_index(queen), queen.column());
        found.changed_square.map(Self::Changes).or_else(|| {
            Some(match problem.flaw(&placement.board()?)? {
                Flaw::Conflict(one, other, Conflict::Attack(line)) => {
                    Self::Attack(Attack { line, queens: [one, other].map(place) })
                }
                Flaw::TooFew => Self::Unfinished,
                flaw => Self::Breaks(flaw),
            })
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedBoard {
    pub found: Found,
    pub role: Role,
    pub status: Status,
    /// Which list of answers it is in.
    pub list: usize,
}

/// A list that lacks some solutions, in a text in which another list has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortList {
    list: usize,
    /// The line of its first board.
    pub line: usize,
    pub solutions: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardSet {
    pub n: usize,
    /// The queens that a task gives, which every answer must keep.
    pub givens: Option<Board>,
    /// The task's own board, if it has one of this size.
    pub own_board: Option<Box<Problem>>,
    /// How many solutions there are to find, if that is known.
    pub total: Option<u64>,
    pub boards: Packed<JudgedBoard>,
    /// The indices of the answers that are not solutions, or that repeat an earlier one.
    pub faulty: Packed<usize>,
    /// The indices of the other boards.
    pub others: Packed<usize>,
    /// The index of the first answer that is no solution.
    pub first_wrong: Option<usize>,
    /// The index of the first solution that is not an aside.
    pub first_solution: Option<usize>,
    pub answers: usize,
    /// How many boards are solutions, whatever their roles.
    pub valid: usize,
    pub distinct_solutions: usize,
    pub repeats: usize,
    /// How many answers have their first attack along each kind of line, in the order of `Line`.
    pub attacked: [usize; 4],
    /// How many answers have too few queens.
    pub unfinished: usize,
    /// How many boards show a search's progress, and are not yet solutions.
    pub unsolved_steps: usize,
    /// The most answers that any one list has.
    pub longest_list: usize,
    pub short_list: Option<ShortList>,
    /// `None` where there are too many solutions to list.
    pub missing: Option<Packed<Placement>>,
    pub bug: Option<Bug>,
}

/// Identifies a solution. A million `Placement`s would take ten times the memory.
pub fn solution_key(solution: &Placement) -> Vec<u8> {
    postcard::to_allocvec(solution).unwrap_or_default()
}

/// What is remembered while a set is being filled.
#[derive(Default)]
pub struct Tally {
    /// A number for each different solution.
    solutions: FxHashMap<Vec<u8>, usize>,
    /// For a list and a solution's number, the index of its first copy there.
    first_copies: FxHashMap<(usize, usize), usize>,
    /// The number of different solutions in each list.
    list_lengths: FxHashMap<usize, usize>,
}

impl BoardSet {
    pub fn empty(n: usize, key: &AnswerKey) -> Self {
        let own_board = key.board(n).map(Box::new);
        Self { n, givens: key.givens(n), own_board, total: key.total(n), ..Self::default() }
    }

    /// A set for each size, in the order of their first boards.
    pub fn by_size(boards: &Packed<Found>, entries: &[Entry], key: &AnswerKey) -> Vec<Self> {
        let (mut sets, mut by_size) = (Vec::<(Self, Tally)>::new(), FxHashMap::default());
        for (found, entry) in boards.iter().zip(entries) {
            let n = entry.n;
            let index = *by_size.entry(n).or_insert_with(|| {
                sets.push((Self::empty(n, key), Tally::default()));
                sets.len() - 1
            });
            let (set, tally) = &mut sets[index];
            set.add(found, entry.role, entry.list, tally);
        }
        let finish = |(set, tally): (Self, Tally)| Self {
            short_list: tally.short_list(&set, entries),
            ..set
        };
        sets.into_iter().map(finish).collect()
    }

    /// Judges a board and adds it.
    pub fn add(&mut self, found: Found, role: Role, list: usize, tally: &mut Tally) {
        let index = self.boards.len();
        let wrong = Status::of_wrong(&found, self.own_board.as_deref());
        let status = wrong.unwrap_or_else(|| self.add_solution(&found, role, list, tally));
        match (role, wrong) {
            (Role::Answer, Some(Status::Attack(attack))) => {
                self.attacked[attack.line as usize] += 1
            }
            (Role::Answer, Some(Status::Unfinished)) => self.unfinished += 1,
            (Role::Progress, Some(_)) => self.unsolved_steps += 1,
            _ => {}
        }
        if role == Role::Answer && wrong.is_some() {
            self.first_wrong.get_or_insert(index);
        }
        self.answers += usize::from(role == Role::Answer);
        let is_faulty = role == Role::Answer && status != Status::Solution;
        if is_faulty { &mut self.faulty } else { &mut self.others }.push(&index);
        self.boards.push(&JudgedBoard { found, role, status, list });
    }

    fn add_solution(
        &mut self,
        found: &Found,
        role: Role,
        list: usize,
        tally: &mut Tally,
    ) -> Status {
        self.valid += 1;
        if role == Role::Aside {
            return Status::Solution;
        }
        let (index, next_number) = (self.boards.len(), tally.solutions.len());
        let number = *tally.solutions.entry(solution_key(&found.placement)).or_insert(next_number);
        self.distinct_solutions = tally.solutions.len();
        self.first_solution.get_or_insert(index);
        if role == Role::Progress {
            return Status::Solution;
        }
        let first = *tally.first_copies.entry((list, number)).or_insert(index);
        if first < index {
            self.repeats += 1;
            return Status::Repeat(first);
        }
        let length = tally.list_lengths.entry(list).or_default();
        *length += 1;
        self.longest_list = self.longest_list.max(*length);
        Status::Solution
    }

    pub fn finish(&mut self, missing: Option<Packed<Placement>>) {
        self.missing = missing;
        // The known bugs are those of programs that start from a plain and empty board.
        let is_usual = self.givens.is_none() && self.own_board.is_none();
        self.bug = is_usual.then(|| bugs::recognise(self)).flatten();
    }

    /// The answers' boards.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let answers = self.boards.iter().filter(|judged| judged.role == Role::Answer);
        answers.map(|judged| judged.found.placement)
    }

    /// The solutions that count as found: the short list's if there is one, and otherwise all.
    pub fn found_solutions(&self) -> impl Iterator<Item = Placement> {
        let counts = |judged: &JudgedBoard| {
            judged.status == Status::Solution
                && judged.role != Role::Aside
                && self.short_list.is_none_or(|short| short.list == judged.list)
        };
        let judged = self.others.iter().filter_map(|index| self.boards.get(index));
        judged.filter(counts).map(|judged| judged.found.placement)
    }

    pub fn wrong_answers(&self) -> usize {
        self.faulty.len() - self.repeats
    }

    pub fn has_every_solution(&self) -> bool {
        self.total == Some(self.distinct_solutions as u64)
    }

    pub fn figures(&self) -> Figures {
        let verdict = match self.distinct_solutions {
            _ if !self.faulty.is_empty() => Verdict::Faulty,
            0 => Verdict::EndsUnsolved,
            _ if self.unsolved_steps > 0 => Verdict::EndsSolved,
            _ if self.has_every_solution() && self.short_list.is_none() => Verdict::Complete,
            // Each run wanted one solution.
            _ if self.longest_list == 1 => Verdict::Valid,
            _ => Verdict::Incomplete,
        };
        let (boards, missing) = (self.boards.len(), self.missing.as_ref().map(Packed::len));
        Figures { n: self.n, verdict, boards, valid: self.valid, repeats: self.repeats, missing }
    }
}

impl Tally {
    /// A list is short on purpose if it has one solution, one for each family, or a heading such as
    /// "The first two". A short list after the full one, in the same run, may be so too.
    fn short_list(&self, set: &BoardSet, entries: &[Entry]) -> Option<ShortList> {
        let total = set.total?;
        self.list_lengths.values().find(|&&length| length as u64 == total)?;
        let is_short = |&(&list, &length): &(&usize, &usize)| {
            let count = length as u64;
            (2..total).contains(&count)
                && (2 * count >= total || entries[list].starts_a_run)
                && published::families(set.n) != Some(count)
                && !entries[list].is_in_a_sample
        };
        let (&list, &solutions) = self.list_lengths.iter().filter(is_short).min()?;
        let first = entries.iter().find(|entry| entry.list == list && entry.is_right_answer())?;
        Some(ShortList { list, line: first.lines.0, solutions })
    }
}
