use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::{Algorithm, Board, Counters, Cursor, Run, Size, Step};

const MOVES_AT_A_TIME: usize = 50_000;

/// What one solver has done on an empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measurement {
    /// The work up to the first solution, and that solution.
    pub first: Option<(Counters, Board)>,
    pub so_far: Counters,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    #[default]
    Running,
    Finished,
    /// It was cancelled, or reached [`MeasureJob::MOST_STEPS`].
    Stopped,
}

/// Runs a solver with nothing recorded but its counters.
#[derive(Serialize, Deserialize)]
pub struct MeasureJob {
    size: Size,
    algorithm: String,
    measurement: Measurement,
    #[serde(skip)]
    cursor: Option<Cursor>,
}

impl MeasureJob {
    /// A few seconds' work, which is all of backtracking up to N = 13.
    pub const MOST_STEPS: u64 = 1 << 27;

    pub fn new(algorithm: Algorithm, size: Size) -> Self {
        Self {
            size,
            algorithm: algorithm.id().into(),
            measurement: Measurement::default(),
            cursor: None,
        }
    }
}

impl Job for MeasureJob {
    type Report = Measurement;

    fn advance(&mut self) {
        let cursor = self.cursor.get_or_insert_with(|| {
            let algorithm =
                Algorithm::from_id(&self.algorithm).expect("the page is of the same build");
            Run::new(algorithm, self.size).start()
        });
        for _ in 0..MOVES_AT_A_TIME {
            match cursor.next_skipping_checks() {
                Some(Step::Solution) if self.measurement.first.is_none() => {
                    self.measurement.first = Some((cursor.counters(), cursor.board()));
                }
                Some(_) => {}
                None => break,
            }
        }
        self.measurement.so_far = cursor.counters();
        if cursor.is_finished() {
            self.measurement.progress = Progress::Finished;
        } else if cursor.counters().steps >= Self::MOST_STEPS {
            self.measurement.progress = Progress::Stopped;
        }
    }

    fn is_done(&self) -> bool {
        self.measurement.progress != Progress::Running
    }

    fn report(&mut self) -> Measurement {
        self.measurement.clone()
    }
}
