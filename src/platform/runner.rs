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

pub enum JobEvent<R> {
    Progress(R),
    Done(R),
    Failed(Failure),
}

thread_local! {
    /// Workers between jobs, each with the name of its program.
    /// One that has run before starts at once, with its code warm.
    static IDLE: RefCell<Vec<(&'static str, Worker)>> = const { RefCell::new(vec![]) };
    static STARTED: Cell<u64> = const { Cell::new(0) };
}

pub fn has_idle_worker() -> bool {
    IDLE.with_borrow(|idle| !idle.is_empty())
}

pub fn end_idle_workers() {
    for (_, worker) in IDLE.take() {
        worker.terminate();
    }
}

/// A count may have had dozens of workers, and each holds megabytes.
pub fn end_spare_workers() {
    const MOST_IDLE: usize = 4;
    IDLE.with_borrow_mut(|idle| {
        let spare = idle.len().saturating_sub(MOST_IDLE);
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
    const MOST: usize = 768_000_000;
    let Some(window) = web_sys::window() else { return MOST };
    let gigabytes = js_sys::Reflect::get(&window.navigator(), &"deviceMemory".into())
        .ok()
        .and_then(|value| value.as_f64());
    match gigabytes {
        Some(..2.0) => MOST / 4,
        Some(..8.0) => MOST / 2,
        // Safari and Firefox do not say, so a touch screen is taken as the sign of a phone.
        None if window.navigator().max_touch_points() > 0 => MOST / 2,
        _ => MOST,
    }
}

/// A job in a worker. Dropping it stops the work, and no event arrives after that.
pub struct Running {
    connection: Rc<Connection>,
    _listeners: Vec<EventListener>,
    _failure: Option<Timeout>,
}

impl Running {
    /// When the worker, once loaded, was handed the job.
    pub fn started_at(&self) -> Option<f64> {
        self.connection.started_at.get()
    }
}

/// Starts a job. Events always arrive later, never during this call.
pub fn start<J: Dispatch>(job: J, on_event: impl Fn(JobEvent<J::Report>) + 'static) -> Running {
    let decoded = move |event: JobEvent<&[u8]>| {
        let read = |bytes, wrap: fn(J::Report) -> JobEvent<J::Report>| {
            jobs::decode(bytes).map_or(JobEvent::Failed(Failure::Died), wrap)
        };
        on_event(match event {
            JobEvent::Progress(bytes) => read(bytes, JobEvent::Progress),
            JobEvent::Done(bytes) => read(bytes, JobEvent::Done),
            JobEvent::Failed(failure) => JobEvent::Failed(failure),
        });
    };
    let (program, request) = job.dispatch(J::USES_SIMD && has_simd());
    connect(program, request, Box::new(decoded))
}

fn connect(program: &'static str, request: Vec<u8>, on_event: Listener) -> Running {
    let warm = IDLE.with_borrow_mut(|idle| {
        Some(idle.remove(idle.iter().rposition(|&(other, _)| other == program)?).1)
    });
    let is_warm = warm.is_some();
    let worker = warm.or_else(|| Worker::new(&address_of(program)).ok());
    let connection = Rc::new(Connection {
        program,
        worker: RefCell::new(worker.clone()),
        request: Cell::new(Some(request)),
        started_at: Cell::new(None),
        is_bloated: Cell::new(false),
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
            listen(worker, "message", Connection::hear),
            listen(worker, "error", Connection::hear_error),
        ]
    });
    let listeners = listeners.collect();
    // At once, so that it works while the page draws. Only a new worker has to say that it is ready.
    let is_under_way = worker.is_some() && (!is_warm || connection.hand_over());
    let failure = (!is_under_way).then(|| {
        let connection = connection.clone();
        connection.stop();
        let failure = if is_warm { Failure::Died } else { Failure::NotLoaded };
        Timeout::new(0, move || (connection.on_event)(JobEvent::Failed(failure)))
    });
    Running { connection, _listeners: listeners, _failure: failure }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static APP_SCRIPT: String;
}

/// The workers are beside the app's script, in the folder of their build. Each has an address of its
/// own, since WebKit lets workers that start together from one address bypass the service worker.
fn address_of(program: &str) -> String {
    let number = STARTED.replace(STARTED.get() + 1);
    APP_SCRIPT.with(|script| {
        let folder = script.trim_end_matches(|letter| letter != '/');
        format!("{folder}worker-loader.js?program={program}&number={number}")
    })
}

type Listener = Box<dyn Fn(JobEvent<&[u8]>)>;

struct Connection {
    program: &'static str,
    /// Taken when the job ends, however it ends.
    worker: RefCell<Option<Worker>>,
    /// Taken when it is sent. A message sent before the worker is ready would be lost.
    request: Cell<Option<Vec<u8>>>,
    started_at: Cell<Option<f64>>,
    is_bloated: Cell<bool>,
    on_event: Listener,
}

impl Connection {
    /// Whether the worker took the job.
    fn hand_over(&self) -> bool {
        let (Some(worker), Some(request)) = (self.worker.borrow().clone(), self.request.take())
        else {
            return false;
        };
        let message = Uint8Array::from(request.as_slice());
        self.started_at.set(Some(now()));
        worker.post_message_with_transfer(&message, &Array::of1(&message.buffer())).is_ok()
    }

    fn hear(&self, event: &web_sys::Event) {
        if self.worker.borrow().is_none() {
            return;
        }
        // The encoded reply is dropped here, before its report is decoded.
        let reply = jobs::decode(&bytes_of(event));
        match reply {
            Some(Reply::Ready) => {
                if !self.hand_over() {
                    self.fail(Failure::Died);
                }
            }
            Some(Reply::Report { bytes, is_last: false }) => {
                (self.on_event)(JobEvent::Progress(&bytes));
            }
            Some(Reply::Report { bytes, is_last: true }) => {
                if self.is_bloated.get() {
                    self.stop();
                }
                IDLE.with_borrow_mut(|idle| {
                    idle.extend(self.worker.take().map(|worker| (self.program, worker)))
                });
                (self.on_event)(JobEvent::Done(&bytes));
            }
            Some(Reply::Bloated) => self.is_bloated.set(true),
            None => self.fail(Failure::OtherBuild),
        }
    }

    fn hear_error(&self, event: &web_sys::Event) {
        // Left alone, the error would be raised again in the page.
        event.prevent_default();
        self.fail(if self.request.take().is_some() { Failure::NotLoaded } else { Failure::Died });
    }

    fn fail(&self, failure: Failure) {
        if self.stop() {
            (self.on_event)(JobEvent::Failed(failure));
        }
    }

    /// Whether there was anything to stop.
    fn stop(&self) -> bool {
        self.worker.take().inspect(Worker::terminate).is_some()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.connection.stop();
    }
}
