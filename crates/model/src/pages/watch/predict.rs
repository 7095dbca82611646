//! Predict: the user says what the solver does next, and learns why if it does not.

use std::collections::BTreeSet;

use engine::{Board, Counters, Run, SizeIndex, Square, Step, Trace};

use super::{Moment, words};
use crate::algorithms::solvers::describe;
use crate::drawing::scene::{Look, Mark, Scene};
use crate::text::words::replies;
use crate::text::{Naming, Narration};
use crate::{Reply, Tone};

/// Whether Predict supports this run. The moves of the other solvers depend on internal state that
/// a question would have to show.
pub const fn is_offered_for(run: &Run) -> bool {
    describe(run.algorithm()).rule.is_some() && !run.is_least_constraining()
}

/// The question "What is the next move?", which is the same at every step between two moves. Its
/// squares are as the solver sees them, and a [`Quiz`] mirrors them for a run by column.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The run at its last move, since the checks after that would give the answer away.
    pub moment: Moment,
    /// The next move's square and position, unless the run ends first.
    next: Option<(Square, u64)>,
}

impl Question {
    pub fn at(trace: &Trace, position: u64, naming: Naming) -> Self {
        let moves = trace.seek(position).map_or(0, |cursor| cursor.counters().moves());
        let last_move =
            (moves > 0).then(|| trace.seek_count(Counters::moves, moves, None)).flatten();
        let moment =
            Moment::at(trace, last_move.map_or(0, |cursor| cursor.counters().steps), naming);
        let mut cursor = moment.cursor.clone();
        let square = cursor.find_map(|step| match step {
            Step::Place(square) | Step::Backtrack(square) => Some(square),
            _ => None,
        });
        Self { moment, next: square.map(|square| (square, cursor.counters().steps)) }
    }

    /// The square that gets a queen next, or loses one.
    pub fn answer(&self) -> Option<Square> {
        self.next.map(|(square, _)| square)
    }

    /// The position of the next move.
    pub fn answered_at(&self) -> Option<u64> {
        self.next.map(|(_, position)| position)
    }

    fn board(&self) -> Board {
        self.moment.cursor.board()
    }

    fn name(&self, square: Square) -> String {
        self.moment.names.square(square)
    }

    /// The queen that has just been removed. The solver continues in that queen's row.
    fn taken_back(&self) -> Option<Square> {
        match self.moment.cursor.last_step()? {
            Step::Backtrack(square) => Some(square),
            _ => None,
        }
    }

    /// The safe squares in the row of the removed queen that have been fully explored.
    fn tried(&self) -> Vec<Square> {
        let board = self.board();
        let in_row = |last: Square| {
            board
                .safe_squares_in(board.size().row_index(last))
                .filter(move |safe| safe.column() <= last.column())
        };
        self.taken_back().into_iter().flat_map(in_row).collect()
    }

    /// The queens and the squares already tried, which is all that the answer depends on.
    pub fn scene(&self) -> Scene {
        let mut pieces = self.moment.scene_by_row().pieces;
        pieces.retain(|piece| !matches!(piece.look, Look::Ghost(_)));
        let marks = self.tried().into_iter().map(|square| (square, Mark::Explored)).collect();
        Scene { pieces, marks, ..Scene::with_attacks(self.board(), Square::column) }
    }

    pub fn reply(&self, guess: Square) -> Reply {
        let Some(answer) = self.answer() else { return Reply::wrong(words::NO_MOVE_LEFT) };
        let board = self.board();
        if guess == answer {
            self.why_it_is_next(answer)
        } else if board.has_queen(guess) {
            self.why_it_stays(guess)
        } else if let Some(attacker) = board.attackers(guess).next() {
            Reply::wrong(replies::attacked(guess, attacker, self.moment.names))
                .with_attack(guess, attacker)
        } else if self.tried().contains(&guess) {
            Reply::wrong(words::already_tried(&self.name(guess))).framing([guess], Tone::Backtrack)
        } else {
            self.why_it_must_wait(guess, answer)
        }
    }

    /// The row that forces the solver to backtrack, unless the board is full.
    fn stuck_row(&self) -> Option<usize> {
        let board = self.board();
        let used_up = self.taken_back().map(|last| board.size().row_index(last));
        used_up.or_else(|| board.first_dead_row())
    }

    fn why_it_is_next(&self, answer: Square) -> Reply {
        let (reason, tone) = match (self.board().has_queen(answer), self.stuck_row()) {
            (true, Some(row)) => {
                (words::comes_off(&self.name(answer), &self.moment.names.row(row)), Tone::Backtrack)
            }
            (true, None) => (words::leaves_a_solution(&self.name(answer)), Tone::Backtrack),
            _ if self.board().empty_rows().is_power_of_two() => {
                (words::completes(&self.name(answer)), Tone::Safe)
            }
            _ => {
                (words::goes_on(&self.name(answer), &self.moment.names.row_of(answer)), Tone::Safe)
            }
        };
        Reply::right(reason).framing([answer], tone)
    }

