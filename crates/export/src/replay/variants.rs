//! Replays the search of the Variants page.

use engine::Square;
use engine::problem::Solver;
use model::Choice;
use model::pages::variants::{self, Moment, VariantsLink};
use model::playback::Timeline;
use model::text::Labels;

use super::{Replay, Result, Row, RunInfo, Slide, Stop, words};

const STEPS_AT_A_TIME: u64 = 20_000;

pub struct VariantsReplay {
    replay: variants::Replay,
    newest_queen: Option<Square>,
    shows_letters: bool,
    labels: Labels,
    /// The solver at the previous stop. Seeking from there to the next stop is cheap.
    last_solver: Option<Solver>,
}

impl VariantsReplay {
    pub fn new(link: &VariantsLink, labels: Labels) -> Self {
        let replay = variants::Replay::new(&link.draft, link.method);
        let VariantsLink { newest_queen, shows_letters, .. } = *link;
        Self { replay, newest_queen, shows_letters, labels, last_solver: None }
    }

    fn moment(&mut self, (stop_at, number): Stop) -> Moment {
        self.last_solver = self.replay.seek(stop_at, number, self.last_solver.as_ref());
        Moment::of(&self.replay, self.last_solver.clone(), self.labels)
    }
}

impl Replay for VariantsReplay {
    fn info(&self) -> RunInfo {
        let (kind, size) = (self.replay.draft.kind(), self.replay.draft.size());
        RunInfo {
            title: words::title(kind.name(), size),
            name: format!("{}-{}", size.get(), kind.id()),
            // This search does not count checks.
            columns: &words::SOLVER_COLUMNS[1..],
            remarks: vec![],
            legend: "",
        }
    }

    fn compute_more(&mut self) -> Result<()> {
        self.replay.trace.as_mut().ok_or(words::NO_RUN)?.extend(STEPS_AT_A_TIME);
        Ok(())
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn slide(&mut self, stop: Stop) -> Slide {
        let moment = self.moment(stop);
        let scene = moment.scene(self.newest_queen, self.shows_letters);
        Slide {
            position: moment.counts().steps,
            scene,
            narration: moment.narration(self.newest_queen),
        }
    }

    fn row(&mut self, stop: Stop) -> Row {
        let moment = self.moment(stop);
        let (counts, names) = (moment.counts(), self.labels.on(self.replay.draft.size()));
        let square = moment.step.as_ref().and_then(|step| step.square);
        Row {
            position: counts.steps,
            square: square.map(|square| names.square(square)).unwrap_or_default(),
            narration: moment
                .step
                .clone()
                .map_or_else(|| moment.narration(self.newest_queen), |step| step.narration),
            figures: vec![counts.conflicts, counts.placements, counts.backtracks, counts.solutions],
        }
    }
}
