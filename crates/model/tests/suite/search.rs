use std::collections::{HashMap, VecDeque};

use engine::search::{
    Counting, Counts, Ending, GoalTest, Heuristic, MoveRule, Problem, Rules, State, Strategy,
};
use engine::{Board, Size};
use jobs::{Expansions, ExpansionsJob, SearchJob, SearchPlan};
use model::Choice;
use model::pages::Link;
use model::pages::search::{FIGURES, Outcome, Report, Verdict, successors, words};
use model::text::Labels;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::strategy::Strategy as _;
use test_support::{reference, reports, seeded, size};

use crate::support::good_link;

const MEMORY: usize = 380_000_000;

fn search_in(problem: Problem, strategy: Strategy, memory: usize) -> Outcome {
    let mut outcome = Outcome::new(strategy);
    outcome
        .record(reports(SearchJob::new(SearchPlan { problem, strategy, memory })).pop().unwrap());
    outcome
}

fn search(problem: Problem, strategy: Strategy) -> Outcome {
    search_in(problem, strategy, MEMORY)
}

fn from_top(n: usize) -> Problem {
    Problem::new(size(n), State::TOP_ROW)
}

/// The move rules as they are stated, with no bit tricks.
fn plain_successors(size: Size, moves: MoveRule, state: State) -> Vec<State> {
    let attackers = |state: State, column| state.board(size).threat(state.queen(size, column));
    let n = size.get();
    let is_legal = |&(column, next): &(usize, State)| {
        next != state
            && (attackers(state, column) > 0 || moves == MoveRule::AnyQueen)
            && match moves {
                MoveRule::Safer => attackers(next, column) < attackers(state, column),
                MoveRule::NoWorse => attackers(next, column) <= attackers(state, column),
                _ => true,
            }
    };
    (0..n * n)
        .map(|index| (index / n, state.with(index / n, index % n)))
        .filter(is_legal)
        .map(|(_, next)| next)
        .collect()
}

/// IDS with a real stack of paths, as the documentation describes it. Gives each round's counts.
fn plain_ids(problem: Problem) -> Vec<(u64, u64, u64)> {
    let (rules, n) = (Rules::new(problem.size, problem.moves), problem.size.get());
    let mut rounds = vec![];
    for limit in 0.. {
        let (mut generated, mut expanded, mut max_fringe) = (1, 0, 1);
        let (mut stack, mut was_cut_off, mut is_solved) = (vec![vec![problem.start]], false, false);
        while let Some(path) = stack.pop().filter(|_| !is_solved) {
            let state = path[path.len() - 1];
            is_solved = rules.is_goal(state);
            was_cut_off |= path.len() > limit;
            if !is_solved && path.len() <= limit {
                let successors = rules.successors(state);
                let is_counted =
                    |next: &&State| problem.counting == Counting::All || !path.contains(next);
                generated += successors.iter().filter(is_counted).count() as u64;
                expanded += 1;
                stack.extend(
                    successors
                        .iter()
                        .rev()
                        .filter(|next| !path.contains(next))
                        .map(|&next| [&path[..], &[next]].concat()),
                );
                max_fringe = max_fringe.max(stack.len() as u64);
            }
        }
        rounds.push((generated, expanded, max_fringe));
        if is_solved || !was_cut_off || n < 4 && limit == n {
            break;
        }
    }
    rounds
}

/// BFS or A* on a plain list, as its cost, generated, expanded and largest fringe.
fn plain_graph_search(problem: Problem, strategy: Strategy) -> [Option<u64>; 4] {
    let Problem { size, start, moves, .. } = problem;
    let is_goal = |state: State| state.board(size).is_solution();
    let tests_early = strategy == Strategy::Bfs && problem.goal_test == GoalTest::Generated;
    let (mut fringe, mut best) = (VecDeque::from([start]), HashMap::from([(start, 0_u64)]));
    let (mut generated, mut expanded, mut most) = (1, 0, 1);
    let cost = 'search: loop {
        let order = |state: State| (best[&state] + u64::from(problem.h(state)), problem.h(state));
        let next = if strategy == Strategy::Bfs {
            0
        } else {
            (0..fringe.len()).min_by_key(|&at| order(fringe[at])).unwrap_or(0)
        };
        let Some(state) = fringe.remove(next) else { break None };
        if is_goal(state) {
            break Some(best[&state]);
        }
        expanded += 1;
        let g = best[&state] + 1;
        for successor in plain_successors(size, moves, state) {
            let is_new = best.get(&successor).is_none_or(|&known| g < known);
            generated += u64::from(is_new || problem.counting == Counting::All);
            if tests_early && is_goal(successor) {
                break 'search Some(g);
            }
            if is_new {
                fringe.retain(|&waiting| waiting != successor);
                fringe.push_back(successor);
                best.insert(successor, g);
                most = most.max(fringe.len() as u64);
            }
        }
    };
    [cost, Some(generated), Some(expanded), Some(most)]
}

