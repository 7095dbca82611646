//! The words of Work against N.

use jobs::Progress;

use super::over;
use crate::Choice;
use crate::pages::watch::growth::{Goal, GrowthPlan, Point};

pub const WORK_AGAINST_N: &str = "Work against N";
pub const WORK_AGAINST_N_HINT: &str = "A table and a plot of the solvers’ work as N grows";
pub const ALL_SOLUTIONS: &str = "All solutions";
pub const FIRST_SOLUTION: &str = "First solution";
pub const TIME_IN_MS: &str = "Time in ms";
pub const LOG_SCALE: &str = "Log scale";
pub const LINEAR_SCALE: &str = "Linear scale";
pub const SEARCH_FOR: &str = "Search for";
pub const SCALE: &str = "Scale";
pub const FROM_N: &str = "From";
pub const TO_N: &str = "To";
pub const SOLVER_HINT: &str = "Measure this solver, or leave it out";
pub const NO_SOLVERS: &str = "Choose one or more solvers to measure.";

pub const EMPTY_NOTE: &str = "Each board starts empty.";
pub const CUT_OFF_NOTE: &str = "“Over” means that the run was stopped after 2²⁷ steps. The true \
    figure is higher. Longer runs may be left out.";
pub const CANCELLED_NOTE: &str = "Cancelled. “Over” means that the true figure is higher.";
pub const RUNNING_NOTE: &str = "Still measuring.";
pub const NO_SOLUTION_NOTE: &str =
    "† This size has no solution, so the figure is for the whole search.";
pub const ZERO_NOTE: &str = "A log scale cannot show 0.";
pub const CHECKS_NOTE: &str = "A check tests one square. Bitwise checks a whole line at once. \
    Generate and test checks a whole board.";
pub const MIN_CONFLICTS_NOTE: &str =
    "Min-conflicts starts from a random board. Its figure comes from the median run of 101 seeds.";
pub const NO_MIN_CONFLICTS_NOTE: &str = "Min-conflicts is left out. To see it, search for the first solution, and measure checks or time.";
pub const TIME_NOTE: &str = "Times are measured in this browser, while the solver counts each \
    step. A short run is repeated, and the best average is shown.";

pub fn solvers_chosen(count: usize) -> String {
    format!("Solvers: {count}")
}

pub fn growth_title(plan: &GrowthPlan) -> String {
    let goal = if plan.goal == Goal::First { "to the first solution" } else { "for all solutions" };
    format!("{} {goal}", plan.work.name())
}

pub fn growth_cell(number: Option<String>, point: Point) -> String {
    match (number, point.progress) {
        (Some(number), Progress::Finished) if point.has_no_solution => number + "†",
        (Some(number), Progress::Finished) => number,
        (Some(number), _) => over(&number),
        (None, Progress::Running) => "…".into(),
        (None, Progress::CutOff) => "cut off".into(),
        (None, Progress::Finished) => "none found".into(),
        (None, Progress::Cancelled) => "not run".into(),
    }
}
