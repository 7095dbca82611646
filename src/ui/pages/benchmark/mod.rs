//! Benchmark: count every solution as fast as possible, with nothing drawn.

mod counter;
mod explanation;
mod sweep;

use counter::Counter;
use explanation::Explanation;
use leptos::prelude::*;
use model::pages::benchmark::{
    BenchmarkLink, Count, CountMethod, FIGURES, ReadFigure, Task, words,
};
use model::pages::{Link, Page};
use model::text::{Figure, Reading};
use model::{Choice, Stage};
use sweep::{Sweep, SweepPanel};

use crate::platform::runner;
use crate::ui::components::{
    Figures, Main, Menu, Narrator, NumberField, OptionGroup, RunButtons, SetupBar, Sizes, Stat,
    unless_number_refused,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo};

/// The settings and their count, kept while the user is on another page.
#[derive(Clone)]
struct LastVisit(BenchmarkLink, Count);

#[component]
pub fn BenchmarkPage(link: BenchmarkLink) -> impl IntoView {
    let shell = Shell::get();
    let opened = link;
    let (link, counter) = (RwSignal::new(BenchmarkLink { run: false, ..opened }), Counter::new());
    let workers = memo(move |_| {
        link.get().workers.unwrap_or_else(|| runner::cores().min(BenchmarkLink::MAX_WORKERS))
    });
    let sweep = Sweep::new(workers);
    let stage = memo(move |_| counter.stage());
    let is_busy = memo(move |_| stage.get() == Stage::Running || sweep.is_running());
    effect(move || {
        if !is_busy.get() {
            runner::end_spare_workers();
        }
    });
    let start = move || {
        let BenchmarkLink { size, method, .. } = link.get_untracked();
        counter.run(Task { size, method, workers: workers.get_untracked() });
    };
    let run = unless_number_refused(move || {
        shell.clear_alerts();
        start();
    });
    let on_sweep = unless_number_refused(move || {
        shell.clear_alerts();
        // Only the sentence marks a count's figures as partial, and the sweep replaces it.
        counter.count.update(|count| _ = count.take_if(|count| count.stage != Stage::Finished));
        sweep.start();
    });
    let cancel = move |()| {
        counter.stop(Stage::Cancelled);
        sweep.cancel();
    };
    let settings = Field::new(link, move |changed| {
        counter.stop(Stage::Cancelled);
        counter.count.set(None);
        link.set(changed);
    });

    let kept = recall().filter(|LastVisit(last_link, _)| {
        *last_link == link.get_untracked() && shell.may_use_cached_result(opened.run)
    });
    if let Some(LastVisit(_, count)) = kept {
        counter.count.set(Some(count));
        counter.stop(Stage::Cancelled);
    } else if opened.run {
        start();
    }
    effect(move || {
        if let Some(count) = counter.count.get() {
            keep(LastVisit(link.get_untracked(), count));
        }
    });
    shell.publish(
        move || {
            Link::Benchmark(BenchmarkLink { run: stage.get().should_run_from_link(), ..link.get() })
        },
        || true,
    );

    let (size, method) =
        (settings.part(|link| &mut link.size), settings.part(|link| &mut link.method));
    effect(move || {
        let method = method.get();
        if !is_busy.get_untracked() {
            counter.warm_up(method, workers.get_untracked());
        }
    });
    let worker_count = Field::derive(
        move || workers.get().into(),
        move |count: u64| {
            if count != u64::from(workers.get_untracked()) {
                settings.edit(|link| link.workers = count.try_into().ok());
            }
        },
    );
    let narration = memo(move |_| match counter.count.get() {
        _ if sweep.is_running() => words::sweeping(),
        Some(count) => count.narration(),
        None => words::ready(size.get()),
    });
    let options = move || view! { <WorkerOptions worker_count /> };
    view! {
        <Main
            class="benchmark"
            heading=Page::Benchmark.name()
            subject=Signal::derive(move || method.get().name())
            is_busy
        >
            <SetupBar sizes=Sizes::of(size, BenchmarkLink::LARGEST, [12, 16, 18]) options>
                <Menu label=words::METHOD choice=method />
                <RunButtons is_running=is_busy on_run=run on_cancel=cancel />
            </SetupBar>
            <Totals counter method />
            <Narrator narration mute_screen_reader=is_busy />
            {(!runner::has_simd()).then(|| view! { <p class="note">{words::NO_SIMD}</p> })}
            <div class="benchmark-panels">
                <SweepPanel sweep is_busy on_sweep />
                <Explanation />
            </div>
        </Main>
    }
}

#[component]
fn WorkerOptions(worker_count: Field<u64>) -> impl IntoView {
    view! {
        <OptionGroup legend=words::SHARING_THE_WORK>
            <NumberField
                label=words::WORKERS
                value=worker_count
                max=u64::from(BenchmarkLink::MAX_WORKERS)
            />
        </OptionGroup>
    }
}

#[component]
fn Totals(counter: Counter, method: Field<CountMethod>) -> impl IntoView {
    let figure = move |(figure, read): (Figure, ReadFigure)| {
        let reading =
            memo(move |_| counter.count.read().as_ref().map_or_else(Reading::unknown, read));
        view! { <Stat figure reading /> }
    };
    let has_no_nodes = move || method.get() == CountMethod::Fastest;
    let has_no_count = move || counter.count.read().is_none();
    view! {
        <Figures class:without-nodes=has_no_nodes attr:hidden=has_no_count>
            {FIGURES.map(figure)}
        </Figures>
        <progress
            aria-label=words::PROGRESS
            max=1
            hidden=has_no_count
            value=move || counter.count.get().map_or(0.0, |count| count.tally.progress)
        />
    }
}
