//! Counts each size in turn by both methods, and charts the times.

use leptos::prelude::*;

use super::counter::Counter;
use crate::player::Choice;
use crate::player::benchmark::{Count, Phase, next_in_sweep, sweep_csv};
use crate::player::chart::LogScale;
use crate::player::format::{duration, listed};
use crate::player::link::{BenchmarkLink, Method};
use crate::ui::components::charts::{Series, line_chart, readings};
use crate::ui::components::{Button, EmptyState, Glyph, Panel};
use crate::ui::effect;
use crate::ui::kept::{keep, recall};
use crate::ui::shell::Shell;

#[derive(Clone, Copy)]
pub struct Sweep {
    pub is_running: RwSignal<bool>,
    counts: RwSignal<Vec<Count>>,
    counter: Counter,
    workers: Memo<u32>,
}

impl Sweep {
    pub fn new(counter: Counter, workers: Memo<u32>) -> Self {
        let sweep = Self {
            is_running: RwSignal::new(false),
            counts: RwSignal::new(recall().unwrap_or_default()),
            counter,
            workers,
        };
        effect(move || keep(sweep.counts.get()));
        effect(move || match counter.count.get() {
            _ if !sweep.is_running.get_untracked() => {}
            Some(Count { phase: Phase::Counting, .. }) => {}
            Some(count @ Count { phase: Phase::Done, .. }) => {
                sweep.counts.write().push(count);
                // Not from within the effect, which would not hear of its own change to the count.
                leptos::task::spawn_local(async move {
                    if sweep.is_running.try_get_untracked() == Some(true) {
                        sweep.go_on();
                    }
                });
            }
            _ => sweep.is_running.set(false),
        });
        sweep
    }

    fn go_on(self) {
        let next = next_in_sweep(&self.counts.get_untracked(), self.workers.get_untracked());
        self.is_running.set(next.is_some());
        if let Some(task) = next {
            self.counter.run(task);
        }
    }
}

#[component]
pub fn SweepPanel(sweep: Sweep, is_busy: Memo<bool>) -> impl IntoView {
    let (shell, counts) = (Shell::get(), sweep.counts);
    let start = move |()| {
        counts.set(vec![]);
        sweep.go_on();
    };
    let save = move |()| {
        shell.save_text(&sweep_csv(&counts.get_untracked()), "text/csv", "n-queens-sweep.csv")
    };
    let tools = move || {
        view! {
            <div class="toolbar">
                <Button label="CSV" glyph=Glyph::DOWNLOAD class="quiet small" disabled=Signal::derive(move || counts.read().is_empty()) on_press=save />
                <Button label="Sweep" class="small" disabled=is_busy on_press=start />
            </div>
        }
    };
    let empty_text = move || {
        counts.read().is_empty().then_some(
            "Press Sweep to time both methods on each size in turn, until they get slow.",
        )
    };
    view! {
        <Panel title="Time against N" class="sweep" aside=tools>
            {move || if counts.read().is_empty() { ().into_any() } else { chart(&counts.read()) }}
            <EmptyState glyph=Glyph::LENS text=Signal::derive(empty_text) />
        </Panel>
    }
}

fn chart(counts: &[Count]) -> AnyView {
    let up = LogScale::holding(-1, counts.iter().map(|count| count.elapsed_ms));
    let across = |n: usize| (n - 4) as f64 / (BenchmarkLink::LARGEST - 4) as f64;
    let by = |method| counts.iter().filter(move |count| count.task.method == method);
    let series = |(number, &method): (usize, &Method)| {
        let counts: Vec<_> = by(method).collect();
        let point = |count: &&Count| (across(count.task.size.get()), up.place(count.elapsed_ms));
        let read = |at: usize| [counts[at].task.size.to_string(), duration(counts[at].elapsed_ms)];
        Series {
            number,
            name: method.name(),
            points: counts.iter().map(point).collect(),
            readings: readings(counts.len(), &read),
        }
    };
    let furthest = |&method: &Method| {
        by(method).next_back().map(|count| {
            format!("{} took {} for {}", method.name(), duration(count.elapsed_ms), count.task.size)
        })
    };
    let description = format!("{}.", listed(Method::ALL.iter().filter_map(furthest), "and"));
    let sizes =
        (4..=BenchmarkLink::LARGEST).step_by(2).map(|n| (across(n), n.to_string())).collect();
    let series: Vec<_> = Method::ALL.iter().enumerate().map(series).collect();
    let chart = line_chart(
        "Milliseconds, on a log scale",
        description.clone(),
        "Board",
        &series,
        [sizes, up.ticks().collect()],
        ().into_any(),
    );
    view! { <div class="charts">{chart}<p class="note">{description}</p></div> }.into_any()
}
