//! The words of a race.

use crate::algorithms::solvers::Contender;
use crate::pages::watch::Moment;
use crate::text::Narration;
use crate::text::format::{counted, grouped};
use crate::{Choice, Tone};

pub const FIXED_QUEENS_DROPPED: &str =
    "The fixed queens are ignored, because generate and test always starts from an empty board.";
pub const RACE: &str = "Race";
pub const FIRST_SOLUTION_ONLY: &str = "First solution only";
pub const RACE_TO_FIRST_HINT: &str = "Race to the first solution";
pub const END_RACE: &str = "End race";
pub const SECOND_SOLVER: &str = "Second solver";
pub const FIRST_SOLVER: &str = "First solver";
pub const RIVAL: &str = "Rival";
pub const ALGORITHM: &str = "Algorithm";
pub const RIVAL_FIGURES: &str = "Rival’s figures";

/// Says which solver is ahead. A step is not the same amount of work for every solver, so the final
/// result also lists checks and placements.
pub fn race_summary(lanes: [&Moment; 2]) -> Narration {
    let score = |at: &Moment| {
        let counters = at.cursor.counters();
        (at.cursor.is_finished(), std::cmp::Reverse(counters.steps), counters.solutions)
    };
    let [leader, other] =
        if score(lanes[0]) >= score(lanes[1]) { lanes } else { [lanes[1], lanes[0]] };
    let (name, ahead, behind) = (
        Contender::of(&leader.run).name_by(leader.names.direction),
        leader.cursor.counters(),
        other.cursor.counters(),
    );
    let steps = counted(ahead.steps, "step");
    let work = format!(
        "Checks: {} to {}. Placements: {} to {}.",
        grouped(ahead.checks),
        grouped(behind.checks),
        grouped(ahead.placements),
        grouped(behind.placements)
    );
    let (tone, lead, sentence) = match (leader.cursor.is_finished(), other.cursor.is_finished()) {
        _ if ahead.steps == 0 => (
            Tone::Neutral,
            "A race.".into(),
            "The two solvers take one step each, at the same time.".into(),
        ),
        (true, true) if ahead.steps == behind.steps => {
            (Tone::Solution, "A tie in steps.".into(), format!("Both took {steps}. {work}"))
        }
        (true, true) => (
            Tone::Solution,
            format!("{name} took fewer steps."),
            format!("Steps: {} to {}. {work}", grouped(ahead.steps), grouped(behind.steps)),
        ),
        (true, false) => (
            Tone::Solution,
            format!("{name} took fewer steps."),
            format!("It took {steps}, and the other is still searching."),
        ),
        _ if ahead.solutions == behind.solutions => (
            Tone::Neutral,
            format!("Tied, {0} to {0}.", grouped(ahead.solutions)),
            "The first to find more solutions takes the lead.".into(),
        ),
        _ => {
            let found = counted(ahead.solutions, "solution");
            (
                Tone::Trying,
                format!("{name} leads."),
                format!("It has found {found}. The other has found {}.", grouped(behind.solutions)),
            )
        }
    };
    Narration::new(tone, lead, sentence)
}
