use engine::local::Verdict;
use jobs::{ExperimentJob, Job, Measure, RunResults, Spread};
use model::Stage;
use model::pages::local::experiment::{Average, Experiment, Statistic, View};
use test_support::reports;

use crate::local::{frames, link};
use crate::support::good_link;

fn experiment(query: &str) -> Experiment {
    let link = link(query);
    let design = link.scope.design(link.plan().unwrap());
    let mut experiment = Experiment::new(design.clone(), link.runs, Stage::Running);
    for report in reports(ExperimentJob::new(design.setups, link.runs.try_into().unwrap()))
        .into_iter()
        .flatten()
    {
        experiment.record(report, Stage::Finished);
    }
    experiment
}

const fn view(statistic: Statistic) -> View {
    View { statistic, average: Average::Mean, box_size: None }
}

fn trials(algo: &str, runs: u32) -> RunResults {
    experiment(&format!("algos={algo}&runs={runs}")).results[0]
}

/// The book rounds its figures, and 20,000 runs have a standard error of a quarter of a per cent.
#[test]
fn russell_and_norvigs_figures_come_out() {
    let figures = |trials: RunResults| {
        [Statistic::Solved, Statistic::StepsIfSolved, Statistic::StepsIfNot]
            .map(|figure| figure.of(&trials, Average::Mean).unwrap())
    };
    let [rate, solved, stuck] = figures(trials("hill-climbing", 20_000));
    assert!(
        (13.0..15.0).contains(&rate) && (3.5..4.5).contains(&solved) && (2.5..3.5).contains(&stuck),
        "{rate} {solved} {stuck}"
    );
    let [rate, solved, _] = figures(trials("sideways", 20_000));
    assert!((93.0..95.5).contains(&rate) && (18.0..22.0).contains(&solved), "{rate} {solved}");
    for (algo, moves, restarts) in
        [("random-restart", 20.5..23.5, 5.5..6.7), ("restart-sideways", 22.0..27.0, 0.04..0.08)]
    {
        let trials = trials(algo, 5_000);
        assert!(
            trials.solved == trials.runs
                && moves.contains(&trials.spread(Measure::MovesIfSolved).unwrap().mean),
            "{trials:?}"
        );
        assert!(
            restarts.contains(&Statistic::Restarts.of(&trials, Average::Mean).unwrap()),
            "{trials:?}"
        );
    }
}

/// A separate, plain program with the same rules solved 999 of 1,000.
#[test]
fn the_genetic_algorithm_solves_nearly_every_run_of_eight() {
    let rate = Statistic::Solved.of(&trials("genetic", 1_000), Average::Mean).unwrap();
    assert!(rate >= 99.0, "{rate}");
}

#[test]
fn each_run_is_a_line_whose_link_replays_it_and_the_lines_add_up_to_the_table() {
    let experiment = experiment(
        "algos=sideways,random-restart,genetic&from=6&to=5&runs=30&seed=7&max-sideways=3&generations=9&ties=first",
    );
    let lines: Vec<String> = experiment.runs_csv().skip(1).collect();
    assert_eq!(lines.len(), 3 * 2 * 30);
    let unsolved: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].contains(",solved,")).collect();
    assert!(!unsolved.is_empty() && experiment.failures() == unsolved);
    let mut failed_steps = vec![];
    for line in &lines {
        let cells: Vec<_> = line.trim().split(',').collect();
        let plan = link(cells[9].split_once('?').unwrap().1).plan().unwrap();
        let end = frames(plan).pop().unwrap();
        let is_solved = end.verdict() == Some(Verdict::Solved);
        let steps = end.counts.steps - u32::from(!is_solved);
        assert_eq!(
            cells[4..8],
            [steps, end.counts.moves, end.counts.restarts, end.pairs]
                .map(|count| count.to_string())
        );
        assert_eq!(cells[3] == "solved", is_solved);
        if line.starts_with("6,sideways") && !is_solved {
            failed_steps.push(f64::from(steps));
        }
    }
    let count = failed_steps.len() as f64;
    let mean = failed_steps.iter().sum::<f64>() / count;
    let deviation = (failed_steps.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>()
        / (count - 1.0))
        .sqrt();
    let row = experiment
        .table(view(Statistic::Solved))
        .into_iter()
        .find(|row| row[0] == "6×6 With sideways moves")
        .unwrap();
    assert_eq!(
        [&row[1], &row[3]],
        [&format!("{:.1}%", (30.0 - count) / 0.3), &format!("{mean:.1} ±\u{a0}{deviation:.1}")]
    );
    let csv = experiment.csv();
    let cell = |name| {
        let column =
            csv.lines().next().unwrap().split(',').position(|heading| heading == name).unwrap();
        csv.lines()
            .find(|line| line.starts_with("6,sideways"))
            .unwrap()
            .split(',')
            .nth(column)
            .unwrap()
    };
    assert_eq!(
        ["mean-moves-failed", "mean-steps-failed", "sd-steps-failed"].map(cell),
        [mean, mean, deviation].map(|figure| format!("{figure:.2}"))
    );
    assert_eq!(["ties", "max-sideways", "generations"].map(cell), ["first", "3", "9"]);
    assert_eq!(
        experiment.settings_notes().join(" "),
        "Ties to the left, then the top. Most sideways moves in a row: 3. Most generations: 9."
    );
    let plot = experiment.plot(view(Statistic::StepsIfNot));
    assert!(
        plot.x_labels == ["5", "6"]
            && (plot.series[0].points[1].unwrap().value - mean).abs() < 1e-9
    );
}

