//! Puzzles and their hints, against a plain reading of the rules that shares nothing with the
//! generator.

use engine::puzzle::{Level, Puzzle, Recipe};
use engine::{Board, SizeIndex, Square};
use model::Choice;
use model::pages::Link;
use model::pages::puzzles::{Game, Hint, Marks, Reveal, SquareAction, words};
use model::text::Labels;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use test_support::{board, seeded, size};

use crate::support::good_link;

type Cell = (usize, usize);

fn cell(square: Square) -> Cell {
    (square.rank() - 1, square.column())
}

fn attacks(one: Cell, other: Cell) -> bool {
    one.0 == other.0 || one.1 == other.1 || one.0.abs_diff(other.0) == one.1.abs_diff(other.1)
}

#[derive(Clone)]
struct Plain {
    n: usize,
    queens: Vec<Cell>,
    free: Vec<Cell>,
}

impl Plain {
    fn of(queens: &Board) -> Self {
        let n = queens.size().get();
        let empty =
            Self { n, queens: vec![], free: (0..n * n).map(|at| (at / n, at % n)).collect() };
        queens.queens().fold(empty, |plain, queen| plain.with(cell(queen)))
    }

    fn with(&self, queen: Cell) -> Self {
        let free = self.free.iter().copied().filter(|&other| !attacks(queen, other)).collect();
        Self { n: self.n, queens: [&self.queens[..], &[queen]].concat(), free }
    }

    /// The free squares of each row and column that has no queen.
    fn lines(&self) -> Vec<Vec<Cell>> {
        let parts: [fn(&Cell) -> usize; 2] = [|cell| cell.0, |cell| cell.1];
        let all = parts.into_iter().flat_map(|part| (0..self.n).map(move |index| (part, index)));
        all.filter(|(part, index)| self.queens.iter().all(|queen| part(queen) != *index))
            .map(|(part, index)| {
                self.free.iter().copied().filter(|cell| part(cell) == index).collect()
            })
            .collect()
    }

    fn solutions(&self) -> usize {
        let tightest = self.lines().into_iter().min_by_key(Vec::len);
        tightest.map_or(1, |line| line.into_iter().map(|cell| self.with(cell).solutions()).sum())
    }

    fn forced(&self) -> Option<Cell> {
        self.lines().iter().find(|line| line.len() == 1).map(|line| line[0])
    }

    fn is_doomed(&self) -> bool {
        self.lines().iter().any(Vec::is_empty)
            || self.forced().is_some_and(|cell| self.with(cell).is_doomed())
    }

    /// The number of the simplest rule that applies, and the squares that it may be used on.
    fn simplest(&self) -> Option<(usize, Vec<Cell>)> {
        let lines = self.lines();
        let rules: [&dyn Fn(&Cell) -> bool; 3] = [
            &|cell| lines.contains(&vec![*cell]),
            &|cell| {
                lines.iter().any(|line| {
                    !line.contains(cell) && line.iter().all(|&other| attacks(*cell, other))
                })
            },
            &|cell| self.with(*cell).is_doomed(),
        ];
        let uses = (1..).zip(rules).map(|(rule, applies)| {
            (rule, self.free.iter().copied().filter(applies).collect::<Vec<_>>())
        });
        uses.into_iter().find(|(_, cells)| !cells.is_empty())
    }

    fn level(mut self) -> &'static str {
        let mut hardest = 1;
        while self.queens.len() < self.n {
            let Some((rule, cells)) = self.simplest() else { return "none" };
            hardest = hardest.max(rule);
            if rule == 1 {
                self = self.with(cells[0]);
            } else {
                self.free.retain(|cell| !cells.contains(cell));
            }
        }
        ["easy", "medium", "hard"][hardest - 1]
    }
}

fn any_puzzle() -> impl Strategy<Value = (Recipe, Puzzle)> {
    (7..=12_usize, select(Level::ALL), any::<u32>()).prop_map(|(n, level, seed)| {
        let recipe = Recipe { size: size(n), level, seed };
        (recipe, recipe.attempts().flatten().next().unwrap())
    })
}

fn fresh(puzzle: Puzzle) -> Game {
    Game::new(puzzle, Marks::none(puzzle.givens.size()))
}

#[test]
fn both_graders_agree_with_an_independent_programs_examples() {
    for (n, givens, level) in [
        (8, "b2,c7,f5", "easy"),
        (8, "a7,c3,d8", "medium"),
        (8, "b7,e8,f2", "hard"),
        (9, "c7,d5", "none"),
    ] {
        assert_eq!(Level::of(&board(n, givens)).map_or("none", Level::id), level);
        assert_eq!(Plain::of(&board(n, givens)).level(), level);
    }
}

