use leptos::prelude::*;

use crate::export::{Form, Medium, Setting};
use crate::ui::components::{Glyph, Icon};

#[component]
pub fn Fields(form: RwSignal<Form>, medium: Medium) -> impl IntoView {
    let field = move |&setting: &Setting| {
        let (options, text) = (setting.options(), form.read_untracked().text(setting).to_owned());
        let note = move |event| form.write().set(setting, &event_target_value(&event));
        let option = |&(id, name): &(&'static str, &'static str)| {
            view! {
                <option value=id prop:selected=id == text>
                    {name}
                </option>
            }
        };
        let control = if options.is_empty() {
            view! {
                <input
                    class="text-field"
                    placeholder=setting.placeholder()
                    prop:value=text
                    on:input=note
                />
            }
            .into_any()
        } else {
            view! {
                <span class="menu">
                    <select class="button" aria-label=setting.label() on:input=note>
                        {options.iter().map(option).collect_view()}
                    </select>
                    <Icon glyph=Glyph::DOWN />
                </span>
            }
            .into_any()
        };
        view! {
            <label class:wide=matches!(
                setting,
                Setting::Topic | Setting::Theme
            )>{setting.label()}{control}</label>
        }
    };
    view! { <div class="export-form">{medium.settings().iter().map(field).collect_view()}</div> }
}
