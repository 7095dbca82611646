use engine::{Algorithm, Trace};
use model::Choice;
use model::algorithms::solvers::{Contender, StripRow};
use model::drawing::scene::{Mark, Ray};
use model::pages::watch::code::CodeLine;
use model::pages::watch::tree::TreeBuilder;
use model::pages::watch::{CodePanel, Moment};
use model::playback::LogSpan;
use model::playback::StopAt;
use model::text::Naming;
use proptest::prelude::*;
use test_support::{any_run, full_trace, seeded};

use crate::support::{moment, reading, sentence};

fn lit(lines: &[CodeLine]) -> Vec<&str> {
    lines.iter().filter(|line| line.is_highlighted).map(|line| line.text.trim()).collect()
}

/// Each row of the data under the board, with brackets around a marked cell.
fn strip(query: &str) -> Vec<String> {
    let rows = moment(&format!("#/watch?{query}")).strip().rows;
    let text = |row: StripRow| {
        let cells = row.cells.iter().map(|cell| {
            if cell.tone.is_some() { format!("[{}]", cell.text) } else { cell.text.clone() }
        });
        format!("{} {}", row.name, cells.collect::<Vec<_>>().join(" ")).trim().to_owned()
    };
    rows.into_iter().map(text).collect()
}

#[test]
fn each_new_step_has_its_sentence_and_its_line_of_code() {
    for (query, expected, line) in [
        (
            "algo=bitwise&step=4",
            "Mask. One expression finds the 2 free squares in row 3.",
            "free = ~(cols | ld | rd) & mask",
        ),
        (
            "algo=bitwise&step=5",
            "Pick. free & −free keeps only the lowest bit, which is C3.",
            "bit = free & -free; free ^= bit",
        ),
        (
            "algo=forward-checking&step=2",
            "Look ahead. The new queen crosses out 2 squares in row 3, which leaves 2.",
            "left[r] -= what the new queen attacks",
        ),
        (
            "algo=forward-checking&step=7",
            "Dead end. Row 2 has no square left, so the search must go back.",
            "if left[r] is empty: return",
        ),
        (
            "algo=mrv&step=6",
            "Choose. Row 3 is next: it has 2 squares left, and no row has fewer.",
            "row = empty row with the least left",
        ),
        (
            "algo=one-per-row&step=5",
            "Test. Board 1 is full. Do any two of its queens attack each other?",
            "if any two queens attack:",
        ),
        (
            "algo=arc-consistency&step=1",
            "Arc 4→3. Each square of row 4 has support: it leaves a safe square in row 3.",
            "left[r] -= what s cannot support",
        ),
        (
            "algo=arc-consistency&step=17",
            "Arc 3→2. C3 has no support: it attacks every square left in row 2.",
            "left[r] -= what s cannot support",
        ),
        (
            "algo=forward-checking&values=least-constraining&step=1",
            "Placed. A4 rules out 6 squares in the other rows. That is the fewest of the squares left to try.",
            "place(square); solve(row + 1)",
        ),
        ("algo=brute-force&step=6", "Rejected. B4 shares a row with the queen on A4.", "return"),
    ] {
        let at = moment(&format!("#/watch?n=4&{query}"));
        assert_eq!((sentence(&at).as_str(), lit(&at.pseudocode())), (expected, vec![line]));
    }
}

#[test]
fn the_data_under_the_board_marks_what_the_step_touched() {
    assert_eq!(
        strip("n=4&algo=branch-and-bound&step=6"),
        [
            "cols 1 [0] 0 0",
            "main 0 0 0 [1] 0 0 0",
            "anti 1 0 0 0 0 0 0",
            "read cols[1] = 0, main[3] = 1"
        ]
    );
    assert_eq!(
        strip("n=4&algo=bitwise&step=3"),
        ["cols [1] 0 0 0", "ld 0 [1] 0 0", "rd 0 0 0 0", "free"]
    );
    assert_eq!(strip("n=4&algo=bitwise&step=5")[3], "free 0 0 [1] 1");
    assert_eq!(
        strip("n=4&algo=mrv&step=4"),
        ["Row 4 filled", "Row 3 2 left: CD", "Row 2 [2 left: BD]", "Row 1 4 left: ABCD"]
    );
}

#[test]
fn arc_consistency_shows_its_queue_and_the_square_that_lost_its_support() {
    let query = "n=4&algo=arc-consistency&step=17";
    assert_eq!(
        strip(query),
        [
            "Row 4 filled",
            "Row 3 [1 left: D]",
            "Row 2 2 left: BD",
            "Row 1 2 left: BC",
            "Queue 5 arcs: 3→1, 2→3, 2→1, 1→3, 1→2"
        ]
    );
    let scene = moment(&format!("#/watch?{query}")).scene();
    let [from, left, right] = ["c3", "b2", "d2"].map(|name| name.parse().unwrap());
    assert!(scene.marks.contains(&(from, Mark::Unsupported)));
    assert_eq!(scene.rays, [left, right].map(|to| Ray::Attack { from, to }));
}

