use engine::search::{Counting, GoalTest, Heuristic, MoveRule, Problem, State, Strategy};
use engine::{Columns, Size};
use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::link::{Params, Query, StepLink, listed};
use crate::text::words::errors;
use crate::{Choice, Named};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchLink {
    pub problem: Problem,
    /// `None` means all strategies.
    pub strategy: Option<Strategy>,
    pub run: bool,
    /// Used instead of `run` when some searches were abandoned: the strategies to run again.
    pub finished: StrategySet,
    pub replay: ReplayLink,
    /// The start that was last left behind by a change of N. It comes back with its size.
    pub start_aside: Option<Columns>,
}

/// A flag for each strategy, in the order of `Strategy::ALL`.
type StrategySet = [bool; Strategy::ALL.len()];

/// Which part of the searches is displayed. None of this changes their results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplayLink {
    pub panel: SearchPanel,
    /// `None` means the first strategy to find a path.
    pub strategy: Option<Strategy>,
    pub step: StepLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SearchPanel {
    Charts,
    Path,
    Steps,
    Rounds,
}

impl Named for SearchPanel {
    fn label(self) -> &'static str {
        match self {
            Self::Charts => words::CHARTS,
            Self::Path => words::PATH,
            Self::Steps => words::SEARCH_STEPS,
            Self::Rounds => words::IDS_ROUNDS,
        }
    }
}

impl ReplayLink {
    pub const DEFAULT: Self =
        Self { panel: SearchPanel::Charts, strategy: None, step: StepLink::At(0) };

    fn read(params: &mut Params) -> Self {
        Self {
            panel: params.choice("panel").unwrap_or(Self::DEFAULT.panel),
            strategy: params.choice("replay"),
            step: StepLink::read(params),
        }
    }

    fn write(self, query: &mut Query) {
        query.choice("panel", self.panel, Self::DEFAULT.panel);
        query.optional("replay", self.strategy.map(Choice::id));
        self.step.write(query);
    }
}

impl SearchLink {
    /// A link that runs one strategy on `problem`.
    pub fn to(problem: Problem, strategy: Strategy) -> Self {
        Self {
            problem,
            strategy: Some(strategy),
            run: true,
            finished: set_of(&[]),
            replay: ReplayLink::DEFAULT,
            start_aside: None,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let size = params.size(State::MAX_N).unwrap_or(Size::of::<6>());
        let start = params.queens(size, |board, names| match board.queen_count() {
            0 => Ok(State::TOP_ROW),
            _ => State::of(&board).map_err(|error| errors::of_start(error, names)),
        });
        let problem = Problem {
            size,
            start: start.unwrap_or(State::TOP_ROW),
            moves: params.choice("moves").unwrap_or(MoveRule::Safer),
            heuristic: params.choice("heuristic").unwrap_or(Heuristic::MustMove),
            goal_test: params.choice("goal").unwrap_or(GoalTest::Generated),
            counting: params.choice("count").unwrap_or(Counting::All),
        };
        Self {
            problem,
            strategy: params.choice("strategy").flatten(),
            run: params.flag("run"),
            finished: set_of(&params.read("finished", listed).unwrap_or_default()),
            replay: ReplayLink::read(params),
            start_aside: params.start_aside(),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let Problem { size, start, moves, heuristic, goal_test, counting } = self.problem;
        query.set("n", size.get());
        query.set("strategy", self.strategy.id());
        query.set("moves", moves.id());
        query.set("heuristic", heuristic.id());
        query.choice("goal", goal_test, GoalTest::Generated);
        query.choice("count", counting, Counting::All);
        if start != State::TOP_ROW {
            query.queens(&start.board(size));
        }
        if let Some(start) = self.start_aside {
            query.aside(&start.board());
        }
        self.replay.write(query);
        if self.finished.contains(&true) {
            query.list(
                "finished",
                Strategy::ALL.iter().copied().filter(|&it| self.finished[it as usize]),
            );
        }
        query.flag("run", self.run);
    }

    /// The strategies that start when this link is opened.
    pub fn strategies_to_run(&self) -> Vec<Strategy> {
        let mut strategies = self.strategies();
        strategies.retain(|&strategy| self.run || self.finished[strategy as usize]);
        strategies
    }

    /// Returns this link, changed to run exactly these strategies when it is opened.
    pub fn running(self, strategies: &[Strategy]) -> Self {
        let run = strategies == self.strategies();
        Self { run, finished: set_of(if run { &[] } else { strategies }), ..self }
    }

    pub fn strategies(&self) -> Vec<Strategy> {
        self.strategy.map_or_else(|| Strategy::ALL.to_vec(), |strategy| vec![strategy])
    }
}

fn set_of(strategies: &[Strategy]) -> StrategySet {
    std::array::from_fn(|index| strategies.contains(&Strategy::ALL[index]))
}
