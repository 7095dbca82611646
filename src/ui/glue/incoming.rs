//! Text that is pasted on a page, and files that are dropped on it.

use check::notation::NotationError;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::import::Source;
use model::pages::Link;
use model::pages::class::{self, ClassLink, Refusal, Setup};
use model::text::format;
use model::text::words::boards;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Event, File, FileList};

use super::address::Address;
use super::kept::{keep, take};
use super::on_window;
use super::shell::Shell;
use super::shortcuts::closest_to_target;
use crate::platform::files;
use crate::platform::folders::{self, Listed};

pub fn pasted_text(paste: &Event) -> Option<String> {
    paste.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()
}

/// Calls `listener` with text that is pasted anywhere except in a field.
pub fn on_pasted_text(listener: impl Fn(String) + 'static) {
    on_window(ev::paste, move |event| {
        if closest_to_target(&event, "input:not([type=range]), textarea, .code-editor").is_none() {
            // A pasted picture has no text, and must not replace the user's work with nothing.
            pasted_text(&event)
                .filter(|text| !text.trim().is_empty())
                .into_iter()
                .for_each(&listener);
        }
    });
}

/// Reads a text file, unless `check_length` refuses its size.
///
/// # Errors
/// If the file cannot be read as text. The error is a message for the user.
pub async fn read_file(
    file: &File,
    check_length: fn(usize) -> Result<(), NotationError>,
) -> Result<String, String> {
    let not_read = |error| boards::not_read(&Source::File(file.name()), &error);
    check_length(format::index(format::floor_u64(file.size()))).map_err(not_read)?;
    files::read_text(file).await.ok_or_else(|| boards::not_opened(&file.name()))?.map_err(not_read)
}

/// Calls `listener` with a file that is dropped on the page. Several at once are refused.
pub fn on_dropped_file(listener: impl Fn(File) + 'static) {
    let shell = Shell::get();
    on_drop(move |_, files| match files.length() {
        1 => files.get(0).into_iter().for_each(&listener),
        count => shell.alert(boards::several_files(count)),
    });
}

/// Calls `listener` with all the files that are dropped on the page, and those in any folders.
pub fn on_dropped_files(listener: impl Fn(Vec<Listed>) + Copy + 'static) {
    let (shell, is_open) = (Shell::get(), StoredValue::new(()));
    on_drop(move |data, _| {
        let listing = folders::dropped(&data);
        spawn_local(async move {
            match listing.await {
                _ if is_open.is_disposed() => {}
                Some(files) => listener(files),
                None => shell.alert(class::words::refused(Refusal::TooMany)),
            }
        });
    });
}

fn on_drop(listener: impl Fn(DataTransfer, FileList) + 'static) {
    on_window(ev::dragover, |event| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    on_window(ev::drop, move |event| {
        let Some(data) = event.data_transfer() else { return };
        if let Some(files) = data.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            listener(data, files);
        }
    });
}

/// Files that were dropped on another page, and are on their way to Class.
struct ForClass(Vec<Listed>);

pub fn send_to_class(address: Address, setup: Setup, files: Vec<Listed>) {
    keep(ForClass(files));
    address.go_to(&Link::Class(ClassLink { setup, ..ClassLink::default() }));
}

pub fn take_files_for_class() -> Option<Vec<Listed>> {
    take::<ForClass>().map(|sent| sent.0)
}
