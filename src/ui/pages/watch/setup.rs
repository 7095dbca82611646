use engine::{Algorithm, Board, Run, RunError, Size};
use jobs::matching::{Question, SearchFigures};
use leptos::prelude::*;
use model::algorithms::solvers::Contender;
use model::pages::Link;
use model::pages::matching::words as matching;
use model::pages::watch::{WatchLink, WatchPanel, predict, words};
use model::text::Direction;
use model::text::words::{controls, frame};

use super::session::Session;
use crate::ui::components::{
    BoardTools, Button, Glyph, MatchButton, MatchDialog, Menu, NumberField, OptionGroup,
    OverlayToggles, SetupBar, Sizes, Toggle, close_options,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{Show, memo};

/// The controls that choose the run.
#[component]
pub fn Setup(
    session: Session,
    /// Whether a presentation shows the code.
    wants_code: RwSignal<bool>,
) -> impl IntoView {
    let Session { run, chosen_queens, wants_lcv, .. } = session;
    let run_of = move |algorithm: Algorithm, size: Size| {
        let solver = Contender::new(algorithm, wants_lcv.get_untracked());
        let new = solver
            .with_fixed(chosen_queens.get_untracked().resized(size))
            .unwrap_or(solver.on(size));
        session.direction.get_untracked().run(new.first_only(run.get_untracked().is_first_only()))
    };
    let restart = move |algorithm, size| session.start(run_of(algorithm, size));
    let size = Field::derive(
        move || run.get().size(),
        move |size| restart(run.get_untracked().algorithm(), size),
    );
    let algorithm = Field::derive(
        move || run.get().algorithm(),
        move |algorithm| restart(algorithm, size.peek()),
    );
    let is_lcv = Field::derive(
        move || run.get().is_least_constraining(),
        move |is_on| {
            wants_lcv.set(is_on);
            restart(algorithm.peek(), size.peek());
        },
    );
    // With no fixed queens, both directions are the same run, so playback keeps its position.
    let direction = Field::new(session.direction, move |direction| {
        session.direction.set(direction);
        if run_of(algorithm.peek(), size.peek()) != run.get_untracked() {
            restart(algorithm.peek(), size.peek());
        }
    });
    let set_fixed = move |board: Board| {
        chosen_queens.set(board);
        restart(algorithm.peek(), board.size());
    };
    let load = move |board| match Run::with_fixed(algorithm.peek(), board) {
        Ok(_) => {
            set_fixed(board);
            Ok(())
        }
        Err(RunError::NeedsEmptyBoard(algorithm)) => Err(words::needs_empty_board(algorithm)),
        Err(_) => Err(words::CANNOT_FIX.into()),
    };
    let fixed = memo(move |_| chosen_queens.get().resized(size.get()));
    let fixed_label = move || {
        if algorithm.get().takes_fixed_queens() {
            words::FIXED_QUEENS
        } else {
            words::FIXED_QUEENS_SET_ASIDE
        }
    };
    let is_matching = RwSignal::new(false);
    let question = move |[count, ..]: SearchFigures| Question::Solver {
        fixed: fixed.get_untracked(),
        count: count.unwrap_or(0),
    };
    let options = move || view! { <Options session direction is_lcv is_matching /> };
    let (sizes, layout) = (Sizes::of(size, Size::MAX, [4, 8, 10]), Shell::get().layout);
    view! {
        // Start the worker early: a user who focuses these controls may choose a large board.
        <SetupBar sizes options on:focusin=move |_| session.indexer.warm_up()>
            <Menu label=words::ALGORITHM choice=algorithm direction=session.direction />
            <div class="toolbar-group">
                <BoardTools
                    board=Signal::derive(move || session.moment.read().board())
                    on_load=load
                />
            </div>
        </SetupBar>
        <Show when=move || layout.get() == Layout::Presenting>
            <PresentTools session n=sizes.n algorithm wants_code />
        </Show>
        <MatchDialog is_open=is_matching fields=matching::SOLVER_FIELDS sizes question />
        <Show when=move || is_lcv.get()>
            <div class="toolbar fixed-queens">
                <span class="note">
                    {words::SQUARES_ARE_TRIED}<strong>{words::IN_LCV_ORDER}</strong>
                </span>
            </div>
        </Show>
        <Show when=move || fixed.get().queen_count() != 0>
            <div class="toolbar fixed-queens">
                <span class="note">
                    {fixed_label}
                    <strong>{move || session.naming.get().labels.queens(&fixed.get())}</strong>
                </span>
                <Button
                    label=words::REMOVE_FIXED_QUEENS
                    glyph=Glyph::CROSS
                    class="quiet small"
                    on_press=move |()| set_fixed(Board::empty(size.peek()))
                />
            </div>
        </Show>
    }
}

#[component]
fn PresentTools(
    session: Session,
    n: Field<u64>,
    algorithm: Field<Algorithm>,
    wants_code: RwSignal<bool>,
) -> impl IntoView {
    let is_enlarged = session.option(|options| &mut options.is_enlarged);
    let panel = session.option(|options| &mut options.panel);
    let shows_tree = Field::derive(
        move || is_enlarged.get() && !wants_code.get(),
        move |is_on| {
            wants_code.set(false);
            is_enlarged.set(is_on);
        },
    );
    view! {
        <div class="present-tools">
            <NumberField label=controls::N value=n max=Size::MAX as u64 />
            <Menu label=words::ALGORITHM choice=algorithm direction=session.direction />
            <Toggle
                label=words::SHOW_TREE
                hint=words::SHOW_TREE_HINT
                is_on=shows_tree
                attr:hidden=move || session.predicts.get() || panel.get().is_wide()
            />
            <Toggle
                label=words::SHOW_CODE
                hint=words::SHOW_CODE_HINT
                is_on=wants_code
                attr:hidden=move || session.predicts.get()
            />
        </div>
    }
}

#[component]
fn Options(
    session: Session,
    direction: Field<Direction>,
    is_lcv: Field<bool>,
    is_matching: RwSignal<bool>,
) -> impl IntoView {
    let run = session.run;
    let algorithm = memo(move |_| run.get().algorithm());
    let first_only = Field::derive(
        move || run.get().is_first_only(),
        move |first_only| session.start(run.get_untracked().first_only(first_only)),
    );
    let race = move || {
        let rival = if algorithm.get() == Algorithm::Mrv {
            Algorithm::Backtracking
        } else {
            Algorithm::Mrv
        };
        Link::Watch(WatchLink {
            rival: Some(Contender::plain(rival)),
            predicts: false,
            ..session.link.get()
        })
        .fragment()
    };

    let cannot_predict = Signal::derive(move || !predict::is_offered_for(&run.get()));
    let cannot_order = Signal::derive(move || !algorithm.get().orders_values());
    let panel = session.option(|options| &mut options.panel);
    let panel_toggle = move |target: WatchPanel| {
        Field::derive(
            move || panel.get() == target && !session.predicts.get(),
            move |is_on| {
                if session.predicts.peek() {
                    session.predicts.set(false);
                }
                panel.set(if is_on { target } else { WatchPanel::Tree });
                close_options();
            },
        )
    };
    view! {
        <OptionGroup legend=words::OTHER_WAYS>
            <Toggle
                label=words::PREDICT
                hint=words::PREDICT_HINT
                is_on=session.predicts
                disabled=cannot_predict
            />
            <a class="button" href=race>
                {words::RACE}
            </a>
            <a class="text-link" href="#/benchmark?n=14&method=bitwise">
                {words::BITWISE_BENCHMARK}
            </a>
        </OptionGroup>
        <OptionGroup legend=words::THE_RUN>
            <Menu label=words::DIRECTION choice=direction />
            <Toggle
                label=words::FIRST_SOLUTION_ONLY
                hint=words::FIRST_SOLUTION_ONLY_HINT
                is_on=first_only
            />
            <Toggle
                label=words::LEAST_CONSTRAINING
                hint=words::LEAST_CONSTRAINING_HINT
                is_on=is_lcv
                disabled=cannot_order
            />
        </OptionGroup>
        <OptionGroup legend=controls::ON_THE_BOARD>
            <OverlayToggles />
            <Menu
                label=frame::NOTATION
                choice=Shell::get().setting(|settings| &mut settings.labels)
            />
        </OptionGroup>
        <OptionGroup legend=words::IN_THE_PANEL>
            <Toggle
                label=words::TEXTBOOK_TREE
                hint=words::TEXTBOOK_TREE_HINT
                is_on=panel_toggle(WatchPanel::Textbook)
            />
            <Toggle
                label=words::WORK_AGAINST_N
                hint=words::WORK_AGAINST_N_HINT
                is_on=panel_toggle(WatchPanel::Growth)
            />
        </OptionGroup>
        <OptionGroup legend=matching::OTHER_FIGURES>
            <MatchButton is_open=is_matching />
        </OptionGroup>
    }
}
