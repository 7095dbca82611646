//! The worksheet that asks for backtracking's next moves, from just after a queen was placed.

use engine::{Algorithm, Board, Cursor, Run, Size, Step};
use model::pages::watch::WatchLink;
use model::text::Names;

use super::Description;
use super::question::{Blank, Question, Table, plain_scene, strings, watch_step};

pub const DESCRIPTION: Description =
    Description { sizes: 4..=10, has_direction: true, rules: RULES, pools, question };

const RULES: &str = "Backtracking fills the $rows from the $top, and tries each $row’s squares \
    from the $left. It places a queen on the first square that no queen attacks. It removes the \
    newest queen when a $row has no square left, or the board is full. Then it tries the squares \
    after that queen’s square.";

/// How many moves a question asks for. 4×4 has fewer, because its whole run is only 32 moves.
const fn moves_asked(size: Size) -> usize {
    if size.get() == 4 { 6 } else { 10 }
}

/// A cursor just after each move of the run.
fn moves(size: Size) -> impl Iterator<Item = Cursor> {
    let mut cursor = Run::new(Algorithm::Backtracking, size).start();
    std::iter::from_fn(move || {
        while !matches!(cursor.next_skipping_checks()?, Step::Place(_) | Step::Backtrack(_)) {}
        Some(cursor.clone())
    })
}

/// The two questions come from different halves of the run, so that neither question's board is
/// part of the other's answer.
fn pools(size: Size) -> Vec<Vec<Board>> {
    let is_place = |cursor: &Cursor| matches!(cursor.last_step(), Some(Step::Place(_)));
    let run: Vec<_> = moves(size).map(|cursor| (cursor.board(), is_place(&cursor))).collect();
    let asked = moves_asked(size);
    let start = |window: &[(Board, bool)]| {
        let (board, was_placed) = window[0];
        let placements = window[1..].iter().filter(|(_, is_placed)| *is_placed).count();
        let is_mixed = (asked / 3..=asked - asked / 3).contains(&placements);
        (was_placed && is_mixed && !board.is_solution()).then_some(board)
    };
    run.chunks(run.len() / 2)
        .map(|half| half.windows(asked + 1).filter_map(start).collect())
        .collect()
}

fn question(board: Board, names: Names) -> Question {
    let (size, direction, asked) = (board.size(), names.direction, moves_asked(board.size()));
    let run = Run::new(Algorithm::Backtracking, size);
    let window: Vec<_> =
        moves(size).skip_while(|cursor| cursor.board() != board).take(asked + 1).collect();
    let link = |cursor: &Cursor| {
        watch_step(&WatchLink { direction, ..WatchLink::to(run) }, cursor.counters().steps)
    };
    let row = |(cursor, number): (&Cursor, usize)| {
        let (action, square) = match cursor.last_step()? {
            Step::Place(square) => ("place", square),
            Step::Backtrack(square) => ("remove", square),
            _ => return None,
        };
        Some((vec![number.to_string(), action.into(), names.square(square)], Some(link(cursor))))
    };
    let newest = names.square(window[0].path()[board.queen_count() - 1]);
    Question {
        board: direction.board(board),
        tasks: vec![format!(
            "The search has just placed the queen on {newest}. Write its next {asked} moves. A move places a queen or removes one."
        )],
        key_board: (
            plain_scene(window[asked].board()).oriented(direction),
            format!("The board after move {asked}"),
        ),
        tree: None,
        tables: vec![Table {
            heading: strings(["Move", "Place or remove", "Square"]),
            rows: window[1..].iter().zip(1..).filter_map(row).collect(),
            blank: Blank::Labelled,
        }],
        answers: vec![],
        link: link(&window[0]).1,
    }
}
