//! What the program has at the replay's step: its calls, its variables and its output.

use std::ops::Range;

use leptos::prelude::*;
use model::pages::program::{Call, Replay, words};
use model::text::Reading;
use program::record::FrameId;

use super::session::Session;
use crate::ui::components::{
    Button, EmptyState, Glyph, ItemShape, Panel, Select, StatValue, WindowedList,
};
use crate::ui::glue::{Each, aria, memo};

const LINE: ItemShape = ItemShape { min_width: f64::INFINITY, height: 1.5 };

/// Says which variable is drawn, and offers the others.
#[component]
pub fn BoardChoice(session: Session, replay: Replay) -> impl IntoView {
    let names: Vec<_> = replay
        .analysis
        .tracks
        .iter()
        .map(|track| words::variable(replay.recording(), track))
        .collect();
    let drawn = memo(move |_| replay.clone().drawing(session.variable.get()));
    let reading = memo(move |_| {
        drawn
            .read()
            .track()
            .map_or_else(Reading::not_applicable, |it| Reading::count(it.distinct_solutions as u64))
    });
    let choice = match &names[..] {
        [] | [_] => view! { <code>{names.concat()}</code> }.into_any(),
        _ => {
            let options = (0..)
                .zip(&names)
                .map(|(index, name): (usize, _)| (index.to_string(), Signal::stored(name.clone())))
                .collect();
            let picked = Signal::derive(move || drawn.read().variable.to_string());
            let on_pick = move |index: String| session.variable.set(index.parse().unwrap_or(0));
            view! {
                <Select
                    label=words::BOARD_VARIABLE
                    class="button small"
                    options
                    picked
                    on_pick
                    attr:translate="no"
                />
            }
            .into_any()
        }
    };
    view! {
        <div class="toolbar board-choice" hidden=names.is_empty()>
            <strong>{words::BOARD}</strong>
            {choice}
            <span class="note">{move || drawn.read().track().map(words::how_it_is_read)}</span>
            <span class="note solutions-seen" title=words::SOLUTIONS_SEEN.meaning>
                {words::SOLUTIONS_SEEN.label}
                " "
                <StatValue figure=words::SOLUTIONS_SEEN reading />
            </span>
        </div>
    }
}

#[component]
pub fn Inspector(session: Session, replay: Replay) -> impl IntoView {
    let replay = StoredValue::new(replay);
    let step =
        memo(move |_| session.position.get().min(replay.read_value().recording().step_count()));
    let calls = memo(move |_| replay.read_value().calls(step.get()));
    // A caller whose variables the user asked for, at one step.
    let chosen = RwSignal::new(None::<(usize, FrameId)>);
    let frame = memo(move |_| {
        let chosen = chosen.get().filter(|&(at, _)| at == step.get()).map(|(_, frame)| frame);
        chosen.or(calls.read().first().map(|call| call.frame))
    });
    let call_row = move |index: usize| {
        let call = memo(move |before: Option<&Option<Call>>| {
            calls.read().get(index).cloned().or(before.cloned().flatten())
        });
        let own_frame = move || call.read().as_ref().map(|call| call.frame);
        view! {
            <li>
                <button
                    type="button"
                    title=move || call.get().map(|call| call.text)
                    aria-pressed=move || aria(own_frame() == frame.get())
                    on:click=move |_| chosen.set(untrack(|| Some((step.get(), own_frame()?))))
                >
                    <code>{move || call.get().map(|call| call.text)}</code>
                    <span class="note">
                        {move || call.get().map(|call| words::line(call.line))}
                    </span>
                </button>
            </li>
        }
    };
    let variables = memo(move |_| {
        frame.get().map_or(vec![], |frame| replay.read_value().variables(frame, step.get()))
    });
    let variable_row = move |index: usize| {
        let row = memo(move |_| variables.read().get(index).cloned().unwrap_or_default());
        view! {
            <li>
                <code>
                    <strong>{move || row.get().0}</strong>
                    " = "
                    {move || row.get().1}
                </code>
            </li>
        }
    };
    view! {
        <div class="inspector">
            <Panel title=words::CALL_STACK class="calls">
                <ul class="scrolling">
                    <Each
                        each=move || (0..calls.read().len()).collect()
                        key=|index| *index
                        children=call_row
                    />
                </ul>
            </Panel>
            <Panel title=words::VARIABLES class="variables">
                <ul class="scrolling" tabindex="0">
                    <Each
                        each=move || (0..variables.read().len()).collect()
                        key=|index| *index
                        children=variable_row
                    />
                </ul>
            </Panel>
            <Output session replay step />
        </div>
    }
}

#[component]
fn Output(session: Session, replay: StoredValue<Replay>, step: Memo<usize>) -> impl IntoView {
    let last = replay.read_value().recording().step_count();
    let count = memo(move |_| replay.read_value().output_lines(step.get()));
    let has_more = memo(move |_| count.get() < replay.read_value().output_lines(last));
    let items = move |range: Range<usize>| {
        let (replay, step) = (replay.read_value(), step.get());
        range.map(|index| (index + 1, replay.output_line(index + 1, step).to_owned())).collect()
    };
    let row = move |line: Memo<(usize, String)>| {
        let go_to = move |_| {
            session
                .requested_step
                .set(Some(replay.read_value().step_of_output(line.get_untracked().0)))
        };
        view! {
            <li>
                <button
                    type="button"
                    class="source-line"
                    title=move || line.read().1.clone()
                    on:click=go_to
                >
                    <code>{move || line.read().1.clone()}</code>
                </button>
            </li>
        }
    };
    let show_all = move || {
        view! {
            <Button
                label=words::ALL_OUTPUT
                class="quiet small"
                attr:hidden=move || !has_more.get()
                on_press=move |()| session.requested_step.set(Some(last as u64))
            />
        }
    };
    view! {
        <Panel title=words::OUTPUT class="output" aside=show_all>
            <WindowedList
                count
                shape=LINE
                current=Signal::derive(move || count.get().checked_sub(1))
                ignores_keys=true
                items
                children=row
            />
            <EmptyState
                glyph=Glyph::LENS
                text=Signal::derive(move || (count.get() == 0).then_some(words::NO_OUTPUT_YET))
            />
        </Panel>
    }
}
