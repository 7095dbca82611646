//! The words of Variants.

use engine::problem::{Conflict, Flaw, Group, GroupKind, ProblemError, Solver, Step, Tile};
use engine::{BoardIndex, Extent, Square};

use super::{Draft, Tool};
use crate::algorithms::solvers::{Explanation, Role};
use crate::playback::{Status, StopAt};
use crate::text::format::{capitalised, compact, counted, grouped, listed};
use crate::text::words::terrain::{self as words, rules};
use crate::text::{Figure, Labels, Names, Narration, Reading};
use crate::{Choice, Tone};

pub const OBSTACLES: &str = "Obstacles";
pub const REGIONS: &str = "Regions";
pub const KIND: &str = "Kind of board";
pub const EXAMPLES: &str = "Examples";
pub const EDIT: &str = "Edit the board";
pub const TOOL: &str = "A tap on the board puts down";
pub const QUEENS: &str = "Queens";
pub const CLEAR_QUEENS: &str = "Clear queens";
pub const CLEAR_BOARD: &str = "Clear board";
pub const COUNT: &str = "Number of solutions";
pub const COUNT_ON: &str = "Count on";
pub const SET_AS_A_TASK: &str = "Set as a task";
pub const SET_AS_A_TASK_HINT: &str = "Check programs’ answers for this board";
pub const THE_SEARCH: &str = "The search";
pub const FORWARD_CHECKING: &str = "Forward checking";
pub const FORWARD_CHECKING_HINT: &str = "Cross out the squares that each queen rules out";
pub const SMALLEST_FIRST: &str = "Smallest group first";
pub const SMALLEST_FIRST_HINT: &str =
    "Always fill the row, column or region that has the fewest safe squares";
pub const LETTERS: &str = "Letters";
pub const LETTERS_HINT: &str = "Write each region’s letter on its squares";
pub const PLACEHOLDER: &str = "Paste a board here";
pub const COUNT_FAILED: &str = "The solutions were not counted.";
pub const INDEX_FAILED: &str = "Only the start of the search can be played.";

pub const FORMS: &[(&str, &str)] = &[
    ("Regions", "rows such as  AABB  or  A A B B"),
    ("Walls", "rows such as  0020,  where 2 is a wall"),
    ("Obstacles", "rows such as  .x.w,  where x is blocked and w is a wall"),
    ("Before the rows", "a line with the size, and one with the number of queens"),
];

pub const CONFLICTS: Figure = Figure {
    id: "conflicts",
    label: "Conflicts",
    meaning: "Squares that were refused, and dead ends. Forward checking tries only safe squares.",
};

pub fn total_steps(status: Status) -> Reading {
    match status.extent {
        Extent::Complete => Reading::count(status.known_steps),
        Extent::Truncated => Reading::new(&"", format!("Over {}", compact(status.known_steps))),
        Extent::Growing => Reading::unknown(),
    }
}

pub fn stop_name(stop_at: StopAt) -> &'static str {
    if stop_at == StopAt::Step { "Every step" } else { stop_at.name() }
}

impl Tool {
    /// What a screen reader says, where the name is only a letter.
    pub fn description(self) -> Option<String> {
        matches!(self, Self::Paint(Tile::Region(_))).then(|| format!("Region {}", self.name()))
    }

    pub fn name(self) -> String {
        match self {
            Self::Queen => "Queen".into(),
            Self::Paint(Tile::Wall) => "Wall".into(),
            Self::Paint(Tile::Blocked) => "Blocked".into(),
            Self::Paint(Tile::Free) => "Erase".into(),
            Self::Paint(Tile::Region(letter)) => char::from(letter).into(),
        }
    }
}

