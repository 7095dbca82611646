//! Replays the solution path of the State search page.

use engine::Extent;
use engine::search::{Ending, Node, Problem, State, Strategy};
use jobs::{Job, SearchJob, SearchPlan};
use model::Choice;
use model::pages::search::{SearchLink, SearchPanel, View, describe_move};
use model::playback::{StoredSteps, Timeline};
use model::text::format::index;
use model::text::{Labels, Narration};

use super::{Replay, Result, Row, RunInfo, Slide, Stop, words};

const MEMORY_LIMIT: usize = 128_000_000;

pub struct SearchReplay {
    problem: Problem,
    strategy: Strategy,
    labels: Labels,
    shows_expansions: bool,
    states: Vec<State>,
    timeline: StoredSteps,
    /// An A* search for a path, if the page had none.
    search: Option<SearchJob>,
}

impl SearchReplay {
    pub fn new(link: &SearchLink, states: Vec<State>, labels: Labels) -> Self {
        let shown_strategy = link.replay.strategy.or(link.strategy).filter(|_| !states.is_empty());
        let (problem, strategy) = (link.problem, shown_strategy.unwrap_or(Strategy::AStar));
        let plan = SearchPlan { problem, strategy, memory: MEMORY_LIMIT };
        let search = states.is_empty().then(|| SearchJob::new(plan));
        let timeline = StoredSteps::new(0, Extent::Growing, false);
        let shows_expansions = link.replay.panel == SearchPanel::Steps;
        Self { problem, strategy, labels, shows_expansions, states, timeline, search }
    }

    fn view(&self, (stop_at, number): Stop) -> (View, Narration) {
        let position = index(self.timeline.stop_position(stop_at, number).unwrap_or(0));
        let (state, g) = (self.states[position], u32::try_from(position).unwrap_or(u32::MAX));
        let Some(before) = position.checked_sub(1) else {
            return (View::Start(state), words::search_start(self.problem.h(state)));
        };
        let view = View::Move { before: self.states[before], node: Node { state, g } };
        let narration = view.narration(&self.problem, None, self.labels);
        (view, narration)
    }
}

impl Replay for SearchReplay {
    fn info(&self) -> RunInfo {
        RunInfo {
            title: words::title(self.strategy.name(), self.problem.size),
            name: format!("{}-{}", self.problem.size.get(), self.strategy.id()),
            columns: words::SEARCH_COLUMNS,
            remarks: [
                self.search.is_some().then_some(words::PATH_OF_ASTAR),
                self.shows_expansions.then_some(words::NOT_EXPANSIONS),
            ]
            .into_iter()
            .flatten()
            .collect(),
            legend: "",
        }
    }

    fn compute_more(&mut self) -> Result<()> {
        if let Some(search) = &mut self.search {
            search.advance();
            match search.report().ending {
                None => return Ok(()),
                Some(Ending::Solved(path)) => self.states = path,
                Some(Ending::Unreachable | Ending::MemoryLimit) => {
                    return Err(words::NO_PATH.into());
                }
            }
        }
        self.timeline = StoredSteps::new(self.states.len() - 1, Extent::Complete, true);
        Ok(())
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.timeline
    }

    fn slide(&mut self, stop: Stop) -> Slide {
        let (view, narration) = self.view(stop);
        let Node { state, g } = view.node();
        Slide { position: g.into(), scene: view.scene(state.board(self.problem.size)), narration }
    }

    fn row(&mut self, stop: Stop) -> Row {
        let (view, narration) = self.view(stop);
        let Node { state, g } = view.node();
        let (h, names) = (self.problem.h(state), self.labels.on(self.problem.size));
        let square = match view {
            View::Move { before, .. } => describe_move(names, before, state, " to "),
            View::Start(_) | View::Expansion(..) => String::new(),
        };
        Row { position: g.into(), square, narration, figures: [g, h, g + h].map(u64::from).into() }
    }
}
