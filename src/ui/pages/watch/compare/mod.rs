//! Compare and Complexity: what each solver costs on an empty board of this size.

mod ladder;
mod measuring;
mod table;

use leptos::prelude::*;

use super::session::Session;
use crate::engine::Algorithm;
use crate::model::pages::watch::WatchPanel;
use crate::ui::glue::memo;
use measuring::{Measuring, MeasuringNote};

pub fn panel(session: Session) -> impl IntoView {
    let size = memo(move |_| session.run.get().size());
    let is_ladder = session.panel.get_untracked() == WatchPanel::Complexity;
    let algorithms =
        if is_ladder { &[Algorithm::Backtracking, Algorithm::Bitwise] } else { Algorithm::ALL };
    let measuring = Measuring::follow(size, algorithms);
    let comparison = measuring.comparison;
    view! {
        <div class="scrolling sheet" tabindex="0">
            {if is_ladder { ladder::ladder(comparison, session.rate).into_any() } else { table::table(comparison, session.measure).into_any() }}
        </div>
        <MeasuringNote measuring />
    }
}
