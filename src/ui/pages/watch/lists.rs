use engine::Size;
use leptos::prelude::*;
use model::pages::watch::found_solutions;
use model::playback::LogSpan;
use model::text::{Naming, format};

use super::session::Session;
use crate::ui::components::{Gallery, StepLog, card_shape};
use crate::ui::glue::memo;

#[component]
pub fn Log(session: Session) -> impl IntoView {
    let Session { playback, position, list_memory: memory, .. } = session;
    let span_of = move |(stop_at, from, to)| {
        session.with_trace(|trace| LogSpan::new(trace, stop_at, from, to))
    };
    let lines_of = move |(span, range): (LogSpan, _)| {
        let naming = session.naming.get();
        session.with_trace(|trace| span.lines(trace, range, naming))
    };
    view! { <StepLog playback position memory span_of lines_of /> }
}

#[component]
pub fn Solutions(session: Session, size: Size, naming: Naming) -> impl IntoView {
    let Session { playback, position, moment, list_memory: memory, .. } = session;
    let found = memo(move |_| format::index(moment.read().cursor.counters().solutions));
    let (shape, direction) = (card_shape(size, size.get(), naming.labels), naming.direction);
    let solutions_at =
        move |range| session.with_trace(|trace| found_solutions(trace, range, direction));
    view! { <Gallery playback position memory found solutions_at shape direction /> }
}
