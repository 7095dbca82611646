//! Benchmark: count every solution as fast as possible, with nothing drawn.

mod counter;
mod explanation;
mod sweep;

use leptos::prelude::*;

use crate::platform::runner;
use crate::player::benchmark::{FIGURES, ReadFigure, Task};
use crate::player::figure::{Figure, Reading};
use crate::player::link::{BenchmarkLink, Link};
use crate::player::scene::{Narration, Tone};
use crate::ui::components::{
    Main, Menu, Narrator, NumberField, RunButtons, SizePicker, Stat, Telemetry,
};
use crate::ui::field::Field;
use crate::ui::memo;
use crate::ui::shell::Shell;
use counter::Counter;
use sweep::{Sweep, SweepPanel};

#[component]
pub fn BenchmarkPage(link: BenchmarkLink) -> impl IntoView {
    let shell = Shell::get();
    let (link, counter) = (RwSignal::new(link), Counter::new());
    let workers = memo(move |_| {
        link.get().workers.unwrap_or_else(|| runner::cores().min(BenchmarkLink::MOST_WORKERS))
    });
    let sweep = Sweep::new(counter, workers);
    let is_busy = memo(move |_| counter.is_counting() || sweep.is_running.get());

    let start = move || {
        let BenchmarkLink { size, method, .. } = link.get_untracked();
        counter.run(Task { size, method, workers: workers.get_untracked() });
    };
    let run = move |()| {
        shell.clear_alerts();
        link.write().run = true;
        start();
    };
    let settings = Field::new(link, move |changed| {
        counter.stop();
        counter.count.set(None);
        link.set(BenchmarkLink { run: false, ..changed });
    });
    if link.get_untracked().run {
        start();
    }
    shell.publish(move || Link::Benchmark(link.get()), || true);

    let (size, method) =
        (settings.part(|link| &mut link.size), settings.part(|link| &mut link.method));
    let worker_count = Field::derive(
        move || workers.get().into(),
        move |count: u64| settings.edit(|link| link.workers = count.try_into().ok()),
    );
    let figure = move |(figure, read): (Figure, ReadFigure)| {
        view! { <Stat figure reading=memo(move |_| counter.count.read().as_ref().map_or_else(Reading::unknown, read)) /> }
    };
    let narration = memo(move |_| match counter.count.get() {
        Some(count) => count.narration(),
        None => Narration::new(
            Tone::Neutral,
            "Ready.",
            format!("Press Run to count the solutions of {}.", size.get()),
        ),
    });
    view! {
        <Main class="benchmark" heading="Benchmark" is_busy>
            <div class="toolbar">
                <SizePicker size largest=BenchmarkLink::LARGEST presets=[12, 16, 18] />
                <Menu label="Method" choice=method />
                <NumberField label="Workers" value=worker_count max=u64::from(BenchmarkLink::MOST_WORKERS) />
                <RunButtons is_running=is_busy on_run=run on_cancel=move |()| counter.stop() />
            </div>
            <Telemetry>{FIGURES.map(figure)}</Telemetry>
            <progress aria-label="Progress" max=1 value=move || counter.count.get().map_or(0.0, |count| count.tally.progress) />
            <Narrator narration is_hushed=is_busy />
            {(!runner::has_simd()).then(|| view! {
                <p class="note">"This browser has no WebAssembly SIMD, so the fastest method runs its slower scalar path."</p>
            })}
            <div class="benchmark-panels">
                <SweepPanel sweep is_busy />
                <explanation::Explanation />
            </div>
        </Main>
    }
}
