use leptos::html;
use leptos::prelude::*;
use model::text::words::controls as words;

use super::{Button, Glyph};
use crate::ui::glue::effect;

/// A modal dialog, whose content exists only while it is open.
#[component]
pub fn Dialog(title: &'static str, is_open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    effect(move || match (dialog.get(), is_open.get()) {
        // Opening moves the focus into the content, so wait until the content has been built.
        (Some(dialog), true) => leptos::task::spawn_local(async move { _ = dialog.show_modal() }),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close = move || _ = is_open.try_set(false);
    let close_from_backdrop = move |press: leptos::ev::MouseEvent| {
        if press.target() == press.current_target() {
            press.prevent_default();
            close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=title
            on:close=move |_: web_sys::Event| close()
            on:mousedown=close_from_backdrop
        >
            {move || {
                is_open
                    .get()
                    .then(|| {
                        view! {
                            <div class="dialog-body">
                                <h2>{title}</h2>
                                {children()}
                                <Button
                                    label=words::CLOSE
                                    glyph=Glyph::CROSS
                                    class="quiet icon-only dialog-close"
                                    on_press=move |()| close()
                                />
                            </div>
                        }
                    })
            }}
        </dialog>
    }
}
