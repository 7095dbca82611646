//! Run and Stop, the options of a run, and the examples.

use leptos::prelude::*;
use model::Choice;
use model::pages::program::{Example, Phase, words};

use super::session::Session;
use crate::ui::components::{
    Button, FileButton, OptionsButton, ProgressCard, RunButtons, RunOptionFields, Select,
    unless_number_refused,
};
use crate::ui::glue::incoming::{on_dropped_file, on_pasted_text};
use crate::ui::glue::{Show, memo};

#[component]
pub fn RunBar(session: Session) -> impl IntoView {
    on_dropped_file(move |file| session.open_file(file));
    on_pasted_text(move |code| session.replace(&code));
    view! {
        <div class="toolbar run-bar">
            <RunButtons
                is_running=memo(move |_| session.phase.read().is_some())
                cancel_label=words::STOP
                on_run=unless_number_refused(move || session.run())
                on_cancel=move |()| session.stop()
            />
            <OtherExamples session />
            <FileButton on_file=move |file| session.open_file(file) />
            <OptionsButton>
                <RunOptionFields options=session.options.into() is_n_given=session.n().is_some() />
            </OptionsButton>
        </div>
    }
}

#[component]
pub fn Examples(session: Session) -> impl IntoView {
    let button = move |&example: &Example| {
        view! {
            <Button
                label=example.name()
                class="single-press"
                on_press=move |()| session.replace(example.code())
            />
        }
    };
    view! {
        <fieldset class="examples-to-run">
            <legend>{words::EXAMPLES}</legend>
            <div class="toolbar">{Example::ALL.iter().map(button).collect_view()}</div>
        </fieldset>
    }
}

/// It appears only while the editor holds an example, so that it never replaces the user's own code.
#[component]
fn OtherExamples(session: Session) -> impl IntoView {
    let example =
        memo(move |_| Example::ALL.iter().copied().find(|it| it.code() == *session.code.read()));
    let picked = Signal::derive(move || example.get().map_or("", Choice::id).to_owned());
    let on_pick = move |id: String| {
        if let Some(example) = Example::from_id(&id) {
            session.replace(example.code());
        }
    };
    let options = || {
        Example::ALL.iter().map(|it| (it.id().into(), Signal::stored(it.name().into()))).collect()
    };
    view! {
        <Show when=move || example.read().is_some()>
            <Select label=words::EXAMPLES options=options() picked on_pick />
        </Show>
    }
}

#[component]
pub fn Progress(session: Session) -> impl IntoView {
    let text = memo(move |_| session.phase.get().map(|phase| words::phase(phase).into()));
    let fraction = move || match session.phase.get() {
        Some(Phase::Downloading(fraction)) => Some(fraction),
        _ => None,
    };
    view! { <ProgressCard text fraction=Signal::derive(fraction) /> }
}
