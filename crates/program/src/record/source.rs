//! The program's text, and its outline as Python parsed it.

use std::ops::RangeBounds;

use serde::{Deserialize, Serialize};
use strum::EnumString;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Function {
    /// Such as `Solution.solve.<locals>.place`. The top level is `<module>`.
    pub qualified_name: String,
    pub line: usize,
    pub parameters: Vec<String>,
}

impl Function {
    pub fn name(&self) -> &str {
        self.qualified_name.rsplit('.').next().unwrap_or("")
    }
}

/// The names are those of Python's `ast` module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
pub enum StatementKind {
    FunctionDef,
    For,
    While,
    If,
    /// A comparison whose result is not used, such as `board[row] == 0`.
    Compare,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub kind: StatementKind,
    pub line: usize,
    /// The last line before its body.
    pub header_end: usize,
    /// The last line of its body, without any `else`.
    pub end: usize,
}

impl Statement {
    pub const fn is_loop(self) -> bool {
        matches!(self.kind, StatementKind::For | StatementKind::While)
    }

    pub const fn is_condition(self) -> bool {
        matches!(self.kind, StatementKind::If | StatementKind::While)
    }

    pub const fn contains(self, line: usize) -> bool {
        self.line <= line && line <= self.end
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Line {
    text: String,
    statement: Option<Statement>,
    enclosing_loop: Option<Statement>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Source {
    pub functions: Vec<Function>,
    lines: Vec<Line>,
}

impl Source {
    pub(super) fn of(code: &str) -> Self {
        let line = |text: &str| Line { text: text.into(), ..Line::default() };
        Self { functions: vec![], lines: code.lines().map(line).collect() }
    }

    /// Each statement must come before those inside it.
    pub(super) fn add_statement(&mut self, statement: Statement) {
        let lines = (1..).zip(&mut self.lines).take(statement.end);
        for (number, line) in lines.skip(statement.line.saturating_sub(1)) {
            if number <= statement.header_end {
                line.statement.get_or_insert(statement);
            }
            if statement.is_loop() {
                line.enclosing_loop = Some(statement);
            } else if statement.kind == StatementKind::FunctionDef && number > statement.line {
                line.enclosing_loop = None;
            }
        }
    }

    fn line(&self, number: usize) -> Option<&Line> {
        self.lines.get(number.checked_sub(1)?)
    }

    pub fn text(&self, line: usize) -> &str {
        self.line(line).map_or("", |line| line.text.trim())
    }

    /// The statement that a line is part of, or is part of the header of.
    pub fn statement(&self, line: usize) -> Option<Statement> {
        self.line(line)?.statement
    }

    /// The innermost loop that a line is in, or is the header of.
    pub fn enclosing_loop(&self, line: usize) -> Option<Statement> {
        self.line(line)?.enclosing_loop
    }

    /// The names and the numbers in some lines.
    pub fn words(&self, lines: impl RangeBounds<usize>) -> impl Iterator<Item = &str> {
        let lines = (1..).zip(&self.lines).filter(move |(number, _)| lines.contains(number));
        lines.flat_map(|(_, line)| line.text.split(|it: char| !it.is_alphanumeric() && it != '_'))
    }
}
