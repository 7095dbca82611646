//! Writes the results of `check`.

use clap::ValueEnum;
use model::Choice;
use model::pages::class::{Decision, Row, csv_heading, csv_row};
use serde_json::json;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A line for each file
    Text,
    /// The columns of the Class page's CSV
    Csv,
    /// A list with an object for each file
    Json,
}

impl Format {
    pub fn write(self, rows: &[Row]) -> String {
        match self {
            Self::Text => rows.iter().map(line).collect(),
            Self::Csv => rows
                .iter()
                .fold(csv_heading(), |text, row| text + &csv_row(row, &Decision::default())),
            Self::Json => format!("{:#}\n", rows.iter().map(object).collect::<serde_json::Value>()),
        }
    }
}

fn line(row: &Row) -> String {
    printable(&format!("{}: {}. {}", row.name, row.automatic().id(), row.sentence())) + "\n"
}

/// A student chooses a file's name, which must not give orders to a terminal or forge a line.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn object(row: &Row) -> serde_json::Value {
    let assessment = row.assessment.as_ref();
    json!({
        "submission": row.name,
        "result": assessment.and_then(|it| it.grade).map(Choice::id),
        "verdict": assessment.map(|it| it.verdict.id()),
        "reason": row.sentence(),
        "mistake": row.mistake(),
        "details": assessment.map(|it| &it.details),
    })
}
