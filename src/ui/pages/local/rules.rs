//! The options that decide how a small board is searched.

use engine::local::{Method, Schedule, Tuning};
use leptos::prelude::*;
use model::Choice;
use model::algorithms::local::{Setting, describe};
use model::pages::local::words;

use super::small_run::SmallRun;
use crate::ui::components::{Menu, NumberField, OptionGroup, Select, SliderRow, Toggle};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::labels;
use crate::ui::glue::{Rebuild, memo};

#[component]
pub fn MovesAndScore(tuning: Field<Tuning>, methods: Memo<Vec<Method>>) -> impl IntoView {
    let can_restart = |method: &Method| method.uses_landscape() && !method.always_restarts();
    view! {
        <OptionGroup
            legend=words::SEARCH
            attr:hidden=move || !methods.read().iter().any(|method| method.uses_landscape())
        >
            <Menu label=words::NEIGHBOURS choice=tuning.part(|tuning| &mut tuning.neighbourhood) />
            <Menu label=words::SCORE choice=tuning.part(|tuning| &mut tuning.score) />
            <Toggle
                label=words::MAY_RESTART
                hint=words::MAY_RESTART_HINT
                is_on=tuning.part(|tuning| &mut tuning.may_restart)
                attr:hidden=move || !methods.read().iter().any(can_restart)
            />
        </OptionGroup>
    }
}

/// Fixes one of the start's queens where it stands.
#[component]
pub fn FixedQueen(tuning: Field<Tuning>, small: SmallRun) -> impl IntoView {
    let (size, labels) = (memo(move |_| small.recording.read().plan.size), labels());
    let menu = move |size: engine::Size| {
        let option = |column: usize| {
            let name = move || words::fix_queen_in(&labels.get().on(size).column(column));
            (column.to_string(), Signal::derive(name))
        };
        let none = (String::new(), Signal::stored(words::NO_FIXED_QUEEN.into()));
        let options = [none].into_iter().chain((0..size.get()).map(option)).collect();
        let picked = move || tuning.get().fixed_on(size.get()).map(|it| it.column().to_string());
        let on_pick = move |column: String| {
            let start = small.recording.read_untracked().frames[0].queens;
            tuning.edit(|tuning| tuning.fixed = column.parse().ok().map(|it| start.queen(it)));
        };
        view! {
            <Select
                label=words::FIXED_QUEEN
                options
                picked=Signal::derive(move || picked().unwrap_or_default())
                on_pick
            />
        }
    };
    view! { <Rebuild on=move || size.get() children=menu /> }
}

#[component]
pub fn Limits(tuning: Field<Tuning>, methods: Memo<Vec<Method>>) -> impl IntoView {
    let is_unused =
        move |uses: &dyn Fn(Method) -> bool| !methods.read().iter().any(|&method| uses(method));
    let field = move |&setting: &Setting| {
        let value = Field::derive(
            move || setting.of(tuning.get()),
            move |number| tuning.edit(|tuning| setting.set(tuning, number)),
        );
        view! {
            <NumberField
                label=setting.name()
                value
                min=*setting.range(&tuning.peek()).start()
                max=Signal::derive(move || *setting.range(&tuning.get()).end())
                attr:hidden=move || is_unused(&|method| setting.affects(method, tuning.get()))
            />
        }
    };
    view! {
        <OptionGroup legend=words::SETTINGS attr:class="limits">
            <Menu
                label=words::TIES
                choice=tuning.part(|tuning| &mut tuning.ties)
                attr:hidden=move || is_unused(&|method| describe(method).has_ties)
            />
            {Setting::ALL.iter().map(field).collect_view()}
        </OptionGroup>
    }
}

#[component]
pub fn Cooling(start: Field<u64>, half_life: Field<u64>) -> impl IntoView {
    let text = Signal::derive(move || format!("{:.2}", start.get() as f64 / 100.0));
    view! {
        <OptionGroup legend=words::COOLING>
            <SliderRow
                label=words::FIRST_TEMPERATURE
                caption=words::TEMPERATURE_CAPTION
                value=start
                min=Schedule::MIN_TEMPERATURE.into()
                max=Schedule::MAX_START_TEMPERATURE.into()
                text
            />
            <NumberField
                label=words::HALF_LIFE
                value=half_life
                max=u64::from(Schedule::MAX_HALF_LIFE)
            />
        </OptionGroup>
    }
}
