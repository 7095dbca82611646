//! The board and panels of Local search, for a board too large to show move by move.

use std::sync::Arc;

use engine::local::Scores;
use jobs::LargeJob;
use leptos::prelude::*;
use model::Stage;
use model::pages::Link;
use model::pages::local::large::{LargeRun, file_parts};
use model::pages::local::picture::Viewport;
use model::pages::local::{LocalLink, words};
use model::text::Reading;
use model::text::words::boards::PAIRS;

use super::picture::Picture;
use crate::platform::files;
use crate::ui::components::charts::per_cent;
use crate::ui::components::{Button, Definitions, Figures, Glyph, Narrator, Panel, Stat};
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Show, effect, memo};

/// The state of the search, kept while the user is on another page.
#[derive(Clone)]
struct LastVisit {
    seed: u32,
    state: LargeRun,
    rows: Arc<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub struct LargeSolver {
    pub stage: Memo<Stage>,
    pub is_running: Memo<bool>,
    link: RwSignal<LocalLink>,
    state: RwSignal<LargeRun>,
    rows: StoredValue<Arc<Vec<u32>>>,
    workers: Workers,
    shell: Shell,
}

impl LargeSolver {
    /// Creates a solver that starts only when `run` is called, and keeps nothing after its page
    /// closes.
    pub fn new(link: RwSignal<LocalLink>) -> Self {
        let state = RwSignal::new(LargeRun { n: link.get_untracked().n, ..LargeRun::default() });
        Self {
            stage: memo(move |_| state.get().stage),
            is_running: memo(move |_| state.get().stage == Stage::Running),
            link,
            state,
            rows: StoredValue::default(),
            workers: Workers::new(),
            shell: Shell::get(),
        }
    }

    /// Creates a solver that resets when the link's N or seed changes, and keeps its result while
    /// the user is on another page.
    pub fn follow(link: RwSignal<LocalLink>, link_requests_run: bool) -> Self {
        let solver = Self::new(link);
        let state = solver.state;
        let problem = memo(move |_| (link.get().n, link.get().seed));
        let mut last_problem = problem.get_untracked();
        let kept = recall::<LastVisit>().filter(|last_visit| {
            (last_visit.state.n, last_visit.seed) == last_problem
                && solver.shell.may_use_cached_result(link_requests_run)
        });
        if let Some(last_visit) = kept {
            state.set(last_visit.state);
            solver.rows.set_value(last_visit.rows);
            solver.cancel();
        } else if link_requests_run && link.get_untracked().plan().is_none() {
            solver.start();
        }
        effect(move || {
            if std::mem::replace(&mut last_problem, problem.get()) != problem.get() {
                solver.reset(Stage::Ready);
            }
        });
        effect(move || {
            let state = state.get();
            // Share the rows only when they are complete. While they are shared, `Arc::make_mut`
            // would copy them all for each part that arrives.
            let rows = if state.stage == Stage::Finished {
                solver.rows.get_value()
            } else {
                Arc::default()
            };
            if state.stage != Stage::Ready {
                keep(LastVisit { seed: link.get_untracked().seed, state, rows });
            }
        });
        solver
    }

    pub fn run(self) {
        self.shell.clear_alerts();
        self.link.write().zoom = None;
        self.start();
    }

    fn start(self) {
        self.reset(Stage::Running);
        let LocalLink { n, seed, .. } = self.link.get_untracked();
        let on_report = move |(progress, part), stage| {
            let received = self.rows.try_update_value(|rows| {
                let rows = Arc::make_mut(rows);
                rows.reserve_exact(n - rows.len());
                rows.extend(part);
                rows.len()
            });
            self.state.set(LargeRun { n, stage, progress, received: received.unwrap_or(0) });
        };
        self.workers.start(LargeJob::new(n, seed), on_report, move |failure| {
            self.shell.alert_failure(failure, words::large_search_failed(failure));
            self.stop(Stage::Failed);
        });
    }

    pub fn cancel(self) {
        self.stop(Stage::Cancelled);
    }

