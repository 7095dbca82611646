use std::fmt::Write;

use leptos::prelude::*;

use super::geometry::{CELL, Geometry};
use crate::model::text::{Labels, Names};
use crate::ui::glue::shell::labels;

/// The squares and their coordinates. There may be 676 squares, so they are
/// written as markup, which the browser builds several times faster than element by element.
#[component]
pub fn Squares(geometry: Geometry) -> impl IntoView {
    let labels = labels();
    // Numbers of two digits must not run together under their columns.
    let font_size = move || {
        let usual = (geometry.margin() * 54 + 50) / 100;
        if labels.get() == Labels::Chess { usual } else { usual.min(56) }
    };
    view! {
        <g class="squares" inner_html=squares(geometry, labels.get_untracked().on(geometry.size)) />
        <rect class="board-edge" width=geometry.side() height=geometry.side() />
        <g
            class="coordinates"
            font-size=font_size
            aria-hidden="true"
            inner_html=move || coordinates(geometry, labels.get().on(geometry.size))
        />
    }
}

fn squares(geometry: Geometry, names: Names) -> String {
    let (size, mut markup) = (geometry.size, String::new());
    for row in 0..size.get() {
        markup += r#"<g role="row">"#;
        for square in (0..size.get()).map(|column| size.square(row, column)) {
            let (x, y) = geometry.corner(square);
            let shade = if (square.column() + square.rank()) % 2 == 1 { "dark" } else { "light" };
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

fn coordinates(geometry: Geometry, names: Names) -> String {
    let left = geometry.margin() * 55 / 100;
    let bottom = geometry.side() + geometry.margin() * 58 / 100;
    let mut markup = String::new();
    for index in 0..geometry.size.get() {
        let (x, y) = geometry.centre(geometry.size.square(index, index));
        _ = write!(markup, r#"<text x="-{left}" y="{y}">{}</text>"#, names.row_label(index));
        _ = write!(markup, r#"<text x="{x}" y="{bottom}">{}</text>"#, names.column_label(index));
    }
    markup
}
