//! How a run ended, and what to do about it.

use check::notation::{Cause, NotationError};
use check::{Report, Verdict};
use program::record::{Crash, Recording};
use program::{Ending, Obstacle};

use super::code;
use crate::Tone;
use crate::pages::check::words as check_words;
use crate::pages::program::Replay;
use crate::text::Narration;
use crate::text::format::{counted, grouped};

/// The steps at the end of a run that show which loop it was in.
const LAST_STEPS: usize = 2_000;

/// The result in one sentence. It is Check's, if the program ran to its end.
pub fn headline(replay: &Replay, seconds: u64) -> Narration {
    let (analysis, ending) = (&replay.analysis, describe_ending(replay, seconds));
    match analysis.grade() {
        Some(grade) if analysis.ending != Ending::WantsInput => {
            check_words::graded(grade, ending.sentence)
        }
        _ => ending,
    }
}

fn describe_ending(replay: &Replay, seconds: u64) -> Narration {
    let (analysis, neutral) = (&replay.analysis, Tone::Neutral);
    let (tone, lead, sentence) = match &analysis.ending {
        Ending::Finished if analysis.suggested_call.is_some() => (
            neutral,
            "Nothing ran.",
            "Your file only defines functions. Make a call to run one.".into(),
        ),
        Ending::Finished if analysis.output.trim().is_empty() => {
            (neutral, "No verdict.", "Your program printed nothing.".into())
        }
        Ending::Finished if lacks_a_size(&analysis.report) => {
            (neutral, "No verdict.", "The output has no board, and does not say what N is.".into())
        }
        Ending::Finished => return check_words::headline(&analysis.report),
        Ending::Crashed(_) if analysis.recording.frames.is_empty() => {
            (Tone::Conflict, "Faulty.", "Python cannot read your program.".into())
        }
        Ending::Crashed(_) => (Tone::Conflict, "Faulty.", "Your program crashed.".into()),
        Ending::Died => {
            (Tone::Conflict, "Faulty.", "Your program crashed the Python interpreter.".into())
        }
        Ending::CannotRunHere(_, obstacle) => (neutral, "No verdict.", name_obstacle(obstacle)),
        Ending::WantsInput => (Tone::Trying, "Waiting.", "Your program asks for input.".into()),
        Ending::Stopped => {
            (Tone::Backtrack, "Stopped.", "You stopped the program before its end.".into())
        }
        Ending::TimedOut => (
            Tone::Backtrack,
            "Cut off.",
            format!("Your program was still running after {}.", counted(seconds, "second")),
        ),
        Ending::TooMuchOutput => {
            (Tone::Backtrack, "Cut off.", "Your program printed more than 16 MB.".into())
        }
        Ending::OutOfMemory => {
            (Tone::Backtrack, "Cut off.", "Your program ran out of memory.".into())
        }
    };
    let is_wrong_already = analysis.verdict() == Verdict::Faulty && tone == Tone::Backtrack;
    Narration::new(if is_wrong_already { Tone::Conflict } else { tone }, lead, sentence)
}

fn lacks_a_size(report: &Report) -> bool {
    let is_the_cause =
        |error: NotationError| matches!(error.cause(), Cause::NoBoard | Cause::TotalNeedsSize);
    report.mark.is_none_or(|mark| mark.task.n().is_none())
        && report.error().is_some_and(is_the_cause)
}

/// What follows the headline and any finding, as headings with their sentences.
pub fn explanations(replay: &Replay) -> Vec<(&'static str, String)> {
    let analysis = &replay.analysis;
    let advice = match &analysis.ending {
        Ending::Finished if analysis.finding.is_some() || analysis.suggested_call.is_some() => return vec![],
        Ending::Finished if analysis.output.trim().is_empty() => "The verdict comes from the output. Print a solution, or the number of solutions.".into(),
        Ending::Finished if lacks_a_size(&analysis.report) => "Print N before the total, as in `print(\"n =\", n)`. Or print the boards.".into(),
        Ending::Finished => {
            let plain = |(lead, text): (_, String)| (lead, text.replace('`', "ˋ"));
            return replay.checked.clone().with_labels(replay.labels()).explanations().into_iter().map(plain).collect();
        }
        Ending::Crashed(_) | Ending::WantsInput => return vec![],
        Ending::Died => "That happens when a recursion goes very deep. Check that yours has a case that stops it.".into(),
        Ending::CannotRunHere(crash, obstacle) => advise_on(obstacle, crash),
        Ending::OutOfMemory => "Look for a list that keeps growing, or try a smaller N.".into(),
        Ending::Stopped | Ending::TimedOut | Ending::TooMuchOutput => describe_last_steps(&analysis.recording),
    };
    let so_far = check_words::verdict_headline(&analysis.report);
    let so_far =
        (!matches!(analysis.report.verdict(), Verdict::Unreadable | Verdict::EndsUnsolved))
            .then_some(("The output so far:", so_far.sentence));
    [("What to do:", advice)].into_iter().chain(so_far).collect()
}

