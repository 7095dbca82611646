use leptos::ev;
use leptos::prelude::*;
use model::text::words::controls as words;
use model::text::{Figure, Reading};

use super::{Glyph, Icon};
use crate::ui::glue::{aria, memo, on_window};

/// A card of [`Stat`]s. Those in `more` are hidden until the user expands the card.
#[component]
pub fn Figures(
    #[prop(default = words::FIGURES)] label: &'static str,
    #[prop(optional, into)] more: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let expander = move |more: ViewFn| {
        view! {
            <button
                type="button"
                class="button quiet more-figures"
                title=words::MORE_FIGURES
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| is_open.set(!is_open.get_untracked())
            >
                <span class="label">{words::MORE_FIGURES}</span>
                <Icon glyph=Glyph::DOWN />
            </button>
            <div class="stats" hidden=move || !is_open.get()>
                {more.run()}
            </div>
        }
    };
    view! {
        <section class="card telemetry stats" aria-label=label>
            {children()}
            {more.map(expander)}
        </section>
    }
}

#[component]
pub fn Stat(figure: Figure, reading: Memo<Reading>) -> impl IntoView {
    let is_absent = memo(move |_| *reading.read() == Reading::not_applicable());
    view! {
        <FigureTooltip figure class:absent=is_absent>
            <span class="stat-label">{figure.label}{move || reading.read().qualifier}</span>
            <StatValue figure reading />
        </FigureTooltip>
    }
}

/// Shows a figure's meaning in a tooltip on hover or focus, until Escape is pressed.
#[component]
pub fn FigureTooltip(figure: Figure, children: Children) -> impl IntoView {
    let tip_id = || format!("meaning-of-{}", figure.id);
    let is_dismissed = RwSignal::new(false);
    on_window(ev::keydown, move |event| {
        if event.key() == "Escape" {
            is_dismissed.set(true);
        }
    });
    view! {
        <div
            class="stat"
            class:dismissed=is_dismissed
            role="group"
            tabindex="0"
            aria-label=figure.label
            aria-describedby=tip_id()
            on:focus=move |_| is_dismissed.set(false)
            on:pointerenter=move |_| is_dismissed.set(false)
        >
            {children()}
        </div>
        <p class="tooltip" role="tooltip" id=tip_id()>
            <strong>{figure.label}". "</strong>
            {figure.meaning}
        </p>
    }
}

#[component]
pub fn StatValue(figure: Figure, reading: Memo<Reading>) -> impl IntoView {
    view! {
        <span
            class="stat-value"
            data-stat=figure.id
            data-value=move || reading.read().value.clone()
            style=("--characters", move || reading.read().text.chars().count().to_string())
        >
            {move || reading.read().text.clone()}
        </span>
    }
}