#[test]
fn the_csv_keeps_its_released_columns_and_marks_a_cancelled_experiment() {
    let mut experiment = experiment("n=1&algos=sideways&runs=3&seed=7");
    let csv = experiment.csv();
    let [heading, line] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(heading.starts_with("n,algo,first-seed,temperature,half-life,runs,solved,solved-per-cent,mean-moves-solved,mean-moves-failed,status,"));
    assert!(line.starts_with("1,sideways,7,1.00,1000,3,3,100.00,0.00,,finished,0.00,0.00,,,0.00,random,100,10000,0,100,50,2,1000,"), "{line}");
    assert_eq!(heading.split(',').count(), line.split(',').count());

    (experiment.runs, experiment.stage) = (1_000, Stage::Cancelled);
    assert!(
        experiment.csv().contains(",cancelled,")
            && experiment.runs_csv().last().unwrap().contains(",cancelled,")
    );
    assert_eq!(
        experiment.summary(),
        "Cancelled after 3 of 1,000 runs on 1×1. The first seed is 7."
    );
    assert!(experiment.plot(view(Statistic::Solved)).title.ends_with("(partial)"));
}

#[test]
fn its_settings_read_back_from_a_link() {
    let fragment = "#/local?n=8&algo=genetic&seed=3&ties=first&max-sideways=0&max-restarts=4&max-steps=9&population=6&mutation=0&keep=5&generations=7&panel=experiment&runs=5&algos=first-choice,genetic&from=4&to=12&plot=restarts";
    assert_eq!(good_link(fragment).fragment(), fragment);
    let fragment = "#/local?n=8&algo=stochastic&seed=3&neighbours=swap&score=queens&restart=1&fixed=c4&from=256&by=double&sweep=temperature&values=0.05,1.5&plot=time&average=q3&box=64";
    assert_eq!(good_link(fragment).fragment(), fragment);
}

#[test]
fn its_files_are_named_for_the_sizes_that_it_covers() {
    let name = |sizes| {
        experiment(&format!("n=8&algos=hill-climbing&runs=1&{sizes}")).file_name("runs.csv")
    };
    assert_eq!(name("from=10&to=4"), "n-queens-4-to-10-runs.csv");
    assert_eq!(name("from=5&to=5"), "n-queens-5-runs.csv");
    assert_eq!(name(""), "n-queens-8-runs.csv");
}

#[test]
fn quartiles_are_interpolated_as_a_spreadsheet_does() {
    let quartiles = |values: &[f64]| Spread::of(values.into()).map(|it| it.quartiles);
    assert_eq!(quartiles(&[7.0, 1.0, 15.0, 3.0]), Some([1.0, 2.5, 5.0, 9.0, 15.0]));
    assert_eq!(quartiles(&[5.0, 4.0, 3.0, 2.0, 1.0]), Some([1.0, 2.0, 3.0, 4.0, 5.0]));
    assert_eq!([quartiles(&[2.0]), quartiles(&[])], [Some([2.0; 5]), None]);
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let index = csv.lines().next().unwrap().split(',').position(|it| it == name).unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(index).unwrap().into()).collect()
}

