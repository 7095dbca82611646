//! The short manual, which the Help button and the `?` key open.

use leptos::prelude::*;

use super::{Button, Dialog, Glyph, Toggle, tabs};
use crate::model::text::words::help as words;
use crate::model::{Choice, choices};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{shortcuts, when};

choices! {
    pub enum Topic {
        Guide = "guide", "Guide";
        Questions = "questions", "Questions";
        Keys = "keys", "Shortcuts";
    }
}

#[component]
pub fn HelpButton() -> impl IntoView {
    let (is_open, topic) = (RwSignal::new(false), RwSignal::new(Topic::Guide));
    let open = move |at| {
        topic.set(at);
        is_open.set(true);
    };
    shortcuts::on_key(move |event| {
        if event.key() == "?" && !shortcuts::is_taken(event) {
            open(Topic::Keys);
        }
    });
    view! {
        <Button label="Help" glyph=Glyph::HELP class="compact" hint="Help (?)" on_press=move |()| open(Topic::Guide) />
        <Dialog title="Help" is_open>{manual(topic)}</Dialog>
    }
}

fn manual(topic: RwSignal<Topic>) -> impl IntoView {
    let text = move || match topic.get() {
        Topic::Guide => words::GUIDE,
        Topic::Questions => words::QUESTIONS,
        Topic::Keys => words::KEYS,
    };
    let is_on = Shell::get().setting(|settings| &mut settings.shortcuts);
    let switch = move || {
        let state = move || {
            if is_on.get() {
                "On. A control that has the focus keeps the keys that it uses."
            } else {
                "Off. Keys act only in the control that has the focus."
            }
        };
        view! {
            <div class="toolbar">
                <Toggle label="Use shortcuts" hint="Let keys act from anywhere in the page" is_on />
                <span class="note">{state}</span>
            </div>
        }
        .into_any()
    };
    view! {
        {tabs(Topic::ALL, topic.into())}
        {when(move || topic.get() == Topic::Keys, switch)}
        <div class="manual" tabindex="0" role="group" aria-label=move || topic.get().name() inner_html=text />
    }
}
