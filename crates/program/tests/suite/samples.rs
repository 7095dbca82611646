//! Each program of `tests/fixtures/programs/` gives what `expected.json` says.

use program::Request;
use serde_json::Value;
use test_support::python::{request, run, sample};

#[test]
fn each_sample_has_its_verdict_its_solutions_and_its_line() {
    let cases: Vec<Value> = serde_json::from_str(&sample("expected.json")).unwrap();
    assert!(cases.len() >= 16);
    for case in cases {
        let text = |name: &str| case[name].as_str();
        let words = |name| text(name).into_iter().map(Into::into).collect();
        let file = text("file").unwrap();
        let analysis = run(&Request {
            input: words("input"),
            args: words("args"),
            call: text("call").unwrap_or("").into(),
            ..request(&sample(file))
        });

        assert_eq!(analysis.ending.id(), text("ending").or(Some("finished")), "{file}");
        if let Some(verdict) = text("verdict") {
            assert_eq!(analysis.verdict().id(), verdict, "{file}");
        }
        if let Some(solutions) = case["solutions-seen"].as_u64() {
            assert_eq!(analysis.tracks[0].distinct_solutions as u64, solutions, "{file}");
        }
        let lines = case["suspect-line"]
            .as_array()
            .map(|it| it[0].as_u64().unwrap()..=it[1].as_u64().unwrap());
        match (lines, analysis.suspect_line()) {
            (Some(lines), Some(line)) => {
                assert!(lines.contains(&(line as u64)), "{file}: line {line}")
            }
            (None, None) => assert_eq!(analysis.finding, None, "{file}"),
            (lines, line) => panic!("{file}: {line:?}, not {lines:?}"),
        }
    }
}
