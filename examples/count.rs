//! Counts the solutions of a size, and prints the total on the last line.
//!
//! `cargo run --release --no-default-features --example count -- 16`

use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;

use n_queens::engine::{Size, count};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let n = std::env::args().nth(1).and_then(|text| text.parse().ok());
    let size = Size::new(n.ok_or("give N as a whole number, such as 16")?)?;
    let started = Instant::now();
    let total = count::solutions(size)?;
    println!("Solutions of {size}, counted in {:.1?}:", started.elapsed());
    println!("{total}");
    Ok(())
}
