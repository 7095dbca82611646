//! State search: BFS, IDS and A* on one problem, side by side.

mod charts;
mod details;
mod replay;
mod results;
mod session;
mod setup;
mod steps;

use details::Details;
use engine::search::State;
use leptos::prelude::*;
use model::Choice;
use model::pages::Page;
use model::pages::search::{SearchLink, SearchPanel};
use replay::Replay;
use results::Results;
use session::Session;
use setup::Setup;

use crate::ui::components::{FoundPath, Main, Narrator, StartEditor, Transport};
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;

#[component]
pub fn SearchPage(link: SearchLink) -> impl IntoView {
    let session = Session::open(link);
    let replay = Replay::new(session, link.replay);
    replay.publish(session);
    provide_context(FoundPath { strategy: replay.strategy, states: replay.path });
    let (problem, settings) = (session.problem, session.settings());
    let view = replay.view;
    let start_from = move |board| {
        if let Ok(start) = State::of(&board) {
            settings.edit(|link| link.problem.start = start);
        }
    };
    let board = memo(move |_| replay.view.read().node().state.board(problem.get().size));
    let labels = labels();
    let narration = memo(move |_| {
        let (outcomes, strategy) = (session.outcomes.read(), replay.strategy.get());
        let searched = outcomes.iter().find(|outcome| outcome.strategy == strategy);
        let plays_path = replay.tab.get() != SearchPanel::Steps;
        view.read().narration(&problem.get(), searched.filter(|_| plays_path), labels.get())
    });
    let has_nothing_to_play =
        memo(move |_| session.outcomes.read().is_empty() && replay.tab.get() != SearchPanel::Steps);
    view! {
        <Main
            class="workspace"
            heading=Page::Search.name()
            subject=Signal::derive(move || replay.strategy.get().name())
            is_busy=memo(move |_| session.is_searching.get() || replay.is_recording.get())
        >
            <div class="stage">
                <StartEditor
                    board
                    playback=replay.playback
                    scene=move |board| view.read().scene(board)
                    on_change=start_from
                />
                <Narrator narration mute_screen_reader=replay.playback.is_playing />
            </div>
            <Transport playback=replay.playback class:unused=has_nothing_to_play />
            <div class="side search">
                <Setup session replay board />
                <Results session replay />
                <Details session replay />
            </div>
        </Main>
    }
}
