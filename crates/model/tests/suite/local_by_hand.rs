//! The newer local searches, against plainly written versions and their definitions.

use engine::SizeIndex;
use engine::local::{Event, Frame, Member, Method, Origin, Verdict};
use model::Choice;
use model::algorithms::local::genetic;
use model::pages::local::boards_as_text;
use model::text::Labels;
use proptest::prelude::*;
use test_support::seeded;

use crate::local::{TEXTBOOK, frames, plan, sentence};

/// Each column's row, from the top.
pub fn rows_of(frame: &Frame) -> Vec<usize> {
    frame.queens.iter().map(|queen| frame.queens.size().row_index(queen)).collect()
}

pub fn attackers(rows: &[usize], column: usize, row: usize) -> usize {
    let attacks = |&other: &usize| {
        other != column && [0, other.abs_diff(column)].contains(&rows[other].abs_diff(row))
    };
    (0..rows.len()).filter(attacks).count()
}

pub fn pairs(rows: &[usize]) -> usize {
    (0..rows.len()).map(|column| attackers(rows, column, rows[column])).sum::<usize>() / 2
}

fn neighbours(rows: &[usize]) -> Vec<Vec<usize>> {
    let n = rows.len();
    let moved = |index: usize| [&rows[..index / n], &[index % n], &rows[index / n + 1..]].concat();
    (0..n * n).map(moved).filter(|next| next != rows).collect()
}

fn plain_climb(start: Vec<usize>, max_sideways: usize) -> Vec<Vec<usize>> {
    let (mut boards, mut sideways) = (vec![start], 0);
    loop {
        let now = pairs(&boards[boards.len() - 1]);
        let best = neighbours(&boards[boards.len() - 1]).into_iter().min_by_key(|next| pairs(next));
        match best.filter(|_| now > 0) {
            Some(best) if pairs(&best) < now => {
                sideways = 0;
                boards.push(best);
            }
            Some(best) if pairs(&best) == now && sideways < max_sideways => {
                sideways += 1;
                boards.push(best);
            }
            _ => return boards,
        }
    }
}

fn plain_min_conflicts(mut rows: Vec<usize>, max_steps: usize) -> Vec<Vec<usize>> {
    let (n, mut boards) = (rows.len(), vec![rows.clone()]);
    let safest =
        |rows: &[usize], column| (0..n).min_by_key(|&row| attackers(rows, column, row)).unwrap();
    let is_attacked = |rows: &[usize], column: usize| attackers(rows, column, rows[column]) > 0;
    for column in (0..n).cycle() {
        let can_move =
            (0..n).any(|other| is_attacked(&rows, other) && safest(&rows, other) != rows[other]);
        if !can_move || boards.len() > max_steps {
            break;
        }
        if is_attacked(&rows, column) {
            rows[column] = safest(&rows, column);
            boards.push(rows.clone());
        }
    }
    boards
}

fn boards(query: &str) -> Vec<Vec<usize>> {
    frames(plan(query))
        .iter()
        .filter(|frame| !matches!(frame.event, Event::GiveUp(_)))
        .map(rows_of)
        .collect()
}

#[test]
fn with_first_ties_the_textbook_board_can_be_followed_by_hand() {
    let plan = plan(&format!("algo=hill-climbing&ties=first&{TEXTBOOK}"));
    assert_eq!(
        sentence(plan, 1),
        "Move 1. B3 to B8 lowers the attacking pairs from 17 to 12. It is the first of the 8 best moves."
    );
    assert!(
        boards_as_text(&plan, &frames(plan), Labels::Chess)
            .starts_with("A4 B3 C2 D5 E4 F3 G2 H3\nA4 B8 C2 D5 E4 F3 G2 H3\n")
    );
}

