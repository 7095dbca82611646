//! The page for a board too large to show move by move.

use std::sync::Arc;

use leptos::prelude::*;

use super::picture::Picture;
use crate::jobs::LargeJob;
use crate::model::Stage;
use crate::model::pages::local::large::{LargeRun, file_parts};
use crate::model::pages::local::picture::Viewport;
use crate::model::pages::local::{LocalLink, MOVES, TIME};
use crate::model::text::{Figure, PAIRS, Reading};
use crate::platform::files;
use crate::platform::runner::{self, Failure, JobEvent, Running};
use crate::ui::components::charts::per_cent;
use crate::ui::components::{Button, Glyph, Narrator, Panel, Stat, Telemetry};
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Slot, afresh, effect, memo, slot};

const PAIRS_AT_START: Figure = Figure {
    id: "start-pairs",
    label: "Pairs at the start",
    meaning: "The attacking pairs that the greedy start left for min-conflicts to repair.",
};

/// The search as the page was left.
#[derive(Clone)]
struct LastVisit {
    seed: u32,
    state: LargeRun,
    rows: Arc<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub stage: Memo<Stage>,
    pub is_running: Memo<bool>,
    link: RwSignal<LocalLink>,
    state: RwSignal<LargeRun>,
    rows: StoredValue<Arc<Vec<u32>>>,
    job: Slot<Running>,
    shell: Shell,
}

impl Solver {
    pub fn follow(link: RwSignal<LocalLink>, has_run: bool) -> Self {
        let state = RwSignal::new(LargeRun { n: link.get_untracked().n, ..LargeRun::default() });
        let solver = Self {
            stage: memo(move |_| state.get().stage),
            is_running: memo(move |_| state.get().stage == Stage::Running),
            link,
            state,
            rows: StoredValue::default(),
            job: slot(),
            shell: Shell::get(),
        };
        let problem = memo(move |_| (link.get().n, link.get().seed));
        let mut begun = problem.get_untracked();
        let kept = recall::<LastVisit>()
            .filter(|left| (left.state.n, left.seed) == begun && solver.shell.may_recall(has_run));
        if let Some(left) = kept {
            state.set(left.state);
            solver.rows.set_value(left.rows);
            solver.cancel();
        } else if has_run && link.get_untracked().plan().is_none() {
            solver.start();
        }
        effect(move || {
            if std::mem::replace(&mut begun, problem.get()) != problem.get() {
                solver.reset(Stage::Ready);
            }
        });
        effect(move || {
            let state = state.get();
            // Rows that are still arriving would be copied for each part if they were shared.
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
        let on_event = move |event| {
            let ((progress, part), stage) = match event {
                JobEvent::Progress(report) => (report, Stage::Running),
                JobEvent::Done(report) => (report, Stage::Finished),
                JobEvent::Failed(failure) => {
                    let upshot = match failure {
                        Failure::Died => {
                            "did not finish. If memory ran out, a smaller board may help"
                        }
                        Failure::NotLoaded | Failure::OtherBuild => "did not run",
                    };
                    self.shell.alert(format!("{failure} The search {upshot}."));
                    return self.stop(Stage::Failed);
                }
            };
            let received = self.rows.try_update_value(|rows| {
                let rows = Arc::make_mut(rows);
                rows.reserve_exact(n - rows.len());
                rows.extend(part);
                rows.len()
            });
            self.state.set(LargeRun { n, stage, progress, received: received.unwrap_or(0) });
        };
        self.job.set_value(Some(runner::start(LargeJob::new(n, seed), on_event)));
    }

    pub fn cancel(self) {
        self.stop(Stage::Cancelled);
    }

    fn stop(self, ending: Stage) {
        self.job.set_value(None);
        self.state.write().stage.stop(ending);
    }

    fn reset(self, stage: Stage) {
        self.job.set_value(None);
        self.rows.set_value(Arc::default());
        self.state.set(LargeRun { n: self.link.get_untracked().n, stage, ..LargeRun::default() });
    }
}

pub fn stage(solver: Solver) -> impl IntoView {
    let state = solver.state;
    let is_solved = memo(move |_| state.get().is_solved());
    let picture = move |is_solved| {
        if is_solved {
            let (link, rows) = (solver.link, solver.rows.get_value());
            let whole = Viewport::whole(rows.len());
            let viewport = Field::derive(
                move || link.get().zoom.unwrap_or(whole),
                move |viewport| {
                    link.write().zoom = Some(viewport).filter(|&viewport| viewport != whole)
                },
            );
            return view! { <Picture rows viewport /> }.into_any();
        }
        view! {
            <div class="picture unsolved" data-board="" data-n=move || state.get().n.to_string()>
                <span class="meter"><span style:width=move || per_cent(state.get().share_done()) /></span>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="stage large" class:solved=is_solved>
            {afresh(move || is_solved.get(), picture)}
            <Narrator narration=memo(move |_| state.get().narration()) is_hushed=solver.is_running />
        </div>
    }
}

pub fn panels(solver: Solver) -> impl IntoView {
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
        solver.shell.save_slowly(is_saving, async move {
            files::save_in_parts(&mut file_parts(&rows), "text/plain", &name).await
        });
    };
    let download = move || {
        let disabled = Signal::derive(move || is_saving.get() || !state.get().is_solved());
        view! { <Button label="Download solution" glyph=Glyph::DOWNLOAD class="quiet small" disabled on_press=save /> }
    };
    view! {
        <Telemetry>
            {stat(PAIRS, |run| run.progress.pairs_at_start.map(|_| Reading::count(run.progress.pairs as u64)))}
            {stat(PAIRS_AT_START, |run| run.progress.pairs_at_start.map(|pairs| Reading::count(pairs as u64)))}
            {stat(MOVES, |run| Some(Reading::count(run.progress.moves.into())))}
            {stat(TIME, |run| Some(Reading::duration(run.progress.elapsed_ms)))}
        </Telemetry>
        <Panel title="How it works" class="prose" aside=download>
            <dl class="examples" inner_html=METHOD />
        </Panel>
    }
}

const METHOD: &str = "\
    <dt>Greedy start</dt><dd>Each column in turn takes a random unused row whose diagonals are free. \
    Only the last few columns find none.</dd>\
    <dt>Repair</dt><dd>An attacked queen, drawn at random, goes to a square of its column with the fewest \
    attackers. That takes some dozens of moves, however large the board is.</dd>\
    <dt>Verify</dt><dd>Separate code reads the finished board, and checks that no row or diagonal has two queens.</dd>\
    <dt>Look</dt><dd>Click, scroll or pinch to zoom in on a queen, and drag to pan.</dd>\
    <dt>Download</dt><dd>The file has a line for each column, with its queen’s row from 1 at the top.</dd>";
