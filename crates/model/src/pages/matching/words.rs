//! The words of Match my numbers.

use engine::search::{GoalTest, MoveRule, Repeats, Strategy};
use jobs::matching::{
    Candidate, Counter, Difference, Matches, Question, SearchConvention, SearchFigures,
};

use super::{MAX_FIGURE, solver_of};
use crate::algorithms::strategies::describe;
use crate::pages::search::words as search;
use crate::text::format::{counted, grouped, listed, quoted};
use crate::text::{Labels, Narration};
use crate::{Choice, Stage, Tone};

pub const MATCH_MY_NUMBERS: &str = "Match my numbers";
pub const OTHER_FIGURES: &str = "Do your program’s numbers differ?";
pub const MATCH_A_COUNT: &str = "Match a count of backtracking";
pub const MATCH_A_SEARCH: &str = "Match the figures of BFS, IDS or A*";
pub const SIZE: &str = "Your N";
pub const FIND: &str = "Find";
pub const APPLY: &str = "Apply";
pub const SHOW: &str = "Show";
pub const NO_FIGURE: &str = "Type at least one figure.";
pub const MATCHING_FAILED: &str = "Some ways of counting were not tried.";
pub const SOLVER_FIELDS: &[&str] = &["Count"];
pub const SEARCH_FIELDS: &[&str] = &[
    search::COST.label,
    search::GENERATED.label,
    search::EXPANDED.label,
    search::MAX_FRINGE.label,
];

pub fn not_a_figure(label: &str, text: &str) -> String {
    format!(
        "{label} must be a whole number from 0 to {}, not {}.",
        grouped(MAX_FIGURE),
        quoted(text.trim())
    )
}

pub fn invitation(question: &Question, labels: Labels) -> String {
    let (what, board) = match *question {
        Question::Search { problem, .. } => (
            "any of the figures that your BFS, IDS or A* printed",
            problem.start.board(problem.size),
        ),
        Question::Solver { fixed, .. } => {
            ("the calls, placements, checks or backtracks that your program counted", fixed)
        }
    };
    let start =
        if board.queen_count() == 0 { "an empty board".into() } else { labels.queens(&board) };
    format!(
        "Type {what}, on {} from {start}. For another start, close this and set it on the board.",
        board.size()
    )
}

pub fn verdict(matches: &Matches, stage: Stage) -> Narration {
    let Matches { runs_done, runs, exact, inconclusive, .. } = *matches;
    let found = match exact {
        1 => "One way of counting gives your figures exactly.".into(),
        _ if exact > matches.best.len() => {
            format!("{exact} ways of counting give your figures exactly. Here are the first.")
        }
        _ => format!("{exact} ways of counting give your figures exactly."),
    };
    let nearest = match matches.best.len() {
        0 => "",
        1 => " This one is the closest.",
        _ => " These are the closest.",
    };
    let so_far = format!("None of the runs that finished gives your figures.{nearest}");
    let (tone, lead, sentence) = match stage {
        Stage::Ready => (Tone::Neutral, "", String::new()),
        Stage::Running if runs == 0 => (Tone::Trying, "Trying.", String::new()),
        Stage::Running => (Tone::Trying, "Trying.", format!("Runs done: {runs_done} of {runs}.")),
        Stage::Cancelled | Stage::Failed => (
            Tone::Backtrack,
            "Stopped.",
            format!(
                "Some ways of counting were not tried. {}",
                if exact > 0 { found } else { so_far }
            ),
        ),
        Stage::Finished if exact > 0 => (Tone::Safe, "A match.", found),
        Stage::Finished if inconclusive > 0 => {
            let runs = counted(inconclusive as u64, "run");
            (
                Tone::Backtrack,
                "Not certain.",
                format!("{runs} took too long to finish, and might still match. {so_far}"),
            )
        }
        Stage::Finished if matches.best.is_empty() => (
            Tone::Conflict,
            "No match.",
            "Every way of counting gives much larger figures than yours.".into(),
        ),
        Stage::Finished => (
            Tone::Conflict,
            "No match.",
            format!("No way of counting gives your figures.{nearest}"),
        ),
    };
    Narration::new(tone, lead, sentence)
}

