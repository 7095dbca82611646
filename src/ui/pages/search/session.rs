//! The state of State search: the problem, and a search for each strategy, each in its own worker.

use std::cell::Cell;

use leptos::prelude::*;

use crate::jobs::{Heuristic, Problem, SearchJob, SearchPlan, Strategy};
use crate::platform::runner::{self, Failure, JobEvent, Running};
use crate::player::link::{Link, SearchLink};
use crate::player::search::{Outcome, Verdict, memory_each};
use crate::ui::shell::Shell;
use crate::ui::{effect, memo};

thread_local! {
    /// The results as the page was left, and the settings that they are for.
    static LEFT: Cell<Option<(SearchLink, Vec<Outcome>)>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Session {
    pub link: RwSignal<SearchLink>,
    pub problem: Memo<Problem>,
    /// One for each chosen strategy, or none before a run.
    pub outcomes: Memo<Vec<Outcome>>,
    /// The lowest cost that any search has found.
    pub shortest: Memo<Option<u64>>,
    pub is_searching: Memo<bool>,
    /// The chosen strategies' searches, and after them the yardstick if there is one.
    searches: RwSignal<Vec<Outcome>>,
    jobs: StoredValue<Vec<Running>, LocalStorage>,
    shell: Shell,
}

impl Session {
    pub fn open(opened: SearchLink) -> Self {
        let (link, searches) = (RwSignal::new(opened), RwSignal::new(Vec::<Outcome>::new()));
        let session = Self {
            link,
            problem: memo(move |_| link.get().problem),
            outcomes: memo(move |_| {
                searches.read().iter().take(link.get().strategies().len()).cloned().collect()
            }),
            shortest: memo(move |_| searches.read().iter().filter_map(Outcome::cost).min()),
            is_searching: memo(move |_| {
                searches.read().iter().any(|search| search.verdict == Verdict::Searching)
            }),
            searches,
            jobs: StoredValue::new_local(vec![]),
            shell: Shell::get(),
        };
        if opened.run {
            session.start();
        } else if let Some((_, results)) = LEFT.take().filter(|(left, _)| *left == opened) {
            searches.set(results);
            session.cancel();
        }
        effect(move || LEFT.set(Some((SearchLink { run: false, ..link.get() }, searches.get()))));
        session.shell.publish(move || Link::Search(link.get()), || true);
        session
    }

    /// Changes the settings, which ends the searches and clears their results.
    pub fn change(self, change: impl FnOnce(&mut SearchLink)) {
        self.jobs.set_value(vec![]);
        self.searches.set(vec![]);
        self.shell.clear_alerts();
        self.link.update(|link| {
            change(link);
            link.run = false;
        });
    }

    pub fn run(self) {
        self.change(|_| {});
        self.link.write().run = true;
        self.start();
    }

    pub fn cancel(self) {
        self.jobs.set_value(vec![]);
        self.searches.update(|searches| {
            for search in searches {
                search.stop(Verdict::Cancelled);
            }
        });
    }

    fn start(self) {
        let link = self.link.get_untracked();
        let mut searches: Vec<_> =
            link.strategies().into_iter().map(|strategy| (strategy, link.problem)).collect();
        // A result under a heuristic that can overestimate is held against one that cannot.
        if link.problem.heuristic == Heuristic::Pairs
            && link.strategies().contains(&Strategy::AStar)
        {
            searches.push((
                Strategy::AStar,
                Problem { heuristic: Heuristic::MustMove, ..link.problem },
            ));
        }
        let strategies: Vec<_> = searches.iter().map(|&(strategy, _)| strategy).collect();
        let memory = memory_each(runner::memory_budget(), &strategies);
        self.searches.set(strategies.into_iter().map(Outcome::new).collect());
        let jobs = searches.into_iter().enumerate().map(|(index, (strategy, problem))| {
            self.start_one(index, SearchPlan { problem, strategy, memory })
        });
        self.jobs.set_value(jobs.collect());
    }

    fn start_one(self, index: usize, plan: SearchPlan) -> Running {
        runner::start(SearchJob::new(plan), move |event| match event {
            JobEvent::Started => {}
            JobEvent::Progress(report) | JobEvent::Done(report) => {
                self.searches.write()[index].record(report)
            }
            // The browser ran out of memory before the search reached its own limit.
            JobEvent::Failed(Failure::Died) => {
                self.searches.write()[index].stop(Verdict::MemoryLimit)
            }
            JobEvent::Failed(failure) => {
                self.searches.write()[index].stop(Verdict::Cancelled);
                self.shell.alert(format!("{failure} The search did not run."));
            }
        })
    }
}