#[test]
fn a_jump_is_told_and_drawn_on_the_board_and_in_the_tree() {
    let trace = full_trace(moment("#/watch?algo=backjumping").run);
    let at = |position| Moment::at(&trace, position, Naming::default());
    let first = (1..1_000).find(|&position| at(position).narration().lead == "Jump.").unwrap();
    assert_eq!(at(first - 1).board().to_string(), "A8 B5 C7 D4 E6");
    assert_eq!(
        sentence(&at(first)),
        "Jump. Row 3 is a dead end. The cause is B5 and not D4, so the search jumps over D4."
    );
    assert_eq!(strip(&format!("algo=backjumping&step={first}"))[5], "Row 3 [blames 8 7 6 5]");
    assert_eq!(lit(&at(first).pseudocode()), ["if row not in b: return b"]);
    let [from, to] = ["b3", "b5"].map(|name| name.parse().unwrap());
    for (position, jumps) in [(first - 1, 0), (first, 1), (first + 1, 1)] {
        assert_eq!(at(position).scene().rays.contains(&Ray::Jump { from, to }), jumps == 1);
        let tree = TreeBuilder::new(trace.run()).tree(&trace, &at(position), &[], false);
        // The legend has the same colour once.
        assert_eq!(tree.file().matches("#8f5300").count(), 1 + jumps);
    }
}

#[test]
fn a_jump_does_not_call_a_square_attacked_that_was_explored() {
    let marks = moment("#/watch?n=6&algo=backjumping&step=496").scene().marks;
    assert!(marks.contains(&("d2".parse().unwrap(), Mark::Explored)));
    assert!(marks.contains(&("a2".parse().unwrap(), Mark::Refused)));
}

#[test]
fn the_menus_list_every_solver_with_each_order_of_values_that_it_has() {
    for &algorithm in Algorithm::ALL {
        for solver in [false, true].map(|is_lcv| Contender::new(algorithm, is_lcv)) {
            assert_eq!(Contender::from_id(solver.id()), Some(solver));
        }
    }
}

#[test]
fn the_call_stack_and_the_loops_show_where_each_level_is() {
    let at = moment("#/watch?n=4&step=6");
    let frames: Vec<_> =
        at.call_stack().iter().map(|frame| format!("{} {}", frame.text, frame.note)).collect();
    assert_eq!(frames, ["solve(0) placed A4", "solve(1) trying B3"]);
    assert_eq!(lit(&at.nested_loops()), ["for c1 in 0..4 if safe(1, c1):"]);
}

#[test]
fn every_listing_makes_a_call_for_each_placement_as_the_figure_counts() {
    for algorithm in Algorithm::ALL {
        let listing = moment(&format!("#/watch?algo={}", algorithm.id())).pseudocode();
        let calls: Vec<_> = listing[1..]
            .iter()
            .map(|line| line.text.trim())
            .filter(|text| text.contains("solve(") || text.contains("generate("))
            .collect();
        assert!(
            matches!(calls[..], [call] if call.starts_with("place(") || call.starts_with("set all")),
            "{calls:?}"
        );
    }
}

#[test]
fn a_figure_that_means_nothing_is_no_number() {
    for (algo, id) in [
        ("bitwise", "comparisons"),
        ("bitwise", "conflicts"),
        ("mrv", "pruned"),
        ("permutations", "pruned"),
    ] {
        let figure = reading(&moment(&format!("#/watch?n=5&algo={algo}&step=end")), id);
        assert_eq!((figure.value.as_str(), figure.text.as_str()), ("", "n/a"));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_step_of_every_solver_is_shown_and_explained(run in any_run(Algorithm::ALL, 6)) {
        let mut trace = Trace::new(run);
        trace.extend(300);
        let last = trace.known_steps();
        prop_assert_eq!(LogSpan::new(&trace, StopAt::Step, 0, last).lines(&trace, 0..300, Naming::default()).len() as u64, last);
        let whole = full_trace(run);
        for position in (0..=last).chain([whole.known_steps()]) {
            let at = Moment::at(&whole, position, Naming::default());
            prop_assert_eq!(lit(&at.pseudocode()).len(), 1);
            prop_assert_eq!(lit(&at.python()).len(), usize::from(run.algorithm().takes_fixed_queens()));
            prop_assert_eq!(at.call_stack().len() as u64, at.cursor.counters().depth() + 1);
            let has_loops = CodePanel::offered_for(run.algorithm(), true).contains(&CodePanel::Loops);
            prop_assert!(!has_loops || lit(&at.nested_loops()).len() <= 1);
            let strip = at.strip();
            let most_rows = if strip.is_list_of_rows { at.run.size().get() + usize::from(strip.has_footer) } else { 5 };
            prop_assert!(strip.rows.len() <= most_rows && sentence(&at).len() <= 120, "{}", sentence(&at));
            prop_assert!(!at.narration().sentence.is_empty());
            prop_assert_eq!(at.scene().board, at.cursor.board());
        }
    }
}
