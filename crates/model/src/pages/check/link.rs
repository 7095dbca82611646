use check::{Answers, Corrections, Task};
use engine::Size;
use strum::{IntoStaticStr, VariantArray};

use super::{line_numbers, read_task, words, write_task};
use crate::link::{Params, Query, StepLink, encoded};
use crate::text::format;
use crate::{Choice, Named};

/// Leaves room in a link for its other parameters.
const MAX_TEXT_BYTES: usize = 7_500;

/// An output to try with one click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Example {
    Right,
    Diagonal,
    Repeats,
    Log,
    Solver,
    Totals,
}

impl Named for Example {
    fn label(self) -> &'static str {
        match self {
            Self::Right => words::EXAMPLE_RIGHT,
            Self::Diagonal => words::EXAMPLE_DIAGONAL,
            Self::Repeats => words::EXAMPLE_REPEATS,
            Self::Log => words::EXAMPLE_LOG,
            Self::Solver => words::EXAMPLE_SOLVER,
            Self::Totals => words::EXAMPLE_TOTALS,
        }
    }
}

impl Example {
    pub const fn text(self) -> &'static str {
        match self {
            Self::Right => include_str!("examples/right.txt"),
            Self::Diagonal => include_str!("examples/diagonal.txt"),
            Self::Repeats => include_str!("examples/repeats.txt"),
            Self::Log => include_str!("examples/log.txt"),
            Self::Solver => include_str!("examples/solver.txt"),
            Self::Totals => include_str!("examples/totals.txt"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardList {
    #[strum(serialize = "all")]
    InOrder,
    #[strum(serialize = "faulty")]
    FaultyFirst,
    Missing,
}

impl Named for BoardList {
    fn label(self) -> &'static str {
        match self {
            Self::InOrder => words::IN_ORDER,
            Self::FaultyFirst => words::FAULTY_FIRST,
            Self::Missing => words::MISSING_SOLUTIONS,
        }
    }
}

/// How a link holds the text to check.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LinkedText {
    #[default]
    None,
    Example(Example),
    Short(String),
    /// A text that is too long for a link, and is kept only while its browser tab is open. The
    /// number identifies it.
    Kept(u64),
}

impl LinkedText {
    /// The form in which a link can hold `text`, or `None` if the text is too long.
    pub fn from_text(text: &str) -> Option<Self> {
        let example = Example::ALL.iter().find(|example| example.text() == text);
        let fits = text.len() <= MAX_TEXT_BYTES && encoded(text).len() <= MAX_TEXT_BYTES;
        example
            .map(|&example| Self::Example(example))
            .or_else(|| fits.then(|| Self::Short(text.into())))
    }
}

impl Named for Answers {
    fn label(self) -> &'static str {
        match self {
            Self::AsShown => words::ANSWERS_AS_SHOWN,
            Self::Every => words::EVERY_BOARD,
            Self::LastOfEachRun => words::LAST_OF_EACH_RUN,
        }
    }
}

/// Which board is selected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    /// The selected board size, if the text has several.
    pub size: Option<usize>,
    pub list: BoardList,
    /// The board's position in that list, from 0.
    pub position: usize,
}

impl Default for Selection {
    fn default() -> Self {
        Self { size: None, list: BoardList::InOrder, position: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckLink {
    pub task: Option<Task>,
    pub text: LinkedText,
    pub corrections: Corrections,
    /// With `None`, the page opens on [`Checked::opening`](super::Checked::opening).
    pub selection: Option<Selection>,
    /// The selected move of a log. With `None`, the log opens at its first mistake.
    pub step: Option<StepLink>,
}

impl CheckLink {
    pub fn read(params: &mut Params) -> Self {
        let text = params.text("text").map(|text| LinkedText::Short(text.into()));
        let example = params.choice("example").map(LinkedText::Example);
        let task = read_task(params);
        Self {
            task,
            text: text
                .or(example)
                .or(params.ordinal("kept").map(LinkedText::Kept))
                .unwrap_or_default(),
            corrections: Corrections {
                n: task.is_none().then(|| params.size(Size::MAX)).flatten(),
                is_other_reading: params.number("reading", 1..=2).map(|reading| reading == 2),
                ignored: params.read("ignore", line_numbers::read).unwrap_or_default(),
                answers: params.choice("boards").unwrap_or_default(),
            },
            selection: ["size", "list", "index"].iter().any(|name| params.has(name)).then(|| {
                Selection {
                    size: params.ordinal("size").map(format::index),
                    list: params.choice("list").unwrap_or(BoardList::InOrder),
                    position: params.ordinal("index").map_or(0, |number| format::index(number - 1)),
                }
            }),
            step: StepLink::read_optional(params),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let Corrections { n, is_other_reading, ref ignored, answers } = self.corrections;
        write_task(self.task, query);
        match &self.text {
            LinkedText::None => {}
            LinkedText::Example(example) => query.set("example", example.id()),
            LinkedText::Short(text) => query.set("text", encoded(text)),
            LinkedText::Kept(number) => query.set("kept", number),
        }
        query.optional("n", n.map(Size::get));
        query.optional("reading", is_other_reading.map(|is_other| 1 + usize::from(is_other)));
        query.optional("ignore", (!ignored.is_empty()).then(|| line_numbers::write(ignored, ",")));
        query.choice("boards", answers, Answers::AsShown);
        if let Some(selection @ Selection { size, list, position }) = self.selection {
            let needs_index = position > 0 || selection == Selection::default();
            query.optional("size", size);
            query.optional("index", needs_index.then(|| position.saturating_add(1)));
            query.choice("list", list, BoardList::InOrder);
        }
        StepLink::write_optional(self.step, query);
    }
}
