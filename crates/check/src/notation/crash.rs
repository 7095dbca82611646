//! The message that a language's runtime prints when a program crashes.

use serde::{Deserialize, Serialize};

use super::findings::Findings;
use super::numerals::Numerals;
use super::text::{integer, lines};

const PYTHON_TRACEBACK: &str = "Traceback (most recent call last)";
/// What a line may start with.
#[rustfmt::skip]
const OPENINGS: [&str; 9] = [
    "Exception in thread", "Unhandled exception", "Unhandled Exception", "Uncaught ", "panic: ",
    "fatal error: ", "Fatal error: ", "PHP Fatal error", "KeyboardInterrupt",
];
/// What a line may have anywhere, after a shell's prefix or the program's unfinished line.
#[rustfmt::skip]
const PHRASES: [&str; 16] = [
    PYTHON_TRACEBACK, "egmentation fault", "core dumped", "panicked at", "terminate called",
    "stack smashing", "Bus error", "Floating point exception", "AddressSanitizer",
    "overflowed its stack", "*** Exception", "double free", "corrupted top size", "Illegal division",
    "recursion depth exceeded", "index out of range",
];
const EXIT_CODES: [&str; 3] = ["exit code ", "exit status ", "exited with code "];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// The line of the output that names the error.
    pub line: usize,
    /// The line of the program's source that the stack trace points to.
    pub source_line: Option<usize>,
}

/// Finds the first crash. Its stack trace is consumed, since that may quote source code.
pub fn find(text: &str, findings: &mut Findings) {
    let mut lines = lines(text).peekable();
    let (first, opening) = loop {
        let Some((number, line)) = lines.find(|(_, line)| is_crash(line)) else { return };
        // A program that asks again has caught its error.
        if !lines.peek().is_some_and(|(_, next)| next.starts_with("Enter")) {
            break (number, line);
        }
    };
    let trace: Vec<_> =
        std::iter::from_fn(|| lines.next_if(|(_, line)| line.starts_with([' ', '\t']))).collect();
    let mut last = trace.last().map_or(first, |&(line, _)| line);
    let mut frames = trace.iter().map(|&(_, frame)| frame);
    let crash = if opening.contains(PYTHON_TRACEBACK) {
        // Python lists the innermost call last, and then the error.
        last = lines.next().map_or(last, |(line, _)| line);
        Crash { line: last, source_line: frames.rev().find_map(source_line) }
    } else {
        Crash { line: first, source_line: source_line(opening).or(frames.find_map(source_line)) }
    };
    findings.crash = Some(crash);
    findings.consume(first..=last);
}

pub fn is_crash(line: &str) -> bool {
    // Most lines are boards. This test is far quicker than the ones below.
    if !line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase)) {
        return false;
    }
    // For example, `TypeError: …` or `java.lang.StackOverflowError`, but not `Error: no solution`.
    let name = line.split(':').next().unwrap_or("");
    let is_exception = !name.contains(' ')
        && ["Error", "Exception"].iter().any(|end| name.len() > end.len() && name.ends_with(end));
    // A small code may be only what a `void main` happens to return.
    let shows_a_signal = |prefix: &&str| {
        let code = line.split_once(prefix).and_then(|(_, rest)| rest.split(' ').next());
        code.and_then(integer).is_some_and(|code| !(0..128).contains(&code))
    };
    is_exception
        || OPENINGS.iter().any(|opening| line.starts_with(opening))
        || PHRASES.iter().any(|phrase| line.contains(phrase))
        || EXIT_CODES.iter().any(shows_a_signal)
        || matches!(line.trim_end(), "Killed" | "Aborted")
}

/// The 9 of `File "q.py", line 9` or of `at Queens.solve(Queens.java:9)`, unless the frame is in a
/// library.
fn source_line(frame: &str) -> Option<usize> {
    const MARKERS: [&str; 7] = ["\", line ", ".java:", ".kt:", ".js:", ".rs:", ".rb:", ".cs:line "];
    if ["/lib/", "\\lib\\", "java.base/"].iter().any(|library| frame.contains(library)) {
        return None;
    }
    let (_, rest) = MARKERS.iter().find_map(|marker| frame.split_once(marker))?;
    usize::try_from(Numerals::new(rest).next()?.value?).ok()
}
