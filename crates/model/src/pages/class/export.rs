//! The gradebook's CSV, and a report for each student.

use std::collections::HashSet;

use super::{Class, Column, Decision, Decisions, Filter, Row, Sort, words};
use crate::pages::check::words as check_words;
use crate::text::csv;

/// Windows refuses a path of 260 characters, and the folder that it is unpacked in takes some.
const MAX_PART_CHARS: usize = 80;

pub fn csv_heading() -> String {
    csv::row(["submission", "result", "automatic", "verdict", "reason", "mistake", "note"])
}

pub fn csv_row(row: &Row, decision: &Decision) -> String {
    let verdict = row.assessment.as_ref().map_or("", |it| it.verdict.id());
    let (result, automatic) = (row.standing(decision).id(), row.automatic().id());
    csv::row([
        &row.name,
        result,
        automatic,
        verdict,
        row.sentence(),
        row.mistake().unwrap_or(""),
        &decision.note,
    ])
}

impl Class {
    fn by_name(&self, decisions: &Decisions) -> impl Iterator<Item = (&Row, Decision)> {
        let sort = Sort { column: Column::Name, is_reversed: false };
        let rows = self
            .shown(sort, &Filter::default(), decisions)
            .into_iter()
            .map(|index| &*self.rows[index]);
        rows.map(|row| (row, decisions.of(row)))
    }

    /// It has every row, whatever the table shows.
    pub fn csv(&self, decisions: &Decisions) -> String {
        let rows = self.by_name(decisions).map(|(row, decision)| csv_row(row, &decision));
        [csv::BYTE_ORDER_MARK.into(), csv_heading()].into_iter().chain(rows).collect()
    }

    /// The path and the text of each report. They are plain text, so that no reader takes a student's
    /// words for markup.
    pub fn reports(&self, decisions: &Decisions) -> Vec<(String, String)> {
        let mut taken = HashSet::new();
        let report = |(row, decision): (&Row, Decision)| {
            let stem = safe_path(&row.name);
            let numbers =
                std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
            let mut paths = numbers.map(|number| format!("{stem}.report{number}.txt"));
            // Windows and macOS ignore the case of a name.
            let path = paths.find(|path| taken.insert(path.to_lowercase())).unwrap_or_default();
            (path, self.report(row, &decision))
        };
        self.by_name(decisions).map(report).collect()
    }

    fn report(&self, row: &Row, decision: &Decision) -> String {
        let result = row.standing(decision).name();
        let details = row.assessment.iter().flat_map(|it| it.details.iter().cloned());
        let paragraphs = [
            Some(check_words::report_title(Some(&row.name))),
            self.setup
                .task
                .map(|task| format!("{}: {}", check_words::TASK, check_words::statement(task))),
            Some(match decision.result {
                Some(_) => words::result_by_marker(result),
                None => words::result(result, row.sentence()),
            }),
            Some(decision.note.trim()).filter(|note| !note.is_empty()).map(words::marker_note),
            decision.result.map(|_| words::automatic_check(row.sentence())),
        ];
        let paragraphs = paragraphs.into_iter().flatten().chain(details);
        paragraphs.map(|it| it.replace(char::is_control, " ") + "\n").collect::<Vec<_>>().join("\n")
    }
}

/// A path that stays inside the folder that it is unpacked in, on any system.
fn safe_path(name: &str) -> String {
    let safe_part = |part: &str| {
        let part = part.replace(|c: char| c.is_control() || r#"<>:"|?*"#.contains(c), "_");
        let part: String = part.chars().take(MAX_PART_CHARS).collect();
        Some(part.trim_matches(['.', ' ']).to_owned()).filter(|part| !part.is_empty())
    };
    let parts: Vec<_> = name.split(['/', '\\']).filter_map(safe_part).collect();
    if parts.is_empty() { "_".into() } else { parts.join("/") }
}
