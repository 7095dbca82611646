//! Ranks the variables that have a board's shape.

use check::{Report, Role};
use engine::{Board, Size, Symmetry};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cells::Form;
use super::fit::{Fit, best_fit};
use super::history::History;
use super::samples::{Part, Samples, Variable};
use super::stale::Stacks;
use crate::record::{Flow, Recording, Value};

/// The user may choose among this many.
const MAX_BOARDS: usize = 4;
const MAX_PRINTED_BOARDS: usize = 200;

/// What is known about the board before it is found.
pub struct Clues {
    /// The sizes that the output has, from the smallest.
    pub sizes: Vec<Size>,
    /// The numbers that some variable holds for the whole run. One of them is often N.
    pub constants: FxHashSet<Size>,
    /// The steps at which the first few boards were printed.
    pub print_steps: Vec<usize>,
    /// The first of those boards that is not an aside.
    first_printed: Option<Board>,
    printed: FxHashSet<Board>,
}

impl Clues {
    pub fn new(recording: &Recording, report: &Report) -> Self {
        let stated = report.claims.iter().filter_map(|claim| claim.n);
        let sizes = report.sets().iter().map(|set| set.n).chain(stated);
        let mut sizes: Vec<_> = sizes.filter_map(|n| Size::new(n).ok()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let boards =
            report.sets().iter().flat_map(|set| set.boards.iter().take(MAX_PRINTED_BOARDS));
        let boards: Vec<_> =
            boards.filter(|judged| judged.role != Role::Aside).map(|it| it.found).collect();
        let printed = || boards.iter().filter_map(|found| found.placement.board());
        Self {
            sizes,
            constants: constants(recording),
            print_steps: boards
                .iter()
                .filter_map(|it| Some(recording.print_of(*it.lines.start())?.step))
                .collect(),
            first_printed: printed().find(|board| *board != transposed(board)),
            printed: printed().flat_map(|board| [board, transposed(&board)]).collect(),
        }
    }

    /// Whether the output has a board, by row or by column.
    pub fn is_printed(&self, board: &Board) -> bool {
        self.printed.contains(board)
    }
}

fn transposed(board: &Board) -> Board {
    board.transformed(Symmetry::Transpose)
}

fn constants(recording: &Recording) -> FxHashSet<Size> {
    let mut only_values = FxHashMap::default();
    for made in recording.all_assignments() {
        let variable = (recording.frames[made.scope].function, made.name);
        let only = only_values.entry(variable).or_insert(made.value);
        if *only != made.value {
            *only = Value::None;
        }
    }
    let size = |value| match value {
        Value::Int(n) => Size::new(usize::try_from(n).ok()?).ok(),
        _ => None,
    };
    only_values.into_values().filter_map(size).collect()
}

/// The variables that hold a board, with the likeliest to be the search's own first.
pub fn find_boards(flow: &Flow, clues: &Clues) -> Vec<History> {
    let (recording, spans, stacks) = (flow.recording, flow.spans(), Stacks::of(flow));
    let mut found: Vec<_> = Variable::candidates(flow)
        .into_iter()
        .filter_map(|variable| {
            let samples = variable.follow(flow, &stacks, &spans[variable.function]);
            let fit = best_fit(recording, &samples.all, clues, samples.is_in_recursion)?;
            Some((rank(variable, &samples, &fit), variable, fit, samples))
        })
        .collect();
    found.sort_by(|one, other| other.0.total_cmp(&one.0));

    let mut histories = Vec::<History>::new();
    for (_, variable, fit, samples) in found.into_iter().take(2 * MAX_BOARDS) {
        let is_an_alternative = (fit.holds_an_answer || flow.is_recursive(variable.function))
            && !matches!(variable.part, Part::OneInEachCall { .. });
        if !histories.is_empty() && (!is_an_alternative || histories.len() == MAX_BOARDS) {
            continue;
        }
        let history = History::of(recording, variable, fit.layout, samples.all);
        let history = history.and_then(|history| as_printed(history, recording, clues));
        // One list often has several names.
        let boards =
            |history: &History| history.changes.iter().map(|it| it.board).collect::<Vec<_>>();
        let history = history.filter(|new| histories.iter().all(|old| boards(old) != boards(new)));
        histories.extend(history);
    }
    histories
}

/// The search's own board lasts for most of the run, changes often, and changes with a purpose.
fn rank(variable: Variable, samples: &Samples, fit: &Fit) -> f64 {
    // A local search looks at many more boards than it moves to, so there a count says little.
    let activity =
        if fit.is_always_full || fit.boards <= 2 { fit.boards.min(4) } else { samples.all.len() };
    let factors = [
        (10.0, fit.holds_an_answer),
        (2.0, fit.holds_a_solution),
        (0.1, samples.is_in_a_helper),
        (0.04, matches!(variable.part, Part::OneInEachCall { .. })),
    ];
    let factor: f64 = factors.iter().filter(|it| it.1).map(|it| it.0).product();
    // A grid's shape says more than a vector's, so it need not act as well.
    let purpose = fit.purpose.powi(if fit.layout.form == Form::Grid { 1 } else { 3 });
    factor * samples.lifetime * purpose * (activity as f64 + 0.05).ln()
}

/// A vector does not say whether its index is a row or a column, but the output shows that.
fn as_printed(history: History, recording: &Recording, clues: &Clues) -> Option<History> {
    let Some(printed) = clues.first_printed else { return Some(history) };
    let turned = transposed(&printed);
    let first = history.changes.iter().find(|it| it.board == printed || it.board == turned);
    if first.is_some_and(|it| it.board == turned) {
        history.transposed(recording)
    } else {
        Some(history)
    }
}
