//! What the State search page shows: results, their exports, and replays.

mod export;
mod link;
mod replay;
mod results;
pub mod words;

pub use export::Report;
pub use link::{ReplayLink, SearchLink, SearchPanel};
pub use replay::{Fate, Successor, View, describe_move, successors};
pub use results::{FIGURES, Outcome, Verdict, memory_each};

use crate::engine::search::{Counting, GoalTest, Heuristic, MoveRule, Strategy};
use crate::model::{Choice, name_choices};

name_choices!(MoveRule { Safer = "safer", words::SAFER_MOVES; NoWorse = "no-worse", words::NO_WORSE_MOVES; Any = "any", words::ANY_MOVES; AnyQueen = "any-queen", words::MOVES_OF_ANY_QUEEN; });
name_choices!(GoalTest { Generated = "generated", words::WHEN_GENERATED; Expanded = "expanded", words::WHEN_EXPANDED; });
name_choices!(Counting { All = "all", words::COUNT_ALL; New = "new", words::COUNT_NEW; });
name_choices!(Heuristic { MustMove = "must-move", words::MUST_MOVE; Pairs = "pairs", words::ATTACKING_PAIRS; });

/// `None` is every strategy.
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
