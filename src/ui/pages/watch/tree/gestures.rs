//! The pointer on the tree: hover, click, drag, pinch and wheel.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::Viewer;
use crate::player::gesture::{Grip, Motion, wheel_zoom};
use crate::player::watch::tree::Aim;
use crate::ui::shortcuts::control_of;

struct Gestures {
    viewer: Viewer,
    element: Element,
    grip: Grip,
    /// Playback redraws the tree between a press and its release, so the node is noted at the press.
    pressed: Option<u64>,
}

type Handler = fn(&mut Gestures, &Event);

const HANDLERS: [(&str, Handler); 11] = [
    ("pointerdown", Gestures::press),
    ("pointermove", Gestures::glide),
    ("pointerup", Gestures::release),
    ("pointercancel", |gestures, _| gestures.grip = Grip::default()),
    ("pointerleave", |gestures, _| gestures.viewer.pointed.set(None)),
    ("wheel", Gestures::scroll),
    ("click", Gestures::click),
    // A click must not take the focus, or the arrow keys would stop stepping.
    ("mousedown", |_, event| event.prevent_default()),
    ("keydown", |gestures, event| gestures.viewer.on_key(event.unchecked_ref())),
    ("focus", |Gestures { viewer, .. }, _| {
        viewer
            .pointed
            .set(Some(viewer.tree.with_untracked(|tree| tree.nodes[tree.current].position)))
    }),
    ("blur", |gestures, _| _ = gestures.viewer.pointed.try_set(None)),
];

pub fn listen(element: &Element, viewer: &Viewer) {
    let gestures = Gestures {
        viewer: *viewer,
        element: element.clone(),
        grip: Grip::default(),
        pressed: None,
    };
    let gestures = Rc::new(RefCell::new(gestures));
    let listeners = HANDLERS.map(|(name, handle)| {
        let (gestures, options) =
            (gestures.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(element, name, options, move |event| {
            handle(&mut gestures.borrow_mut(), event)
        })
    });
    StoredValue::new_local(listeners);
}

fn node_of(event: &Event) -> Option<u64> {
    control_of(event, "[role=treeitem]")?.id().strip_prefix("node-")?.parse().ok()
}

impl Gestures {
    /// Where an event happened, in the picture's own pixels.
    fn point(&self, event: &MouseEvent) -> (f64, f64) {
        let bounds = self.element.get_bounding_client_rect();
        let scale = self.viewer.frame.get_untracked().width / bounds.width();
        (
            (f64::from(event.client_x()) - bounds.left()) * scale,
            (f64::from(event.client_y()) - bounds.top()) * scale,
        )
    }

    fn press(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if pointer.button() == 0 {
            self.pressed = node_of(event);
            self.grip.press(pointer.pointer_id(), self.point(pointer));
            _ = self.element.set_pointer_capture(pointer.pointer_id());
        }
    }

    fn glide(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        if self.grip.is_empty() {
            let node = node_of(event);
            self.viewer.pointed.maybe_update(|pointed| std::mem::replace(pointed, node) != node);
        } else if let Some(motion) = self.grip.glide(pointer.pointer_id(), self.point(pointer)) {
            self.viewer.pointed.set(None);
            self.apply(motion);
        }
    }

    fn release(&mut self, event: &Event) {
        let is_tap = self.grip.release(event.unchecked_ref::<PointerEvent>().pointer_id());
        if let Some(position) = self.pressed.take().filter(|_| is_tap) {
            self.viewer.pointed.set(None);
            self.viewer.activate(position);
        }
    }

    /// A click with no pointer behind it comes from a screen reader.
    fn click(&mut self, event: &Event) {
        if let (0, Some(position)) = (event.unchecked_ref::<MouseEvent>().detail(), node_of(event))
        {
            self.viewer.activate(position);
        }
    }

    fn scroll(&mut self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        event.prevent_default();
        self.apply(Motion {
            pan: (0.0, 0.0),
            zoom: wheel_zoom(wheel.delta_y()),
            about: self.point(wheel),
        });
    }

    fn apply(&self, Motion { pan, zoom, about }: Motion) {
        let camera = self.viewer.camera.get_untracked();
        self.viewer.aim.set(Aim::Free(camera.panned(pan.0, pan.1).zoomed(zoom, about)));
    }
}
