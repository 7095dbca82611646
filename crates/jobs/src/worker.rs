//! The worker's side of a job: take a request, work on it in slices, and report after each.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageChannel, MessageEvent};

use crate::{Clock, Reply, decode, encode};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, in a page or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// WebKit may not stop a worker that is inside a wasm loop, so the loop is left this often.
const SLICE_MS: f64 = 40.0;

/// Wasm memory never shrinks, so a worker with more than these 32 MB is ended after its job.
const MOST_PAGES_KEPT: usize = 512;

/// Serves the page's requests, one at a time, for as long as the worker lives. `work` does a
/// slice of one.
///
/// # Panics
/// If a message cannot be read or sent, which the page hears of as a failed worker.
pub fn serve<Request: DeserializeOwned + 'static>(work: fn(&mut Request, Clock, f64) -> Reply) {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    // The request, and when it came.
    let job: Rc<RefCell<Option<(Request, f64)>>> = Rc::default();
    // A message to itself starts the next slice, without the 4 ms that a timer would wait.
    let alarm = MessageChannel::new().expect("a worker can open a channel");

    let work_a_slice = {
        let (scope, job, alarm) = (scope.clone(), job.clone(), alarm.port2());
        move || {
            let Some((mut request, started_at)) = job.take() else { return };
            let reply = work(&mut request, &mut || now() - started_at, SLICE_MS);
            if matches!(reply, Reply::Report { is_last: false, .. }) {
                job.replace(Some((request, started_at)));
                alarm.post_message(&JsValue::NULL).expect("an open port takes a message");
            } else if core::arch::wasm32::memory_size::<0>() > MOST_PAGES_KEPT {
                send(&scope, &Reply::Bloated);
            }
            send(&scope, &reply);
        }
    };
    let carry_on = work_a_slice.clone();
    EventListener::new(&alarm.port1(), "message", move |_| carry_on()).forget();
    alarm.port1().start();
    EventListener::new(&scope, "message", move |event| {
        let request = decode(&bytes_of(event)).expect("the page is of the same build");
        job.replace(Some((request, now())));
        work_a_slice();
    })
    .forget();

    send(&scope, &Reply::Ready);
}

fn send(scope: &DedicatedWorkerGlobalScope, reply: &Reply) {
    let message = Uint8Array::from(encode(reply).as_slice());
    scope
        .post_message_with_transfer(&message, &Array::of1(&message.buffer()))
        .expect("the page takes bytes");
}

/// The bytes of a message, or none if it is something else.
pub fn bytes_of(event: &Event) -> Vec<u8> {
    let data = event.unchecked_ref::<MessageEvent>().data();
    data.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).unwrap_or_default()
}
