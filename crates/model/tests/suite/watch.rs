use engine::{Extent, Trace};
use model::Tone;
use model::drawing::scene::{Look, Mark, Ray};
use model::pages::watch::found_solutions;
use model::playback::LogSpan;
use model::playback::StopAt;
use model::text::{Direction, Naming, Reading};
use test_support::{full_trace, reference};

use crate::support::{moment, reading, sentence, watch_link};

#[test]
fn every_reference_row_holds() {
    for row in reference("watch") {
        let link = row["link"].as_str().unwrap();
        let moment = moment(link);
        for (name, expected) in row.as_object().unwrap() {
            match name.as_str() {
                "link" => {}
                "queens" => assert_eq!(&moment.cursor.board().to_string(), expected, "{link}"),
                id => assert_eq!(
                    reading(&moment, id).value.parse().ok(),
                    expected.as_f64(),
                    "{id} of {link}"
                ),
            }
        }
    }
}

#[test]
fn pruned_is_a_dash_at_first_and_never_reads_100() {
    assert_eq!(reading(&moment("#/watch?step=20"), "pruned"), Reading::not_applicable());
    assert_eq!(reading(&moment("#/watch?step=end"), "pruned").text, "99.985%");
    let far = reading(&moment("#/watch?n=20&first=1&step=end"), "pruned");
    assert!(far.text.starts_with("1 in ") && far.text.contains("×10²"), "{far:?}");
    assert!((99.9995..100.0).contains(&far.value.parse::<f64>().unwrap()), "{far:?}");
}

#[test]
fn a_run_past_the_limit_is_cut_there_and_says_so() {
    let moment = moment("#/watch?n=26&algo=branch-and-bound&step=end");
    assert_eq!(
        (moment.extent, moment.cursor.counters().steps),
        (Extent::Truncated, Trace::MAX_STEPS)
    );
    assert!(sentence(&moment).ends_with("The whole search is longer."));
    assert_eq!(reading(&moment, "total-steps").value, "");
}

#[test]
fn the_narration_says_what_happened_and_why() {
    for (query, expected) in [
        ("", "Ready. Press Play to place 8 queens so that none attacks another."),
        ("queens=b4,d5", "Ready. Press Play to add 6 queens to the 2 fixed."),
        ("step=2", "Placed. Nothing attacks A8, so a queen goes there."),
        ("step=4", "Conflict. A7 shares a column with the queen on A8."),
        ("step=2975", "Check. Is B3 safe from the 5 queens on the board?"),
        ("step=2976", "Conflict. B3 shares a diagonal with the queen on E6."),
        ("n=4&step=17", "Backtrack. Row 2 has no square left to try, so C3 comes off."),
        ("step=1857", "Placed. Nothing attacks D1. All the queens are now placed."),
        ("step=1858", "Solution 1. Every row has a queen, and none attacks another."),
        ("step=1859", "Backtrack. The queen on D1 comes off, to look for more solutions."),
        ("step=end", "Finished. Every branch was tried: 8×8 has 92 solutions."),
        ("n=2&first=1&step=end", "No solution. Every branch was tried: 2×2 has no solution."),
        (
            "queens=a1,b3&step=end",
            "No solution. Every branch was tried: 8×8 has no solution with the fixed queens.",
        ),
    ] {
        assert_eq!(sentence(&moment(&format!("#/watch?{query}"))), expected);
    }
}

#[test]
fn a_conflict_draws_its_ray_and_a_queen_that_is_not_on_the_board() {
    let scene = moment("#/watch?step=2976").scene();
    let square = |name: &str| name.parse().unwrap();
    assert_eq!(scene.rays, [Ray::Attack { from: square("b3"), to: square("e6") }]);
    assert_eq!((scene.band, scene.marks), (Some(5), vec![(square("a3"), Mark::Refused)]));
    let ghost = scene.pieces.last().unwrap();
    assert_eq!((ghost.square, ghost.look), (square("b3"), Look::Ghost(Tone::Conflict)));
    assert!(!scene.board.has_queen(ghost.square));
}

#[test]
fn the_log_lists_the_stops_since_it_was_cleared() {
    let trace = full_trace(watch_link("#/watch").run);
    let log = |stop_at, cleared_at, position| {
        let span = LogSpan::new(&trace, stop_at, cleared_at, position);
        let lines = span.lines(&trace, 0..span.lines, Naming::default());
        lines.iter().map(|line| format!("{} {}", line.position, line.text)).collect::<Vec<_>>()
    };
    assert_eq!(
        log(StopAt::Step, 0, 4),
        ["1 Check A8", "2 Placed A8", "3 Check A7", "4 A7 attacked by A8"]
    );
    assert_eq!(
        log(StopAt::Move, 1_856, 1_860),
        ["1858 Placed D1: solution 1", "1859 Took back D1"]
    );
    assert_eq!(log(StopAt::Solution, 0, 1_860), ["1858 Solution 1"]);
    assert_eq!(log(StopAt::Step, 50, 40), [""; 0]);

    let capped = log(StopAt::Step, 0, 33_588);
    assert_eq!((capped.len(), capped[9_999].as_str()), (10_000, "33588 Took back H8"));
}

#[test]
fn the_gallery_replays_any_window_of_solutions() {
    let trace = full_trace(watch_link("#/watch").run);
    let found = found_solutions(&trace, 90..95, Direction::ByRow);
    assert_eq!(found.iter().map(|found| found.number).collect::<Vec<_>>(), [91, 92]);
    assert_eq!(found[1].board.to_string(), "A6 B3 C5 D7 E1 F4 G2 H8");
    assert_eq!(found[1].position, trace.solution_positions()[91]);
}
