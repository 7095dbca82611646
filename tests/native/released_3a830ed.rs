//! A program that was written against the engine at 3a830ed. It must go on working as it stands.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::str::FromStr;

use n_queens::engine::notation::{self, Form, MAX_BYTES, NotationError, Reading};
use n_queens::engine::{
    Algorithm, Board, BoardError, Counters, Cursor, Extent, Line, Pruning, Run, RunError, Size,
    Square, Step, Symmetry, Trace,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Outcome = Result<(), Box<dyn Error>>;

/// Compiles only if each of the types has the traits.
macro_rules! have {
    ([$($traits:tt)+] $($type:ty),+) => {{
        const fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

const _: () = {
    have!([Copy + Debug + Eq + Hash + Send + Sync] Algorithm, Board, Form, Line, Run, Size, Square, Symmetry);
    have!([Copy + Debug + Eq + Send + Sync] Counters, Extent, Pruning, Reading, RunError, Step);
    have!([Serialize + DeserializeOwned] Board, Counters, Form, Line, NotationError, Reading, Size, Square, Step);
    have!([Clone + Eq + Error + Send + Sync] BoardError, NotationError, RunError);
    have!([Display] Board, Size, Square);
    have!([Ord + TryFrom<usize, Error = BoardError> + Into<usize>] Size);
    have!([FromStr<Err = BoardError>] Square);
    have!([Clone + Debug + Eq + FusedIterator<Item = Step> + Send + Sync] Cursor);
    have!([Clone + Debug + Send + Sync] Trace);
    have!([Default] Counters);
};

/// Compiles only while all of these can be called in a constant.
const fn constants(size: Size, square: Square, trace: &Trace, cursor: &Cursor) -> impl Debug {
    let (run, counters) = (Run::new(Algorithm::Mrv, size).first_only(true), cursor.counters());
    (
        (size.get(), square.column(), square.file(), square.rank(), Board::empty(size).size()),
        (run.is_first_only(), run.size(), run.fixed().size(), trace.run().algorithm()),
        (run.algorithm().id(), run.algorithm().name(), run.algorithm().takes_fixed_queens()),
        (
            counters.moves(),
            counters.calls(),
            counters.depth(),
            trace.known_steps(),
            cursor.last_step(),
        ),
    )
}

#[test]
fn sizes_squares_and_boards() -> Outcome {
    let size: Size = Size::new(4)?;
    let (b4, d3): (Square, Square) = (size.square(0, 1), "d3".parse()?);
    assert_eq!(
        (size.row_of(d3), size.contains(b4), size.squares().count(), Size::MAX),
        (1, true, 16, 26)
    );
    assert_eq!((b4.line_to(d3), b4.attacks(d3)), (None::<Line>, false));
    match b4.line_to("c3".parse()?) {
        Some(Line::MainDiagonal) => {}
        other @ (Some(Line::Row | Line::Column | Line::AntiDiagonal) | None) => panic!("{other:?}"),
    }

    let board: Board = Board::with_queens(size, [b4, d3])?;
    assert!(board.has_queen(b4) && !board.is_solution());
    assert_eq!(board.queens().clone().collect::<Vec<Square>>(), [b4, d3]);
    assert_eq!((board.queen_count(), board.threat("d4".parse()?)), (2_usize, 2_usize));
    assert_eq!(board.attackers("a4".parse()?).collect::<Vec<Square>>(), [b4]);
    assert_eq!(board.attacking_pairs().next(), None::<(Square, Square)>);
    assert_eq!(board.resized(Size::new(3)?), Board::empty(Size::new(3)?));
    let images: [Symmetry; 8] = Symmetry::ALL;
    assert_eq!(
        images.map(|image| image.apply(size, b4).to_string()),
        ["B4", "D3", "C1", "A2", "C4", "B1", "A3", "D2"]
    );
    assert_eq!(board.transformed(Symmetry::Mirror).to_string(), "A3 C4");

    assert_eq!(Size::new(0), Err(BoardError::BadSize(0)));
    assert_eq!("a0".parse::<Square>(), Err(BoardError::BadSquare("a0".into())));
    assert_eq!(
        Board::with_queens(Size::new(3)?, [b4]),
        Err(BoardError::OffBoard(b4, Size::new(3)?))
    );
    Ok(())
}

#[test]
fn runs_and_traces() -> Outcome {
    let size = Size::new(4)?;
    let algorithms = [
        Algorithm::Backtracking,
        Algorithm::BranchAndBound,
        Algorithm::Bitwise,
        Algorithm::ForwardChecking,
        Algorithm::Mrv,
        Algorithm::Permutations,
        Algorithm::OnePerRow,
        Algorithm::BruteForce,
    ];
    for algorithm in algorithms {
        assert!(
            Algorithm::ALL.contains(&algorithm)
                && Algorithm::from_id(algorithm.id()) == Some(algorithm)
        );
        let run = Run::new(algorithm, size);
        assert_eq!(run.start().filter_map(squares_of).count(), run.start().count());
    }

    let mut trace = Trace::new(Run::new(Algorithm::Backtracking, size));
    assert_eq!((trace.extent(), Trace::MAX_STEPS), (Extent::Growing, 1 << 30));
    trace.extend(1_000);
    assert!(match trace.extent() {
        Extent::Complete => true,
        Extent::Growing | Extent::Truncated => false,
    });
    let cursor: Cursor = trace.seek(trace.solution_positions()[0]).ok_or("no solution")?;
    let Counters {
        steps, checks, comparisons, conflicts, placements, backtracks, solutions, ..
    } = cursor.counters();
    assert_eq!(
        [steps, checks, comparisons, conflicts, placements, backtracks, solutions],
        [57_u64, 26, 36, 18, 8, 4, 1]
    );
    assert_eq!((cursor.board().to_string().as_str(), cursor.is_finished()), ("A2 B4 C1 D3", false));
    assert_eq!(trace.nodes_by_depth(steps), Some(vec![1_u64, 2, 3, 2, 1]));
    let pruning: Pruning = cursor.pruning().ok_or("nothing is pruned")?;
    assert_eq!((pruning.examined, pruning.covered), (7_u64, 115_u128));
    assert_eq!(format!("{:.1} {:.1}", pruning.ratio(), pruning.per_cent()), "16.4 93.9");
    assert!(format!("{:?}", constants(size, cursor.path()[0], &trace, &cursor)).contains("'B'"));

    let (a1, b2) = ("a1".parse()?, "b2".parse()?);
    let fixed = |queens: &[Square]| Board::with_queens(size, queens.to_vec());
    assert_eq!(
        Run::with_fixed(Algorithm::Mrv, fixed(&[a1, b2])?),
        Err(RunError::FixedQueensAttack(a1, b2))
    );
    assert_eq!(
        Run::with_fixed(Algorithm::OnePerRow, fixed(&[a1])?),
        Err(RunError::NeedsEmptyBoard(Algorithm::OnePerRow))
    );
    Ok(())
}

/// It is `None` for a kind of step that came later.
fn squares_of(step: Step) -> Option<Vec<Square>> {
    Some(match step {
        Step::Check { square, comparisons: 0..=u8::MAX }
        | Step::Place(square)
        | Step::Backtrack(square)
        | Step::Pick(square) => vec![square],
        Step::Conflict { square, attacker, line: _ }
        | Step::Reject { queen: square, attacker, line: _ } => vec![square, attacker],
        Step::Solution
        | Step::Test { comparisons: 0..=u16::MAX }
        | Step::Mask { row: 0..4_u8, free: 0..=4_u8 }
        | Step::CrossOut { row: 0..4_u8, tested: 0..=4_u8, left: 0..=4_u8 }
        | Step::WipeOut { row: 0..4_u8 }
        | Step::Choose { row: 0..4_u8, left: 0..=4_u8 } => vec![],
        _ => return None,
    })
}

#[test]
fn boards_as_text_and_through_serde() -> Outcome {
    let size = Size::new(4)?;
    let text: String = notation::decode(b"2 4 1 3")?;
    let reading: Reading = notation::read(&text, size)?;
    let Reading { board, form, is_one_based, boards, .. } = reading;
    assert_eq!((form, is_one_based, boards), (Form::Vector, true, 1_usize));
    assert_eq!(reading.transposed(), Some(board.transformed(Symmetry::Transpose)));
    for form in [Form::Squares, Form::Vector, Form::Grid, Form::Fen, Form::CspLib, Form::Latex] {
        assert_eq!(notation::read(&notation::write(&board, form)?, size)?.board, board);
    }
    let error: NotationError = notation::decode(&vec![b'a'; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "it is over the limit of 1 MB");

    let step: Step = serde_json::from_str(r#"{"Place": {"column": 1, "rank": 4}}"#)?;
    assert_eq!(step, Step::Place("b4".parse()?));
    let stored = format!(r#"{{"size": 4, "columns": [4, 1, 8, 2{}]}}"#, ", 0".repeat(22));
    assert_eq!(serde_json::from_str::<Board>(&stored)?, board);
    Ok(())
}
