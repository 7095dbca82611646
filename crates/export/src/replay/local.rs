//! Replays a run of the Local search page.

use engine::Extent;
use engine::local::{Event, Frame, Plan, Verdict, Walk};
use model::Choice;
use model::algorithms::local::{Moment, describe};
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
        Self {
            plan,
            labels,
            frames: vec![walk.frame().clone()],
            walk,
            moves: vec![],
            solutions: vec![],
        }
    }

    fn moment(&self, (stop_at, number): Stop) -> (Moment, Narration) {
        let position = index(self.stop_position(stop_at, number).unwrap_or(0));
        let moment = Moment::at(self.plan, &self.frames, position, self.labels);
        let is_start = position == 0 && !moment.description().has_population;
        let narration =
            if is_start { words::local_start(moment.frame.pairs) } else { moment.narration() };
        (moment, narration)
    }
}

impl Timeline for LocalReplay {
    /// A frame is drawn with marks for the next step, so the newest frame does not count as known
    /// until that step has been computed or the run has ended.
    fn known_steps(&self) -> u64 {
        let is_waiting = self.extent() == Extent::Growing;
        u64::from(self.walk.frame().steps).saturating_sub(is_waiting.into())
    }

    fn extent(&self) -> Extent {
        self.walk.frame().verdict().map_or(Extent::Growing, |_| Extent::Complete)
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
            columns: words::LOCAL_COLUMNS,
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
                self.moves.push(frame.steps.into());
            }
            if frame.verdict() == Some(Verdict::Solved) {
                self.solutions.push(frame.steps.into());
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
        Slide { position: moment.frame.steps.into(), scene, narration }
    }

    fn row(&mut self, stop: Stop) -> Row {
        let (Moment { frame, .. }, narration) = self.moment(stop);
        let name = |square| self.labels.on(self.plan.size).square(square);
        let square = match frame.event {
            Event::Move { from, to, .. } | Event::Reject { from, to } => {
                words::moved(&name(from), &name(to))
            }
            Event::Stay(queen) => name(queen),
            Event::Start | Event::Restart | Event::Generation | Event::GiveUp(_) => String::new(),
        };
        let figures = [frame.pairs, frame.moves, frame.restarts].map(u64::from).into();
        Row { position: frame.steps.into(), square, narration, figures }
    }
}
