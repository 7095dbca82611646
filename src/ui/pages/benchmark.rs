//! Benchmark: count every solution as fast as possible, with nothing drawn.

use leptos::prelude::*;

use crate::engine::Size;
use crate::jobs::{BitwiseCount, Tally};
use crate::platform::now;
use crate::platform::runner::{self, JobEvent};
use crate::player::figure::{Figure, Reading};
use crate::player::format;
use crate::player::link::{BenchmarkLink, Link};
use crate::player::scene::{Narration, Tone};
use crate::ui::components::{Button, Glyph, Main, Narrator, SizePicker, Stat, Telemetry};
use crate::ui::shell::{Field, Shell};
use crate::ui::slot;

const SOLUTIONS: Figure = Figure {
    id: "solutions",
    label: "Solutions",
    meaning: "Full boards counted. Rotations and mirror images count separately.",
};
const NODES: Figure = Figure {
    id: "nodes",
    label: "Nodes",
    meaning: "Nodes of the search tree: the empty board, and one for each queen placed. Watch calls them recursive calls.",
};
const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Time",
    meaning: "Wall time from the start of the count, with its worker loaded, to the total.",
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    Counting,
    Done,
    Stopped,
}

#[derive(Clone, Copy, Default)]
struct Count {
    phase: Phase,
    tally: Tally,
    started_at: f64,
    elapsed_ms: f64,
}

impl Count {
    fn narration(self, size: Size) -> Narration {
        let Count { phase, tally, .. } = self;
        let per_cent = format::whole(tally.progress * 100.0);
        match phase {
            Phase::Idle => Narration::new(
                Tone::Neutral,
                "Ready.",
                format!("Press Run to count the solutions of {size}."),
            ),
            Phase::Counting => Narration::new(
                Tone::Trying,
                "Counting.",
                format!("About {per_cent}% of the tree is done."),
            ),
            Phase::Done => Narration::new(
                Tone::Solution,
                "Finished.",
                format!("{} has {}.", size, format::counted(tally.solutions, "solution")),
            ),
            Phase::Stopped => Narration::new(
                Tone::Backtrack,
                "Stopped.",
                format!("These figures are partial: about {per_cent}% of the tree."),
            ),
        }
    }
}

#[component]
pub fn BenchmarkPage(link: BenchmarkLink) -> impl IntoView {
    let shell = Shell::get();
    let size = RwSignal::new(link.size);
    let count = RwSignal::new(Count::default());
    let phase = Memo::new(move |_| count.get().phase);
    let is_counting = Memo::new(move |_| phase.get() == Phase::Counting);
    let job = slot();

    let record = move |tally, phase| {
        count.update(|count| {
            *count = Count { phase, tally, elapsed_ms: now() - count.started_at, ..*count }
        });
    };
    let on_event = move |event| match event {
        JobEvent::Started => count.write().started_at = now(),
        JobEvent::Progress(tally) => record(tally, Phase::Counting),
        JobEvent::Done(tally) => record(tally, Phase::Done),
        JobEvent::Failed(failure) => {
            count.write().phase = Phase::Stopped;
            shell.alert(format!("{failure} The count did not finish."));
        }
    };
    let run = move || {
        count.set(Count { phase: Phase::Counting, ..Count::default() });
        job.set_value(Some(runner::start(BitwiseCount::new(size.get_untracked()), on_event)));
    };
    let cancel = move |()| {
        job.set_value(None);
        count.write().phase = Phase::Stopped;
    };
    let resize = move |picked| {
        job.set_value(None);
        count.set(Count::default());
        size.set(picked);
    };
    if link.run {
        run();
    }
    shell.publish(
        move || {
            Link::Benchmark(BenchmarkLink {
                size: size.get(),
                run: phase.get() != Phase::Idle,
                ..link
            })
        },
        || true,
    );

    let reading =
        move |read: fn(Count) -> Reading| {
            Memo::new(move |_| {
                if phase.get() == Phase::Idle { Reading::unknown() } else { read(count.get()) }
            })
        };
    let narration = Memo::new(move |_| count.get().narration(size.get()));
    view! {
        <Main class="sheet" heading="Benchmark" is_busy=is_counting>
            <h2>"Bitwise benchmark"</h2>
            <p class="lede">
                "The same search as Watch, with nothing drawn. Three machine words hold the attacked columns and diagonals, \
                 so one expression finds all the free squares of a row. Each larger size takes about six times as long."
            </p>
            <div class="toolbar">
                <SizePicker size=Field::new(size, resize) largest=BenchmarkLink::LARGEST presets=[12, 14, 16] />
                <div class="toolbar-group">
                    <Button label="Run" glyph=Glyph::PLAY class="primary" disabled=is_counting on_press=move |()| { shell.clear_alerts(); run(); } />
                    <Button label="Cancel" disabled=Signal::derive(move || !is_counting.get()) on_press=cancel />
                </div>
            </div>
            <Telemetry>
                <Stat figure=SOLUTIONS reading=reading(|count| Reading::count(count.tally.solutions)) />
                <Stat figure=NODES reading=reading(|count| Reading::count(count.tally.nodes)) />
                <Stat figure=TIME reading=reading(|count| Reading::duration(count.elapsed_ms)) />
            </Telemetry>
            <progress aria-label="Progress" max=1 value=move || count.get().tally.progress />
            <Narrator narration is_hushed=is_counting />
        </Main>
    }
}
