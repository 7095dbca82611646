//! The result of one submission, in the few words that a table and a report need.

use check::{Grade, Task, Verdict};
use program::Ending;
use serde::{Deserialize, Serialize};

use super::words;
use crate::pages::check::Checked;
use crate::pages::program::{Replay, words as program_words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// `None` if there is no task.
    pub grade: Option<Grade>,
    pub verdict: Verdict,
    pub sentence: String,
    /// The kind of mistake, in words that are the same for every student who makes it.
    pub mistake: Option<String>,
    /// More sentences, for the student's report.
    pub details: Vec<String>,
    /// The call that was made for a file that only defines functions.
    pub call: Option<String>,
    pub timed_out: bool,
}

impl Assessment {
    /// For a submission that a person must look at.
    pub fn without_verdict(sentence: String, task: Option<Task>) -> Self {
        Self {
            grade: task.map(|_| Grade::Review),
            verdict: Verdict::Unreadable,
            sentence,
            mistake: None,
            details: vec![],
            call: None,
            timed_out: false,
        }
    }

    pub fn of_output(checked: &Checked) -> Self {
        let proof = checked
            .entry(checked.proof())
            .filter(|_| checked.sets().iter().any(|set| !set.faulty.is_empty()));
        let proof = proof
            .map(|entry| checked.narration_of(&entry))
            .map(|it| format!("{} {}", it.lead, it.sentence));
        Self {
            grade: checked.report.mark.map(check::Mark::grade),
            verdict: checked.report.verdict(),
            mistake: words::mistake(&checked.report).map(Into::into),
            details: proof
                .into_iter()
                .chain(checked.explanations().into_iter().map(joined))
                .collect(),
            ..Self::without_verdict(checked.headline().sentence, None)
        }
    }

    pub fn of_run(replay: &Replay, seconds: u64) -> Self {
        let (analysis, line) = (&replay.analysis, replay.analysis.suspect_line());
        let finding =
            analysis.finding.as_ref().map(|it| program_words::describe_finding(analysis, it));
        let details = finding.map(|it| words::on_line(line, &it)).into_iter();
        let details = details.chain(program_words::explanations(replay).into_iter().map(joined));
        let sentence = match analysis.ending {
            Ending::WantsInput => words::WANTS_INPUT.into(),
            _ => program_words::headline(replay, seconds).sentence + &words::look_at(line),
        };
        let verdict = analysis.verdict();
        // Green would say that nothing speaks against a program that did not even end.
        let has_verdict = analysis.ending == Ending::Finished || verdict == Verdict::Faulty;
        Self {
            grade: analysis.grade(),
            verdict: if has_verdict { verdict } else { Verdict::Unreadable },
            sentence: without_code_marks(&sentence),
            mistake: words::mistake_in_run(analysis).map(Into::into),
            details: details
                .chain(program_words::notes(replay))
                .map(|it| without_code_marks(&it))
                .collect(),
            call: Some(replay.request.call.clone()).filter(|call| !call.is_empty()),
            timed_out: analysis.ending == Ending::TimedOut,
        }
    }
}

fn joined((lead, text): (&str, String)) -> String {
    format!("{lead} {text}")
}

fn without_code_marks(sentence: &str) -> String {
    sentence.replace('`', "")
}
