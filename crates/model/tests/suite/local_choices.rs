//! Every neighbourhood, score and rule for choosing, against a plainly written program.

use std::collections::HashMap;

use engine::SizeIndex;
use engine::local::{Event, Frame, Method, Searcher, Setup, Verdict};
use model::Choice;
use model::algorithms::local::Moment;
use model::drawing::scene::Look;
use model::text::Labels;
use proptest::prelude::*;
use proptest::sample::select;
use test_support::seeded;

use crate::local::{TEXTBOOK, frames, plan, sentence};
use crate::local_by_hand::{attackers, pairs, rows_of};

#[derive(Clone, Copy, Debug)]
struct Rules {
    neighbours: &'static str,
    score: &'static str,
    /// The second column's queen stays on the bottom row.
    has_fixed: bool,
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (select(&["column", "adjacent", "swap"][..]), select(&["pairs", "queens"][..]), any::<bool>())
        .prop_map(|(neighbours, score, has_fixed)| Rules { neighbours, score, has_fixed })
}

impl Rules {
    fn query(self) -> String {
        let fixed = if self.has_fixed { "&fixed=b1" } else { "" };
        format!("neighbours={}&score={}{fixed}", self.neighbours, self.score)
    }

    fn score(self, rows: &[usize]) -> usize {
        let is_attacked = |&column: &usize| attackers(rows, column, rows[column]) > 0;
        if self.score == "pairs" {
            pairs(rows)
        } else {
            (0..rows.len()).filter(is_attacked).count()
        }
    }

    /// In the order of `ties=first`.
    fn neighbours(self, rows: &[usize]) -> Vec<Vec<usize>> {
        let mut boards = vec![];
        for (column, other) in (0..rows.len().pow(2)).map(|at| (at / rows.len(), at % rows.len())) {
            let mut next = rows.to_vec();
            match self.neighbours {
                "swap" if column < other => next.swap(column, other),
                "adjacent" if other.abs_diff(rows[column]) == 1 => next[column] = other,
                "column" => next[column] = other,
                _ => {}
            }
            if next != rows && (!self.has_fixed || next[1] == rows[1]) {
                boards.push(next);
            }
        }
        boards
    }

    fn improvements(self, rows: &[usize]) -> Vec<Vec<usize>> {
        self.neighbours(rows).into_iter().filter(|it| self.score(it) < self.score(rows)).collect()
    }

    /// The boards of a steepest climb, and how many boards it scores.
    fn climb(self, start: Vec<usize>, max_sideways: usize) -> (Vec<Vec<usize>>, usize) {
        let (mut boards, mut sideways, mut evaluations) = (vec![start], 0, 1);
        loop {
            let (now, neighbours) =
                (self.score(&boards[boards.len() - 1]), self.neighbours(&boards[boards.len() - 1]));
            if now == 0 {
                return (boards, evaluations);
            }
            evaluations += neighbours.len();
            let best = neighbours.into_iter().min_by_key(|it| self.score(it));
            let is_allowed =
                |it: &Vec<usize>| self.score(it) < now + usize::from(sideways < max_sideways);
            let Some(best) = best.filter(is_allowed) else { return (boards, evaluations) };
            sideways = if self.score(&best) == now { sideways + 1 } else { 0 };
            boards.push(best);
        }
    }
}

fn boards(run: &[Frame]) -> Vec<Vec<usize>> {
    run.iter().filter(|frame| !matches!(frame.event, Event::GiveUp(_))).map(rows_of).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_steepest_climb_is_that_of_the_plain_program(rules in any_rules(), n in 2..=9_usize, seed: u32, limit in 0..5_usize, start in select(&["", "&queens=a4,b4,c2,d2"][..])) {
        let n = if start.is_empty() { n } else { 4 };
        let run = frames(plan(&format!("n={n}&algo=sideways&seed={seed}&ties=first&max-sideways={limit}&{}{start}", rules.query())));
        let evaluations = usize::try_from(run[run.len() - 1].counts.evaluations).unwrap();
        prop_assert_eq!((boards(&run), evaluations), rules.climb(rows_of(&run[0]), limit));
    }

    #[test]
    fn each_step_keeps_to_its_neighbourhood_score_and_rule(rules in any_rules(), n in 2..=7_usize, seed: u32, algo in select(&["hill-climbing", "first-choice", "stochastic", "annealing"][..])) {
        let plan = plan(&format!("n={n}&algo={algo}&seed={seed}&half-life=8&restart=1&max-restarts=2&{}", rules.query()));
        let run = frames(plan);
        for (position, frame) in run.iter().enumerate() {
            let (rows, before) = (rows_of(frame), &run[position.saturating_sub(1)]);
            prop_assert_eq!((frame.score as usize, frame.pairs as usize), (rules.score(&rows), pairs(&rows)));
            prop_assert!(!rules.has_fixed || rows[1] == n - 1);
            prop_assert!(rules.neighbours != "swap" || (0..n).all(|row| rows.contains(&row)));
            let (improvements, scored) = (rules.improvements(&rows_of(before)), frame.counts.evaluations - before.counts.evaluations);
            match (algo, frame.event) {
                ("annealing", Event::Move { .. }) => prop_assert!(scored == 1 && rules.neighbours(&rows_of(before)).contains(&rows)),
                ("annealing", Event::Restart) => prop_assert!(before.counts.steps_since_restart == 35 || rules.neighbours(&rows).is_empty()),
                ("annealing", _) => {}
                ("first-choice", Event::Move { among, .. }) => prop_assert!(improvements.contains(&rows) && scored == among as u64),
                (_, Event::Move { .. }) => prop_assert!(improvements.contains(&rows) && scored == rules.neighbours(&rows_of(before)).len() as u64),
                (_, Event::Restart | Event::GiveUp(_)) => prop_assert!(improvements.is_empty()),
                _ => prop_assert_eq!(position, 0),
            }
            prop_assert!(Moment::at(plan, &run, position, Labels::Chess).narration().sentence.ends_with('.'));
        }
        let last = &run[run.len() - 1];
        prop_assert!(last.verdict() == Some(Verdict::Solved) || last.counts.restarts == 2);
    }

    #[test]
    fn the_numbers_on_the_board_are_the_scores_of_the_moves(rules in any_rules(), n in 4..=9_usize, seed: u32) {
        let plan = plan(&format!("n={n}&algo=stochastic&seed={seed}&{}", rules.query()));
        let at = Moment::at(plan, &frames(plan), 0, Labels::Chess);
        let (rows, scene) = (rows_of(&at.frame), at.scene(at.frame.queens.board()));
        let mut expected = vec![];
        for next in rules.neighbours(&rows).iter().filter(|_| at.frame.score > 0) {
            let moved = (0..n).filter(|&column| next[column] != rows[column]);
            expected.extend(moved.map(|column| (next[column], column, rules.score(next) as u64)));
        }
        expected.sort_unstable();
        let mut shown: Vec<_> = scene.scores.iter().map(|it| (plan.size.row_index(it.square), it.square.column(), it.count)).collect();
        shown.sort_unstable();
        prop_assert_eq!(shown, expected);
        prop_assert_eq!(scene.queens_with_look(Look::Fixed).count(), usize::from(rules.has_fixed));
    }

    #[test]
    fn no_method_moves_a_fixed_queen(method in select(Method::ALL), n in 4..=8_usize, seed: u32) {
        let run = frames(plan(&format!("n={n}&algo={}&seed={seed}&fixed=c2&max-steps=60&generations=5", method.id())));
        let boards = run.iter().flat_map(|frame| frame.population.iter().map(|it| it.queens).chain([frame.queens]));
        prop_assert!(boards.into_iter().all(|queens| queens.queen(2).rank() == 2));
    }
}

