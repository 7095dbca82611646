use leptos::prelude::*;

use crate::engine::Algorithm;
use crate::model::pages::watch::compare::{Amount, Comparison, Measure};
use crate::ui::components::Menu;
use crate::ui::components::charts::{Bar, bar_chart};
use crate::ui::glue::memo;

/// Each solver's work to the first solution and to all, as a table and as a chart.
pub fn table(comparison: RwSignal<Comparison>, measure: RwSignal<Measure>) -> impl IntoView {
    let rows = memo(move |_| {
        let row = |&algorithm: &Algorithm| {
            (algorithm.name(), comparison.read().amounts(algorithm, measure.get()))
        };
        Algorithm::ALL.iter().map(row).collect::<Vec<_>>()
    });
    let row = |(name, amounts): (&'static str, [Amount; 2])| {
        let cells = amounts
            .map(|amount| view! { <td title=amount.exact_text()>{amount.short_text()}</td> });
        view! { <tr><th scope="row">{name}</th>{cells}</tr> }
    };
    let group = |(name, amounts): (&'static str, [Amount; 2])| {
        let bar = |(series, (name, amount)): (usize, (&'static str, Amount))| Bar {
            series,
            name,
            value: amount.approximately().unwrap_or(0.0),
            text: amount.short_text(),
        };
        (name, ["first", "all"].into_iter().zip(amounts).enumerate().map(bar).collect())
    };
    let has_formula = move || {
        rows.read()
            .iter()
            .flat_map(|row| &row.1)
            .any(|amount| matches!(amount, Amount::ByFormula(_)))
    };
    let unit = move || match measure.get() {
        Measure::Placements => {
            "Each queen placed is a node of the search tree, whatever the solver."
        }
        Measure::Checks => {
            "A check is one square, but for bitwise one row, and for the last three one full board."
        }
        Measure::Comparisons => "A comparison looks at one queen, or at one entry of an array.",
    };
    view! {
        <div>
            <table class="comparison" aria-label="Work of each solver">
                <thead>
                    <tr><th scope="col"><Menu label="Measure" choice=measure.into() /></th><th scope="col">"To the first"</th><th scope="col">"To all"</th></tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="note">
                {move || has_formula().then_some("† By formula: too large to run. ")}{unit}
                {move || format!(" The board is {}, and empty.", comparison.read().size)}
            </p>
        </div>
        {move || bar_chart("The same, on a log scale", rows.get().into_iter().map(group).collect())}
    }
}
