use leptos::html;
use leptos::prelude::*;
use model::text::words::boards as words;
use web_sys::File;

use super::Button;

#[component]
pub fn FileButton(
    #[prop(into)] on_file: UnsyncCallback<File>,
    #[prop(default = words::OPEN_FILE)] label: &'static str,
) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    view! {
        <input
            node_ref=picker
            type="file"
            hidden
            on:change:target=move |event| {
                let picker = event.target();
                if let Some(file) = picker.files().and_then(|files| files.get(0)) {
                    on_file.run(file);
                }
                picker.set_value("");
            }
        />
        <Button
            label
            on_press=move |()| picker.get_untracked().iter().for_each(|picker| picker.click())
        />
    }
}
