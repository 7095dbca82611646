//! Makes the board something to play on, with a pointer or the keyboard.

use engine::{Board, Square};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use model::drawing::gesture::has_strayed;
use model::pages::sandbox::Edit;
use web_sys::Element;

use super::grid::square_of;

/// A press that has not been let go yet.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    square: Square,
    point: (f64, f64),
    has_left: bool,
}

/// Wraps a `BoardView` whose `is_editable` is set.
#[component]
pub fn BoardEditor(
    board: Memo<Board>,
    /// Where a queen was picked up, and the empty square that it is over.
    dragged: RwSignal<Option<(Square, Square)>>,
    #[prop(into)] on_edit: Callback<Edit>,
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
            has_left: false,
        }));
        // The drag goes on outside the board, so that letting go there is heard.
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let current_press = move |event: &PointerEvent| {
        press.get_value().filter(|press| press.pointer == event.pointer_id())
    };
    let let_go = move || {
        press.set_value(None);
        dragged.try_update(Option::take).flatten()
    };
    let pointer_move = move |event: PointerEvent| {
        let Some(held) = current_press(&event) else { return };
        // A context menu can swallow the release.
        if event.buttons() == 0 {
            let_go();
            return;
        }
        if !held.has_left && !has_strayed(held.point, point_of(&event)) {
            return;
        }
        let over = square_under(&event);
        press.set_value(Some(Press {
            has_left: held.has_left || over != Some(held.square),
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
        match let_go() {
            Some((from, to)) => on_edit.run(Edit::Move { from, to }),
            None if !held.has_left => on_edit.run(Edit::Toggle(held.square)),
            None => {}
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event) else { return };
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => on_edit.run(Edit::Toggle(square)),
            "Delete" | "Backspace" if has_queen(square) => on_edit.run(Edit::Toggle(square)),
            "Escape" => _ = let_go(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="board-editor"
            class:dragging=move || dragged.read().is_some()
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=pointer_up
            on:pointercancel=move |_| _ = let_go()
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

/// A captured pointer's events all name the square that it started on, so this asks the page.
#[expect(clippy::cast_possible_truncation, reason = "a pixel position fits any float")]
pub fn square_under(event: &PointerEvent) -> Option<Square> {
    let (x, y) = point_of(event);
    document().element_from_point(x as f32, y as f32)?.get_attribute("data-square")?.parse().ok()
}
