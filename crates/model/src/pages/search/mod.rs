//! What the State search page shows: results, their exports, and replays.

mod export;
mod link;
mod replay;
mod results;
pub mod words;

use engine::search::{Counting, GoalTest, Heuristic, MoveRule, Strategy};
pub use export::Report;
pub use link::{ReplayLink, SearchLink, SearchPanel};
pub use replay::{Fate, Successor, View, describe_move, successors};
pub use results::{FIGURES, Outcome, Verdict, memory_per_search};

use crate::{Choice, Named};

impl Named for MoveRule {
    fn label(self) -> &'static str {
        match self {
            Self::Safer => words::SAFER_MOVES,
            Self::NoWorse => words::NO_WORSE_MOVES,
            Self::Any => words::ANY_MOVES,
            Self::AnyQueen => words::MOVES_OF_ANY_QUEEN,
        }
    }
}
impl Named for GoalTest {
    fn label(self) -> &'static str {
        match self {
            Self::Generated => words::WHEN_GENERATED,
            Self::Expanded => words::WHEN_EXPANDED,
        }
    }
}
impl Named for Counting {
    fn label(self) -> &'static str {
        match self {
            Self::All => words::COUNT_ALL,
            Self::New => words::COUNT_NEW,
        }
    }
}
impl Named for Heuristic {
    fn label(self) -> &'static str {
        match self {
            Self::MustMove => words::MUST_MOVE,
            Self::Pairs => words::ATTACKING_PAIRS,
        }
    }
}

/// `None` means all strategies.
impl Choice for Option<Strategy> {
    const ALL: &[Self] = &{
        let mut all = [None; Strategy::ALL.len() + 1];
        let mut index = 0;
        while index < Strategy::ALL.len() {
            all[index + 1] = Some(Strategy::ALL[index]);
            index += 1;
        }
        all
    };

    fn id(self) -> &'static str {
        self.map_or("all", Choice::id)
    }

    fn name(self) -> &'static str {
        self.map_or(words::ALL_THREE, Choice::name)
    }
}
