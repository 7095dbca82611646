//! The browser's storage, where even asking for it can throw.

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Saves if it can. Storage that is blocked or full costs only the persistence.
pub fn save(key: &str, text: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(key, text);
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// Leaves a note for the next document in this tab.
pub fn leave_note(key: &str, text: &str) {
    if let Some(storage) = tab_storage() {
        _ = storage.set_item(key, text);
    }
}

pub fn take_note(key: &str) -> Option<String> {
    let storage = tab_storage()?;
    let note = storage.get_item(key).ok()?;
    _ = storage.remove_item(key);
    note
}
