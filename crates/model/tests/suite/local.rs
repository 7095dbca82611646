use engine::local::{Event, Frame, Method, Move, Plan, Verdict, Walk};
use jobs::WalkJob;
use model::algorithms::local::Moment;
use model::link::StepLink;
use model::pages::Link;
use model::pages::local::LocalLink;
use model::text::Labels;
use model::{Choice, Tone};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;
use test_support::{reports, seeded};

use crate::support::good_link;

pub const TEXTBOOK: &str = "queens=a4,b3,c2,d5,e4,f3,g2,h3";

pub fn link(query: &str) -> LocalLink {
    let Link::Local(link) = good_link(&format!("#/local?{query}")) else { panic!("{query}") };
    link
}

pub fn plan(query: &str) -> Plan {
    link(query).plan().unwrap()
}

pub fn frames(plan: Plan) -> Vec<Frame> {
    let walk = Walk::new(plan);
    [walk.frame()].into_iter().chain(walk).collect()
}

pub fn sentence(plan: Plan, position: usize) -> String {
    let narration = Moment::at(plan, &frames(plan), position, Labels::Chess).narration();
    format!("{} {}", narration.lead, narration.sentence)
}

#[test]
fn the_textbook_board_has_17_pairs_and_eight_best_neighbours_of_12() {
    let plan = plan(&format!("algo=hill-climbing&{TEXTBOOK}"));
    let at = Moment::at(plan, &frames(plan), 0, Labels::Chess);
    let scene = at.scene(at.frame.queens.board());
    assert_eq!((at.frame.pairs, scene.scores.len()), (17, 56));
    assert_eq!(scene.scores.iter().map(|score| score.count).min(), Some(12));
    let twelves: Vec<_> = scene
        .scores
        .iter()
        .filter(|score| score.count == 12)
        .map(|score| (score.square, Tone::Safe))
        .collect();
    assert_eq!((twelves.len(), scene.frames.len()), (8, 8));
    assert!(twelves.iter().all(|frame| scene.frames.contains(frame)));
    assert!(sentence(plan, 1).ends_with(
        "lowers the attacking pairs from 17 to 12. It was picked from the 8 best moves."
    ));
}

/// The site's tests hold the wasm build to the same file.
#[test]
fn a_link_always_gives_the_same_run() {
    let runs: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/local-runs.json")).unwrap();
    for run in runs {
        let last = frames(plan(run["query"].as_str().unwrap())).pop().unwrap();
        let found = serde_json::json!({ "query": run["query"], "moves": last.counts.moves, "queens": last.queens.board().to_string() });
        assert_eq!(found, run);
    }
}

#[test]
fn sizes_with_no_solution_end_and_say_so() {
    for method in Method::ALL {
        for n in [2, 3] {
            let verdict = sentence(plan(&format!("n={n}&algo={}", method.id())), usize::MAX);
            assert!(verdict.ends_with(&format!("{n}×{n} has no solution.")), "{verdict}");
        }
        assert_eq!(
            sentence(plan(&format!("n=1&algo={}", method.id())), 0),
            "Solved. The start is a solution already."
        );
    }
}

#[test]
fn annealing_takes_worse_moves_as_often_as_its_schedule_says() {
    let (mut taken, mut expected) = (0.0, 0.0);
    for seed in 0..40 {
        let plan = plan(&format!("algo=annealing&temperature=2&half-life=500&seed={seed}"));
        for pair in frames(plan).windows(2) {
            let (Event::Move { change, .. } | Event::Reject(change)) = pair[1].event else {
                continue;
            };
            let [_, to] = change.squares(plan.size);
            let worse_by = pair[0].queens.with(to).board().attacking_pairs().count() as f64
                - f64::from(pair[0].pairs);
            if worse_by > 0.0 {
                expected += (-worse_by
                    / (2.0 * 0.5_f64.powf(f64::from(pair[0].counts.steps) / 500.0)))
                .exp();
                taken += f64::from(pair[1].counts.moves - pair[0].counts.moves);
            }
        }
    }
    assert!(
        expected > 5_000.0 && (taken - expected).abs() < 4.0 * expected.sqrt(),
        "{taken} against {expected}"
    );
}

#[test]
fn links_refuse_what_a_large_board_cannot_do() {
    for (bad, allowed) in [
        ("n=10000001", "from 1 to 10,000,000"),
        ("n=27&algo=annealing", "only min-conflicts"),
        ("n=27&queens=a1", "only min-conflicts"),
        ("n=2&queens=a1,a2", "column A has 2"),
        ("seed=4294967296", "from 0 to 4,294,967,295"),
        ("max-sideways=1001", "from 0 to 1,000"),
        ("max-steps=1e9", "from 0 to 100,000"),
        ("population=1", "from 2 to 500"),
        ("population=10&keep=10", "from 0 to 9"),
        ("neighbours=row", "column, adjacent or swap"),
        ("fixed=c4,d2", "one square"),
        ("to=257", "from 1 to 256"),
        ("values=1,2", "needs a “sweep”"),
        ("sweep=temperature&values=1,9", "from 0.05 to 5"),
        ("ties=last", "random or first"),
        ("algos=genetic,luck", "first-choice"),
        ("panel=population", "only the genetic algorithm"),
        ("temperature=0.001", "from 0.05 to 5"),
    ] {
        let (_, problems) = Link::read(&format!("#/local?{bad}"));
        assert!(problems.len() == 1 && problems[0].contains(allowed), "{problems:?}");
    }
    assert_eq!((link("run=1").step, link("run=1&step=2").step), (StepLink::End, StepLink::At(2)));
    assert_eq!(link("temperature=.5").schedule.start, 50);
}

