//! A file with all of the user's records, to keep as a copy or to take to another device.

use serde_json::error::Category;
use serde_json::{Map, Value, json};

use super::Schema;
use super::database::Database;
use super::record::Record;

pub const MEDIA_TYPE: &str = "application/json";
/// The value of the file's first field, which tells it from any other JSON.
const APP: &str = "n-queens";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    Unreadable,
    Empty,
    NotABackup,
    CutShort,
    Syntax {
        line: usize,
    },
    /// A record, named by its label, is not an object with a version.
    BadRecord(&'static str),
    /// A field of a record is missing, or has a value that it cannot have.
    BadField {
        label: &'static str,
        field: String,
    },
    UnknownRecord(String),
    NewerVersion,
}

/// The text of a backup file. A record that was damaged in storage is written as the site reads it,
/// so that the file can be loaded.
pub fn write(database: &Database, schemas: &[&Schema]) -> String {
    let entry = |schema: &&Schema| {
        let mut record = database.read(schema);
        if record.version() <= Some(schema.version) && (schema.damaged_field)(&record).is_some() {
            record = (schema.import)(&Record::default(), &record);
        }
        record.version().map(|_| (schema.name.to_owned(), record.into_json()))
    };
    let records: Map<_, _> = schemas.iter().filter_map(entry).collect();
    format!("{:#}\n", json!({ "app": APP, "records": records, "version": VERSION }))
}

/// Returns the fields that a backup file adds to each record that it changes.
///
/// # Errors
/// If any part of the file cannot be used. Then none of it is.
pub fn read(
    text: &str,
    database: &Database,
    schemas: &[&'static Schema],
) -> Result<Vec<(&'static Schema, Record)>, BackupError> {
    let records = parse(text)?;
    if let Some(name) = records.names().find(|&name| schemas.iter().all(|it| it.name != name)) {
        return Err(BackupError::UnknownRecord(name.into()));
    }
    let mut changes = vec![];
    for &schema in schemas.iter().filter(|schema| records.has(schema.name)) {
        let imported = records.part(schema.name);
        match imported.version() {
            Some(version) if version == schema.version => {}
            Some(version) if version > schema.version => return Err(BackupError::NewerVersion),
            _ => return Err(BackupError::BadRecord(schema.label)),
        }
        if let Some(field) = (schema.damaged_field)(&imported) {
            return Err(BackupError::BadField { label: schema.label, field });
        }
        let fields = (schema.import)(&database.read(schema), &imported);
        if fields.names().next().is_some() {
            changes.push((schema, fields));
        }
    }
    Ok(changes)
}

fn parse(text: &str) -> Result<Record, BackupError> {
    let json = serde_json::from_str(text).map_err(|error| match error.classify() {
        _ if text.trim().is_empty() => BackupError::Empty,
        _ if !text.contains(&format!("\"{APP}\"")) => BackupError::NotABackup,
        Category::Eof => BackupError::CutShort,
        _ => BackupError::Syntax { line: error.line() },
    })?;
    let file = Record::of(json);
    match (file.get::<String>("app").as_deref(), file.version(), file.get("records")) {
        (Some(APP), Some(VERSION), Some(records @ Value::Object(_))) => Ok(Record::of(records)),
        (Some(APP), Some(version), _) if version > VERSION => Err(BackupError::NewerVersion),
        _ => Err(BackupError::NotABackup),
    }
}
