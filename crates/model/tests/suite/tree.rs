use engine::{Algorithm, Run, Step, Trace};
use model::pages::watch::Moment;
use model::pages::watch::tree::{CameraMode, Frame, Node, Shape, Tree, TreeBuilder, VisitState};
use model::text::Naming;
use proptest::prelude::*;
use test_support::{any_run, full_trace, reference, seeded, size};

use crate::support::watch_link;

fn tree_at(trace: &Trace, position: u64, opened: &[u64]) -> Tree {
    TreeBuilder::new(trace.run()).tree(
        trace,
        &Moment::at(trace, position, Naming::default()),
        opened,
        false,
    )
}

/// The nodes that a tree stands for, folded or not, of those with a standing.
fn nodes_in(tree: &Tree, is_counted: impl Fn(VisitState) -> bool) -> u64 {
    let counted = tree.nodes.iter().filter(|node| is_counted(node.visit_state));
    counted
        .map(|node| match node.shape {
            Shape::Folded(nodes) => nodes,
            shape => u64::from(!matches!(shape, Shape::Refused | Shape::Checked)),
        })
        .sum()
}

#[test]
fn eight_queens_has_the_published_nodes_by_depth() {
    let published =
        reference("published").iter().find(|row| row["what"] == "tree nodes by depth, N=8");
    let trace = full_trace(watch_link("#/watch").run);
    let widths = trace.nodes_by_depth(trace.known_steps()).unwrap();
    assert_eq!(serde_json::json!(widths), published.unwrap()["values"]);
    assert_eq!(trace.nodes_by_depth(trace.known_steps() + 1), None);

    // Opening every fold gives the same tree.
    let (mut tree, mut opened) = (tree_at(&trace, trace.known_steps(), &[]), vec![]);
    while tree.nodes.iter().any(Node::is_folded) {
        opened.extend(tree.nodes.iter().filter(|node| node.is_folded()).map(|node| node.position));
        tree = tree_at(&trace, trace.known_steps(), &opened);
    }
    let at_depth = |depth| tree.nodes.iter().filter(|node| node.depth == depth).count() as u64;
    assert_eq!((0..=8).map(at_depth).collect::<Vec<_>>(), widths);
}

#[test]
fn four_queens_is_whole_with_its_refused_squares_and_fits_a_phone() {
    let tree = tree_at(&full_trace(watch_link("#/watch?n=4").run), 138, &[]);
    let count = |shape| tree.nodes.iter().filter(|node| node.shape == shape).count();
    assert_eq!([Shape::Queen, Shape::Solution, Shape::Refused].map(count), [15, 2, 44]);

    let frame = Frame { width: 364.0, height: 290.0 };
    let camera = CameraMode::Follow(1.0).camera(&tree, frame);
    assert_eq!(tree.items(&camera, frame).matches("treeitem").count(), 61);
    assert_eq!(tree.markup(&camera, frame).matches("<tspan").count(), 60);
    for index in 0..61 {
        let (x, y) = camera.point(&tree, index);
        assert_eq!(camera.node_at(&tree, (x + 3.0, y - 3.0)), Some(index));
    }

    // None of it is cropped in the panel of the narrowest phone.
    let frame = Frame { width: 294.0, height: 210.0 };
    let camera = CameraMode::Follow(1.0).camera(&tree, frame);
    assert!((0..61).all(|index| (8.0..frame.width - 8.0).contains(&camera.point(&tree, index).0)));
    assert_eq!(camera.node_at(&tree, (0.0, 0.0)), None);
}

