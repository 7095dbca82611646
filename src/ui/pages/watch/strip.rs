use std::fmt::Write;

use leptos::prelude::*;

use super::session::Session;
use crate::player::format::whole;
use crate::player::watch::strip::{Cell, StripRow};
use crate::ui::components::tone_name;
use crate::ui::memo;

/// The solver's own data under the board, in columns that line up with the board's.
#[component]
pub fn DataStrip(session: Session) -> impl IntoView {
    let strip = memo(move |_| session.moment.read().strip());
    let glide_ms = session.playback.glide_ms();
    view! {
        <div
            class="strip"
            role="table"
            aria-label=move || strip.read().title
            title=move || strip.read().title
            style=("--glide", move || format!("{}ms", whole(glide_ms.get())))
            inner_html=move || markup(&strip.read().rows)
        />
    }
}

/// The cells are new elements at each step, which starts the slide of a row that has shifted.
fn markup(rows: &[StripRow]) -> String {
    let mut markup = String::new();
    for StripRow { name, cells, shift } in rows {
        _ = write!(
            markup,
            r#"<div role="row" data-shift="{shift}"><span role="rowheader">{name}</span>"#
        );
        for Cell { text, is_set, tone } in cells {
            let tone =
                tone.map(|tone| format!(r#" data-tone="{}""#, tone_name(tone))).unwrap_or_default();
            let class = if *is_set { "set" } else { "" };
            _ = write!(markup, r#"<span role="cell" class="{class}"{tone}>{text}</span>"#);
        }
        markup += "</div>";
    }
    markup
}
