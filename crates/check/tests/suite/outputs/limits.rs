//! The largest texts that are judged.

use check::notation::ErrorKind;
use check::{MAX_BYTES, Verdict, judge};

#[test]
fn a_vector_or_pairs_may_have_a_million_queens_and_no_more() {
    // For an even N that leaves 0 or 4 over 6, the odd columns and then the even ones are a
    // solution.
    let columns = |n: usize| (1..n).step_by(2).chain((0..n).step_by(2));
    let vector = |n| format!("{:?}", columns(n).collect::<Vec<_>>());
    let pairs = format!("{:?}", columns(1_000_000).enumerate().collect::<Vec<_>>());
    let column: String = columns(1_000_000).map(|column| (column + 1).to_string() + "\n").collect();
    for text in [vector(1_000_000), pairs, column] {
        let figures = judge(&text).figures()[0];
        assert_eq!(
            (figures.n, figures.verdict, figures.missing),
            (1_000_000, Verdict::Valid, None)
        );
    }
    assert_eq!(judge(&vector(999_998)).verdict(), Verdict::Faulty);
    assert_eq!(judge(&vector(1_000_002)).error().unwrap().kind(), ErrorKind::BadSize);
}

#[test]
fn a_text_may_have_a_million_boards_and_32_megabytes() {
    assert_eq!(judge(&"2 4 1 3\n".repeat(1_000_000)).figures()[0].repeats, 999_999);
    for text in [
        "2 4 1 3\n".repeat(1_000_001),
        "place 0 0\nundo 0 0\n".repeat(500_001),
        "place 0 0\n".repeat(1_000_001),
        "Q\n".repeat(8_000_001),
        "[[1,2]]".repeat(2_000_001),
        " ".repeat(MAX_BYTES + 1),
    ] {
        assert_eq!(judge(&text).error().unwrap().kind(), ErrorKind::TooLong);
    }
    assert!(check::decode(&vec![b' '; MAX_BYTES + 1]).is_err());
}

#[test]
fn a_text_of_lists_that_never_close_is_got_through() {
    assert_eq!(judge(&"init = [[\n".repeat(1_000_000)).verdict(), Verdict::Unreadable);
}
