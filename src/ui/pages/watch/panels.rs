//! The panels that explain the search. Only those on show exist, so a hidden one costs nothing.

use leptos::prelude::*;

use super::session::Session;
use super::{code, compare, depths, gallery, log, tree};
use crate::engine::Run;
use crate::model::Choice;
use crate::model::pages::watch::WatchPanel;
use crate::ui::components::{Button, Glyph, tabs};
use crate::ui::glue::{afresh, memo, when};

#[component]
pub fn Panels(session: Session) -> impl IntoView {
    let Session { run, panel, is_enlarged, .. } = session;
    let body = move |panel| match panel {
        WatchPanel::Tree => afresh(
            move || run.get(),
            move |run| view! { <tree::TreeView session run /> }.into_any(),
        )
        .into_any(),
        WatchPanel::Depths => depths::chart(session).into_any(),
        WatchPanel::Compare | WatchPanel::Complexity => compare::panel(session).into_any(),
    };
    let algorithm = memo(move |_| run.get().algorithm());
    let others = move || {
        let code = move |algorithm| view! { <code::Code session algorithm /> }.into_any();
        let gallery =
            move |run: Run| view! { <gallery::Gallery session size=run.size()  /> }.into_any();
        view! {
            {afresh(move || algorithm.get(), code)}
            <log::Log session  />
            {afresh(move || run.get(), gallery)}
        }
        .into_any()
    };
    view! {
        <div class="watch-panels">
            <section class="card panel explorer" aria-label=move || panel.get().name()>
                <div class="panel-head">
                    {tabs(WatchPanel::ALL, panel.into())}
                    <Button
                        label=Signal::derive(move || if is_enlarged.get() { "Shrink" } else { "Enlarge" })
                        glyph=Signal::derive(move || if is_enlarged.get() { Glyph::SHRINK } else { Glyph::ENLARGE })
                        class="quiet small icon-only"
                        hint="Enlarge or shrink this panel"
                        on_press=move |()| is_enlarged.set(!is_enlarged.get_untracked())
                    />
                </div>
                <div class="panel-body">{afresh(move || panel.get(), body)}</div>
            </section>
            {when(move || !is_enlarged.get(), others)}
        </div>
    }
}
