//! Decides which boards are answers. A board is one unless the text shows otherwise.

use std::ops::Range;

use engine::Placement;
use engine::count::published;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::captions::{Caption, Claimed, Opening};
use super::cues::{self, Label};
use super::{Entry, Outline, Shape, structure};
use crate::notation::text::grouped;
use crate::notation::{Ambiguity, Findings};
use crate::{Log, LogKind};

/// What a board is in its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The program offers it as a solution. Only an answer can be wrong.
    Answer,
    /// It shows where a search that moves from board to board has got to.
    Progress,
    /// It is a debugging line or a half-filled board, and has no effect on the verdict.
    Aside,
}

/// The role that a board's own caption gives it, if any.
fn captioned_role(caption: &Caption) -> Option<Role> {
    match (caption.claimed, caption.label) {
        (Claimed::InItsCaption, _) => Some(Role::Answer),
        (_, Some(Label::Debugging)) => Some(Role::Aside),
        (_, Some(_)) => Some(Role::Progress),
        (_, None) => (caption.has_cost || caption.has_failed).then_some(Role::Progress),
    }
}

impl Outline<'_> {
    pub(super) fn assign_roles(&mut self, runs: &[Range<usize>], findings: &mut Findings) {
        let mut is_in_a_solved_run = vec![];
        let counts_several = findings.totals.iter().any(|total| total.count > 1);
        for run in runs {
            is_in_a_solved_run
                .resize(run.end, self.entries[run.clone()].iter().any(Entry::is_solution));
            self.ignore_solved_caption_on_first_board(run);
            let is_search = self.is_search(run);
            for index in run.clone() {
                let default = if is_search { Role::Progress } else { Role::Answer };
                self.entries[index].role = captioned_role(&self.captions[index]).unwrap_or(default);
            }
            self.judge_last_board_if_called_solved(run);
            if !counts_several && self.starts_solved(run) {
                self.entries[run.start].role = Role::Aside;
            }
        }
        self.take_single_debugging_board_as_progress();
        let has_one_size = self.entries.windows(2).all(|pair| pair[0].n == pair[1].n);
        let has_only_asides = self.entries.iter().all(|entry| entry.role == Role::Aside);
        let solved = self.entries.iter().filter(|entry| entry.is_solution());
        let largest_solved = solved.map(|entry| entry.n).max();
        for size in grouped(0..self.entries.len(), |&index| self.entries[index].n) {
            let n = self.entries[size[0]].n;
            self.set_unfinished_boards_aside(&size, &is_in_a_solved_run);
            self.set_a_backtracking_search_aside(&size);
            // A debugging line's vector may be short, since it has only the rows that are filled.
            if has_one_size
                || findings.sizes.contains(n)
                || has_only_asides && largest_solved.is_some_and(|solved| n > solved)
            {
                self.take_lone_asides_as_progress(&size);
            }
            self.take_solved_progress_as_answers(&size, findings);
        }
    }

    /// A log may print its board at any time. Its answers are those that it calls solutions, or else
    /// those that it prints when it has reached one, or has ended.
    pub(super) fn assign_roles_beside(&mut self, log: &Log) {
        let has_captions =
            self.captions.iter().any(|caption| caption.claimed == Claimed::InItsCaption);
        let (mut latest_moves, mut is_in_a_list) = (None, false);
        for (entry, caption) in self.entries.iter_mut().zip(&self.captions) {
            let moves = log.moves.partition_point(|made| made.line < entry.lines.0);
            let is_first_since_a_move = latest_moves.replace(moves) != Some(moves);
            is_in_a_list = caption.claimed == Claimed::AsAList
                || is_in_a_list && !is_first_since_a_move && caption.label.is_none();
            let is_answer = match caption.claimed {
                Claimed::InItsCaption => true,
                _ if is_in_a_list => true,
                _ if has_captions
                    || caption.label.is_some()
                    || log.kind == LogKind::PartialBoards =>
                {
                    false
                }
                _ if moves == log.moves.len() => entry.shape != Shape::Unfinished,
                _ => is_first_since_a_move && log.board_after(moves).is_solution(),
            };
            entry.role = if is_answer { Role::Answer } else { Role::Aside };
        }
    }

    /// With nothing else to judge, half-filled boards show a search that got no further. A single
    /// one is an answer that was cut short, unless the program admits that it failed.
    pub fn judge_asides_if_alone(&mut self) {
        if self.entries.iter().all(|entry| entry.role == Role::Aside) {
            let is_search = self.entries.len() > 1 || self.ends_in_failure();
            let role = if is_search { Role::Progress } else { Role::Answer };
            self.entries.iter_mut().for_each(|entry| entry.role = role);
        }
    }

    fn placements(&self, indices: &[usize]) -> impl Iterator<Item = Placement> + Clone {
        indices.iter().filter_map(|&index| Some(self.boards.get(index)?.placement))
    }

    fn give_role(&mut self, indices: &[usize], role: Role) {
        for &index in indices {
            self.entries[index].role = role;
        }
    }

    fn select(&self, indices: &[usize], is_wanted: impl Fn(&Entry) -> bool) -> Vec<usize> {
        indices.iter().copied().filter(|&index| is_wanted(&self.entries[index])).collect()
    }

    /// "Solution found!" over a path that leads to one is not about the path's first board.
    fn ignore_solved_caption_on_first_board(&mut self, run: &Range<usize>) {
        let boards: Vec<_> = run.clone().collect();
        let heads_a_path = self.captions[run.start].claimed == Claimed::InItsCaption
            && run.len() > 2
            && self.captions[run.start + 1..run.end - 1]
                .iter()
                .all(|caption| caption.claimed == Claimed::No)
            && self.entries[run.end - 1].is_solution()
            && structure::is_local_search_path(self.placements(&boards));
        if heads_a_path {
            self.captions[run.start].claimed = Claimed::No;
        }
    }

    /// Whether the boards of a run that have no caption of their own are a search's progress.
    fn is_search(&self, run: &Range<usize>) -> bool {
        let is_full = |&index: &usize| self.entries[index].shape != Shape::Unfinished;
        let full: Vec<_> = run.clone().filter(is_full).collect();
        let unsolved = self.select(&full, |entry| !entry.is_solution());
        let role = |&index: &usize| captioned_role(&self.captions[index]);
        let plain: Vec<_> = full.iter().copied().filter(|index| role(index).is_none()).collect();
        let is_listed = run.clone().any(|index| self.captions[index].claimed == Claimed::AsAList);
        let has_progress = unsolved.iter().any(|index| role(index) == Some(Role::Progress));
        let is_all_debugging = unsolved.iter().all(|index| role(index) == Some(Role::Aside));
        if is_all_debugging || plain.is_empty() {
            return false;
        }
        let is_claimed = |index: &usize| role(index) == Some(Role::Answer);
        // The one solution comes last, though it may be shown again.
        let solutions = &full[unsolved.len()..];
        let ends_in_its_solution = unsolved.last() < solutions.first()
            && !unsolved.iter().any(is_claimed)
            && self.placements(solutions).collect::<FxHashSet<_>>().len() == 1;
        let with_lines =
            |&index: &usize| Some((self.boards.get(index)?.placement, self.lines_near(index)));
        ends_in_its_solution && !is_listed
            || structure::has_costs(unsolved.iter().filter_map(with_lines))
            || !structure::is_enumeration(&self.placements(&plain))
                && (has_progress
                    || !is_listed && structure::is_local_search_path(self.placements(&full)))
    }

    /// Whether a run is a local search that starts on a solution, and so shows it as its start and as
    /// its result, each time with its cost.
    fn starts_solved(&self, run: &Range<usize>) -> bool {
        run.len() == 2
            && matches!(self.captions[run.start].claimed, Claimed::No | Claimed::Afterwards)
            && self.captions[run.end - 1].claimed != Claimed::AsAList
            && self.entries[run.clone()]
                .iter()
                .all(|entry| entry.is_solution() && entry.role != Role::Aside)
            && self.distinct(&[run.start, run.end - 1]) == 1
            && run.clone().all(|index| self.shows_its_cost(index))
    }

    /// Whether a solution has its cost beside it. With no words, that is a lone 0.
    fn shows_its_cost(&self, index: usize) -> bool {
        let is_a_cost = |line| match cues::key(line) {
            Some(_) => cues::cost(line).is_some(),
            None => structure::lone_numbers(line).eq([0]),
        };
        self.captions[index].has_cost || self.lines_near(index).into_iter().any(is_a_cost)
    }

    /// If a run ends with "Solved!" but has no solution, its last board is an answer. That does not
    /// hold if the program may have moved on after printing that board.
    fn judge_last_board_if_called_solved(&mut self, run: &Range<usize>) {
        let caption = self.captions[run.end - 1];
        if caption.claimed != Claimed::Afterwards {
            return;
        }
        // A program may show each board before its move, and so never show the last.
        let last_two: Vec<_> =
            self.placements(&run.clone().rev().take(2).collect::<Vec<_>>()).collect();
        let shows_every_move =
            last_two.len() == 2 && structure::is_local_search_path(last_two.iter().rev().cloned());
        let may_not_be_last = caption.has_cost
            && (!shows_every_move || structure::one_queen_is_in_every_attack(&last_two[0]));
        if !may_not_be_last
            && !caption.has_failed
            && !matches!(caption.label, Some(Label::Start | Label::Failure))
            && !self.entries[run.clone()].iter().any(Entry::is_solution)
        {
            self.entries[run.end - 1].role = Role::Answer;
        }
    }

    /// Debugging lines come from a loop. If only one board is under such words, as under "Trying
    /// all permutations:", they may be the heading of the answers.
    fn take_single_debugging_board_as_progress(&mut self) {
        let mut asides =
            (0..self.entries.len()).filter(|&index| self.entries[index].role == Role::Aside);
        if let (Some(index), None) = (asides.next(), asides.next())
            && self.entries[index].shape == Shape::Attacked
            && !self.captions[index].has_words_on_its_line()
        {
            self.entries[index].role = Role::Progress;
        }
    }

    /// Whether a board is the only one of a run that has its own heading.
    fn is_a_whole_run(&self, index: usize) -> bool {
        self.captions[index].opens == Opening::Run
            && self.entries.get(index + 1).is_none_or(|next| next.starts_a_run)
    }

    /// A board with too few queens is an answer that was cut short only if it is printed just as
    /// the answers are, and is no step on the way to one.
    fn set_unfinished_boards_aside(&mut self, size: &[usize], is_in_a_solved_run: &[bool]) {
        let unfinished = self.select(size, |entry| entry.shape == Shape::Unfinished);
        let solutions = self.select(size, Entry::is_solution);
        let is_claimed = |index: usize| self.captions[index].claimed == Claimed::InItsCaption;
        let form = |&index: &usize| (self.entries[index].style, self.captions[index].wording);
        let plain_forms: FxHashSet<_> =
            solutions.iter().filter(|&&index| !is_claimed(index)).map(form).collect();
        let depths: FxHashSet<_> =
            self.placements(&unfinished).map(|board| board.queens().len()).collect();
        let leads_to_the_next = |index: usize| {
            let [Some(board), Some(next)] = [index, index + 1].map(|index| self.boards.get(index))
            else {
                return false;
            };
            let stays = |queen| next.placement.queens().binary_search(queen).is_ok();
            self.captions[index + 1].opens != Opening::Run
                && board.placement.queens().iter().all(stays)
                && (index == size[0] || !board.placement.queens().is_empty())
        };
        // Each unfinished board follows a solution in another form, such as a grid after its vector.
        let are_second_forms = unfinished.iter().all(|&index| {
            index.checked_sub(1).is_some_and(|previous| {
                self.entries[previous].is_solution()
                    && self.entries[previous].style != self.entries[index].style
            })
        });
        let is_a_trace = depths.len() > 1
            && (unfinished.iter().any(|&index| leads_to_the_next(index))
                || self.placements(&unfinished).all(|board| structure::is_filled_in_order(&board)));
        // The search stopped at this unfinished board.
        let is_final_state = |index: usize| {
            published::solutions(self.entries[index].n) != Some(0)
                && self.captions[index].label != Some(Label::Start)
                && (solutions.is_empty() || self.is_a_whole_run(index))
        };
        let is_aside = |&index: &usize| {
            let is_blank_start = index == size[0]
                && self.boards.get(index).is_some_and(|found| found.placement.queens().is_empty());
            let has_other_form = !plain_forms.contains(&form(&index));
            match self.entries[index].role {
                Role::Aside => true,
                Role::Progress => !is_final_state(index),
                Role::Answer => {
                    !is_claimed(index)
                        && !are_second_forms
                        && (is_in_a_solved_run[index] || is_blank_start && !solutions.is_empty())
                        && (has_other_form || is_a_trace || leads_to_the_next(index))
                }
            }
        };
        let asides: Vec<_> = unfinished.iter().copied().filter(is_aside).collect();
        self.give_role(&asides, Role::Aside);
    }

    /// Boards that look like progress are only debugging lines if they lead to a list of answers: a
    /// lone start before several, or every board in order.
    fn set_a_backtracking_search_aside(&mut self, size: &[usize]) {
        let steps = self.select(size, |entry| entry.role == Role::Progress && !entry.is_solution());
        let solutions = self.select(size, Entry::is_solution);
        // "Starting search" above the first answer does not make that answer a start.
        let is_plainly_a_start = || {
            self.captions[size[0]].has_words_on_its_line()
                || self.placements(&steps).all(|board| structure::is_in_one_line(&board))
        };
        let is_lone_start = steps == size[..1]
            && self.captions[size[0]].label == Some(Label::Start)
            && is_plainly_a_start()
            && self.placements(&solutions).collect::<FxHashSet<_>>().len() > 1;
        let has_claimed_solution =
            solutions.iter().any(|&index| self.captions[index].claimed == Claimed::InItsCaption);
        let is_in_order = has_claimed_solution
            && steps.len() >= self.entries[size[0]].n * 2
            && structure::is_enumeration(&self.placements(&steps));
        if is_lone_start || is_in_order {
            self.give_role(&steps, Role::Aside);
        }
    }

    /// If all the full boards of a size look like debugging output, they are progress.
    fn take_lone_asides_as_progress(&mut self, size: &[usize]) {
        let full = self.select(size, |entry| entry.shape != Shape::Unfinished);
        if full.iter().all(|&index| self.entries[index].role == Role::Aside) {
            self.give_role(&full, Role::Progress);
        }
    }

    /// Progress needs a board that is not yet solved. A solution with its cost is an answer.
    fn take_solved_progress_as_answers(&mut self, size: &[usize], findings: &mut Findings) {
        let progress = self.select(size, |entry| entry.role == Role::Progress);
        if !progress.iter().all(|&index| self.entries[index].is_solution()) {
            return;
        }
        self.give_role(&progress, Role::Answer);
        // A repeated solution may be a later step of the search, or a real repeat. If the text does
        // not show which, the user is asked.
        let runs: Vec<_> = progress.chunk_by(|_, &next| !self.entries[next].starts_a_run).collect();
        for run in runs {
            let has_one_solution = self.distinct(run) == 1;
            for pair in run.windows(2) {
                let [before, label] = [pair[0], pair[1]].map(|index| self.captions[index].label);
                if label.is_some()
                    && self.distinct(pair) == 1
                    && (label != before
                        || has_one_solution && self.shows_its_cost(pair[1])
                        || findings.picks_other_reading(Ambiguity::SeparateRuns))
                {
                    self.entries[pair[1]].role = Role::Aside;
                }
            }
        }
    }
}
