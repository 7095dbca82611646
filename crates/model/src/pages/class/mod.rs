//! Class: many submissions, marked against one task, in one table.

mod assessment;
mod decisions;
mod example;
mod export;
mod files;
mod link;
mod stored;
mod table;
pub mod words;

use std::collections::HashMap;
use std::sync::Arc;

pub use assessment::Assessment;
use check::Grade;
pub use decisions::{Decision, Decisions};
pub use export::{csv_heading, csv_row};
pub use files::{
    MAX_BYTES, MAX_SUBMISSIONS, Refusal, Unreadable, check_limits, extension, is_litter,
};
pub use link::{ClassLink, Setup};
use program::Request;
use serde::{Deserialize, Serialize};
pub use table::{Column, Filter, Sort, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Output,
    Program,
    /// It cannot be judged or run, and its assessment says why.
    Other,
}

/// One submission, which is one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    /// Tells the file from another of the same name.
    pub checksum: u32,
    pub kind: Kind,
    pub text: Arc<String>,
    /// `None` while it waits to be judged or run.
    pub assessment: Option<Assessment>,
}

impl Row {
    pub fn unreadable(name: String, checksum: u32, why: Unreadable) -> Self {
        let assessment = Some(Assessment::without_verdict(words::unreadable(why), None));
        Self { name, checksum, kind: Kind::Other, text: Arc::default(), assessment }
    }

    /// The row as it starts under a setup. What cannot be read needs no new work, only a person.
    pub fn unassessed(&self, setup: &Setup) -> Self {
        let grade = setup.task.map(|_| Grade::Review);
        let kept = self.assessment.clone().filter(|_| self.kind == Kind::Other);
        Self { assessment: kept.map(|kept| Assessment { grade, ..kept }), ..self.clone() }
    }
}

/// What some files turned out to hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intake {
    pub rows: Vec<Row>,
    /// The paths of the files that no student meant to hand in, such as `.DS_Store`.
    pub litter: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    setup: Setup,
    /// In the order in which they were added, so that a row keeps its index.
    rows: Vec<Arc<Row>>,
    litter: Vec<String>,
    /// Programs' results under earlier setups, each with its row's index. They come back with their
    /// setup, so that a slip in a menu does not cost minutes of running.
    set_aside: Vec<(Request, usize, Assessment)>,
}

impl Class {
    pub fn new(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rows(&self) -> &[Arc<Row>] {
        &self.rows
    }

    pub fn litter(&self) -> &[String] {
        &self.litter
    }

    /// Adds submissions, and returns how many were here already. A different file with a name that
    /// is taken gets a number, since it may be another student's.
    ///
    /// # Errors
    /// If the class would be past a limit. Then nothing is added.
    pub fn add(&mut self, Intake { rows, mut litter }: Intake) -> Result<usize, Refusal> {
        let mut checksums: HashMap<_, _> =
            self.rows.iter().map(|row| (row.name.clone(), row.checksum)).collect();
        let (known_before, offered) = (checksums.clone(), rows.len());
        let new_row = |row: Row| {
            let numbered = (2..).map(|number| format!("{} ({number})", row.name));
            let is_known = |name: &String| known_before.get(name) == Some(&row.checksum);
            let mut names = std::iter::once(row.name.clone()).chain(numbered);
            let name = names.find(|name| is_known(name) || !checksums.contains_key(name))?;
            let is_new = checksums.insert(name.clone(), row.checksum).is_none();
            is_new.then(|| Arc::new(Row { name, ..row.unassessed(&self.setup) }))
        };
        let added: Vec<_> = rows.into_iter().filter_map(new_row).collect();
        check_limits(self.rows.iter().chain(&added).map(|row| row.text.len() as u64))?;

        let repeats = offered - added.len();
        self.rows.extend(added);
        self.litter.append(&mut litter);
        self.litter.sort_unstable();
        self.litter.dedup();
        Ok(repeats)
    }

    /// Changes the setup. Each row that it might assess differently waits again.
    pub fn set_up(&mut self, setup: Setup) {
        let before = std::mem::replace(&mut self.setup, setup);
        let (old_request, request) = (before.request(""), self.setup.request(""));
        let has_more_time = self.setup.options.seconds > before.options.seconds;
        self.set_aside.retain(|it| !(it.2.timed_out && has_more_time));
        for (index, row) in self.rows.iter_mut().enumerate() {
            let mut changed = row.unassessed(&self.setup);
            if row.kind == Kind::Program {
                self.set_aside
                    .extend(row.assessment.clone().map(|it| (old_request.clone(), index, it)));
                let found = self.set_aside.iter().rposition(|it| it.1 == index && it.0 == request);
                let found = found.map(|at| self.set_aside.swap_remove(at).2);
                changed.assessment = found.filter(|it| !(it.timed_out && has_more_time));
            } else if self.setup.task == before.task {
                continue;
            }
            *row = Arc::new(changed);
        }
    }

    pub fn assess(&mut self, index: usize, assessment: Assessment) {
        if let Some(row) = self.rows.get_mut(index) {
            *row = Arc::new(Row { assessment: Some(assessment), ..Row::clone(row) });
        }
    }

    /// The rows of one kind that have no assessment yet, with their indices.
    pub fn waiting(&self, kind: Kind) -> impl Iterator<Item = (usize, &Arc<Row>)> {
        self.rows
            .iter()
            .enumerate()
            .filter(move |(_, row)| row.kind == kind && row.assessment.is_none())
    }
}
