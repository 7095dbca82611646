//! The panel under the results: charts, the path, the search's own steps, and the rounds of IDS.

use leptos::prelude::*;
use model::Choice;
use model::algorithms::strategies::describe;
use model::pages::search::{Report, SearchPanel, describe_move, words};
use model::playback::Command;
use model::text::words::controls;

use super::charts::Charts;
use super::replay::Replay;
use super::session::Session;
use super::steps::Steps;
use crate::ui::components::{Button, Dialog, EmptyState, Glyph, StatusLine, Tabs, TextTable};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, copying, memo};

#[component]
pub fn Details(session: Session, replay: Replay) -> impl IntoView {
    let (outcomes, tab) = (session.outcomes, replay.tab);
    let rounds = memo(move |_| {
        let outcomes = outcomes.read();
        words::rounds_table(outcomes.iter().find(|outcome| describe(outcome.strategy).has_rounds))
    });
    let has_rounds = move || rounds.read().len() > 1;
    let empty_text = move || match tab.get() {
        SearchPanel::Steps => session.is_using_memory.get().then_some(words::STEPS_WAIT),
        _ if outcomes.read().is_empty() => Some(words::NOT_RUN_NOTE),
        SearchPanel::Path if replay.path.read().is_empty() => Some(words::NO_PATH),
        SearchPanel::Rounds if !has_rounds() => Some(words::NO_ROUNDS),
        _ => None,
    };
    let is_empty = memo(move |_| empty_text().is_some());
    let body = move |(tab, is_empty)| match tab {
        _ if is_empty => ().into_any(),
        SearchPanel::Charts => view! { <Charts outcomes /> }.into_any(),
        SearchPanel::Path => (move || path(session, replay)).into_any(),
        SearchPanel::Steps => view! { <Steps session replay /> }.into_any(),
        SearchPanel::Rounds => view! { <TextTable rows=rounds class="plain" /> }.into_any(),
    };
    view! {
        <section class="card panel details" aria-label=words::DETAILS>
            <div class="panel-head">
                <Tabs choice=tab.into() />
                <SaveResults session />
            </div>
            <div class="panel-body" tabindex="0" role="group" aria-label=move || tab.get().name()>
                <Rebuild on=move || (tab.get(), is_empty.get()) children=body />
                <EmptyState glyph=Glyph::LENS text=Signal::derive(empty_text) />
            </div>
        </section>
    }
}

fn path(session: Session, replay: Replay) -> impl IntoView {
    let (problem, path) = (session.problem.get(), replay.path.get());
    let names = Shell::get().labels().on(problem.size);
    let line = |g: usize| {
        let h = problem.h(path[g]) as usize;
        let step = g.checked_sub(1).map_or(words::START.into(), |before| {
            describe_move(names, path[before], path[g], " → ")
        });
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || (replay.position.get() == g).then_some("step")
                    on:click=move |_| replay.playback.send(Command::Seek(g as u64))
                >
                    <strong>{step}</strong>
                    " "
                    <span>{format!("g = {g}, h = {h}, f = {}", g + h)}</span>
                </button>
            </li>
        }
    };
    let label = words::moves_of(replay.strategy.get());
    view! {
        <ul class="moves" aria-label=label>
            {(0..path.len()).map(line).collect_view()}
        </ul>
    }
}

#[component]
fn SaveResults(session: Session) -> impl IntoView {
    let (shell, is_open) = (Shell::get(), RwSignal::new(false));
    let outcome = RwSignal::new(String::new());
    let section = move |&report: &Report| {
        // A search may end while the dialog is open.
        let text = memo(move |_| {
            report.write(
                &session.problem.get(),
                &session.outcomes.read(),
                session.shortest.get(),
                shell.labels(),
            )
        });
        let copy = move |()| copying::copy(report.name(), text.get_untracked(), outcome);
        let download = move |()| {
            let name = format!(
                "n-queens-{}-search.{}",
                session.problem.get_untracked().size.get(),
                report.id()
            );
            shell.save_text(&text.get_untracked(), "text/plain", &name);
        };
        view! {
            <fieldset class="stack">
                <legend>{report.name()}</legend>
                <textarea
                    class="text-field"
                    aria-label=report.name()
                    readonly
                    rows=4
                    wrap="off"
                    prop:value=move || text.get()
                />
                <div class="toolbar">
                    <Button label=controls::COPY on_press=copy />
                    <Button label=words::DOWNLOAD glyph=Glyph::DOWNLOAD on_press=download />
                </div>
            </fieldset>
        }
    };
    let open = move |()| {
        outcome.set(String::new());
        is_open.set(true);
    };
    view! {
        <Button
            label=words::SAVE_RESULTS
            glyph=Glyph::DOWNLOAD
            class="quiet small compact"
            disabled=Signal::derive(move || session.outcomes.read().is_empty())
            on_press=open
        />
        <Dialog title=words::SAVE_RESULTS is_open>
            {Report::ALL.iter().map(section).collect_view()}
            <StatusLine outcome />
        </Dialog>
    }
}
