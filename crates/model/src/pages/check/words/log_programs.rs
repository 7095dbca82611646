//! How to make a program print a log, with a whole search in each language to show where.

use strum::{IntoStaticStr, VariantArray};

use crate::Named;

pub const MAKE_A_LOG: &str = "Make a log";
pub const MAKE_A_LOG_HINT: &str = "Find the step where your search goes wrong";
pub const HOW_TO_LOG: &str = "Add the three marked lines to your own search. Run it on a small board, and paste what it prints. Check replays it, and stops at its first mistake.";
pub const EITHER_BASE: &str = "Rows and columns may count from 0 or from 1.";
pub const PRINT_LINES: &str = "Print lines";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    #[strum(serialize = "javascript")]
    JavaScript,
}

impl Named for Language {
    fn label(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        }
    }
}

impl Language {
    /// A program that prints a log when it is run as it stands.
    pub const fn program(self) -> &'static str {
        match self {
            Self::Python => include_str!("../examples/python.txt"),
            Self::Java => include_str!("../examples/java.txt"),
            Self::C => include_str!("../examples/c.txt"),
            Self::Cpp => include_str!("../examples/cpp.txt"),
            Self::JavaScript => include_str!("../examples/javascript.txt"),
        }
    }
}
