//! The marker's own results and notes. They are stored apart from the files, at once on every change.

use std::collections::HashMap;

use check::Grade;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Row;
use crate::store::record::Record;
use crate::store::{SaveError, Storage};

const VERSION: u64 = 1;
const REVISION: &str = "revision";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// It overrules the row's own result.
    pub result: Option<Grade>,
    pub note: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decisions {
    by_file: HashMap<String, Decision>,
    /// It changes whenever the class's files are stored, so that other tabs know to read them again.
    pub revision: Option<u64>,
}

impl Decisions {
    pub const KEY: &str = "n-queens.marks";

    pub fn load(storage: &dyn Storage) -> Self {
        let record = Record::parse(&storage.get(Self::KEY).unwrap_or_default());
        let record = if record.version() == Some(VERSION) { record } else { Record::default() };
        let decision = |name: &str| Some((name.to_owned(), record.get(name)?));
        Self {
            by_file: record.names().filter_map(decision).collect(),
            revision: record.get(REVISION),
        }
    }

    pub fn count(&self) -> usize {
        self.by_file.len()
    }

    pub fn of(&self, row: &Row) -> Decision {
        self.by_file.get(&field_of(row)).cloned().unwrap_or_default()
    }

    /// # Errors
    /// If the decision is only in memory.
    pub fn set(
        &mut self,
        row: &Row,
        decision: Decision,
        storage: &dyn Storage,
    ) -> Result<(), SaveError> {
        let (field, decision) =
            (field_of(row), Some(decision).filter(|it| *it != Decision::default()));
        let outcome = store(storage, json!({ "version": VERSION, &field: decision }));
        match decision {
            Some(decision) => self.by_file.insert(field, decision),
            None => self.by_file.remove(&field),
        };
        outcome
    }

    /// # Errors
    /// If other tabs cannot learn of it.
    pub fn set_revision(&mut self, revision: u64, storage: &dyn Storage) -> Result<(), SaveError> {
        self.revision = Some(revision);
        store(storage, json!({ "version": VERSION, REVISION: revision }))
    }
}

/// A decision is about one file. Another student's, or next week's, may have the same name.
fn field_of(row: &Row) -> String {
    format!("{:08x} {}", row.checksum, row.name)
}

/// Changes only these fields, since another tab may have written others.
fn store(storage: &dyn Storage, fields: serde_json::Value) -> Result<(), SaveError> {
    let stored = Record::parse(&storage.get(Decisions::KEY).unwrap_or_default());
    let merged = Record::of(fields).merged_over(stored).ok_or(SaveError::NewerVersion)?;
    storage.set(Decisions::KEY, &merged.text())
}
