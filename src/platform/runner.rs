//! The page's side of a job. This is the one place that starts and stops workers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use jobs::worker::bytes_of;
use jobs::{Dispatch, Failure, Reply};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Worker;

use super::now;

pub const MAX_IDLE_WORKERS: u32 = 4;

pub enum JobEvent<R> {
    Progress(R),
    Done(R),
    Failed(Failure),
}

thread_local! {
    /// Idle workers, each with the name of its program. A reused worker starts at once, and the
    /// browser has already optimised its code.
    static IDLE: RefCell<Vec<(&'static str, Worker)>> = const { RefCell::new(vec![]) };
    static WORKERS_STARTED: Cell<u64> = const { Cell::new(0) };
}

pub fn has_idle_worker<J: Dispatch>() -> bool {
    IDLE.with_borrow(|idle| idle.iter().any(|&(program, _)| program == J::PROGRAM))
}

pub fn end_idle_workers() {
    for (_, worker) in IDLE.take() {
        worker.terminate();
    }
}

/// Terminates all but the newest few idle workers. Counting solutions may have used dozens, and
/// each holds megabytes.
pub fn end_spare_workers() {
    IDLE.with_borrow_mut(|idle| {
        let spare = idle.len().saturating_sub(MAX_IDLE_WORKERS as usize);
        idle.drain(..spare).for_each(|(_, worker)| worker.terminate());
    });
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a small count")]
pub fn cores() -> u32 {
    let reported =
        web_sys::window().map_or(1.0, |window| window.navigator().hardware_concurrency());
    (reported as u32).max(1)
}

pub fn has_simd() -> bool {
    // A module of one function: (func (drop (i8x16.popcnt (i8x16.splat (i32.const 0)))))
    const MODULE: &[u8] = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x0b\x01\x09\0\x41\0\xfd\x0f\xfd\x62\x1a\x0b";
    js_sys::WebAssembly::validate(&Uint8Array::from(MODULE)).unwrap_or(false)
}

/// The bytes that all running jobs may use between them: 768 MB, or less on a small device.
pub fn memory_budget() -> usize {
    const MAX_BYTES: usize = 768_000_000;
    let Some(window) = web_sys::window() else { return MAX_BYTES };
    let gigabytes = js_sys::Reflect::get(&window.navigator(), &"deviceMemory".into())
        .ok()
        .and_then(|value| value.as_f64());
    match gigabytes {
        Some(..2.0) => MAX_BYTES / 4,
        Some(..8.0) => MAX_BYTES / 2,
        // Safari and Firefox do not report memory, so a touch screen is taken to mean a phone.
        None if window.navigator().max_touch_points() > 0 => MAX_BYTES / 2,
        _ => MAX_BYTES,
    }
}

/// A job in a worker. Dropping it stops the work, and no event arrives after that.
pub struct RunningJob {
    connection: Rc<Connection>,
    _listeners: Vec<EventListener>,
    _failure: Option<Timeout>,
}

impl RunningJob {
    /// The time at which the job was sent to the worker. `None` while the worker is loading.
    pub fn started_at(&self) -> Option<f64> {
        self.connection.started_at.get()
    }
}

/// Starts a job. Events always arrive later, never during this call.
pub fn start<J: Dispatch>(job: J, on_event: impl Fn(JobEvent<J::Report>) + 'static) -> RunningJob {
    let on_encoded_event = move |event: JobEvent<&[u8]>| {
        let decode_report = |bytes, wrap: fn(J::Report) -> JobEvent<J::Report>| {
            jobs::decode(bytes).map_or(JobEvent::Failed(Failure::Died), wrap)
        };
        on_event(match event {
            JobEvent::Progress(bytes) => decode_report(bytes, JobEvent::Progress),
            JobEvent::Done(bytes) => decode_report(bytes, JobEvent::Done),
            JobEvent::Failed(failure) => JobEvent::Failed(failure),
        });
    };
    let (program, request) = job.dispatch(J::USES_SIMD && has_simd());
    connect(program, request, Box::new(on_encoded_event))
}

fn connect(program: &'static str, request: Vec<u8>, on_event: EventCallback) -> RunningJob {
    let reused = IDLE.with_borrow_mut(|idle| {
        Some(idle.remove(idle.iter().rposition(|&(other, _)| other == program)?).1)
    });
    let is_reused = reused.is_some();
    let worker = reused.or_else(|| Worker::new(&worker_url(program)).ok());
    let connection = Rc::new(Connection {
        program,
        worker: RefCell::new(worker.clone()),
        request: Cell::new(Some(request)),
        started_at: Cell::new(None),
        is_too_large_to_reuse: Cell::new(false),
        on_event,
    });

    let listen = |worker: &Worker, name, handle: fn(&Connection, &web_sys::Event)| {
        let connection = connection.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(worker, name, options, move |event| {
            handle(&connection, event)
        })
    };
    let listeners = worker.iter().flat_map(|worker| {
        [
            listen(worker, "message", Connection::on_message),
            listen(worker, "error", Connection::on_error),
        ]
    });
    let listeners = listeners.collect();
    // A reused worker gets the job at once, so that it works while the page draws. A new worker
    // gets it after reporting that it is ready.
    let has_started = worker.is_some() && (!is_reused || connection.send_request());
    let failure = (!has_started).then(|| {
        let connection = connection.clone();
        connection.stop();
        let failure = if is_reused { Failure::Died } else { Failure::NotLoaded };
        Timeout::new(0, move || (connection.on_event)(JobEvent::Failed(failure)))
    });
    RunningJob { connection, _listeners: listeners, _failure: failure }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static APP_SCRIPT: String;
}

/// The URL for a new worker. Workers are beside the app's script, in their build's folder. Each
/// gets a unique URL, because WebKit lets workers that start together from one URL bypass the
/// service worker.
fn worker_url(program: &str) -> String {
    let number = WORKERS_STARTED.replace(WORKERS_STARTED.get() + 1);
    APP_SCRIPT.with(|script| {
        let folder = script.trim_end_matches(|letter| letter != '/');
        format!("{folder}worker-loader.js?program={program}&number={number}")
    })
}

type EventCallback = Box<dyn Fn(JobEvent<&[u8]>)>;

struct Connection {
    program: &'static str,
    /// Taken when the job ends, however it ends.
    worker: RefCell<Option<Worker>>,
    /// Taken when it is sent. A message sent before the worker is ready would be lost.
    request: Cell<Option<Vec<u8>>>,
    started_at: Cell<Option<f64>>,
    is_too_large_to_reuse: Cell<bool>,
    on_event: EventCallback,
}

impl Connection {
    /// Sends the job to the worker, and returns whether that succeeded.
    fn send_request(&self) -> bool {
        let (Some(worker), Some(request)) = (self.worker.borrow().clone(), self.request.take())
        else {
            return false;
        };
        let message = Uint8Array::from(request.as_slice());
        self.started_at.set(Some(now()));
        worker.post_message_with_transfer(&message, &Array::of1(&message.buffer())).is_ok()
    }

    fn on_message(&self, event: &web_sys::Event) {
        if self.worker.borrow().is_none() {
            return;
        }
        // The encoded reply is dropped here, before its report is decoded.
        let reply = jobs::decode(&bytes_of(event));
        match reply {
            Some(Reply::Ready) => {
                if !self.send_request() {
                    self.fail(Failure::Died);
                }
            }
            Some(Reply::Report { bytes, is_last: false }) => {
                (self.on_event)(JobEvent::Progress(&bytes));
            }
            Some(Reply::Report { bytes, is_last: true }) => {
                if self.is_too_large_to_reuse.get() {
                    self.stop();
                }
                IDLE.with_borrow_mut(|idle| {
                    idle.extend(self.worker.take().map(|worker| (self.program, worker)))
                });
                (self.on_event)(JobEvent::Done(&bytes));
            }
            Some(Reply::TooLargeToReuse) => self.is_too_large_to_reuse.set(true),
            None => self.fail(Failure::OtherBuild),
        }
    }

    fn on_error(&self, event: &web_sys::Event) {
        // Without this, the error would be raised again in the page.
        event.prevent_default();
        self.fail(if self.request.take().is_some() { Failure::NotLoaded } else { Failure::Died });
    }

    fn fail(&self, failure: Failure) {
        if self.stop() {
            (self.on_event)(JobEvent::Failed(failure));
        }
    }

    /// Terminates the worker, and returns whether there was one to terminate.
    fn stop(&self) -> bool {
        self.worker.take().inspect(Worker::terminate).is_some()
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.connection.stop();
    }
}
