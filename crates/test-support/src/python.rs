//! Runs Python programs under the recorder, in one interpreter that all of a suite's tests share.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

use program::{Analysis, Interruption, Request};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A run is cut off when its record is this long. Unlike a time limit, that is the same on any machine.
const USUAL_LIMIT: usize = 3_000_000;

#[expect(clippy::zombie_processes, reason = "it ends with the tests, when its input closes")]
static INTERPRETER: LazyLock<Mutex<(ChildStdin, BufReader<ChildStdout>)>> = LazyLock::new(|| {
    let mut node = Command::new("node")
        .arg("crates/test-support/record.js")
        .current_dir(ROOT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Node.js is installed");
    Mutex::new((node.stdin.take().unwrap(), BufReader::new(node.stdout.take().unwrap())))
});

pub fn request(code: &str) -> Request {
    Request {
        code: code.into(),
        input: vec![],
        args: vec![],
        call: String::new(),
        seed: 1,
        n: None,
        task: None,
    }
}

/// A file of `tests/fixtures/programs/`.
pub fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/tests/fixtures/programs/{name}")).unwrap()
}

pub fn record(request: &Request, max_bytes: usize) -> Vec<u8> {
    let (input, output) = &mut *INTERPRETER.lock().unwrap_or_else(PoisonError::into_inner);
    writeln!(input, "{}", serde_json::json!({ "request": request, "maxBytes": max_bytes }))
        .unwrap();
    let mut length = String::new();
    output.read_line(&mut length).unwrap();
    let mut record = vec![0; length.trim().parse().expect("the interpreter runs: try `npm ci`")];
    output.read_exact(&mut record).unwrap();
    record
}

pub fn run(request: &Request) -> Analysis {
    Analysis::of(request, &record(request, USUAL_LIMIT), Some(Interruption::TimedOut))
}

pub fn run_code(code: &str) -> Analysis {
    run(&request(code))
}
