//! The board that a link leads to, computed on the page's own thread for a lesson to show.

use std::sync::Arc;

use engine::local::{Frame, Plan, Walk};
use engine::search::{Counts, Node, Search, State, Strategy};
use engine::{Board, Extent, Size, Trace};

use super::lesson::Span;
use super::words::faults;
use crate::algorithms::local;
use crate::drawing::scene::Scene;
use crate::link::StepLink;
use crate::pages::Link;
use crate::pages::local::LocalLink;
use crate::pages::sandbox::{self, SandboxLink};
use crate::pages::search::{ReplayLink, SearchLink, SearchPanel, View};
use crate::pages::watch::{Moment, WatchLink};
use crate::playback::{StopAt, StoredSteps, Timeline};
use crate::text::{Direction, Labels, Names, Naming, Narration, format};

// These limits keep a lesson from freezing the page, since no worker does this computation.
const MAX_STEPS: u64 = 100_000;
const SEARCH_MEMORY: usize = 4_000_000;

pub(super) enum Source {
    Board(Board),
    Solver(WatchLink, Box<Trace>),
    Local(LocalLink, Plan, Vec<Frame>),
    Search(SearchLink, Vec<State>, Counts),
    Large(LocalLink),
}

/// The board that a lesson shows: a fixed board, or one position in a run.
#[derive(Clone)]
pub struct Exhibit {
    pub(super) source: Arc<Source>,
    pub(super) position: u64,
    pub(super) labels: Labels,
}

impl Exhibit {
    /// # Errors
    /// If the link is invalid, or does not lead to a board that can be computed immediately.
    pub fn of(fragment: &str, labels: Labels) -> Result<Self, String> {
        let (link, problems) = Link::read(fragment);
        if let Some(problem) = problems.into_iter().next() {
            return Err(problem);
        }
        let unusable = || faults::no_board(fragment);
        let (source, step) = match link {
            Link::Sandbox(SandboxLink { board: Some(board), .. }) => {
                (Source::Board(board), StepLink::At(0))
            }
            Link::Watch(link) if link.direction == Direction::ByRow => {
                let mut trace = Trace::new(link.run);
                trace.extend(MAX_STEPS);
                (Source::Solver(link, Box::new(trace)), link.step)
            }
            Link::Local(link) => match link.plan() {
                Some(plan) => {
                    let walk = Walk::new(plan);
                    let frames = [walk.frame()].into_iter().chain(walk).collect();
                    (Source::Local(link, plan, frames), link.step)
                }
                None => (Source::Large(link), StepLink::At(0)),
            },
            Link::Search(link) => (run_search(link).ok_or_else(unusable)?, link.replay.step),
            _ => return Err(unusable()),
        };
        let exhibit = Self { source: Arc::new(source), position: 0, labels };
        let position = exhibit.with_timeline(|timeline| match step {
            StepLink::At(position) => timeline.stop_position(StopAt::Step, position),
            StepLink::Solution(number) => timeline.stop_position(StopAt::Solution, number),
            StepLink::End => {
                (timeline.extent() == Extent::Complete).then(|| timeline.known_steps())
            }
        });
        Ok(exhibit.at(position.ok_or_else(unusable)?))
    }

    pub(super) fn with_board(&self, board: Board) -> Self {
        Self { source: Arc::new(Source::Board(board)), position: 0, labels: self.labels }
    }

    pub(super) fn at(&self, position: u64) -> Self {
        Self { source: self.source.clone(), position, labels: self.labels }
    }

    pub(super) const fn naming(&self) -> Naming {
        Naming::by_row(self.labels)
    }

    pub(super) fn names(&self) -> Names {
        self.labels.on(self.board().size())
    }

    pub(super) fn after_moves(&self, moves: u64) -> Option<Self> {
        Some(self.at(self.with_timeline(|timeline| timeline.stop_position(StopAt::Move, moves))?))
    }

    fn with_timeline<T>(&self, read: impl FnOnce(&dyn Timeline) -> T) -> T {
        let (length, ends_solved) = match &*self.source {
            Source::Solver(_, trace) => return read(&**trace),
            Source::Local(.., frames) => {
                (frames.len(), frames.last().is_some_and(|last| last.pairs == 0))
            }
            Source::Search(_, path, _) => (path.len(), true),
            Source::Board(_) | Source::Large(_) => (1, false),
        };
        read(&StoredSteps::new(length - 1, Extent::Complete, ends_solved))
    }

