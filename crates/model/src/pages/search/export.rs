use engine::search::Problem;
use strum::{IntoStaticStr, VariantArray};

use super::{FIGURES, Outcome, describe_move, words};
use crate::text::markdown::{self, LEFT, RIGHT};
use crate::text::{Labels, csv};
use crate::{Choice, Named};

/// The format of a file of results. The id is the file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Report {
    Csv,
    #[strum(serialize = "md")]
    Markdown,
}

impl Named for Report {
    fn label(self) -> &'static str {
        match self {
            Self::Csv => words::CSV,
            Self::Markdown => words::MARKDOWN,
        }
    }
}

impl Report {
    pub fn write(
        self,
        problem: &Problem,
        outcomes: &[Outcome],
        shortest: Option<u64>,
        labels: Labels,
    ) -> String {
        // Programs read the CSV, so it always uses the same notation.
        let labels = if self == Self::Csv { Labels::Chess } else { labels };
        let Problem { size, start, moves, heuristic, goal_test, counting } = *problem;
        let (start, moves, heuristic) = (start.board(size), moves.id(), heuristic.id());
        let path = |outcome: &Outcome| {
            let moves = outcome.path().unwrap_or_default().windows(2);
            moves
                .map(|pair| describe_move(labels.on(size), pair[0], pair[1], "-"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut text = String::new();
        match self {
            Self::Csv => {
                let setup = ["n", "moves", "heuristic", "start", "strategy", "verdict"];
                let figures = FIGURES.map(|(figure, _)| figure.id);
                text += &csv::row([&setup[..], &figures, &["path", "goal", "count"]].concat());
                for outcome in outcomes {
                    let (n, start) = (size.get().to_string(), start.to_string());
                    let setup = [
                        &n,
                        moves,
                        heuristic,
                        &start,
                        outcome.strategy.id(),
                        outcome.verdict_text(shortest),
                    ];
                    let (figures, path) =
                        (FIGURES.map(|(_, read)| read(outcome).value), path(outcome));
                    text += &csv::row(
                        setup
                            .into_iter()
                            .chain(figures.iter().chain([&path]).map(String::as_str))
                            .chain([goal_test.id(), counting.id()]),
                    );
                }
            }
            Self::Markdown => {
                let names = FIGURES.map(|(figure, _)| figure.label);
                text = words::problem_in_markdown(problem, labels) + "\n\n";
                text += &markdown_row([words::STRATEGY, words::VERDICT], &names, words::PATH);
                text += &markdown_row([LEFT, LEFT], &[RIGHT; FIGURES.len()], LEFT);
                for outcome in outcomes {
                    let figures = FIGURES.map(|(_, read)| read(outcome).text);
                    text += &markdown_row(
                        [outcome.strategy.name(), outcome.verdict_text(shortest)],
                        &figures.each_ref().map(String::as_str),
                        &path(outcome),
                    );
                }
            }
        }
        text
    }
}

fn markdown_row(names: [&str; 2], figures: &[&str], path: &str) -> String {
    markdown::row(&[&names, figures, &[path]].concat())
}