    fn stop(self, ending: Stage) {
        self.workers.stop();
        self.state.write().stage.stop(ending);
    }

    fn reset(self, stage: Stage) {
        self.workers.stop();
        self.rows.set_value(Arc::default());
        self.state.set(LargeRun { n: self.link.get_untracked().n, stage, ..LargeRun::default() });
    }
}

#[component]
pub fn LargeBoard(solver: LargeSolver) -> impl IntoView {
    let state = solver.state;
    let is_solved = memo(move |_| state.get().is_solved());
    let link = solver.link;

    let viewport = move || {
        let whole = Viewport::whole(state.get_untracked().n);
        Field::derive(
            move || link.get().zoom.unwrap_or(whole),
            move |viewport| {
                link.write().zoom = Some(viewport).filter(|&viewport| viewport != whole)
            },
        )
    };
    let meter = move || {
        view! {
            <div class="picture unsolved" data-board="" data-n=move || state.get().n.to_string()>
                <span class="meter" hidden=move || solver.stage.get() == Stage::Ready>
                    <span style:width=move || per_cent(state.get().fraction_done()) />
                </span>
            </div>
        }
    };
    view! {
        <div class="stage large" class:solved=is_solved>
            <Show when=move || is_solved.get() fallback=meter>
                <Picture rows=solver.rows.get_value() viewport=viewport() />
            </Show>
            <Narrator
                narration=memo(move |_| state.get().narration())
                mute_screen_reader=solver.is_running
            />
        </div>
    }
}

#[component]
pub fn LargePanels(solver: LargeSolver) -> impl IntoView {
    let (state, is_saving) = (solver.state, RwSignal::new(false));
    let stat = move |figure, read: fn(LargeRun) -> Option<Reading>| {
        let has_begun =
            |run: &LargeRun| run.progress.elapsed_ms > 0.0 || run.stage == Stage::Finished;
        let reading = memo(move |_| {
            Some(state.get()).filter(has_begun).and_then(read).unwrap_or_else(Reading::unknown)
        });
        view! { <Stat figure reading /> }
    };
    let save = move |()| {
        let (rows, seed) = (solver.rows.get_value(), solver.link.get_untracked().seed);
        let name = format!("n-queens-{}-seed-{seed}.txt", rows.len());
        solver.shell.save_async(is_saving, async move {
            files::save_in_parts(file_parts(&rows), "text/plain", &name).await
        });
    };
    let download = move || {
        let disabled = Signal::derive(move || is_saving.get() || !state.get().is_solved());
        view! {
            <Button
                label=words::DOWNLOAD_SOLUTION
                glyph=Glyph::DOWNLOAD
                class="quiet small"
                disabled
                on_press=save
            />
        }
    };
    let experiment = move || {
        let link = Some(solver.link.get()).filter(|link| link.n <= Scores::MAX_N)?;
        let href = solver.shell.internal_fragment(&Link::Local(link.experiment_at_this_size()));
        Some(view! {
            <a class="text-link" href=href>
                {words::experiment_at(link.n)}
            </a>
        })
    };
    view! {
        <Figures attr:hidden=move || {
            state.get().stage == Stage::Ready
        }>
            {stat(
                PAIRS,
                |run| run.progress.pairs_at_start.map(|_| Reading::count(run.progress.pairs as u64)),
            )}
            {stat(
                words::PAIRS_AT_START,
                |run| run.progress.pairs_at_start.map(|pairs| Reading::count(pairs as u64)),
            )} {stat(words::MOVES, |run| Some(Reading::count(run.progress.moves.into())))}
            {stat(words::TIME, |run| Some(Reading::duration(run.progress.elapsed_ms)))}
        </Figures>
        <p class="note" hidden=move || solver.link.get().tuning.fixed.is_none()>
            {words::NOT_FIXED}
        </p>
        <Panel title=words::HOW_IT_WORKS class="prose" aside=download>
            <Definitions entries=words::HOW_IT_WORKS_STEPS />
            {experiment}
        </Panel>
    }
}
