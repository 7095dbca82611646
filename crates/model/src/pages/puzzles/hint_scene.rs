//! Draws each step of a hint.

use engine::Square;
use engine::problem::{Conflict, Constraints, Group, Terrain};
use engine::puzzle::{Confinement, Contradiction, Deduction, Position, Refutation};

use super::{Flaw, Game, Hint, Reveal, SquareAction};
use crate::Tone;
use crate::drawing::scene::{Heat, Mark, Ray, Scene};

struct Drawing<'a> {
    scene: &'a mut Scene,
    terrain: &'a Terrain,
    position: Position<'a>,
}

impl Hint {
    /// Draws one step of this hint on a game's scene.
    pub fn draw(&self, reveal: Reveal, game: &Game, scene: &mut Scene) {
        let terrain = game.puzzle.problem.terrain();
        let constraints = Constraints::of(terrain);
        let position = game.position_without_mistakes(&constraints);
        let mut drawing = Drawing { scene, terrain, position };
        match (reveal, self.suggested_move()) {
            (Reveal::Where, _) => drawing.light(&self.groups(game)),
            (Reveal::Why, _) => drawing.reason(self),
            (Reveal::Move, (SquareAction::Queen, squares)) => drawing.frame(squares, Tone::Safe),
            (Reveal::Move, (_, squares)) => drawing.frame(squares, Tone::Trying),
        }
        if reveal != Reveal::Move {
            scene.lit.extend(scene.frames.iter().map(|&(square, _)| square));
            // The sentence names regions by their letters.
            scene.terrain_style.shows_letters = true;
        }
    }
}

impl Drawing<'_> {
    fn reason(&mut self, hint: &Hint) {
        let (action, squares) = hint.suggested_move();
        self.frame(
            squares,
            if action == SquareAction::Queen { Tone::Trying } else { Tone::Conflict },
        );
        match hint {
            Hint::WrongQueen(_, Flaw::Conflict(other, _)) => self.frame(&[*other], Tone::Safe),
            Hint::WrongQueen(queen, Flaw::Refuted(it)) => self.refutation(it, *queen, vec![*queen]),
            Hint::WrongCross(cross, it) => self.refutation(it, *cross, vec![]),
            Hint::Rule(Deduction::LastSquare(group, last)) => {
                self.light(&[*group]);
                for square in group.squares().filter(|square| square != last) {
                    if !self.scene.marks.contains(&(square, Mark::Crossed)) {
                        self.refuse(square);
                    }
                }
            }
            Hint::Rule(Deduction::Blockers(group, blockers)) => {
                self.light(&[*group]);
                self.scene.add_ghost(blockers[0], Tone::Conflict);
                for square in self.position.free_in(group) {
                    self.frame(&[square], Tone::Trying);
                    self.ray(&blockers[..1], square);
                }
            }
            Hint::WrongQueen(_, Flaw::Confined(Confinement { outer, .. }))
            | Hint::Rule(Deduction::Confinement(Confinement { outer, .. })) => self.light(outer),
            Hint::Rule(Deduction::Trial(square, proof)) => {
                self.scene.add_ghost(*square, Tone::Conflict);
                self.proof(proof, *square, vec![*square]);
            }
        }
    }

    fn refutation(&mut self, refutation: &Refutation, tried: Square, queens: Vec<Square>) {
        for step in &refutation.earlier {
            let before = self.position;
            self.position = before.after(step);
            let is_lost =
                |&it: &Square| before.is_free(it) && !self.position.is_free(it) && it != tried;
            let mut lost: Vec<_> = self.terrain.size().squares().filter(is_lost).collect();
            if let Deduction::LastSquare(_, queen) = *step {
                self.scene.add_ghost(queen, Tone::Safe);
                lost.retain(|&square| square != queen);
            }
            self.scene.marks.extend(lost.into_iter().map(|square| (square, Mark::Refused)));
        }
        self.proof(&refutation.proof, tried, queens);
    }

    /// Numbers the queens that a move on `tried` forces, and crosses out the group that they empty.
    fn proof(&mut self, proof: &Contradiction, tried: Square, mut queens: Vec<Square>) {
        for (&(group, square), count) in proof.forced.iter().zip(1..) {
            self.light(&[group]);
            self.frame(&[square], Tone::Trying);
            self.scene.scores.push(Heat { square, count, level: 0 });
            queens.push(square);
        }
        self.light(&[proof.emptied]);
        for square in self.position.free_in(&proof.emptied).into_iter().filter(|&it| it != tried) {
            self.refuse(square);
            self.ray(&queens, square);
        }
    }

    fn light(&mut self, groups: &[Group]) {
        self.scene.lit.extend(groups.iter().flat_map(Group::squares));
    }

    fn frame(&mut self, squares: &[Square], tone: Tone) {
        self.scene.frames.extend(squares.iter().map(|&square| (square, tone)));
    }

    fn refuse(&mut self, square: Square) {
        self.scene.marks.retain(|mark| mark.0 != square);
        self.scene.marks.push((square, Mark::Refused));
        self.scene.lit.push(square);
    }

    /// A ray from the first of `queens` that attacks or touches a square.
    fn ray(&mut self, queens: &[Square], to: Square) {
        let reaches = |&&from: &&Square| {
            self.terrain.conflict(from, to).is_some_and(|how| how != Conflict::Region)
        };
        self.scene.rays.extend(queens.iter().find(reaches).map(|&from| Ray::Attack { from, to }));
    }
}
