//! The trace as a table: a row for each stop.

use model::text::csv;
use model::text::markdown::{self, LEFT, RIGHT};

use super::{Result, Writer, check_size};
use crate::excerpt::Stop;
use crate::replay::{Replay, Row};
use crate::words;

pub fn heading(replay: &dyn Replay) -> Vec<String> {
    words::STEP_COLUMNS.iter().chain(replay.info().columns).map(|&name| name.into()).collect()
}

pub fn cells(Row { position, square, narration, figures }: Row) -> Vec<String> {
    let action = narration.lead.trim_end_matches('.').into();
    let figures = figures.into_iter().map(|figure| figure.to_string());
    [position.to_string(), action, square, narration.sentence].into_iter().chain(figures).collect()
}

pub struct Table {
    replay: Box<dyn Replay>,
    stops: Vec<Stop>,
    format_row: fn(&[String]) -> String,
    text: String,
}

impl Table {
    pub fn csv(replay: Box<dyn Replay>, stops: Vec<Stop>) -> Self {
        let format_row = |cells: &[String]| csv::row(cells);
        let text = String::from(csv::BYTE_ORDER_MARK) + &format_row(&heading(&*replay));
        Self { replay, stops, format_row, text }
    }

    pub fn markdown(replay: Box<dyn Replay>, stops: Vec<Stop>) -> Self {
        let format_row = |cells: &[String]| {
            markdown::row(&cells.iter().map(|cell| markdown::escape(cell)).collect::<Vec<_>>())
        };
        let info = replay.info();
        let alignments = [vec![RIGHT, LEFT, LEFT, LEFT], vec![RIGHT; info.columns.len()]].concat();
        let text = markdown::escape(&info.title)
            + "\n\n"
            + &format_row(&heading(&*replay))
            + &markdown::row(&alignments);
        Self { replay, stops, format_row, text }
    }
}

impl Writer for Table {
    fn add(&mut self, index: usize) -> Result<()> {
        self.text += &(self.format_row)(&cells(self.replay.row(self.stops[index])));
        check_size(self.text.len())
    }

    fn finish(self: Box<Self>) -> Result<Vec<u8>> {
        Ok(self.text.into_bytes())
    }
}