/// The sentence under the board before the search starts. A fault of `newest_queen` comes first.
pub fn of_own_board(draft: &Draft, newest_queen: Option<Square>, labels: Labels) -> Narration {
    let problem = match draft.problem() {
        Ok(problem) => problem,
        Err(error) => return not_ready(draft, error),
    };
    let (placed, needed) = (draft.queens.queen_count(), counted(draft.count as u64, "queen"));
    let own_flaw = |queen: Square| {
        if !draft.terrain.tile(queen).is_open() {
            return Some(Flaw::OnObstacle(queen));
        }
        let (rival, how) = draft.terrain.first_conflict(&draft.queens.without(queen), queen)?;
        Some(Flaw::Conflict(rival, queen, how))
    };
    let newest_queen = newest_queen.filter(|&queen| draft.queens.has_queen(queen));
    match newest_queen.and_then(own_flaw).or_else(|| problem.flaw(&draft.queens)) {
        None => Narration::new(Tone::Solution, "Solved.", "Your queens follow every rule."),
        Some(Flaw::TooFew) if placed == 0 => {
            Narration::new(Tone::Neutral, format!("Place {needed}."), rules(&draft.terrain))
        }
        Some(Flaw::TooFew) => Narration::new(
            Tone::Neutral,
            format!("{placed} of {needed}."),
            "No rule is broken. Place more, or press Play.",
        ),
        Some(flaw) => {
            let sentence = words::flaw(flaw, &problem, &draft.queens, labels.on(draft.size()));
            Narration::new(Tone::Conflict, "Not allowed.", sentence)
        }
    }
}

fn not_ready(draft: &Draft, error: ProblemError) -> Narration {
    let present = draft.terrain.letters();
    let lacking: Vec<_> =
        draft.letters().into_iter().filter(|it| !present.contains(it)).map(char::from).collect();
    let advice = if lacking.is_empty() {
        "Paint over a region".into()
    } else {
        format!("Paint a region with {}", listed(lacking, "and one with"))
    };
    Narration::new(
        Tone::Backtrack,
        "Not ready.",
        format!("{}. {advice}.", capitalised(&words::error(error))),
    )
}

/// The sentence about a count. `solver` is `None` if the board has the wrong number of regions.
pub fn count(solver: Option<&Solver>, is_running: bool) -> Narration {
    let Some(solver) = solver else {
        return Narration::new(
            Tone::Neutral,
            "Not counted.",
            "The board has the wrong number of regions.",
        );
    };
    let (found, search) = (solver.counts().solutions, solver.search());
    let (lead, tone) = match found {
        0 if solver.is_finished() => ("No solution.".into(), Tone::Conflict),
        0 => ("No solution so far.".into(), Tone::Neutral),
        1 if solver.is_finished() => ("Exactly one solution.".into(), Tone::Safe),
        _ if solver.is_finished() => (format!("{}.", counted(found, "solution")), Tone::Safe),
        _ => (
            format!(
                "There {} at least {}.",
                if found == 1 { "is" } else { "are" },
                counted(found, "solution")
            ),
            Tone::Safe,
        ),
    };
    let sentence = match (solver.is_finished(), is_running, search.fixed.queen_count()) {
        (false, true, _) => "Still counting…",
        (false, false, _) => "The count was stopped.",
        (true, _, 0) => "",
        (true, _, 1) => "Only solutions with your queen are counted.",
        (true, ..) => "Only solutions with your queens are counted.",
    };
    Narration::new(tone, lead, sentence)
}

pub fn finished(solver: &Solver) -> Narration {
    let (tone, lead, found) = match solver.counts().solutions {
        0 => (Tone::Conflict, "No solution.", "no solution".into()),
        solutions => (Tone::Solution, "Finished.", counted(solutions, "solution")),
    };
    let condition = if solver.search().fixed.queen_count() > 0 { " with your queens" } else { "" };
    Narration::new(
        tone,
        lead,
        format!("Every branch was tried. This board has {found}{condition}."),
    )
}

