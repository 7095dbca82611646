//! The files in a drop or a file input, with their paths, and those in any folders among them.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

/// The listing stops here, in case someone drops their whole disk.
const MAX_FILES: usize = 20_000;

#[wasm_bindgen]
extern "C" {
    type Item;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn entry(this: &Item) -> Option<Entry>;

    type Entry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_directory(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn full_path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, on_file: &Function, on_error: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn reader(this: &Entry) -> Reader;

    type Reader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_some(this: &Reader, on_entries: &Function, on_error: &Function);
}

/// A file's path, and the file if it can be opened.
pub type Listed = (String, Option<File>);

pub fn chosen(files: &FileList) -> Vec<Listed> {
    let with_path = |file: File| {
        let path =
            Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|it| it.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), Some(file))
    };
    (0..files.length()).filter_map(|index| files.get(index)).map(with_path).collect()
}

/// A drop's data can be reached only during its event, so this takes it at once. The result is
/// `None` if there are too many files to list.
pub fn dropped(data: &DataTransfer) -> impl Future<Output = Option<Vec<Listed>>> + use<> {
    let items =
        Reflect::get(data, &"items".into()).map(|items| Array::from(&items)).unwrap_or_default();
    let mut entries: Vec<_> =
        items.iter().filter_map(|item| item.unchecked_into::<Item>().entry()).collect();
    let has_folder = entries.iter().any(Entry::is_directory);
    let plain = data.files().filter(|_| !has_folder).map(|files| chosen(&files));
    async move {
        if plain.is_some() {
            return plain;
        }
        let mut listed = vec![];
        while let Some(entry) = entries.pop() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            if !entry.is_directory() {
                let file =
                    JsFuture::from(Promise::new(&mut |done, failed| entry.file(&done, &failed)));
                listed.push((path, file.await.ok().map(JsCast::unchecked_into)));
            } else if list_folder(&entry, &mut entries).await.is_none() {
                listed.push((path, None));
            }
            if listed.len() + entries.len() > MAX_FILES {
                return None;
            }
        }
        Some(listed)
    }
}

async fn list_folder(folder: &Entry, entries: &mut Vec<Entry>) -> Option<()> {
    let reader = folder.reader();
    loop {
        let some =
            JsFuture::from(Promise::new(&mut |done, failed| reader.read_some(&done, &failed)));
        let some = Array::from(&some.await.ok()?);
        if some.length() == 0 {
            return Some(());
        }
        entries.extend(some.iter().map(JsCast::unchecked_into));
    }
}
