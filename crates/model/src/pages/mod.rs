//! The pages, and the link to each: its state as a URL fragment, such as `#/watch?n=8&step=2976`.
//!
//! Parsing a link never fails. An invalid part falls back to its default, with a message.

pub mod benchmark;
pub mod check;
pub mod class;
pub mod learn;
pub mod local;
pub mod matching;
pub mod program;
pub mod puzzles;
pub mod sandbox;
pub mod search;
mod section;
pub mod solutions;
pub mod variants;
mod view_link;
pub mod watch;

use self::check::CheckLink;
use self::program::ProgramLink;
use ::check::Task;
use benchmark::BenchmarkLink;
use class::ClassLink;
use learn::LearnLink;
use local::LocalLink;
use puzzles::PuzzlesLink;
use sandbox::SandboxLink;
use search::SearchLink;
pub use section::Section;
use solutions::SolutionsLink;
use strum::{IntoStaticStr, VariantArray};
use variants::VariantsLink;
pub use view_link::ViewLink;
use watch::WatchLink;

use crate::link::{Params, Query};
use crate::store::{Schema, settings};
use crate::text::escape;
use crate::text::words::{frame as words, links};
use crate::{Choice, Named};

const MAX_LINK_CHARS: usize = 8_000;

/// The records of the user's own work, which a backup file holds. A class's marks are not among
/// them, since they name students.
pub static SCHEMAS: [&Schema; 5] = [
    &puzzles::SCHEMA,
    &learn::progress::SCHEMA,
    &sandbox::SCHEMA,
    &sandbox::FAMILIES_SCHEMA,
    &settings::SCHEMA,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Watch,
    Sandbox,
    Solutions,
    Search,
    Local,
    Benchmark,
    Check,
    Program,
    Class,
    Learn,
    Puzzles,
    Variants,
}

impl Named for Page {
    fn label(self) -> &'static str {
        match self {
            Self::Watch => words::WATCH,
            Self::Sandbox => words::SANDBOX,
            Self::Solutions => words::SOLUTIONS,
            Self::Search => words::STATE_SEARCH,
            Self::Local => words::LOCAL_SEARCH,
            Self::Benchmark => words::BENCHMARK,
            Self::Check => words::CHECK,
            Self::Program => words::PROGRAM,
            Self::Class => words::CLASS,
            Self::Learn => words::LEARN,
            Self::Puzzles => words::PUZZLES,
            Self::Variants => words::VARIANTS,
        }
    }
}

impl Page {
    /// Its name among the pages of its section. Check shares its own name with its section.
    pub fn tab_name(self) -> &'static str {
        if self == Self::Check { words::OUTPUT } else { self.name() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Watch(WatchLink),
    Sandbox(SandboxLink),
    Solutions(SolutionsLink),
    Search(SearchLink),
    Local(LocalLink),
    Benchmark(BenchmarkLink),
    Check(CheckLink),
    Program(ProgramLink),
    Class(ClassLink),
    Learn(LearnLink),
    Puzzles(PuzzlesLink),
    Variants(VariantsLink),
}

impl Link {
    /// Parses a URL fragment. Returns the link, and a message for each part that could not be used.
    pub fn read(fragment: &str) -> (Self, Vec<String>) {
        let fragment = fragment.trim_start_matches('#');
        let fall_back = |problem| (Self::read("").0, vec![problem]);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches('/');
        let page = if path.is_empty() {
            Some(Page::Watch)
        } else {
            Page::from_id(&path.to_ascii_lowercase())
        };
        let max_chars =
            if page == Some(Page::Program) { ProgramLink::MAX_CHARS } else { MAX_LINK_CHARS };
        if fragment.chars().count() > max_chars {
            return fall_back(links::too_long(max_chars));
        }
        let mut params = Params::new(query);
        let link = match page {
            Some(Page::Watch) => Self::Watch(WatchLink::read(&mut params)),
            Some(Page::Sandbox) => Self::Sandbox(SandboxLink::read(&mut params)),
            Some(Page::Solutions) => Self::Solutions(SolutionsLink::read(&mut params)),
            Some(Page::Search) => Self::Search(SearchLink::read(&mut params)),
            Some(Page::Local) => Self::Local(LocalLink::read(&mut params)),
            Some(Page::Benchmark) => Self::Benchmark(BenchmarkLink::read(&mut params)),
            Some(Page::Check) => Self::Check(CheckLink::read(&mut params)),
            Some(Page::Program) => Self::Program(ProgramLink::read(&mut params)),
            Some(Page::Class) => Self::Class(ClassLink::read(&mut params)),
            Some(Page::Learn) => Self::Learn(LearnLink::read(&mut params)),
            Some(Page::Puzzles) => Self::Puzzles(PuzzlesLink::read(&mut params)),
            Some(Page::Variants) => Self::Variants(VariantsLink::read(&mut params)),
            None => {
                return fall_back(links::no_such_page(
                    path,
                    Page::ALL.iter().map(|page| page.id()),
                ));
            }
        };
        // Parsed only to collect its error messages: the view is not part of a page's state.
        ViewLink::read(&mut params);
        (link, params.into_problems())
    }