#[test]
fn no_label_of_a_crowded_tree_is_cut_off_or_covered() {
    let (trace, frame) =
        (full_trace(watch_link("#/watch?n=11").run), Frame { width: 364.0, height: 290.0 });
    for position in (1..40).map(|index| trace.known_steps() * index / 40) {
        let tree = tree_at(&trace, position, &[]);
        let camera = CameraMode::Follow(1.0).camera(&tree, frame);
        let markup = tree.markup(&camera, frame);
        let label = |span: &str| {
            let parts: Vec<_> = span.split(['"', '>', '<']).collect();
            let (x, y): (f64, f64) = (parts[3].parse().unwrap(), parts[5].parse().unwrap());
            let half_width = 4.0 * parts[7].len() as f64;
            (x - half_width, x + half_width, y)
        };
        let labels: Vec<_> = markup.split("<tspan").skip(1).map(label).collect();
        assert!(labels.len() >= 5);
        for (index, &(left, right, y)) in labels.iter().enumerate() {
            assert!(left >= 0.0 && right * camera.magnification() <= frame.width + 1.0);
            for other in &labels[..index] {
                assert!(other.1 <= left || right <= other.0 || (other.2 - y).abs() >= 11.0);
            }
        }
    }
}

#[test]
fn a_huge_tree_shows_few_nodes_and_follows_its_growing_index() {
    for &algorithm in Algorithm::ALL {
        let run = Run::new(algorithm, size(26));
        let (mut trace, mut explorer) = (Trace::new(run), TreeBuilder::new(&run));
        for _ in 0..5 {
            trace.extend(300_007);
            let at = Moment::at(&trace, trace.known_steps() * 2 / 3, Naming::default());
            let tree = explorer.tree(&trace, &at, &[], false);
            assert_eq!(tree, tree_at(&trace, at.cursor.counters().steps, &[]));
            assert!(tree.nodes.len() < 200, "{algorithm:?} shows {}", tree.nodes.len());
            assert_eq!(
                nodes_in(&tree, |visit_state| visit_state != VisitState::Ahead),
                at.cursor.counters().calls()
            );
        }
    }
}

#[test]
fn nothing_of_one_trace_is_kept_for_the_next() {
    let mut explorer = TreeBuilder::new(&watch_link("#/watch").run);
    for (n, steps) in [(8, u64::MAX), (8, 5_000), (23, 5_000)] {
        let mut trace = Trace::new(Run::new(Algorithm::Backtracking, size(n)));
        trace.extend(steps);
        assert_eq!(
            explorer.tree(&trace, &Moment::at(&trace, 2_976, Naming::default()), &[], false),
            tree_at(&trace, 2_976, &[])
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_tree_agrees_with_the_run_at_any_step(run in any_run(Algorithm::ALL, 9), draw: u64) {
        let trace = full_trace(run);
        let position = draw % (trace.known_steps() + 1);
        let (tree, cursor) = (tree_at(&trace, position, &[]), trace.seek(position).unwrap());

        let calls = cursor.counters().calls();
        prop_assert_eq!(nodes_in(&tree, |visit_state| visit_state != VisitState::Ahead), calls);
        prop_assert_eq!(nodes_in(&tree, |_| true), trace.seek(trace.known_steps()).unwrap().counters().calls());
        prop_assert_eq!(trace.nodes_by_depth(position).unwrap().iter().sum::<u64>(), calls);
        prop_assert_eq!(tree.nodes[0].solutions, cursor.counters().solutions);

        let path = tree.nodes.iter().filter(|node| node.visit_state == VisitState::OnPath && !matches!(node.shape, Shape::Refused | Shape::Checked));
        prop_assert_eq!(path.filter_map(|node| node.square).collect::<Vec<_>>(), cursor.path());

        for (index, node) in tree.nodes.iter().enumerate().filter(|(_, node)| node.square.is_some()) {
            let there = trace.seek(node.position).unwrap();
            match (node.shape, there.last_step()) {
                (Shape::Refused, Some(Step::Conflict { square, .. })) | (Shape::Checked, Some(Step::Check { square, .. })) => prop_assert_eq!(Some(square), node.square),
                (Shape::Solution, Some(Step::Solution)) | (Shape::Queen | Shape::Folded(_), Some(Step::Place(_))) => {
                    prop_assert_eq!(tree.board_at(index), there.board());
                }
                other => prop_assert!(false, "{:?}", other),
            }
            let next = tree.neighbour(index, "ArrowRight").map(|next| tree.nodes[next].x);
            prop_assert!(next.is_none_or(|x| x - node.x >= 16), "nodes overlap");
        }
    }
}
