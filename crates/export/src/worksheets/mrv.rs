//! The worksheet that asks for two rounds of forward checking, each followed by MRV's choice.

use engine::{Algorithm, Board, Cursor, Run, Size, SizeIndex, SolverData, Square, Step, set_bits};
use model::Tone;
use model::drawing::scene::{Look, Mark, Piece};
use model::pages::watch::WatchLink;
use model::text::Names;
use model::text::format::capitalised;

use super::question::{Answer, Blank, Question, Table, plain_scene, watch_step};
use super::{Description, pools};

pub const DESCRIPTION: Description =
    Description { sizes: 4..=10, has_direction: true, rules: RULES, pools, question };

const RULES: &str = "Forward checking crosses out each square of an empty $row that a queen \
    attacks. MRV (minimum remaining values) then takes the empty $row with the fewest squares \
    left. If $rows tie, it takes the one nearest the board’s $top. It tries that $row’s $leftmost \
    remaining square first.";

/// The start of a run: it chooses a row, places a queen, and chooses again.
struct Opening {
    run: Run,
    /// The cursor at each choice, and the row that was chosen.
    choices: [(Cursor, usize); 2],
    queen: Square,
}

impl Opening {
    /// `None` if a row loses all its squares before the second choice.
    fn of(board: Board) -> Option<Self> {
        let run = Run::with_fixed(Algorithm::Mrv, board).ok()?;
        let mut cursor = run.start();
        let choice = |cursor: &mut Cursor| match cursor
            .find(|step| !matches!(step, Step::CrossOut { .. }))?
        {
            Step::Choose { row, .. } => Some((cursor.clone(), row.into())),
            _ => None,
        };
        let first = choice(&mut cursor)?;
        let Step::Place(queen) = cursor.next()? else { return None };
        Some(Self { run, choices: [first, choice(&mut cursor)?], queen })
    }

    /// A bit mask of the squares that a row has left at a choice. `None` if the row has a queen.
    fn remaining(&self, choice: usize, row: usize) -> Option<u32> {
        let cursor = &self.choices[choice].0;
        let SolverData::Remaining { squares, .. } = cursor.solver_data() else { return None };
        (cursor.board().empty_rows() >> row & 1 == 1).then(|| squares[row])
    }
}

/// From 6×6 up there are enough boards to keep only those where MRV does not choose the first empty
/// row, which would have come next anyway.
fn pools(size: Size) -> Vec<Vec<Board>> {
    pools::sample(|rng| {
        let board = pools::non_attacking_board(size, size.get() / 3, rng)?;
        let skips_first_empty_row =
            Some(Opening::of(board)?.choices[0].1) != set_bits(board.empty_rows()).next();
        (skips_first_empty_row || size.get() < 6).then_some(board)
    })
}

fn question(board: Board, names: Names) -> Question {
    let opening = Opening::of(board).expect("a board of the pool has an opening");
    let (size, direction) = (board.size(), names.direction);
    let link =
        |position| watch_step(&WatchLink { direction, ..WatchLink::to(opening.run) }, position);
    let choice = |label: &str, (cursor, row): &(Cursor, usize)| Answer {
        label: direction.words(label),
        text: names.row(*row),
        step: link(cursor.counters().steps),
    };
    let row = |row| {
        let count = |choice| {
            opening
                .remaining(choice, row)
                .map_or("–".into(), |remaining| remaining.count_ones().to_string())
        };
        (vec![names.row_label(row), count(0), count(1)], None)
    };

    let mut scene = plain_scene(board);
    scene.pieces.push(Piece {
        key: size.get(),
        square: opening.queen,
        look: Look::Ghost(Tone::Safe),
    });
    for square in size.squares() {
        let is_crossed_out = |choice| {
            opening
                .remaining(choice, size.row_index(square))
                .is_some_and(|remaining| remaining >> square.column() & 1 == 0)
        };
        let mark = if is_crossed_out(0) {
            Some(Mark::Refused)
        } else {
            is_crossed_out(1).then_some(Mark::Unsupported)
        };
        scene.marks.extend(mark.map(|mark| (square, mark)));
    }
    Question {
        board: direction.board(board),
        tasks: [
            "Cross out the squares, and write how many each empty $row has left. Which $row and which square come first?",
            "Place that queen. Circle the squares that it attacks in the other empty $rows. Count \
             the squares left in those $rows again. Which $row is next?",
        ]
        .map(|task| direction.words(task))
        .into(),
        key_board: (scene.oriented(direction), "Crosses are for (a). The hollow queen and the \
            circles are for (b).".into()),
        tree: None,
        tables: vec![Table {
            heading: vec![capitalised(&direction.words("$row")), "Squares left (a)".into(), "Squares left (b)".into()],
            rows: set_bits(board.empty_rows()).map(row).collect(),
            blank: Blank::Labelled,
        }],
        answers: vec![
            choice("First $row", &opening.choices[0]),
            Answer { label: "Its square".into(), text: names.square(opening.queen), step: link(2) },
            choice("Next $row", &opening.choices[1]),
        ],
        link: link(0).1,
    }
}
