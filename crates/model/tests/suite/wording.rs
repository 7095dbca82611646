//! Sentences and figures that must agree with each other, and with their numbers.

use engine::search::Strategy;
use model::algorithms::local::Moment;
use model::pages::local::words::chart_description;
use model::pages::search::words::baseline_remark;
use model::pages::search::{Outcome, Verdict};
use model::pages::watch::words::nodes_so_far;
use model::text::{Labels, Reading};

use crate::local::{frames, link};

#[test]
fn the_reference_search_is_mentioned_while_it_alone_runs_and_if_it_leaves_a_doubt() {
    let search = |strategy, verdict| Outcome { verdict, ..Outcome::new(strategy) };
    let remark = |chosen: &[Outcome], verdict| {
        let baseline = Outcome { is_baseline: true, ..search(Strategy::AStar, verdict) };
        baseline_remark(&[chosen, &[baseline]].concat()).unwrap_or_default()
    };
    let both = [search(Strategy::Bfs, Verdict::Solved), search(Strategy::AStar, Verdict::Solved)];
    let astar = &both[1..];
    assert!(remark(astar, Verdict::Searching).starts_with("Checking for a shorter path"));
    assert!(remark(astar, Verdict::Cancelled).contains("may not be the shortest"));
    assert!(remark(astar, Verdict::MemoryLimit).contains("may not be the shortest"));
    assert_eq!(remark(astar, Verdict::Solved), "");
    assert_eq!(remark(&both, Verdict::Cancelled), "");
    assert_eq!(remark(&[search(Strategy::AStar, Verdict::Searching)], Verdict::Searching), "");
    assert_eq!(remark(&[search(Strategy::AStar, Verdict::Cancelled)], Verdict::Cancelled), "");
}

#[test]
fn a_verdict_is_no_step_of_a_local_search() {
    let plan = link("algo=hill-climbing&seed=3").plan().unwrap();
    let frames = frames(plan);
    let end = Moment::at(plan, &frames, usize::MAX, Labels::Chess);
    assert_eq!(end.method_reading(), Reading::count(4));
    assert!(chart_description(plan.tuning.score, &frames[0], &end.frame, 8).contains("in 4 steps"));
}

#[test]
fn one_node_is_singular() {
    assert!(nodes_so_far(1).ends_with("The tree has 1 node so far."));
    assert!(nodes_so_far(2_057).ends_with("The tree has 2,057 nodes so far."));
}
