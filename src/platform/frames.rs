use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_render::{AnimationFrame, request_animation_frame};

type Pending = RefCell<Option<AnimationFrame>>;

/// Calls back once a frame with the milliseconds since the last call, until it is dropped.
pub struct FrameLoop {
    _pending: Rc<Pending>,
}

impl FrameLoop {
    pub fn start(on_frame: impl FnMut(f64) + 'static) -> Self {
        let pending = Rc::default();
        request(Rc::downgrade(&pending), super::now(), Box::new(on_frame));
        Self { _pending: pending }
    }
}

fn request(pending: Weak<Pending>, previous: f64, mut on_frame: Box<dyn FnMut(f64)>) {
    let Some(slot) = pending.upgrade() else { return };
    slot.replace(Some(request_animation_frame(move |time| {
        on_frame(time - previous);
        request(pending, time, on_frame);
    })));
}
