use engine::{Board, Line, Size, Square};
use test_support::{board, size};

#[test]
fn sizes_run_from_1_to_26() {
    let accepted: Vec<_> = (0..300).filter(|&n| Size::new(n).is_ok()).collect();
    assert_eq!(accepted, (1..=26).collect::<Vec<_>>());
}

#[test]
fn every_square_name_reads_back_in_either_case() {
    for square in size(26).squares() {
        assert_eq!(square.to_string().parse(), Ok(square));
        assert_eq!(square.to_string().to_lowercase().parse(), Ok(square));
    }
}

#[test]
fn other_names_are_refused() {
    for name in ["", "a", "1", "a0", "a27", "a+1", "aa1", "é1", "a1 ", "a99999999999999999999999"]
    {
        assert!(name.parse::<Square>().is_err(), "{name}");
    }
}

#[test]
fn a_label_goes_by_file_and_then_from_the_top() {
    assert_eq!(board(12, "b1 a2 b12 a10").to_string(), "A10 A2 B12 B1");
}

#[test]
fn a_queen_off_the_board_is_named() {
    let error = Board::with_queens(size(8), ["i3".parse().unwrap()]).unwrap_err();
    assert_eq!(error.to_string(), "I3 is off the 8×8 board");
}

#[test]
fn a_queen_in_between_does_not_block_an_attack() {
    let three_in_a_row = board(8, "a4 c4 h4");
    assert_eq!(three_in_a_row.attacking_pairs().count(), 3);
    assert_eq!(three_in_a_row.threat("a4".parse().unwrap()), 2);
    assert_eq!(three_in_a_row.threat("b4".parse().unwrap()), 3);
}

#[test]
fn each_line_is_told_from_the_others() {
    let from: Square = "d4".parse().unwrap();
    let lines = ["h4", "d1", "a7", "g7", "e6", "d4"].map(|to| from.line_to(to.parse().unwrap()));
    let expected = [Line::Row, Line::Column, Line::MainDiagonal, Line::AntiDiagonal].map(Some);
    assert_eq!(lines[..4], expected);
    assert_eq!(lines[4..], [None, None]);
}
