use check::Task;
use engine::problem::Problem;
use serde::{Deserialize, Serialize};

/// A program, and all that its run depends on. The same request always gives the same run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub code: String,
    /// The lines that `input()` gets.
    pub input: Vec<String>,
    /// The words of `sys.argv` after the first.
    pub args: Vec<String>,
    /// An expression to evaluate after the code, whose value is printed. It may be empty.
    pub call: String,
    pub seed: u32,
    /// The N that is asked for. If there is no `input`, it is the answer to each `input()`.
    pub n: Option<usize>,
    pub task: Option<Task>,
}

impl Request {
    /// As `run` in `python/recorder/runner.py` takes it.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// The task's board, if it has obstacles or regions.
    pub fn own_board(&self) -> Option<Problem> {
        self.task?.board()
    }

    /// The input that the code has any way to read. Some may be left from an earlier program.
    pub fn usable_input(&self) -> &[String] {
        if self.mentions(&["input", "stdin", "open(0"]) { &self.input } else { &[] }
    }

    pub fn usable_args(&self) -> &[String] {
        if self.mentions(&["argv", "argparse", "optparse"]) { &self.args } else { &[] }
    }

    fn mentions(&self, words: &[&str]) -> bool {
        let mut lines = self.code.lines().filter(|line| !line.trim_start().starts_with('#'));
        lines.any(|line| words.iter().any(|word| line.contains(word)))
    }

    /// The number that the user gave the program, if they gave no other.
    pub(crate) fn only_number(&self) -> Option<usize> {
        let in_call = self.call.rsplit_once('(').map(|(_, rest)| rest.trim_end_matches(')'));
        let given =
            self.usable_input().iter().chain(self.usable_args()).map(String::as_str).chain(in_call);
        let mut numbers = given.map(|text| text.trim().parse().ok());
        let first = numbers.next()?;
        first.filter(|_| numbers.all(|other| other == first))
    }
}
