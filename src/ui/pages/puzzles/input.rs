//! Taps, drags and keys on a puzzle's board.

use engine::Square;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use model::drawing::gesture::is_too_far_for_tap;
use model::pages::puzzles::SquareAction;
use web_sys::Element;

use super::session::Session;
use crate::ui::components::{point_of, square_of, square_under};
use crate::ui::glue::shortcuts::has_modifier;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    point: (f64, f64),
    /// The last square that the pointer was over.
    square: Square,
    /// The mark to apply to each square. `None` until the press becomes a drag.
    stroke: Option<SquareAction>,
    has_marked: bool,
}

/// Wraps a `BoardView` whose `is_editable` is set.
#[component]
pub fn PuzzleInput(session: Session, children: Children) -> impl IntoView {
    let press = StoredValue::new(None::<Press>);

    let press_for = move |event: &PointerEvent| {
        press.get_value().filter(|active| active.pointer == event.pointer_id())
    };

    let pointer_down = move |event: PointerEvent| {
        if let Some(square) =
            square_of(&event).filter(|_| event.is_primary() && event.button() == 0)
        {
            let (pointer, point) = (event.pointer_id(), point_of(&event));
            press.set_value(Some(Press {
                pointer,
                point,
                square,
                stroke: None,
                has_marked: false,
            }));
            _ = event_target::<Element>(&event).set_pointer_capture(pointer);
        }
    };
    let pointer_move = move |event: PointerEvent| {
        let active = press_for(&event).filter(|active| {
            event.buttons() != 0
                && (active.stroke.is_some() || is_too_far_for_tap(active.point, point_of(&event)))
        });
        let Some((active, square)) =
            active.zip(square_under(&event)).filter(|(active, over)| active.square != *over)
        else {
            return;
        };
        // A drag that starts on a cross erases crosses.
        let is_crossed = session
            .game
            .get_untracked()
            .is_some_and(|game| game.marks.crosses.has_queen(active.square));
        let stroke = active.stroke.unwrap_or(if is_crossed {
            SquareAction::ClearIfCrossed
        } else {
            SquareAction::CrossIfEmpty
        });
        let has_marked =
            session.play(!active.has_marked, |game| game.dragged(stroke, active.square, square));
        press.set_value(Some(Press {
            square,
            stroke: Some(stroke),
            has_marked: has_marked || active.has_marked,
            ..active
        }));
    };
    let pointer_up = move |event: PointerEvent| {
        if let Some(active) = press_for(&event) {
            press.set_value(None);
            if active.stroke.is_none() {
                session.mark(SquareAction::Cycle, active.square);
            }
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let stroke = match event.key().as_str() {
            _ if has_modifier(&event) => return,
            "Enter" | " " => SquareAction::Cycle,
            "q" | "Q" => SquareAction::Queen,
            "x" | "X" => SquareAction::Cross,
            "Delete" | "Backspace" => SquareAction::Clear,
            _ => return,
        };
        event.prevent_default();
        if let Some(square) = square_of(&event).filter(|_| !event.repeat()) {
            session.mark(stroke, square);
        }
    };
    view! {
        <div
            class="board-editor marker"
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=pointer_up
            on:keydown=key_down
            // A screen reader's click has no pointer events, and its `detail` is 0.
            on:click=move |event| {
                if let (Some(square), 0) = (square_of(&event), event.detail()) {
                    session.mark(SquareAction::Cycle, square)
                }
            }
        >
            {children()}
        </div>
    }
}
