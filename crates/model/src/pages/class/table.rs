//! The order of a class's rows, its filters, and its sums.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use check::{Grade, Verdict};
use strum::{IntoStaticStr, VariantArray};

use super::{Class, Decision, Decisions, Row, words};
use crate::pages::check::{tone_of, words as check_words};
use crate::{Choice, Named, Tone};

/// What a row's Result column says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Graded(Grade),
    /// There is no task, and the marker has given no result.
    Judged(Verdict),
}

impl Standing {
    /// Those that most need a person come first.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            Self::Graded(Grade::Review),
            Self::Judged(Verdict::Unreadable),
            Self::Waiting,
            Self::Graded(Grade::Fail),
            Self::Judged(Verdict::Faulty),
            Self::Judged(Verdict::EndsUnsolved),
            Self::Judged(Verdict::Incomplete),
            Self::Judged(Verdict::EndsSolved),
            Self::Judged(Verdict::Valid),
            Self::Judged(Verdict::Complete),
            Self::Graded(Grade::Pass),
        ]
        .into_iter()
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Graded(grade) => grade.id(),
            Self::Judged(verdict) => verdict.id(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => words::WAITING,
            Self::Graded(grade) => grade.name(),
            Self::Judged(verdict) => check_words::verdict_name(verdict),
        }
    }

    pub const fn tone(self) -> Tone {
        match self {
            Self::Waiting => Tone::Neutral,
            Self::Graded(grade) => check_words::tone_of_grade(grade),
            Self::Judged(verdict) => tone_of(verdict),
        }
    }
}

impl Row {
    /// The standing that the judge gives it.
    pub fn automatic(&self) -> Standing {
        let assessed = self.assessment.as_ref();
        assessed.map_or(Standing::Waiting, |it| {
            it.grade.map_or(Standing::Judged(it.verdict), Standing::Graded)
        })
    }

    pub fn standing(&self, decision: &Decision) -> Standing {
        decision.result.map_or(self.automatic(), Standing::Graded)
    }

    pub fn sentence(&self) -> &str {
        self.assessment.as_ref().map_or(words::waiting(self.kind), |it| &it.sentence)
    }

    pub fn mistake(&self) -> Option<&str> {
        self.assessment.as_ref()?.mistake.as_deref()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    Name,
    #[default]
    Result,
    Reason,
}

impl Named for Column {
    fn label(self) -> &'static str {
        match self {
            Self::Name => words::SUBMISSION,
            Self::Result => words::RESULT,
            Self::Reason => words::REASON,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sort {
    pub column: Column,
    pub is_reversed: bool,
}

impl Sort {
    /// After a press on a column's heading.
    pub fn by(self, column: Column) -> Self {
        Self { column, is_reversed: column == self.column && !self.is_reversed }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub standing: Option<Standing>,
    pub mistake: Option<String>,
    /// Text that the name, the sentence or the note must have.
    pub text: String,
    /// The rows that were overruled under this filter. They stay, so that none goes from under the
    /// pointer.
    pub overruled: Vec<usize>,
}

impl Filter {
    /// Shows the rows of one standing, or with one mistake, in place of those before.
    pub fn choose(&mut self, standing: Option<Standing>, mistake: Option<String>) {
        (self.standing, self.mistake, self.overruled) = (standing, mistake, vec![]);
    }
}

impl Class {
    /// The indices of the rows to show. A row that is overruled keeps its place.
    pub fn shown(&self, sort: Sort, filter: &Filter, decisions: &Decisions) -> Vec<usize> {
        let wanted = filter.text.trim().to_lowercase();
        let is_shown = |&index: &usize| {
            let (row, decision) = (&self.rows[index], decisions.of(&self.rows[index]));
            filter
                .standing
                .is_none_or(|it| it == row.standing(&decision) || filter.overruled.contains(&index))
                && filter.mistake.as_deref().is_none_or(|mistake| row.mistake() == Some(mistake))
                && [&row.name, row.sentence(), &decision.note]
                    .iter()
                    .any(|text| text.to_lowercase().contains(&wanted))
        };
        let mut shown: Vec<_> = (0..self.rows.len()).filter(is_shown).collect();
        shown.sort_by_cached_key(|&index| {
            let row = &self.rows[index];
            let (need, name) =
                (Standing::all().position(|it| it == row.automatic()), natural_key(&row.name));
            match sort.column {
                Column::Name => (None, name),
                Column::Result => (need, name),
                Column::Reason => (None, format!("{} {name}", natural_key(row.sentence()))),
            }
        });
        if sort.is_reversed {
            shown.reverse();
        }
        shown
    }

    /// How many rows have each standing. One that a row had before it was overruled is listed too.
    pub fn counts(&self, decisions: &Decisions) -> Vec<(Standing, usize)> {
        let standings: Vec<_> =
            self.rows.iter().map(|row| row.standing(&decisions.of(row))).collect();
        let counted =
            Standing::all().map(|one| (one, standings.iter().filter(|&&it| it == one).count()));
        counted
            .filter(|&(one, count)| count > 0 || self.rows.iter().any(|row| row.automatic() == one))
            .collect()
    }

    /// Each kind of mistake with how many rows have it, the commonest first.
    pub fn mistakes(&self) -> Vec<(String, usize)> {
        let mut counts = BTreeMap::new();
        for mistake in self.rows.iter().filter_map(|row| row.mistake()) {
            *counts.entry(mistake.to_owned()).or_insert(0) += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}

/// Sorts "Student 2" before "student 10".
fn natural_key(text: &str) -> String {
    let letters: Vec<_> = text.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        let width = if run[0].is_ascii_digit() { 20 } else { 0 };
        _ = write!(key, "{:0>width$}", String::from_iter(run));
    }
    key
}
