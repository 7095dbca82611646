use engine::Extent;
use leptos::prelude::*;
use model::pages::watch::words;
use model::text::format::grouped;

use super::session::Session;
use crate::ui::components::charts::per_cent;
use crate::ui::glue::memo;

/// The number of nodes at each depth of the search tree: reached so far, and in the whole run.
#[component]
pub fn Depths(session: Session) -> impl IntoView {
    let widths_at = move |position| {
        let mut widths =
            session.with_trace(|trace| trace.nodes_by_depth(position)).unwrap_or_default();
        widths.truncate(widths.len().saturating_sub(session.run.get().fixed().queen_count()));
        widths
    };
    let status = session.playback.status;
    let known_steps = memo(move |_| status.get().known_steps);
    let so_far = memo(move |_| widths_at(session.position.get()));
    let total = memo(move |_| widths_at(known_steps.get()));
    let depths = memo(move |_| total.read().len());
    let whole_heading = move || {
        if status.get().extent == Extent::Complete { words::WHOLE_RUN } else { words::AT_LEAST }
    };

    let row = move |depth: usize| {
        let at_depth = move |widths: Memo<Vec<u64>>| widths.read().get(depth).copied().unwrap_or(0);
        let bar = move |widths| {
            move || {
                per_cent(
                    at_depth(widths) as f64
                        / total.read().iter().copied().max().unwrap_or(1) as f64,
                )
            }
        };
        view! {
            <tr>
                <th scope="row">{depth.to_string()}</th>
                <td>
                    <span class="depth-bar" style:width=bar(total) />
                    <span class="depth-bar so-far" style:width=bar(so_far) />
                </td>
                <td>{move || grouped(at_depth(so_far))}</td>
                <td>{move || grouped(at_depth(total))}</td>
            </tr>
        }
    };
    let summary = move || words::nodes_so_far(so_far.read().iter().sum());
    view! {
        <div class="scrolling sheet" tabindex="0">
            <table class="depths" aria-label=words::NODES_BY_DEPTH>
                <thead>
                    <tr>
                        <th scope="col">{words::DEPTH.label}</th>
                        <th scope="col">{words::NODES}</th>
                        <th scope="col">{words::SO_FAR}</th>
                        <th scope="col">{whole_heading}</th>
                    </tr>
                </thead>
                <tbody>{move || (0..depths.get()).map(row).collect_view()}</tbody>
            </table>
            <p class="note">{summary}</p>
        </div>
    }
}
