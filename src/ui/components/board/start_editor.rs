use engine::{Board, Columns, Square};
use leptos::prelude::*;
use model::drawing::scene::Scene;
use model::pages::sandbox::Edit;
use model::text::words::boards as words;

use super::{BoardEditor, BoardView};
use crate::ui::glue::memo;
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::Shell;

/// The board of a search that has one queen in each column. At playback position 0, the user can
/// move the queens to set the starting board.
#[component]
pub fn StartEditor(
    board: Memo<Board>,
    playback: Playback,
    /// Makes the scene for the current board, or during a drag for the board that would result.
    #[prop(into)]
    scene: Callback<Board, Scene>,
    #[prop(into)] on_change: Callback<Board>,
) -> impl IntoView {
    let shell = Shell::get();
    let is_at_start = memo(move |_| playback.status.get().position == 0);
    // A queen stays in its column, wherever the pointer goes.
    let moved = |board: Board, from: Square, to: Square| {
        let square =
            board.size().row_of(to).and_then(|row| board.size().square(row, from.column()));
        Columns::of(&board).ok().zip(square).map_or(board, |(queens, to)| queens.with(to).board())
    };
    let dragged = RwSignal::new(None);
    let scene = memo(move |_| match dragged.get().filter(|_| is_at_start.get()) {
        Some((from, to)) => scene.run(moved(board.get(), from, to)),
        // Leave out the numbers: they change too fast to read, and a large board has hundreds.
        None if playback.is_too_fast_to_read.get() => Scene::by_columns(board.get()),
        None => scene.run(board.get()),
    });
    let on_edit = move |edit| {
        let (from, to) = match edit {
            Edit::Move { from, to } => (from, to),
            Edit::Toggle(square) => (square, square),
            Edit::Resize(_) | Edit::Replace(_) => return,
        };
        let start = board.get_untracked();
        if !is_at_start.get_untracked() {
            shell.alert(words::RESET_TO_EDIT);
        } else if moved(start, from, to) != start {
            on_change.run(moved(start, from, to));
        }
    };
    view! {
        <BoardEditor board dragged on_edit>
            <BoardView
                scene
                glide_ms=playback.glide_ms()
                is_editable=true
                ignores_overlay_settings=true
            />
        </BoardEditor>
    }
}
