//! The worksheet that asks for backtracking's whole search tree, given some fixed queens.

use engine::{Algorithm, Board, Run, Size};
use model::pages::watch::textbook::{Kind, Node, Textbook};
use model::pages::watch::{WatchLink, WatchPanel};
use model::text::Names;

use super::question::{Blank, Question, Table, plain_scene, strings, watch_step};
use super::{Description, pools};

pub const DESCRIPTION: Description =
    Description { sizes: 4..=10, has_direction: true, rules: RULES, pools, question };

const RULES: &str = "The queens on the board are fixed. Backtracking fills the empty $rows from the $top, and tries each \
    $row’s squares from the $left. It goes on after a solution, until every branch has been tried.";

/// Whether the tree includes the attacked squares that are tried. On 4×4 it does, because the tree
/// of safe squares alone is too small for a question.
const fn shows_attacked(size: Size) -> bool {
    size.get() == 4
}

fn tree_of(board: Board) -> Option<Textbook> {
    Textbook::of(
        Run::with_fixed(Algorithm::Backtracking, board).ok()?,
        shows_attacked(board.size()),
    )
}

fn pools(size: Size) -> Vec<Vec<Board>> {
    let nodes = if shows_attacked(size) { 13..=21 } else { 7..=11 };
    pools::sample(|rng| {
        let empty_rows = (3 + rng.below(4)).min(size.get() - 1);
        let board = pools::non_attacking_board(size, size.get() - empty_rows, rng)?;
        nodes.contains(&tree_of(board)?.nodes.len()).then_some(board)
    })
}

fn question(board: Board, names: Names) -> Question {
    let tree = tree_of(board).expect("a board of the pool has a small tree");
    let (direction, shows_attacked) = (names.direction, shows_attacked(board.size()));
    let mut watch_link = WatchLink { direction, ..WatchLink::to(tree.run) };
    (watch_link.panels.panel, watch_link.panels.textbook.has_refused) =
        (WatchPanel::Textbook, shows_attacked);
    let link = |position| watch_step(&watch_link, position);
    let row = |node: &Node| {
        let ending = match node.kind {
            Kind::Refused => return None,
            Kind::Branch => "",
            Kind::DeadEnd => "dead end",
            Kind::Solution => "solution",
        };
        let cells = vec![node.number.to_string(), names.square(node.square?), ending.into()];
        Some((cells, Some(link(node.span.0))))
    };
    let attacked_instruction = if shows_attacked {
        "When it tries an attacked square, draw a leaf with a cross."
    } else {
        "Leave attacked squares out."
    };
    Question {
        board: direction.board(board),
        tasks: vec![
            format!(
                "Draw the search tree. Its root is this board. Every other node places a queen \
                on a safe square. Label each node with its square. {attacked_instruction}"
            ),
            direction.words(
                "Number the nodes in the order that they are reached, from 1 at the \
                root. Underline each dead end: a node where the next $row has no safe square. Mark \
                any solution.",
            ),
        ],
        key_board: (
            plain_scene(board).oriented(direction),
            "This board is the root. In the tree, \
            a solution has a double ring."
                .into(),
        ),
        tree: Some(tree.picture(names, false)),
        tables: vec![Table {
            heading: strings(["Node", "Square", "Leaf"]),
            rows: tree.nodes.iter().filter_map(row).collect(),
            blank: Blank::Nothing,
        }],
        answers: vec![],
        link: link(0).1,
    }
}
