use engine::Size;
use engine::search::{Counting, GoalTest, Heuristic, MoveRule, Problem, State, Strategy};
use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::link::{Params, Query, StepLink};
use crate::text::words::errors;
use crate::{Choice, Named};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchLink {
    pub problem: Problem,
    /// `None` is every one.
    pub strategy: Option<Strategy>,
    pub run: bool,
    /// In place of `run`, when some searches were given up: those to work out again.
    pub finished: StrategySet,
    pub replay: ReplayLink,
}

/// Whether each strategy is in it, in their order.
type StrategySet = [bool; Strategy::ALL.len()];

/// What is on show of the searches. None of it changes their results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplayLink {
    pub panel: SearchPanel,
    /// `None` is the first to find a path.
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
    pub const USUAL: Self =
        Self { panel: SearchPanel::Charts, strategy: None, step: StepLink::At(0) };

    fn read(params: &mut Params) -> Self {
        Self {
            panel: params.choice("panel").unwrap_or(Self::USUAL.panel),
            strategy: params.choice("replay"),
            step: StepLink::read(params),
        }
    }

    fn write(self, query: &mut Query) {
        query.choice("panel", self.panel, Self::USUAL.panel);
        query.optional("replay", self.strategy.map(Choice::id));
        self.step.write(query);
    }
}

impl SearchLink {
    /// It runs one strategy.
    pub fn to(problem: Problem, strategy: Strategy) -> Self {
        Self {
            problem,
            strategy: Some(strategy),
            run: true,
            finished: among(&[]),
            replay: ReplayLink::USUAL,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let size = params.size(State::LARGEST).unwrap_or(Size::of::<6>());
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
            finished: params.read("finished", finished).unwrap_or_default(),
            replay: ReplayLink::read(params),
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
        self.replay.write(query);
        let finished: Vec<_> = Strategy::ALL
            .iter()
            .filter(|&&strategy| self.finished[strategy as usize])
            .map(|strategy| strategy.id())
            .collect();
        if !finished.is_empty() {
            query.set("finished", finished.join(","));
        }
        query.flag("run", self.run);
    }

    /// The strategies that opening it starts.
    pub fn due(&self) -> Vec<Strategy> {
        let mut due = self.strategies();
        due.retain(|&strategy| self.run || self.finished[strategy as usize]);
        due
    }

    /// The link that works out the searches of these strategies, and no others.
    pub fn running(self, due: &[Strategy]) -> Self {
        let run = due == self.strategies();
        Self { run, finished: among(if run { &[] } else { due }), ..self }
    }

    pub fn strategies(&self) -> Vec<Strategy> {
        self.strategy.map_or_else(|| Strategy::ALL.to_vec(), |strategy| vec![strategy])
    }
}

fn among(strategies: &[Strategy]) -> StrategySet {
    std::array::from_fn(|index| strategies.contains(&Strategy::ALL[index]))
}

fn finished(text: &str) -> Result<StrategySet, String> {
    let named: Option<Vec<_>> =
        text.to_ascii_lowercase().split(',').map(Strategy::from_id).collect();
    Ok(among(&named.ok_or_else(words::must_list_strategies)?))
}
