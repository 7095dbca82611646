//! Buttons and sliders, on native elements.

use leptos::prelude::*;
use model::text::words::controls as words;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Glyph, Icon};
use crate::ui::glue::field::Field;
use crate::ui::glue::{aria, effect};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] glyph: Option<Signal<Glyph>>,
    /// Extra CSS classes: `primary`, `quiet`, `icon-only`, `compact` (a narrow screen hides the
    /// label), `essential` (the button stays in an embedded page and in a presentation), or
    /// `single-press` (a double click presses it once).
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] hint: Option<&'static str>,
    /// Shown with `aria-disabled`, since a truly disabled button would drop the keyboard's focus.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=hint
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {glyph.map(|glyph| view! { <Icon glyph /> })}
            <span class="label">{move || label.get()}</span>
        </button>
    }
}

/// Starts and stops a page's computation.
#[component]
pub fn RunButtons(
    is_running: Memo<bool>,
    /// True when Run is not the main button of the page, so it is not highlighted.
    #[prop(optional, into)]
    is_secondary: Signal<bool>,
    #[prop(default = Glyph::PLAY.into(), into)] glyph: Signal<Glyph>,
    #[prop(default = words::CANCEL)] cancel_label: &'static str,
    #[prop(into)] on_run: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="run-buttons essential" class:plain=is_secondary class:running=is_running>
            <Button label=words::RUN glyph class="primary" disabled=is_running on_press=on_run />
            <CancelButton is_running on_cancel label=cancel_label />
        </div>
    }
}

/// A Cancel button that is visible only while work is running. Place it directly after the button
/// that starts the work.
#[component]
pub fn CancelButton(
    #[prop(into)] is_running: Signal<bool>,
    #[prop(default = words::CANCEL)] label: &'static str,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let button = NodeRef::<leptos::html::Button>::new();
    effect(move || {
        let (Some(button), is_running) = (button.get(), is_running.get()) else { return };
        // Hiding the button would lose the keyboard focus, so move that to the start button.
        let has_focus = button.matches(":focus").unwrap_or(false);
        if let Some(start_button) =
            button.previous_element_sibling().filter(|_| has_focus && !is_running)
        {
            _ = start_button.unchecked_into::<HtmlElement>().focus();
        }
        button.set_hidden(!is_running);
    });
    view! {
        <button
            node_ref=button
            type="button"
            class="button"
            hidden
            on:click=move |_| on_cancel.run(())
        >
            {label}
        </button>
    }
}

#[component]
pub fn Toggle(
    label: &'static str,
    hint: &'static str,
    #[prop(into)] is_on: Field<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button"
            title=hint
            aria-pressed=move || aria(is_on.get())
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    is_on.set(!is_on.peek());
                }
            }
        >
            {label}
        </button>
    }
}

/// One button in a segmented control: a row of buttons of which one is pressed.
#[component]
pub fn Segment(
    #[prop(into)] label: String,
    is_pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            aria-pressed=move || aria(is_pressed.get())
            on:click=move |_| on_press.run(())
        >
            {label}
        </button>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    value: Field<u64>,
    #[prop(optional)] min: u64,
    #[prop(into)] max: Signal<u64>,
    /// What a screen reader says for the value, where the bare number would mean nothing.
    #[prop(optional, into)]
    text: Option<Signal<String>>,
) -> impl IntoView {
    let filled = move || {
        let span = max.get().saturating_sub(min).max(1);
        format!("{:.4}", value.get().saturating_sub(min).min(span) as f64 / span as f64)
    };
    // An input clamps its value to its maximum, so the two are set together and in that order.
    let input = NodeRef::<leptos::html::Input>::new();
    effect(move || {
        if let Some(input) = input.get() {
            let max = max.get().to_string();
            if input.max() != max {
                input.set_max(&max);
            }
            input.set_value(&value.get().to_string());
        }
    });
    view! {
        <input
            node_ref=input
            type="range"
            class="slider"
            aria-label=label
            aria-valuetext=move || text.map(|text| text.get())
            min=min
            style=("--filled", filled)
            on:input=move |event| {
                if let Ok(number) = event_target_value(&event).parse() {
                    value.set(number);
                }
            }
        />
    }
}

/// A slider between its caption and its value.
#[component]
pub fn SliderRow(
    label: &'static str,
    #[prop(optional)] caption: Option<&'static str>,
    value: Field<u64>,
    #[prop(optional)] min: u64,
    max: u64,
    text: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="slider-row">
            <span aria-hidden="true">{caption.unwrap_or(label)}</span>
            <Slider label value min max text />
            <span class="slider-value">{move || text.get()}</span>
        </div>
    }
}
