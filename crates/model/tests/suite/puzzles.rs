//! Generated puzzles, and the moves of a game.

use engine::problem::{Constraints, Problem};
use engine::puzzle::{Kind, Level, Position, Puzzle, Recipe};
use engine::{Board, SizeIndex, Square};
use model::Choice;
use model::pages::Link;
use model::pages::puzzles::{Game, Marks, PuzzlesLink, SquareAction, words};
use model::text::Labels;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use test_support::{board, seeded, size};

use crate::puzzle_rules::Plain;
use crate::support::good_link;

pub fn made(recipe: Recipe) -> Puzzle {
    recipe.attempts().flatten().next().unwrap()
}

pub fn any_puzzle(kind: Kind) -> impl Strategy<Value = (Recipe, Puzzle)> {
    (kind.sizes(), select(Level::ALL), any::<u32>()).prop_map(move |(n, level, seed)| {
        let recipe = Recipe { kind, size: size(n.try_into().unwrap()), level, seed };
        (recipe, made(recipe))
    })
}

pub fn fresh(puzzle: &Puzzle) -> Game {
    Game::new(*puzzle, Marks::none(puzzle.givens.size()))
}

fn level_of(kind: Kind, problem: &Problem, givens: &Board) -> &'static str {
    let constraints = Constraints::of(problem.terrain());
    let position = givens.queens().fold(Position::start(&constraints), Position::with_queen);
    kind.level_of(position).map_or("none", Level::id)
}

#[test]
fn both_graders_agree_with_an_independent_programs_examples() {
    for (n, givens, level) in [
        (8, "b2,c7,f5", "easy"),
        (8, "a7,c3,d8", "medium"),
        (8, "b7,e8,f2", "hard"),
        (9, "c7,d5", "none"),
    ] {
        let (problem, givens) = (Problem::plain(size(n)).unwrap(), board(n, givens));
        assert_eq!(level_of(Kind::Classic, &problem, &givens), level);
        assert_eq!(Plain::new("", &givens).level(), level);
    }
    let mut graded: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/problems.json")).unwrap();
    graded.retain(|row| row["level"].is_string());
    assert_eq!(graded.len(), 5);
    for row in graded {
        let regions = row["regions"].as_str().unwrap();
        let problem = Problem::with_regions(regions).unwrap();
        let none = Board::empty(problem.size());
        assert_eq!(level_of(Kind::Regions, &problem, &none), row["level"]);
        assert_eq!(Plain::new(regions, &none).level(), row["level"]);
    }
}

#[test]
fn a_link_keeps_its_puzzle() {
    for fixture in [
        include_str!("../../../../tests/fixtures/puzzles.json"),
        include_str!("../../../../tests/fixtures/puzzles-regions.json"),
    ] {
        let pinned: Vec<Value> = serde_json::from_str(fixture).unwrap();
        assert!(pinned.len() >= 25);
        for row in pinned {
            let link = good_link(row["link"].as_str().unwrap());
            let Link::Puzzles(PuzzlesLink::Puzzle(id)) = link else { panic!("{row}") };
            let Puzzle { problem, givens, .. } = made(id.recipe());
            let (name, value) = match id.kind() {
                Kind::Classic => ("givens", givens.to_string()),
                Kind::Regions => ("regions", problem.terrain().to_string()),
            };
            assert_eq!(json!({ "link": link.fragment(), name: value }), row);
        }
    }
}

#[test]
fn a_tap_crosses_out_then_places_then_clears_and_a_drag_spares_queens() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let puzzle = Puzzle {
        problem: Problem::plain(size(4)).unwrap(),
        givens: board(4, "a2"),
        solution: board(4, "a2 b4 c1 d3"),
    };
    let tapped = |taps| {
        (0..taps).fold(fresh(&puzzle), |game, _| game.with(SquareAction::Cycle, square("c2")))
    };
    let marks = |queens, crosses| Marks { queens: board(4, queens), crosses: board(4, crosses) };
    assert_eq!(
        [1, 2, 3].map(|taps| tapped(taps).marks),
        [marks("", "c2"), marks("c2", ""), marks("", "")]
    );
    let dragged = tapped(2).dragged(SquareAction::CrossIfEmpty, square("d2"), square("a2"));
    assert_eq!(dragged.marks, marks("c2", "b2 d2"));
    assert_eq!(
        dragged.dragged(SquareAction::ClearIfCrossed, square("a2"), square("d2")).marks,
        marks("c2", "")
    );
    assert_eq!(Game::new(puzzle, marks("a2 b1", "a2 b1")).marks, marks("b1", ""));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_classic_puzzle_has_one_solution_and_its_level((recipe, puzzle) in any_puzzle(Kind::Classic)) {
        let plain = Plain::of(&puzzle, &puzzle.givens);
        prop_assert!(2 * puzzle.givens.queen_count() <= recipe.size.get() && puzzle.solution.is_solution());
        prop_assert!(puzzle.givens.queens().all(|given| puzzle.solution.has_queen(given)));
        prop_assert_eq!(plain.solutions(), 1);
        prop_assert_eq!(plain.level(), recipe.level.id());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_puzzle_of_regions_is_connected_and_has_one_solution_and_its_level((recipe, puzzle) in any_puzzle(Kind::Regions)) {
        let (plain, n) = (Plain::of(&puzzle, &puzzle.givens), recipe.size.get());
        let sizes = plain.connected_sizes();
        prop_assert_eq!((sizes.len(), sizes.iter().sum::<usize>()), (n, n * n));
        prop_assert!(sizes.iter().filter(|&&it| it == 1).count() <= usize::from(recipe.level == Level::Easy));
        prop_assert_eq!((puzzle.solution.queen_count(), Plain::of(&puzzle, &puzzle.solution).solutions()), (n, 1));
        prop_assert_eq!(plain.solutions(), 1);
        prop_assert_eq!(plain.level(), recipe.level.id());
    }

    #[test]
    fn nothing_on_show_depends_on_the_solution((recipe, puzzle) in select(Kind::ALL).prop_flat_map(any_puzzle), at in 0..36_usize) {
        let game = fresh(&puzzle).with(SquareAction::Queen, recipe.size.square_at(at / 6, at % 6));
        let blind = Game { puzzle: Puzzle { solution: Board::empty(recipe.size), ..puzzle }, ..game };
        prop_assert_eq!(game.scene(true), blind.scene(true));
        prop_assert_eq!(words::progress(&game, Labels::Chess), words::progress(&blind, Labels::Chess));
    }
}
