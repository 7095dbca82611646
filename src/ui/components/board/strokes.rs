//! Taps, drags and keys on a board that is marked or painted.

use engine::Square;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use model::drawing::gesture::is_too_far_for_tap;
use web_sys::Element;

use super::editor::{point_of, square_under};
use super::grid::square_of;
use crate::ui::glue::shortcuts::{closest_to_target, has_modifier};

/// One part of a drag, from one square to another.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Square,
    pub to: Square,
    pub is_first: bool,
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    point: (f64, f64),
    /// The last square that the pointer was over.
    square: Square,
    is_drag: bool,
}

/// Wraps a `BoardView` whose `is_editable` is set. Enter and Space are taps.
#[component]
pub fn StrokeInput(
    class: &'static str,
    #[prop(into)] on_tap: Callback<Square>,
    #[prop(into)] on_stroke: Callback<Stroke>,
    /// Gets any other key that is pressed on a square, and returns whether it has a use for it.
    #[prop(into)]
    on_key: Callback<(String, Square), bool>,
    /// True if a drag from a queen moves it.
    #[prop(optional)]
    drags_queens: bool,
    children: Children,
) -> impl IntoView {
    let press = StoredValue::new(None::<Press>);
    let press_for = move |event: &PointerEvent| {
        press.get_value().filter(|active| active.pointer == event.pointer_id())
    };

    let pointer_down = move |event: PointerEvent| {
        if let Some(square) =
            square_of(&event).filter(|_| event.is_primary() && event.button() == 0)
        {
            let (pointer, point) = (event.pointer_id(), point_of(&event));
            press.set_value(Some(Press { pointer, point, square, is_drag: false }));
            _ = event_target::<Element>(&event).set_pointer_capture(pointer);
        }
    };
    let pointer_move = move |event: PointerEvent| {
        let active = press_for(&event).filter(|active| {
            event.buttons() != 0
                && (active.is_drag || is_too_far_for_tap(active.point, point_of(&event)))
        });
        if let Some((active, to)) =
            active.zip(square_under(&event)).filter(|(active, to)| active.square != *to)
        {
            press.set_value(Some(Press { square: to, is_drag: true, ..active }));
            on_stroke.run(Stroke { from: active.square, to, is_first: !active.is_drag });
        }
    };
    let pointer_up = move |event: PointerEvent| {
        if let Some(active) = press_for(&event) {
            press.set_value(None);
            if !active.is_drag {
                on_tap.run(active.square);
            }
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event).filter(|_| !has_modifier(&event)) else { return };
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => on_tap.run(square),
            key if !event.repeat() && on_key.run((key.into(), square)) => {}
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class=format!("board-editor {class}")
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=pointer_up
            on:keydown=key_down
            // A touch on a queen drags it, and must not scroll the page.
            on:touchstart=move |event| {
                if drags_queens && closest_to_target(&event, "[data-has-queen]").is_some() {
                    event.prevent_default()
                }
            }
            // A screen reader's click has no pointer events, and its `detail` is 0.
            on:click=move |event| {
                if let (Some(square), 0) = (square_of(&event), event.detail()) {
                    on_tap.run(square)
                }
            }
        >
            {children()}
        </div>
    }
}
