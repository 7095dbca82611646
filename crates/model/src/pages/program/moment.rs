//! What a replay shows at one step.

use engine::{Board, Square};
use program::diagnosis::Cause;
use program::record::{FrameId, Value};

use super::{Replay, words};
use crate::Tone;
use crate::drawing::scene::{Ray, Scene};
use crate::text::Narration;

/// The innermost calls are listed, and the rest are left out.
const MAX_CALLS: usize = 40;
const MAX_VARIABLES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The line that has just run. There is none before the first step.
    pub line: Option<usize>,
    /// `None` if no board was found.
    pub scene: Option<Scene>,
    pub narration: Narration,
}

/// A call that is running.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub frame: FrameId,
    pub text: String,
    pub line: usize,
}

impl Replay {
    pub fn moment(&self, step: usize) -> Moment {
        let mut narration = words::narrate(self, step);
        let own_board = self.request.own_board();
        let mut scene =
            self.track().map(|it| Scene::of_answer(it.board_at(step), own_board.as_ref()));
        let finding = self.analysis.finding.as_ref().filter(|it| it.step == step && step > 0);
        if let Some(finding) = finding {
            narration.tone = Tone::Conflict;
            scene.iter_mut().filter(|_| self.variable == 0).for_each(|it| draw(&finding.cause, it));
        }
        Moment { line: self.recording().step(step).map(|at| at.line), scene, narration }
    }

    /// From the innermost.
    pub fn calls(&self, step: usize) -> Vec<Call> {
        let recording = self.recording();
        let call = |(frame, own_step)| Call {
            frame,
            text: words::call(recording, frame),
            line: recording.line_at(own_step),
        };
        recording.stack(step).take(MAX_CALLS).map(call).collect()
    }

    /// A call's variables, each with its value. An object's attributes are listed one by one.
    pub fn variables(&self, frame: FrameId, step: usize) -> Vec<(String, String)> {
        let recording = self.recording();
        let rows = |name: &str, value: Value| {
            let attribute =
                |(attribute, value)| (format!("{name}.{}", recording.text(attribute)), value);
            let attributes: Vec<_> = recording.attributes(value, step).map(attribute).collect();
            if attributes.is_empty() { vec![(name.into(), value)] } else { attributes }
        };
        let mut variables: Vec<_> = recording.variables(frame, step).collect();
        let parameters = &recording.function_of(frame).parameters;
        variables.sort_by_key(|made| {
            parameters.iter().position(|it| it == recording.text(made.name)).unwrap_or(usize::MAX)
        });
        let all =
            variables.into_iter().flat_map(|made| rows(recording.text(made.name), made.value));
        all.take(MAX_VARIABLES)
            .map(|(name, value)| (name, recording.repr_in_rows(value, step)))
            .collect()
    }
}

/// Adds the attack, or the square that was missed.
fn draw(cause: &Cause, scene: &mut Scene) {
    let board = scene.board;
    let mut frame = |square: Square| {
        scene.frames.extend(board.size().contains(square).then_some((square, Tone::Conflict)))
    };
    match *cause {
        Cause::LetThrough { square, attacker, .. } => {
            frame(square);
            if !board.has_queen(square) && board.has_queen(attacker) {
                scene.add_ghost(square, Tone::Conflict);
                scene.rays.push(Ray::Attack { from: square, to: attacker });
            }
        }
        Cause::QueenStays { square, .. } | Cause::NotUndone { square, .. } => frame(square),
        Cause::PassedOver { square, solution, .. } if solution.size() == board.size() => {
            show_solution(scene, &solution, square)
        }
        _ => {}
    }
}

fn show_solution(scene: &mut Scene, solution: &Board, missed: Square) {
    let board = scene.board;
    solution
        .queens()
        .filter(|&queen| !board.has_queen(queen))
        .for_each(|queen| scene.add_ghost(queen, Tone::Safe));
    scene.frames.push((missed, Tone::Safe));
}
