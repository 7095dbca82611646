//! The short manual, which the Help button and the `?` key open.

use leptos::prelude::*;
use model::text::words::help as words;
use model::{Choice, Named};
use strum::{IntoStaticStr, VariantArray};

use super::{Button, Dialog, Glyph, Tabs, Toggle};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, shortcuts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Guide,
    Questions,
    Keys,
}

impl Named for Topic {
    fn label(self) -> &'static str {
        match self {
            Self::Guide => words::GUIDE,
            Self::Questions => words::QUESTIONS,
            Self::Keys => words::SHORTCUTS,
        }
    }
}

#[component]
pub fn HelpButton() -> impl IntoView {
    let (is_open, topic) = (RwSignal::new(false), StoredValue::new(Topic::Guide));
    let open = move |at| {
        topic.set_value(at);
        is_open.set(true);
    };
    shortcuts::on_key(move |event| {
        if event.key() == "?" && !shortcuts::is_handled_elsewhere(event) {
            open(Topic::Keys);
        }
    });
    view! {
        <Button
            label=words::HELP
            glyph=Glyph::HELP
            class="compact"
            hint=words::HELP_HINT
            on_press=move |()| open(Topic::Guide)
        />
        <Dialog title=words::HELP is_open>
            <Manual initial_topic=topic.get_value() />
        </Dialog>
    }
}

#[component]
fn Manual(initial_topic: Topic) -> impl IntoView {
    let topic = RwSignal::new(initial_topic);
    let text = move || match topic.get() {
        Topic::Guide => words::GUIDE_HTML,
        Topic::Questions => words::QUESTIONS_HTML,
        Topic::Keys => words::SHORTCUTS_HTML,
    };
    let is_on = Shell::get().setting(|settings| &mut settings.shortcuts);
    let state = move || if is_on.get() { words::SHORTCUTS_ON } else { words::SHORTCUTS_OFF };
    view! {
        <Tabs choice=topic.into() />
        <Show when=move || topic.get() == Topic::Keys>
            <div class="toolbar">
                <Toggle label=words::USE_SHORTCUTS hint=words::USE_SHORTCUTS_HINT is_on />
                <span class="note">{state}</span>
            </div>
        </Show>
        <div
            class="manual"
            tabindex="0"
            role="group"
            aria-label=move || topic.get().name()
            inner_html=text
        />
    }
}
