//! The panels that explain the search. Only visible ones are built, so a hidden one costs nothing.

use leptos::prelude::*;
use model::Choice;
use model::algorithms::solvers::describe;
use model::pages::watch::{CodePanel, WatchPanel, words};
use model::playback::RedrawTurn;

use super::code::Code;
use super::compare::ComparePanel;
use super::depths::Depths;
use super::growth::GrowthPanel;
use super::lists::{Log, Solutions};
use super::session::Session;
use super::textbook::TextbookView;
use super::tree::TreeView;
use crate::platform::screen;
use crate::ui::components::{Button, Glyph, Tabs};
use crate::ui::glue::element_size::size_of_element;
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{Rebuild, Show, effect, memo};

#[component]
pub fn Panels(
    session: Session,
    /// Whether the code, the log and the gallery are shown beside the tabbed panel.
    shows_all_panels: Memo<bool>,
) -> impl IntoView {
    let run = session.run;
    let (panel, is_enlarged) = (
        session.option(|options| &mut options.panel),
        session.option(|options| &mut options.is_enlarged),
    );
    let [explorer, listing, log, gallery] =
        [RedrawTurn::Explorer, RedrawTurn::Code, RedrawTurn::Log, RedrawTurn::Gallery]
            .map(|turn| session.throttled_by_turn(turn));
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
    // Predict mode always shows the tree, since the other panels count steps that are still to
    // come.
    let active_panel =
        memo(move |_| if session.predicts.get() { WatchPanel::Tree } else { panel.get() });
    // A small embedded page has no room for the panel, so the style sheet hides it.
    let (container, shell) = (NodeRef::new(), Shell::get());
    let size = size_of_element(container);
    let is_visible = memo(move |_| !shell.is_embedded() || size.get().width > 0.0);
    // Scroll to a newly opened wide panel: on a phone it is far below the option that opens it.
    let mut last_panel = active_panel.get_untracked();
    effect(move || {
        let has_changed = std::mem::replace(&mut last_panel, active_panel.get()) != last_panel;
        if let Some(container) =
            container.get_untracked().filter(|_| has_changed && last_panel.is_wide())
        {
            request_animation_frame(move || screen::scroll_into_view(&container));
        }
    });
    // A presentation shows only a panel that is enlarged or wide. So a tab that is chosen there
    // enlarges its panel, and a wide panel cannot shrink.
    let is_presenting = memo(move |_| shell.layout.get() == Layout::Presenting);
    let tab = Field::derive(
        move || panel.get(),
        move |chosen| {
            if is_presenting.get_untracked() {
                is_enlarged.set(true);
            }
            panel.set(chosen);
        },
    );
    let code = session.option(|options| &mut options.code);
    let algorithm = memo(move |_| run.get().algorithm());
    view! {
        <div
            node_ref=container
            class="watch-panels"
            class:single=move || !shows_all_panels.get()
            class:with-python=move || {
                shows_all_panels.get() && code.get() == CodePanel::Python
                    && describe(algorithm.get()).python.is_some()
            }
            class:wide=move || active_panel.get().is_wide()
        >
            <section class="card panel explorer" aria-label=move || active_panel.get().name()>
                <div class="panel-head" data-name=move || active_panel.get().name()>
                    <Tabs choice=tab offered=WatchPanel::tabs />
                    <Button
                        label=Signal::derive(move || {
                            if is_enlarged.get() { words::SHRINK } else { words::ENLARGE }
                        })
                        glyph=Signal::derive(move || {
                            if is_enlarged.get() { Glyph::SHRINK } else { Glyph::ENLARGE }
                        })
                        class="quiet small icon-only"
                        hint=words::ENLARGE_HINT
                        attr:hidden=move || is_presenting.get() && active_panel.get().is_wide()
                        on_press=move |()| is_enlarged.set(!is_enlarged.peek())
                    />
                </div>
                <div class="panel-body">
                    <Rebuild
                        on=move || is_visible.get().then(|| active_panel.get())
                        children=move |panel| panel.map(body)
                    />
                </div>
            </section>
            <Show when=move || shows_all_panels.get()>
                <Rebuild on=move || algorithm.get() let:algorithm>
                    <Code session=listing algorithm />
                </Rebuild>
                <Log session=log />
                <Rebuild on=move || run.get().size() let:size>
                    <Rebuild on=move || session.naming.get() let:naming>
                        <Solutions session=gallery size naming />
                    </Rebuild>
                </Rebuild>
            </Show>
        </div>
    }
}
