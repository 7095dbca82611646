//! The run of a page, worked out again from its link.

mod local;
mod search;
mod watch;

use model::drawing::scene::Scene;
use model::pages::{Link, ViewLink};
use model::playback::Timeline;
use model::text::{Labels, Narration};

use super::excerpt::Stop;
use super::{Order, Result, words};

pub trait Replay {
    fn subject(&self) -> Subject;
    /// Works out a little more of the run.
    fn grow(&mut self) -> Result<()>;
    fn timeline(&self) -> &dyn Timeline;
    /// These two take a stop that the timeline knows.
    fn slide(&mut self, stop: Stop) -> Slide;
    fn row(&mut self, stop: Stop) -> Row;
}

pub struct Subject {
    pub title: String,
    /// The start of its files' names.
    pub name: String,
    /// The names of a row's figures.
    pub columns: &'static [&'static str],
    /// What the user would not expect of it.
    pub remarks: Vec<&'static str>,
    /// Follows the title on its pictures.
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

impl Order {
    pub(super) fn link(&self) -> Link {
        Link::read(&self.fragment).0
    }

    pub(super) fn labels(&self) -> Labels {
        ViewLink::in_fragment(&self.fragment).labels.unwrap_or_default()
    }

    pub(super) fn replay(&self) -> Result<Box<dyn Replay>> {
        let labels = self.labels();
        Ok(match self.link() {
            Link::Watch(link) => Box::new(watch::Solving::new(&link, labels)),
            Link::Search(link) => Box::new(search::Path::new(&link, self.path.clone(), labels)),
            Link::Local(link) => {
                Box::new(local::Repair::new(link.plan().ok_or(words::NO_RUN)?, labels))
            }
            _ => return Err(words::NO_RUN.into()),
        })
    }
}
