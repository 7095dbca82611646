//! A class as one file in the browser's storage: a line of JSON, and then each row's text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Assessment, Class, Kind, Row, Setup};
use crate::link::Params;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Index {
    version: u64,
    /// The setup, as a link.
    link: String,
    rows: Vec<IndexRow>,
    litter: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct IndexRow {
    name: String,
    checksum: u32,
    kind: Kind,
    bytes: usize,
    assessment: Option<Assessment>,
}

impl Class {
    /// The parts of the file, in order.
    pub fn stored(&self) -> Vec<Arc<String>> {
        let index_row = |row: &Arc<Row>| {
            let Row { name, checksum, kind, text, assessment } = Row::clone(row);
            IndexRow { name, checksum, kind, bytes: text.len(), assessment }
        };
        let (link, litter) = (self.setup.fragment(), self.litter.clone());
        let index = Index {
            version: VERSION,
            link,
            rows: self.rows.iter().map(index_row).collect(),
            litter,
        };
        let index = Arc::new(format!("{}\n", serde_json::json!(index)));
        std::iter::once(index).chain(self.rows.iter().map(|row| row.text.clone())).collect()
    }

    /// `None` if the file is damaged, or is of another version.
    pub fn from_stored(bytes: &[u8]) -> Option<Self> {
        let (index, mut texts) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let index = serde_json::from_value::<Index>(serde_json::from_str(index).ok()?).ok()?;
        let row = |IndexRow { name, checksum, kind, bytes, assessment }| {
            let text;
            (text, texts) = texts.split_at_checked(bytes)?;
            Some(Arc::new(Row { name, checksum, kind, text: Arc::new(text.into()), assessment }))
        };
        let rows = index.rows.into_iter().map(row).collect::<Option<_>>()?;
        let setup = Setup::read(&mut Params::in_fragment(&index.link));
        (index.version == VERSION).then_some(Self {
            setup,
            rows,
            litter: index.litter,
            set_aside: vec![],
        })
    }
}
