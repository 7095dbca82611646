//! Narration for the events that any method can have, and parts that several descriptions share.

use engine::local::{Landscape, Move, Neighbourhood, Score, Ties, Verdict};
use engine::{Size, Square};

use super::Moment;
use crate::Tone;
use crate::drawing::scene::{Heat, Scene};
use crate::text::format::{counted, grouped};
use crate::text::{Figure, Narration, Reading};

pub const STEPS: Figure = Figure {
    id: "step",
    label: "Steps",
    meaning: "Each choice of the search is a step, even if no queen moves. Giving up at the end is not a step.",
};

pub const RESTARTS: Figure = Figure {
    id: "restarts",
    label: "Restarts",
    meaning: "How often the search got stuck, and began again from a random board.",
};

pub fn steps(at: &Moment) -> Reading {
    Reading::count(at.frame.steps_taken().into())
}

pub fn start(at: &Moment) -> Narration {
    let rows = at.frame.queens.rows();
    let advice = match at.frame.score {
        0 => return solved("The start is a solution already."),
        _ if is_beyond_swaps(at) => {
            "Swaps cannot solve this start, because two queens share a row."
        }
        _ if at.plan.tuning.fixed != at.plan.tuning.fixed_on(rows.len()) => {
            "The fixed queen is off this board, so every queen may move."
        }
        _ => "Press Play, or drag a queen.",
    };
    Narration::new(Tone::Neutral, "Start.", format!("{}. {advice}", score_now(at)))
}

fn is_beyond_swaps(at: &Moment) -> bool {
    let rows = at.frame.queens.rows();
    at.plan.rules().neighbourhood == Neighbourhood::Swap
        && (1..rows.len()).any(|column| rows[..column].contains(&rows[column]))
}

pub fn moved(at: &Moment, change: Move, among: usize) -> Narration {
    let moves = at.frame.counts.moves.into();
    if at.frame.score == 0 {
        let name = at.move_name(change);
        return solved(format!("{name} ends the last attack, after {}.", counted(moves, "move")));
    }
    let tone = if at.frame.score < at.score_before { Tone::Trying } else { Tone::Backtrack };
    Narration::new(
        tone,
        format!("Move {}.", grouped(moves)),
        (at.description().reason)(at, change, among),
    )
}

pub fn gave_up(at: &Moment, verdict: Verdict) -> Narration {
    let lead = match verdict {
        Verdict::Stuck => "Stuck at a local minimum.",
        _ if at.description().has_population => "Out of generations.",
        _ => "Out of moves.",
    };
    let (rules, restarts, left) = (at.plan.rules(), at.frame.counts.restarts, score_now(at));
    let is_at_step_limit = rules.max_steps > 0 && rules.max_steps == at.frame.steps_taken();
    let cause = if is_beyond_swaps(at) {
        "Swaps cannot separate queens that share a row".into()
    } else if rules.may_restart && !is_at_step_limit {
        format!("The limit is {}", counted(restarts.into(), "restart"))
    } else {
        (at.description().cause)(at, verdict)
    };
    let sentence = match at.plan.size {
        size if size.has_solution() => {
            format!("{cause}, with {left} left: this is not a solution.")
        }
        size => format!("{cause}, with {left} left: {size} has no solution."),
    };
    Narration::new(Tone::Conflict, lead, sentence)
}

pub fn stuck_or_at_limit(at: &Moment, verdict: Verdict) -> String {
    if verdict == Verdict::Stuck {
        "No move helps".into()
    } else {
        format!("The limit is {}", counted(at.frame.steps_taken().into(), "step"))
    }
}

pub fn solved(sentence: impl Into<String>) -> Narration {
    Narration::new(Tone::Solution, "Solved.", sentence)
}

/// What a score counts.
pub const fn unit(score: Score) -> &'static str {
    match score {
        Score::Pairs => "attacking pair",
        Score::Queens => "attacked queen",
    }
}

/// Such as "12 attacking pairs".
pub fn score_now(at: &Moment) -> String {
    counted(at.frame.score.into(), unit(at.plan.rules().score))
}

/// Such as "B3 to B8 lowers the attacking pairs from 17 to 12".
pub fn improvement(at: &Moment, change: Move) -> String {
    let what =
        if at.plan.rules().score == Score::Pairs { "attacking pairs" } else { "attacked queens" };
    format!(
        "{} lowers the {what} from {} to {}",
        at.move_name(change),
        at.score_before,
        at.frame.score
    )
}

pub fn restart(at: &Moment) -> Narration {
    if at.frame.score == 0 {
        return solved("The new random board is a solution, by luck.");
    }
    let cause = if at.description().has_temperature {
        "The temperature was too low"
    } else {
        "No move helped"
    };
    Narration::new(
        Tone::Backtrack,
        format!("Restart {}.", grouped(at.frame.counts.restarts.into())),
        format!("{cause}, so here is a new random board, with {}.", score_now(at)),
    )
}

/// The clause to add to a move's sentence when the move was one of `ties` equally good ones.
pub fn tie_break_note(at: &Moment, ties: usize) -> String {
    match at.plan.tuning.ties {
        _ if ties == 1 => String::new(),
        Ties::Random => format!(". It was picked from the {ties} best moves"),
        Ties::First => format!(". It is the first of the {ties} best moves"),
    }
}

/// Writes the score that each move would leave on the squares that it goes to. Where two swaps go
/// to one square, it shows the lower.
pub fn write_scores(at: &Moment, landscape: &mut Landscape, scene: &mut Scene) {
    let mut scores = [[None; Size::MAX + 1]; Size::MAX];
    landscape.for_each_move(|change, score| {
        for square in change.targets(at.plan.size) {
            let lowest = &mut scores[square.column()][square.rank()];
            *lowest = Some(score.min(lowest.unwrap_or(score)));
        }
    });
    write_numbers(scene, |square| scores[square.column()][square.rank()]);
}

/// Writes the score of every move, and frames the best.
pub fn show_best_moves(at: &Moment, landscape: &mut Landscape, scene: &mut Scene) {
    let (_, best) = landscape.best_moves();
    frame_choices(at, landscape, best, scene);
    write_scores(at, landscape, scene);
}

/// Frames the moves that may be chosen, or the attacked queens once the run is over.
pub fn frame_choices(
    at: &Moment,
    landscape: &mut Landscape,
    choices: Vec<Move>,
    scene: &mut Scene,
) {
    if at.frame.verdict().is_some() {
        let attacked = scene.board.queens().filter(|it| landscape.scores.is_attacked(it.column()));
        return scene.frames.extend(attacked.map(|queen| (queen, Tone::Conflict)));
    }
    for change in choices {
        let helps = landscape.score_after(change) < landscape.score();
        let tone = if helps { Tone::Safe } else { Tone::Backtrack };
        scene.frames.extend(change.targets(at.plan.size).map(|square| (square, tone)));
    }
}

/// Writes a number on the squares that have one, and no queen.
pub fn write_numbers(scene: &mut Scene, mut number: impl FnMut(Square) -> Option<u32>) {
    let heat = |square| Some(Heat { square, count: number(square)?.into(), level: 0 });
    scene.scores = scene.board.empty_squares().filter_map(heat).collect();
}
