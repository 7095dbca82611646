use export::{Form, Medium, Setting};
use leptos::prelude::*;

use crate::ui::components::Select;

#[component]
pub fn FormFields(form: RwSignal<Form>, medium: Medium) -> impl IntoView {
    let field = move |&setting: &Setting| {
        let (options, text) = (setting.options(), form.read_untracked().text(setting).to_owned());
        let set_text = move |text: String| form.write().set(setting, &text);
        let named = |(id, name): (&str, &str)| (id.into(), Signal::stored(name.into()));
        let control = if options.is_empty() {
            view! {
                <input
                    class="text-field"
                    placeholder=setting.placeholder()
                    prop:value=text
                    on:input=move |event| set_text(event_target_value(&event))
                />
            }
            .into_any()
        } else {
            let options = options.into_iter().map(named).collect();
            view! { <Select label=setting.label() options picked=Signal::stored(text) on_pick=set_text /> }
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
