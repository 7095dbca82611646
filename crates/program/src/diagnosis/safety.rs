//! Works out which decisions test a square, which square, and whether it passed. All of that is
//! learned from what the search goes on to do, so it does not matter whether a test is called
//! `is_safe` or `is_attacked`, or how its arguments are ordered.

use std::cmp::Reverse;

use engine::{Board, SizeIndex, Square};
use rustc_hash::FxHashSet;

use super::decisions::{Decision, Site, by_site};
use super::search::{Placement, Search};
use crate::record::{FrameId, Recording, TextId, Value};

/// Fewer placements than this could match a variable by chance.
const MIN_EXAMPLES: usize = 3;
const MAX_EXAMPLES: usize = 500;

/// One test of one square.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub decision: Decision,
    /// The other queens.
    pub before: Board,
    pub square: Square,
    pub has_passed: bool,
}

/// In the order in which they end.
pub fn trials(search: &Search) -> Vec<Trial> {
    let classify = |decisions: Vec<Decision>| {
        before_placing(search, &decisions).or_else(|| after_placing(search, &decisions))
    };
    let mut trials: Vec<_> =
        by_site(search.decisions()).into_iter().filter_map(classify).flatten().collect();
    trials
        .sort_by_key(|it| (it.decision.end, it.decision.call.is_none(), Reverse(it.decision.call)));
    trials
}

/// Whether a site runs several times for one square, as it does once for each other queen.
pub fn is_pairwise(search: &Search, site: Site) -> bool {
    let trials: Vec<_> = of_site(search, site).collect();
    trials
        .windows(2)
        .any(|pair| (pair[0].square, pair[0].before) == (pair[1].square, pair[1].before))
}

/// A function cannot be blamed if it is asked about something other than the square, as in
/// `is_safe(board, row - 1)`. The line that calls it is blamed instead.
pub fn or_its_caller(search: &Search, decision: Decision) -> Decision {
    let recording = search.recording;
    let is_to_the_point = |name| {
        let argument =
            |it: &Trial| match recording.variable(it.decision.call?, name, it.decision.start)? {
                Value::Int(number) => Some(i64::from(number)),
                _ => None,
            };
        let coordinates: [fn(&Trial) -> usize; 3] =
            [|_| 0, |it| it.before.size().row_index(it.square), |it| it.square.column()];
        coordinates.iter().enumerate().any(|(index, coordinate)| {
            let offset = |it: &Trial| Some(argument(it)? - i64::try_from(coordinate(it)).ok()?);
            let offsets: FxHashSet<_> = of_site(search, decision.site).map(offset).collect();
            offsets.len() == 1 && (index == 0 || offsets.iter().all(|it| matches!(it, Some(0 | 1))))
        })
    };
    let mut arguments =
        decision.call.into_iter().flat_map(|call| recording.variables(call, decision.start));
    let is_misled =
        !is_pairwise(search, decision.site) && !arguments.all(|made| is_to_the_point(made.name));
    if is_misled { Decision { call: None, ..decision } } else { decision }
}

fn of_site<'a>(search: &'a Search, site: Site) -> impl Iterator<Item = &'a Trial> {
    search.trials().iter().filter(move |trial| trial.decision.site == site).take(MAX_EXAMPLES)
}

/// A site that runs just before most placements, always with the same outcome, and with the new
/// queen's square in its variables.
fn before_placing(search: &Search, decisions: &[Decision]) -> Option<Vec<Trial>> {
    let placements = &search.placements[..search.placements.len().min(MAX_EXAMPLES)];
    let earlier = [0].into_iter().chain(placements.iter().map(|it| it.made_at));
    let last_before = |(placement, earlier): (&Placement, usize)| {
        let decision =
            decisions[..decisions.partition_point(|it| it.end <= placement.made_at)].last()?;
        let is_about_it = decision.start > earlier
            && search.history.board_at(decision.start - 1) == placement.before;
        is_about_it.then_some((*decision, *placement))
    };
    let examples: Vec<_> = placements.iter().zip(earlier).filter_map(last_before).collect();
    let passing = examples.first()?.0.outcome;
    let is_consistent = examples.iter().all(|(decision, _)| decision.outcome == passing);
    if !is_consistent || examples.len() < MIN_EXAMPLES.max(placements.len() / 2) {
        return None;
    }
    let recording = search.recording;
    let row = Coordinate::matching(recording, &examples, |it| it.before.size().row_index(it.queen))
        .next()?;
    // If every queen is on one diagonal, the row matches here too. The column is what varies more.
    let variety = |column: &Coordinate| {
        let squares = decisions.iter().take(MAX_EXAMPLES).map(|decision| {
            let board = search.history.board_at(decision.start - 1);
            [row, *column].map(|it| it.of(recording, decision, &board))
        });
        Reverse(squares.collect::<FxHashSet<_>>().len())
    };
    let column =
        Coordinate::matching(recording, &examples, |it| it.queen.column()).min_by_key(variety)?;
    let trial = |&decision: &Decision| {
        let before = search.history.board_at(decision.start - 1);
        let [row, column] = [row, column].map(|it| it.of(search.recording, &decision, &before));
        let square = before.size().square(row?, column?)?;
        Some(Trial { decision, before, square, has_passed: decision.outcome == passing })
    };
    Some(decisions.iter().filter_map(trial).collect())
}

