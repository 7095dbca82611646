use export::worksheets::Topic;
use export::{
    Background, ExportJob, ExportRequest, Form, Format, Goal, Medium, Report, Setting,
    WorkerRequest,
};
use jobs::{Dispatch, Job};
use model::Choice;
use model::store::settings::BoardTheme;

pub type Settings<'a> = &'a [(Setting, &'a str)];

pub fn fill(fragment: &str, medium: Medium, goal: Goal, settings: Settings) -> Report {
    let mut form = Form::new(BoardTheme::Slate, Background::Dark, Topic::Backtracking);
    for &(setting, text) in settings {
        form.set(setting, text);
    }
    let (fragment, site) = (fragment.into(), "https://example.org/".into());
    let order = ExportRequest { fragment, path: vec![], site, form, medium, goal };
    let Some(WorkerRequest::Export(mut job)) =
        jobs::decode(&ExportJob::new(order).dispatch(false).1)
    else {
        panic!("the worker gets another job");
    };
    while !job.is_done() {
        job.advance();
    }
    job.report()
}

fn said(fragment: &str, medium: Medium, settings: Settings) -> String {
    match fill(fragment, medium, Goal::Summary, settings) {
        Report::Preview(preview) => preview.summary,
        Report::Error(reason) => format!("Refused: {reason}"),
        other => panic!("{other:?}"),
    }
}

fn text(fragment: &str, format: Format, settings: Settings) -> String {
    let is_table = matches!(format, Format::Csv | Format::Markdown);
    let medium = if is_table { Medium::Table } else { Medium::Slides };
    match fill(fragment, medium, Goal::File(format), settings) {
        Report::File { bytes, .. } => String::from_utf8(bytes).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn with_nothing_set_a_run_goes_to_its_first_solution_or_its_end_and_says_what_it_leaves_out() {
    for (fragment, expected) in [
        (
            "#/watch",
            "219 frames, showing only the moves, from step 0 to step 1,858, the first solution.",
        ),
        ("#/watch?n=4", "58 frames, from step 0 to step 57, the first solution."),
        ("#/watch?n=3", "the end of the run."),
        ("#/watch?n=20", "600 frames, showing only the moves"),
        ("#/watch?n=20", "The run is long, so the export stops there."),
        ("#/search", "so this is the path that A* finds. 6 frames"),
        ("#/search?panel=steps", "It does not show each expansion."),
        ("#/search?n=3", "Refused: There is no path"),
        ("#/local?algo=hill-climbing", "the end of the run."),
        ("#/local?algo=annealing", "showing only the moves"),
    ] {
        let summary = said(fragment, Medium::Animation, &[]);
        assert!(summary.contains(expected), "{fragment}: {summary}");
    }
}

#[test]
fn a_range_is_taken_as_it_is_typed_or_refused_with_its_cause() {
    use Setting::{From, Stops, To};
    let cases: &[(Settings, &str)] = &[
        (&[(From, " 1,858 ")], "from step 1,858 to step 2,"),
        (&[(From, "5"), (To, "5")], "1 frame, from step 5 to step 5."),
        (&[(Stops, "solution")], "94 frames, showing only the solutions"),
        (&[(To, "999"), (Stops, "step")], "1,000 frames"),
        (&[(To, "1000"), (Stops, "step")], "Refused: That is over the limit of 1,000 frames."),
        (&[(To, "End")], "Refused: That is over the limit of 1,000 frames."),
        (&[(From, "9"), (To, "8")], "Refused: The range ends before it starts."),
        (&[(From, "40000")], "Refused: “From step” is past the last step, which is 33,588."),
        (&[(From, "1,5")], "Refused: “From step” must be the number of a step"),
        (&[(To, "<b>")], "or “end”. It is “<b>”."),
    ];
    for (settings, expected) in cases {
        let summary = said("#/watch", Medium::Animation, settings);
        assert!(summary.contains(expected), "{settings:?}: {summary}");
    }
    assert!(
        said("#/watch", Medium::Slides, &[(To, "300"), (Stops, "step")])
            .contains("limit of 300 slides")
    );
}

#[test]
fn the_table_follows_the_notation_and_the_direction() {
    let csv = text("#/watch?n=4&by=column&labels=one", Format::Csv, &[(Setting::To, "4")]);
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}Step,Action,Square,Reason,Checks,Conflicts,Placements,Backtracks,Solutions"
    );
    assert_eq!(
        lines[5..],
        [r#"4,Conflict,"(1, 2)","(1, 2) shares a row with the queen on (1, 1).",2,1,1,0,0"#]
    );

    let markdown = text("#/search?n=4", Format::Markdown, &[]);
    assert!(
        markdown.starts_with(
            "A\\* on 4×4\n\n| Step | Action | Square | Reason | g | h | f |\n| ---: |"
        )
    );
    assert!(markdown.ends_with("| 3 | 0 | 3 |\n"), "{markdown}");
}

#[test]
fn a_whole_run_as_a_table_has_every_step_and_ends_on_the_published_counts() {
    let csv = text("#/watch", Format::Csv, &[(Setting::To, "end")]);
    let steps =
        csv.lines().skip(1).map(|line| line.split(',').next().unwrap().parse::<u64>().unwrap());
    assert!(steps.eq(0..=33_588));
    assert!(csv.ends_with(",15720,13664,2056,2056,92\n"));
}

#[test]
fn every_algorithm_in_every_theme_has_slides_that_name_no_button_and_that_latex_can_set() {
    let solvers =
        engine::Algorithm::ALL.iter().map(|solver| format!("#/watch?n=5&algo={}", solver.id()));
    let methods =
        engine::local::Method::ALL.iter().map(|method| format!("#/local?algo={}", method.id()));
    for (fragment, theme) in
        solvers.chain(methods).chain(["#/search".into()]).zip(BoardTheme::ALL.iter().cycle())
    {
        let settings = [(Setting::Stops, "step"), (Setting::Theme, theme.id())];
        let latex = text(&fragment, Format::Latex, &settings);
        let slides = text(&fragment, Format::StripSvg, &settings).matches("scale(0").count();
        assert_eq!(latex.matches("\\only<").count(), slides, "{fragment}");
        assert!(!latex.contains("Press"), "{fragment}");
        let unknown: String = latex
            .chars()
            .filter(|&letter| !letter.is_ascii() && !"×’²³¹…→–".contains(letter))
            .collect();
        assert_eq!(unknown, "", "{fragment}");
    }
}