fn any_problem(largest: usize) -> impl proptest::strategy::Strategy<Value = Problem> {
    (
        1..=largest,
        any::<[usize; 16]>(),
        select(MoveRule::ALL),
        select(GoalTest::ALL),
        select(Counting::ALL),
        1..=16_usize,
    )
        .prop_map(|(n, rows, moves, goal_test, counting, spread)| Problem {
            // A small spread crowds the queens into a few rows, where the threats are highest.
            start: (0..n).fold(State::TOP_ROW, |state, column| {
                state.with(column, rows[column] % spread % n)
            }),
            moves,
            goal_test,
            counting,
            ..from_top(n)
        })
}

fn expansions(problem: Problem, strategy: Strategy) -> Expansions {
    let parts =
        reports(ExpansionsJob::new(SearchPlan { problem, strategy, memory: Expansions::MEMORY }));
    Expansions {
        ending: parts.last().unwrap().ending.clone(),
        list: parts.into_iter().flat_map(|part| part.list).collect(),
    }
}

#[test]
fn every_reference_row_holds_but_the_one_that_the_benchmark_checks() {
    let conventions: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/conventions.json")).unwrap();
    for row in reference("search")
        .iter()
        .chain(&conventions)
        .filter(|row| row["generated"].as_u64() < Some(1 << 32))
    {
        let Link::Search(link) = good_link(row["link"].as_str().unwrap()) else { panic!("{row}") };
        let outcome = search(link.problem, link.strategy.unwrap());
        for (figure, read) in &FIGURES[..4] {
            assert_eq!(
                read(&outcome).value.parse().ok(),
                row[figure.id].as_u64(),
                "{} of {row}",
                figure.id
            );
        }
        let goal =
            outcome.path().map(|path| path[path.len() - 1].board(link.problem.size).to_string());
        assert!(conventions.contains(row) || goal.as_deref() == row["queens"].as_str(), "{row}");
    }
}

#[test]
fn a_star_finishes_for_every_size_from_4_to_13() {
    for n in 4..=13 {
        let outcome = search(from_top(n), Strategy::AStar);
        assert_eq!(outcome.cost(), Some(n as u64 - 1), "N = {n}");
    }
}

#[test]
fn a_graph_search_stops_at_its_memory_limit_and_says_why() {
    for strategy in [Strategy::Bfs, Strategy::AStar] {
        let outcome = search_in(from_top(12), strategy, 2_000_000);
        let Counts { fringe, expanded, .. } = outcome.report.counts;
        assert_eq!(outcome.verdict, Verdict::MemoryLimit);
        assert!((10_000..2_000_000 / 42).contains(&(fringe + expanded)), "{fringe}");
        assert!(words::remarks(&from_top(12), &[outcome], None)[0].contains("memory limit"));
    }
}

