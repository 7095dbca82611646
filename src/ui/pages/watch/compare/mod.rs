//! Compare and Complexity: what each solver costs on an empty board of this size.

mod ladder;
mod table;

use ladder::Ladder;
use leptos::prelude::*;
use model::pages::watch::compare::{BACKTRACKING, BITWISE, Comparison};
use model::pages::watch::words;
use table::Table;

use super::measuring::{Measuring, MeasuringNote};
use super::session::Session;
use crate::ui::glue::{Show, memo};

#[component]
pub fn ComparePanel(session: Session, is_ladder: bool) -> impl IntoView {
    let size = memo(move |_| session.run.get().size());
    let solvers = memo(move |_| {
        let has_lcv = session.run.get().is_least_constraining();
        if is_ladder { vec![BACKTRACKING, BITWISE] } else { Comparison::contenders(has_lcv) }
    });
    let measuring =
        Measuring::follow(memo(move |_| Comparison::trials(size.get(), &solvers.read())));
    let comparison =
        memo(move |_| Comparison { size: size.get(), measurements: measuring.measurements.get() });
    view! {
        <div class="scrolling sheet" tabindex="0">
            <p class="note" hidden=move || session.run.get().fixed().queen_count() == 0>
                {words::WITHOUT_FIXED_QUEENS}
            </p>
            <Show
                when=move || is_ladder
                fallback=move || view! { <Table session comparison solvers /> }
            >
                <Ladder
                    comparison
                    direction=session.direction
                    rate=session.option(|options| &mut options.rate)
                />
            </Show>
        </div>
        <MeasuringNote measuring />
    }
}
