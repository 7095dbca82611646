//! Counts each size in turn by both methods, and charts the times.

use leptos::prelude::*;
use model::drawing::chart::LogScale;
use model::pages::benchmark::{
    BenchmarkLink, Count, CountMethod, Task, next_in_sweep, sweep_csv, words,
};
use model::text::format::duration;
use model::{Choice, Stage};

use super::counter::Counter;
use crate::ui::components::charts::{LineChart, Series, readings};
use crate::ui::components::{Button, Glyph, Panel};
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo};

#[derive(Clone, Default)]
struct Progress {
    stage: Stage,
    counts: Vec<Count>,
    current: Option<Task>,
}

#[derive(Clone, Copy)]
pub struct Sweep {
    progress: RwSignal<Progress>,
    /// A separate counter, so that a sweep does not replace the figures for the chosen N.
    counter: Counter,
    workers: Memo<u32>,
}

impl Sweep {
    pub fn new(workers: Memo<u32>) -> Self {
        let (progress, counter) = (RwSignal::new(recall().unwrap_or_default()), Counter::new());
        let sweep = Self { progress, counter, workers };
        sweep.cancel();
        effect(move || keep(progress.get()));
        effect(move || match counter.count.get() {
            Some(count @ Count { stage: Stage::Finished, .. }) => {
                progress.write().counts.push(count);
                // Start the next count in a later task: an effect is not notified of a change that
                // it makes to `counter.count` itself.
                leptos::task::spawn_local(async move {
                    if progress.try_with_untracked(|progress| progress.stage)
                        == Some(Stage::Running)
                    {
                        sweep.run_next();
                    }
                });
            }
            Some(Count { stage: Stage::Failed, .. }) => progress.write().stage.stop(Stage::Failed),
            _ => {}
        });
        sweep
    }

    pub fn is_running(self) -> bool {
        self.progress.read().stage == Stage::Running
    }

    pub fn start(self) {
        self.progress.set(Progress::default());
        self.run_next();
    }

    pub fn cancel(self) {
        if untrack(|| self.is_running()) {
            self.counter.stop(Stage::Cancelled);
            self.progress.write().stage = Stage::Cancelled;
        }
    }

    fn run_next(self) {
        let next = self.progress.with_untracked(|progress| {
            // Every count in a sweep uses the same number of workers.
            let workers = progress
                .counts
                .first()
                .map_or(self.workers.get_untracked(), |first| first.task.workers);
            next_in_sweep(&progress.counts, workers)
        });
        let stage = if next.is_some() { Stage::Running } else { Stage::Finished };
        self.progress.update(|progress| (progress.stage, progress.current) = (stage, next));
        if let Some(task) = next {
            self.counter.run(task);
        }
    }
}

#[component]
pub fn SweepPanel(
    sweep: Sweep,
    is_busy: Memo<bool>,
    #[prop(into)] on_sweep: Callback<()>,
) -> impl IntoView {
    let (shell, progress) = (Shell::get(), sweep.progress);
    let counts = memo(move |_| progress.read().counts.clone());
    let note =
        move || progress.with(|progress| words::sweep_note(progress.stage, progress.current));
    let save = move |()| {
        let Progress { stage, counts, .. } = progress.get_untracked();
        shell.save_text(&sweep_csv(&counts, stage), "text/csv", "n-queens-sweep.csv")
    };
    let tools = move || {
        view! {
            <div class="toolbar">
                <Button
                    label=words::CSV
                    glyph=Glyph::DOWNLOAD
                    class="quiet small"
                    attr:hidden=move || counts.read().is_empty()
                    on_press=save
                />
                <Button
                    label=words::SWEEP
                    glyph=Glyph::PLAY
                    class="small"
                    disabled=is_busy
                    on_press=on_sweep
                />
            </div>
        }
    };
    view! {
        <Panel title=words::TIME_AGAINST_N class="sweep" aside=tools>
            {move || (!counts.read().is_empty()).then(|| view! { <Chart counts=counts.get() /> })}
            {move || note().map(|note| view! { <p class="note sweep-note">{note}</p> })}
        </Panel>
    }
}

#[component]
fn Chart(counts: Vec<Count>) -> impl IntoView {
    let y_scale = LogScale::containing(-1, counts.iter().map(|count| count.elapsed_ms));
    let x_of = |n: usize| (n - 4) as f64 / (BenchmarkLink::LARGEST - 4) as f64;
    let counts = &counts;
    let counts_by = |method| counts.iter().filter(move |count| count.task.method == method);
    let series = |(number, &method): (usize, &CountMethod)| {
        let counts: Vec<_> = counts_by(method).collect();
        let point =
            |count: &&Count| (x_of(count.task.size.get()), y_scale.fraction(count.elapsed_ms));
        let read = |at: usize| [counts[at].task.size.to_string(), duration(counts[at].elapsed_ms)];
        Series {
            number,
            name: method.name(),
            points: counts.iter().map(point).collect(),
            readings: readings(counts.len(), read),
        }
    };
    let description = words::largest_sizes_reached(
        CountMethod::ALL.iter().filter_map(|&method| counts_by(method).next_back()),
    );
    let sizes = (4..=BenchmarkLink::LARGEST).step_by(2).map(|n| (x_of(n), n.to_string())).collect();
    let series: Vec<_> = CountMethod::ALL.iter().enumerate().map(series).collect();
    view! {
        <div class="charts">
            <LineChart
                title=words::CHART_TITLE
                description=description.clone()
                x_name=words::BOARD
                series
                x_ticks=sizes
                y_ticks=y_scale.ticks().collect()
            />
            <p class="note">{description}</p>
        </div>
    }
}
