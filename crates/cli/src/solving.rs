use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use check::notation::{self, Form};
use clap::Args;
use engine::{Board, Size, completion};

/// Print a solution of an N×N board, in a form that `check` reads
#[derive(Args)]
pub struct Solve {
    /// The size of the board, from 1 to 26
    #[arg(value_parser = crate::size::<{ Size::MAX }>)]
    n: Size,
    /// Print every solution, and then their total
    #[arg(long)]
    all: bool,
}

impl Solve {
    pub fn run(self) -> io::Result<ExitCode> {
        let mut out = BufWriter::new(io::stdout().lock());
        writeln!(out, "n = {}", self.n.get())?;
        // As grids, the solutions of 14×14 would be more than `check` takes.
        let (form, gap) =
            if self.all && self.n.get() > 12 { (Form::Vector, "") } else { (Form::Grid, "\n") };
        let mut total = 0_u64;
        for solution in completion::solutions(&Board::empty(self.n)) {
            writeln!(
                out,
                "{gap}{}",
                notation::write(&solution, form).map_err(io::Error::other)?.trim_end()
            )?;
            total += 1;
            if !self.all {
                break;
            }
        }
        match total {
            0 => writeln!(out, "No solution exists.")?,
            _ if self.all => writeln!(out, "\nTotal solutions: {total}")?,
            _ => {}
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
