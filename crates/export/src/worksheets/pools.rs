//! The boards that questions start from. The dice are always the same, so a seed keeps its sheet.

use engine::local::{Dice, Frame, Method, Plan, Walk};
use engine::{Board, BoardIndex, Size};
use rustc_hash::FxHashSet;

const MOST_BOARDS: usize = 400;
const MOST_DRAWS: usize = 6_000;

/// Two pools of different boards, of those that `draw` accepts.
pub fn drawn(mut draw: impl FnMut(&mut Dice) -> Option<Board>) -> Vec<Vec<Board>> {
    let (mut dice, mut seen) = (Dice::new(0), FxHashSet::default());
    let accepted = (0..MOST_DRAWS).filter_map(|_| draw(&mut dice));
    let mut first: Vec<_> =
        accepted.filter(|&board| seen.insert(board)).take(MOST_BOARDS).collect();
    let second = first.split_off(first.len() / 2);
    vec![first, second]
}

/// Shuffled, and all as long as the shortest.
pub fn evened(mut pools: Vec<Vec<Board>>) -> Vec<Vec<Board>> {
    let (mut dice, shortest) = (Dice::new(0), pools.iter().map(Vec::len).min().unwrap_or(0));
    for pool in &mut pools {
        dice.shuffle(pool);
        pool.truncate(shortest);
    }
    pools
}

/// So many queens, none of which attacks another.
pub fn peaceful(size: Size, queens: usize, dice: &mut Dice) -> Option<Board> {
    (0..queens).try_fold(Board::empty(size), |board, _| {
        let free: Vec<_> =
            board.empty_squares().filter(|&square| board.threat(square) == 0).collect();
        (!free.is_empty()).then(|| board.with(dice.pick(&free)))
    })
}

/// A random board with a queen in each column, and the boards that hill climbing makes of it.
pub fn climb(size: Size, dice: &mut Dice) -> impl Iterator<Item = Frame> + use<> {
    let seed = u32::try_from(dice.below(1 << 30)).unwrap_or(0);
    let walk = Walk::new(Plan { seed, ..Plan::new(Method::HillClimbing, size) });
    std::iter::once(walk.frame().clone()).chain(walk)
}
