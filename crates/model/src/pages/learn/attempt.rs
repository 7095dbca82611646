//! One screen of a lesson, as the user works through it.

use engine::{Board, Square};

use super::Exhibit;
use super::area::Area;
use super::exhibit::Source;
use super::lesson::{AnswerOption, Screen, Task};
use super::overlay::Overlay;
use super::words::{self, faults};
use crate::algorithms::solvers::Strip;
use crate::drawing::scene::Scene;
use crate::pages::sandbox::Edit;
use crate::pages::watch::Moment;
use crate::pages::watch::predict::{Question, is_offered_for};
use crate::playback::Speed;
use crate::text::{Labels, Names, Narration};
use crate::{Reply, Tone};

/// One option of a question, with the placeholders in its text filled in.
#[derive(Clone)]
pub struct Answer {
    pub label: String,
    pub is_right: bool,
    pub is_tried: bool,
    reply: Reply,
    shows: Option<Exhibit>,
}

#[derive(Clone)]
pub struct Attempt {
    pub screen: &'static Screen,
    /// The screen's prompt, with its placeholders filled in.
    pub say: String,
    pub answers: Vec<Answer>,
    /// The screen's board, at its current position.
    pub exhibit: Exhibit,
    /// The screen's closing text, which is set once its task is done.
    pub closing_text: Option<String>,
    /// For a replay, the positions that it stops at.
    stops: Vec<u64>,
    /// The squares that a tap must be in, if the task limits them.
    within: Option<Vec<Square>>,
    marked: Vec<Square>,
    moves_made: u64,
    reply: Option<Reply>,
    /// A board that illustrates a wrong answer, shown for a while instead of the screen's own.
    detour: Option<Exhibit>,
}

impl Attempt {
    /// # Errors
    /// Returns a message if the screen's definition in the lesson file is invalid.
    pub fn open(screen: &'static Screen, labels: Labels) -> Result<Self, String> {
        let too_far = || faults::no_board(&screen.board);
        let mut exhibit = Exhibit::of(&screen.board, labels)?;
        if let Some(moves) = screen.moves {
            exhibit = exhibit.after_moves(moves).ok_or_else(too_far)?;
        }
        let (mut answers, mut stops, mut within) = (vec![], vec![], None);
        match &screen.task {
            Task::Choose { answer, options } => {
                answers = build_answers(&exhibit, answer.as_deref(), options)?
            }
            Task::Play(span) => stops = exhibit.stops(*span).ok_or_else(too_far)?,
            Task::Tap { within: Some(area), .. } => within = Some(area.squares(&exhibit.board())?),
            Task::Tap { .. } | Task::Predict(_) | Task::Solve | Task::Run => {}
        }
        if !can_be_done_on(&screen.task, &exhibit) {
            return Err(faults::wrong_board(&screen.board));
        }
        let say = exhibit.fill(&screen.say)?;
        Ok(Self {
            screen,
            say,
            marked: squares_of(screen.mark.as_ref(), &exhibit.board())?,
            answers,
            exhibit,
            closing_text: None,
            stops,
            within,
            moves_made: 0,
            reply: None,
            detour: None,
        })
    }

    pub const fn is_done(&self) -> bool {
        self.closing_text.is_some()
    }

    pub fn finish(&mut self) {
        if !self.is_done() {
            self.closing_text =
                Some(self.exhibit.fill(&self.screen.then).unwrap_or_else(|fault| fault));
        }
    }