/// All that is said and drawn for the step that a solver has just taken.
pub fn explain(solver: &Solver, labels: Labels) -> Option<Explanation> {
    let problem = &solver.search().problem;
    let (terrain, names, board) = (problem.terrain(), labels.on(problem.size()), solver.board());
    let on =
        |square, step: Explanation| Explanation { square: Some(square), ..step }.framing([square]);
    Some(match solver.last_step()? {
        Step::Place(square) => {
            let log_line = format!("Placed {}", names.square(square));
            on(
                square,
                Explanation::new(
                    Role::Place,
                    "Placed.",
                    placement(solver, square, names)?,
                    log_line,
                ),
            )
        }
        Step::Refuse(square) => {
            let rival = terrain.first_conflict(&board, square)?;
            let log_line =
                format!("{} ruled out by {}", names.square(square), names.square(rival.0));
            let sentence = words::conflict(terrain, square, rival, names);
            with_rival(
                on(square, Explanation::new(Role::Refuse, "Conflict.", sentence, log_line)),
                square,
                rival,
            )
        }
        Step::Backtrack(square) => {
            let (name, was_full) =
                (names.square(square), board.queen_count() + 1 == problem.count());
            let why = if was_full {
                "to look for more solutions"
            } else {
                "since there is nothing more to try with it"
            };
            let sentence = format!("The queen on {name} comes off, {why}.");
            on(
                square,
                Explanation::new(
                    Role::Backtrack,
                    "Backtrack.",
                    sentence,
                    format!("Took back {name}"),
                ),
            )
        }
        Step::Skip(group) => {
            let name = words::group(group, terrain, names);
            let sentence = format!(
                "Now the search leaves {name} empty. The other queens may still fit without it."
            );
            Explanation::new(Role::Choose, "Left empty.", sentence, format!("No queen in {name}"))
                .framing(group.squares())
        }
        Step::DeadEnd(kind) => dead_end(solver, kind, names),
        Step::Solution => {
            let name = format!("Solution {}", grouped(solver.counts().solutions));
            let sentence = "Every queen is on the board, and no rule is broken.".into();
            Explanation::new(Role::Solution, format!("{name}."), sentence, name)
                .framing(board.queens())
        }
    })
}

fn with_rival(step: Explanation, square: Square, (queen, how): (Square, Conflict)) -> Explanation {
    if how == Conflict::Region { step.framing([queen]) } else { step.with_attack(square, queen) }
}

fn placement(solver: &Solver, square: Square, names: Names) -> Option<String> {
    let (group, safe) = solver.group()?;
    let group = capitalised(&words::group(group, solver.search().problem.terrain(), names));
    let (safe, square) = (counted(safe as u64, "safe square"), names.square(square));
    Some(format!("{group} has {safe}. A queen goes on {square}."))
}

fn dead_end(solver: &Solver, kind: GroupKind, names: Names) -> Explanation {
    let (problem, board) = (&solver.search().problem, solver.board());
    let groups: Vec<_> = solver.unfilled_groups(kind).collect();
    let needed = problem.count() - board.queen_count();
    let is_wiped_out = |group: &Group| !group.squares().any(|square| solver.is_safe(square));
    let newest = solver.path().last();
    // The square that the newest queen has just taken from the group says most.
    let rival_of = |square| Some((square, (newest?, problem.terrain().conflict(square, newest?)?)));
    let explain =
        |sentence| Explanation::new(Role::Refuse, "Dead end.", sentence, "Dead end".into());
    let Some(group) = groups.iter().copied().find(is_wiped_out).filter(|_| groups.len() == needed)
    else {
        let room = groups
            .iter()
            .filter(|group| !solver.search().forward_checking || !is_wiped_out(group))
            .count();
        return explain(format!(
            "The board needs {} more, but the {} have room for only {room}.",
            counted(needed as u64, "queen"),
            words::group_kinds(kind)
        ));
    };
    let lack = format!(
        "{} has no safe square left.",
        capitalised(&words::group(group, problem.terrain(), names))
    );
    let older = newest.map_or(board, |queen| board.without(queen));
    let last_safe =
        group.squares().filter(|&it| problem.terrain().first_conflict(&older, it).is_none());
    match last_safe.filter_map(rival_of).last() {
        Some((square, rival)) => {
            let step = explain(format!(
                "{lack} {}",
                words::conflict(problem.terrain(), square, rival, names)
            ));
            with_rival(step.framing(group.squares()), square, rival)
        }
        None => explain(lack).framing(group.squares()),
    }
}
