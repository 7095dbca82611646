//! Chooses the deductions and the proofs that are easiest for a person to follow.

use super::{Confinement, Contradiction, Deduction, Position, Rule};
use crate::Square;
use crate::problem::Group;

/// Why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// Deductions that the proof needs, and that the player has not made yet.
    pub earlier: Vec<Deduction>,
    /// What the move leads to after them.
    pub proof: Contradiction,
}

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
                    Deduction::Trial(_, proof) => (0, places_none, proof.forced.len()),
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

    /// The smallest use of the third rule that crosses out a square.
    pub fn confinement_against(&self, square: Square) -> Option<Confinement> {
        let against = self.confinements().filter_map(|deduction| match deduction {
            Deduction::Confinement(it) if it.crossed.contains(&square) => Some(it),
            _ => None,
        });
        against.min_by_key(|it| it.inner.len())
    }

    /// Applies deductions until `mistake` gives a contradiction. That always happens before the
    /// correct queen that it blocks is placed.
    pub fn refutation(self, mistake: impl Fn(Self) -> Self) -> Option<Refutation> {
        let (mut position, mut earlier) = (self, vec![]);
        let proof = loop {
            if let Some(proof) = mistake(position).contradiction() {
                break mistake(position).shortened(proof);
            }
            let step = position.first_deduction(Rule::Trial)?;
            position = position.after(&step);
            earlier.push(step);
        };
        let earlier = only_needed(earlier, |steps| {
            let end =
                steps.iter().try_fold(self, |it, step| it.allows(step).then(|| it.after(step)));
            end.is_some_and(|end| mistake(end).is_refuted_by(&proof.forced, &proof.emptied))
        });
        Some(Refutation { earlier, proof })
    }

    fn shortened(self, Contradiction { forced, emptied }: Contradiction) -> Contradiction {
        Contradiction {
            forced: only_needed(forced, |it| self.is_refuted_by(it, &emptied)),
            emptied,
        }
    }

    fn is_refuted_by(self, forced: &[(Group, Square)], emptied: &Group) -> bool {
        let end = forced.iter().try_fold(self, |it, (group, queen)| {
            (it.free_in(group) == [*queen]).then(|| it.with_queen(*queen))
        });
        end.is_some_and(|end| end.free_in(emptied).is_empty())
    }

    /// Whether a deduction from a later position is also valid in this one.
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
            Deduction::Trial(square, proof) => {
                self.with_queen(*square).is_refuted_by(&proof.forced, &proof.emptied)
            }
        }
    }
}

/// Removes each step that the proof does not need.
fn only_needed<Step>(mut steps: Vec<Step>, is_enough: impl Fn(&[Step]) -> bool) -> Vec<Step> {
    for index in (0..steps.len()).rev() {
        let dropped = steps.remove(index);
        if !is_enough(&steps) {
            steps.insert(index, dropped);
        }
    }
    steps
}
