//! The notation for squares, and the run by column.

use engine::{Algorithm, Square, Symmetry, Trace};
use jobs::ReadJob;
use model::algorithms::solvers::StripRow;
use model::drawing::scene::{Ray, Scene};
use model::pages::watch::Moment;
use model::pages::watch::predict::{Question, Quiz};
use model::playback::LogSpan;
use model::playback::StopAt;
use model::text::{Direction, Labels, Naming};
use proptest::prelude::*;
use test_support::{any_run, board, full_trace, reports, seeded, size};

use crate::support::{has_chess_name, moment, sentence, watch_link};

const BY_COLUMN: Naming = Naming { labels: Labels::Chess, direction: Direction::ByColumn };

/// Every word that Watch has for a position.
fn all_words(trace: &Trace, position: u64, naming: Naming) -> String {
    let at = Moment::at(trace, position, naming);
    let code = [at.pseudocode(), at.call_stack(), at.nested_loops()].concat();
    let log = LogSpan::new(trace, StopAt::Step, position.saturating_sub(1), position);
    let cells = |row: StripRow| row.cells.into_iter().map(|cell| cell.text).chain([row.name]);
    let mut words = vec![sentence(&at), at.strip().title];
    words.extend(code.into_iter().flat_map(|line| [line.text, line.note]));
    words.extend(log.lines(trace, 0..log.lines, naming).into_iter().map(|line| line.text));
    words.extend(at.strip().rows.into_iter().flat_map(cells));
    words.join("\n")
}

fn squares_of(scene: &Scene) -> Vec<Square> {
    let ends = |ray: &Ray| match *ray {
        Ray::Attack { from, to } | Ray::Jump { from, to } | Ray::Reach { from, to } => [from, to],
        Ray::Probe { through, .. } => [through; 2],
    };
    (scene.pieces.iter().map(|piece| piece.square))
        .chain(scene.frames.iter().map(|frame| frame.0))
        .chain(scene.marks.iter().map(|mark| mark.0))
        .chain(scene.scores.iter().map(|heat| heat.square))
        .chain(scene.rays.iter().flat_map(ends))
        .collect()
}

#[test]
fn by_column_the_cells_that_stand_for_rows_are_headed_with_them() {
    for algo in ["bitwise", "branch-and-bound"] {
        let rows = moment(&format!("#/watch?n=4&by=column&algo={algo}")).strip().rows;
        let heading: Vec<_> = rows[0].cells.iter().map(|cell| cell.text.as_str()).collect();
        assert_eq!((heading, rows[1].name.as_str()), (vec!["4", "3", "2", "1"], "rows"));
    }
}

#[test]
fn one_step_in_each_notation_and_direction() {
    for (query, expected) in [
        ("", "B7 shares a diagonal with the queen on A8."),
        ("labels=one", "(2, 2) shares a diagonal with the queen on (1, 1)."),
        ("labels=zero&step=4", "(1, 0) shares a column with the queen on (0, 0)."),
        ("by=column&step=4", "B8 shares a row with the queen on A8."),
        ("by=column&labels=one&step=8", "Nothing attacks (3, 2), so a queen goes there."),
        ("n=4&step=17", "Row 2 has no square left to try, so C3 comes off."),
        ("n=4&step=17&labels=zero", "Row 2 has no square left to try, so (1, 2) comes off."),
        ("n=4&step=17&labels=one", "Row 3 has no square left to try, so (2, 3) comes off."),
        ("n=4&step=17&by=column", "Column C has no square left to try, so B2 comes off."),
    ] {
        assert_eq!(moment(&format!("#/watch?step=6&{query}")).narration().sentence, expected);
    }
}

