//! A solver as a program: its pseudocode, its call stack, and backtracking as nested loops.

use engine::{SizeIndex, Square};

use super::{Moment, words};
use crate::algorithms::solvers::{Role, Statement, program};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeLine {
    pub text: String,
    /// What the line is doing at this moment, to show beside it.
    pub note: String,
    pub is_highlighted: bool,
}

impl Moment {
    pub fn pseudocode(&self) -> Vec<CodeLine> {
        let role = self.last_step.as_ref().map(|step| step.role);
        let next =
            if self.run.fixed().queen_count() > 0 { words::NEXT_EMPTY_ROW } else { "$row + 1" };
        let squares = if self.run.is_least_constraining() {
            words::LEAST_CONSTRAINING_FIRST
        } else {
            "left[$row]"
        };
        let line = |(index, &(own_role, text)): (usize, &Statement)| CodeLine {
            text: self
                .names
                .direction
                .code(&text.replace("{next}", next).replace("{squares}", squares)),
            note: String::new(),
            is_highlighted: if role.is_some() { own_role == role } else { index == 0 },
        };
        self.description().pseudocode.iter().enumerate().map(line).collect()
    }

    pub fn python(&self) -> Vec<CodeLine> {
        let lines = program(self.run_state(), self.last_step.as_ref().map(|step| step.role));
        lines
            .into_iter()
            .map(|(text, is_highlighted)| CodeLine { text, note: String::new(), is_highlighted })
            .collect()
    }

    /// The Python program as the text of a file.
    pub fn python_text(&self) -> String {
        self.python().into_iter().map(|line| line.text + "\n").collect()
    }

    /// The calls in progress, outermost first, each with a note on the square that it has reached.
    pub fn call_stack(&self) -> Vec<CodeLine> {
        let path = self.cursor.path();
        let frame = |level: usize| {
            let note = match path.get(level) {
                Some(&queen) => words::call_has_placed(&self.names.square(queen)),
                None => {
                    self.step().map(|step| words::call_is_at(step, self.names)).unwrap_or_default()
                }
            };
            let text = (self.description().call)(self.run_state(), level);
            CodeLine { text, note, is_highlighted: level == path.len() }
        };
        (0..=path.len()).map(frame).collect()
    }

    /// Backtracking with no recursion: one loop for each row that has no fixed queen.
    pub fn nested_loops(&self) -> Vec<CodeLine> {
        let (size, path) = (self.run.size(), self.cursor.path());
        let line = |(level, row): (usize, usize)| {
            let current = self
                .step()
                .and_then(|step| step.square)
                .filter(|&square| size.row_index(square) == row);
            let value = |square: Square| words::loop_value(square, self.names);
            CodeLine {
                text: " ".repeat(level) + &words::loop_over(row, size, self.names.direction),
                note: current.or(path.get(level).copied()).map(value).unwrap_or_default(),
                is_highlighted: current.is_some(),
            }
        };
        let mut lines: Vec<_> = self.run_state().free_rows().enumerate().map(line).collect();
        lines.push(CodeLine {
            text: " ".repeat(lines.len()) + words::RECORD_SOLUTION,
            note: String::new(),
            is_highlighted: self.step().is_some_and(|step| step.role == Role::Solution),
        });
        lines
    }
}
