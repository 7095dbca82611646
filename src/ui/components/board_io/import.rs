//! Imports a board from text that is typed or pasted, or from a file.

use check::notation::{self, NotationError, Reading};
use jobs::ReadJob;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::import::{Import, Source};
use model::pages::Link;
use model::pages::check::CheckLink;
use model::pages::sandbox::SandboxLink;
use model::text::words::{boards as words, controls, failures};
use web_sys::File;

use super::{PageBoard, PasteBox};
use crate::ui::components::{Busy, Button, Dialog, ErrorMessage, Glyph, Icon};
use crate::ui::glue::shell::{Shell, labels};
use crate::ui::glue::shortcuts::closest_to_target;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Rebuild, incoming, on_window, submissions};

/// A parsed board, with the reason if the page rejected it.
type Loaded = (Import, Option<String>);

#[derive(Clone, Copy)]
pub struct Importer {
    page: PageBoard,
    shell: Shell,
    is_dialog_open: RwSignal<bool>,
    is_reading: RwSignal<bool>,
    /// What was typed, which is kept for when the dialog opens again.
    draft: StoredValue<String>,
    /// The error to show in the dialog, since the page's alert is out of reach behind it.
    problem: RwSignal<Option<String>>,
    loaded: RwSignal<Option<Loaded>>,
    /// The text that was parsed last, for the link to Check.
    text: StoredValue<String>,
    workers: Workers,
}

impl Importer {
    pub(super) fn new(page: PageBoard) -> Self {
        Self {
            page,
            shell: Shell::get(),
            is_dialog_open: RwSignal::new(false),
            is_reading: RwSignal::new(false),
            draft: StoredValue::default(),
            problem: RwSignal::new(None),
            loaded: RwSignal::new(None),
            text: StoredValue::default(),
            workers: Workers::new(),
        }
    }

    pub fn open_dialog(self) {
        self.problem.set(None);
        self.loaded.set(None);
        self.is_dialog_open.set(true);
    }

    pub fn read(self, text: &str) {
        match notation::check_length(text.len()) {
            Ok(()) => self.parse(Source::Text, text.into()),
            Err(error) => self.refuse(words::not_read(&Source::Text, &error)),
        }
    }

    pub fn read_file(self, file: File) {
        spawn_local(async move {
            match incoming::read_file(&file, notation::check_length).await {
                _ if self.loaded.is_disposed() => {}
                Ok(text) => self.parse(Source::File(file.name()), text),
                Err(message) => self.refuse(message),
            }
        });
    }

    /// Reports a text that cannot be parsed at all, and drops the one before it.
    fn refuse(self, message: String) {
        self.workers.stop();
        self.text.set_value(String::new());
        self.show_error(message);
    }

    fn parse(self, source: Source, text: String) {
        let on_parsed = move |outcome: Option<Result<Reading, NotationError>>, _| match outcome {
            Some(Ok(reading)) => self.load(self.import_of(reading)),
            Some(Err(error)) => self.show_error(words::not_read(&source, &error)),
            None => {}
        };
        self.is_reading.set(true);
        self.text.set_value(text.clone());
        let size = self.page.board.get_untracked().size();
        self.workers.start(
            ReadJob::new(text, size, self.shell.settings().labels.base()),
            on_parsed,
            move |failure| self.show_error(failures::of(failure, words::NOTHING_LOADED)),
        );
    }

    fn import_of(self, reading: Reading) -> Import {
        let labels = self.shell.settings().labels;
        Import::new(reading, &self.text.read_value(), labels, self.page.vectors_by_column)
    }

    fn load(self, import: Import) {
        self.shell.clear_alerts();
        self.is_dialog_open.set(false);
        self.is_reading.set(false);
        self.loaded.set(Some((import, self.page.on_load.run(import.board()).err())));
    }

    fn show_error(self, message: String) {
        self.loaded.set(None);
        self.is_reading.set(false);
        if self.is_dialog_open.get_untracked() {
            self.problem.set(Some(message));
        } else {
            self.shell.alert(message);
        }
    }
}

#[component]
pub fn ImportDialog(importer: Importer) -> impl IntoView {
    let error_view = move |reason: String| {
        let has_many_lines = importer.text.with_value(|text| text.lines().nth(1).is_some());
        let link_to_check = has_many_lines.then(|| {
            view! {
                <div>
                    <LinkToCheck importer />
                </div>
            }
        });
        view! {
            <ErrorMessage reason />
            {link_to_check}
        }
    };
    view! {
        <Dialog title=words::PASTE_BOARD is_open=importer.is_dialog_open>
            <PasteBox
                draft=importer.draft
                placeholder=words::PLACEHOLDER
                forms=words::EXAMPLES
                on_text=move |text: String| importer.read(&text)
                on_file=move |file| importer.read_file(file)
            >
                {move || importer.problem.get().map(error_view)}
            </PasteBox>
        </Dialog>
    }
}

/// A link that opens the whole text in Check.
#[component]
fn LinkToCheck(importer: Importer) -> impl IntoView {
    let submission = submissions::new(importer.text.get_value(), None);
    let link = Link::Check(CheckLink { text: submission.linked.clone(), ..CheckLink::default() });
    view! {
        <a
            class="button small"
            href=link.fragment()
            on:click=move |_| _ = submissions::keep_for_link(&submission)
        >
            {words::CHECK_THE_WHOLE_TEXT}
        </a>
    }
}

/// Says how the text was interpreted and whether the board is a solution, until the user dismisses
/// it or clicks elsewhere.
#[component]
pub fn ImportNotice(importer: Importer) -> impl IntoView {
    let labels = labels();
    let dismiss = move || importer.loaded.maybe_update(|loaded| loaded.take().is_some());
    // Listen for `click`, which a touch that scrolls the page does not fire. Ignore clicks in a
    // dialog or on an element that has been removed, such as the click that loaded the board.
    on_window(ev::click, move |event| {
        if closest_to_target(&event, ".notice, dialog").is_none()
            && event_target::<web_sys::Node>(&event).is_connected()
        {
            dismiss();
        }
    });
    let notice = move |loaded: Option<Loaded>| {
        let (import, rejection) = loaded?;
        let is_rejected = rejection.is_some();
        let sandbox = Link::Sandbox(SandboxLink::to(import.board())).fragment();
        let read_as = move |(label, other): (&'static str, Import)| {
            view! { <Button label class="small" on_press=move |()| importer.load(other) /> }
        };
        Some(view! {
            <div class="alert notice" class:refusal=is_rejected>
                <Icon glyph=Glyph::INFO />
                <div>
                    <div role=is_rejected.then_some("alert")>
                        <p>{import.how_it_was_read()}</p>
                        <p>
                            <strong>{import.whether_it_is_a_solution(labels.get())}</strong>
                            " "
                            {rejection}
                        </p>
                    </div>
                    <div class="toolbar">
                        {import.has_more().then(|| view! { <LinkToCheck importer /> })}
                        {import.other_readings().into_iter().map(read_as).collect_view()}
                        {is_rejected
                            .then(|| {
                                view! {
                                    <a class="button small" href=sandbox>
                                        {words::OPEN_IN_SANDBOX}
                                    </a>
                                }
                            })}
                    </div>
                </div>
                <Button
                    label=controls::DISMISS
                    glyph=Glyph::CROSS
                    class="quiet icon-only"
                    on_press=move |()| dismiss()
                />
            </div>
        })
    };
    view! {
        <Busy when=importer.is_reading />
        <div class="live-region" aria-live="polite">
            <Rebuild on=move || importer.loaded.get() children=notice />
        </div>
    }
}
