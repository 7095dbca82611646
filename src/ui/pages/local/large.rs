//! The page for a board too large to show move by move.

use std::sync::Arc;

use leptos::prelude::*;

use super::picture::Picture;
use crate::jobs::LargeJob;
use crate::platform::files;
use crate::platform::runner::{self, JobEvent, Running};
use crate::player::figure::{Figure, PAIRS, Reading};
use crate::player::link::LocalLink;
use crate::player::local::large::{LargeRun, Stage, file_parts};
use crate::player::local::{MOVES, TIME};
use crate::ui::components::charts::per_cent;
use crate::ui::components::{Button, Glyph, Narrator, Panel, Stat, Telemetry};
use crate::ui::shell::Shell;
use crate::ui::{Slot, afresh, effect, memo, slot};

const PAIRS_AT_START: Figure = Figure {
    id: "start-pairs",
    label: "Pairs at the start",
    meaning: "The attacking pairs that the greedy start left for min-conflicts to repair.",
};

#[derive(Clone, Copy)]
pub struct Solver {
    pub is_running: Memo<bool>,
    link: RwSignal<LocalLink>,
    state: RwSignal<LargeRun>,
    rows: StoredValue<Arc<Vec<u32>>>,
    job: Slot<Running>,
    shell: Shell,
}

impl Solver {
    pub fn follow(link: RwSignal<LocalLink>) -> Self {
        let state = RwSignal::new(LargeRun { n: link.get_untracked().n, ..LargeRun::default() });
        let is_running = memo(move |_| state.get().stage == Stage::Running);
        let solver = Self {
            is_running,
            link,
            state,
            rows: StoredValue::default(),
            job: slot(),
            shell: Shell::get(),
        };
        if link.with_untracked(|link| link.run && link.plan().is_none()) {
            solver.start();
        }
        effect(move || {
            // Any change of the settings takes `run` out of the link.
            if !link.get().run {
                solver.reset(Stage::Ready);
            }
        });
        solver
    }

    pub fn run(self) {
        self.shell.clear_alerts();
        self.link.write().run = true;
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
                    self.shell.alert(format!(
                        "{failure} The search did not finish. A smaller board needs less memory."
                    ));
                    return self.cancel();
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
        self.job.set_value(None);
        self.state.write().stage = Stage::Cancelled;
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
            return view! { <Picture rows=solver.rows.get_value() /> }.into_any();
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
