//! Adding files, running programs, saving the results, and clearing them.

use leptos::html;
use leptos::prelude::*;
use model::pages::class::{Decisions, Kind, words};
use model::text::words::controls;

use super::session::Session;
use crate::platform::folders;
use crate::ui::components::{
    Button, Dialog, ErrorMessage, Glyph, Invitation, ProgressCard, unless_number_refused,
};
use crate::ui::glue::{Show, memo};

#[component]
pub fn Actions(session: Session) -> impl IntoView {
    let Session { store, marker, is_empty, is_example, .. } = session;
    let has_waiting = move |kind| store.class.read().waiting(kind).next().is_some();
    let has_programs =
        move || store.class.read().rows().iter().any(|row| row.kind == Kind::Program);
    let cannot_run = memo(move |_| marker.is_running_programs() || !has_waiting(Kind::Program));
    let is_blank = memo(move |_| is_empty.get() && !store.is_loading.get() && !is_example);
    let has_something_to_clear =
        move || !is_example && (!is_empty.get() || *store.decisions.read() != Decisions::default());
    view! {
        <div class="class-actions" class:drop-zone=is_blank>
            <Show when=move || is_blank.get()>
                <Invitation title=words::TITLE text=words::INVITATION />
            </Show>
            <div class="toolbar">
                <Show when=has_programs>
                    <Button
                        label=words::RUN_PROGRAMS
                        glyph=Glyph::PLAY
                        class="primary"
                        disabled=cannot_run
                        on_press=unless_number_refused(move || marker.run_programs())
                    />
                </Show>
                <Show when=move || has_waiting(Kind::Output) && marker.activity().is_none()>
                    <Button label=words::CHECK_OUTPUTS on_press=move |()| marker.judge_outputs() />
                </Show>
                <Pickers session />
                <Show when=move || is_blank.get()>
                    <Button
                        label=words::TRY_AN_EXAMPLE
                        class="quiet"
                        on_press=move |()| session.show_example(true)
                    />
                </Show>
                <Show when=move || !is_empty.get()>
                    <Button
                        label=controls::SAVE_CSV
                        glyph=Glyph::DOWNLOAD
                        class="first-save"
                        on_press=move |()| session.save_csv()
                    />
                    <Button
                        label=words::SAVE_REPORTS
                        glyph=Glyph::DOWNLOAD
                        hint=words::SAVE_REPORTS_HINT
                        on_press=move |()| session.save_reports()
                    />
                </Show>
                <Show when=has_something_to_clear>
                    <ClearButton session />
                </Show>
                {is_example
                    .then(|| {
                        view! {
                            <Button
                                label=words::LEAVE_THE_EXAMPLE
                                class="quiet"
                                on_press=move |()| session.show_example(false)
                            />
                        }
                    })}
            </div>
        </div>
    }
}

/// One input serves both buttons. It takes a folder only while that button has opened it.
#[component]
fn Pickers(session: Session) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let open = move |wants_folder| {
        if let Some(picker) = picker.get_untracked() {
            _ = picker.toggle_attribute_with_force("webkitdirectory", wants_folder);
            picker.click();
        }
    };
    view! {
        <input
            node_ref=picker
            type="file"
            multiple
            hidden
            on:change:target=move |event| {
                let picker = event.target();
                picker.files().inspect(|files| session.add_files(folders::chosen(files)));
                picker.set_value("");
                _ = picker.remove_attribute("webkitdirectory");
            }
        />
        <Button
            label=words::ADD_FILES
            glyph=Glyph::PLUS
            class="add-files"
            on_press=move |()| open(false)
        />
        <Button label=words::ADD_A_FOLDER on_press=move |()| open(true) />
    }
}

#[component]
fn ClearButton(session: Session) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=words::CLEAR class="quiet" on_press=move |()| is_open.set(true) />
        <Dialog title=words::CLEAR is_open>
            <p>{words::CLEAR_NOTE}</p>
            <div class="toolbar">
                <Button label=words::KEEP class="primary" on_press=move |()| is_open.set(false) />
                <Button
                    label=words::CLEAR_EVERYTHING
                    class="dangerous"
                    on_press=move |()| session.clear()
                />
            </div>
        </Dialog>
    }
}

#[component]
pub fn Progress(session: Session) -> impl IntoView {
    let activity = memo(move |_| session.marker.activity());
    let text = memo(move |_| activity.get().map(|(text, _)| text));
    let fraction = Signal::derive(move || activity.read().as_ref().and_then(|it| it.1));
    view! {
        <ProgressCard text fraction on_cancel=move |()| session.marker.cancel() />
        <Show when=move || session.store.is_only_in_memory.get()>
            <ErrorMessage reason=words::ONLY_IN_MEMORY.to_owned() />
        </Show>
    }
}
