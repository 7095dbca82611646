//! Match my numbers: the figures that a student types, and the links that apply what was found.

use super::algorithms::solvers::Contender;
use super::link::{Params, StepLink, whole_number};
use super::pages::Link;
use super::pages::search::SearchLink;
use super::pages::watch::WatchLink;
use super::text::Direction;
use super::text::words::matching as words;
use crate::engine::Algorithm;
use crate::jobs::matching::{Candidate, Question, SearchFigures, SolverConvention};

/// Far more than any search here can reach.
pub const LARGEST_FIGURE: u64 = 999_999_999_999;

/// Whether a link opens the dialog. The page's own address never does.
pub fn is_asked_by(fragment: &str) -> bool {
    Params::in_fragment(fragment).flag("match")
}

/// Each text is empty, or a whole number whose digits may be grouped in threes.
///
/// # Errors
/// With what is wrong, if one is neither or all are empty.
pub fn read_figures(labels: &[&str], texts: &[String]) -> Result<SearchFigures, String> {
    let mut figures = SearchFigures::default();
    for ((label, text), figure) in labels.iter().zip(texts).zip(&mut figures) {
        let groups: Vec<_> =
            text.trim().split([',', ' ', '_', '.', '\'', '\u{a0}', '\u{202f}']).collect();
        let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].is_empty();
        *figure = whole_number(&groups.concat(), &(0..=LARGEST_FIGURE)).filter(|_| is_grouped);
        if figure.is_none() && !text.trim().is_empty() {
            return Err(words::not_a_figure(label, text));
        }
    }
    figures.iter().any(Option::is_some).then_some(figures).ok_or_else(|| words::NO_FIGURE.into())
}

impl SolverConvention {
    pub fn solver(&self) -> Contender {
        let algorithm = Algorithm::from_id(&self.algorithm).unwrap_or(Algorithm::Backtracking);
        Contender::new(algorithm, self.is_least_constraining)
    }
}

impl Candidate {
    /// The page that shows its figures.
    pub fn link(&self, question: &Question) -> Option<Link> {
        Some(match (self, question) {
            (Self::Search(convention, _), _) => {
                Link::Search(SearchLink::to(convention.problem, convention.strategy))
            }
            (Self::Solver(convention, _), Question::Solver { fixed, .. }) => {
                let direction =
                    if convention.is_by_column { Direction::ByColumn } else { Direction::ByRow };
                let run =
                    convention.solver().keeping(*fixed).ok()?.first_only(convention.first_only);
                Link::Watch(WatchLink {
                    direction,
                    step: StepLink::End,
                    ..WatchLink::to(direction.run(run))
                })
            }
            (Self::Solver(..), Question::Search { .. }) => return None,
        })
    }
}
