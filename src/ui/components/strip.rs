use std::fmt::Write;
use std::iter::successors;

use leptos::html;
use leptos::prelude::*;
use model::algorithms::solvers::{Cell, Strip, StripRow};
use model::text::escape;
use model::text::format::whole;
use web_sys::Element;

use crate::ui::glue::effect;

/// The solver's own data under the board.
#[component]
pub fn DataStrip(strip: Memo<Strip>, glide_ms: Signal<f64>) -> impl IntoView {
    let (table, mut shown) = (NodeRef::<html::Div>::new(), vec![]);
    effect(move || {
        let Some(table) = table.get() else { return };
        let rows = strip.get().rows;
        // New elements start the slide of a row that has shifted. Otherwise they are only slow.
        let slides = glide_ms.get_untracked() > 0.0 && rows.iter().any(|row| row.shift != 0);
        if slides || !shape(&rows).eq(shape(&shown)) {
            table.set_inner_html(&markup(&rows));
        } else {
            patch(&table, &shown, &rows);
        }
        shown = rows;
    });
    view! {
        <div
            node_ref=table
            class="strip"
            class:of-rows=move || strip.read().is_list_of_rows
            class:with-footer=move || strip.read().has_footer
            role="table"
            aria-label=move || strip.read().title.clone()
            title=move || strip.read().title.clone()
            style=("--glide", move || format!("{}ms", whole(glide_ms.get())))
        />
    }
}

fn shape(rows: &[StripRow]) -> impl Iterator<Item = (&str, usize)> {
    rows.iter().map(|row| (row.name.as_str(), row.cells.len()))
}

fn markup(rows: &[StripRow]) -> String {
    let mut markup = String::new();
    for StripRow { name, cells, shift } in rows {
        _ = write!(
            markup,
            r#"<div role="row" data-shift="{shift}"><span role="rowheader">{}</span>"#,
            escape(name)
        );
        for Cell { text, is_set, tone } in cells {
            let tone =
                tone.map(|tone| format!(r#" data-tone="{}""#, tone.id())).unwrap_or_default();
            let class = if *is_set { "set" } else { "" };
            _ = write!(
                markup,
                r#"<span role="cell" class="{class}"{tone}>{}</span>"#,
                escape(text)
            );
        }
        markup += "</div>";
    }
    markup
}

/// Changes the cells that differ, in a table that has the right shape.
fn patch(table: &Element, shown: &[StripRow], rows: &[StripRow]) {
    let children =
        |parent: &Element| successors(parent.first_element_child(), Element::next_element_sibling);
    for ((element, shown), row) in children(table).zip(shown).zip(rows) {
        if shown.shift != 0 {
            _ = element.remove_attribute("data-shift");
        }
        let cells = children(&element).skip(1).zip(&shown.cells).zip(&row.cells);
        for ((element, _), cell) in cells.filter(|((_, shown), cell)| shown != cell) {
            element.set_text_content(Some(&cell.text));
            element.set_class_name(if cell.is_set { "set" } else { "" });
            _ = match cell.tone {
                Some(tone) => element.set_attribute("data-tone", tone.id()),
                None => element.remove_attribute("data-tone"),
            };
        }
    }
}
