use leptos::prelude::*;
use model::Choice;
use model::algorithms::solvers::Contender;
use model::pages::watch::compare::{Amount, Comparison};
use model::pages::watch::words;

use crate::ui::components::Menu;
use crate::ui::components::charts::{Bar, BarChart};
use crate::ui::glue::memo;
use crate::ui::pages::watch::session::Session;

/// Each solver's work to the first solution and to all, as a table and as a chart.
#[component]
pub fn Table(
    session: Session,
    comparison: Memo<Comparison>,
    solvers: Memo<Vec<Contender>>,
) -> impl IntoView {
    let (measure, direction) = (session.option(|options| &mut options.measure), session.direction);
    let rows = memo(move |_| {
        let row = |&solver: &Contender| {
            (solver.name_by(direction.get()), comparison.read().amounts(solver, measure.get()))
        };
        solvers.read().iter().map(row).collect::<Vec<_>>()
    });
    let row = |(name, amounts): (&'static str, [Amount; 2])| {
        let cells = amounts
            .map(|amount| view! { <td title=amount.exact_text()>{amount.short_text()}</td> });
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells}
            </tr>
        }
    };
    let group = |(name, amounts): (&'static str, [Amount; 2])| {
        let bar = |(series, (name, amount)): (usize, (&'static str, Amount))| Bar {
            series,
            name,
            value: amount.as_f64().unwrap_or(0.0),
            text: amount.short_text(),
        };
        (name, words::GOALS.into_iter().zip(amounts).enumerate().map(bar).collect())
    };
    let has_formula = move || {
        rows.read()
            .iter()
            .flat_map(|row| &row.1)
            .any(|amount| matches!(amount, Amount::ByFormula(_)))
    };
    let unit = move || words::unit(measure.get(), direction.get());
    view! {
        <div>
            <table class="comparison" aria-label=words::WORK_OF_EACH_SOLVER>
                <thead>
                    <tr>
                        <th scope="col">
                            <Menu label=words::MEASURE choice=measure />
                        </th>
                        <th scope="col">{words::TO_THE_FIRST}</th>
                        <th scope="col">{words::TO_ALL}</th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="note">
                {move || has_formula().then_some(words::FORMULA_NOTE)}{unit}
                {move || words::board_is_empty(comparison.read().size)}
            </p>
        </div>
        {move || {
            view! {
                <BarChart
                    title=words::CHART_TITLE
                    groups=rows.get().into_iter().map(group).collect()
                />
            }
        }}
    }
}
