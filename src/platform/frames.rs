use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;

#[derive(Default)]
struct Pending {
    frame: Option<AnimationFrame>,
    call: Option<Timeout>,
}

/// Runs a callback once per frame, with the milliseconds since the last call, until this is
/// dropped.
///
/// The call comes just after the frame is drawn. Changing the page and painting it are then two
/// short tasks instead of one long one, and a key press or a click can be handled between them.
pub struct FrameLoop {
    _pending: Rc<RefCell<Pending>>,
}

impl FrameLoop {
    pub fn start(on_frame: impl FnMut(f64) + 'static) -> Self {
        let pending = Rc::default();
        request(Rc::downgrade(&pending), super::now(), Box::new(on_frame));
        Self { _pending: pending }
    }
}

fn request(pending: Weak<RefCell<Pending>>, previous: f64, mut on_frame: Box<dyn FnMut(f64)>) {
    let Some(slot) = pending.upgrade() else { return };
    slot.borrow_mut().frame = Some(request_animation_frame(move |time| {
        let Some(slot) = pending.upgrade() else { return };
        slot.borrow_mut().call = Some(Timeout::new(0, move || {
            on_frame(time - previous);
            request(pending, time, on_frame);
        }));
    }));
}
