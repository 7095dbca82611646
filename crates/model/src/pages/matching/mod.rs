//! Match my numbers: parses the figures that a student types, and builds the links that apply a
//! matching convention.

pub mod words;

use engine::Algorithm;
use jobs::matching::{Candidate, Question, SearchFigures, SolverConvention};

use super::Link;
use super::search::SearchLink;
use super::watch::WatchLink;
use crate::algorithms::solvers::Contender;
use crate::link::{Params, StepLink, typed_number};
use crate::text::Direction;

/// Far more than any search here can reach.
pub const MAX_FIGURE: u64 = 999_999_999_999;

/// Whether a link asks to open the dialog. The address that the page itself writes never does.
pub fn is_requested_by(fragment: &str) -> bool {
    Params::in_fragment(fragment).flag("match")
}

/// Parses the figures that the user typed. Each text must be empty, or a whole number whose digits
/// may be grouped in threes.
///
/// # Errors
/// Returns a message if a text is invalid, or if all are empty.
pub fn parse_figures(labels: &[&str], texts: &[String]) -> Result<SearchFigures, String> {
    let mut figures = SearchFigures::default();
    for ((label, text), figure) in labels.iter().zip(texts).zip(&mut figures) {
        *figure = typed_number(text, &(0..=MAX_FIGURE));
        if figure.is_none() && !text.trim().is_empty() {
            return Err(words::not_a_figure(label, text));
        }
    }
    figures.iter().any(Option::is_some).then_some(figures).ok_or_else(|| words::NO_FIGURE.into())
}

/// The solver whose work a convention counts.
pub fn solver_of(convention: &SolverConvention) -> Contender {
    let algorithm = Algorithm::from_id(&convention.algorithm).unwrap_or(Algorithm::Backtracking);
    Contender::new(algorithm, convention.is_least_constraining)
}

/// A link to the page that shows a candidate's figures.
pub fn link_to(candidate: &Candidate, question: &Question) -> Option<Link> {
    Some(match (candidate, question) {
        (Candidate::Search(convention, _), _) => {
            Link::Search(SearchLink::to(convention.problem, convention.strategy))
        }
        (Candidate::Solver(convention, _), Question::Solver { fixed, .. }) => {
            let direction =
                if convention.is_by_column { Direction::ByColumn } else { Direction::ByRow };
            let run =
                solver_of(convention).with_fixed(*fixed).ok()?.first_only(convention.first_only);
            Link::Watch(WatchLink {
                direction,
                step: StepLink::End,
                ..WatchLink::to(direction.run(run))
            })
        }
        (Candidate::Solver(..), Question::Search { .. }) => return None,
    })
}
