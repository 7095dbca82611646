use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::pages::program::words;
use model::text::format;

use super::session::Session;
use crate::platform::python::Editor;
use crate::ui::components::{Busy, ErrorMessage};
use crate::ui::glue::shortcuts::is_submit;
use crate::ui::glue::{Show, effect, memo, slot};

/// The code, with the replay's line lit and the suspect line underlined.
#[component]
pub fn CodeEditor(session: Session) -> impl IntoView {
    let (host, editor) = (NodeRef::<html::Div>::new(), slot::<Editor>());
    // `None` while the editor is on its way.
    let is_loaded = RwSignal::new(None);
    host.on_load(move |host| {
        spawn_local(async move {
            let opened = Editor::open(&host, words::CODE, words::PLACEHOLDER, move |code| {
                session.edit(code)
            })
            .await;
            _ = is_loaded.try_set(Some(opened.is_some()));
            _ = editor.try_set_value(opened);
        })
    });
    let with_editor = move |action: &dyn Fn(&Editor)| {
        _ = is_loaded.get();
        editor.read_value().iter().for_each(action);
    };
    effect(move || {
        let code = session.code.get();
        with_editor(&|editor| editor.set_text(&code));
    });
    let marks = memo(move |_| {
        let replay = session.replay.get().filter(|_| !session.is_out_of_date.get())?;
        let (step, marked) = (session.position.get(), replay.marked_line());
        let lit = replay.recording().step(step).map(|at| at.line);
        let is_at_the_fault = step == format::index(replay.opening_step());
        Some((lit, marked, marked.filter(|_| is_at_the_fault).or(lit).or(marked)))
    });
    effect(move || {
        let (lit, marked, in_view) = marks.get().unwrap_or_default();
        with_editor(&|editor| editor.mark(lit, marked, in_view));
    });
    view! {
        <Busy when=Signal::derive(move || is_loaded.get().is_none()) />
        <div class="card code-card">
            <div
                node_ref=host
                class="code-editor"
                translate="no"
                on:keydown=move |event| {
                    if is_submit(&event) {
                        session.run()
                    }
                }
            />
            <Show when=move || is_loaded.get() == Some(false)>
                <ErrorMessage reason=words::EDITOR_NOT_LOADED.to_owned() />
            </Show>
            <p class="note editor-keys">{words::EDITOR_KEYS}</p>
        </div>
        <p class="note stale-note" role="status">
            {move || session.is_only_in_memory.get().then_some(words::ONLY_IN_MEMORY)}
        </p>
    }
}
