//! Local and session storage. Even getting the storage object can throw.

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Saves to local storage. If storage is blocked or full, the text is silently not saved.
pub fn save(key: &str, text: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(key, text);
    }
}

fn session_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// Saves to session storage, for the next document that loads in this tab.
pub fn save_for_tab(key: &str, text: &str) {
    if let Some(storage) = session_storage() {
        _ = storage.set_item(key, text);
    }
}

/// Reads a value from session storage, and removes it.
pub fn take_from_tab(key: &str) -> Option<String> {
    let storage = session_storage()?;
    let value = storage.get_item(key).ok()?;
    _ = storage.remove_item(key);
    value
}
