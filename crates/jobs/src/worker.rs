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
    /// Milliseconds on a monotonic clock, in a page or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The length of a time slice. WebKit may fail to terminate a worker that is inside a wasm loop, so
/// the worker leaves the loop this often.
const SLICE_MS: f64 = 40.0;

/// 32 MB, in wasm pages. Wasm memory never shrinks, so a worker that has more than this is
/// terminated after its job.
const MAX_PAGES_FOR_REUSE: usize = 512;

/// Serves the page's requests, one at a time, for as long as the worker lives. `work` runs one time
/// slice of a request.
///
/// # Panics
/// If a message cannot be decoded or sent. The page sees that as a failed worker.
pub fn serve<Request: DeserializeOwned + 'static>(work: fn(&mut Request, Clock, f64) -> Reply) {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    // The current request, and the time at which it arrived.
    let job: Rc<RefCell<Option<(Request, f64)>>> = Rc::default();
    // The worker starts the next slice by posting a message to itself, which avoids the 4 ms that a
    // timer would wait.
    let next_slice = MessageChannel::new().expect("a worker can open a channel");

    let run_slice = {
        let (scope, job, next_slice) = (scope.clone(), job.clone(), next_slice.port2());
        move || {
            let Some((mut request, started_at)) = job.take() else { return };
            let reply = work(&mut request, &mut || now() - started_at, SLICE_MS);
            if matches!(reply, Reply::Report { is_last: false, .. }) {
                job.replace(Some((request, started_at)));
                next_slice.post_message(&JsValue::NULL).expect("an open port takes a message");
            } else if core::arch::wasm32::memory_size::<0>() > MAX_PAGES_FOR_REUSE {
                send(&scope, &Reply::TooLargeToReuse);
            }
            send(&scope, &reply);
        }
    };
    let run_next_slice = run_slice.clone();
    EventListener::new(&next_slice.port1(), "message", move |_| run_next_slice()).forget();
    next_slice.port1().start();
    EventListener::new(&scope, "message", move |event| {
        let request = decode(&bytes_of(event)).expect("the page is of the same build");
        job.replace(Some((request, now())));
        run_slice();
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

/// The bytes of a message. Empty if its data is not a byte array.
pub fn bytes_of(event: &Event) -> Vec<u8> {
    let data = event.unchecked_ref::<MessageEvent>().data();
    data.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).unwrap_or_default()
}
