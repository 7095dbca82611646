//! The work that the Class page hands to its worker.

use std::io::{Cursor, Write};
use std::sync::Arc;

use check::{AnswerKey, Task};
use jobs::{Job, LineIndex};
use model::pages::class::{Assessment, Intake, Refusal};
use model::pages::program::Replay;
use program::{Analysis, Interruption, Request};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{OutputMarker, Upload, unpack};

/// Judges outputs. Each report has those that are newly done, by their rows' indices.
#[derive(Serialize, Deserialize)]
pub struct MarkJob {
    task: Option<Task>,
    /// In reverse order.
    outputs: Vec<(usize, Arc<String>)>,
    #[serde(skip)]
    key: Option<AnswerKey>,
    #[serde(skip)]
    current: Option<(usize, OutputMarker)>,
    #[serde(skip)]
    done: Vec<(usize, Assessment)>,
}

impl MarkJob {
    pub fn new(mut outputs: Vec<(usize, Arc<String>)>, task: Option<Task>) -> Self {
        outputs.reverse();
        Self { task, outputs, key: None, current: None, done: vec![] }
    }
}

impl Job for MarkJob {
    type Report = Vec<(usize, Assessment)>;

    fn advance(&mut self) {
        let key = *self.key.get_or_insert_with(|| AnswerKey::of(self.task));
        let next =
            || self.outputs.pop().map(|(index, text)| (index, OutputMarker::new(text, None, key)));
        let Some((index, mut marker)) = self.current.take().or_else(next) else { return };
        match marker.advance() {
            Some(assessment) => self.done.push((index, assessment)),
            None => self.current = Some((index, marker)),
        }
    }

    fn is_done(&self) -> bool {
        self.outputs.is_empty() && self.current.is_none()
    }

    fn report(&mut self) -> Self::Report {
        std::mem::take(&mut self.done)
    }
}

/// Makes a job of one piece of work, which is done when its only report is asked for.
macro_rules! in_one_piece {
    ($job:ty => $report:ty) => {
        impl Job for $job {
            type Report = $report;

            fn advance(&mut self) {}

            fn is_done(&self) -> bool {
                true
            }

            fn report(&mut self) -> $report {
                self.work()
            }
        }
    };
}

in_one_piece!(UnpackJob => Result<Intake, Refusal>);
in_one_piece!(RunJob => RunOutcome);
in_one_piece!(ReportsJob => Option<ByteBuf>);

#[derive(Serialize, Deserialize)]
pub struct UnpackJob(pub Vec<Upload>);

impl UnpackJob {
    fn work(&mut self) -> Result<Intake, Refusal> {
        unpack(std::mem::take(&mut self.0))
    }
}

/// Reads the record of a program's run, as the Program page does.
#[derive(Serialize, Deserialize)]
pub struct RunJob {
    pub request: Request,
    pub seconds: u64,
    pub interruption: Option<Interruption>,
    #[serde(with = "serde_bytes")]
    pub record: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum RunOutcome {
    Assessed(Assessment),
    /// The file only defines functions, and is to be run again with this call.
    NeedsCall(String),
}

impl RunJob {
    fn work(&self) -> RunOutcome {
        let analysis = Analysis::of(&self.request, &self.record, self.interruption);
        if let Some(call) = analysis.suggested_call.clone().filter(|_| self.request.call.is_empty())
        {
            return RunOutcome::NeedsCall(call);
        }
        let lines = LineIndex::of(&analysis.output);
        RunOutcome::Assessed(Assessment::of_run(
            &Replay::new(self.request.clone(), analysis, lines),
            self.seconds,
        ))
    }
}

/// Writes texts to a ZIP, each under its path.
#[derive(Serialize, Deserialize)]
pub struct ReportsJob(pub Vec<(String, String)>);

impl ReportsJob {
    fn work(&self) -> Option<ByteBuf> {
        let mut zip = ZipWriter::new(Cursor::new(vec![]));
        for (path, text) in &self.0 {
            zip.start_file(path, SimpleFileOptions::default()).ok()?;
            zip.write_all(text.as_bytes()).ok()?;
        }
        Some(zip.finish().ok()?.into_inner().into())
    }
}
