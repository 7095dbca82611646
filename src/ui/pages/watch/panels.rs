//! The panels that explain the search. Only those on show exist, so a hidden one costs nothing.

use leptos::prelude::*;
use model::Choice;
use model::algorithms::solvers::describe;
use model::pages::watch::{CodePanel, WatchPanel, words};
use model::playback::Turn;

use super::code::Code;
use super::compare::ComparePanel;
use super::depths::Depths;
use super::gallery::Gallery;
use super::growth::GrowthPanel;
use super::log::Log;
use super::session::Session;
use super::textbook::TextbookView;
use super::tree::TreeView;
use crate::platform::screen;
use crate::ui::components::{Button, Glyph, Tabs};
use crate::ui::glue::element_size::size_of_element;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, effect, memo};

#[component]
pub fn Panels(
    session: Session,
    /// The code, the log and the gallery are on show too.
    has_all: Memo<bool>,
) -> impl IntoView {
    let run = session.run;
    let (panel, is_enlarged) =
        (session.option(|shown| &mut shown.panel), session.option(|shown| &mut shown.is_enlarged));
    let [explorer, listing, log, gallery] =
        [Turn::Explorer, Turn::Code, Turn::Log, Turn::Gallery].map(|turn| session.in_turn(turn));
    let body = move |panel| match panel {
        WatchPanel::Tree => view! {
            <Rebuild on=move || run.get() let:run>
                <TreeView session=explorer run />
            </Rebuild>
        }
        .into_any(),
        WatchPanel::Textbook => view! { <TextbookView session=explorer /> }.into_any(),
        WatchPanel::Growth => view! { <GrowthPanel session /> }.into_any(),
        WatchPanel::Depths => view! { <Depths session=explorer /> }.into_any(),
        WatchPanel::Compare => view! { <ComparePanel session is_ladder=false /> }.into_any(),
        WatchPanel::Complexity => view! { <ComparePanel session is_ladder=true /> }.into_any(),
    };
    // The other panels count what is still to come.
    let shown = memo(move |_| if session.predicts.get() { WatchPanel::Tree } else { panel.get() });
    // A small embedded page has no room for it, and its style sheet hides it.
    let (room, shell) = (NodeRef::new(), Shell::get());
    let size = size_of_element(room);
    let is_seen = memo(move |_| !shell.is_embedded() || size.get().width > 0.0);
    // On a phone the panel is far below the options that open it.
    let mut before = shown.get_untracked();
    effect(move || {
        let is_new = std::mem::replace(&mut before, shown.get()) != before;
        if let Some(room) = room.get_untracked().filter(|_| is_new && before.is_wide()) {
            request_animation_frame(move || screen::reveal(&room));
        }
    });
    let code = session.option(|shown| &mut shown.code);
    let algorithm = memo(move |_| run.get().algorithm());
    view! {
        <div
            node_ref=room
            class="watch-panels"
            class:single=move || !has_all.get()
            class:with-python=move || {
                has_all.get() && code.get() == CodePanel::Python
                    && describe(algorithm.get()).python.is_some()
            }
            class:wide=move || shown.get().is_wide()
        >
            <section class="card panel explorer" aria-label=move || shown.get().name()>
                <div class="panel-head" data-name=move || shown.get().name()>
                    <Tabs choice=panel offered=WatchPanel::tabs />
                    <Button
                        label=Signal::derive(move || {
                            if is_enlarged.get() { words::SHRINK } else { words::ENLARGE }
                        })
                        glyph=Signal::derive(move || {
                            if is_enlarged.get() { Glyph::SHRINK } else { Glyph::ENLARGE }
                        })
                        class="quiet small icon-only"
                        hint=words::ENLARGE_HINT
                        on_press=move |()| is_enlarged.set(!is_enlarged.peek())
                    />
                </div>
                <div class="panel-body">
                    <Rebuild
                        on=move || is_seen.get().then(|| shown.get())
                        children=move |panel| panel.map(body)
                    />
                </div>
            </section>
            <Show when=move || has_all.get()>
                <Rebuild on=move || algorithm.get() let:algorithm>
                    <Code session=listing algorithm />
                </Rebuild>
                <Log session=log />
                <Rebuild on=move || run.get().size() let:size>
                    <Rebuild on=move || session.naming.get() let:naming>
                        <Gallery session=gallery size naming />
                    </Rebuild>
                </Rebuild>
            </Show>
        </div>
    }
}
