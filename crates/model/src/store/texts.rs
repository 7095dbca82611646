//! Texts that are too long for a link. The link holds a number, and the browser tab holds the text.

use serde_json::json;

use super::record::Record;
use super::{SaveError, Storage};

const KEY_PREFIX: &str = "n-queens.text/";
const VERSION: u64 = 1;
/// No link has this number.
const DRAFT: u64 = 0;
/// Browsers give a site about this many characters. Trying to save more would only evict the rest.
const MAX_BYTES: usize = 5_000_000;

/// Saves a text under its number, and removes the texts with the lowest numbers to make room.
///
/// # Errors
/// If there is no room even then, or the storage is blocked.
pub fn save(
    storage: &impl Storage,
    number: u64,
    text: &str,
    file_name: Option<&str>,
) -> Result<(), SaveError> {
    let record = (text.len() <= MAX_BYTES)
        .then(|| Record::of(json!({ "version": VERSION, "text": text, "file": file_name })).text())
        .filter(|record| record.len() <= MAX_BYTES)
        .ok_or(SaveError::Full)?;
    let mut evictable = numbers(storage);
    evictable.sort_unstable();
    let mut evictable = evictable.into_iter();
    while let Err(error) = storage.set(&key(number), &record) {
        storage.remove(&key(evictable.next().ok_or(error)?));
    }
    Ok(())
}

/// A saved text, and the name of the file that it came from.
pub fn load(storage: &impl Storage, number: u64) -> Option<(String, Option<String>)> {
    let record = Record::parse(&storage.get(&key(number))?);
    record.version().filter(|&version| version == VERSION)?;
    Some((record.get("text")?, record.get("file")))
}

/// Removes the texts that came from some files.
pub fn remove_where(storage: &impl Storage, is_unwanted: impl Fn(&str) -> bool) {
    for number in numbers(storage) {
        if load(storage, number)
            .and_then(|(_, file_name)| file_name)
            .is_some_and(|it| is_unwanted(&it))
        {
            storage.remove(&key(number));
        }
    }
}

/// Saves what is typed and not yet checked, for the page that a reload opens. If it is an edit of a
/// file, [`remove_where`] removes it with that file.
pub fn save_draft(storage: &impl Storage, text: &str, file_name: Option<&str>) {
    _ = save(storage, DRAFT, text, file_name);
}

pub fn take_draft(storage: &impl Storage) -> Option<String> {
    let (text, _) = load(storage, DRAFT)?;
    storage.remove(&key(DRAFT));
    Some(text)
}

fn numbers(storage: &impl Storage) -> Vec<u64> {
    storage.keys().iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)?.parse().ok()).collect()
}

fn key(number: u64) -> String {
    format!("{KEY_PREFIX}{number}")
}
