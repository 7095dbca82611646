//! Program's editor and its sandbox, which are JavaScript in `python/`. Each is loaded when it is
//! first wanted, so no other page downloads them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Promise, Uint8Array};
use model::pages::program::{Phase, StartFailure};
use program::{Interruption, Request};
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;

    /// `python/editor.js`.
    type EditorModule;
    #[wasm_bindgen(method, js_name = openEditor)]
    fn open_editor(
        this: &EditorModule,
        host: &HtmlElement,
        label: &str,
        hint: &str,
        on_edit: &JsValue,
    ) -> JsEditor;

    type JsEditor;
    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &JsEditor, text: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &JsEditor, lit: usize, suspect: usize, in_view: usize);
    #[wasm_bindgen(method)]
    fn destroy(this: &JsEditor);

    /// `python/sandbox.js`.
    #[derive(Clone)]
    type SandboxModule;
    #[wasm_bindgen(method)]
    fn run(this: &SandboxModule, request: &str, seconds: f64, on_stage: &JsValue) -> JsRun;
    #[wasm_bindgen(method)]
    fn prepare(this: &SandboxModule);
    #[wasm_bindgen(method)]
    fn release(this: &SandboxModule);

    type JsRun;
    #[wasm_bindgen(method, getter)]
    fn result(this: &JsRun) -> Promise;
    #[wasm_bindgen(method)]
    fn stop(this: &JsRun);
}

thread_local! {
    static SANDBOX: RefCell<Option<SandboxModule>> = const { RefCell::new(None) };
}

/// Imports a module from the folder that `index.html` names.
async fn import<Module: JsCast>(name: &str) -> Option<Module> {
    let folder =
        super::document()?.query_selector("meta[name=python]").ok()??.get_attribute("content")?;
    let module = JsFuture::from(import_module(&format!("../{folder}/{name}"))).await.ok()?;
    Some(module.unchecked_into())
}

/// A code editor inside an element. Dropping it closes the editor.
pub struct Editor {
    editor: JsEditor,
    _on_edit: Closure<dyn Fn(String)>,
}

impl Editor {
    /// `None` if it could not be downloaded.
    pub async fn open(
        host: &HtmlElement,
        label: &str,
        hint: &str,
        on_edit: impl Fn(String) + 'static,
    ) -> Option<Self> {
        let (module, on_edit) =
            (import::<EditorModule>("editor.js").await?, Closure::<dyn Fn(String)>::new(on_edit));
        Some(Self {
            editor: module.open_editor(host, label, hint, on_edit.as_ref()),
            _on_edit: on_edit,
        })
    }

    /// This does not call `on_edit`.
    pub fn set_text(&self, text: &str) {
        self.editor.set_text(text);
    }

    /// Lights one line, underlines another, and scrolls to a third.
    pub fn mark(&self, lit: Option<usize>, suspect: Option<usize>, in_view: Option<usize>) {
        self.editor.mark(lit.unwrap_or(0), suspect.unwrap_or(0), in_view.unwrap_or(0));
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

pub enum RunEvent {
    Phase(Phase),
    /// What was recorded, and what ended the program if it did not end by itself.
    Ended(Vec<u8>, Option<Interruption>),
    Failed(StartFailure),
}

/// A program in the sandbox. Dropping it ends the program, and no event arrives after that.
pub struct RunningProgram(Rc<Control>);

#[derive(Default)]
struct Control {
    run: RefCell<Option<JsRun>>,
    is_dropped: Cell<bool>,
}

impl RunningProgram {
    /// Events always arrive later, never during this call.
    pub fn start(request: &Request, seconds: u64, on_event: impl Fn(RunEvent) + 'static) -> Self {
        let (control, request) = (Rc::<Control>::default(), request.to_json());
        let shared = control.clone();
        let send = Rc::new(move |event| {
            if !shared.is_dropped.get() {
                on_event(event);
            }
        });
        let handle = Self(control.clone());
        spawn_local(async move {
            let Some(sandbox) = import::<SandboxModule>("sandbox.js").await else {
                return send(RunEvent::Failed(StartFailure::NotDownloaded));
            };
            if control.is_dropped.get() {
                return;
            }
            let send_phase = send.clone();
            let on_stage = Closure::<dyn Fn(String, f64)>::new(move |stage: String, fraction| {
                send_phase(RunEvent::Phase(match stage.as_str() {
                    "downloading" => Phase::Downloading(fraction),
                    "starting" => Phase::Starting,
                    _ => Phase::Running,
                }))
            });
            let run = sandbox.run(&request, seconds as f64, on_stage.as_ref());
            let result = JsFuture::from(run.result());
            control.run.replace(Some(run));
            SANDBOX.set(Some(sandbox));
            send(result.await.map_or(RunEvent::Failed(StartFailure::NotStarted), |it| {
                event_of(&it.unchecked_into())
            }));
        });
        handle
    }

    /// Ends the program, and goes on to send what was recorded.
    pub fn stop(&self) {
        self.0.run.borrow().iter().for_each(JsRun::stop);
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.0.is_dropped.set(true);
        self.stop();
    }
}

fn event_of(result: &Array) -> RunEvent {
    let ended = |interruption| {
        RunEvent::Ended(result.get(1).unchecked_into::<Uint8Array>().to_vec(), interruption)
    };
    match result.get(0).as_string().unwrap_or_default().as_str() {
        "ended" => ended(None),
        "stopped" => ended(Some(Interruption::Stopped)),
        "timed-out" => ended(Some(Interruption::TimedOut)),
        "died" => ended(Some(Interruption::Died)),
        "not-downloaded" => RunEvent::Failed(StartFailure::NotDownloaded),
        "refused" => RunEvent::Failed(StartFailure::Refused),
        _ => RunEvent::Failed(StartFailure::NotStarted),
    }
}

/// Starts an interpreter for the next run, if there has been a run before.
pub fn prepare_next_run() {
    SANDBOX.with_borrow(|sandbox| sandbox.iter().for_each(SandboxModule::prepare));
}

/// Ends the interpreter that is waiting for a run.
pub fn release() {
    SANDBOX.with_borrow(|sandbox| sandbox.iter().for_each(SandboxModule::release));
}
