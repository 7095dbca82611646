//! The text with its line numbers, and the lines of the board on show marked.

use std::ops::{Range, RangeInclusive};

use leptos::prelude::*;
use model::Tone;
use model::pages::check::words;
use model::text::format;

use super::Shown;
use crate::ui::components::{ItemShape, Panel, WindowedList};
use crate::ui::glue::memo;

const LINE: ItemShape = ItemShape { least_width: f64::INFINITY, height: 1.5 };

#[derive(Clone, PartialEq)]
pub struct Marked {
    pub lines: RangeInclusive<usize>,
    pub tone: Tone,
}

#[component]
pub fn SourcePanel(shown: Shown) -> impl IntoView {
    let Shown { session, checked, wanted_line, .. } = shown;
    let (count, error) =
        checked.with_value(|checked| (checked.line_count(), checked.report.error()));
    let marked = memo(move |_| match &error {
        Some(error) => error.line().map(|line| Marked { lines: line..=line, tone: Tone::Conflict }),
        None => shown.marked.get(),
    });
    // The list scrolls no further than it must, so the line beyond them brings them all into view.
    let far_end = memo(move |before: Option<&Option<usize>>| {
        let (first, last) = marked.get()?.lines.into_inner();
        let is_further_on = before.copied().flatten().is_some_and(|line| line < first);
        Some(if is_further_on { count.min(last + 1) } else { first.saturating_sub(1).max(1) })
    });
    let go_to = move |line| {
        let checked = checked.get_value();
        match checked.selection_at(line) {
            _ if checked.log().is_some() => wanted_line.set(Some(line)),
            Some(selection) => session.selection.set(selection),
            None => {}
        }
    };
    let row = move |line: Memo<(usize, String)>| {
        let tone = move || {
            marked
                .get()
                .filter(|marked| marked.lines.contains(&line.read().0))
                .map(|marked| marked.tone.id())
        };
        view! {
            <li class="source-line" data-tone=tone on:click=move |_| go_to(line.get_untracked().0)>
                <span class="log-position">{move || format::grouped(line.read().0 as u64)}</span>
                <code>{move || line.read().1.clone()}</code>
            </li>
        }
    };
    let items = move |range: Range<usize>| {
        range.map(|index| (index + 1, checked.read_value().line(index + 1).into())).collect()
    };
    (count > 0).then(|| {
        view! {
            <Panel title=words::THE_TEXT class="source">
                <WindowedList
                    count=memo(move |_| count)
                    shape=LINE
                    current=Signal::derive(move || far_end.get().map(|line| line - 1))
                    items
                    children=row
                />
            </Panel>
        }
    })
}
