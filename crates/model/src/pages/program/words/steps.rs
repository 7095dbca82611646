//! One sentence for each step of a run.

use engine::Board;
use engine::problem::{Flaw, Problem};
use program::record::{Exit, Recording, StatementKind, Step, TOP_LEVEL, Value};

use super::code;
use crate::Tone;
use crate::pages::program::Replay;
use crate::text::format::{grouped, listed};
use crate::text::words::terrain;
use crate::text::{Names, Narration};

pub fn narrate(replay: &Replay, step: usize) -> Narration {
    let recording = replay.recording();
    let Some(at) = recording.step(step) else {
        return Narration::new(Tone::Neutral, "Start.", "No line has run yet.");
    };
    let on_the_board = replay.track().and_then(|track| {
        let board = track.board_at(step);
        let own_board = replay.request.own_board().filter(|problem| problem.size() == board.size());
        describe_change(
            &track.board_at(step - 1),
            &board,
            own_board.as_ref(),
            replay.labels().on(board.size()),
        )
    });
    let (tone, sentence) =
        on_the_board.unwrap_or_else(|| (Tone::Neutral, describe_line(recording, step, at)));
    Narration::new(tone, format!("Line {}.", grouped(at.line as u64)), sentence)
}

fn describe_change(
    before: &Board,
    board: &Board,
    own_board: Option<&Problem>,
    names: Names,
) -> Option<(Tone, String)> {
    let missing_from = |one: &Board, other: &Board| {
        one.queens().filter(|&it| !other.has_queen(it)).collect::<Vec<_>>()
    };
    let (added, removed) = (missing_from(board, before), missing_from(before, board));
    let name = |square| names.square(square);
    let what = match (&added[..], &removed[..]) {
        _ if before.size() != board.size() => format!("The board is now {}.", board.size()),
        ([], []) => return None,
        (&[queen], []) => format!("A queen goes on {}.", name(queen)),
        (&[to], &[from]) => format!("The queen on {} moves to {}.", name(from), name(to)),
        ([], &[queen]) => {
            return Some((Tone::Backtrack, format!("The queen on {} comes off.", name(queen))));
        }
        ([], _) => return Some((Tone::Backtrack, format!("{} queens come off.", removed.len()))),
        _ => "The board changes.".into(),
    };
    if let Some(problem) = own_board {
        return Some(match problem.flaw(board) {
            None => (Tone::Solution, format!("{what} This is a solution.")),
            Some(Flaw::TooFew) => (Tone::Safe, what),
            Some(flaw) => {
                (Tone::Conflict, format!("{what} {}", terrain::flaw(flaw, problem, board, names)))
            }
        });
    }
    let attack = added.iter().find_map(|&queen| Some((queen, board.attackers(queen).next()?)));
    Some(match attack {
        _ if board.is_solution() => (Tone::Solution, format!("{what} This is a solution.")),
        Some((_, attacker)) if added.len() == 1 => {
            (Tone::Conflict, format!("{what} The queen on {} attacks it.", name(attacker)))
        }
        Some(_) => (Tone::Neutral, what),
        None => (Tone::Safe, what),
    })
}

fn describe_line(recording: &Recording, step: usize, at: Step) -> String {
    let (frame, next) = (recording.frames[at.frame], recording.step(step + 1));
    let value = |value| code(&recording.repr(value, step));
    let called = next
        .map(|next| next.frame)
        .filter(|&it| recording.frames[it].start == step && it > at.frame);
    let assigned: Vec<_> =
        recording.variables(at.frame, step).filter(|made| made.step == step).collect();
    let statement = recording.source.statement(at.line);
    let goes_inside = next
        .zip(statement)
        .filter(|(next, it)| {
            next.frame == at.frame && next.line > it.header_end && it.end > it.header_end
        })
        .map(|(next, it)| it.contains(next.line));

    match (frame.end.filter(|&(end, _)| end == step).map(|it| it.1), called) {
        _ if recording.printed_by(step).is_some_and(|print| print.step == step) => {
            let asks = recording.source.words(at.line..=at.line).any(|word| word == "input");
            if asks { "It asks for input." } else { "Then the program prints." }.into()
        }
        (Some(Exit::Raise), _) => "It raises an exception.".into(),
        (Some(_), _) if at.frame == TOP_LEVEL => "The program ends.".into(),
        (Some(Exit::Return(Value::None)), _) => {
            format!("{} returns.", code(&recording.call_text(at.frame)))
        }
        (Some(Exit::Return(result)), _) => {
            format!("{} returns {}.", code(&recording.call_text(at.frame)), value(result))
        }
        (Some(Exit::Yield(result)), _) => format!("It yields {}.", value(result)),
        (None, Some(called)) => format!("It calls {}.", code(&recording.call_text(called))),
        (None, None) => match (statement.map(|it| it.kind), goes_inside) {
            (Some(StatementKind::For), Some(false)) => "The loop ends.".into(),
            _ if !assigned.is_empty() => {
                let now = assigned
                    .iter()
                    .take(3)
                    .map(|it| format!("{} is {}", code(recording.text(it.name)), value(it.value)));
                format!("Now {}.", listed(now, "and"))
            }
            (Some(StatementKind::If | StatementKind::While), Some(true)) => {
                "The condition is true.".into()
            }
            (Some(StatementKind::If | StatementKind::While), Some(false)) => {
                "The condition is false.".into()
            }
            (Some(StatementKind::If), None)
                if next.is_some_and(|it| it.frame == at.frame && it.line < at.line)
                    && statement.is_some_and(|it| it.end > it.header_end) =>
            {
                "The condition is false.".into()
            }
            _ => code(recording.source.text(at.line)),
        },
    }
}