/// Explains the cost of a shortest path, which does not depend on how work is counted. This is for
/// a student who has found no match.
pub fn shortest_path_note(matches: &Matches, user_figures: SearchFigures) -> String {
    let with_any_queen = matches.shortest.iter().find(|(moves, _)| *moves == MoveRule::AnyQueen);
    if let (Some(cost), Some(&(_, Some(min_cost)))) = (user_figures[0], with_any_queen)
        && cost < min_cost
    {
        return format!(
            "A cost of {cost} is too low. If a move takes one queen along its column, this start needs at least {}.",
            counted(min_cost, "move")
        );
    }
    if matches.shortest.is_empty() {
        return String::new();
    }
    let costs = matches.shortest.iter().map(|(moves, cost)| {
        format!(
            "{} with {}",
            cost.map_or("no path".into(), grouped),
            moves.name().to_ascii_lowercase()
        )
    });
    format!(
        "Your counts may differ because of the order of successors, or how you break ties. The \
         cost of a shortest path is always the same. From this start it is {}. With safer, \
         no-worse and any moves, only attacked queens move.",
        listed(costs, "and")
    )
}

/// Two lines of text: the candidate's convention, and the figures that it produces.
pub fn candidate(candidate: &Candidate, labels: Labels) -> [String; 2] {
    match candidate {
        Candidate::Search(convention, figures) => {
            let figure = |(label, figure): (&&str, &Option<u64>)| {
                format!("{label} {}", figure.map_or("none".into(), grouped))
            };
            let line =
                SEARCH_FIELDS.iter().zip(figures).map(figure).collect::<Vec<_>>().join(" · ");
            [search_convention(convention, labels), line + &page_note(convention, *figures)]
        }
        Candidate::Solver(convention, count) => {
            let counter = match convention.counter {
                Counter::Calls => "recursive call",
                Counter::Placements => "placement",
                Counter::Checks => "constraint check",
                Counter::Backtracks => "backtrack",
            };
            let direction = if convention.is_by_column { ", by column" } else { "" };
            let goal =
                if convention.first_only { "to the first solution" } else { "in the whole search" };
            [
                format!("{}{direction}", solver_of(convention).name()),
                format!("{} {goal}", counted(*count, counter)),
            ]
        }
    }
}

/// Says how the page's figures will differ from a candidate's `figures`, if they do.
fn page_note(convention: &SearchConvention, figures: SearchFigures) -> String {
    let Some(on_page) = convention.on_page else {
        return ". The page searches differently, so its figures will be different.".into();
    };
    let nouns = [(1, "generated"), (2, "expanded"), (3, "as its max fringe")];
    let differing: Vec<_> = (nouns.into_iter())
        .filter(|&(index, _)| on_page[index] != figures[index])
        .filter_map(|(index, noun)| Some(format!("{} {noun}", grouped(on_page[index]?))))
        .collect();
    if differing.is_empty() {
        return String::new();
    }
    format!(". The page will show that same search with {}.", listed(differing, "and"))
}

fn search_convention(convention: &SearchConvention, labels: Labels) -> String {
    let SearchConvention { strategy, variant, problem, is_transformed, .. } = *convention;
    let moves = problem.moves.name().to_ascii_lowercase();
    let start = labels.queens(&problem.start.board(problem.size));
    let turned = format!("from the mirrored or transposed start {start}");
    let notes = [
        (describe(strategy).uses_heuristic, problem.heuristic.name()),
        (
            strategy == Strategy::Bfs && problem.goal_test == GoalTest::Generated,
            "the goal tested when generated",
        ),
        (problem.goal_test == GoalTest::Expanded, "the goal tested when expanded"),
        (variant.repeats == Repeats::MarkedWhenPopped, "states marked as seen when popped"),
        (variant.repeats == Repeats::SkippedWhenPopped, "repeats pushed, and skipped when popped"),
        (variant.repeats == Repeats::Allowed, "cycles allowed"),
        (variant.ties_ignore_h, "ties going to the earliest state"),
    ];
    let mut parts = vec![moves.as_str()];
    parts.extend(notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note));
    for &each in &convention.differences {
        parts.push(difference(each, variant.repeats));
    }
    parts.extend(is_transformed.then_some(turned.as_str()));
    format!("{} with {}", strategy.name(), parts.join(", "))
}

const fn difference(difference: Difference, repeats: Repeats) -> &'static str {
    match difference {
        Difference::OnlyNewStates if matches!(repeats, Repeats::Standard) => {
            "only new states counted"
        }
        Difference::OnlyNewStates => "only pushed states counted",
        Difference::StartNotCounted => "the start not counted",
        Difference::StartCountedOnce => "the start counted once, not in each round",
        Difference::SuccessorsAfterGoal => "the successors after the goal counted too",
        Difference::OneSuccessorAtATime => "successors made one at a time",
        Difference::GoalExpanded => "the goal counted as expanded",
        Difference::EveryPopExpanded => "every visited state counted as expanded",
        Difference::FringeBeforePop => "the fringe measured before each pop",
        Difference::FringeIsPath => "the longest path counted as the fringe",
    }
}
