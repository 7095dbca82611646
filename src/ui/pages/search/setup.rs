use engine::search::{Problem, State, Strategy};
use engine::{Board, Columns, Size};
use jobs::matching::Question;
use leptos::prelude::*;
use model::pages::matching::words as matching;
use model::pages::search::{SearchLink, memory_per_search, words};
use model::text::words::{boards, controls};

use super::replay::Replay;
use super::session::Session;
use crate::platform::{random_below, runner};
use crate::ui::components::{
    BoardTools, Button, MatchButton, MatchDialog, Menu, OptionGroup, RunButtons, SetupBar, Sizes,
    unless_number_refused,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::labels;

#[component]
pub fn Setup(session: Session, replay: Replay, board: Memo<Board>) -> impl IntoView {
    let Session { problem, is_searching, .. } = session;
    let settings = session.settings();
    // Set the start even if it is unchanged, since the board may be showing a replay.
    let start_from = move |size, start| {
        let link = settings.peek();
        settings.set(SearchLink { problem: Problem { size, start, ..link.problem }, ..link })
    };
    // Remember the start for each size, so that moving the slider by accident loses nothing.
    let starts = StoredValue::new([State::TOP_ROW; State::MAX_N + 1]);
    if let Some(aside) = settings.peek().start_aside
        && let Ok(start) = State::of(&aside.board())
    {
        starts.write_value()[aside.size().get()] = start;
    }
    let resize = move |size: Size| {
        let link = settings.peek();
        let Problem { size: old_size, start: old_start, .. } = link.problem;
        starts.write_value()[old_size.get()] = old_start;
        let left_behind =
            Columns::of(&old_start.board(old_size)).ok().filter(|_| old_start != State::TOP_ROW);
        settings.set(SearchLink {
            problem: Problem { size, start: starts.get_value()[size.get()], ..link.problem },
            start_aside: left_behind.or(link.start_aside).filter(|aside| aside.size() != size),
            ..link
        });
    };
    let size = Field::derive(move || problem.get().size, resize);
    let labels = labels();
    let load = move |board: Board| {
        let error_message =
            |error| boards::not_a_start(error, labels.get_untracked().on(board.size()));
        start_from(board.size(), State::of(&board).map_err(error_message)?);
        Ok(())
    };
    let rules = settings.part(|link| &mut link.problem);
    let note = move |explain: fn(&Problem) -> &'static str| view! { <p class="note">{move || explain(&problem.get())}</p> };
    let question = move |figures| {
        let (strategy, memory) = (
            settings.peek().strategy,
            memory_per_search(runner::memory_budget(), &[Strategy::Bfs]),
        );
        Question::Search { problem: problem.get_untracked(), strategy, figures, memory }
    };
    // The dialog's searches may use the whole memory budget, so cancel the page's own first.
    let on_find = move |()| session.cancel();
    let is_matching = RwSignal::new(false);
    let options = move || {
        view! {
            <OptionGroup legend=controls::START>
                <Button
                    label=controls::RANDOM
                    hint=words::RANDOM_HINT
                    on_press=move |()| start_from(size.peek(), random(size.peek()))
                />
                <Button
                    label=controls::TOP_ROW
                    hint=controls::TOP_ROW_HINT
                    on_press=move |()| start_from(size.peek(), State::TOP_ROW)
                />
            </OptionGroup>
            <OptionGroup legend=words::MOVE_RULE>
                <Menu label=words::MOVE_RULE choice=rules.part(|problem| &mut problem.moves) />
                {note(words::moves_note)}
            </OptionGroup>
            <OptionGroup legend=words::HEURISTIC>
                <Menu label=words::HEURISTIC choice=rules.part(|problem| &mut problem.heuristic) />
                {note(words::heuristic_note)}
            </OptionGroup>
            <OptionGroup legend=words::GOAL_TEST>
                <Menu label=words::GOAL_TEST choice=rules.part(|problem| &mut problem.goal_test) />
                {note(words::goal_test_note)}
            </OptionGroup>
            <OptionGroup legend=words::COUNTING>
                <Menu label=words::COUNTING choice=rules.part(|problem| &mut problem.counting) />
                {note(words::counting_note)}
            </OptionGroup>
            <OptionGroup legend=matching::OTHER_FIGURES>
                <MatchButton is_open=is_matching />
            </OptionGroup>
        }
    };
    let on_run = unless_number_refused(move || {
        replay.retry();
        session.run();
    });
    // With a path to show, Play is the main button.
    let has_path = Signal::derive(move || !replay.path.read().is_empty());
    let sizes = Sizes::of(size, State::MAX_N, [4, 6, 8]);
    view! {
        <SetupBar sizes options>
            <Menu label=words::STRATEGY choice=settings.part(|link| &mut link.strategy) />
            <RunButtons
                is_running=is_searching
                is_secondary=has_path
                on_run
                on_cancel=move |()| session.cancel()
            />
            <div class="toolbar-group">
                <BoardTools board on_load=load vectors_by_column=true />
            </div>
        </SetupBar>
        <MatchDialog is_open=is_matching fields=matching::SEARCH_FIELDS sizes question on_find />
    }
}

fn random(size: Size) -> State {
    let rows = u32::try_from(size.get()).unwrap_or(1);
    let row = || random_below(rows) as usize;
    (0..size.get()).fold(State::TOP_ROW, |state, column| state.with(column, row()))
}
