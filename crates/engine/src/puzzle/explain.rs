//! Chooses the deductions and the proofs that are easiest for a person to follow.

use super::{Confinement, Contradiction, Deduction, Position, Rule};

impl Position<'_> {
    /// A deduction by the simplest rule that applies. If there are several, it prefers one after
    /// which a queen can be placed, and then the one with the least to look at.
    pub fn simplest_deduction(&self) -> Option<Deduction> {
        let (group, free) = self.tightest_group()?;
        if let [square] = self.squares(free)[..] {
            return Some(Deduction::LastSquare(*group, square));
        }
        let best = |candidates: &mut dyn Iterator<Item = Deduction>| {
            candidates.min_by_key(|deduction| {
                let tightest = self.after(deduction).tightest_group();
                let places_none = tightest.is_none_or(|(_, free)| free.len() != 1);
                match deduction {
                    Deduction::LastSquare(group, _) | Deduction::Blockers(group, _) => {
                        (0, places_none, self.free_in(group).len())
                    }
                    Deduction::Confinement(it) => (it.inner.len(), places_none, 0),
                    Deduction::Trial(_, proof) => (0, places_none, proof.steps.len()),
                }
            })
        };
        let shortened = |deduction| match deduction {
            Deduction::Trial(square, proof) => {
                Deduction::Trial(square, self.with_queen(square).shortened(proof))
            }
            other => other,
        };
        (best(&mut self.blockers()))
            .or_else(|| best(&mut self.confinements()))
            .or_else(|| best(&mut self.trials().map(shortened)))
    }

    /// Why this position has no solution. There is a proof for every mistake in a puzzle, because
    /// the rules that solve the puzzle still apply after the mistake.
    pub fn refutation(self) -> Option<Contradiction> {
        self.contradiction(Rule::Trial).map(|proof| self.shortened(proof))
    }

    /// Removes from a proof the steps that its end does not depend on.
    fn shortened(self, mut proof: Contradiction) -> Contradiction {
        for index in (0..proof.steps.len()).rev() {
            let dropped = proof.steps.remove(index);
            if !self.is_refuted_by(&proof) {
                proof.steps.insert(index, dropped);
            }
        }
        proof
    }

    fn is_refuted_by(self, Contradiction { steps, emptied }: &Contradiction) -> bool {
        let end = steps.iter().try_fold(self, |it, step| it.allows(step).then(|| it.after(step)));
        end.is_some_and(|end| end.free_in(emptied).is_empty())
    }

    /// Whether a deduction that was made with more crosses and queens holds here too.
    fn allows(&self, deduction: &Deduction) -> bool {
        match deduction {
            Deduction::LastSquare(group, square) => self.free_in(group) == [*square],
            Deduction::Blockers(group, crossed) => {
                let blockers = self.squares(self.blockers_of(group));
                crossed.iter().all(|square| blockers.contains(square))
            }
            Deduction::Confinement(Confinement { inner, outer, .. }) => {
                (self.free_in_any(inner) - self.free_in_any(outer)).is_empty()
            }
            Deduction::Trial(square, proof) => self.with_queen(*square).is_refuted_by(proof),
        }
    }
}