    /// Handles a tap or a drag on the board.
    pub fn edit(&mut self, edit: Edit) {
        let (Edit::Toggle(square) | Edit::Move { to: square, .. }) = edit else { return };
        match &self.screen.task {
            _ if self.is_done() => {}
            Task::Solve => {
                let board = edit.applied_to(self.exhibit.board());
                self.exhibit = self.exhibit.with_board(board);
                if board.is_solution() {
                    self.finish();
                }
            }
            Task::Tap { target, within } => {
                let reply = match within.as_ref().zip(self.within.clone()) {
                    Some((area, squares)) if !squares.contains(&square) => {
                        let area = self.exhibit.name_of(&area.0);
                        Reply::wrong(words::taps::outside(
                            &self.exhibit.names().square(square),
                            area.as_deref(),
                        ))
                        .framing(squares, Tone::Trying)
                    }
                    _ => target.reply(&self.exhibit.board(), square, self.exhibit.names()),
                };
                let moved = target.moved(&self.exhibit.board(), square).filter(|_| reply.is_right);
                self.answer(reply, moved.map(|board| self.exhibit.with_board(board)));
            }
            Task::Predict(moves) => self.predict(square, *moves),
            Task::Choose { .. } | Task::Play(_) | Task::Run => {}
        }
    }

    fn predict(&mut self, square: Square, moves: u64) {
        let Some(question) = self
            .exhibit
            .trace()
            .map(|trace| Question::at(trace, self.exhibit.position, self.exhibit.naming()))
        else {
            return;
        };
        let reply = question.reply(square);
        if let Some(position) = question.answered_at().filter(|_| reply.is_right) {
            (self.exhibit, self.moves_made) = (self.exhibit.at(position), self.moves_made + 1);
        }
        self.reply = Some(reply);
        if self.moves_made == moves {
            self.finish();
        }
    }

    pub fn choose(&mut self, index: usize) {
        if self.is_done() {
            return;
        }
        self.answers[index].is_tried = true;
        let Answer { reply, shows, .. } = self.answers[index].clone();
        self.answer(reply, shows);
    }

    /// Whether a wrong answer's board is being shown instead of the screen's own.
    pub const fn is_on_detour(&self) -> bool {
        self.detour.is_some()
    }

    pub fn end_detour(&mut self) {
        (self.detour, self.reply) = (None, None);
    }

    /// Applies an answer. If it is right, the board in `shows` replaces the screen's board for
    /// good. If it is wrong, that board is shown only until the detour ends.
    fn answer(&mut self, reply: Reply, mut shows: Option<Exhibit>) {
        if reply.is_right {
            self.finish();
            if let Some(shown) = shows.take() {
                self.exhibit = shown;
            }
        }
        self.detour = shows;
        self.reply = Some(reply);
    }

    /// How many stops a replay has after its start.
    pub const fn length(&self) -> usize {
        self.stops.len().saturating_sub(1)
    }

    /// The speed of a replay, chosen so that it takes some seconds however many stops it has.
    pub fn speed(&self) -> Speed {
        const MICROS_FOR_ALL: u64 = 16_000_000;
        Speed::from_micros(MICROS_FOR_ALL / self.length().max(1) as u64)
    }

    pub fn seek(&mut self, stop: usize) {
        if let Some(&position) = self.stops.get(stop) {
            self.exhibit = self.exhibit.at(position);
            if stop == self.length() {
                self.finish();
            }
        }
    }

    pub fn scene(&self) -> Scene {
        let default_overlay = if matches!(self.screen.task, Task::Play(_) | Task::Solve) {
            Overlay::Page
        } else {
            Overlay::Conflicts
        };
        let overlay = self.screen.reveal.filter(|_| self.is_done()).or(self.screen.overlay);
        let mut scene = match &self.detour {
            Some(other) => other.scene(Overlay::Conflicts),
            None => self.exhibit.scene(overlay.unwrap_or(default_overlay)),
        };
        if self.detour.is_none() {
            scene.frames.extend(self.marked.iter().map(|&square| (square, Tone::Trying)));
        }
        if let Some(reply) = &self.reply {
            reply.draw_on(&mut scene);
        }
        scene
    }