#[test]
fn check_reads_the_boards_of_any_run_as_progress() {
    let choices = ["", "neighbours=swap", "neighbours=adjacent&restart=1", "score=queens&fixed=a2"];
    for (method, choice) in Method::ALL.iter().flat_map(|method| choices.map(|it| (method, it))) {
        for (n, limit, seed) in (0..24).map(|seed| (4 + seed % 5, [1, 3, 40][seed % 3], seed)) {
            let mut plan = plan(&format!("algo={}&n={n}&seed={seed}&{choice}", method.id()));
            plan.tuning.max_steps = limit;
            let frames = frames(plan);
            let text = boards_as_text(&plan, &frames, Labels::ALL[seed % 3]);
            let allowed: &[_] = match frames[frames.len() - 1].pairs {
                0 => &[check::Verdict::EndsSolved, check::Verdict::Valid],
                _ => &[check::Verdict::EndsUnsolved],
            };
            let report = check::judge(&text);
            assert!(
                allowed.contains(&report.verdict()),
                "{:?} {:?}\n{text}",
                report.verdict(),
                report.error()
            );
        }
    }
}

#[test]
fn each_limit_ends_a_run_and_is_named() {
    for (query, verdict, cause) in [
        ("algo=random-restart&max-restarts=2", Verdict::Stuck, "The limit is 2 restarts"),
        ("algo=restart-sideways&max-steps=7", Verdict::OutOfMoves, "The limit is 7 steps"),
        ("algo=annealing&max-steps=1", Verdict::OutOfMoves, "The limit is 1 step,"),
        (
            "algo=sideways&max-sideways=4",
            Verdict::Stuck,
            "4 sideways moves did not lower the score",
        ),
        ("algo=stochastic&restart=1&max-restarts=3", Verdict::Stuck, "The limit is 3 restarts"),
        ("algo=annealing&restart=1&max-restarts=1", Verdict::OutOfMoves, "The limit is 1 restart,"),
        ("algo=genetic&generations=5", Verdict::OutOfMoves, "The limit is 5 generations"),
    ] {
        let plan = plan(&format!("n=3&{query}"));
        assert_eq!(frames(plan).pop().unwrap().verdict(), Some(verdict), "{query}");
        assert!(sentence(plan, usize::MAX).contains(cause), "{}", sentence(plan, usize::MAX));
    }
}

#[test]
fn first_choice_takes_each_helpful_move_as_often() {
    let mut counts = std::collections::HashMap::<_, u32>::new();
    for seed in 0..3_000 {
        let run =
            boards(&format!("n=4&algo=first-choice&queens=a4,b4,c2,d1&max-steps=1&seed={seed}"));
        *counts.entry(run[1].clone()).or_default() += 1;
    }
    let start = [0, 0, 2, 3];
    let helpful = neighbours(&start).into_iter().filter(|next| pairs(next) < pairs(&start)).count();
    assert_eq!(counts.len(), helpful);
    assert!(
        counts
            .values()
            .all(|&count| (f64::from(count) * helpful as f64 / 3_000.0 - 1.0).abs() < 0.2),
        "{counts:?}"
    );
}

#[test]
fn the_books_four_boards_have_their_fitness_and_their_digits() {
    for (digits, fitness) in
        [("24748552", 24), ("32752411", 23), ("24415124", 20), ("32543213", 11)]
    {
        let queens: Vec<_> =
            ('a'..).zip(digits.chars()).map(|(file, rank)| format!("{file}{rank}")).collect();
        let first =
            frames(plan(&format!("algo=genetic&generations=1&queens={}", queens.join(","))))
                .remove(0);
        let is_it =
            |member: &&Member| genetic::digits(&member.queens, Labels::Chess).concat() == digits;
        assert_eq!(first.population.iter().find(is_it).map(|member| member.fitness), Some(fitness));
    }
}

