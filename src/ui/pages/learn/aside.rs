//! The extra view beside a lesson's board: the solver's code, call stack, data or search tree.

use leptos::prelude::*;
use model::pages::learn::{Aside, Attempt, words};
use model::pages::watch::Moment;
use model::pages::watch::code::CodeLine;
use model::pages::watch::tree::{CameraMode, Frame, TreeBuilder};

use crate::ui::components::DataStrip;
use crate::ui::glue::memo;

const TREE_FRAME: Frame = Frame { width: 360.0, height: 150.0 };

#[component]
pub fn AsideView(attempt: RwSignal<Attempt>, aside: Aside) -> impl IntoView {
    let moment = memo(move |_| attempt.read().exhibit.moment());
    let listing = move |lines: fn(&Moment) -> Vec<CodeLine>| {
        let line = |line: CodeLine| {
            view! {
                <li aria-current=line.is_highlighted.then_some("step")>
                    <code>{line.text}</code>
                    <span>{line.note}</span>
                </li>
            }
        };
        let lines = move || moment.read().iter().flat_map(lines).map(line).collect_view();
        view! {
            <div class="card listing" data-tone="trying">
                <ol>{lines}</ol>
            </div>
        }
        .into_any()
    };
    match aside {
        Aside::Code => listing(Moment::pseudocode),
        Aside::Stack => listing(Moment::call_stack),
        Aside::Data => {
            let strip = memo(move |_| attempt.read().strip());
            view! { <DataStrip strip glide_ms=Signal::stored(200.0) /> }.into_any()
        }
        Aside::Tree => {
            let markup = move || {
                let (attempt, moment) = (attempt.read(), moment.get()?);
                let tree = TreeBuilder::new(&moment.run).tree(
                    attempt.exhibit.trace()?,
                    &moment,
                    &[],
                    false,
                );
                // The branches still to come are drawn only after the question about them is
                // answered.
                let is_answered = attempt.is_done() && !attempt.answers.is_empty();
                let tree = if is_answered { tree.without_checks() } else { tree.visited_only() };
                Some(tree.markup(&CameraMode::Fit.camera(&tree, TREE_FRAME), TREE_FRAME))
            };
            view! {
                <div class="card tree" role="img" aria-label=words::TREE>
                    <svg
                        viewBox=format!("0 0 {} {}", TREE_FRAME.width, TREE_FRAME.height)
                        inner_html=move || markup().unwrap_or_default()
                    />
                </div>
            }
            .into_any()
        }
    }
}
