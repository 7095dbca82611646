use check::notation::{self, MAX_BYTES};
use model::text::words::errors;
use test_support::size;

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    for (text, message) in [
        ("a1 b3\nc5 dd", "“dd” on line 2 is not a square"),
        ("aa1 b3 c5", "“aa1” on line 1 is not a square"),
        ("n=4 a1 e2", "E2 is off the 4×4 board"),
        ("n=40 a1", "N must be from 1 to 26, not 40"),
        ("\n[1, 3, x, 2]", "“x” is not a whole number. It is entry 3 of the vector on line 2"),
        ("2\n#N/A\n1\n3", "“#N/A” on line 2 is not a whole number"),
        ("n=6\n2 4 1 3", "N is 6, but the vector on line 2 has 4 entries"),
        (
            "[(1,2),(3,4)]",
            "the list of [row, column] pairs on line 1 does not show the board’s size. Add a line such as “n = 8” before it",
        ),
        ("1 3 2.5 4", "“2.5” is not a whole number. It is entry 3 of the vector on line 1"),
        ("1 5 8 6 3\n7 2 4", "line 2 has a list of 3 numbers, but line 1 has a list of 5"),
        (
            "[[4,1],[3,3],[0,0]]",
            "the list of [row, column] pairs on line 1 does not show the board’s size. Add a line such as “n = 8” before it",
        ),
        (
            "letting n = 4\nletting init = [[4,1]]",
            "[4, 1] on line 2 is off the 4×4 board, counting from 0",
        ),
        (".Q..\n...Q\nQ...", "the grid has 3 rows of 4 squares, so it is not square"),
        (".Q..\n.x.Q\nQ...\n..Q.", "the row “.x.Q” has more than one mark for an empty square"),
        ("1Q2/3Q/Q4/2Q1", "rank 2 of the FEN has 5 squares, not 4"),
        (&"1 ".repeat(27), "there are 27 entries in the vector, but the limit is 26"),
        (&" ".repeat(MAX_BYTES + 1), "it is over the limit of 1 MB"),
    ] {
        assert_eq!(
            errors::of_text(&notation::read(text, size(8)).unwrap_err()),
            format!("{message}.")
        );
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_told_how_to_save_the_file() {
    let message = errors::of_text(&check::decode(b"a\x001\x00").unwrap_err());
    assert!(message.contains("UTF-16") && message.ends_with("save it as UTF-8."), "{message}");
}
