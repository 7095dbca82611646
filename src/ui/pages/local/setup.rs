use engine::local::LargeSearch;
use engine::{Board, Columns, Size};
use leptos::prelude::*;
use model::algorithms::local::describe;
use model::pages::local::{LocalLink, LocalPanel, words};
use model::text::format::index;
use model::text::words::{boards, controls};

use super::experimenter::Experimenter;
use super::large::LargeSolver;
use super::rules::{Cooling, FixedQueen, Limits, MovesAndScore};
use super::small_run::SmallRun;
use crate::platform::random_below;
use crate::ui::components::{
    BoardTools, Button, Glyph, Menu, NumberField, OptionGroup, RunButtons, SetupBar, Sizes,
    unless_number_refused,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::labels;
use crate::ui::glue::{Show, memo};

/// Random seeds are kept short enough to read out to a class.
const MAX_RANDOM_SEED: u32 = 99_999;

#[component]
pub fn Setup(
    link: Field<LocalLink>,
    small: SmallRun,
    solver: LargeSolver,
    experimenter: Experimenter,
) -> impl IntoView {
    let n =
        Field::derive(move || link.get().n as u64, move |n| link.edit(|link| link.n = index(n)));
    let method = Field::derive(
        move || link.get().method,
        move |method| link.edit(|link| link.set_method(method)),
    );
    let is_large = memo(move |_| link.get().plan().is_none());

    let labels = labels();
    let load = move |board: Board| {
        let error_message =
            |error| boards::not_a_start(error, labels.get_untracked().on(board.size()));
        let start = Columns::of(&board).map_err(error_message)?;
        link.edit(|link| link.set_start(start));
        Ok(())
    };
    let run = unless_number_refused(move || {
        if is_large.get_untracked() { solver.run() } else { small.run_to_end() }
    });
    let is_running = memo(move |_| solver.is_running.get() || experimenter.is_running.get());
    let cancel = move |()| {
        solver.cancel();
        experimenter.cancel();
    };
    let options = move || view! { <Options link small is_large /> };
    let sizes = Sizes { n, largest: LargeSearch::MAX_N, presets: [8, 26, 1_000_000] };
    view! {
        <SetupBar sizes options>
            <Show
                when=move || is_large.get()
                fallback=move || view! { <Menu label=words::ALGORITHM choice=method /> }
            >
                <span class="note">
                    {words::LARGE_BOARDS_USE}<strong>{words::ONLY_METHOD}</strong>
                </span>
            </Show>
            // A small board's run is already computed. Play is the main button, and Run goes to the end.
            <RunButtons
                is_running
                is_secondary=Signal::derive(move || !is_large.get())
                glyph=Signal::derive(move || if is_large.get() { Glyph::PLAY } else { Glyph::END })
                on_run=run
                on_cancel=cancel
            />
            <div class="toolbar-group">
                <Show when=move || !is_large.get()>
                    <BoardTools
                        board=Signal::derive(move || small.moment.read().frame.queens.board())
                        on_load=load
                        vectors_by_column=true
                    />
                </Show>
            </div>
        </SetupBar>
    }
}

#[component]
fn Options(link: Field<LocalLink>, small: SmallRun, is_large: Memo<bool>) -> impl IntoView {
    let number = move |part: fn(&mut LocalLink) -> &mut u32| {
        Field::derive(
            move || u64::from(*part(&mut link.get())),
            move |value| link.edit(|link| *part(link) = u32::try_from(value).unwrap_or(u32::MAX)),
        )
    };
    let randomise = move |()| {
        let seed = random_below(MAX_RANDOM_SEED) + 1;
        link.edit(|link| (link.seed, link.start) = (seed, None));
    };
    // The methods to show settings for: the chosen one, and the experiment's if its panel is open.
    let methods = memo(move |_| {
        let link = link.get();
        let mut methods =
            if link.panel == LocalPanel::Experiment { link.scope.methods() } else { vec![] };
        methods.push(link.method);
        methods
    });
    let uses_schedule = move || {
        !is_large.get() && methods.read().iter().any(|&method| describe(method).has_temperature)
    };

    let top_row =
        move |()| link.edit(|link| link.start = Size::new(link.n).ok().map(Columns::top_row));
    let tuning = link.part(|link| &mut link.tuning);
    view! {
        <OptionGroup legend=controls::START>
            <NumberField
                label=words::SEED
                value=number(|link| &mut link.seed)
                min=0
                max=u64::from(u32::MAX)
            />
            <Button label=controls::RANDOM hint=words::RANDOM_HINT on_press=randomise />
            <Show when=move || !is_large.get()>
                <Button label=controls::TOP_ROW hint=controls::TOP_ROW_HINT on_press=top_row />
                <FixedQueen tuning small />
            </Show>
        </OptionGroup>
        <Show when=move || !is_large.get()>
            <MovesAndScore tuning methods />
            <Limits tuning methods />
        </Show>
        <Show when=uses_schedule>
            <Cooling
                start=number(|link| &mut link.schedule.start)
                half_life=number(|link| &mut link.schedule.half_life)
            />
        </Show>
    }
}
