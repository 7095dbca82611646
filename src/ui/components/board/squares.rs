use std::fmt::Write;

use engine::SizeIndex;
use leptos::prelude::*;
use model::drawing::geometry::{CELL, Geometry};
use model::text::Names;

use crate::ui::glue::shell::labels;

/// The squares and their coordinates. There may be 676 squares, so they are
/// written as markup, which the browser builds several times faster than element by element.
#[component]
pub fn Squares(geometry: Geometry) -> impl IntoView {
    let labels = labels();
    view! {
        <g class="squares" inner_html=squares(geometry, labels.get_untracked().on(geometry.size)) />
        <rect class="board-edge" width=geometry.side() height=geometry.side() />
        <g
            class="coordinates"
            font-size=move || geometry.coordinate_size(labels.get())
            aria-hidden="true"
            inner_html=move || geometry.coordinates(labels.get().on(geometry.size))
        />
    }
}

fn squares(geometry: Geometry, names: Names) -> String {
    let (size, mut markup) = (geometry.size, String::new());
    for row in 0..size.get() {
        markup += r#"<g role="row">"#;
        for square in (0..size.get()).map(|column| size.square_at(row, column)) {
            let (x, y) = geometry.corner(square);
            let shade = if Geometry::is_dark(square) { "dark" } else { "light" };
            let (file, rank) = (square.file().to_ascii_lowercase(), square.rank());
            let name = names.square(square);
            let tab_index = if x + y == 0 { 0 } else { -1 };
            _ = write!(
                markup,
                r#"<path class="{shade}" data-square="{file}{rank}" role="gridcell" aria-label="{name}" tabindex="{tab_index}" d="M{x} {y}h{CELL}v{CELL}H{x}z"/>"#
            );
        }
        markup += "</g>";
    }
    markup
}
