//! Replays a solver's run from the Watch page.

use engine::{Cursor, Trace};
use model::Choice;
use model::algorithms::solvers::Contender;
use model::pages::watch::{Moment, WatchLink};
use model::playback::Timeline;
use model::text::{Labels, Naming, Narration};

use super::{Replay, Result, Row, RunInfo, Slide, Stop, words};

const STEPS_AT_A_TIME: u64 = 200_000;

pub struct WatchReplay {
    trace: Trace,
    naming: Naming,
    /// The cursor at the previous stop. Seeking from there to the next stop is cheap.
    last_cursor: Cursor,
}

impl WatchReplay {
    pub fn new(&WatchLink { run, direction, .. }: &WatchLink, labels: Labels) -> Self {
        Self {
            trace: Trace::new(run),
            naming: Naming { labels, direction },
            last_cursor: run.start(),
        }
    }

    fn moment(&mut self, (stop_at, number): Stop) -> Moment {
        let found = stop_at.seek(&self.trace, number, Some(&self.last_cursor));
        self.last_cursor = found.unwrap_or_else(|| self.trace.run().start());
        Moment::of(&self.trace, self.last_cursor.clone(), self.naming)
    }

    fn start_narration(&self) -> Narration {
        let run = self.trace.run();
        words::solver_start(run.size(), run.fixed().queen_count())
    }
}

impl Replay for WatchReplay {
    fn info(&self) -> RunInfo {
        let run = self.trace.run();
        RunInfo {
            title: words::title(Contender::of(run).name_by(self.naming.direction), run.size()),
            name: format!("{}-{}", run.size().get(), run.algorithm().id()),
            columns: words::SOLVER_COLUMNS,
            remarks: vec![],
            legend: "",
        }
    }

    fn compute_more(&mut self) -> Result<()> {
        self.trace.extend(STEPS_AT_A_TIME);
        Ok(())
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.trace
    }

    fn slide(&mut self, stop: Stop) -> Slide {
        let moment = self.moment(stop);
        let position = moment.cursor.counters().steps;
        let is_start = position == 0 && !moment.cursor.is_finished();
        let narration = if is_start { self.start_narration() } else { moment.narration() };
        Slide { position, scene: moment.scene(), narration }
    }

    fn row(&mut self, stop: Stop) -> Row {
        let Moment { cursor, names, last_step, .. } = self.moment(stop);
        let counters = cursor.counters();
        let square = last_step.as_ref().and_then(|step| step.square);
        Row {
            position: counters.steps,
            square: square.map(|square| names.square(square)).unwrap_or_default(),
            narration: last_step.map_or_else(|| self.start_narration(), |step| step.narration),
            figures: vec![
                counters.checks,
                counters.conflicts,
                counters.placements,
                counters.backtracks,
                counters.solutions,
            ],
        }
    }
}