#[test]
fn large_boards_have_no_replay_and_their_runs_add_up_to_the_summary_and_the_box_plot() {
    let experiment = experiment("algos=stochastic&from=16&to=100&by=double&runs=5&score=queens");
    let (summary, runs) = (experiment.csv(), experiment.runs_csv().collect::<String>());
    assert_eq!(column(&summary, "n"), ["16", "32", "64"]);
    assert_eq!(
        column(&runs, "link")[..3].iter().map(String::is_empty).collect::<Vec<_>>(),
        [false, true, true]
    );
    for (name, statistic) in [
        ("evaluations", Statistic::Evaluations),
        ("final-score", Statistic::FinalScore),
        ("time-ms", Statistic::Time),
    ] {
        let mut values: Vec<f64> =
            column(&runs, name).iter().skip(2).step_by(3).map(|it| it.parse().unwrap()).collect();
        values.sort_by(f64::total_cmp);
        let is_near = |one: f64, other: f64| other > 0.0 && (one - other).abs() <= other / 100.0;
        for (average, expected) in [
            ("q1", values[1]),
            ("median", values[2]),
            ("q3", values[3]),
            ("mean", values.iter().sum::<f64>() / 5.0),
        ] {
            assert!(
                is_near(
                    column(&summary, &format!("{average}-{name}"))[2].parse().unwrap(),
                    expected
                ),
                "{average} {name}"
            );
        }
        let plot = experiment.box_plot(view(statistic));
        assert!(
            plot.title.ends_with("on 64×64")
                && plot.boxes[0].1.iter().zip(values).all(|(&one, other)| is_near(one, other))
        );
    }
}

#[test]
fn a_sweep_gives_each_value_the_runs_of_that_setting() {
    for (setting, algo, values) in [
        ("half-life", "annealing", ["5", "50"]),
        ("temperature", "annealing", ["0.1", "2"]),
        ("population", "genetic", ["4", "9"]),
    ] {
        let base = "n=6&runs=4&generations=20";
        let swept =
            experiment(&format!("{base}&sweep={setting}&values={},{}", values[1], values[0]));
        let alone = values.map(|value| {
            column(
                &experiment(&format!("{base}&algos={algo}&{setting}={value}")).csv(),
                "mean-evaluations",
            )
            .remove(0)
        });
        assert_eq!(column(&swept.csv(), "mean-evaluations"), alone);
        assert_eq!(swept.plot(view(Statistic::Evaluations)).x_labels, values);
        assert_eq!(swept.box_plot(view(Statistic::Evaluations)).boxes.len(), 2);
    }
}

#[test]
fn an_experiment_that_cannot_be_what_it_says_is_refused() {
    for (query, reason) in [
        ("fixed=h1&from=4", "off the 4×4 board"),
        ("sweep=population&values=2,9", "less than the population"),
        ("algos=", "Choose one"),
    ] {
        let link = link(query);
        assert!(link.scope.design(link.plan().unwrap()).refusal(1).unwrap().contains(reason));
    }
}

/// The test's clock gives each piece of work a millisecond.
#[test]
fn a_long_experiment_says_how_much_time_is_left() {
    let mut experiment = experiment("algos=hill-climbing&runs=100");
    (experiment.runs, experiment.stage) = (30_100, Stage::Running);
    assert_eq!(experiment.summary(), "100 of 30,100 runs so far… About 30 seconds left.");
}

#[test]
fn an_interruption_does_not_count_in_a_runs_time() {
    let link = link("algos=hill-climbing");
    let mut job = ExperimentJob::new(link.scope.design(link.plan().unwrap()).setups, 40);
    for piece in 0..100 {
        if !job.is_done() {
            job.advance();
            job.time_last_piece(if piece == 7 { 50.0 } else { 1.0 });
        }
    }
    let time = job.report().unwrap().results[0].spread(Measure::TimeMs).unwrap();
    assert!((time.mean - 1.0).abs() < 1e-9 && time.quartiles[4] < 3.0, "{time:?}");
}
