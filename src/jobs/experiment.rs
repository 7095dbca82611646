use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::local::{Method, Plan, Verdict, Walk};

/// What came of one algorithm's runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trials {
    pub method: Method,
    pub solved: u32,
    pub failed: u32,
    pub moves_when_solved: u64,
    pub moves_when_failed: u64,
}

impl Trials {
    pub const fn runs(&self) -> u32 {
        self.solved + self.failed
    }
}

/// Runs each algorithm from the random starts of consecutive seeds. Each report has the totals.
#[derive(Serialize, Deserialize)]
pub struct ExperimentJob {
    plan: Plan,
    runs: u32,
    trials: Vec<Trials>,
}

impl ExperimentJob {
    /// The plan gives the size, the first seed and the schedule.
    pub fn new(plan: Plan, methods: &[Method], runs: u32) -> Self {
        let none = |&method| Trials {
            method,
            solved: 0,
            failed: 0,
            moves_when_solved: 0,
            moves_when_failed: 0,
        };
        Self { plan, runs, trials: methods.iter().map(none).collect() }
    }
}

impl Job for ExperimentJob {
    type Report = Vec<Trials>;

    fn advance(&mut self) {
        for trials in &mut self.trials {
            let seed = self.plan.seed.wrapping_add(trials.runs());
            let mut walk =
                Walk::new(Plan { method: trials.method, seed, start: None, ..self.plan });
            walk.by_ref().for_each(drop);
            let (runs, moves) = match walk.frame().verdict() {
                Some(Verdict::Solved) => (&mut trials.solved, &mut trials.moves_when_solved),
                _ => (&mut trials.failed, &mut trials.moves_when_failed),
            };
            *runs += 1;
            *moves += u64::from(walk.frame().moves);
        }
    }

    fn is_done(&self) -> bool {
        self.trials.iter().all(|trials| trials.runs() >= self.runs)
    }

    fn report(&mut self) -> Vec<Trials> {
        self.trials.clone()
    }
}
