//! Program: run your own Python, step through it on the board, and see the line that is wrong.

mod controls;
mod editor;
mod inspector;
mod result;
mod session;
mod stage;

use controls::{Examples, Progress, RunBar};
use editor::CodeEditor;
use inspector::{BoardChoice, Inspector};
use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::program::{ProgramLink, Replay, words};
use result::ResultCard;
use session::Session;
use stage::{EmptyStage, ReplayStage};

use crate::ui::components::{FileName, Invitation, Main, TaskCard};
use crate::ui::glue::{Rebuild, Show, memo};

#[component]
pub fn ProgramPage(link: ProgramLink) -> impl IntoView {
    let session = Session::open(link);
    let drawn = memo(move |_| Some(session.replay.get()?.drawing(session.variable.get())));
    let stage = move |replay: Option<Replay>| match replay {
        Some(replay) if replay.recording().step_count() > 0 => {
            view! { <ReplayStage session replay /> }.into_any()
        }
        _ => view! { <EmptyStage /> }.into_any(),
    };
    let result =
        move |replay: Option<Replay>| Some(view! { <ResultCard session replay=replay? /> });
    let inspector = move |replay: Option<Replay>| {
        let replay = replay.filter(|replay| replay.recording().step_count() > 0)?;
        Some(view! {
            <BoardChoice session replay=replay.clone() />
            <Inspector session replay />
        })
    };
    let has_own_options =
        session.options.with_untracked(|it| !it.input.is_empty() || !it.args.is_empty());
    let how_n_is_given = session.n().filter(|_| !has_own_options).map(words::how_n_is_given);
    let is_blank =
        memo(move |_| session.code.read().trim().is_empty() && session.replay.read().is_none());
    view! {
        <Main
            class="workspace program"
            heading=Page::Program.name()
            is_busy=memo(move |_| session.phase.read().is_some())
        >
            <Rebuild on=move || drawn.get() children=stage />
            <div class="side" class:out-of-date=session.is_out_of_date>
                {session.task.map(|task| view! { <TaskCard task note=how_n_is_given /> })}
                <FileName name=session.file_name />
                <RunBar session />
                <Progress session />
                <Rebuild on=move || session.replay.get() children=result />
                <Show when=move || is_blank.get()>
                    <Invitation title=words::TITLE text=words::INVITATION />
                    {session.task.is_none().then(|| view! { <Examples session /> })}
                </Show>
                <CodeEditor session />
                <Rebuild on=move || session.replay.get() children=inspector />
            </div>
        </Main>
    }
}
