//! The names that the docs show, used as a program would use them.

use std::error::Error;

use n_queens::engine::check::{self, Verdict};
use n_queens::engine::notation::{self, Form};
use n_queens::engine::{
    Algorithm, Board, Extent, Run, Size, Step, Trace, completion, count, local, search,
};

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn a_board_is_edited_and_completed() -> Outcome {
    let mut board = Board::empty(Size::new(4)?);
    board.place("a4".parse()?)?;
    board.place("d1".parse()?)?;
    board.remove("d1".parse()?)?;
    board.move_queen("a4".parse()?, "b4".parse()?)?;
    assert_eq!(completion::complete(&board)?.to_string(), "A2 B4 C1 D3");
    assert_eq!(completion::solutions(&board).count(), 1);
    assert_eq!(count::solutions(board.size())?, 2);
    Ok(())
}

#[test]
fn both_kinds_of_search_reach_a_solution() -> Outcome {
    let size = Size::new(5)?;
    let path = search::Search::new(search::Strategy::AStar, size)?.run().path?;
    assert!(path.last().is_some_and(Board::is_solution));
    assert!(
        local::Search::new(local::Method::MinConflicts, size).seed(1).run().board.is_solution()
    );
    Ok(())
}

#[test]
fn a_trace_reaches_the_steps_that_a_cursor_takes() -> Outcome {
    let run = Run::new(Algorithm::Backtracking, Size::new(4)?);
    let mut cursor = run.start();
    cursor.find(|&step| step == Step::Solution);
    assert_eq!(cursor.board().to_string(), "A2 B4 C1 D3");
    assert_eq!((cursor.counters().steps, cursor.counters().checks), (57, 26));

    let mut trace = Trace::new(run);
    trace.extend(1_000);
    assert_eq!(trace.extent(), Extent::Complete);
    assert_eq!(trace.seek(trace.solution_positions()[0]), Some(cursor));
    Ok(())
}

#[test]
fn a_board_is_read_written_and_judged() -> Outcome {
    let size = Size::new(4)?;
    let board = notation::read("2 4 1 3", size)?.board;
    for form in [Form::Squares, Form::Vector, Form::Grid, Form::Fen, Form::CspLib, Form::Latex] {
        let text = notation::write(&board, form)?;
        assert_eq!(notation::read(&text, size)?.board, board);
    }
    let file = notation::write(&board, Form::Grid)?.into_bytes();
    assert_eq!(check::judge(&check::decode(&file)?).verdict(), Verdict::Valid);
    Ok(())
}
