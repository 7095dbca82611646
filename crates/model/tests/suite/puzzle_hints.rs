//! Hints, against a plain reading of the rules.

use engine::problem::Problem;
use engine::puzzle::{Contradiction, Deduction, Kind, Puzzle};
use engine::{Board, BoardIndex, SizeIndex, Square};
use model::pages::puzzles::{Flaw, Game, Hint, Marks, Reveal, SquareAction};
use model::text::Labels;
use proptest::prelude::*;
use proptest::sample::select;
use test_support::{board, seeded};

use crate::puzzle_rules::{Plain, cell};
use crate::puzzles::{any_puzzle, fresh};

fn rule_of(deduction: &Deduction) -> usize {
    match deduction {
        Deduction::LastSquare(..) => 1,
        Deduction::Blockers(..) => 2,
        Deduction::Confinement(_) => 3,
        Deduction::Trial(..) => 4,
    }
}

fn crossed(mut plain: Plain, squares: &[Square]) -> Plain {
    plain.free.retain(|&free| squares.iter().all(|&square| cell(square) != free));
    plain
}

fn after(plain: Plain, step: &Deduction) -> Plain {
    let uses = plain.uses_of(rule_of(step));
    assert!(step.squares().iter().all(|&square| uses.contains(&cell(square))), "{step:?}");
    match step {
        Deduction::LastSquare(_, square) => plain.with(cell(*square)),
        _ => crossed(plain, step.squares()),
    }
}

fn check_proof(plain: Plain, proof: &Contradiction) {
    let steps = proof.forced.iter().map(|&(group, square)| Deduction::LastSquare(group, square));
    let plain = steps.fold(plain, |plain, step| after(plain, &step));
    assert!(plain.has_empty_unit());
    assert!(proof.emptied.squares().all(|square| !plain.free.contains(&cell(square))));
}

fn check_reason(game: &Game, hint: &Hint) {
    let (Marks { queens, crosses }, solution) = (game.marks, game.puzzle.solution);
    let right =
        queens.queens().filter(|&it| solution.has_queen(it)).fold(game.puzzle.givens, Board::with);
    let right_crosses: Vec<_> = crosses.queens().filter(|&it| !solution.has_queen(it)).collect();
    let plain = crossed(Plain::of(&game.puzzle, &right), &right_crosses);
    match hint {
        Hint::WrongQueen(queen, Flaw::Conflict(other, _)) => {
            let beside_other = Plain::of(&game.puzzle, &Board::empty(right.size()).with(*other));
            assert!(right.has_queen(*other) && !beside_other.free.contains(&cell(*queen)));
        }
        Hint::WrongQueen(queen, Flaw::Confined(_)) => {
            assert!(plain.uses_of(3).contains(&cell(*queen)))
        }
        Hint::WrongQueen(queen, Flaw::Refuted(it)) => {
            check_proof(it.earlier.iter().fold(plain, after).with(cell(*queen)), &it.proof)
        }
        Hint::WrongCross(cross, it) => {
            check_proof(crossed(it.earlier.iter().fold(plain, after), &[*cross]), &it.proof)
        }
        Hint::Rule(deduction) => {
            let (rule, uses) = plain.simplest().unwrap();
            assert_eq!(rule_of(deduction), rule);
            assert!(deduction.squares().iter().all(|&square| uses.contains(&cell(square))));
            if let Deduction::Trial(square, proof) = deduction {
                check_proof(plain.with(cell(*square)), proof);
            }
        }
    }
}

type Stroke = (usize, SquareAction);

fn any_strokes() -> impl Strategy<Value = Vec<Stroke>> {
    let action = select(&[SquareAction::Queen, SquareAction::Cross, SquareAction::Cross][..]);
    prop::collection::vec((0..144_usize, action), 0..25)
}

