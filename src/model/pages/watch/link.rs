use super::compare::{HIGHEST_RATE, Measure, USUAL_RATE};
use super::{predict, words};
use crate::engine::{Algorithm, Run, Size};
use crate::model::algorithms::solvers::describe;
use crate::model::link::{Params, Query, StepLink};
use crate::model::{Choice, choices};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchLink {
    pub run: Run,
    pub step: StepLink,
    pub plays: bool,
    /// The user is asked for each move.
    pub predicts: bool,
    pub panel: WatchPanel,
    pub is_enlarged: bool,
    pub code: CodePanel,
    /// What Compare compares.
    pub measure: Measure,
    /// The boards a second that Complexity reckons with.
    pub rate: u64,
    /// The solver that races the run's own, on a second board.
    pub rival: Option<Algorithm>,
}

choices! {
    pub enum WatchPanel {
        Tree = "tree", words::SEARCH_TREE;
        Depths = "depths", words::DEPTHS;
        Compare = "compare", words::COMPARE;
        Complexity = "complexity", words::COMPLEXITY;
    }
}

choices! {
    pub enum CodePanel {
        Code = "code", words::CODE;
        Stack = "stack", words::CALL_STACK;
        Loops = "loops", words::NESTED_LOOPS;
    }
}

impl CodePanel {
    pub const fn offered_for(algorithm: Algorithm) -> &'static [Self] {
        if describe(algorithm).is_plain_backtracking {
            Self::ALL
        } else {
            &[Self::Code, Self::Stack]
        }
    }
}

impl WatchLink {
    /// A run at its start, with the usual panels.
    pub const fn to(run: Run) -> Self {
        Self {
            run,
            step: StepLink::At(0),
            plays: false,
            predicts: false,
            panel: WatchPanel::Tree,
            is_enlarged: false,
            code: CodePanel::Code,
            measure: Measure::Placements,
            rate: USUAL_RATE,
            rival: None,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let size = params.size(Size::MAX).unwrap_or(Size::of::<8>());
        let algorithm = params.choice("algo").unwrap_or(Algorithm::Backtracking);
        let rival = params.choice("race");
        let run = params
            .queens(size, |fixed| {
                Run::with_fixed(rival.unwrap_or(algorithm), fixed)?;
                Run::with_fixed(algorithm, fixed)
            })
            .unwrap_or(Run::new(algorithm, size))
            .first_only(params.flag("first"));
        let usual = Self::to(run);
        Self {
            run,
            step: StepLink::read(params),
            plays: params.flag("run"),
            predicts: params.flag("predict") && Self::may_predict(params, algorithm, rival),
            panel: params.choice("panel").unwrap_or(usual.panel),
            is_enlarged: params.flag("enlarge"),
            code: params.choice("code").unwrap_or(usual.code),
            measure: params.choice("measure").unwrap_or(usual.measure),
            rate: params.number("rate", 1..=HIGHEST_RATE).unwrap_or(usual.rate),
            rival,
        }
    }

    fn may_predict(params: &mut Params, algorithm: Algorithm, rival: Option<Algorithm>) -> bool {
        let is_offered = predict::is_offered_for(algorithm) && rival.is_none();
        let accept = |_: &str| if is_offered { Ok(()) } else { Err(words::CANNOT_PREDICT.into()) };
        params.read("predict", accept).is_some()
    }

    pub fn write(&self, query: &mut Query) {
        query.set("n", self.run.size().get());
        query.set("algo", self.run.algorithm().id());
        if let Some(rival) = self.rival {
            query.set("race", rival.id());
        }
        query.flag("first", self.run.is_first_only());
        query.queens(&self.run.fixed());
        self.step.write(query);
        let usual = Self::to(self.run);
        if self.panel != usual.panel {
            query.set("panel", self.panel.id());
        }
        query.flag("enlarge", self.is_enlarged);
        if self.code != usual.code {
            query.set("code", self.code.id());
        }
        if self.measure != usual.measure {
            query.set("measure", self.measure.id());
        }
        if self.rate != usual.rate {
            query.set("rate", self.rate);
        }
        query.flag("predict", self.predicts);
        query.flag("run", self.plays);
    }
}
