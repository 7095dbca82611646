use leptos::prelude::*;

use crate::engine::Algorithm;
use crate::model::pages::watch::compare::{Amount, Comparison, HIGHEST_RATE, Measure};
use crate::model::text::format::long_duration;
use crate::ui::components::NumberField;

/// How each idea shrinks the search, and how long what is left would take.
pub fn ladder(comparison: RwSignal<Comparison>, rate: RwSignal<u64>) -> impl IntoView {
    let checks = move || {
        let [_, checks] = comparison.read().amounts(Algorithm::Backtracking, Measure::Checks);
        checks.number().map(|_| format!("Backtracking makes a board by placing a queen. To find its boards it checks single squares: {} in all.", checks.exact_text()))
    };
    let rung = move |(name, formula, amount): (&'static str, String, Amount)| {
        let time = amount
            .approximately()
            .map(|count| long_duration(count / rate.get() as f64))
            .unwrap_or_default();
        let bound = if matches!(amount, Amount::Over(_)) { "over " } else { "" };
        // A long number may break after any comma.
        let count = amount.exact_text().replace(',', ",<wbr>");
        view! {
            <tr>
                <th scope="row">{name}" "<span class="note">{formula}</span></th>
                <td inner_html=count />
                <td>{format!("{bound}{time}")}</td>
            </tr>
        }
    };
    view! {
        <div class="stack">
            <table class="ladder" aria-label="Complexity ladder">
                <thead>
                    <tr><th scope="col">{move || format!("Queens on {}", comparison.read().size)}</th><th scope="col">"Boards"</th><th scope="col">"Time"</th></tr>
                </thead>
                <tbody>{move || comparison.read().ladder().map(rung)}</tbody>
            </table>
            <p class="note">{checks}</p>
            <NumberField label="Boards a second" value=rate.into() max=HIGHEST_RATE />
            <ul class="bounds note" inner_html=BOUNDS />
        </div>
    }
}

const BOUNDS: &str = "\
    <li>N nested loops take <strong>O(N<sup>N</sup>)</strong> time: N columns for each row.</li>\
    <li>Backtracking takes <strong>O(N!)</strong>: each row has one column fewer.</li>\
    <li>Both need <strong>O(N)</strong> space: one queen for each row.</li>";