    /// The strip of the solver's data. Only a replay highlights what the last step touched.
    pub fn strip(&self) -> Strip {
        let Some(moment) = self.exhibit.moment() else { return Strip::default() };
        let is_replay = matches!(self.screen.task, Task::Play(_));
        let mut strip =
            if is_replay { moment } else { Moment { last_step: None, ..moment } }.strip();
        strip.rows.retain(|row| row.cells.iter().any(|cell| !cell.text.is_empty()));
        strip
    }

    /// The feedback on the user's last action.
    pub fn narration(&self) -> Option<Narration> {
        match (&self.screen.task, &self.reply) {
            (Task::Predict(moves), Some(reply)) if reply.is_right && !self.is_done() => {
                Some(words::with_moves_left(reply, moves - self.moves_made))
            }
            (_, Some(reply)) => Some(words::reply_narration(reply)),
            (Task::Play(_), None) if self.stops.first() != Some(&self.exhibit.position) => {
                self.exhibit.page_view().1
            }
            (Task::Solve, None) => progress_by_hand(&self.exhibit.board(), self.exhibit.names()),
            (_, None) => None,
        }
    }
}

fn can_be_done_on(task: &Task, exhibit: &Exhibit) -> bool {
    let is_large = matches!(*exhibit.source, Source::Large(_));
    match *task {
        Task::Run => is_large,
        Task::Predict(moves) => {
            moves > 0 && exhibit.trace().is_some_and(|trace| is_offered_for(trace.run()))
        }
        Task::Tap { .. } | Task::Choose { .. } | Task::Solve | Task::Play(_) => !is_large,
    }
}

fn squares_of(area: Option<&Area>, board: &Board) -> Result<Vec<Square>, String> {
    area.map_or(Ok(vec![]), |area| area.squares(board))
}

fn progress_by_hand(board: &Board, names: Names) -> Option<Narration> {
    let missing = board.size().get().saturating_sub(board.queen_count());
    match (board.attacking_pairs().next(), board.first_dead_row()) {
        _ if board.queen_count() == 0 => None,
        (Some(pair), _) => Some(words::conflict(&names.pair(pair))),
        _ if missing == 0 => Some(words::solved()),
        (None, Some(row)) => Some(words::dead_end(&names.row(row))),
        (None, None) => Some(words::on_track(missing)),
    }
}

fn build_answers(
    exhibit: &Exhibit,
    answer: Option<&str>,
    options: &[AnswerOption],
) -> Result<Vec<Answer>, String> {
    let right = match answer {
        Some(answer) => exhibit.fill(answer)?,
        None => exhibit.fill(&option_with_min_value(exhibit, options)?.label)?,
    };
    let to_answer = |option: &AnswerOption| {
        let label = exhibit.fill(&option.label)?;
        let shows =
            option.show.as_deref().map(|link| Exhibit::of(link, exhibit.labels)).transpose()?;
        let is_right = label == right;
        let reply = if is_right {
            Reply::right("")
        } else {
            let marked =
                squares_of(option.mark.as_ref(), &shows.as_ref().unwrap_or(exhibit).board())?;
            Reply::wrong(exhibit.fill(&option.why)?).framing(marked, Tone::Trying)
        };
        Ok(Answer { label, is_right, is_tried: false, reply, shows })
    };
    let answers = options.iter().map(to_answer).collect::<Result<Vec<_>, String>>()?;
    match answers.iter().filter(|answer| answer.is_right).count() {
        1 => Ok(answers),
        count => Err(faults::right_options(count, &right)),
    }
}

fn option_with_min_value<'a>(
    exhibit: &Exhibit,
    options: &'a [AnswerOption],
) -> Result<&'a AnswerOption, String> {
    let with_value = |option: &'a AnswerOption| {
        Ok((exhibit.figure(option.value.as_deref().unwrap_or_default())?, option))
    };
    let values = options.iter().map(with_value).collect::<Result<Vec<_>, String>>()?;
    let min = values.into_iter().min_by_key(|&(value, _)| value);
    min.map(|(_, option)| option).ok_or_else(|| faults::right_options(0, ""))
}
