//! One run of a local search, on a board of up to 256×256.

use serde::{Deserialize, Serialize};

use super::{Event, Landscape, Member, Method, Move, Schedule, SeededRng, Ties, Tuning, Verdict};

/// All the inputs that determine a run from a random board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub n: usize,
    pub method: Method,
    pub seed: u32,
    pub schedule: Schedule,
    pub tuning: Tuning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// A final `GiveUp` counts as a step here.
    pub steps: u32,
    pub steps_since_restart: u32,
    /// The steps that changed the board. A restart does not count as a move.
    pub moves: u32,
    pub restarts: u32,
    /// How many consecutive moves, up to the last, left the score unchanged.
    pub sideways: u32,
    /// The boards whose score a plainly written program would have computed.
    pub evaluations: u64,
}

impl Counts {
    /// The number of steps, not counting a final `GiveUp`.
    pub const fn steps_taken(&self, last: Event) -> u32 {
        self.steps - matches!(last, Event::GiveUp(_)) as u32
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Searcher {
    /// Its tuning is that of [`Tuning::for_method`].
    pub(super) setup: Setup,
    pub(super) rng: SeededRng,
    /// The board, or the best of a population.
    pub landscape: Landscape,
    /// The population, fittest first. It is empty for a method that works on one board.
    pub population: Vec<Member<Vec<u8>>>,
    /// What the last step did.
    pub event: Event,
    pub counts: Counts,
}

impl Searcher {
    /// `start` has each column's row. With `None`, the seed gives a random board.
    pub fn new(setup: Setup, start: Option<&[u8]>) -> Self {
        let setup = Setup { tuning: setup.tuning.for_method(setup.method), ..setup };
        let mut rng = SeededRng::new(setup.seed);
        let mut landscape = Landscape::new(&vec![0; setup.n], &setup.tuning);
        // The random board is drawn even when a start is given, so that giving this same board as
        // the start produces the same run.
        let random = landscape.random_rows(&mut rng);
        let start = start.map(|rows| landscape.with_fixed_queen(rows.into()));
        landscape.scores.reset(start.as_ref().unwrap_or(&random));
        let counts = Counts { evaluations: 1, ..Counts::default() };
        let mut searcher =
            Self { setup, rng, landscape, population: vec![], event: Event::Start, counts };
        setup.method.prepare(&mut searcher, start);
        searcher
    }

    /// How the run ended, or `None` if it goes on.
    pub const fn verdict(&self) -> Option<Verdict> {
        self.event.verdict(self.landscape.score())
    }

    pub fn finish(&mut self) -> Verdict {
        loop {
            match self.verdict() {
                Some(verdict) => return verdict,
                None => self.step(),
            }
        }
    }

    /// The run must have no verdict yet.
    pub fn step(&mut self) {
        let Tuning { may_restart, max_restarts, max_steps, .. } = self.setup.tuning;
        self.event = if max_steps > 0 && self.counts.steps == max_steps {
            Event::GiveUp(Verdict::OutOfMoves)
        } else {
            match self.setup.method.step(self) {
                Event::GiveUp(_) if may_restart && self.counts.restarts < max_restarts => {
                    self.restart()
                }
                event => event,
            }
        };
        self.counts.steps += 1;
        let has_restarted = self.event == Event::Restart;
        self.counts.steps_since_restart =
            if has_restarted { 0 } else { self.counts.steps_since_restart + 1 };
    }

    pub(super) const fn count_evaluations(&mut self, boards: usize) {
        self.counts.evaluations += boards as u64;
    }

    pub(super) fn make(&mut self, change: Move, among: usize) -> Event {
        let before = self.landscape.score();
        self.landscape.make(change);
        let is_sideways = self.landscape.score() == before;
        self.counts.sideways = if is_sideways { self.counts.sideways + 1 } else { 0 };
        self.counts.moves += 1;
        Event::Move { change, among }
    }

    /// Picks one of several equally good moves, which are in the order of [`Ties::First`].
    pub(super) fn break_tie(&mut self, moves: &mut [Move]) -> Move {
        if self.setup.tuning.ties == Ties::First {
            return moves[0];
        }
        // Seeds depend on this order.
        moves.sort_unstable_by_key(|it| (it.to, it.column, it.partner));
        self.rng.pick(moves)
    }

    fn restart(&mut self) -> Event {
        let rows = self.landscape.random_rows(&mut self.rng);
        self.landscape.scores.reset(&rows);
        self.count_evaluations(1);
        (self.counts.restarts, self.counts.sideways) = (self.counts.restarts + 1, 0);
        Event::Restart
    }
}
