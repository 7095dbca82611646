//! The ways to enter a text: typing, pasting, opening or dropping a file, or choosing an example.

use leptos::prelude::*;
use leptos::{ev, html};
use model::pages::check::{Example, words};
use model::pages::class::{self, Setup};
use model::pages::matching::words as matching;
use model::{Choice, Stage};
use web_sys::File;

use super::dialogs::LogHelp;
use super::session::{Draft, MAX_TEXT_BOX_BYTES, Session};
use crate::platform::folders::Listed;
use crate::ui::components::{Button, FileButton, Menu, ProgressCard};
use crate::ui::glue::address::Address;
use crate::ui::glue::field::Field;
use crate::ui::glue::incoming::{on_dropped_files, on_pasted_text, pasted_text, send_to_class};
use crate::ui::glue::shortcuts::is_submit;
use crate::ui::glue::{Show, memo};

#[component]
pub fn Editor(session: Session) -> impl IntoView {
    on_pasted_text(move |text| session.check(text, None));
    let address = Address::get();
    let open_files = move |files: Vec<Listed>| match &files[..] {
        [(path, Some(file))] if !path.contains('/') && class::extension(path) != "zip" => {
            session.check_file(file.clone())
        }
        _ => send_to_class(address, Setup::of(session.task), files),
    };
    on_dropped_files(open_files);
    let paste = move |event: ev::ClipboardEvent| {
        if let Some(text) = pasted_text(&event).filter(|text| text.len() > MAX_TEXT_BOX_BYTES) {
            event.prevent_default();
            session.check(text, None);
        }
    };
    // Catch long text that is dragged in here, since the browser lays it out before `input` fires.
    let before_input = move |event: ev::InputEvent| {
        if let Some(text) = event.data().filter(|text| text.len() > MAX_TEXT_BOX_BYTES) {
            event.prevent_default();
            session.edit(text);
        }
    };
    let typed = move || match &*session.draft.read() {
        Draft::Typed(text) => text.clone(),
        Draft::Long(_) => String::new(),
    };
    let placeholder = move || match &*session.draft.read() {
        Draft::Typed(_) => words::PLACEHOLDER.into(),
        Draft::Long(long) => words::too_long_to_show(long.file_name.as_deref(), long.text.len()),
    };
    let field = NodeRef::<html::Textarea>::new();
    let clear = move |()| {
        session.clear();
        if let Some(field) = field.get_untracked() {
            _ = field.focus();
        }
    };
    let is_empty = memo(move |_| {
        session.stage.get() == Stage::Ready && *session.draft.read() == Draft::Typed(String::new())
    });
    view! {
        <div class="editor">
            <textarea
                node_ref=field
                class="text-field"
                aria-label=words::PROGRAM_OUTPUT
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                placeholder=placeholder
                prop:value=typed
                on:paste=paste
                on:beforeinput=before_input
                on:input:target=move |event| {
                    session.edit(event.target().value());
                    if matches!(*session.draft.read_untracked(), Draft::Long(_)) {
                        event.target().set_value("");
                    }
                }
                on:keydown=move |event| {
                    if is_submit(&event) {
                        session.check_draft()
                    }
                }
            />
            <div class="toolbar">
                <Button
                    label=words::CHECK
                    class="primary"
                    hint=words::CHECK_HINT
                    on_press=move |()| session.check_draft()
                />
                <FileButton on_file=move |file: File| open_files(vec![(file.name(), Some(file))]) />
                <LogHelp />
                <Button
                    label=words::CLEAR
                    class="quiet"
                    attr:hidden=move || is_empty.get()
                    on_press=clear
                />
            </div>
            <OtherExamples session />
            <p class="note stale-note" role="status">
                {move || {
                    session
                        .is_out_of_date()
                        .then_some(words::OUT_OF_DATE)
                        .or(session.is_only_in_memory.get().then_some(words::ONLY_IN_MEMORY))
                }}
            </p>
        </div>
    }
}

#[component]
pub fn Examples(session: Session) -> impl IntoView {
    let button = move |&example: &Example| {
        view! {
            <Button
                label=example.name()
                on_press=move |()| session.check(example.text().into(), None)
            />
        }
    };
    view! {
        <fieldset class="try-these">
            <legend>{words::TRY_AN_EXAMPLE}</legend>
            <div class="toolbar">{Example::ALL.iter().map(button).collect_view()}</div>
        </fieldset>
        <MatchLinks />
    }
}

/// A menu of the other examples. It appears only while the box holds an example, so that it never
/// replaces the user's own text.
#[component]
fn OtherExamples(session: Session) -> impl IntoView {
    let example = memo(move |_| session.example());
    let choice = Field::derive(
        move || example.get().unwrap_or(Example::Right),
        move |example: Example| session.check(example.text().into(), None),
    );
    view! {
        <Show when=move || example.get().is_some()>
            <div class="other-examples">
                <span class="note" aria-hidden="true">
                    {words::EXAMPLE}
                </span>
                <Menu label=words::EXAMPLE choice />
            </div>
        </Show>
    }
}

/// Links for a user whose program finds the right solutions, but whose counts differ from ours.
#[component]
pub fn MatchLinks() -> impl IntoView {
    view! {
        <div class="toolbar match-links">
            <span class="note">{matching::OTHER_FIGURES}</span>
            <a class="text-link" href="#/watch?match=1">
                {matching::MATCH_A_COUNT}
            </a>
            <a class="text-link" href="#/search?match=1">
                {matching::MATCH_A_SEARCH}
            </a>
        </div>
    }
}

#[component]
pub fn Progress(session: Session) -> impl IntoView {
    let text =
        memo(move |_| (session.stage.get() == Stage::Running).then(|| words::CHECKING.into()));
    let fraction = Signal::derive(move || session.fraction_done.get().into());
    view! {
        <ProgressCard text fraction on_cancel=move |()| session.cancel() />
        <Show when=move || session.stage.get() == Stage::Cancelled>
            <p class="card padded" role="status">
                {words::CANCELLED}
            </p>
        </Show>
    }
}
