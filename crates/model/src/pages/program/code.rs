//! The text of a program.

use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::Named;

pub const MAX_CODE_BYTES: usize = 200_000;

/// A program to try with one click. The last three each have a bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Example {
    Backtracking,
    Climbing,
    TooMany,
    TooFew,
    NoSolution,
}

impl Named for Example {
    fn label(self) -> &'static str {
        match self {
            Self::Backtracking => words::EXAMPLE_BACKTRACKING,
            Self::Climbing => words::EXAMPLE_CLIMBING,
            Self::TooMany => words::EXAMPLE_TOO_MANY,
            Self::TooFew => words::EXAMPLE_TOO_FEW,
            Self::NoSolution => words::EXAMPLE_NO_SOLUTION,
        }
    }
}

impl Example {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Backtracking => include_str!("examples/backtracking.py"),
            Self::Climbing => include_str!("examples/climbing.py"),
            Self::TooMany => include_str!("examples/too_many.py"),
            Self::TooFew => include_str!("examples/too_few.py"),
            Self::NoSolution => include_str!("examples/no_solution.py"),
        }
    }
}

/// The code as it was before it was saved or copied: with no byte order mark, one kind of line
/// break, and ordinary spaces where a web page had no-break ones. Every line keeps its number.
pub fn tidied(code: &str) -> String {
    code.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
}

/// Whether some source code is Python, and not another language.
pub fn is_python(code: &str) -> bool {
    let opens_a_block = |line: &str| {
        let line = line.split('#').next().unwrap_or("").trim();
        line.ends_with(':')
            && ["def ", "for ", "while ", "if "].iter().any(|word| line.starts_with(word))
    };
    code.len() <= MAX_CODE_BYTES && code.lines().any(opens_a_block)
}