#[test]
fn parents_are_drawn_in_proportion_to_fitness_and_children_mutate_at_the_rate() {
    let (mut drawn, mut expected, mut mutations, mut children) = (0.0, 0.0, 0.0, 0.0);
    for seed in 0..1_500 {
        let run = frames(plan(&format!(
            "n=5&algo=genetic&population=4&keep=0&mutation=30&generations=1&seed={seed}"
        )));
        let [before, after, ..] = &run[..] else { continue };
        let total: u32 = before.population.iter().map(|member| member.fitness).sum();
        for member in &after.population {
            let Origin::Child { parents, mutation, .. } = member.origin else {
                panic!("{member:?}")
            };
            drawn += parents.iter().filter(|&&parent| parent == 3).count() as f64;
            expected += 2.0 * f64::from(before.population[3].fitness) / f64::from(total);
            (mutations, children) = (mutations + f64::from(mutation.is_some()), children + 1.0);
        }
    }
    assert!(
        expected < 0.42 * children && (drawn - expected).abs() < 4.0 * expected.sqrt(),
        "{drawn} against {expected}"
    );
    assert!((mutations / children - 0.3).abs() < 0.025, "{mutations} of {children}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn with_first_ties_a_run_is_that_of_the_plain_program(n in 1..=9_usize, seed: u32, limit in 0..20_usize) {
        let run = |algo| boards(&format!("n={n}&algo={algo}&seed={seed}&ties=first&max-sideways={limit}"));
        let start = run("hill-climbing")[0].clone();
        prop_assert_eq!(run("hill-climbing"), plain_climb(start.clone(), 0));
        prop_assert_eq!(run("sideways"), plain_climb(start.clone(), limit));
        prop_assert_eq!(run("min-conflicts"), plain_min_conflicts(start, 2_000));
    }

    #[test]
    fn between_its_restarts_a_run_climbs_as_the_plain_program_does(n in 2..=8_usize, seed: u32, limit in 0..6_usize) {
        let run = frames(plan(&format!("n={n}&algo=restart-sideways&seed={seed}&ties=first&max-sideways={limit}&max-restarts=5")));
        let taken = run.iter().filter(|frame| !matches!(frame.event, Event::GiveUp(_)));
        for restarts in 0..=run[run.len() - 1].counts.restarts {
            let climb: Vec<_> = taken.clone().filter(|frame| frame.counts.restarts == restarts).map(rows_of).collect();
            prop_assert_eq!(&climb, &plain_climb(climb[0].clone(), limit));
        }
    }

    #[test]
    fn each_generation_follows_from_the_one_before(n in 2..=12_usize, seed: u32, population in 2..30_usize, keep in 0..2_usize) {
        let run = frames(plan(&format!("n={n}&algo=genetic&seed={seed}&population={population}&keep={keep}&generations=12")));
        let rows = |member: &Member| member.queens.iter().map(|queen| member.queens.size().row_index(queen)).collect::<Vec<_>>();
        for pair in run.windows(2).filter(|pair| pair[1].event == Event::Generation) {
            let (old, new) = (&pair[0].population, &pair[1].population);
            prop_assert!(new.len() == population && new.is_sorted_by(|one, other| one.fitness >= other.fitness));
            prop_assert_eq!(pair[1].queens, new[0].queens);
            prop_assert_eq!(new.iter().filter(|member| matches!(member.origin, Origin::Kept(index) if index < keep)).count(), keep);
            for member in new {
                prop_assert_eq!(member.fitness as usize, n * (n - 1) / 2 - pairs(&rows(member)));
                let expected = match member.origin {
                    Origin::Kept(index) => rows(&old[index]),
                    Origin::Child { parents, cut, mutation } => {
                        prop_assert!((1..n).contains(&cut));
                        let mut child = [&rows(&old[parents[0]])[..cut], &rows(&old[parents[1]])[cut..]].concat();
                        mutation.inspect(|&(row, column)| child[column] = row);
                        child
                    }
                    Origin::Start => vec![],
                };
                prop_assert_eq!(rows(member), expected);
                let (_, relatives) = genetic::family(member, old, Labels::Chess);
                prop_assert_eq!(relatives.last().map(|relative| relative.queens), Some(member.queens));
            }
        }
    }
}