/// The input and the call that the run was given, and how much of it is recorded.
pub fn notes(replay: &Replay) -> Vec<String> {
    let (request, recording) = (&replay.request, replay.recording());
    let given = [
        ("input", request.usable_input().join(", ")),
        ("arguments", request.usable_args().join(" ")),
        ("call", request.call.clone()),
    ];
    let given = given
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(name, text)| format!("With the {name} {}.", code(&text)));
    let truncated = recording.is_truncated.then(|| {
        format!("The replay has only the first {} steps.", grouped(recording.step_count() as u64))
    });
    given.chain(truncated).collect()
}

pub(super) fn describe_crash(crash: &Crash) -> String {
    let advice = match crash.name.as_str() {
        "IndexError" => {
            " An index is past the end of a list. Compare it with the list under Variables."
        }
        "RecursionError" => {
            " This call keeps calling itself. Check that each call gets closer to the case that stops it."
        }
        "IndentationError" | "TabError" => " Indent each block with the same number of spaces.",
        _ => "",
    };
    format!("`{}`.{advice}", crash.message.replace('`', "ˋ"))
}

fn name_obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Python2 { .. } => "This is Python 2, and this page runs Python 3.".into(),
        Obstacle::OtherLanguage => "This code is not Python.".into(),
        Obstacle::Notebook => "This is the file of a Jupyter notebook.".into(),
        Obstacle::WindowToolkit(_) => {
            "Your program opens a window, which it cannot do here.".into()
        }
        Obstacle::MissingModule(module) => {
            format!("Your program imports {}, which it cannot do here.", code(module))
        }
        Obstacle::MissingFile => "Your program opens a file that is not here.".into(),
        Obstacle::Threads => {
            "Your program starts threads or processes, which it cannot do here.".into()
        }
        Obstacle::MissingArguments => "Your program needs arguments.".into(),
        Obstacle::BadCall => "The call did not work.".into(),
    }
}

fn advise_on(obstacle: &Obstacle, crash: &Crash) -> String {
    let line = super::line(crash.line.unwrap_or(1));
    match obstacle {
        Obstacle::Python2 { old, new } => {
            format!("Change {} to {}, on {line} and anywhere else.", code(old), code(new))
        }
        Obstacle::OtherLanguage => {
            "Run it on your own computer. Then paste what it prints on the Output page.".into()
        }
        Obstacle::Notebook => {
            "Copy the code of its cells here, or export the notebook as a `.py` file.".into()
        }
        Obstacle::WindowToolkit(module) => format!(
            "Remove {} from {line}, and the lines that draw. Print the board instead.",
            code(module)
        ),
        Obstacle::MissingModule(_) => format!(
            "You can use the standard library and NumPy. Remove {line} and the lines that need it. If the module is a file of your own, paste its code here."
        ),
        Obstacle::MissingFile => {
            format!("Change {line} to use `input()`, or write the data into your program.")
        }
        Obstacle::Threads => format!("Change {line} to call your function directly."),
        Obstacle::MissingArguments => format!(
            "Type the words that you would put after its name in a terminal. It reads them on {line}."
        ),
        Obstacle::BadCall => {
            format!(
                "Change the call, or delete it. Python says `{}`.",
                crash.message.replace('`', "ˋ")
            )
        }
    }
}

fn describe_last_steps(recording: &Recording) -> String {
    let last = recording.step_count();
    let lines = (last.saturating_sub(LAST_STEPS) + 1..=last).map(|step| recording.line_at(step));
    let place = match (lines.clone().min(), lines.max()) {
        _ if last < LAST_STEPS => {
            format!("Its last recorded step is on {}. ", super::line(recording.line_at(last)))
        }
        (Some(first), Some(last)) if first < last => {
            format!("Its last recorded steps are all on lines {first} to {last}. ")
        }
        _ => {
            format!("Its last recorded steps are all on {}. ", super::line(recording.line_at(last)))
        }
    };
    format!(
        "{}If a loop never ends, step through it to see why. If it is only slow, allow more time or try a smaller N.",
        if last > 0 { &place } else { "" }
    )
}
