use leptos::prelude::*;
use model::drawing::geometry::{CELL, Geometry};
use model::drawing::scene::Heat;
use model::drawing::shapes::SQUARE;

use crate::ui::glue::memo;

/// Shades squares by their numbers.
///
/// This has one element per shade, and [`Numbers`] has one per row, since one element per square is
/// too slow to redraw on every frame.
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
            geometry.stamp(squares, SQUARE)
        };
        view! { <path class="heat" data-level=level d=outline /> }
    };
    view! { <g class=class>{(1..=Heat::MAX_LEVEL).map(shade).collect_view()}</g> }
}

/// Writes a number on each of some squares.
#[component]
pub fn Numbers(geometry: Geometry, heat: Memo<Vec<Heat>>, class: &'static str) -> impl IntoView {
    let font_size = memo(move |_| geometry.number_size(&heat.read()));
    let row = move |row| {
        let digits = memo(move |_| geometry.digits(font_size.get(), &heat.read(), row));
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
