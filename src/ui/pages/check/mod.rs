//! Check: paste a program's output, and see the verdict and each board or move behind it.

mod boards;
mod corrections;
mod dialogs;
mod editor;
mod log;
mod session;
mod source;
mod verdict;

use boards::{BoardBrowser, BoardStage};
use check::Verdict;
use editor::{Editor, Examples, MatchLinks, Progress};
use leptos::prelude::*;
use log::LogStage;
use model::pages::Page;
use model::pages::check::words;
use model::pages::check::{CheckLink, Checked};
use model::{Choice, Stage};
use session::Session;
use source::{Highlight, SourcePanel};
use verdict::{Statistics, VerdictCard};

use crate::ui::components::{Invitation, Main, TaskCard};
use crate::ui::glue::shell::{OwnLabels, labels};
use crate::ui::glue::{Rebuild, Show, memo};

/// The state that the parts of the page share while one report is displayed.
#[derive(Clone, Copy)]
struct ReportState {
    session: Session,
    checked: StoredValue<Checked>,
    /// The lines of the text that the displayed board comes from.
    highlight: RwSignal<Option<Highlight>>,
    /// A line of a log that the user wants to go to.
    requested_line: RwSignal<Option<usize>>,
}

#[component]
pub fn CheckPage(link: CheckLink) -> impl IntoView {
    let session = Session::open(link);
    let labels = labels();
    let checked = memo(move |_| {
        let checked = session.checked.get().filter(|_| session.stage.get() == Stage::Finished)?;
        Some(checked.with_labels(labels.get()))
    });
    let (highlight, requested_line) = (RwSignal::new(None), RwSignal::new(None));
    let state_for = move |checked| ReportState {
        session,
        checked: StoredValue::new(checked),
        highlight,
        requested_line,
    };
    let board_view = move |checked: Option<Checked>| {
        let checked = checked.filter(|checked| !checked.sets().is_empty())?;
        provide_context(OwnLabels(checked.labels));
        // Clear the highlight, or the next text would be scrolled to these lines.
        on_cleanup(move || _ = highlight.try_set(None));
        Some(match checked.log() {
            Some(_) => view! { <LogStage state=state_for(checked) /> }.into_any(),
            None => view! { <BoardStage state=state_for(checked) /> }.into_any(),
        })
    };
    let findings = move |checked: Option<Checked>| {
        let state = state_for(checked?);
        let has_boards = !state.checked.read_value().sets().is_empty();
        let is_faulty = state.checked.read_value().report.verdict() == Verdict::Faulty;
        Some(view! {
            <VerdictCard state />
            {has_boards.then(|| view! { <Statistics state /> })}
            <div class="evidence">
                {has_boards.then(|| view! { <BoardBrowser state /> })} <SourcePanel state />
            </div>
            {(!is_faulty).then(|| view! { <MatchLinks /> })}
        })
    };
    let is_blank = memo(move |_| session.stage.get() == Stage::Ready);
    view! {
        <Main
            class="workspace check"
            heading=Page::Check.name()
            is_busy=memo(move |_| session.stage.get() == Stage::Running)
        >
            <Rebuild on=move || checked.get() children=board_view />
            <div
                class="side"
                class:blank=is_blank
                class:out-of-date=memo(move |_| session.is_out_of_date())
            >
                <Show when=move || is_blank.get()>
                    <Invitation title=words::TITLE text=words::INVITATION />
                </Show>
                {session.task.map(|task| view! { <TaskCard task /> })}
                <Editor session />
                <Show when=move || is_blank.get() && session.task.is_none()>
                    <Examples session />
                </Show>
                <Progress session />
                <Rebuild on=move || checked.get() children=findings />
            </div>
        </Main>
    }
}
