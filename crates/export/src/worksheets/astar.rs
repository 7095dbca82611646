//! The worksheet that asks for g, h and f in two expansions of A*.

use engine::search::{Heuristic, Node, Problem, Rules, State, Strategy};
use engine::{Board, Size};
use jobs::{Expansion, ExpansionsJob, Job, SearchPlan};
use model::link::StepLink;
use model::pages::Link;
use model::pages::search::{ReplayLink, SearchLink, SearchPanel, describe_move};
use model::text::Names;

use super::question::{Answer, Blank, Question, Table, plain_scene, strings};
use super::{Description, pools};

pub const DESCRIPTION: Description =
    Description { sizes: 4..=8, has_direction: false, rules: RULES, pools, question };

const RULES: &str = "A move takes a queen to a square of its column that has fewer attackers. Each \
    move costs 1. Queens attack through each other. g is the number of moves made. h is the number \
    of attacking pairs. f = g + h. Make successors column by column from the left, and go down \
    each column from the top. A* expands the waiting state with the lowest f. In a tie it takes \
    the lowest h, and then the oldest state.";

const MAX_SUCCESSORS: usize = 5;

fn problem(board: Board) -> Option<Problem> {
    Some(Problem {
        heuristic: Heuristic::Pairs,
        ..Problem::new(board.size(), State::of(&board).ok()?)
    })
}

fn expansions(problem: Problem) -> Option<[Expansion; 2]> {
    let mut job =
        ExpansionsJob::new(SearchPlan { problem, strategy: Strategy::AStar, memory: 1 << 20 });
    job.advance();
    job.advance();
    job.report().list.try_into().ok()
}

/// A random board has too many successors to list, so these boards are taken from part of the way
/// through a hill climb.
fn pools(size: Size) -> Vec<Vec<Board>> {
    let (total_range, min_second) = if size.get() == 4 { (4..=6, 1) } else { (6..=8, 2) };
    let has_few_successors = |board: &Board| {
        let counts = problem(*board).and_then(expansions).map(|both| both.map(|one| one.generated));
        counts.is_some_and(|[first, second]| {
            first.max(second) <= MAX_SUCCESSORS
                && second >= min_second
                && total_range.contains(&(first + second))
        })
    };
    pools::sample(|rng| {
        pools::climb(size, rng).map(|frame| frame.queens.board()).find(has_few_successors)
    })
}

fn question(board: Board, names: Names) -> Question {
    let problem = problem(board).expect("a board of the pool has a queen in each column");
    let expansions = expansions(problem).expect("a board of the pool has two expansions");
    let rules = Rules::new(problem.size, problem.moves);
    let link = |step| {
        let replay =
            ReplayLink { panel: SearchPanel::Steps, strategy: None, step: StepLink::At(step) };
        (step, Link::Search(SearchLink { replay, ..SearchLink::to(problem, Strategy::AStar) }))
    };
    let table = |(Expansion { node: Node { state: parent, g }, .. }, part): (&Expansion, &str)| {
        let row = |state| {
            let (g, h) = (g + 1, problem.h(state));
            let step = describe_move(names, *parent, state, " to ");
            (vec![step, g.to_string(), h.to_string(), (g + h).to_string()], None)
        };
        Table {
            heading: strings([part, "g", "h", "f"]),
            rows: rules.successors(*parent).into_iter().map(row).collect(),
            blank: Blank::Rows(MAX_SUCCESSORS + 1),
        }
    };
    // A move to a safer square lowers h, so it never raises f. The next state is therefore always a
    // successor of the one just expanded.
    let next = |((expansion, label), step): ((&Expansion, &str), u64)| Answer {
        label: label.into(),
        text: describe_move(names, expansion.node.state, expansion.head[0].state, " to "),
        step: link(step),
    };
    Question {
        board,
        tasks: vec![
            "Expand this start. List each successor by its move, with g, h and f. Which does A* take next?".into(),
            "Expand that one in the same way. Which state does A* take after it? You may not need \
             every row of a table.".into(),
        ],
        key_board: (plain_scene(expansions[1].node.state.board(problem.size)), "The state that (b) expands. This h can overestimate, so f may fall.".into()),
        tree: None,
        tables: expansions.iter().zip(["Move (a)", "Move (b)"]).map(table).collect(),
        answers: expansions.iter().zip(["Next after (a)", "Next after (b)"]).zip(1..).map(next).collect(),
        link: link(0).1,
    }
}
