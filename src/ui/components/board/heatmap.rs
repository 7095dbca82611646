use std::fmt::Write;

use leptos::prelude::*;

use super::geometry::{CELL, Geometry};
use crate::engine::Square;
use crate::model::drawing::scene::Heat;
use crate::ui::glue::memo;

/// Shades squares by their numbers.
///
/// This and [`Numbers`] have an element for each shade or row, since one for each square is too slow
/// to redraw in every frame.
#[component]
pub fn Shades(geometry: Geometry, heat: Memo<Vec<Heat>>, class: &'static str) -> impl IntoView {
    let shade = move |level| {
        let outline = move || {
            let squares = heat.with(|heat| {
                heat.iter()
                    .filter(|heat| heat.level == level)
                    .map(|heat| heat.square)
                    .collect::<Vec<_>>()
            });
            geometry.stamp(squares, "m-50-50h100v100h-100z")
        };
        view! { <path class="heat" data-level=level d=outline /> }
    };
    view! { <g class=class>{(1..=Heat::HOTTEST).map(shade).collect_view()}</g> }
}

/// Writes a number on each of some squares.
#[component]
pub fn Numbers(geometry: Geometry, heat: Memo<Vec<Heat>>, class: &'static str) -> impl IntoView {
    // Type is smaller where the longest number would not fit its square.
    let font_size = memo(move |_| {
        let digits = heat.read().iter().map(|heat| heat.count).max().unwrap_or(0).to_string().len();
        (20 + 3 * geometry.size.get() / 2).min(58).min(130 / digits)
    });
    let row = move |row| {
        let in_row = move |square: Square| geometry.size.row_of(square) == row;
        let digits = memo(move |_| {
            digits(geometry, font_size.get(), heat.read().iter().filter(|heat| in_row(heat.square)))
        });
        view! {
            <text x=move || digits.read().1.clone() y=row * CELL + CELL / 2>
                {move || digits.read().0.clone()}
            </text>
        }
    };
    view! {
        <g class=class aria-hidden="true">
            <g class="counts" font-size=move || font_size.get()>
                {(0..geometry.size.get()).map(row).collect_view()}
            </g>
        </g>
    }
}

/// A row's digits, and the x of each, which centres every number on its square.
fn digits<'a>(
    geometry: Geometry,
    font_size: usize,
    row: impl Iterator<Item = &'a Heat>,
) -> (String, String) {
    let digit_width = font_size * 62 / 100;
    let (mut digits, mut places) = (String::new(), String::new());
    for heat in row {
        let number = heat.count.to_string();
        let first =
            geometry.centre(heat.square).0.saturating_sub((number.len() - 1) * digit_width / 2);
        for index in 0..number.len() {
            _ = write!(places, "{} ", first + index * digit_width);
        }
        digits += &number;
    }
    (digits, if places.is_empty() { "0".into() } else { places })
}