    /// The positions that a replay shows, starting with the current one.
    pub(super) fn stops(&self, span: Span) -> Option<Vec<u64>> {
        self.with_timeline(|timeline| {
            let stop_at = if matches!(span, Span::Steps(_)) { StopAt::Step } else { StopAt::Move };
            let through = |position| timeline.stops_through(stop_at, position);
            let first = through(self.position);
            let last = match span {
                Span::Steps(count) | Span::Moves(count) => first + count,
                Span::ToSolution => through(
                    *timeline.solution_positions().iter().find(|&&found| found > self.position)?,
                ),
                Span::ToEnd => through(timeline.known_steps()),
            };
            let later = (first + 1..=last).map(|number| timeline.stop_position(stop_at, number));
            [Some(self.position)].into_iter().chain(later).collect()
        })
    }

    pub fn trace(&self) -> Option<&Trace> {
        if let Source::Solver(_, trace) = &*self.source { Some(trace) } else { None }
    }

    pub fn moment(&self) -> Option<Moment> {
        self.trace().map(|trace| Moment::at(trace, self.position, self.naming()))
    }

    pub fn board(&self) -> Board {
        let index = format::index(self.position);
        match &*self.source {
            Source::Board(board) => *board,
            Source::Solver(_, trace) => {
                Moment::at(trace, self.position, self.naming()).cursor.board()
            }
            Source::Local(.., frames) => frames[index].queens.board(),
            Source::Search(link, path, _) => path[index].board(link.problem.size),
            Source::Large(_) => Board::empty(Size::of::<1>()),
        }
    }

    /// The scene that the board's own page would draw, and its narration of the step that led here.
    pub(super) fn page_view(&self) -> (Scene, Option<Narration>) {
        let (board, index) = (self.board(), format::index(self.position));
        let (scene, narration) = match &*self.source {
            Source::Board(_) | Source::Large(_) => {
                return (sandbox::scene(board, None, None), None);
            }
            Source::Solver(_, trace) => {
                let moment = Moment::at(trace, self.position, self.naming());
                (moment.scene(), moment.narration())
            }
            Source::Local(_, plan, frames) => {
                let moment = local::Moment::at(*plan, frames, index, self.labels);
                (moment.scene(board), moment.narration())
            }
            Source::Search(link, path, _) => {
                let node = Node { state: path[index], g: u32::try_from(index).unwrap_or(0) };
                let view = View::Move { before: path[index.saturating_sub(1)], node };
                (view.scene(board), view.move_in_plain_words(self.labels.on(link.problem.size)))
            }
        };
        (scene, (index > 0).then_some(narration))
    }

    /// A link that opens this exact state in the board's own page.
    pub fn link(&self) -> Link {
        let step = StepLink::At(self.position);
        match *self.source {
            Source::Board(board) => Link::Sandbox(SandboxLink::to(board)),
            Source::Solver(link, _) => Link::Watch(WatchLink { step, ..link }),
            Source::Local(link, ..) => Link::Local(LocalLink { step, ..link }),
            Source::Large(link) => Link::Local(LocalLink { run: true, ..link }),
            Source::Search(link, ..) => {
                let replay = ReplayLink {
                    panel: SearchPanel::Path,
                    strategy: Some(strategy_of(&link)),
                    step,
                };
                Link::Search(SearchLink { run: true, replay, ..link })
            }
        }
    }
}

fn strategy_of(link: &SearchLink) -> Strategy {
    link.replay.strategy.or(link.strategy).unwrap_or(Strategy::AStar)
}

fn run_search(link: SearchLink) -> Option<Source> {
    let problem = link.problem;
    let outcome = Search::from_board(strategy_of(&link), &problem.start.board(problem.size))
        .ok()?
        .moves(problem.moves)
        .heuristic(problem.heuristic)
        .goal_test(problem.goal_test)
        .counting(problem.counting)
        .memory_limit(SEARCH_MEMORY)
        .run();
    let path = outcome.path.ok()?.iter().map(State::of).collect::<Result<_, _>>().ok()?;
    Some(Source::Search(link, path, outcome.counts))
}
