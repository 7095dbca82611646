//! A replay's log of steps, and its gallery of solutions.

use std::ops::Range;

use engine::problem::Terrain;
use leptos::prelude::*;
use model::pages::watch::words;
use model::playback::{Command, Found, LogLine, LogSpan, StopAt};
use model::text::{Direction, format};

use super::{Button, EmptyState, Glyph, Icon, ItemShape, Panel, SolutionCard, WindowedList};
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{effect, memo};

const LINE: ItemShape = ItemShape { min_width: f64::INFINITY, height: 1.5 };

/// What the lists keep while they are hidden or rebuilt.
#[derive(Clone, Copy)]
pub struct ListMemory {
    /// The position that the log starts after.
    cleared_at: RwSignal<u64>,
    /// The gallery lists at least this many solutions, so that rewinding to one of them does not
    /// remove the later ones.
    gallery_min_count: RwSignal<usize>,
}

impl ListMemory {
    pub fn new(position: Memo<u64>) -> Self {
        let (cleared_at, gallery_min_count) = (RwSignal::new(0), RwSignal::new(0));
        effect(move || {
            if position.get() < cleared_at.get_untracked() {
                cleared_at.set(position.get());
            }
            if position.get() == 0 {
                gallery_min_count.set(0);
            }
        });
        Self { cleared_at, gallery_min_count }
    }
}

/// One line for each step that playback stops at, up to the current position.
#[component]
pub fn StepLog(
    playback: Playback,
    position: Memo<u64>,
    memory: ListMemory,
    /// Takes the arguments of [`LogSpan::new`] that follow the timeline.
    #[prop(into)]
    span_of: Callback<(StopAt, u64, u64), LogSpan>,
    #[prop(into)] lines_of: Callback<(LogSpan, Range<usize>), Vec<LogLine>>,
) -> impl IntoView {
    let (cleared_at, stop_at) = (memory.cleared_at, Shell::get().setting(|it| &mut it.stop_at));
    let span = memo(move |_| span_of.run((stop_at.get(), cleared_at.get(), position.get())));
    let count = memo(move |_| span.get().lines);
    let lines = move |range| lines_of.run((span.get(), range));
    let line = move |line: Memo<LogLine>| {
        view! {
            <li>
                <button
                    type="button"
                    class="log-line"
                    data-tone=move || line.read().tone.id()
                    on:click=move |_| playback.send(Command::Seek(line.get_untracked().position))
                >
                    <span class="log-position">
                        {move || format::grouped(line.read().position)}
                    </span>
                    <Icon glyph=Signal::derive(move || Glyph::of(line.read().tone)) />
                    " "
                    {move || line.read().text.clone()}
                </button>
            </li>
        }
    };

    let clear = move || {
        view! {
            <Button
                label=words::CLEAR_LOG
                class="quiet small"
                on_press=move |()| cleared_at.set(position.get_untracked())
            />
        }
    };
    let empty_text = move || (count.get() == 0).then_some(words::EMPTY_LOG);
    let last_line = Signal::derive(move || span.get().lines.checked_sub(1));
    view! {
        <Panel title=words::LOG class="log" aside=clear>
            <WindowedList
                count
                shape=LINE
                current=last_line
                may_scroll_away=playback.is_playing
                ignores_keys=true
                items=lines
                children=line
            />
            <EmptyState glyph=Glyph::LIST text=Signal::derive(empty_text) />
        </Panel>
    }
}

/// The solutions that are `found` so far. Picking one rewinds to it, and the later ones stay listed.
#[component]
pub fn Gallery(
    playback: Playback,
    position: Memo<u64>,
    memory: ListMemory,
    found: Memo<usize>,
    #[prop(into)] solutions_at: Callback<Range<usize>, Vec<Found>>,
    shape: ItemShape,
    #[prop(optional)] direction: Direction,
    #[prop(optional)] terrain: Option<Box<Terrain>>,
) -> impl IntoView {
    let gallery_min_count = memory.gallery_min_count;
    let count = memo(move |_| found.get().max(gallery_min_count.get()));
    let solutions = move |range| solutions_at.run(range);
    let card = move |solution: Memo<Found>| {
        let on_pick = move |()| {
            gallery_min_count.set(count.get_untracked());
            playback.send(Command::Seek(solution.get_untracked().position));
        };
        let board = Signal::derive(move || solution.get().board);
        let title = Signal::derive(move || words::solution(solution.get().number));
        let is_current = memo(move |_| position.get() == solution.get().position);
        view! {
            <li>
                <SolutionCard board title terrain=terrain.clone() direction is_current on_pick />
            </li>
        }
    };

    let tally = move || view! { <span class="note">{move || words::found(count.get())}</span> };
    let horizontal_shape = ItemShape { height: f64::INFINITY, ..shape };
    let latest = Signal::derive(move || found.get().checked_sub(1));
    view! {
        <Panel
            title=words::GALLERY
            class="gallery"
            aside=tally
            attr:hidden=move || count.get() == 0
        >
            <div style:height=format!("{:.2}rem", shape.height + 0.5) />
            <WindowedList
                count
                shape=horizontal_shape
                current=latest
                may_scroll_away=playback.is_playing
                ignores_keys=true
                items=solutions
                children=card
            />
        </Panel>
    }
}
