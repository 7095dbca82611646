//! Buttons, menus and sliders, on native elements.

use leptos::prelude::*;
use model::Choice;
use model::text::Direction;
use model::text::words::controls as words;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Glyph, Icon};
use crate::ui::glue::field::Field;
use crate::ui::glue::{aria, effect, memo};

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
    #[prop(default = words::CANCEL)] cancel_label: &'static str,
    #[prop(into)] on_run: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="run-buttons essential" class:plain=is_secondary class:running=is_running>
            <Button
                label=words::RUN
                glyph=Glyph::PLAY
                class="primary"
                disabled=is_running
                on_press=on_run
            />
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
pub fn Menu<T: Choice + Send + Sync>(
    label: &'static str,
    choice: Field<T>,
    #[prop(optional, into)] direction: Signal<Direction>,
    /// Names the options, in place of their own names.
    #[prop(optional)]
    names: Option<fn(T) -> &'static str>,
) -> impl IntoView {
    let entry = |&option: &T| {
        let name =
            move || names.map_or_else(|| option.name_by(direction.get()), |name| name(option));
        (option.id().into(), Signal::derive(move || name().into()))
    };
    let options = T::ALL.iter().map(entry).collect();
    let picked = Signal::derive(move || choice.get().id().into());
    let on_pick = move |id: String| {
        if let Some(option) = T::from_id(&id) {
            choice.set(option);
        }
    };
    view! { <Select label hint=label options picked on_pick /> }
}

/// A menu for options that are not a [`Choice`]. Each option is an id and a name.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<(String, Signal<String>)>,
    picked: Signal<String>,
    #[prop(into)] on_pick: Callback<String>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] hint: Option<&'static str>,
) -> impl IntoView {
    let option = |(id, name): (String, Signal<String>)| {
        let value = id.clone();
        view! {
            <option value=value prop:selected=move || picked.get() == id>
                {move || name.get()}
            </option>
        }
    };
    view! {
        <span class="menu">
            <select
                class=class
                aria-label=label
                title=hint
                on:change=move |event| on_pick.run(event_target_value(&event))
            >
                {options.into_iter().map(option).collect_view()}
            </select>
            <Icon glyph=Glyph::DOWN />
        </span>
    }
}

#[component]
pub fn RadioGroup<T: Choice + Send + Sync>(
    legend: &'static str,
    choice: Field<T>,
    /// Draws a picture for an option.
    #[prop(optional)]
    picture: Option<fn(T) -> AnyView>,
) -> impl IntoView {
    let radio = |&option: &T| {
        view! {
            <label class="option">
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || choice.get() == option
                    // Not `change`: clicking an option that a link selected must save it too.
                    on:click=move |_| choice.set(option)
                />
                {picture.map(|draw| draw(option))}
                {option.name()}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="options">{T::ALL.iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

/// A row of buttons that choose what a panel shows. They are not ARIA tabs, which would take the
/// arrow keys from the transport.
#[component]
pub fn Tabs<T: Choice + Send + Sync>(
    choice: Field<T>,
    /// Returns the tabs to show, given the selected one.
    #[prop(default = Callback::new(|_| T::ALL), into)]
    offered: Callback<T, &'static [T]>,
) -> impl IntoView {
    let offered = memo(move |_| offered.run(choice.get()));
    let tab = move |&option: &T| {
        view! {
            <Segment
                label=option.name()
                is_pressed=Signal::derive(move || choice.get() == option)
                on_press=move |()| choice.set(option)
                attr:hidden=move || !offered.get().contains(&option)
            />
        }
    };
    view! {
        <div class="tabs" role="group" aria-label=words::SHOW>
            {T::ALL.iter().map(tab).collect_view()}
        </div>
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
