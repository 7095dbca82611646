use std::fmt::Write;

use leptos::prelude::*;

use super::geometry::{CELL, Geometry};

/// The squares and their coordinates. They never change, and there may be 676 of them, so they are
/// written as markup, which the browser builds several times faster than element by element.
#[component]
pub fn Squares(geometry: Geometry) -> impl IntoView {
    view! {
        <g class="squares" inner_html=squares(geometry) />
        <rect class="board-edge" width=geometry.side() height=geometry.side() />
        <g
            class="coordinates"
            font-size=(geometry.margin() * 54 + 50) / 100
            aria-hidden="true"
            inner_html=coordinates(geometry)
        />
    }
}

fn squares(geometry: Geometry) -> String {
    let (size, mut markup) = (geometry.size, String::new());
    for row in 0..size.get() {
        markup += r#"<g role="row">"#;
        for square in (0..size.get()).map(|column| size.square(row, column)) {
            let (x, y) = geometry.corner(square);
            let shade = if (square.column() + square.rank()) % 2 == 1 { "dark" } else { "light" };
            let (file, rank) = (square.file().to_ascii_lowercase(), square.rank());
            let tab_index = if x + y == 0 { 0 } else { -1 };
            _ = write!(
                markup,
                r#"<path class="{shade}" data-square="{file}{rank}" role="gridcell" aria-label="{square}" tabindex="{tab_index}" d="M{x} {y}h{CELL}v{CELL}H{x}z"/>"#
            );
        }
        markup += "</g>";
    }
    markup
}

fn coordinates(geometry: Geometry) -> String {
    let left = geometry.margin() * 55 / 100;
    let bottom = geometry.side() + geometry.margin() * 58 / 100;
    let mut markup = String::new();
    for square in (0..geometry.size.get()).map(|index| geometry.size.square(index, index)) {
        let (x, y) = geometry.centre(square);
        _ = write!(markup, r#"<text x="-{left}" y="{y}">{}</text>"#, square.rank());
        _ = write!(markup, r#"<text x="{x}" y="{bottom}">{}</text>"#, square.file());
    }
    markup
}
