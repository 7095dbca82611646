//! The state of State search: the problem, and a search for each strategy, each in its own worker.

use engine::search::{Heuristic, Problem, Strategy};
use jobs::{Failure, SearchJob, SearchPlan};
use leptos::prelude::*;
use model::algorithms::strategies::describe;
use model::pages::search::{Outcome, ReplayLink, SearchLink, Verdict, memory_each, words};

use crate::platform::runner;
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

/// The results as the page was left, and the settings that they are for.
#[derive(Clone)]
struct LastVisit(SearchLink, Vec<Outcome>);

#[derive(Clone, Copy)]
pub struct Session {
    /// The settings. They never ask for a run.
    pub link: RwSignal<SearchLink>,
    pub problem: Memo<Problem>,
    /// One for each strategy that has been run.
    pub outcomes: Memo<Vec<Outcome>>,
    /// The lowest cost that any search has found.
    pub shortest: Memo<Option<u64>>,
    pub is_searching: Memo<bool>,
    /// A search is running that may need all the memory there is.
    pub is_using_memory: Memo<bool>,
    /// The chosen strategies' searches, and after them the yardstick if there is one.
    searches: RwSignal<Vec<Outcome>>,
    workers: Workers,
    shell: Shell,
}

impl Session {
    pub fn open(opened: SearchLink) -> Self {
        let settings = SearchLink { replay: ReplayLink::USUAL, ..opened.running(&[]) };
        let due = opened.due();
        let (link, searches) = (RwSignal::new(settings), RwSignal::new(Vec::<Outcome>::new()));
        let session = Self {
            link,
            problem: memo(move |_| link.get().problem),
            outcomes: memo(move |_| {
                searches.read().iter().filter(|search| !search.is_yardstick).cloned().collect()
            }),
            shortest: memo(move |_| searches.read().iter().filter_map(Outcome::cost).min()),
            is_searching: memo(move |_| {
                searches.read().iter().any(|search| search.verdict == Verdict::Searching)
            }),
            is_using_memory: memo(move |_| {
                let size = link.get().problem.size;
                searches.read().iter().any(|search| search.may_fill_memory(size))
            }),
            searches,
            workers: Workers::throttled(),
            shell: Shell::get(),
        };

        let kept = recall().filter(|LastVisit(link, results)| {
            *link == settings && !results.is_empty() && session.shell.may_recall(!due.is_empty())
        });
        if let Some(LastVisit(_, results)) = kept {
            searches.set(results);
            session.cancel();
        } else {
            session.start(&due);
        }
        effect(move || keep(LastVisit(link.get(), searches.get())));
        session
    }

    /// A change to these ends the searches and clears their results.
    pub fn settings(self) -> Field<SearchLink> {
        Field::new(self.link, move |link| self.reset(link))
    }

    /// The searches that a link to the page should run. One that was given up must not start again.
    pub fn linked(self) -> Vec<Strategy> {
        self.outcomes
            .read()
            .iter()
            .filter(|outcome| !outcome.is_broken_off())
            .map(|outcome| outcome.strategy)
            .collect()
    }

    pub fn run(self) {
        self.reset(self.link.get_untracked());
        self.start(&self.link.get_untracked().strategies());
    }

    fn reset(self, link: SearchLink) {
        self.workers.stop();
        self.searches.set(vec![]);
        self.shell.clear_alerts();
        self.link.set(link);
    }

    pub fn cancel(self) {
        self.workers.flush();
        self.workers.stop();
        self.searches.update(|searches| {
            for search in searches {
                search.stop(Verdict::Cancelled);
            }
        });
    }

    fn start(self, due: &[Strategy]) {
        let link = self.link.get_untracked();
        let mut searches: Vec<_> = due.iter().map(|&strategy| (strategy, link.problem)).collect();
        // A result under a heuristic that can overestimate is held against one that cannot.
        if link.problem.heuristic == Heuristic::Pairs
            && due.iter().any(|&due| describe(due).uses_heuristic)
        {
            searches.push((
                Strategy::AStar,
                Problem { heuristic: Heuristic::MustMove, ..link.problem },
            ));
        }
        let strategies: Vec<_> = searches.iter().map(|&(strategy, _)| strategy).collect();
        let memory = memory_each(runner::memory_budget(), &strategies);
        self.searches.set(
            strategies
                .into_iter()
                .enumerate()
                .map(|(index, strategy)| Outcome {
                    is_yardstick: index >= due.len(),
                    ..Outcome::new(strategy)
                })
                .collect(),
        );
        for (index, (strategy, problem)) in searches.into_iter().enumerate() {
            self.start_one(index, SearchPlan { problem, strategy, memory });
        }
    }

    fn start_one(self, index: usize, plan: SearchPlan) {
        let on_report = move |report, _| self.searches.write()[index].record(report);
        self.workers.add(SearchJob::new(plan), on_report, move |failure| {
            self.searches.write()[index].stop(match failure {
                Failure::Died => Verdict::Crashed,
                Failure::NotLoaded | Failure::OtherBuild => Verdict::NotStarted,
            });
            self.shell.alert_failure(failure, words::search_failed(failure));
        });
    }
}
