//! What the State search page shows: results, their exports, and replays.

mod export;
mod link;
mod replay;
mod results;

pub use export::Report;
pub use link::{ReplayLink, SearchLink, SearchPanel};
pub use replay::{Successor, View, describe_move, successors};
pub use results::{FIGURES, Outcome, Verdict, memory_each, remarks};

use crate::engine::search::{Heuristic, MoveRule, Strategy};
use crate::model::{Choice, name_choices};

name_choices!(Strategy { Bfs = "bfs", "BFS"; Ids = "ids", "IDS"; AStar = "astar", "A*"; });
name_choices!(MoveRule { Safer = "safer", "Safer moves"; Any = "any", "Any moves"; });
name_choices!(Heuristic { MustMove = "must-move", "h: must move"; Pairs = "pairs", "h: attacking pairs"; });

impl Choice for Option<Strategy> {
    const ALL: &[Self] = &[None, Some(Strategy::Bfs), Some(Strategy::Ids), Some(Strategy::AStar)];

    fn id(self) -> &'static str {
        self.map_or("all", Choice::id)
    }

    fn name(self) -> &'static str {
        self.map_or("All three", Choice::name)
    }
}
