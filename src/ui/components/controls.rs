//! Buttons, menus and sliders, on native elements.

use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::model::Choice;
use crate::model::text::format::decimal;
use crate::ui::glue::field::Field;
use crate::ui::glue::{aria, effect};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] glyph: Option<Signal<Glyph>>,
    /// `primary`, `quiet`, `icon-only`, `compact` for a label that a phone leaves out, or
    /// `essential` for a button that an embedded page and a presentation keep.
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
    #[prop(into)] on_run: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="toolbar-group essential">
            <Button label="Run" glyph=Glyph::PLAY class="primary" disabled=is_running on_press=on_run />
            <Button label="Cancel" disabled=Signal::derive(move || !is_running.get()) on_press=on_cancel />
        </div>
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

#[component]
pub fn Menu<T: Choice + Send + Sync>(label: &'static str, choice: Field<T>) -> impl IntoView {
    menu_of_ids(label, named(T::ALL), by_id(choice))
}

/// A row of buttons that choose what a panel shows. They are not ARIA tabs, which would take the
/// arrow keys from the transport.
pub fn tabs<T: Choice + Send + Sync>(options: &[T], choice: Field<T>) -> AnyView {
    tabs_of_ids(named(options), by_id(choice))
}

fn named<T: Choice>(options: &[T]) -> Vec<(&'static str, &'static str)> {
    options.iter().map(|option| (option.id(), option.name())).collect()
}

fn by_id<T: Choice + Send + Sync>(choice: Field<T>) -> Field<&'static str> {
    Field::derive(
        move || choice.get().id(),
        move |id| T::from_id(id).into_iter().for_each(|picked| choice.set(picked)),
    )
}

fn tabs_of_ids(options: Vec<(&'static str, &'static str)>, chosen: Field<&'static str>) -> AnyView {
    let tab = move |(id, name): (&'static str, &'static str)| {
        view! { <button type="button" aria-pressed=move || aria(chosen.get() == id) on:click=move |_| chosen.set(id)>{name}</button> }
    };
    view! { <div class="tabs" role="group" aria-label="Show">{options.into_iter().map(tab).collect_view()}</div> }.into_any()
}

/// Not generic, so that the download holds one copy of it.
fn menu_of_ids(
    label: &'static str,
    options: Vec<(&'static str, &'static str)>,
    chosen: Field<&'static str>,
) -> impl IntoView {
    let option = |&(id, name): &(&'static str, &'static str)| {
        view! { <option value=id prop:selected=move || chosen.get() == id>{name}</option> }
    };
    let children = options.iter().map(option).collect_view();
    let pick = move |event| {
        let value = event_target_value(&event);
        if let Some(&(id, _)) = options.iter().find(|(id, _)| *id == value) {
            chosen.set(id);
        }
    };
    view! {
        <span class="menu">
            <select class="button" aria-label=label title=label on:change=pick>{children}</select>
            <Icon glyph=Glyph::DOWN />
        </span>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    value: Field<u64>,
    #[prop(optional)] min: u64,
    #[prop(into)] max: Signal<u64>,
    /// How the value is read out, where the bare number would mean nothing.
    #[prop(optional, into)]
    text: Option<Signal<String>>,
) -> impl IntoView {
    let filled = move || {
        let span = max.get().saturating_sub(min).max(1);
        decimal(value.get().saturating_sub(min).min(span) as f64 / span as f64, 4)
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
