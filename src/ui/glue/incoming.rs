//! Text that is pasted on a page, and files that are dropped on it.

use leptos::ev;
use model::text::words::boards;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, File};

use super::on_window;
use super::shell::Shell;
use super::shortcuts::closest_to_target;

pub fn pasted_text(paste: &Event) -> Option<String> {
    paste.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()
}

/// Calls `listener` with text that is pasted anywhere except in a field.
pub fn on_pasted_text(listener: impl Fn(String) + 'static) {
    on_window(ev::paste, move |event| {
        if closest_to_target(&event, "input:not([type=range]), textarea, .code-editor").is_none() {
            pasted_text(&event).into_iter().for_each(&listener);
        }
    });
}

/// Calls `listener` with a file that is dropped on the page. Several at once are refused.
pub fn on_dropped_file(listener: impl Fn(File) + 'static) {
    let shell = Shell::get();
    on_window(ev::dragover, |event| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    on_window(ev::drop, move |event| {
        let Some(files) = event.data_transfer().and_then(|data| data.files()) else { return };
        let Some(file) = files.get(0) else { return };
        event.prevent_default();
        match files.length() {
            1 => listener(file),
            count => shell.alert(boards::several_files(count)),
        }
    });
}