#[test]
fn a_link_keeps_its_puzzle() {
    let pinned: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/puzzles.json")).unwrap();
    assert!(pinned.len() >= 25);
    for row in pinned {
        let Link::Puzzles(link) = good_link(row["link"].as_str().unwrap()) else { panic!("{row}") };
        let givens = link.puzzle.unwrap().recipe().attempts().flatten().next().unwrap().givens;
        assert_eq!(
            json!({ "link": Link::Puzzles(link).fragment(), "givens": givens.to_string() }),
            row
        );
    }
}

#[test]
fn a_tap_crosses_out_then_places_then_clears_and_a_drag_spares_queens() {
    let square = |name: &str| name.parse::<Square>().unwrap();
    let puzzle = Puzzle { givens: board(4, "a2"), solution: board(4, "a2 b4 c1 d3") };
    let tapped = |taps| {
        (0..taps).fold(fresh(puzzle), |game, _| game.with(SquareAction::Cycle, square("c2")))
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
    fn every_puzzle_has_one_solution_and_its_level((recipe, puzzle) in any_puzzle()) {
        let plain = Plain::of(&puzzle.givens);
        prop_assert!(2 * plain.queens.len() <= plain.n && puzzle.solution.is_solution());
        prop_assert!(puzzle.givens.queens().all(|given| puzzle.solution.has_queen(given)));
        prop_assert_eq!(plain.solutions(), 1);
        prop_assert_eq!(plain.level(), recipe.level.id());
    }

    #[test]
    fn hints_alone_finish_any_game_with_mistakes_first_and_then_the_simplest_rule(
        (recipe, puzzle) in any_puzzle(),
        strokes in prop::collection::vec((0..144_usize, select(&[SquareAction::Queen, SquareAction::Cross, SquareAction::Cross][..])), 0..25),
    ) {
        let n = recipe.size.get();
        let mut game = strokes.into_iter().fold(fresh(puzzle), |game, (at, stroke)| game.with(stroke, recipe.size.square_at(at / n % n, at % n)));
        for _ in 0..3 * n * n {
            let Some(hint) = game.hint() else { break };
            let (Marks { queens, crosses }, after) = (game.marks, game.with_hint_applied(&hint));
            let changed: Vec<_> = recipe.size.squares()
                .filter(|&square| queens.has_queen(square) != after.marks.queens.has_queen(square) || crosses.has_queen(square) != after.marks.crosses.has_queen(square))
                .collect();
            let is_mistake = |square| if puzzle.solution.has_queen(square) { crosses.has_queen(square) } else { queens.has_queen(square) };
            prop_assert_eq!(matches!(hint, Hint::Rule(_)), !recipe.size.squares().any(is_mistake));
            if matches!(hint, Hint::Rule(_)) {
                let mut plain = Plain::of(&game.board());
                plain.free.retain(|&free| crosses.queens().all(|cross| cell(cross) != free));
                let allowed = plain.simplest().unwrap().1;
                prop_assert!(changed.iter().all(|&square| allowed.contains(&cell(square))));
            } else {
                prop_assert!(changed.iter().copied().all(is_mistake));
            }
            // The first step says where to look, and neither names nor marks the square.
            let (mut scene, said) = (game.scene(true), hint.narration(Reveal::Where, &game, Labels::Chess));
            hint.draw(Reveal::Where, &game, &mut scene);
            prop_assert!(scene.band.is_some() && scene.frames.is_empty());
            let text = said.lead + &said.sentence;
            prop_assert!(!text.contains(&changed[0].to_string()));
            hint.draw(Reveal::Why, &game, &mut scene);
            prop_assert!(!scene.frames.is_empty());
            game = after;
        }
        prop_assert_eq!(game.board(), puzzle.solution);
    }

    #[test]
    fn nothing_on_show_depends_on_the_solution((recipe, puzzle) in any_puzzle(), at in 0..49_usize) {
        let game = fresh(puzzle).with(SquareAction::Queen, recipe.size.square_at(at / 7, at % 7));
        let blind = Game { puzzle: Puzzle { solution: Board::empty(recipe.size), ..puzzle }, ..game };
        prop_assert_eq!(game.scene(true), blind.scene(true));
        prop_assert_eq!(words::progress(&game, Labels::Chess), words::progress(&blind, Labels::Chess));
    }
}
