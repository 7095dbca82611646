use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use web_sys::File;

use super::Exchange;
use crate::engine::notation::{self, NotationError, Reading};
use crate::jobs::ReadJob;
use crate::model::import::Import;
use crate::model::pages::Link;
use crate::model::pages::sandbox::SandboxLink;
use crate::model::text::format;
use crate::platform::files;
use crate::platform::runner::{self, JobEvent, Running};
use crate::ui::components::{Button, Dialog, Glyph, Icon};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::shortcuts::control_of;
use crate::ui::glue::{Slot, afresh, on_window, slot};

const EXAMPLES: [(&str, &str); 5] = [
    ("Squares", "a2 b4 c1 d3"),
    ("Vector", "[1, 3, 0, 2]  or  2413"),
    ("Grid", "rows such as  . Q . .  or  0 1 0 0"),
    ("FEN", "1Q2/3Q/Q3/2Q1"),
    ("CSPLib", "n = 8, init = [[4,1],[3,3]]"),
];

/// A board that was read, and why the page would not take it, if it would not.
type Loaded = (Import, Option<String>);

#[derive(Clone, Copy)]
pub struct Importer {
    exchange: Exchange,
    shell: Shell,
    is_asking: RwSignal<bool>,
    /// What was typed, which is kept for when the dialog opens again.
    draft: StoredValue<String>,
    /// Shown in the dialog, since the page behind it is out of reach.
    problem: RwSignal<Option<String>>,
    loaded: RwSignal<Option<Loaded>>,
    job: Slot<Running>,
}

impl Importer {
    pub(super) fn new(exchange: Exchange) -> Self {
        Self {
            exchange,
            shell: Shell::get(),
            is_asking: RwSignal::new(false),
            draft: StoredValue::default(),
            problem: RwSignal::new(None),
            loaded: RwSignal::new(None),
            job: slot(),
        }
    }

    pub fn ask(self) {
        self.problem.set(None);
        self.loaded.set(None);
        self.is_asking.set(true);
    }

    pub fn read(self, text: &str) {
        self.take("The text", Ok(text));
    }

    pub fn read_file(self, file: File) {
        let source = format!("The file {}", format::quoted(&file.name()));
        if let Err(error) = notation::check_length(format::index(format::whole(file.size()))) {
            return self.take(&source, Err(error));
        }
        spawn_local(async move {
            match files::read(&file).await.map(|bytes| notation::decode(&bytes)) {
                _ if self.loaded.is_disposed() => {}
                Some(Ok(text)) => self.take(&source, Ok(&text)),
                Some(Err(error)) => self.take(&source, Err(error)),
                None => self.refuse(format!("{source} could not be opened.")),
            }
        });
    }

    fn take(self, source: &str, text: Result<&str, NotationError>) {
        let (source, current) = (source.to_owned(), self.exchange.board.get_untracked().size());
        let conclude = move |outcome: Result<Reading, NotationError>| match outcome {
            Ok(reading) => self.load(Import::new(reading, self.exchange.vectors_by_column)),
            Err(error) => self.refuse(format!("{source} was not loaded: {error}.")),
        };
        self.job.set_value(None);
        match text.and_then(|text| notation::check_length(text.len()).map(|()| text)) {
            Ok(text) if text.len() >= ReadJob::WORTH_A_WORKER => {
                let running =
                    runner::start(
                        ReadJob::new(text.to_owned(), current),
                        move |event| match event {
                            JobEvent::Done(Some(outcome)) => conclude(outcome),
                            JobEvent::Failed(failure) => {
                                self.refuse(format!("{failure} Nothing was loaded."));
                            }
                            _ => {}
                        },
                    );
                self.job.set_value(Some(running));
            }
            text => conclude(text.and_then(|text| notation::read(text, current))),
        }
    }

    fn load(self, import: Import) {
        self.shell.clear_alerts();
        self.is_asking.set(false);
        self.loaded.set(Some((import, self.exchange.on_load.run(import.board()).err())));
    }

    fn refuse(self, message: String) {
        self.loaded.set(None);
        if self.is_asking.get_untracked() {
            self.problem.set(Some(message));
        } else {
            self.shell.alert(message);
        }
    }
}

#[component]
pub fn ImportDialog(importer: Importer) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let load = move || importer.draft.with_value(|text| importer.read(text));
    let pick = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            importer.read_file(file);
        }
        // Otherwise the same file, once corrected, could not be picked again.
        picker.set_value("");
    };
    let example =
        |(form, text): (&'static str, &'static str)| view! { <dt>{form}</dt><dd>{text}</dd> };
    view! {
        <Dialog title="Paste board" is_open=importer.is_asking>
            <textarea
                class="text-field"
                aria-label="Board text"
                rows=8
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                placeholder="Paste your program’s output here"
                prop:value=importer.draft.get_value()
                on:focus:target=|event| event.target().select()
                on:input:target=move |event| importer.draft.set_value(event.target().value())
                on:keydown=move |event| if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) { load() }
            />
            {move || importer.problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
            <dl class="examples note">{EXAMPLES.map(example)}</dl>
            <div class="toolbar">
                <input node_ref=picker type="file" hidden on:change=pick />
                <Button label="Open file" on_press=move |()| if let Some(picker) = picker.get_untracked() { picker.click() } />
                <span class="note">"or drop one on the page"</span>
                <div class="toolbar-group"><Button label="Load" class="primary" on_press=move |()| load() /></div>
            </div>
        </Dialog>
    }
}

/// Says how the text was read and whether it is a solution, until the user turns to something else.
#[component]
pub fn Outcome(importer: Importer) -> impl IntoView {
    let dismiss = move || importer.loaded.maybe_update(|loaded| loaded.take().is_some());
    on_window(ev::pointerdown, move |event| {
        if control_of(&event, ".notice").is_none() {
            dismiss();
        }
    });
    let notice = move |loaded: Option<Loaded>| {
        let Some((import, refusal)) = loaded else { return ().into_any() };
        let is_refused = refusal.is_some();
        let sandbox = Link::Sandbox(SandboxLink::to(import.board())).fragment();
        let swap = move |other| view! { <Button label="Swap rows and columns" class="small" on_press=move |()| importer.load(other) /> };
        view! {
            <div class="alert notice" class:refusal=is_refused>
                <Icon glyph=Glyph::INFO />
                <div>
                    <div role=is_refused.then_some("alert")>
                        <p>{import.how_it_was_read()}</p>
                        <p><strong>{import.whether_it_is_a_solution()}</strong>" "{refusal}</p>
                    </div>
                    <div class="toolbar">
                        {import.other().map(swap)}
                        {is_refused.then(|| view! { <a class="button small" href=sandbox>"Open in Sandbox"</a> })}
                    </div>
                </div>
                <Button label="Dismiss" glyph=Glyph::CROSS class="quiet icon-only" on_press=move |()| dismiss() />
            </div>
        }
        .into_any()
    };
    view! { <div class="live-region" aria-live="polite">{afresh(move || importer.loaded.get(), notice)}</div> }
}
