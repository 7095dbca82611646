//! Controls that choose one of several options: menus, radio buttons and tabs.
//!
//! A generic component only turns its [`Choice`] into positions and names. The view is then
//! compiled once, and not once for each type.

use leptos::prelude::*;
use model::Choice;
use model::text::Direction;
use model::text::words::controls as words;

use super::{Glyph, Icon, Segment};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;

/// The position of the chosen option in [`Choice::ALL`].
fn position_of<T: Choice + Send + Sync>(choice: Field<T>) -> Field<usize> {
    let position = move || T::ALL.iter().position(|&it| it == choice.get()).unwrap_or(usize::MAX);
    Field::new(Signal::derive(position), move |position: usize| choice.set(T::ALL[position]))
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
    let name = move |position: usize| {
        let option = T::ALL[position];
        names.map_or_else(|| option.name_by(direction.get()), |name| name(option))
    };
    menu(label, T::ALL.iter().map(|it| it.id()).collect(), Callback::new(name), position_of(choice))
}

fn menu(
    label: &'static str,
    ids: Vec<&'static str>,
    name: Callback<usize, &'static str>,
    chosen: Field<usize>,
) -> impl IntoView {
    let option = |(position, &id): (usize, &&str)| {
        (id.into(), Signal::derive(move || name.run(position).into()))
    };
    let options = ids.iter().enumerate().map(option).collect();
    let ids = StoredValue::new(ids);
    let picked =
        Signal::derive(move || ids.read_value().get(chosen.get()).copied().unwrap_or("").into());
    let on_pick = move |id: String| {
        let position = ids.read_value().iter().position(|&it| it == id);
        if let Some(position) = position {
            chosen.set(position);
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
    let options = T::ALL.iter().map(|&it| (it.name(), picture.map(|draw| draw(it))));
    radio_group(legend, options.collect(), position_of(choice))
}

fn radio_group(
    legend: &'static str,
    options: Vec<(&'static str, Option<AnyView>)>,
    chosen: Field<usize>,
) -> impl IntoView {
    let radio = |(position, (name, picture)): (usize, (&'static str, Option<AnyView>))| {
        view! {
            <label class="option">
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == position
                    // Not `change`: clicking an option that a link selected must save it too.
                    on:click=move |_| chosen.set(position)
                />
                {picture}
                {name}
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="options">{options.into_iter().enumerate().map(radio).collect_view()}</div>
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
    let is_offered = move |position: usize| offered.run(choice.get()).contains(&T::ALL[position]);
    let names = T::ALL.iter().map(|it| it.name()).collect();
    tabs(names, Callback::new(is_offered), position_of(choice))
}

fn tabs(
    names: Vec<&'static str>,
    is_offered: Callback<usize, bool>,
    chosen: Field<usize>,
) -> impl IntoView {
    let tab = move |(position, label): (usize, &'static str)| {
        let is_offered = memo(move |_| is_offered.run(position));
        view! {
            <Segment
                label
                is_pressed=Signal::derive(move || chosen.get() == position)
                on_press=move |()| chosen.set(position)
                attr:hidden=move || !is_offered.get()
            />
        }
    };
    view! {
        <div class="tabs" role="group" aria-label=words::SHOW>
            {names.into_iter().enumerate().map(tab).collect_view()}
        </div>
    }
}
