//! Records in the browser's storage, which every tab of the site shares.

use std::cell::Cell;

use model::store::record::Record;
use model::text::words::failures;

use super::shell::Shell;
use crate::platform::storage;

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

pub fn load(key: &str) -> Record {
    Record::parse(&storage::load(key).unwrap_or_default())
}

/// Applies `change` to the record as it is stored at this moment, since another tab may have
/// written it. A record from a newer version of the site is left alone, with one alert.
pub fn update(shell: Shell, key: &str, change: impl FnOnce(&Record) -> Record) {
    let stored = load(key);
    match change(&stored).merged_over(stored) {
        Some(record) => storage::save(key, &record.text()),
        None if HAS_WARNED.replace(true) => {}
        None => shell.alert(failures::NEWER_RECORD),
    }
}
