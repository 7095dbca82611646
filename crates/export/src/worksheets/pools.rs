//! The pools of boards that questions start from. The random generator has a fixed seed, so a
//! worksheet's seed always gives the same sheet.

use engine::local::{Frame, Method, Plan, SeededRng, Walk};
use engine::{Board, BoardIndex, Size};
use rustc_hash::FxHashSet;

const MAX_BOARDS: usize = 400;
const MAX_DRAWS: usize = 6_000;

/// Samples distinct boards and splits them into two pools. `draw` returns `None` to reject a
/// sample.
pub fn sample(mut draw: impl FnMut(&mut SeededRng) -> Option<Board>) -> Vec<Vec<Board>> {
    let (mut rng, mut seen) = (SeededRng::new(0), FxHashSet::default());
    let accepted = (0..MAX_DRAWS).filter_map(|_| draw(&mut rng));
    let mut first: Vec<_> = accepted.filter(|&board| seen.insert(board)).take(MAX_BOARDS).collect();
    let second = first.split_off(first.len() / 2);
    vec![first, second]
}

/// Shuffles each pool, and truncates it to the length of the shortest.
pub fn shuffle_and_trim(mut pools: Vec<Vec<Board>>) -> Vec<Vec<Board>> {
    let (mut rng, shortest) = (SeededRng::new(0), pools.iter().map(Vec::len).min().unwrap_or(0));
    for pool in &mut pools {
        rng.shuffle(pool);
        pool.truncate(shortest);
    }
    pools
}

/// A random board with this many queens, none of which attacks another. `None` if it runs out of
/// safe squares.
pub fn non_attacking_board(size: Size, queens: usize, rng: &mut SeededRng) -> Option<Board> {
    (0..queens).try_fold(Board::empty(size), |board, _| {
        let free: Vec<_> =
            board.empty_squares().filter(|&square| board.threat(square) == 0).collect();
        (!free.is_empty()).then(|| board.with(rng.pick(&free)))
    })
}

/// A random board with a queen in each column, followed by each step of hill climbing from it.
pub fn climb(size: Size, rng: &mut SeededRng) -> impl Iterator<Item = Frame> + use<> {
    let seed = u32::try_from(rng.below(1 << 30)).unwrap_or(0);
    let walk = Walk::new(Plan { seed, ..Plan::new(Method::HillClimbing, size) });
    std::iter::once(walk.frame()).chain(walk)
}
