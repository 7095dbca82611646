//! Turns pointer and wheel events into gestures, for a picture that pans and zooms.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use model::drawing::gesture::{Motion, Pointers, wheel_zoom};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::shortcuts::clear_focus;

/// Points and lengths are in pixels, from the element's top left corner.
#[derive(Clone, Copy)]
pub enum Gesture {
    Hover((f64, f64)),
    Leave,
    Press((f64, f64)),
    /// The pointer was released where it was pressed.
    Tap((f64, f64)),
    Move(Motion),
    /// The browser has taken the touch over, to scroll the page.
    Cancel,
}

struct Recogniser {
    element: Element,
    pointers: Pointers,
}

type EventHandler = fn(&mut Recogniser, &Event) -> Option<Gesture>;

const HANDLERS: [(&str, EventHandler); 7] = [
    ("pointerdown", Recogniser::press),
    ("pointermove", Recogniser::pointer_move),
    ("pointerup", Recogniser::release),
    ("pointerleave", |_, _| Some(Gesture::Leave)),
    ("wheel", Recogniser::scroll),
    ("pointercancel", |recogniser, _| {
        recogniser.pointers = Pointers::default();
        Some(Gesture::Cancel)
    }),
    ("mousedown", |_, event| {
        clear_focus(event);
        None
    }),
];

/// Reports the gestures on `element` for as long as the current component lives.
pub fn listen(element: &Element, on_gesture: impl Fn(Gesture) + 'static) {
    let on_gesture = Rc::new(on_gesture);
    let recogniser = Rc::new(RefCell::new(Recogniser {
        element: element.clone(),
        pointers: Pointers::default(),
    }));
    let listeners = HANDLERS.map(|(name, handle)| {
        let (recogniser, on_gesture) = (recogniser.clone(), on_gesture.clone());
        EventListener::new_with_options(
            element,
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let gesture = handle(&mut recogniser.borrow_mut(), event);
                gesture.into_iter().for_each(&*on_gesture);
            },
        )
    });
    StoredValue::new_local(listeners);
}

impl Recogniser {
    fn point(&self, event: &MouseEvent) -> (f64, f64) {
        let bounds = self.element.get_bounding_client_rect();
        (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top())
    }

    fn press(&mut self, event: &Event) -> Option<Gesture> {
        let pointer =
            Some(event.unchecked_ref::<PointerEvent>()).filter(|pointer| pointer.button() == 0)?;
        self.pointers.press(pointer.pointer_id(), self.point(pointer));
        _ = self.element.set_pointer_capture(pointer.pointer_id());
        Some(Gesture::Press(self.point(pointer)))
    }

    fn pointer_move(&mut self, event: &Event) -> Option<Gesture> {
        let pointer: &PointerEvent = event.unchecked_ref();
        // A context menu can swallow the release.
        if pointer.buttons() == 0 {
            self.pointers.release(pointer.pointer_id());
        }
        if self.pointers.is_empty() {
            return Some(Gesture::Hover(self.point(pointer)));
        }
        self.pointers.move_to(pointer.pointer_id(), self.point(pointer)).map(Gesture::Move)
    }

    fn release(&mut self, event: &Event) -> Option<Gesture> {
        let pointer: &PointerEvent = event.unchecked_ref();
        self.pointers.release(pointer.pointer_id()).then(|| Gesture::Tap(self.point(pointer)))
    }

    fn scroll(&mut self, event: &Event) -> Option<Gesture> {
        let wheel: &WheelEvent = event.dyn_ref()?;
        event.prevent_default();
        Some(Gesture::Move(Motion {
            pan: (0.0, 0.0),
            zoom: wheel_zoom(wheel.delta_y()),
            about: self.point(wheel),
        }))
    }
}
