//! Compare and Complexity: what each solver costs on an empty board of this size.

mod ladder;
mod measuring;
mod table;

use leptos::prelude::*;

use super::session::Session;
use crate::engine::Algorithm;
use crate::ui::glue::memo;
use ladder::Ladder;
use measuring::{Measuring, MeasuringNote};
use table::Table;

#[component]
pub fn ComparePanel(session: Session, is_ladder: bool) -> impl IntoView {
    let size = memo(move |_| session.run.get().size());
    let algorithms =
        if is_ladder { &[Algorithm::Backtracking, Algorithm::Bitwise] } else { Algorithm::ALL };
    let measuring = Measuring::follow(size, algorithms);
    let comparison = measuring.comparison;
    view! {
        <div class="scrolling sheet" tabindex="0">
            <Show
                when=move || is_ladder
                fallback=move || view! { <Table comparison measure=session.measure /> }
            >
                <Ladder comparison rate=session.rate />
            </Show>
        </div>
        <MeasuringNote measuring />
    }
}