#[test]
fn a_few_pasted_pairs_are_squares_in_the_readers_notation() {
    let read = |text: &str, base| {
        let outcome = reports(ReadJob::new(text.into(), size(8), base)).pop().flatten().unwrap();
        outcome.ok().map(|reading| reading.board)
    };
    assert_eq!(read("(2, 3)", Some(1)), Some(board(8, "c7")));
    assert_eq!(read(" (2,3), (4,\u{a0}4)\n", Some(0)), Some(board(8, "d6 e4")));
    assert_eq!(read("(1, 2) (2, 4) (3, 1) (4, 3)", Some(1)), Some(board(4, "a2 b4 c1 d3")));
    assert_eq!((read("(2, 3)", None), read("(9, 3)", Some(1))), (None, None));
}

#[test]
fn a_boards_edges_and_label_follow_the_notation() {
    let queens = board(4, "a2 b4 c1 d3");
    for (labels, edges, label) in [
        (Labels::Chess, ["4", "A"], "A2 B4 C1 D3"),
        (Labels::FromOne, ["1", "1"], "(1, 2) (2, 4) (3, 1) (4, 3)"),
        (Labels::FromZero, ["0", "0"], "(0, 1) (1, 3) (2, 0) (3, 2)"),
    ] {
        let names = labels.on(size(4));
        assert_eq!([names.row_label(0), names.column_label(0)], edges);
        assert_eq!(labels.queens(&queens).replace('\u{a0}', " "), label);
    }
}

#[test]
fn by_column_the_fixed_queens_stay_and_the_counters_are_those_of_their_mirror_image() {
    assert_eq!(moment("#/watch?n=4&by=column&first=1&step=end").board(), board(4, "a3 b1 c4 d2"));
    let by_column = moment("#/watch?by=column&queens=b4,d5&step=end");
    assert_eq!(by_column.board(), board(8, "b4 d5"));
    assert_eq!(
        by_column.cursor.counters(),
        moment("#/watch?queens=e7,d5&step=end").cursor.counters()
    );
    assert_ne!(
        by_column.cursor.counters(),
        moment("#/watch?queens=b4,d5&step=end").cursor.counters()
    );
}

#[test]
fn predict_takes_its_guesses_and_gives_its_reasons_by_column() {
    let trace = full_trace(watch_link("#/watch?n=4").run);
    let (question, mut quiz) = (Question::at(&trace, 2, BY_COLUMN), Quiz::default());
    for (guess, reason) in [
        ("b4", "The queen on A4 attacks B4, along its row."),
        ("c3", "C3 is safe, but column B comes first: the solver fills the columns from the left."),
        ("b1", "B1 is safe, but a safe square higher up comes first."),
    ] {
        assert_eq!(quiz.guess(&question, guess.parse().unwrap()), None);
        assert_eq!(quiz.narration(&question).sentence, format!("{reason} Try again."));
    }
    assert_eq!(quiz.guess(&question, "b2".parse().unwrap()), Some(8));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_word_of_watch_is_left_in_another_notation_or_direction(run in any_run(Algorithm::ALL, 6)) {
        let mut trace = Trace::new(run);
        trace.extend(200);
        for position in 0..=trace.known_steps() {
            let numbered = all_words(&trace, position, Naming::by_row(Labels::FromOne));
            prop_assert!(!has_chess_name(&numbered) && !numbered.contains('$'), "{numbered}");

            let [by_row, by_column] = [Naming::default(), BY_COLUMN].map(|naming| Moment::at(&trace, position, naming));
            let count = |at: &Moment, word| sentence(at).to_lowercase().matches(word).count();
            prop_assert_eq!(count(&by_row, "row"), count(&by_column, "column"), "{}", sentence(&by_column));
            prop_assert!(!all_words(&trace, position, BY_COLUMN).contains('$'));

            let (scene, mirrored) = (by_row.scene(), by_column.scene());
            prop_assert_eq!(mirrored.board, scene.board.transformed(Symmetry::Transpose));
            let images = squares_of(&scene).into_iter().map(|square| Symmetry::Transpose.apply(run.size(), square).unwrap());
            prop_assert_eq!(squares_of(&mirrored), images.collect::<Vec<_>>());
        }
    }
}
