use std::fmt::Write;

use leptos::prelude::*;

use super::geometry::{CELL, Geometry};

/// The squares and their coordinates. They never change, and there may be 676 of them, so they are
/// written as markup, which the browser builds several times faster than element by element.
#[component]
pub fn Squares(geometry: Geometry, is_grid: bool) -> impl IntoView {
    view! {
        <g class="squares" inner_html=squares(geometry, is_grid) />
        <rect class="board-edge" width=geometry.side() height=geometry.side() />
        <g class="coordinates" font-size=(geometry.margin() * 54 + 50) / 100 aria-hidden="true" inner_html=coordinates(geometry) />
    }
}

fn squares(geometry: Geometry, is_grid: bool) -> String {
    let (size, mut markup) = (geometry.size, String::new());
    for row in 0..size.get() {
        markup += if is_grid { r#"<g role="row">"# } else { "<g>" };
        for square in (0..size.get()).map(|column| size.square(row, column)) {
            let (x, y) = geometry.corner(square);
            let shade = if (square.column() + square.rank()) % 2 == 1 { "dark" } else { "light" };
            let (file, rank) = (square.file().to_ascii_lowercase(), square.rank());
            let role = match (is_grid, x + y) {
                (false, _) => "",
                (true, 0) => r#" role="gridcell" tabindex="0""#,
                (true, _) => r#" role="gridcell" tabindex="-1""#,
            };
            _ = write!(
                markup,
                r#"<path class="{shade}" data-square="{file}{rank}"{role} d="M{x} {y}h{CELL}v{CELL}H{x}z"/>"#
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
