//! The sentences of a hint.

use engine::problem::{Group, GroupKind, Terrain};
use engine::puzzle::{Confinement, Contradiction, Deduction, Refutation};
use engine::{SizeIndex, Square};

use super::relation;
use crate::Tone;
use crate::pages::puzzles::{Flaw, Game, Hint, Reveal, SquareAction};
use crate::text::format::{capitalised, counted, listed};
use crate::text::words::terrain::{group, group_kinds};
use crate::text::{Labels, Names, Narration};

/// More squares than this are counted, and not named.
const MAX_NAMED: usize = 3;
/// More forced queens than this are only numbered on the board.
const MAX_FORCED_NAMED: usize = 3;

#[derive(Clone, Copy)]
struct Wording<'a> {
    terrain: &'a Terrain,
    names: Names,
}

impl Hint {
    pub fn narration(&self, reveal: Reveal, game: &Game, labels: Labels) -> Narration {
        let terrain = game.puzzle.problem.terrain();
        let wording = Wording { terrain, names: labels.on(terrain.size()) };
        let tone = if matches!(self, Self::Rule(_)) { Tone::Trying } else { Tone::Backtrack };
        let (action, squares) = self.suggested_move();
        let (offer, done) = match action {
            SquareAction::Queen => ("Press Hint to place it.", "Placed"),
            SquareAction::Cross => ("Press Hint for the move.", "Crossed out"),
            _ => ("Press Hint to take it off.", "Cleared"),
        };
        match reveal {
            Reveal::Where => {
                let (lead, sentence) = self.where_to_look(&wording.groups(&self.groups(game)));
                Narration::new(tone, lead, sentence + " Press Hint again for the reason.")
            }
            Reveal::Why => {
                Narration::new(tone, "Why?", format!("{} {offer}", wording.reason(self)))
            }
            Reveal::Move => {
                let lead = format!("{done} {}.", wording.squares(squares, "and"));
                Narration::new(Tone::Safe, lead, "Your move.")
            }
        }
    }

    fn where_to_look(&self, place: &str) -> (String, String) {
        let look = format!("Look at {place}.");
        let question = match self {
            Self::WrongQueen(..) => return ("A queen is wrong.".into(), look),
            Self::WrongCross(..) => return ("A cross is wrong.".into(), look),
            Self::Rule(Deduction::LastSquare(..)) => "How many free squares does it have?".into(),
            Self::Rule(Deduction::Blockers(..)) => {
                "One queen could block all of its free squares. Where would it stand?".into()
            }
            Self::Rule(Deduction::Confinement(it)) => {
                format!("In which {} are their free squares?", group_kinds(it.outer[0].kind()))
            }
            Self::Rule(Deduction::Trial(..)) => {
                "Try a queen on each of its free squares. Which other queens would that force?"
                    .into()
            }
        };
        (look, question)
    }
}

impl Wording<'_> {
    fn reason(self, hint: &Hint) -> String {
        let name = |square: &Square| self.names.square(*square);
        match hint {
            Hint::WrongQueen(queen, Flaw::Conflict(other, how)) => {
                let pair = self.names.pair((*queen, *other));
                format!("{pair} {}. The queen on {} is right.", relation(*how), name(other))
            }
            Hint::WrongQueen(square, Flaw::Refuted(it)) => {
                self.refutation(&format!("a queen on {}", name(square)), it)
            }
            Hint::WrongCross(square, it) => {
                self.refutation(&format!("a cross on {}", name(square)), it)
            }
            Hint::Rule(Deduction::Trial(square, proof)) => {
                self.proof(&format!("a queen on {}", name(square)), proof)
            }
            Hint::Rule(Deduction::LastSquare(group, _)) => {
                format!(
                    "{} needs a queen, and it has only one free square.",
                    capitalised(&self.groups(&[*group]))
                )
            }
            Hint::Rule(Deduction::Blockers(group, blockers)) => {
                let (named, more) = match blockers.len() {
                    ..=MAX_NAMED => (self.squares(blockers, "or"), String::new()),
                    count => (
                        name(&blockers[0]),
                        format!(" The same is true of {} more squares.", count - 1),
                    ),
                };
                format!(
                    "A queen on {named} would leave {} with no free square.{more}",
                    self.groups(&[*group])
                )
            }
            Hint::WrongQueen(_, Flaw::Confined(Confinement { inner, outer, .. }))
            | Hint::Rule(Deduction::Confinement(Confinement { inner, outer, .. })) => format!(
                "{} need {} queens, and all of them must be in {}. So no other queen fits in those {}.",
                capitalised(&self.groups(inner)),
                inner.len(),
                self.groups(outer),
                group_kinds(outer[0].kind()),
            ),
        }
    }

    fn refutation(self, cause: &str, Refutation { earlier, proof }: &Refutation) -> String {
        let proof = self.proof(cause, proof);
        if earlier.is_empty() {
            return proof;
        }
        let steps = counted(earlier.len() as u64, "more step");
        format!("First take {steps}: rule out the squares with small red crosses. {proof}")
    }

    /// `cause` is the move that leads to the contradiction.
    fn proof(self, cause: &str, Contradiction { forced, emptied }: &Contradiction) -> String {
        let emptied = self.groups(&[*emptied]);
        let told = |&(group, square): &(Group, Square)| {
            format!("{} must use {}", self.groups(&[group]), self.names.square(square))
        };
        let start = match forced.len() {
            0 => return format!("{} leaves {emptied} with no free square.", capitalised(cause)),
            1..=MAX_FORCED_NAMED => forced.iter().map(told).collect::<Vec<_>>().join(". Then "),
            count => format!("{count} queens are forced, in the order of the numbers"),
        };
        format!("With {cause}, {start}. Now {emptied} has no free square.")
    }

    /// Such as "row 5" or "regions A and C". All are of one kind.
    fn groups(self, groups: &[Group]) -> String {
        let label = |it: &Group| {
            let square = it.squares().next()?;
            Some(match it.kind() {
                GroupKind::Row => self.names.row_label(self.terrain.size().row_index(square)),
                GroupKind::Column => self.names.column_label(square.column()),
                GroupKind::Region => char::from(self.terrain.tile(square).symbol()).into(),
            })
        };
        if let [only] = groups {
            return group(*only, self.terrain, self.names);
        }
        let labels = listed(groups.iter().filter_map(label), "and");
        format!("{} {labels}", group_kinds(groups[0].kind()))
    }

    fn squares(self, squares: &[Square], conjunction: &str) -> String {
        listed(squares.iter().map(|&square| self.names.square(square)), conjunction)
    }
}
