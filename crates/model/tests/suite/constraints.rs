//! Backjumping, forward checking and arc consistency, against plain recursive programs that share
//! no code with the engine.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use engine::{Algorithm, Run, SizeIndex, Step};
use proptest::prelude::*;
use serde_json::Value;
use test_support::{any_run, seeded, size};

use crate::support::{moment, reading};

type Place = (usize, usize);
/// The columns left in each empty row.
type Domains = BTreeMap<usize, Vec<usize>>;

const LOOKING_AHEAD: &[Algorithm] = &[
    Algorithm::ForwardChecking,
    Algorithm::Mrv,
    Algorithm::ArcConsistency,
    Algorithm::ArcConsistencyMrv,
];

#[derive(Debug, Default, PartialEq)]
struct Work {
    /// Each placement as `true`, and each backtrack as `false`.
    moves: Vec<(bool, Place)>,
    checks: u64,
    comparisons: u64,
    conflicts: u64,
    solutions: u64,
}

fn attacks(one: Place, other: Place) -> bool {
    one.1 == other.1 || one.0.abs_diff(other.0) == one.1.abs_diff(other.1)
}

fn fixed_of(run: Run) -> Vec<Place> {
    let places = run.fixed().queens().map(|queen| (run.size().row_index(queen), queen.column()));
    places.collect::<BTreeSet<_>>().into_iter().collect()
}

fn free_rows(run: Run) -> Vec<usize> {
    (0..run.size().get()).filter(|&row| fixed_of(run).iter().all(|queen| queen.0 != row)).collect()
}

fn engine(run: Run) -> Work {
    let mut cursor = run.start();
    let made = |step| match step {
        Step::Place(square) => Some((true, (run.size().row_index(square), square.column()))),
        Step::Backtrack(square) => Some((false, (run.size().row_index(square), square.column()))),
        _ => None,
    };
    let moves = cursor.by_ref().filter_map(made).collect();
    let end = cursor.counters();
    Work {
        moves,
        checks: end.checks,
        comparisons: end.comparisons,
        conflicts: end.conflicts,
        solutions: end.solutions,
    }
}

/// Gives the rows that are to blame.
fn backjump(run: Run, queens: &mut Vec<Place>, rows: &[usize], work: &mut Work) -> BTreeSet<usize> {
    let Some((&row, later)) = rows.split_first() else {
        work.solutions += 1;
        return free_rows(run).into_iter().collect();
    };
    let mut blame = BTreeSet::new();
    for square in (0..run.size().get()).map(|column| (row, column)) {
        let attacker = queens.iter().position(|&queen| attacks(queen, square));
        work.checks += 1;
        work.comparisons += attacker.map_or(queens.len(), |index| index + 1) as u64;
        if let Some(index) = attacker {
            work.conflicts += 1;
            if index >= run.fixed().queen_count() {
                blame.insert(queens[index].0);
            }
            continue;
        }
        work.moves.push((true, square));
        queens.push(square);
        let mut blamed = backjump(run, queens, later, work);
        queens.pop();
        work.moves.push((false, square));
        if !blamed.remove(&row) {
            return blamed;
        }
        blame.extend(blamed);
    }
    blame
}

fn ac3(domains: &mut Domains, work: &mut Work) -> bool {
    let rows: Vec<usize> = domains.keys().copied().collect();
    let pairs = rows.iter().flat_map(|&row| rows.iter().map(move |&other| (row, other)));
    let mut queue: VecDeque<_> = pairs.filter(|(row, other)| row != other).collect();
    while let Some((row, other)) = queue.pop_front() {
        let mut kept = domains[&row].clone();
        kept.retain(|&column| {
            work.checks += 1;
            domains[&other].iter().any(|&support| {
                work.comparisons += 1;
                !attacks((row, column), (other, support))
            })
        });
        if kept.is_empty() {
            return false;
        }
        if domains.insert(row, kept.clone()) != Some(kept) {
            for &third in rows.iter().filter(|&&third| third != row && third != other) {
                if !queue.contains(&(third, row)) {
                    queue.push_back((third, row));
                }
            }
        }
    }
    true
}

fn look_ahead(run: Run, mut domains: Domains, work: &mut Work) {
    let id = run.algorithm().id();
    if domains.values().any(Vec::is_empty) || (id.starts_with("arc") && !ac3(&mut domains, work)) {
        return work.conflicts += 1;
    }
    let tightness = |row: &usize| if id.ends_with("mrv") { domains[row].len() } else { 0 };
    let Some(row) = domains.keys().copied().min_by_key(tightness) else {
        return work.solutions += 1;
    };
    let mut columns = domains.remove(&row).unwrap();
    if run.is_least_constraining() {
        let others =
            || domains.iter().flat_map(|(&other, left)| left.iter().map(move |&at| (other, at)));
        columns
            .sort_by_key(|&column| others().filter(|&other| attacks((row, column), other)).count());
    }
    for square in columns.into_iter().map(|column| (row, column)) {
        work.moves.push((true, square));
        let mut rest = domains.clone();
        for (&other, left) in &mut rest {
            work.checks += left.len() as u64;
            work.comparisons += left.len() as u64;
            left.retain(|&column| !attacks(square, (other, column)));
            if left.is_empty() {
                break;
            }
        }
        look_ahead(run, rest, work);
        work.moves.push((false, square));
    }
}

fn plain(run: Run) -> Work {
    let (mut work, mut fixed) = (Work::default(), fixed_of(run));
    if run.algorithm() == Algorithm::Backjumping {
        backjump(run, &mut fixed, &free_rows(run), &mut work);
    } else {
        let is_free = |square| fixed.iter().all(|&queen| !attacks(queen, square));
        let domain = |row| (row, (0..run.size().get()).filter(|&at| is_free((row, at))).collect());
        look_ahead(run, free_rows(run).into_iter().map(domain).collect(), &mut work);
    }
    work
}

#[test]
fn the_figures_are_those_of_independent_programs() {
    let rows: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/solvers.json")).unwrap();
    assert!(rows.len() > 20);
    for row in rows {
        let link = row["link"].as_str().unwrap();
        let at = moment(link);
        for (name, expected) in row.as_object().unwrap() {
            match name.as_str() {
                "link" => {}
                "queens" => assert_eq!(at.board().to_string(), *expected, "{link}"),
                _ => assert_eq!(reading(&at, name).value, expected.to_string(), "{name} of {link}"),
            }
        }
    }
}

#[test]
fn on_an_empty_board_each_does_the_work_of_the_plain_program() {
    for &algorithm in LOOKING_AHEAD.iter().chain(&[Algorithm::Backjumping]) {
        for (n, is_lcv) in (1..=9).flat_map(|n| [(n, false), (n, true)]) {
            let run = Run::new(algorithm, size(n)).least_constraining(is_lcv);
            assert!(engine(run) == plain(run), "{run:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn so_does_backjumping_with_fixed_queens(run in any_run(&[Algorithm::Backjumping], 9)) {
        prop_assert_eq!(engine(run.first_only(false)), plain(run));
    }

    #[test]
    fn so_do_the_solvers_that_look_ahead(run in any_run(LOOKING_AHEAD, 9)) {
        prop_assert_eq!(engine(run.first_only(false)), plain(run));
    }
}