/// Mistakes must come first, and then the simplest rule.
fn finish_by_hints(puzzle: &Puzzle, strokes: Vec<Stroke>) {
    let (size, n) = (puzzle.problem.size(), puzzle.problem.size().get());
    let stroke = |game: Game, (at, action)| game.with(action, size.square_at(at / n % n, at % n));
    let mut game = strokes.into_iter().fold(fresh(puzzle), stroke);
    for _ in 0..3 * n * n {
        let Some(hint) = game.hint() else { break };
        let after = game.with_hint_applied(&hint);
        let marks =
            |game: &Game, it| (game.marks.queens.has_queen(it), game.marks.crosses.has_queen(it));
        let changed: Vec<_> =
            size.squares().filter(|&it| marks(&game, it) != marks(&after, it)).collect();
        let is_mistake = |it| {
            if puzzle.solution.has_queen(it) { marks(&game, it).1 } else { marks(&game, it).0 }
        };
        assert_eq!(matches!(hint, Hint::Rule(_)), !size.squares().any(is_mistake));
        assert!(matches!(hint, Hint::Rule(_)) || changed.iter().copied().all(is_mistake));
        check_reason(&game, &hint);

        // The first step says where to look, and neither names nor marks the square.
        let (mut scene, said) =
            (game.scene(true), hint.narration(Reveal::Where, &game, Labels::Chess));
        let frames = scene.frames.len();
        hint.draw(Reveal::Where, &game, &mut scene);
        assert!(!scene.lit.is_empty() && scene.frames.len() == frames);
        assert!(!(said.lead + &said.sentence).contains(&changed[0].to_string()));
        hint.draw(Reveal::Why, &game, &mut scene);
        assert!(changed.iter().all(|it| scene.lit.contains(it)) && scene.frames.len() > frames);
        game = after;
    }
    assert_eq!(game.board(), puzzle.solution);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_alone_finish_any_classic_game((_, puzzle) in any_puzzle(Kind::Classic), strokes in any_strokes()) {
        finish_by_hints(&puzzle, strokes);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn hints_alone_finish_any_game_of_regions((_, puzzle) in any_puzzle(Kind::Regions), strokes in any_strokes()) {
        finish_by_hints(&puzzle, strokes);
    }
}

/// The reasons of all the hints that finish a game, one to a line.
fn reasons(regions: &str, queens: &str, crosses: &str) -> String {
    let problem = Problem::with_regions(regions).unwrap();
    let (n, solution) = (problem.size().get(), problem.solutions().next().unwrap());
    let marks = Marks { queens: board(n, queens), crosses: board(n, crosses) };
    let mut game = Game::new(Puzzle { problem, givens: board(n, ""), solution }, marks);
    let mut reasons = vec![];
    while let Some(hint) = game.hint() {
        reasons.push(hint.narration(Reveal::Why, &game, Labels::Chess).sentence);
        game = game.with_hint_applied(&hint);
    }
    reasons.join(
        "
",
    )
}

#[test]
fn each_rule_and_each_mistake_has_its_reason_in_words() {
    let hard = "AABBCCCC/AABCCCDC/AAEECDDC/AEEEDDCC/AEDDDDFF/AEEDFFFF/AEGDFFFF/AEGGGGGH";
    let medium = "AABCCCC/BBBBBBC/BBBBBDC/BBBEDDD/BBBEFFD/GBEEFFF/GGFFFFF";
    let said = reasons(hard, "a8 g2", "d8 h1") + &reasons(medium, "", "");
    for reason in [
        "With a queen on A8, region B must use C7. Then region H must use H1. Now region G has no free square.",
        "A queen on G2 leaves region H with no free square.",
        "With a cross on D8, region H must use H1. Then region G must use C2. Now region B has no free square.",
        "A cross on H1 leaves region H with no free square.",
        "Region H needs a queen, and it has only one free square.",
        "A queen on F6, G6 or F5 would leave region C with no free square.",
        "Regions F and G need 2 queens, and all of them must be in rows 2 and 1. So no other queen fits in those rows.",
        "With a queen on E6, row 5 must use B5. Then row 4 must use G4. Now column F has no free square.",
    ] {
        assert!(
            said.contains(reason),
            "{reason}
{said}"
        );
    }
}
