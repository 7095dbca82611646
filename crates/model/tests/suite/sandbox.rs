use engine::{Board, Square};
use jobs::{Completions, CompletionsJob, Job};
use model::drawing::scene::{Heat, Look};
use model::pages::sandbox::{self, Cause, Edit, Families, GameState, History, Saved, words};
use model::store::record::Record;
use model::text::Labels;
use proptest::prelude::*;
use test_support::{any_board, board, catalogue, reports, seeded, size};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/sandbox-v1.json");

const RESIZED: &str = include_str!("../../../../tests/fixtures/sandbox-v1-resized.json");
const CLEARED: &str = include_str!("../../../../tests/fixtures/sandbox-v1-cleared.json");

fn state(n: usize, queens: &str) -> GameState {
    GameState { board: board(n, queens), before_resize: None }
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The verdict after the first piece of the count, or after all of it up to N = 12.
fn verdict(board: &Board) -> String {
    let mut job = CompletionsJob::new(board);
    let found = if board.size().get() <= 12 {
        reports(job).pop().unwrap()
    } else {
        job.advance();
        job.report()
    };
    let narration =
        words::verdict(board, Some(&found), false, Some(&catalogue(size(8))), Labels::Chess);
    format!("{} {}", narration.lead, narration.sentence)
}

#[test]
fn a_count_that_ends_with_nothing_found_says_so() {
    let nothing_yet = Completions { count: 0, is_exact: false, per_square: vec![] };
    let lead = |is_counting| {
        words::verdict(&board(26, "a1"), Some(&nothing_yet), is_counting, None, Labels::Chess).lead
    };
    assert_eq!([lead(true), lead(false)], ["Looking ahead.", "No verdict."]);
}

#[test]
fn each_kind_of_board_has_its_own_verdict() {
    for (n, queens, expected) in [
        (8, "", "Your move. Choose a square for a queen. 8×8 has 92 solutions."),
        (8, "a1", "On track. 4 solutions keep this queen."),
        (4, "a2 b4", "On track. 1 solution keeps these queens."),
        (8, "a1 c3", "Conflict. A1 and C3 attack each other."),
        (8, "a1 c1 h1", "Conflict. 3 pairs of queens attack each other, such as A1 and H1."),
        (8, "a1 b3", "Dead end. Nothing attacks these queens, but no solution contains them all."),
        (3, "a1", "No solution. 3×3 has no solution at all."),
        (8, "a6 b3 c5 d7 e1 f4 g2 h8", "Solved! This is solution 92 of 92, in family 1 of 12."),
    ] {
        assert_eq!(verdict(&board(n, queens)), expected);
    }
    assert!(verdict(&board(20, "a1")).starts_with("On track. At least "));
}

#[test]
fn undo_and_redo_walk_the_edits_and_a_new_edit_ends_the_redos() {
    let mut history = History::new(board(8, ""));
    history.edit(Edit::Toggle(square("a1")));
    history.edit(Edit::Move { from: square("a1"), to: square("b2") });
    history.edit(Edit::Move { from: square("h8"), to: square("c3") });
    history.undo();
    assert_eq!(history.board(), board(8, "a1"));
    history.redo();
    assert_eq!(history.board(), board(8, "b2"));
    history.undo();
    history.edit(Edit::Toggle(square("a1")));
    assert_eq!((history.board(), history.can_redo()), (board(8, ""), false));
}

#[test]
fn a_run_of_resizes_is_one_edit_and_loses_no_queen_on_the_way() {
    let mut history = History::new(board(8, "a1 h7"));
    for n in [7, 3, 8, 9, 10] {
        history.edit(Edit::Resize(size(n)));
    }
    assert_eq!(history.board(), board(10, "a1 h7"));
    history.undo();
    assert_eq!((history.board(), history.can_undo()), (board(8, "a1 h7"), false));
}

#[test]
fn a_version_1_record_opens_and_a_damaged_one_does_not() {
    let plain = Saved { state: state(12, "a1 a12 k9"), others: vec![], replaced: vec![] };
    let resized = Saved {
        state: GameState { board: board(4, "a1"), before_resize: Some(board(8, "a1 h7")) },
        others: vec![board(6, "b2")],
        replaced: vec![],
    };
    let cleared =
        Saved::after_move(None, board(8, "a1 h7"), state(8, "")).replacing(board(8, "a1 h7"));
    for (saved, text) in [(plain, VERSION_1), (resized, RESIZED), (cleared, CLEARED)] {
        assert_eq!(
            saved.to_record().merged_over(Record::parse(RESIZED)),
            Some(Record::parse(text))
        );
        assert_eq!(Saved::from_record(&Record::parse(text)), Some(saved));
    }
    for damaged in ["", "[]", &VERSION_1.replace(":12", ":4"), &VERSION_1.replace(":1}", ":2}")] {
        assert_eq!(Saved::from_record(&Record::parse(damaged)), None, "{damaged}");
    }
}

#[test]
fn a_resize_that_is_taken_up_later_still_loses_no_queen() {
    let mut first = History::new(board(8, "a1 h7"));
    first.edit(Edit::Resize(size(4)));
    let mut second = History::new(board(5, ""));
    second.resume(first.state());
    second.edit(Edit::Resize(size(8)));
    assert_eq!(second.board(), board(8, "a1 h7"));
}

#[test]
fn a_move_on_another_board_sets_the_saved_one_aside() {
    let first = Saved::after_move(None, board(8, ""), state(8, "a1"));
    let next = Saved::after_move(Some(first), board(8, "a1"), state(8, "a1 b3"));
    assert!(next.others.is_empty() && next.continues_from(board(8, "a1")));
    let elsewhere = Saved::after_move(Some(next), board(4, ""), state(4, "a2"));
    assert_eq!(elsewhere.others, [board(8, "a1 b3")]);
    assert!(!elsewhere.continues_from(board(8, "a1 b3")));
}

#[test]
fn every_cleared_board_is_kept_and_going_back_to_one_costs_no_other() {
    let clear = |stored, queens| {
        let built = Saved::after_move(stored, board(8, ""), state(8, queens));
        Saved::after_move(Some(built), board(8, queens), state(8, "")).replacing(board(8, queens))
    };
    let cleared = clear(Some(clear(None, "a1")), "b2");
    let playing = Saved::after_move(Some(cleared), board(8, ""), state(8, "c3"));
    let reloaded = Saved::from_record(&playing.to_record()).unwrap();
    assert!(reloaded.earlier_boards().eq([board(8, "b2"), board(8, "a1")]));
    let undone = Saved::after_move(Some(reloaded), board(8, "c3"), state(8, "b2"));
    assert!(undone.earlier_boards().eq([board(8, "c3"), board(8, "a1")]));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_picture_agrees_with_the_plain_rules(board in any_board(26, 60)) {
        let scene = sandbox::scene(board, None, None);
        prop_assert_eq!(scene.pieces.len(), board.queen_count());
        for piece in &scene.pieces {
            prop_assert_eq!(piece.look == Look::Attacked, board.threat(piece.square) > 0);
        }
        let attacked = board.size().squares().filter(|&square| !board.has_queen(square) && board.threat(square) > 0);
        let threats: Vec<_> = attacked.map(|square| (square, board.threat(square) as u64)).collect();
        prop_assert!(scene.marks.iter().map(|mark| mark.0).eq(threats.iter().map(|threat| threat.0)));
        prop_assert!(Heat::of_threats(&board).iter().map(|heat| (heat.square, heat.count)).eq(threats));

        let pairs = board.attacking_pairs().count();
        let sentence = words::verdict(&board, None, true, None, Labels::Chess).sentence.replace(',', "");
        prop_assert!(pairs < 2 || sentence.starts_with(&format!("{pairs} pairs")), "{}", sentence);
    }
}

#[test]
fn a_family_counts_once_and_only_if_it_is_built_by_hand() {
    let mut families = Families::default();
    families.record = Record::parse(include_str!("../../../../tests/fixtures/families-v1.json"));
    let mut build = |from: &str, queens: &str, helped: &str| {
        let mut before = board(6, from);
        for name in queens.split(' ') {
            let after = Edit::Toggle(square(name)).applied_to(before);
            families.record_change(
                before,
                after,
                if name == helped { Cause::Hint } else { Cause::OwnMove },
            );
            before = after;
        }
        (families.found(size(6)).len(), families.discovery.is_some())
    };
    assert_eq!(build("a3 b6 c2 d5 e1", "f4", ""), (0, false));
    // The game that an earlier visit left, and then another solution of the one family that 6×6
    // has.
    assert_eq!(build("a2 b4 c6 d1 e3", "f5", ""), (1, true));
    assert_eq!(build("", "a3 b6 c2 d5 e1 f4", ""), (1, false));
    assert_eq!(
        families.record_change(board(1, ""), board(5, "a2 b4 c1 d3 e5"), Cause::OwnMove),
        None
    );
    assert_eq!(families.found(size(4)), ["A2 B4 C1 D3"]);
    assert_eq!(words::families_reading(5, size(8)).text, "5 of 12");
}

#[test]
fn a_hint_spoils_a_board_even_if_it_is_undone() {
    let mut families = Families::default();
    let boards = ["", "a2", "a2 b4", "a2 b4 c1", "a2 b4 c1 d3", "a2 b4 c1", "a2 b4 c1 d3"]
        .map(|queens| board(4, queens));
    let causes =
        [Cause::OwnMove, Cause::OwnMove, Cause::OwnMove, Cause::Hint, Cause::Other, Cause::OwnMove];
    for (pair, cause) in boards.windows(2).zip(causes) {
        families.record_change(pair[0], pair[1], cause);
    }
    assert_eq!(families.found(size(4)), [""; 0]);
}
