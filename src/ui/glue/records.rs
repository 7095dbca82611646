//! The user's stored records, which every tab of the site shares.

use std::cell::{Cell, RefCell};
use std::thread::LocalKey;

use leptos::ev;
use leptos::prelude::*;
use model::pages::SCHEMAS;
use model::store::backup::{self, BackupError};
use model::store::database::Database;
use model::store::record::Record;
use model::store::{NoStorage, SaveError, Schema};

use super::{effect, on_window, set_if_changed};
use crate::platform::storage::{self, WebStorage};

thread_local! {
    static STORED: RefCell<Database> = RefCell::new(Database::new(WebStorage::Local));
    static IN_MEMORY: RefCell<Database> = RefCell::new(Database::new(NoStorage));
    static HAS_REQUESTED_PERSISTENCE: Cell<bool> = const { Cell::new(false) };
}

/// A handle on the records. A page takes one from `Shell::records` as it opens.
#[derive(Clone, Copy, Default)]
pub struct Records {
    /// An embedded page has records of its own, which start empty and are never stored.
    pub is_embedded: bool,
    /// Why some of the user's work is only in memory, if any is.
    pub save_error: RwSignal<Option<SaveError>>,
    /// How many backup files have been loaded.
    imports: RwSignal<u32>,
}

impl Records {
    pub(super) fn for_page(self, is_embedded: bool) -> Self {
        Self { is_embedded, ..self }
    }

    pub fn read(self, schema: &Schema) -> Record {
        self.database().with_borrow(|database| database.read(schema))
    }

    /// Stores the fields that `change` returns. It is given the record as it is at this moment,
    /// since another tab may have written it.
    pub fn update(self, schema: &'static Schema, change: impl FnOnce(&Record) -> Record) {
        self.write(schema, change(&self.read(schema)));
    }

    pub fn write(self, schema: &'static Schema, fields: Record) {
        let has_work = (schema.has_work)(&fields);
        let outcome = self.database().with_borrow_mut(|database| database.write(schema, fields));
        if self.is_embedded {
            return;
        }
        set_if_changed(self.save_error, outcome.err());
        if has_work && outcome.is_ok() && !HAS_REQUESTED_PERSISTENCE.replace(true) {
            storage::request_persistence();
        }
    }

    /// Calls `listener` when another tab or a backup file may have changed a record.
    pub fn on_change(self, schema: &'static Schema, listener: impl Fn(Record) + Copy + 'static) {
        if self.is_embedded {
            return;
        }
        on_window(ev::storage, move |event| {
            if event.key().is_some_and(|key| schema.owns(&key)) {
                listener(self.read(schema));
            }
        });
        self.on_import(move || listener(self.read(schema)));
    }

    pub fn on_import(self, listener: impl Fn() + 'static) {
        let imports_before = self.imports.get_untracked();
        effect(move || {
            if self.imports.get() > imports_before {
                untrack(&listener);
            }
        });
    }

    /// The text of a backup file with every record, including any that is only in memory.
    pub fn export(self) -> String {
        self.database().with_borrow(|database| backup::write(database, &SCHEMAS))
    }

    /// Adds a backup file to the records, and returns the labels of those that changed.
    ///
    /// # Errors
    /// If the file cannot be used. The records are then as they were.
    pub fn import(self, text: &str) -> Result<Vec<&'static str>, BackupError> {
        let changes =
            self.database().with_borrow(|database| backup::read(text, database, &SCHEMAS))?;
        let labels = changes.iter().map(|(schema, _)| schema.label).collect();
        for (schema, fields) in changes {
            self.write(schema, fields);
        }
        *self.imports.write() += 1;
        Ok(labels)
    }

    fn database(self) -> &'static LocalKey<RefCell<Database>> {
        if self.is_embedded { &IN_MEMORY } else { &STORED }
    }
}
