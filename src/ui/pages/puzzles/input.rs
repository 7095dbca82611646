//! What taps, drags and keys do on a puzzle's board.

use leptos::prelude::*;
use model::pages::puzzles::SquareAction;

use super::session::Session;
use crate::ui::components::{Stroke, StrokeInput};

/// Wraps a `BoardView` whose `is_editable` is set.
#[component]
pub fn PuzzleInput(session: Session, children: Children) -> impl IntoView {
    // What the current drag does to each square, and whether it has changed any yet.
    let drag = StoredValue::new((SquareAction::CrossIfEmpty, false));
    let on_stroke = move |Stroke { from, to, is_first }| {
        // A drag that starts on a cross erases crosses.
        let is_crossed =
            || session.game.get_untracked().is_some_and(|it| it.marks.crosses.has_queen(from));
        let (action, has_marked) = match is_first {
            true if is_crossed() => (SquareAction::ClearIfCrossed, false),
            true => (SquareAction::CrossIfEmpty, false),
            false => drag.get_value(),
        };
        let marks = session.play(!has_marked, |game| game.dragged(action, from, to));
        drag.set_value((action, marks || has_marked));
    };
    let on_key = move |(key, square): (String, _)| {
        let action = match key.as_str() {
            "q" | "Q" => SquareAction::Queen,
            "x" | "X" => SquareAction::Cross,
            "Delete" | "Backspace" => SquareAction::Clear,
            _ => return false,
        };
        session.mark(action, square);
        true
    };
    view! {
        <StrokeInput
            class="marker"
            on_tap=move |square| session.mark(SquareAction::Cycle, square)
            on_stroke
            on_key
        >
            {children()}
        </StrokeInput>
    }
}
