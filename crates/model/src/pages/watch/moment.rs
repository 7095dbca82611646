use engine::{Board, Cursor, Extent, Run, Trace};

use super::words;
use crate::Tone;
use crate::algorithms::solvers::{Description, Explanation, Role, RunState, Strip, explain};
use crate::drawing::scene::{Look, Piece, Scene};
use crate::text::{Names, Naming, Narration};

/// One position of a run, with all that is needed to describe it.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub run: Run,
    pub cursor: Cursor,
    pub names: Names,
    pub extent: Extent,
    /// The last position on the timeline, once it has stopped growing.
    pub last_position: Option<u64>,
    /// The step that led here.
    pub last_step: Option<Explanation>,
}

impl Moment {
    /// Returns the start of the run if `position` has not been indexed.
    pub fn at(trace: &Trace, position: u64, naming: Naming) -> Self {
        Self::of(trace, trace.seek(position).unwrap_or_else(|| trace.run().start()), naming)
    }

    pub fn of(trace: &Trace, cursor: Cursor, naming: Naming) -> Self {
        let (run, extent) = (*trace.run(), trace.extent());
        let last_position = (extent != Extent::Growing).then_some(trace.known_steps());
        let names = naming.on(run.size());
        let last_step = explain(RunState { run: &run, cursor: &cursor, names });
        Self { run, cursor, names, extent, last_position, last_step }
    }

    pub(super) const fn run_state(&self) -> RunState<'_> {
        RunState { run: &self.run, cursor: &self.cursor, names: self.names }
    }

    pub(super) const fn description(&self) -> &'static Description {
        self.run_state().description()
    }

    /// The step to show: none at the start, nor once the search has returned from its last branch.
    pub(super) fn step(&self) -> Option<&Explanation> {
        self.last_step
            .as_ref()
            .filter(|step| step.role == Role::Solution || !self.cursor.is_finished())
    }

    pub fn tone(&self) -> Tone {
        self.step().map_or(Tone::Neutral, Explanation::tone)
    }

    pub fn narration(&self) -> Narration {
        let (at, counters) = (self.run_state(), self.cursor.counters());
        if self.extent == Extent::Truncated && self.last_position == Some(counters.steps) {
            return words::timeline_ends(counters.steps, counters.solutions);
        }
        match self.step() {
            Some(step) => step.narration.clone(),
            None if counters.steps == 0 => {
                words::ready(self.names.direction.words(&(self.description().intro)(at)))
            }
            None => {
                words::finished(&self.run, counters.solutions, &(self.description().conclusion)(at))
            }
        }
    }

    /// The queens where the page shows them.
    pub fn board(&self) -> Board {
        self.names.direction.board(self.cursor.board())
    }

    pub fn scene(&self) -> Scene {
        self.scene_by_row().oriented(self.names.direction)
    }

    /// The scene with only its pieces.
    pub fn queens(&self) -> Scene {
        self.pieces_by_row().oriented(self.names.direction)
    }

    pub(super) fn scene_by_row(&self) -> Scene {
        let mut scene = self.pieces_by_row();
        (self.description().annotate)(self.run_state(), self.step(), &mut scene);
        if let Some(step) = self.step() {
            (scene.band, scene.frames, scene.rays) =
                (step.band, step.frames.clone(), step.rays.clone());
        }
        scene
    }

    fn pieces_by_row(&self) -> Scene {
        let mut scene = Scene::bare(self.cursor.board());
        let fixed = self.run.fixed().queens().map(|queen| (queen, Look::Fixed));
        let placed = self.cursor.path().iter().map(|&queen| (queen, Look::Placed));
        let tried = self
            .step()
            .and_then(|step| step.square)
            .filter(|&square| !scene.board.has_queen(square));
        let pieces =
            fixed.chain(placed).chain(tried.map(|square| (square, Look::Ghost(self.tone()))));
        // A piece is keyed by its level in the search, so it slides as that level's squares are
        // tried.
        scene.pieces.extend(pieces.enumerate().map(|(key, (square, look))| Piece {
            key,
            square,
            look,
        }));
        scene
    }

    pub fn strip(&self) -> Strip {
        self.description().strip.map(|draw| draw(self.run_state(), self.step())).unwrap_or_default()
    }
}
