use strum::{IntoStaticStr, VariantArray};

use super::learn::LearnLink;
use super::{Link, Page};
use crate::Named;
use crate::text::words::frame as words;

/// The groups of pages in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Section {
    Learn,
    Solvers,
    Puzzle,
    Check,
}

impl Named for Section {
    fn label(self) -> &'static str {
        match self {
            Self::Learn => words::LEARN,
            Self::Solvers => words::SOLVERS,
            Self::Puzzle => words::PUZZLE,
            Self::Check => words::CHECK,
        }
    }
}

impl Section {
    pub const fn pages(self) -> &'static [Page] {
        match self {
            Self::Learn => &[Page::Learn],
            Self::Solvers => &[Page::Watch, Page::Search, Page::Local, Page::Benchmark],
            Self::Puzzle => &[Page::Puzzles, Page::Sandbox, Page::Solutions, Page::Variants],
            Self::Check => &[Page::Check, Page::Program, Page::Class],
        }
    }

    /// Where this section's tab leads when one of its pages is already open, if anywhere.
    pub const fn overview(self) -> Option<Link> {
        match self {
            Self::Learn => Some(Link::Learn(LearnLink::LIST)),
            Self::Solvers | Self::Puzzle | Self::Check => None,
        }
    }

    pub const fn of(page: Page) -> Self {
        match page {
            Page::Learn => Self::Learn,
            Page::Watch | Page::Search | Page::Local | Page::Benchmark => Self::Solvers,
            Page::Puzzles | Page::Sandbox | Page::Solutions | Page::Variants => Self::Puzzle,
            Page::Check | Page::Program | Page::Class => Self::Check,
        }
    }
}
