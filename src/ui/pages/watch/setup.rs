use leptos::prelude::*;

use super::session::Session;
use crate::engine::{Algorithm, Board, Run, RunError, Size};
use crate::model::pages::Link;
use crate::model::pages::watch::{WatchLink, words};
use crate::ui::components::{BoardTools, Button, Glyph, Menu, OverlayToggles, SizePicker, Toggle};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;

/// The controls that choose the run.
#[component]
pub fn Setup(session: Session) -> impl IntoView {
    let run = session.run;
    // The fixed queens as they were asked for, so that those come back that a smaller board drops,
    // or that an algorithm cannot take.
    let wanted = RwSignal::new(run.get_untracked().fixed());
    let restart = move |algorithm: Algorithm, size: Size| {
        let new = Run::with_fixed(algorithm, wanted.get_untracked().resized(size))
            .unwrap_or(Run::new(algorithm, size));
        session.start(new.first_only(run.get_untracked().is_first_only()));
    };
    let size = Field::derive(
        move || run.get().size(),
        move |size| restart(run.get_untracked().algorithm(), size),
    );
    let algorithm = Field::derive(
        move || run.get().algorithm(),
        move |algorithm| restart(algorithm, size.peek()),
    );
    let first_only = Field::derive(
        move || run.get().is_first_only(),
        move |first_only| session.start(run.get_untracked().first_only(first_only)),
    );
    let fix = move |board: Board| {
        wanted.set(board);
        restart(algorithm.peek(), board.size());
    };
    let load = move |board| match Run::with_fixed(algorithm.peek(), board) {
        Ok(_) => {
            fix(board);
            Ok(())
        }
        Err(RunError::NeedsEmptyBoard(algorithm)) => Err(words::needs_empty_board(algorithm)),
        Err(_) => Err(words::CANNOT_FIX.into()),
    };
    let fixed = memo(move |_| wanted.get().resized(size.get()));
    let fixed_label = move || {
        if algorithm.get().takes_fixed_queens() {
            words::FIXED_QUEENS
        } else {
            words::FIXED_QUEENS_SET_ASIDE
        }
    };
    let race = move || {
        let rival = if algorithm.get() == Algorithm::Mrv {
            Algorithm::Backtracking
        } else {
            Algorithm::Mrv
        };
        Link::Watch(WatchLink { rival: Some(rival), ..session.link.get() }).fragment()
    };

    view! {
        <div class="toolbar">
            <SizePicker size largest=Size::MAX presets=[4, 8, 10] />
            <div class="toolbar-group">
                <OverlayToggles />
                <BoardTools
                    board=Signal::derive(move || session.moment.read().cursor.board())
                    on_load=load
                />
            </div>
        </div>
        <div class="toolbar">
            <Menu label=words::ALGORITHM choice=algorithm />
            <a class="text-link" href=race>
                {words::RACE}
            </a>
            <a class="text-link" href="#/benchmark?n=14&method=bitwise">
                {words::BITWISE_BENCHMARK}
            </a>
            <div class="toolbar-group">
                <Toggle
                    label=words::FIRST_SOLUTION_ONLY
                    hint=words::FIRST_SOLUTION_ONLY_HINT
                    is_on=first_only
                />
            </div>
        </div>
        <Show when=move || fixed.get().queen_count() != 0>
            <div class="toolbar">
                <span class="note">
                    {fixed_label}<strong>{move || fixed.get().to_string()}</strong>
                </span>
                <Button
                    label=words::REMOVE_FIXED_QUEENS
                    glyph=Glyph::CROSS
                    class="quiet small"
                    on_press=move |()| fix(Board::empty(size.peek()))
                />
            </div>
        </Show>
    }
}
