//! Recomputes a page's run from the page's link.

mod local;
mod search;
mod variants;
mod watch;

use model::drawing::scene::Scene;
use model::pages::{Link, ViewLink};
use model::playback::Timeline;
use model::text::{Labels, Narration};

use super::excerpt::Stop;
use super::{ExportRequest, Result, words};

pub trait Replay {
    fn info(&self) -> RunInfo;
    /// Computes the next batch of the run's steps.
    fn compute_more(&mut self) -> Result<()>;
    fn timeline(&self) -> &dyn Timeline;
    /// The slide for a stop. The timeline must already reach that stop.
    fn slide(&mut self, stop: Stop) -> Slide;
    /// The table row for a stop. The timeline must already reach that stop.
    fn row(&mut self, stop: Stop) -> Row;
}

pub struct RunInfo {
    pub title: String,
    /// Identifies the run in file names.
    pub name: String,
    /// The column headings for [`Row::figures`].
    pub columns: &'static [&'static str],
    /// Notes for the summary, about anything in the export that might surprise the user.
    pub remarks: Vec<&'static str>,
    /// Text that is appended to the title on pictures.
    pub legend: &'static str,
}

pub struct Slide {
    pub position: u64,
    pub scene: Scene,
    pub narration: Narration,
}

pub struct Row {
    pub position: u64,
    pub square: String,
    pub narration: Narration,
    pub figures: Vec<u64>,
}

impl ExportRequest {
    pub(super) fn link(&self) -> Link {
        Link::read(&self.fragment).0
    }

    pub(super) fn labels(&self) -> Labels {
        ViewLink::in_fragment(&self.fragment).labels.unwrap_or_default()
    }

    pub(super) fn replay(&self) -> Result<Box<dyn Replay>> {
        let labels = self.labels();
        Ok(match self.link() {
            Link::Watch(link) => Box::new(watch::WatchReplay::new(&link, labels)),
            Link::Search(link) => {
                Box::new(search::SearchReplay::new(&link, self.path.clone(), labels))
            }
            Link::Local(link) => {
                Box::new(local::LocalReplay::new(link.plan().ok_or(words::NO_RUN)?, labels))
            }
            Link::Variants(link) => Box::new(variants::VariantsReplay::new(&link, labels)),
            _ => return Err(words::NO_RUN.into()),
        })
    }
}
