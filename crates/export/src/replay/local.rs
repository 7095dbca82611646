//! Replays a run of the Local search page.

use engine::Extent;
use engine::local::{Event, Frame, Plan, Score, Verdict, Walk};
use model::Choice;
use model::algorithms::local::{Moment, describe, score_now};
use model::playback::Timeline;
use model::text::format::index;
use model::text::{Labels, Narration};

use super::{Replay, Result, Row, RunInfo, Slide, Stop, words};

const STEPS_AT_A_TIME: usize = 100;

pub struct LocalReplay {
    plan: Plan,
    labels: Labels,
    walk: Walk,
    frames: Vec<Frame>,
    /// The positions at which the board changed.
    moves: Vec<u64>,
    solutions: Vec<u64>,
}

impl LocalReplay {
    pub fn new(plan: Plan, labels: Labels) -> Self {
        let walk = Walk::new(plan);
        Self { plan, labels, frames: vec![walk.frame()], walk, moves: vec![], solutions: vec![] }
    }

    /// The attacked queens have a column only if they are the score.
    fn column_count(&self) -> usize {
        words::LOCAL_COLUMNS.len() - usize::from(self.plan.rules().score == Score::Pairs)
    }

    fn moment(&self, (stop_at, number): Stop) -> (Moment, Narration) {
        let position = index(self.stop_position(stop_at, number).unwrap_or(0));
        let moment = Moment::at(self.plan, &self.frames, position, self.labels);
        let is_start = position == 0 && !moment.description().has_population;
        let narration =
            if is_start { words::local_start(&score_now(&moment)) } else { moment.narration() };
        (moment, narration)
    }
}

impl Timeline for LocalReplay {
    /// A frame is drawn with marks for the next step, so the newest frame does not count as known
    /// until that step has been computed or the run has ended.
    fn known_steps(&self) -> u64 {
        let is_waiting = self.extent() == Extent::Growing;
        u64::from(self.walk.searcher.counts.steps).saturating_sub(is_waiting.into())
    }

    fn extent(&self) -> Extent {
        self.walk.searcher.verdict().map_or(Extent::Growing, |_| Extent::Complete)
    }

    fn solution_positions(&self) -> &[u64] {
        &self.solutions
    }

    fn moves_through(&self, position: u64) -> u64 {
        self.moves.partition_point(|&moved| moved <= position) as u64
    }

    fn move_position(&self, number: u64) -> Option<u64> {
        self.moves.get(index(number.checked_sub(1)?)).copied()
    }
}

impl Replay for LocalReplay {
    fn info(&self) -> RunInfo {
        let Plan { size, method, seed, .. } = self.plan;
        let description = describe(method);
        RunInfo {
            title: words::title(method.name(), size),
            name: format!("{}-{}-{seed}", size.get(), method.id()),
            columns: &words::LOCAL_COLUMNS[..self.column_count()],
            remarks: vec![],
            legend: if description.has_temperature || description.has_population {
                ""
            } else {
                words::MARKS_LOOK_AHEAD
            },
        }
    }

    fn compute_more(&mut self) -> Result<()> {
        for frame in self.walk.by_ref().take(STEPS_AT_A_TIME) {
            if self.frames.last().is_some_and(|before| before.queens != frame.queens) {
                self.moves.push(frame.counts.steps.into());
            }
            if frame.verdict() == Some(Verdict::Solved) {
                self.solutions.push(frame.counts.steps.into());
            }
            self.frames.push(frame);
        }
        Ok(())
    }

    fn timeline(&self) -> &dyn Timeline {
        self
    }

    fn slide(&mut self, stop: Stop) -> Slide {
        let (moment, narration) = self.moment(stop);
        let scene = moment.scene(moment.frame.queens.board());
        Slide { position: moment.frame.counts.steps.into(), scene, narration }
    }

    fn row(&mut self, stop: Stop) -> Row {
        let (moment, narration) = self.moment(stop);
        let frame = &moment.frame;
        let square = match frame.event {
            Event::Move { change, .. } | Event::Reject(change) => moment.move_name(change),
            Event::Stay(column) => {
                self.labels.on(self.plan.size).square(frame.queens.queen(column.into()))
            }
            Event::Start | Event::Restart | Event::Generation | Event::GiveUp(_) => String::new(),
        };
        let figures = [frame.pairs, frame.counts.moves, frame.counts.restarts, frame.score]
            .map(u64::from)[..self.column_count()]
            .into();
        Row { position: frame.counts.steps.into(), square, narration, figures }
    }
}
