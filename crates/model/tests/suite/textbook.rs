use engine::{Algorithm, Step};
use model::pages::watch::textbook::{Kind, Textbook};
use model::pages::watch::tree::VisitState;
use model::text::Labels;
use proptest::prelude::*;
use test_support::{any_run, seeded};

use crate::support::watch_link;

fn tree(query: &str, has_refused: bool) -> Option<Textbook> {
    Textbook::of(watch_link(&format!("#/watch?{query}")).run, has_refused)
}

#[test]
fn four_queens_is_numbered_in_the_order_visited() {
    let book = tree("n=4&first=1", false).unwrap();
    let line = |node: &model::pages::watch::textbook::Node| {
        format!(
            "{} {} {:?}",
            node.number,
            node.square.map_or("-".into(), |at| at.to_string()),
            node.kind
        )
    };
    assert_eq!(
        book.nodes.iter().map(line).collect::<Vec<_>>().join(", "),
        "1 - Branch, 2 A4 Branch, 3 C3 DeadEnd, 4 D3 Branch, 5 B2 DeadEnd, 6 B4 Branch, 7 D3 Branch, 8 A2 Branch, 9 C1 Solution"
    );
    let whole = tree("n=4", true).unwrap();
    let kinds = [Kind::Branch, Kind::DeadEnd, Kind::Solution, Kind::Refused];
    assert_eq!(kinds.map(|kind| whole.count(kind)), [11, 4, 2, 44]);
}

#[test]
fn a_tree_too_large_to_read_is_refused() {
    assert!(tree("n=8", false).is_none() && tree("n=26&algo=arc-consistency", false).is_none());
    assert_eq!(tree("n=8&first=1", true).unwrap().nodes.len(), 877);
}

#[test]
fn a_jump_leads_from_the_dead_end_to_the_queen_that_it_blames() {
    let book = tree("n=8&first=1&algo=backjumping", false).unwrap();
    let (from, to) =
        book.nodes.iter().find_map(|node| Some((node, &book.nodes[node.jumps_to?]))).unwrap();
    assert_eq!([from, to].map(|node| node.square.unwrap().to_string()), ["D4", "B5"]);
}

/// On a slide of 1280×720, its type of 13 is to be 11 or more.
#[test]
fn all_of_four_and_the_first_of_five_fit_a_slide() {
    for query in ["n=4", "n=5&first=1"] {
        for (labels, has_boards) in
            [(Labels::Chess, false), (Labels::FromOne, false), (Labels::FromOne, true)]
        {
            let book = tree(query, true).unwrap();
            let (_, width, height) = book.picture(labels.on(book.run.size()), has_boards).file();
            let least = if has_boards { 0.7 } else { 11.0 / 13.0 };
            assert!((1280.0 / width).min(720.0 / height) >= least, "{query}: {width}×{height}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_nodes_on_the_path_are_the_queens_at_every_step(run in any_run(Algorithm::ALL, 5)) {
        let Some(book) = Textbook::of(run, false) else { return Ok(()) };
        let mut cursor = run.start();
        while let Some(step) = cursor.next() {
            let position = cursor.counters().steps;
            let on_path = book.nodes.iter().filter(|node| node.visit_state(position) == VisitState::OnPath);
            prop_assert_eq!(on_path.filter_map(|node| node.square).collect::<Vec<_>>(), cursor.path());
            let current = book.nodes[book.current(position)];
            prop_assert!(!matches!(step, Step::Place(_)) || current.number == cursor.counters().calls());
        }
        prop_assert_eq!(book.count(Kind::Solution) as u64, cursor.counters().solutions);
    }
}
