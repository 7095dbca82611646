//! Buttons, menus and sliders, on native elements.

use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::player::Choice;
use crate::ui::aria;
use crate::ui::shell::Field;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] glyph: Option<Signal<Glyph>>,
    /// `primary`, `quiet`, `icon-only`, or `compact` for a label that a phone leaves out.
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
    let options = T::ALL.iter().map(|option| (option.id(), option.name())).collect();
    let id = Field::derive(
        move || choice.get().id(),
        move |id| T::from_id(id).into_iter().for_each(|picked| choice.set(picked)),
    );
    menu_of_ids(label, options, id)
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
        format!("{:.4}", value.get().saturating_sub(min) as f64 / span as f64)
    };
    // An input clamps its value to its maximum, so the two are set together and in that order.
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        if let Some(input) = input.get() {
            input.set_max(&max.get().to_string());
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
