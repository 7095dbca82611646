//! State search: BFS, IDS and A* on one problem, side by side.

mod charts;
mod details;
mod replay;
mod results;
mod session;
mod setup;
mod steps;

use leptos::prelude::*;

use crate::engine::Square;
use crate::jobs::State;
use crate::player::link::SearchLink;
use crate::player::sandbox::Edit;
use crate::player::search::View;
use crate::ui::components::{BoardEditor, BoardView, Main, Narrator, Transport};
use crate::ui::shell::Shell;
use replay::Replay;
use session::Session;

#[component]
pub fn SearchPage(link: SearchLink) -> impl IntoView {
    let (shell, session) = (Shell::get(), Session::open(link));
    let replay = Replay::new(session);
    let problem = session.problem;

    // A queen keeps to its column, wherever the pointer goes.
    let dragged = RwSignal::new(None::<(Square, Square)>);
    let moved = move |start: State, from: Square, to: Square| {
        start.with(from.column(), problem.get_untracked().size.row_of(to))
    };
    let view = Memo::new(move |_| match (replay.view.get(), dragged.get()) {
        (View::Start(start), Some((from, to))) => View::Start(moved(start, from, to)),
        (view, _) => view,
    });
    let on_edit = move |edit| {
        let (from, to) = match edit {
            Edit::Move { from, to } => (from, to),
            Edit::Toggle(square) => (square, square),
            Edit::Resize(_) | Edit::Replace(_) => return,
        };
        let View::Start(start) = replay.view.get_untracked() else {
            return shell.alert("The board is showing a replay. Press Reset to change the start.");
        };
        let edited = moved(start, from, to);
        if edited != start {
            session.change(|link| link.problem.start = edited);
        }
    };
    let board = Memo::new(move |_| replay.view.read().node().state.board(problem.get().size));
    view! {
        <Main class="workspace" heading="State search" is_busy=Memo::new(move |_| session.is_searching.get() || replay.is_recording.get())>
            <div class="stage">
                <BoardEditor board dragged on_edit>
                    <BoardView scene=Memo::new(move |_| view.read().scene(problem.get().size)) glide_ms=replay.playback.glide_ms() is_grid=true is_plain=true />
                </BoardEditor>
                <Narrator narration=Memo::new(move |_| view.read().narration(&problem.get())) is_hushed=replay.playback.is_playing />
            </div>
            <Transport playback=replay.playback />
            <div class="side search">
                <setup::Setup session board />
                <results::Results session replay />
                <details::Details session replay />
            </div>
        </Main>
    }
}
