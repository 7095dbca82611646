//! Lets the user edit a board, with a pointer or the keyboard.

use engine::{Board, Square};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use model::drawing::gesture::is_too_far_for_tap;
use model::pages::sandbox::Edit;
use web_sys::Element;

use super::grid::square_of;

/// A pointer press that has not been released yet.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    square: Square,
    point: (f64, f64),
    has_left_square: bool,
}

/// Wraps a `BoardView` whose `is_editable` is set.
#[component]
pub fn BoardEditor(
    board: Memo<Board>,
    /// During a drag, the square that the queen came from and the empty square that it is over.
    dragged: RwSignal<Option<(Square, Square)>>,
    #[prop(into)] on_edit: Callback<Edit>,
    /// True if a press answers a question, so that a double click must not answer the next one.
    #[prop(optional)]
    is_question: bool,
    children: Children,
) -> impl IntoView {
    let press = StoredValue::new(None::<Press>);
    let has_queen = move |square| board.get_untracked().has_queen(square);

    let pointer_down = move |event: PointerEvent| {
        let Some(square) = square_of(&event).filter(|_| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        press.set_value(Some(Press {
            pointer: event.pointer_id(),
            square,
            point: point_of(&event),
            has_left_square: false,
        }));
        // Capture the pointer, so that a release outside the board is still reported.
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let current_press = move |event: &PointerEvent| {
        press.get_value().filter(|press| press.pointer == event.pointer_id())
    };
    let release = move || {
        press.set_value(None);
        dragged.try_update(Option::take).flatten()
    };
    let pointer_move = move |event: PointerEvent| {
        let Some(held) = current_press(&event) else { return };
        // A context menu can swallow the release.
        if event.buttons() == 0 {
            release();
            return;
        }
        if !held.has_left_square && !is_too_far_for_tap(held.point, point_of(&event)) {
            return;
        }
        let over = square_under(&event);
        press.set_value(Some(Press {
            has_left_square: held.has_left_square || over != Some(held.square),
            ..held
        }));
        let drag = over
            .filter(|&over| has_queen(held.square) && !has_queen(over))
            .map(|over| (held.square, over));
        if drag != dragged.get_untracked() {
            dragged.set(drag);
        }
    };

    let pointer_up = move |event: PointerEvent| {
        let Some(held) = current_press(&event) else { return };
        match release() {
            Some((from, to)) => on_edit.run(Edit::Move { from, to }),
            None if !held.has_left_square => on_edit.run(Edit::Toggle(held.square)),
            None => {}
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event) else { return };
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => on_edit.run(Edit::Toggle(square)),
            "Delete" | "Backspace" if has_queen(square) => on_edit.run(Edit::Toggle(square)),
            "Escape" if press.read_value().is_some() => _ = release(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="board-editor"
            class:single-press=is_question
            class:dragging=move || dragged.read().is_some()
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=pointer_up
            on:pointercancel=move |_| _ = release()
            on:keydown=key_down
            // A touch on a queen drags it, and any other scrolls the page.
            on:touchstart=move |event| {
                if square_of(&event).is_some_and(has_queen) {
                    event.prevent_default()
                }
            }
            // A screen reader clicks with no pointer.
            on:click=move |event| {
                if let (Some(square), 0) = (square_of(&event), event.detail()) {
                    on_edit.run(Edit::Toggle(square))
                }
            }
        >
            {children()}
        </div>
    }
}

pub fn point_of(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// The square under the pointer. The target of a captured pointer's events is always the square
/// where the press began, so this looks the element up by position.
#[expect(clippy::cast_possible_truncation, reason = "a pixel position fits any float")]
pub fn square_under(event: &PointerEvent) -> Option<Square> {
    let (x, y) = point_of(event);
    document().element_from_point(x as f32, y as f32)?.get_attribute("data-square")?.parse().ok()
}