#[test]
fn a_long_path_is_flagged_and_exported_with_its_settings() {
    let problem = Problem { heuristic: Heuristic::Pairs, ..from_top(6) };
    let outcomes = [search(problem, Strategy::AStar)];
    assert_eq!(
        words::remarks(&problem, &outcomes, Some(5)),
        [
            "h is the number of attacking pairs. That can overestimate, so A* may not find a shortest path.",
            "A* took 6 moves, but 5 are enough. Its heuristic guessed too high."
        ]
    );
    assert!(
        Report::Csv
            .write(&problem, &outcomes, Some(5), Labels::Chess)
            .contains(r#",astar,"Solved, not shortest",6,"#)
    );
    assert!(
        Report::Markdown
            .write(&problem, &outcomes, Some(5), Labels::Chess)
            .contains("| Solved, not shortest | 6 |")
    );

    let outcomes = [search(from_top(4), Strategy::Bfs)];
    assert_eq!(
        Report::Csv.write(&from_top(4), &outcomes, Some(3), Labels::Chess),
        "n,moves,heuristic,start,strategy,verdict,cost,generated,expanded,max-fringe,elapsed-ms,path,goal,count\n\
         4,safer,must-move,A4 B4 C4 D4,bfs,Solved,3,99,16,46,1.0,A4-A3 B4-B1 D4-D2,generated,all\n"
    );
    assert!(
        Report::Markdown
            .write(&from_top(4), &outcomes, Some(3), Labels::Chess)
            .ends_with("| BFS | Solved | 3 | 99 | 16 | 46 | 1.0 ms | A4-A3 B4-B1 D4-D2 |\n")
    );
}

#[test]
fn recorded_expansions_add_up_to_the_search_and_each_comes_from_the_head_before() {
    let problem = from_top(6);
    let rules = Rules::new(problem.size, problem.moves);
    for strategy in [Strategy::Bfs, Strategy::AStar] {
        let (recorded, report) = (expansions(problem, strategy), search(problem, strategy).report);
        assert_eq!(
            (recorded.list.last().unwrap().counts, &recorded.ending),
            (report.counts, &report.ending)
        );
        let mut fringe = 1;
        for expansion in &recorded.list {
            fringe += successors(&problem, &rules, expansion, Labels::Chess)
                .iter()
                .filter(|next| next.is_queued)
                .count() as u64;
            fringe -= 1;
            assert_eq!(expansion.counts.fringe, fringe);
        }
        assert!(recorded.list.windows(2).all(|pair| pair[0].head[0] == pair[1].node));
        assert_eq!(
            report.fringe_sizes.iter().map(|point| point.1).max(),
            Some(report.counts.max_fringe)
        );
    }
    let recorded = expansions(problem, Strategy::Ids);
    assert_eq!((recorded.list.len(), recorded.ending), (10_000, None));
    assert!(
        recorded
            .list
            .iter()
            .all(|expansion| expansion.generated == rules.successors(expansion.node.state).len())
    );
}

#[test]
fn all_the_promised_expansions_are_recorded_at_the_largest_size() {
    for strategy in [Strategy::Bfs, Strategy::Ids, Strategy::AStar] {
        for &moves in MoveRule::ALL {
            assert_eq!(
                expansions(Problem { moves, ..from_top(16) }, strategy).list.len(),
                10_000,
                "{strategy:?} {moves:?}"
            );
        }
    }
}

#[test]
fn the_library_gives_the_reference_figures() {
    let mut compared = 0;
    for row in reference("search").iter().filter(|row| row["generated"].as_u64() < Some(1_000_000))
    {
        let Link::Search(link) = good_link(row["link"].as_str().unwrap()) else { panic!("{row}") };
        let (problem, Some(strategy), Some(cost)) =
            (link.problem, link.strategy, row["cost"].as_u64())
        else {
            continue;
        };
        let search =
            engine::search::Search::from_board(strategy, &problem.start.board(problem.size))
                .unwrap();
        let outcome = search.moves(problem.moves).heuristic(problem.heuristic).run();
        let path = outcome.path.unwrap();
        assert_eq!(
            (path.len() as u64 - 1, path.last().unwrap().is_solution()),
            (cost, true),
            "{row}"
        );
        if let Some(generated) = row["generated"].as_u64() {
            assert_eq!(outcome.counts.generated, generated, "{row}");
            compared += 1;
        }
    }
    assert!(compared > 10);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn successors_and_heuristics_agree_with_the_plain_rules(problem in any_problem(16)) {
        let Problem { size, start, moves, .. } = problem;
        prop_assert_eq!(Rules::new(size, moves).successors(start), plain_successors(size, moves, start));
        prop_assert_eq!(Problem { heuristic: Heuristic::Pairs, ..problem }.h(start) as usize, start.board(size).attacking_pairs().count());
        if size.get() <= 9 {
            let subset = |bits: u32| Board::with_queens(size, start.board(size).queens().filter(|queen| bits >> queen.column() & 1 == 1)).unwrap();
            let at_peace = (0..1 << size.get()).map(subset).filter(|board| board.attacking_pairs().next().is_none());
            prop_assert_eq!(problem.h(start) as usize, size.get() - at_peace.map(|board| board.queen_count()).max().unwrap());
        }
    }

    #[test]
    fn the_three_strategies_agree_on_the_cost_and_return_legal_paths(problem in any_problem(6)) {
        let outcomes = [Strategy::Bfs, Strategy::Ids, Strategy::AStar].map(|strategy| search(problem, strategy));
        for outcome in &outcomes {
            prop_assert_eq!(outcome.cost(), outcomes[0].cost());
            match &outcome.report.ending {
                Some(Ending::Solved(path)) => {
                    prop_assert_eq!(path[0], problem.start);
                    prop_assert!(path[path.len() - 1].board(problem.size).is_solution());
                    prop_assert!(path.windows(2).all(|pair| plain_successors(problem.size, problem.moves, pair[0]).contains(&pair[1])));
                }
                ending => prop_assert_eq!(ending, &Some(Ending::Unreachable)),
            }
        }
    }

    #[test]
    fn bfs_and_a_star_count_as_the_plain_versions_do_under_every_convention(problem in any_problem(5), heuristic in select(Heuristic::ALL)) {
        let problem = Problem { heuristic, ..problem };
        for strategy in [Strategy::Bfs, Strategy::AStar] {
            let outcome = search(problem, strategy);
            let figures = [0, 1, 2, 3].map(|index| FIGURES[index].1(&outcome).value.parse().ok());
            prop_assert_eq!(figures, plain_graph_search(problem, strategy), "{:?}", strategy);
        }
    }

    #[test]
    fn fast_ids_reports_the_rounds_of_the_textbook_version(problem in any_problem(5)) {
        let rounds = search(problem, Strategy::Ids).report.rounds;
        let rounds: Vec<_> = rounds.iter().map(|round| (round.generated, round.expanded, round.max_fringe)).collect();
        prop_assert_eq!(rounds, plain_ids(problem));
    }
}
