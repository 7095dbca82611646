//! Compares three state searches, and then two local searches, on one board.

use std::error::Error;

use n_queens::engine::local::{self, Method};
use n_queens::engine::search::{self, Strategy};
use n_queens::engine::{Size, notation};

fn main() -> Result<(), Box<dyn Error>> {
    let start = notation::read("a6 b6 c6 d6 e6 f6", Size::new(6)?)?.board;

    for strategy in [Strategy::Bfs, Strategy::Ids, Strategy::AStar] {
        let outcome = search::Search::from_board(strategy, &start)?.run();
        let cost = outcome.path?.len() - 1;
        println!("{strategy:?}: {cost} moves, {} states generated", outcome.counts.generated);
    }
    for method in [Method::HillClimbing, Method::RandomRestart] {
        let outcome = local::Search::from_board(method, &start)?.seed(1).run();
        println!(
            "{method:?}: {:?} after {} moves, at {}",
            outcome.verdict, outcome.moves, outcome.board
        );
    }
    Ok(())
}
