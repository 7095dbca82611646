//! The trace as a table: a row for each stop.

use model::text::{csv, markdown_text};

use super::{Result, Writer, check_size};
use crate::excerpt::Stop;
use crate::replay::{Replay, Row};
use crate::words;

pub fn heading(replay: &dyn Replay) -> Vec<String> {
    words::STEP_COLUMNS.iter().chain(replay.subject().columns).map(|&name| name.into()).collect()
}

pub fn cells(Row { position, square, narration, figures }: Row) -> Vec<String> {
    let action = narration.lead.trim_end_matches('.').into();
    let figures = figures.into_iter().map(|figure| figure.to_string());
    [position.to_string(), action, square, narration.sentence].into_iter().chain(figures).collect()
}

pub struct Table {
    replay: Box<dyn Replay>,
    stops: Vec<Stop>,
    line: fn(&[String]) -> String,
    text: String,
}

impl Table {
    pub fn csv(replay: Box<dyn Replay>, stops: Vec<Stop>) -> Self {
        let line = |cells: &[String]| csv::row(cells);
        let text = String::from(csv::BYTE_ORDER_MARK) + &line(&heading(&*replay));
        Self { replay, stops, line, text }
    }

    pub fn markdown(replay: Box<dyn Replay>, stops: Vec<Stop>) -> Self {
        let line = |cells: &[String]| {
            let cells: Vec<_> = cells.iter().map(|cell| markdown_text(cell)).collect();
            format!("| {} |\n", cells.join(" | "))
        };
        let subject = replay.subject();
        let text = format!(
            "{}\n\n{}| ---: | --- | --- | --- |{}\n",
            markdown_text(&subject.title),
            line(&heading(&*replay)),
            " ---: |".repeat(subject.columns.len())
        );
        Self { replay, stops, line, text }
    }
}

impl Writer for Table {
    fn add(&mut self, index: usize) -> Result<()> {
        self.text += &(self.line)(&cells(self.replay.row(self.stops[index])));
        check_size(self.text.len())
    }

    fn finish(self: Box<Self>) -> Result<Vec<u8>> {
        Ok(self.text.into_bytes())
    }
}
