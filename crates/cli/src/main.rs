//! The `n-queens` command. Results go to standard output, and all else to standard error.

mod checking;
mod counting;
mod formats;
mod inputs;
mod solving;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use engine::Size;
use indicatif::{ProgressBar, ProgressStyle};

/// Checks what N-Queens programs print, counts solutions, and prints them.
#[derive(Parser)]
#[command(name = "n-queens", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(Box<checking::Check>),
    Count(counting::Count),
    Solve(solving::Solve),
}

/// The exit code for bad arguments, as `clap` has it, and for output that cannot be written.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(check) => check.run(),
        Command::Count(count) => count.run(),
        Command::Solve(solve) => solve.run(),
    };
    match outcome {
        Ok(code) => code,
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(TROUBLE)
        }
    }
}

/// Parses N, from 1 to `LARGEST`.
fn size<const LARGEST: usize>(text: &str) -> Result<Size, String> {
    let size = text.parse().ok().filter(|&n| n <= LARGEST).and_then(|n| Size::new(n).ok());
    size.ok_or_else(|| format!("N must be a whole number from 1 to {LARGEST}"))
}

/// It is drawn only if standard error is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is right"))
}

fn bad_argument(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, message)
}