#[test]
fn the_blue_frame_is_on_a_square_that_the_sentence_names() {
    for query in ["algo=annealing", "algo=min-conflicts"] {
        let plan = plan(query);
        let mut walk = Walk::new(plan);
        let mut frames = vec![walk.frame()];
        frames.extend(walk.by_ref().take(300));
        for position in 1..frames.len() - 1 {
            let moment = Moment::at(plan, &frames, position, Labels::Chess);
            let mut outlined = moment.scene(moment.frame.queens.board()).frames;
            outlined.retain(|&(_, tone)| tone == Tone::Trying);
            assert!(
                outlined.len() == 1
                    && moment.narration().sentence.contains(&outlined[0].0.to_string()),
                "{query} {position}"
            );
        }
    }
}

#[test]
fn the_library_makes_the_run_that_the_site_shows() {
    let recorded: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/local-runs.json")).unwrap();
    let mut compared = 0;
    for row in recorded {
        let Link::Local(link) = good_link(&format!("#/local?{}", row["query"].as_str().unwrap()))
        else {
            panic!("{row}")
        };
        let Link::Local(usual) = good_link("#/local") else { panic!() };
        if let Some(plan) =
            link.plan().filter(|plan| (plan.schedule, plan.start) == (usual.schedule, None))
        {
            let outcome = engine::local::Search::new(plan.method, plan.size).seed(plan.seed).run();
            assert_eq!(
                serde_json::json!([outcome.moves, outcome.board.to_string()]),
                serde_json::json!([row["moves"], row["queens"]])
            );
            compared += 1;
        }
    }
    assert!(compared >= 10);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_follows_its_rule_and_the_run_ends_with_a_true_verdict(n in 1..=10_usize, method in select(Method::ALL), seed: u32) {
        let plan = plan(&format!("n={n}&algo={}&seed={seed}&half-life=100&generations=60", method.id()));
        let run = frames(plan);
        let sent: Vec<_> = reports(WalkJob::new(plan)).into_iter().flat_map(|report| report.frames).collect();
        prop_assert_eq!(&sent, &run[1..]);
        prop_assert_eq!(&frames(Plan { start: Some(run[0].queens), ..plan }), &run);

        let last = &run[run.len() - 1];
        prop_assert!(last.verdict().is_some());
        prop_assert_eq!(last.verdict() == Some(Verdict::Solved), last.queens.board().is_solution());
        let ending = Moment::at(plan, &run, usize::MAX, Labels::Chess);
        let looks_solved = ending.scene(last.queens.board()).frames.iter().any(|&(_, tone)| matches!(tone, Tone::Safe | Tone::Solution));
        prop_assert_eq!((looks_solved, ending.narration().tone == Tone::Solution), (last.pairs == 0, last.pairs == 0));

        for (position, pair) in run.windows(2).enumerate().take(120) {
            let (before, after) = (&pair[0], &pair[1]);
            let pairs_with = |square| u32::try_from(before.queens.with(square).board().attacking_pairs().count()).unwrap();
            let others = || plan.size.squares().filter(|&square| !before.queens.board().has_queen(square));
            prop_assert_eq!(after.pairs as usize, after.queens.board().attacking_pairs().count());
            prop_assert!(Moment::at(plan, &run, position + 1, Labels::Chess).narration().sentence.ends_with('.'));
            match (method, after.event) {
                (Method::Annealing | Method::Genetic, _) => {}
                (Method::FirstChoice | Method::Stochastic, Event::Move { .. }) => prop_assert!(after.pairs < before.pairs),
                (Method::MinConflicts, Event::Move { change: Move { column, .. }, .. } | Event::Stay(column)) => {
                    let from = before.queens.queen(column.into());
                    prop_assert!(before.queens.board().threat(from) > 0);
                    let column = plan.size.squares().filter(|square| square.column() == from.column());
                    prop_assert_eq!(column.map(pairs_with).min(), Some(after.pairs));
                }
                (_, Event::Move { .. }) => {
                    prop_assert_eq!(others().map(pairs_with).min(), Some(after.pairs));
                    prop_assert!(after.pairs < before.pairs || (matches!(method, Method::Sideways | Method::RestartSideways) && after.counts.sideways <= 100));
                }
                (_, Event::Restart | Event::GiveUp(Verdict::Stuck)) => prop_assert!(others().all(|square| pairs_with(square) >= before.pairs)),
                (_, event) => prop_assert!(false, "{:?}", event),
            }
        }
    }
}
