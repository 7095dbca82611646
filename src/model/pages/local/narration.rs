use super::Moment;
use crate::engine::local::{Event, Method, Verdict};
use crate::engine::{Scores, Square};
use crate::model::Tone;
use crate::model::text::Narration;
use crate::model::text::format::{counted, decimal, grouped};

fn pairs(count: u32) -> String {
    counted(count.into(), "attacking pair")
}

impl Moment {
    pub fn narration(&self) -> Narration {
        let frame = self.frame;
        let (tone, lead, sentence) = match (frame.event, frame.pairs) {
            (Event::Start, 0) => {
                (Tone::Solution, "Solved.".into(), "The start is a solution already.".into())
            }
            (Event::Start, now) => (
                Tone::Neutral,
                "Start.".into(),
                format!("{}. Press Play, or drag a queen.", pairs(now)),
            ),
            (Event::Move { from, to, .. }, 0) => {
                let sentence = format!(
                    "{from} to {to} ends the last attack, after {}.",
                    counted(frame.moves.into(), "move")
                );
                (Tone::Solution, "Solved.".into(), sentence)
            }
            (Event::Move { from, to, ties }, now) => {
                let tone = if now < self.pairs_before { Tone::Trying } else { Tone::Backtrack };
                (
                    tone,
                    format!("Move {}.", grouped(frame.moves.into())),
                    self.reason(from, to, ties),
                )
            }
            (Event::Stay(queen), _) => (
                Tone::Neutral,
                "No move.".into(),
                format!("No square of its column has fewer attackers, and {queen} stays."),
            ),
            (Event::Refuse { from, to }, now) => {
                let gamble = self.gamble(Scores::of(frame.queens).pairs_after(to) - now);
                (
                    Tone::Neutral,
                    "Turned down.".into(),
                    format!("{from} to {to} {gamble}, and it was not taken."),
                )
            }
            (Event::Restart, 0) => (
                Tone::Solution,
                "Solved.".into(),
                "The new random board happens to be a solution.".into(),
            ),
            (Event::Restart, now) => {
                let sentence =
                    format!("No move helped, so here is a new random board, with {}.", pairs(now));
                (Tone::Backtrack, format!("Restart {}.", grouped(frame.restarts.into())), sentence)
            }
            (Event::GiveUp(verdict), _) => return self.failure(verdict),
        };
        // The board frames the queen that is drawn next, and not the one that has just moved.
        match (self.plan.method, self.next) {
            (Method::MinConflicts, Some(Event::Move { from: queen, .. } | Event::Stay(queen)))
                if frame.event != Event::Start =>
            {
                Narration::new(tone, lead, format!("{sentence} Next is {queen}."))
            }
            _ => Narration::new(tone, lead, sentence),
        }
    }

    fn reason(&self, from: Square, to: Square, ties: usize) -> String {
        let (before, now) = (self.pairs_before, self.frame.pairs);
        let draw = if ties > 1 { format!(", drawn from {ties} that tie") } else { String::new() };
        match self.plan.method {
            Method::MinConflicts => {
                let attackers = Scores::of(self.frame.queens).threat(to);
                let had = counted((attackers + before - now).into(), "attacker");
                format!("{from} had {had}. {to} has {attackers}, the fewest in its column{draw}.")
            }
            Method::Annealing if now > before => {
                format!("{from} to {to} {}, and it was taken.", self.gamble(now - before))
            }
            Method::Annealing => {
                format!("{from} to {to} was drawn, and is no worse: it leaves {}.", pairs(now))
            }
            _ if now == before => format!("No move helps, so {from} goes sideways to {to}{draw}."),
            _ => format!(
                "{from} to {to} cuts the pairs from {before} to {now}. It is a best move{draw}."
            ),
        }
    }

    fn gamble(&self, worse_by: u32) -> String {
        let chance = match 100.0 * self.plan.schedule.chance(self.frame.steps - 1, worse_by) {
            ..0.05 => "under 0.1".into(),
            per_cent => decimal(per_cent, 1),
        };
        format!("adds {}. Its chance was {chance}%", counted(worse_by.into(), "pair"))
    }

    fn failure(&self, verdict: Verdict) -> Narration {
        let (lead, cause) = match (verdict, self.plan.method) {
            (Verdict::Stuck, _)
                if self.frame.sideways >= Method::MOST_SIDEWAYS
                    && self.plan.method == Method::Sideways =>
            {
                ("Stuck at a local minimum.", "100 sideways moves found no way down".into())
            }
            (Verdict::Stuck, _) => ("Stuck at a local minimum.", "No move helps".into()),
            (_, Method::Annealing) => ("Out of moves.", "It has frozen".into()),
            _ => (
                "Out of moves.",
                format!("The limit is {} steps", grouped((self.frame.steps - 1).into())),
            ),
        };
        let moral = match self.plan.size {
            size if matches!(size.get(), 2 | 3) => format!("{size} has no solution"),
            _ => "this is not a solution".into(),
        };
        Narration::new(
            Tone::Conflict,
            lead,
            format!("{cause}, with {} left: {moral}.", pairs(self.frame.pairs)),
        )
    }
}
