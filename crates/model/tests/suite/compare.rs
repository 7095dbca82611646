use engine::{Algorithm, Extent, Run};
use jobs::{Measurement, Progress};
use model::algorithms::solvers::Contender;
use model::pages::watch::compare::{Amount, Comparison, Measure};
use model::pages::watch::measurements::{Measurements, Trial};
use model::pages::watch::race::Race;
use model::pages::watch::words::race_summary;
use model::playback::Timeline;
use model::text::Naming;
use model::text::format::long_duration;
use test_support::{quick_size, size};

use crate::support::measure;

fn measurements(n: usize, algorithms: &[Algorithm]) -> Measurements {
    let solvers: Vec<_> = algorithms.iter().copied().map(Contender::plain).collect();
    measure(&Comparison::trials(size(n), &solvers))
}

fn measured(n: usize, algorithms: &[Algorithm]) -> Comparison {
    Comparison { size: size(n), measurements: measurements(n, algorithms) }
}

#[test]
fn the_ladder_of_eight_queens() {
    let ladder = measured(8, &[Algorithm::Backtracking]).ladder();
    assert_eq!(long_duration(ladder[0].2.as_f64().unwrap() / 50_000.0), "24.6 hours");
    assert_eq!(
        ladder.map(|rung| rung.2.exact_text()),
        ["4,426,165,368", "16,777,216", "40,320", "2,056"]
    );
}

#[test]
fn no_rung_of_the_ladder_is_above_the_one_before() {
    for n in 1..=9 {
        let boards = measured(n, &[Algorithm::Backtracking])
            .ladder()
            .map(|rung| rung.2.number().cloned().unwrap());
        assert!(boards.is_sorted_by(|above, below| above >= below), "{boards:?}");
    }
}

#[test]
fn the_ladder_is_exact_past_128_bits() {
    let [squares, rows, columns, _] =
        measured(26, &[]).ladder().map(|rung| rung.2.exact_text().replace(',', ""));
    assert_eq!(squares, "57746226578042013138408988185727715132037050952");
    assert_eq!(rows, 26_u128.pow(26).to_string());
    assert_eq!(columns, (1..=26_u128).product::<u128>().to_string());
}

#[test]
fn each_formula_gives_what_a_run_measures() {
    for algorithm in [Algorithm::Permutations, Algorithm::OnePerRow, Algorithm::BruteForce] {
        for n in [1, 4, 5, 6, 7].into_iter().filter(|&n| n <= quick_size(algorithm, 7) + 1) {
            let (run, unrun) = (measured(n, &[algorithm]), measured(n, &[Algorithm::Backtracking]));
            for measure in [Measure::Placements, Measure::Checks] {
                for pair in run
                    .amounts(Contender::plain(algorithm), measure)
                    .into_iter()
                    .zip(unrun.amounts(Contender::plain(algorithm), measure))
                {
                    assert!(
                        matches!(&pair, (Amount::Measured(run), Amount::ByFormula(formula)) if run == formula),
                        "{pair:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn what_was_not_measured_is_marked() {
    let mut comparison =
        measured(8, &[Algorithm::Backtracking, Algorithm::Bitwise, Algorithm::BruteForce]);
    let texts = |comparison: &Comparison, algorithm, measure| {
        comparison.amounts(Contender::plain(algorithm), measure).map(|amount| amount.short_text())
    };
    assert_eq!(texts(&comparison, Algorithm::Backtracking, Measure::Checks), ["876", "15,720"]);
    assert_eq!(texts(&comparison, Algorithm::BruteForce, Measure::Checks)[1], "4,426,165,368†");
    assert_eq!(texts(&comparison, Algorithm::Bitwise, Measure::Comparisons), ["n/a", "n/a"]);

    let first = Trial::untimed(Run::new(Algorithm::Backtracking, size(8)));
    let ended = comparison.measurements.get(first).unwrap().clone();
    comparison.measurements.record(0, Measurement { progress: Progress::CutOff, ..ended });
    assert_eq!(texts(&comparison, Algorithm::Backtracking, Measure::Checks), ["876", "15,720†"]);
    assert_eq!(
        texts(&comparison, Algorithm::Backtracking, Measure::Comparisons),
        ["2,438", "over 46,752"]
    );
    assert_eq!(
        texts(&measured(3, &[Algorithm::Mrv]), Algorithm::Mrv, Measure::Placements)[0],
        "none"
    );
}

#[test]
fn a_race_waits_for_the_slower_index_and_names_its_winner() {
    let mut race = Race::new(
        [Algorithm::Backtracking, Algorithm::Bitwise].map(|algorithm| Run::new(algorithm, size(4))),
    );
    race.grow(1, |trace| trace.extend(u64::MAX));
    race.grow(0, |trace| trace.extend(40));
    assert_eq!(
        (race.known_steps(), race.extent(), race.solution_positions().len()),
        (40, Extent::Growing, 1)
    );
    race.grow(0, |trace| trace.extend(u64::MAX));
    assert_eq!(
        (race.known_steps(), race.extent(), race.solution_positions().len()),
        (138, Extent::Complete, 4)
    );

    let news = |position| {
        let narration = race_summary([
            &race.moment(0, position, Naming::default()),
            &race.moment(1, position, Naming::default()),
        ]);
        format!("{} {}", narration.lead, narration.sentence)
    };
    assert_eq!(news(40), "Bitwise leads. It has found 1 solution. The other has found 0.");
    assert_eq!(
        news(138),
        "Bitwise took fewer steps. Steps: 65 to 138. Checks: 15 to 60. Placements: 16 to 16."
    );
}
