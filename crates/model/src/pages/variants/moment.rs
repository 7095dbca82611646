//! What Variants shows at one position of its search. At position 0 that is the user's own board.

use engine::problem::{Counts, Flaw, Solver};
use engine::{Board, Extent, Square};

use super::{Draft, Replay, words};
use crate::algorithms::solvers::{Explanation, Role};
use crate::drawing::scene::{Look, Mark, Piece, Scene};
use crate::drawing::terrain::TerrainStyle;
use crate::pages::watch::words::timeline_ends;
use crate::playback::Timeline;
use crate::text::{Labels, Narration};

#[derive(Clone, PartialEq)]
pub struct Moment {
    draft: Draft,
    /// `None` at position 0.
    solver: Option<Solver>,
    pub step: Option<Explanation>,
    labels: Labels,
    is_end_of_timeline: bool,
}

impl Moment {
    pub fn of(replay: &Replay, solver: Option<Solver>, labels: Labels) -> Self {
        let solver = solver.filter(|solver| solver.counts().steps > 0);
        let is_last = solver.as_ref().is_some_and(|it| it.counts().steps == replay.known_steps());
        Self {
            draft: replay.draft,
            step: solver.as_ref().and_then(|solver| words::explain(solver, labels)),
            solver,
            labels,
            is_end_of_timeline: is_last && replay.extent() != Extent::Growing,
        }
    }

    pub fn counts(&self) -> Counts {
        self.solver.as_ref().map(Solver::counts).unwrap_or_default()
    }

    pub fn board(&self) -> Board {
        self.solver.as_ref().map_or(self.draft.queens, Solver::board)
    }

    /// The share of the queens that are on the board.
    pub fn fullness(&self) -> f32 {
        self.board().queen_count() as f32 / self.draft.count as f32
    }

    /// The step to draw: none once the search has returned from its last branch.
    fn shown_step(&self) -> Option<&Explanation> {
        let is_over =
            self.is_end_of_timeline && self.solver.as_ref().is_some_and(Solver::is_finished);
        self.step.as_ref().filter(|step| !is_over || step.role == Role::Solution)
    }

    pub fn narration(&self, newest_queen: Option<Square>) -> Narration {
        match (&self.solver, self.shown_step()) {
            (None, _) => words::of_own_board(&self.draft, newest_queen, self.labels),
            (Some(solver), None) => words::finished(solver),
            (Some(solver), _) if self.is_end_of_timeline && !solver.is_finished() => {
                timeline_ends(solver.counts().steps, solver.counts().solutions)
            }
            (_, Some(step)) => step.narration.clone(),
        }
    }

    /// At position 0, `newest_queen` shows how far it reaches.
    pub fn scene(&self, newest_queen: Option<Square>, shows_letters: bool) -> Scene {
        let scene =
            self.solver.as_ref().map_or_else(|| self.own_board(newest_queen), |it| self.search(it));
        Scene { terrain_style: TerrainStyle { shows_letters, ..scene.terrain_style }, ..scene }
    }

    fn own_board(&self, newest_queen: Option<Square>) -> Scene {
        let Draft { terrain, count, queens } = self.draft;
        let mut scene = Scene::on_terrain(queens, &terrain, count);
        let flaw = self.draft.problem().map(|problem| problem.flaw(&queens));
        if flaw != Ok(None) {
            let is_ruled_out = |&it: &Square| {
                terrain.tile(it).is_open() && terrain.first_conflict(&queens, it).is_some()
            };
            scene
                .marks
                .extend(queens.empty_squares().filter(is_ruled_out).map(|it| (it, Mark::Attacked)));
        }
        if let Some(queen) = newest_queen.filter(|_| flaw == Ok(Some(Flaw::TooFew))) {
            scene.add_reach(queen);
        }
        scene
    }

    fn search(&self, solver: &Solver) -> Scene {
        let Draft { terrain, count, queens: fixed } = self.draft;
        let (board, mut scene) = (solver.board(), Scene::on_terrain(fixed, &terrain, count));
        scene.board = board;
        scene.pieces.iter_mut().for_each(|piece| piece.look = Look::Fixed);
        let Some(step) = self.shown_step() else { return scene };
        // A piece is keyed by its level, so it slides as that level's squares are tried.
        // The keys count down, to stay clear of the fixed queens'.
        let key = |level: usize| usize::MAX - level;
        let tried = step.square.filter(|&square| !board.has_queen(square));
        let looks = solver
            .path()
            .map(|queen| (queen, Look::Placed))
            .chain(tried.map(|it| (it, Look::Ghost(step.tone()))));
        scene.pieces.extend(looks.enumerate().map(|(level, (square, look))| Piece {
            key: key(level),
            square,
            look,
        }));
        (scene.frames, scene.rays) = (step.frames.clone(), step.rays.clone());
        if let Some(queen) = step.square.filter(|_| step.role == Role::Place) {
            scene.add_reach(queen);
        }
        let mark = |square| match terrain.first_conflict(&board, square) {
            _ if solver.is_safe(square)
                || !terrain.tile(square).is_open()
                || tried == Some(square) =>
            {
                None
            }
            Some(_) => solver.search().forward_checking.then_some((square, Mark::Attacked)),
            None => Some((square, Mark::Explored)),
        };
        if step.role != Role::Solution {
            scene.marks.extend(board.empty_squares().filter_map(mark));
        }
        scene
    }
}