#[test]
fn stochastic_climbing_and_hot_annealing_draw_their_moves_evenly() {
    for neighbours in ["column", "adjacent", "swap"] {
        let rules = Rules { neighbours, score: "pairs", has_fixed: true };
        for algo in ["stochastic", "annealing"] {
            let start = plan(&format!(
                "n=5&algo={algo}&queens=a2,b1,c5,d4,e3&max-steps=1&{}",
                rules.query()
            ));
            let mut counts = HashMap::<_, u32>::new();
            for seed in 0..4_000 {
                let run = frames(engine::local::Plan { seed, ..start });
                let (Event::Move { change, .. } | Event::Reject(change)) = run[1].event else {
                    panic!()
                };
                *counts.entry((change.column, change.to)).or_default() += 1;
            }
            let rows = [3, 4, 0, 1, 2];
            let moves = if algo == "annealing" {
                rules.neighbours(&rows)
            } else {
                rules.improvements(&rows)
            };
            let is_fair =
                |&count: &u32| (f64::from(count) * moves.len() as f64 / 4_000.0 - 1.0).abs() < 0.25;
            assert!(
                counts.len() == moves.len() && counts.values().all(is_fair),
                "{algo} {neighbours} {counts:?}"
            );
        }
    }
}

#[test]
fn the_scores_are_right_on_boards_that_are_too_large_to_replay() {
    for (n, neighbours, score) in
        [(256, "column", "queens"), (256, "swap", "pairs"), (65, "adjacent", "queens")]
    {
        let rules = Rules { neighbours, score, has_fixed: true };
        for method in Method::ALL {
            let query = format!("algo={}&max-steps=4&generations=2&{}", method.id(), rules.query());
            let mut searcher = Searcher::new(Setup { n, ..plan(&query).setup() }, None);
            searcher.finish();
            let rows: Vec<_> =
                searcher.landscape.scores.rows().iter().map(|&row| usize::from(row)).collect();
            let expected = if method.uses_landscape() { rules.score(&rows) } else { pairs(&rows) };
            assert_eq!(
                (searcher.landscape.score() as usize, rows[1]),
                (expected, n - 1),
                "{query}"
            );
        }
    }
}

#[test]
fn hill_climbing_that_may_restart_is_random_restart() {
    let run = |query| frames(plan(query));
    assert_eq!(run("algo=hill-climbing&restart=1"), run("algo=random-restart"));
    assert_eq!(
        run("algo=min-conflicts&neighbours=swap&score=queens&restart=1"),
        run("algo=min-conflicts")
    );
}

#[test]
fn the_sentences_follow_the_choice() {
    for (query, position, expected) in [
        ("score=queens", 0, "Start. 8 attacked queens. Press Play"),
        ("score=queens", 1, "lowers the attacked queens from 8 to 7."),
        ("neighbours=swap", 0, "Swaps cannot solve this start"),
        ("neighbours=swap", 1, "Move 1. Swapping "),
        ("neighbours=swap", usize::MAX, "Swaps cannot separate queens that share a row"),
        ("fixed=j1", 0, "The fixed queen is off this board"),
    ] {
        let said =
            sentence(plan(&format!("algo=hill-climbing&ties=first&{TEXTBOOK}&{query}")), position);
        assert!(said.contains(expected), "{said}");
    }
}
