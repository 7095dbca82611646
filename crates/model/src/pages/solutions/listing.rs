use engine::Size;
use engine::completion::Catalogue;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::text::csv;
use crate::{Choice, Named};

/// The format of a file that lists every solution. The id is the file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Listing {
    Csv,
    Json,
}

impl Named for Listing {
    fn label(self) -> &'static str {
        match self {
            Self::Csv => words::CSV,
            Self::Json => words::JSON,
        }
    }
}

#[derive(Serialize)]
struct Entry {
    solution: usize,
    family: usize,
    queens: String,
}

impl Listing {
    /// Small enough that writing one chunk takes well under a frame.
    const SOLUTIONS_PER_CHUNK: usize = 500;

    pub fn file_name(self, size: Size) -> String {
        format!("n-queens-{}-solutions.{}", size.get(), self.id())
    }

    /// The file's text in chunks, so that the page can stay responsive between them.
    pub fn parts(self, catalogue: &Catalogue) -> impl Iterator<Item = String> {
        let (head, tail) = match self {
            Self::Csv => (csv::row(["solution", "family", "queens"]), ""),
            Self::Json => (
                format!("{{\"version\": 1, \"n\": {}, \"solutions\": [\n", catalogue.size().get()),
                "]}\n",
            ),
        };
        let count = catalogue.solution_count();
        let part = move |start| {
            let indices = start..count.min(start + Self::SOLUTIONS_PER_CHUNK);
            indices.filter_map(|index| self.line(catalogue, index)).collect()
        };
        std::iter::once(head)
            .chain((0..count).step_by(Self::SOLUTIONS_PER_CHUNK).map(part))
            .chain([tail.into()])
    }

    fn line(self, catalogue: &Catalogue, index: usize) -> Option<String> {
        let (solution, family) = (index + 1, catalogue.family_of(index)? + 1);
        let queens = catalogue.solution(index)?.to_string();
        Some(match self {
            Self::Csv => csv::row([solution.to_string(), family.to_string(), queens]),
            Self::Json => {
                let end = if solution < catalogue.solution_count() { ",\n" } else { "\n" };
                serde_json::to_string(&Entry { solution, family, queens }).ok()? + end
            }
        })
    }
}
