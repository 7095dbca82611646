use std::sync::Arc;

use super::{Intake, Kind, Row, Unreadable};
use crate::Choice;
use crate::pages::{check, program};

impl Intake {
    /// A class made of Check's examples, two of Program's, and a file that needs a person.
    pub fn example() -> Self {
        let outputs = check::Example::ALL.iter().map(|it| ("txt", Kind::Output, it.text()));
        let programs = [program::Example::Backtracking, program::Example::TooMany];
        let programs = programs.map(|it| ("py", Kind::Program, it.code()));
        let row = |(checksum, (extension, kind, text)): (u32, (&str, Kind, &str))| Row {
            name: format!("student-{checksum}.{extension}"),
            checksum,
            kind,
            text: Arc::new(text.into()),
            assessment: None,
        };
        let mut rows: Vec<_> = (2..).zip(outputs.chain(programs)).map(row).collect();
        rows.push(Row::unreadable("student-1.pdf".into(), 1, Unreadable::Pdf));
        Self { rows, litter: vec![] }
    }
}
