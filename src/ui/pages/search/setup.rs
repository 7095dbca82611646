use leptos::prelude::*;

use super::session::Session;
use crate::engine::search::{Problem, State};
use crate::engine::{Board, Size};
use crate::model::pages::search::{SearchLink, words};
use crate::model::text::format;
use crate::model::text::words::boards;
use crate::model::text::words::controls;
use crate::ui::components::{BoardTools, Button, Menu, OptionGroup, RunButtons, SetupBar, Sizes};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::labels;

#[component]
pub fn Setup(session: Session, board: Memo<Board>) -> impl IntoView {
    let Session { problem, is_searching, .. } = session;
    let settings = session.settings();
    // Even the same start is set anew, since the board may be showing a replay.
    let start_from = move |size, start| {
        let link = settings.peek();
        settings.set(SearchLink { problem: Problem { size, start, ..link.problem }, ..link })
    };
    // Each size gets its start back, so that a slip of the slider loses none.
    let starts = StoredValue::new([State::TOP_ROW; State::LARGEST + 1]);
    let resize = move |size: Size| {
        let left = problem.get_untracked();
        starts.write_value()[left.size.get()] = left.start;
        start_from(size, starts.get_value()[size.get()]);
    };
    let size = Field::derive(move || problem.get().size, resize);
    let labels = labels();
    let load = move |board: Board| {
        let refusal = |error| boards::not_a_start(error, labels.get_untracked().on(board.size()));
        start_from(board.size(), State::of(&board).map_err(refusal)?);
        Ok(())
    };
    let heuristic = settings.part(|link| &mut link.problem.heuristic);
    let options = move || {
        view! {
            <OptionGroup legend=controls::START>
                <Button
                    label=words::TOP_ROW
                    hint=words::TOP_ROW_HINT
                    on_press=move |()| start_from(size.peek(), State::TOP_ROW)
                />
                <Button
                    label=words::RANDOM
                    hint=words::RANDOM_HINT
                    on_press=move |()| start_from(size.peek(), random(size.peek()))
                />
            </OptionGroup>
            <OptionGroup legend=words::MOVE_RULE>
                <Menu label=words::MOVE_RULE choice=settings.part(|link| &mut link.problem.moves) />
            </OptionGroup>
            <OptionGroup legend=words::HEURISTIC>
                <Menu label=words::HEURISTIC choice=heuristic />
                <p class="note">{move || words::heuristic_note(heuristic.get())}</p>
            </OptionGroup>
        }
    };
    view! {
        <SetupBar sizes=Sizes::of(size, State::LARGEST, [4, 6, 8]) options>
            <Menu label=words::STRATEGY choice=settings.part(|link| &mut link.strategy) />
            <RunButtons
                is_running=is_searching
                on_run=move |()| session.run()
                on_cancel=move |()| session.cancel()
            />
            <div class="toolbar-group">
                <BoardTools board on_load=load vectors_by_column=true />
            </div>
        </SetupBar>
    }
}

fn random(size: Size) -> State {
    let row = || format::index(format::whole(js_sys::Math::random() * size.get() as f64));
    (0..size.get()).fold(State::TOP_ROW, |state, column| state.with(column, row()))
}
