use leptos::prelude::*;
use model::text::words::controls as words;

use super::{Button, Glyph, Icon};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, memo};

/// Error messages, shown over the page until they are dismissed or their cause is fixed.
#[component]
pub fn Alerts() -> impl IntoView {
    let shell = Shell::get();
    let paragraphs = move || {
        let alerts = memo(move |_| shell.alerts.get());
        move || alerts.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view()
    };
    view! {
        <Show when=move || !shell.alerts.read().is_empty()>
            <div class="alert">
                <Icon glyph=Glyph::INFO />
                <div role="alert">{paragraphs()}</div>
                <Button
                    label=words::DISMISS
                    glyph=Glyph::CROSS
                    class="quiet icon-only"
                    on_press=move |()| shell.clear_alerts()
                />
            </div>
        </Show>
    }
}