    fn why_it_stays(&self, queen: Square) -> Reply {
        let reason = if self.moment.run.fixed().has_queen(queen) {
            words::is_fixed(&self.name(queen))
        } else if self.moment.cursor.path().last() == Some(&queen) {
            words::too_soon(&self.name(queen))
        } else {
            words::not_the_newest(&self.name(queen))
        };
        Reply::wrong(reason).framing([queen], Tone::Backtrack)
    }

    /// Explains why a square that is safe and untried is still not the next move.
    fn why_it_must_wait(&self, guess: Square, answer: Square) -> Reply {
        let (board, run_state) = (self.board(), self.moment.run_state());
        let (row_of, names) = (|square| board.size().row_index(square), run_state.names);
        let (row, reason) = match self.taken_back() {
            _ if !board.has_queen(answer) && row_of(guess) == row_of(answer) => {
                let reply =
                    Reply::wrong(names.direction.words(&words::not_the_first(&self.name(guess))));
                return reply.framing([guess], Tone::Trying);
            }
            Some(last) if board.has_queen(answer) => {
                (row_of(last), words::row_is_used_up(&self.name(guess), &names.row_of(last)))
            }
            Some(last) => {
                (row_of(last), words::row_is_unfinished(&self.name(guess), &names.row_of(last)))
            }
            None if board.has_queen(answer) => {
                let row = self.stuck_row().unwrap_or(0);
                (row, words::row_is_dead(&self.name(guess), &names.row(row)))
            }
            None => {
                let order = run_state.description().rule.map_or("", |rule| rule.row_order);
                (
                    row_of(answer),
                    words::row_comes_first(&self.name(guess), &names.row_of(answer), order),
                )
            }
        };
        Reply::wrong(names.direction.words(&reason))
            .framing(run_state.squares_in(row), Tone::Trying)
            .framing([guess], Tone::Conflict)
    }
}

/// The user's guesses and score for one run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    /// The number of questions answered correctly at the first try.
    pub right: u64,
    /// The questions tried so far, identified by the position of their answer. A second try does
    /// not count.
    asked: BTreeSet<u64>,
    /// The move count at which the last reply is displayed, and that reply.
    reply: Option<(u64, Reply)>,
    /// True if the last reply explains a move that was revealed, and not guessed.
    was_shown: bool,
}

impl Quiz {
    pub fn asked(&self) -> u64 {
        self.asked.len() as u64
    }

    /// Records a guess. Returns the position to go to, if the guess is right.
    pub fn guess(&mut self, question: &Question, guess: Square) -> Option<u64> {
        let Moment { names, run, .. } = question.moment;
        self.judge(question, names.direction.square(run.size(), guess))
    }

    fn judge(&mut self, question: &Question, guess: Square) -> Option<u64> {
        let (position, reply) = (question.answered_at()?, question.reply(guess));
        let is_right = reply.is_right;
        if self.asked.insert(position) {
            self.right += u64::from(is_right);
        }
        self.reply = Some((question.moment.cursor.counters().moves() + u64::from(is_right), reply));
        self.was_shown = false;
        is_right.then_some(position)
    }

    /// Reveals the answer to a question, which then scores nothing. Returns the position to go to.
    pub fn show(&mut self, question: &Question) -> Option<u64> {
        self.asked.insert(question.answered_at()?);
        let position = self.judge(question, question.answer()?);
        self.was_shown = true;
        position
    }

    /// Clears the last reply. Call this when the notation changes, since the reply uses the old
    /// one.
    pub fn clear_reply(&mut self) {
        self.reply = None;
    }

    fn reply_at(&self, question: &Question) -> Option<&Reply> {
        let (moves, reply) = self.reply.as_ref()?;
        (*moves == question.moment.cursor.counters().moves()).then_some(reply)
    }

    pub fn scene(&self, question: &Question) -> Scene {
        let mut scene = question.scene();
        if let Some(reply) = self.reply_at(question) {
            reply.draw_on(&mut scene);
        }
        scene.oriented(question.moment.names.direction)
    }

    pub fn narration(&self, question: &Question) -> Narration {
        let is_over = question.answer().is_none();
        match self.reply_at(question) {
            Some(reply) if self.was_shown => words::after_showing(reply, is_over),
            Some(reply) => words::after_a_guess(reply, is_over),
            None if is_over => words::nothing_to_predict(),
            None => words::what_is_next(),
        }
    }
}
