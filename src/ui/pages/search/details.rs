//! The panel under the results: charts, the path, the search's own steps, and the rounds of IDS.

use leptos::prelude::*;

use super::replay::Replay;
use super::session::Session;
use super::{charts, steps};
use crate::engine::search::{Counts, Strategy};
use crate::model::Choice;
use crate::model::pages::search::{Report, SearchPanel, describe_move};
use crate::model::playback::Command;
use crate::model::text::format::grouped;
use crate::ui::components::{Button, Dialog, EmptyState, Glyph, tabs};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{afresh, copying, memo};

#[component]
pub fn Details(session: Session, replay: Replay) -> impl IntoView {
    let (outcomes, tab) = (session.outcomes, replay.tab);
    let rounds = memo(move |_| {
        let outcomes = outcomes.read();
        outcomes
            .iter()
            .find(|outcome| outcome.strategy == Strategy::Ids)
            .map(|outcome| outcome.report.rounds.clone())
            .unwrap_or_default()
    });
    let is_ids_partial = move || {
        outcomes
            .read()
            .iter()
            .any(|outcome| outcome.strategy == Strategy::Ids && outcome.is_partial())
    };
    let empty_text = move || match tab.get() {
        SearchPanel::Steps => session.is_using_memory.get().then_some(
            "The steps are recorded once the searches have ended, since they share their memory.",
        ),
        _ if outcomes.read().is_empty() => Some(
            "A move takes an attacked queen to another square of its column, and costs 1. Press Run to search for the fewest moves to a solution.",
        ),
        SearchPanel::Path if replay.path.read().is_empty() => {
            Some("This strategy has no path to show. Choose another in the table.")
        }
        SearchPanel::Rounds if rounds.read().is_empty() => {
            Some("Run IDS to see the counts of each of its rounds.")
        }
        _ => None,
    };
    let is_empty = memo(move |_| empty_text().is_some());
    let body = move |(tab, is_empty)| match tab {
        _ if is_empty => ().into_any(),
        SearchPanel::Charts => (move || charts::charts(&outcomes.read())).into_any(),
        SearchPanel::Path => (move || path(session, replay)).into_any(),
        SearchPanel::Steps => view! { <steps::Steps session replay /> }.into_any(),
        SearchPanel::Rounds => (move || rounds_table(&rounds.read(), is_ids_partial())).into_any(),
    };
    view! {
        <section class="card panel details" aria-label="Details">
            <div class="panel-head">
                {tabs(SearchPanel::ALL, tab.into())}
                <SaveResults session />
            </div>
            <div class="panel-body" tabindex="0" role="group" aria-label=move || tab.get().name()>
                {afresh(move || (tab.get(), is_empty.get()), body)}
                <EmptyState glyph=Glyph::LENS text=Signal::derive(empty_text) />
            </div>
        </section>
    }
}

fn path(session: Session, replay: Replay) -> AnyView {
    let (problem, path) = (session.problem.get(), replay.path.get());
    let line = |g: usize| {
        let h = problem.heuristic.of(problem.size, path[g]) as usize;
        let step = g.checked_sub(1).map_or("Start".into(), |before| {
            describe_move(problem.size, path[before], path[g], " → ")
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
    let label = format!("Moves of {}", replay.strategy.get().name());
    view! { <ul class="moves" aria-label=label>{(0..path.len()).map(line).collect_view()}</ul> }
        .into_any()
}

fn rounds_table(rounds: &[Counts], is_partial: bool) -> AnyView {
    let row = |(limit, round): (usize, &Counts)| {
        let cells = [round.generated, round.expanded, round.max_fringe]
            .map(|count| view! { <td>{grouped(count)}</td> });
        let note = if is_partial && limit + 1 == rounds.len() { " (partial)" } else { "" };
        view! { <tr><th scope="row">{format!("{limit}{note}")}</th>{cells}</tr> }
    };
    let headings = ["Depth limit", "Generated", "Expanded", "Max fringe"]
        .map(|text| view! { <th scope="col">{text}</th> });
    view! { <table class="plain"><thead><tr>{headings}</tr></thead><tbody>{rounds.iter().enumerate().map(row).collect_view()}</tbody></table> }
        .into_any()
}

#[component]
fn SaveResults(session: Session) -> impl IntoView {
    let (shell, is_open) = (Shell::get(), RwSignal::new(false));
    let outcome = RwSignal::new(String::new());
    let section = move |&report: &Report| {
        // A search may end while the dialog is open.
        let text = memo(move |_| {
            report.write(&session.problem.get(), &session.outcomes.read(), session.shortest.get())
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
                <textarea class="text-field" aria-label=report.name() readonly rows=4 wrap="off" prop:value=move || text.get() />
                <div class="toolbar">
                    <Button label="Copy" on_press=copy />
                    <Button label="Download" glyph=Glyph::DOWNLOAD on_press=download />
                </div>
            </fieldset>
        }
    };
    let open = move |()| {
        outcome.set(String::new());
        is_open.set(true);
    };
    view! {
        <Button label="Save results" glyph=Glyph::DOWNLOAD class="quiet small compact" disabled=Signal::derive(move || session.outcomes.read().is_empty()) on_press=open />
        <Dialog title="Save results" is_open>
            {Report::ALL.iter().map(section).collect_view()}
            <p class="note status" role="status">{move || outcome.get()}</p>
        </Dialog>
    }
}
