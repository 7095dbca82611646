use jobs::{Job, Measurement, Progress};
use model::pages::watch::growth::{Growth, GrowthPlan};
use model::pages::watch::measurements::Measurements;
use model::text::Direction;
use test_support::published;

use crate::support::{measure, watch_link};

fn plan(query: &str) -> GrowthPlan {
    watch_link(&format!("#/watch?{query}")).panels.growth
}

fn growth(query: &str) -> Growth {
    Growth::of(plan(query), &measure(&plan(query).trials()), Direction::ByRow)
}

fn column(growth: &Growth) -> Vec<String> {
    growth.table().into_iter().skip(1).map(|row| row[1].clone()).collect()
}

#[test]
fn it_gives_the_published_sequences() {
    for (query, sequence) in [
        ("work=calls", "calls, all solutions"),
        ("work=checks&until=first", "checks to the first solution"),
    ] {
        let expected = published(sequence, 9);
        let range = format!("from={}&to=9", expected[0].0.get());
        let values = column(&growth(&format!("solvers=backtracking&{range}&{query}")));
        let digits = values.iter().map(|text| text.replace([',', '†'], "").parse::<u64>().unwrap());
        assert!(digits.eq(expected.iter().map(|&(_, value)| value)), "{values:?}");
    }
}

#[test]
fn its_files_have_the_table_and_say_what_is_marked() {
    let growth = growth("solvers=arc-consistency-lcv&from=3&to=4&until=first");
    assert_eq!(
        growth.csv(),
        "n,algo,until,work,value,status\n\
         3,arc-consistency-lcv,first,placements,0,no-solution\n\
         4,arc-consistency-lcv,first,placements,5,finished\n"
    );
    let markdown = growth.markdown();
    assert!(
        markdown
            .contains("| N | Arc consistency + LCV |\n| ---: | ---: |\n| 3 | 0† |\n| 4 | 5 |\n")
    );
    assert!(markdown.contains("† This size has no solution") && markdown.contains("cannot show 0"));
}

#[test]
fn after_a_run_is_cut_off_no_longer_one_starts() {
    for (until, started) in [("all", 1), ("first", 3)] {
        let plan = plan(&format!("solvers=backtracking&from=4&to=6&until={until}"));
        let ended = measure(&plan.trials()).get(plan.trials()[0]).unwrap().clone();
        let mut measurements = Measurements::of(&plan.trials(), &Measurements::default());
        let mut count = 0;
        while let Some((index, _)) = measurements.start_next() {
            measurements.record(index, Measurement { progress: Progress::CutOff, ..ended.clone() });
            count += 1;
        }
        assert_eq!((count, measurements.running()), (started, 0));
        let growth = Growth::of(plan, &measurements, Direction::ByRow);
        if until == "all" {
            assert_eq!(column(&growth), ["over 16", "cut off", "cut off"]);
            assert!(growth.csv().ends_with("16,cut-off\n5,backtracking,all,placements,,cut-off\n6,backtracking,all,placements,,cut-off\n"));
        }
        assert!(growth.plot().file().contains("the true figure is higher"));

        let mut known = Measurements::default();
        known.add_final_results(&measurements);
        assert_eq!(known.get(plan.trials()[2]).is_some(), until == "first");
    }
}

#[test]
fn a_cancelled_table_keeps_what_it_had_and_only_the_rest_runs_again() {
    let trials = plan("solvers=bitwise&from=4&to=5").trials();
    let mut known = Measurements::default();
    known.add_final_results(&measure(&trials[..1]));
    let mut measurements = Measurements::of(&trials, &known);
    assert_eq!(measurements.start_next(), Some((1, trials[1])));
    measurements.cancel();
    let growth = Growth::of(plan("solvers=bitwise&from=4&to=5"), &measurements, Direction::ByRow);
    assert_eq!(column(&growth), ["16", "not run"]);
}

#[test]
fn a_time_is_the_best_lap_shared_among_its_runs() {
    let mut job = plan("solvers=backtracking&from=8&to=8&work=time").trials()[0].job();
    for elapsed_ms in [90.0, 120.0, 165.0, 225.0] {
        assert!(!job.is_done());
        while !job.must_report() {
            job.advance();
        }
        job.set_elapsed_ms(elapsed_ms);
    }
    // Fifteen runs of 33,588 steps fill a lap, and the best lap took 30 ms.
    let Measurement { ms, so_far, progress, .. } = job.report();
    assert_eq!((ms, so_far.placements, progress), (Some(2.0), 2_056, Progress::Finished));
}

#[test]
fn a_long_run_is_timed_once_and_one_that_is_cut_off_has_its_time_so_far() {
    for (n, ending) in [(12, Progress::Finished), (20, Progress::CutOff)] {
        let mut job =
            plan(&format!("solvers=branch-and-bound&from={n}&to={n}&work=time")).trials()[0].job();
        while !job.must_report() && !job.is_done() {
            job.advance();
        }
        job.set_elapsed_ms(700.0);
        let Measurement { ms, progress, .. } = job.report();
        assert_eq!((ms, progress), (Some(700.0), ending));
    }
}

#[test]
fn any_plan_makes_a_plot_with_real_numbers() {
    for query in
        ["from=1&to=1", "from=2&to=3&solvers=arc-consistency", "to=6&scale=linear", "solvers="]
    {
        for measurements in [Measurements::default(), measure(&plan(query).trials())] {
            let file = Growth::of(plan(query), &measurements, Direction::ByRow).plot().file();
            assert!(!file.contains("NaN") && !file.contains("inf"), "{file}");
        }
    }
}

#[test]
fn min_conflicts_has_the_checks_of_its_median_run_and_no_other_count() {
    let both = growth("solvers=backtracking,min-conflicts&from=3&to=12&until=first&work=checks");
    let points = &both.series[1].points;
    assert_eq!((points[0].value, both.table()[1][2].as_str()), (None, "none found"));
    assert!(points[1..].iter().all(|point| point.value.is_some()));
    let run = |seed| {
        let last =
            crate::local::frames(crate::local::plan(&format!("n=12&seed={seed}"))).pop().unwrap();
        if last.pairs == 0 { 12 + 24 * last.counts.steps } else { u32::MAX }
    };
    let mut checks: Vec<_> = (0..101).map(run).collect();
    checks.sort_unstable();
    assert_eq!(points[9].value, Some(checks[50].into()));

    let all_solutions = growth("solvers=backtracking,min-conflicts&to=5");
    assert_eq!(all_solutions.series.len(), 1);
    assert!(all_solutions.notes().iter().any(|note| note.starts_with("Min-conflicts is left out")));
}