/// A site that runs just after each placement that the search goes on from, always with the same
/// outcome. It must be a call, or else sometimes refuse an attacked queen.
fn after_placing(search: &Search, decisions: &[Decision]) -> Option<Vec<Trial>> {
    let extended: FxHashSet<_> = search.placements.iter().map(|it| it.before).collect();
    let first_after = |placement: &Placement| {
        let decision = decisions.get(decisions.partition_point(|it| it.start <= placement.step))?;
        (decision.end < search.history.around(placement.step).1).then_some((*decision, *placement))
    };
    let examples: Vec<_> = search.placements.iter().filter_map(first_after).collect();
    let went_on = |placement: &Placement| extended.contains(&placement.after());
    let outcomes: Vec<_> =
        examples.iter().filter(|it| went_on(&it.1)).map(|it| it.0.outcome).collect();
    let passing = *outcomes.first()?;
    let trial = |&(decision, Placement { before, queen, .. }): &(Decision, Placement)| Trial {
        decision,
        before,
        square: queen,
        has_passed: decision.outcome == passing,
    };
    let trials: Vec<_> = examples.iter().map(trial).collect();
    let refuses_attacks = trials.iter().any(|it| {
        !it.has_passed
            && it.before.threat(it.square) > 0
            && it.before.queen_count() + 1 < it.before.size().get()
    });
    let is_usual = 2 * outcomes.len() > search.placements.iter().filter(|it| went_on(it)).count();
    let is_consistent = outcomes.iter().all(|&outcome| outcome == passing);
    (is_usual && is_consistent && (refuses_attacks || decisions[0].call.is_some()))
        .then_some(trials)
}

/// Where a decision's row or column is to be found.
#[derive(Clone, Copy)]
enum Coordinate {
    /// It is the number of queens so far, counted from one side of the board or from the other.
    Depth {
        is_from_the_end: bool,
    },
    Variable {
        is_argument: bool,
        name: TextId,
        base: i32,
    },
}

impl Coordinate {
    /// Those that give the wanted number for every example.
    fn matching(
        recording: &Recording,
        examples: &[(Decision, Placement)],
        wanted: impl Fn(&Placement) -> usize,
    ) -> impl Iterator<Item = Self> {
        let first = &examples[0].0;
        let variables = [false, true].into_iter().flat_map(move |is_argument| {
            let holder = Self::holder(first, is_argument).into_iter();
            let names = holder.flat_map(move |frame| recording.variables(frame, first.start));
            names.flat_map(move |made| {
                [0, 1].map(|base| Self::Variable { is_argument, name: made.name, base })
            })
        });
        let depths = [false, true].map(|is_from_the_end| Self::Depth { is_from_the_end });
        depths.into_iter().chain(variables).filter(move |coordinate| {
            examples.iter().all(|(decision, it)| {
                coordinate.of(recording, decision, &it.before) == Some(wanted(it))
            })
        })
    }

    fn holder(decision: &Decision, is_argument: bool) -> Option<FrameId> {
        if is_argument { decision.call } else { Some(decision.frame) }
    }

    fn of(self, recording: &Recording, decision: &Decision, board: &Board) -> Option<usize> {
        match self {
            Self::Depth { is_from_the_end: false } => Some(board.queen_count()),
            Self::Depth { is_from_the_end: true } => {
                board.size().get().checked_sub(board.queen_count() + 1)
            }
            Self::Variable { is_argument, name, base } => {
                match recording.variable(
                    Self::holder(decision, is_argument)?,
                    name,
                    decision.start,
                )? {
                    Value::Int(value) => value.checked_sub(base)?.try_into().ok(),
                    _ => None,
                }
            }
        }
    }
}
