//! Generates a classic puzzle.

use super::{Kind, Position, Puzzle, Recipe, random_solution};
use crate::local::SeededRng;
use crate::problem::{Constraints, Problem};
use crate::{Board, BoardIndex};

/// Removes queens from a random solution for as long as the level's rules can still solve the
/// board. It succeeds if at most N/2 queens remain and no easier level solves them.
pub fn attempt(Recipe { size, level, .. }: Recipe, rng: &mut SeededRng) -> Option<Puzzle> {
    let problem = Problem::plain(size).ok()?;
    let constraints = Constraints::of(problem.terrain());
    let position =
        |givens: Board| givens.queens().fold(Position::start(&constraints), Position::with_queen);
    let solution = random_solution(&constraints, rng)?;
    let mut queens: Vec<_> = solution.queens().collect();
    rng.shuffle(&mut queens);
    let givens = queens.into_iter().fold(solution, |givens, queen| {
        let fewer = givens.without(queen);
        let end = position(fewer).deduce(Kind::Classic.hardest_rule(level));
        if end.is_solved() { fewer } else { givens }
    });
    let is_sparse = 2 * givens.queen_count() <= size.get();
    (is_sparse && Kind::Classic.level_of(position(givens)) == Some(level)).then_some(Puzzle {
        problem,
        givens,
        solution,
    })
}