    pub const fn page(&self) -> Page {
        match self {
            Self::Watch(_) => Page::Watch,
            Self::Sandbox(_) => Page::Sandbox,
            Self::Solutions(_) => Page::Solutions,
            Self::Search(_) => Page::Search,
            Self::Local(_) => Page::Local,
            Self::Benchmark(_) => Page::Benchmark,
            Self::Check(_) => Page::Check,
            Self::Program(_) => Page::Program,
            Self::Class(_) => Page::Class,
            Self::Learn(_) => Page::Learn,
            Self::Puzzles(_) => Page::Puzzles,
            Self::Variants(_) => Page::Variants,
        }
    }

    /// Returns this link, changed so that opening it starts no computation.
    pub fn without_run(mut self) -> Self {
        match &mut self {
            Self::Watch(link) => link.plays = false,
            Self::Variants(link) => link.plays = false,
            Self::Search(link) => *link = link.running(&[]),
            Self::Local(link) => link.run = false,
            Self::Benchmark(link) => link.run = false,
            Self::Sandbox(_)
            | Self::Solutions(_)
            | Self::Check(_)
            | Self::Program(_)
            | Self::Class(_)
            | Self::Learn(_)
            | Self::Puzzles(_) => {}
        }
        self
    }

    pub const fn task(&self) -> Option<Task> {
        match self {
            Self::Check(link) => link.task,
            Self::Program(link) => link.task,
            Self::Class(link) => link.setup.task,
            _ => None,
        }
    }

    /// Returns this link with another task, if its page takes one.
    pub fn with_task(mut self, task: Option<Task>) -> Self {
        if self.task() == task {
            return self;
        }
        match &mut self {
            Self::Check(link) => {
                *link = CheckLink { task, text: link.text.clone(), ..CheckLink::default() }
            }
            Self::Program(link) => (link.task, link.step) = (task, None),
            Self::Class(link) => link.setup = class::Setup::of(task),
            _ => {}
        }
        self
    }

    pub fn fragment(&self) -> String {
        self.fragment_with(ViewLink::default())
    }

    pub fn fragment_with(&self, view: ViewLink) -> String {
        let mut query = Query::new(self.page().id());
        match self {
            Self::Watch(link) => link.write(&mut query),
            Self::Sandbox(link) => link.write(&mut query),
            Self::Solutions(link) => link.write(&mut query),
            Self::Search(link) => link.write(&mut query),
            Self::Local(link) => link.write(&mut query),
            Self::Benchmark(link) => link.write(&mut query),
            Self::Check(link) => link.write(&mut query),
            Self::Program(link) => link.write(&mut query),
            Self::Class(link) => link.write(&mut query),
            Self::Learn(link) => link.write(&mut query),
            Self::Puzzles(link) => link.write(&mut query),
            Self::Variants(link) => link.write(&mut query),
        }
        view.write(&mut query);
        query.into_fragment()
    }
}

/// The `<iframe>` HTML that embeds `address` in another website.
pub fn embed_snippet(address: &str, page: Page) -> String {
    let title = words::embed_title(page.name());
    let (address, title) = (escape(address), escape(&title));
    format!(
        r#"<iframe src="{address}" title="{title}" width="720" height="480" style="border: 0; max-width: 100%" loading="lazy"></iframe>"#
    )
}
