//! What the user may say about a text, where the judge has read it wrongly or cannot tell.

use std::ops::RangeInclusive;

use engine::Size;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::notation::prompts::with_figures_beside_their_names;
use crate::notation::text::{normalise, split_lines};

/// Which boards are answers.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Answers {
    /// Those that the text does not show to be progress.
    #[default]
    AsShown,
    Every,
    #[strum(serialize = "last")]
    LastOfEachRun,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections {
    /// The size that the boards should have, whatever the text says.
    pub n: Option<Size>,
    /// For a text with two readings, whether the user chose the less likely one.
    pub is_other_reading: Option<bool>,
    /// Lines to read as if they were not there, from 1. They are sorted, and do not overlap.
    pub ignored: Vec<RangeInclusive<usize>>,
    pub answers: Answers,
}

impl Corrections {
    pub fn ignore(&mut self, lines: RangeInclusive<usize>) {
        self.ignored.push(lines);
        self.ignored.sort_by_key(|lines| *lines.start());
        self.ignored.dedup_by(|next, kept| {
            let are_joined = *next.start() <= kept.end().saturating_add(1);
            if are_joined {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            are_joined
        });
    }

    pub fn ignores(&self, line: usize) -> bool {
        let after = self.ignored.partition_point(|lines| *lines.end() < line);
        self.ignored.get(after).is_some_and(|lines| lines.contains(&line))
    }

    /// The text as the parser is to see it. Every line keeps its number.
    pub(crate) fn apply_to(&self, text: &str) -> String {
        let mut text = normalise(text);
        if !self.ignored.is_empty() {
            let kept = |(number, line)| if self.ignores(number) { "" } else { line };
            text = (1..).zip(split_lines(&text)).map(kept).collect::<Vec<_>>().join("\n");
        }
        with_figures_beside_their_names(text)
    }
}
