//! The words of the search tree, and of Depths.

use engine::Run;

use crate::Choice;
use crate::algorithms::solvers::Contender;
use crate::pages::watch::tree::{Node, Shape, VisitState};
use crate::text::format::{counted, grouped};
use crate::text::{Direction, Names};

pub const WHOLE_RUN: &str = "Whole run";
pub const AT_LEAST: &str = "At least";
pub const NODES_BY_DEPTH: &str = "Nodes by depth";
pub const NODES: &str = "Nodes";
pub const LEGEND: &str = "Legend";
pub const KEY_PLACED: &str = "placed";
pub const KEY_TAKEN_BACK: &str = "taken back";
pub const KEY_ATTACKED: &str = "attacked";
pub const KEY_SOLUTION: &str = "solution";
pub const KEY_FOLDED: &str = "folded branch";
pub const KEY_JUMP: &str = "jump";
pub const SO_FAR: &str = "So far";
pub const ZOOM_OUT: &str = "Zoom out";
pub const ZOOM_IN: &str = "Zoom in";
pub const FIT: &str = "Fit";
pub const FIT_HINT: &str = "Show every open branch";
pub const FOLLOW: &str = "Follow";
pub const FOLLOW_HINT: &str = "Keep the current node in view";
pub const FOLD: &str = "Fold";
pub const FOLD_HINT: &str = "Close the branches that you opened";
pub const SAVE_TREE_AS_SVG: &str = "Save tree as SVG";

impl Node {
    /// A short description of the node.
    pub fn description(&self, names: Names) -> String {
        let name = match self.square {
            Some(square) if self.is_jumped_over => names.square(square) + ", jumped over",
            Some(square) => names.square(square),
            None if self.depth == 0 => "Start".into(),
            None => "More squares".into(),
        };
        let step = grouped(self.position);
        match (self.shape, self.visit_state) {
            (Shape::Folded(_), VisitState::Ahead) => format!("{name}, folded, not reached yet"),
            (Shape::Folded(nodes), _) => {
                format!(
                    "{name}, folded: {}, {}",
                    counted(nodes, "node"),
                    counted(self.solutions, "solution")
                )
            }
            (Shape::Solution, _) => format!("{name}, solution, step {step}"),
            (Shape::Refused, _) => format!("{name}, attacked, step {step}"),
            (Shape::Checked, _) => format!("{name}, being checked, step {step}"),
            (Shape::Queen, _) => format!("{name}, step {step}"),
        }
    }
}

pub fn tree_title(run: &Run, direction: Direction) -> String {
    format!("{}: the search tree of {}", Contender::of(run).name_by(direction), run.size())
}

pub fn nodes_so_far(nodes: u64) -> String {
    format!("A node is a call of the solver. The tree has {} so far.", counted(nodes, "node"))
}
