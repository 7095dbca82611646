use std::io::{self, Write};
use std::num::NonZero;
use std::process::ExitCode;
use std::thread;

use clap::{Args, value_parser};
use engine::Size;
use engine::count::{FastCount, LARGEST, Share};
use model::text::format::floor_u64;

/// How finely each thread reports its progress.
const TICKS: u64 = 1_000;

/// Count the solutions of an N×N board, and print the total
///
/// Rotations and mirror images are counted separately, so 8×8 has 92.
#[derive(Args)]
pub struct Count {
    /// The size of the board, from 1 to 20
    #[arg(value_parser = crate::size::<LARGEST>)]
    n: Size,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(1..=1_024))]
    threads: Option<u32>,
}

impl Count {
    pub fn run(self) -> io::Result<ExitCode> {
        let cores =
            || thread::available_parallelism().map_or(1, NonZero::get).try_into().unwrap_or(1);
        let threads = self.threads.unwrap_or_else(cores);
        let bar = &crate::progress_bar(TICKS * u64::from(threads));
        let count_share = |index| {
            let mut shown = 0;
            FastCount::new(self.n, Share { index, of: threads }).finish(|tally| {
                let ticks = floor_u64(tally.progress * TICKS as f64);
                bar.inc(ticks - std::mem::replace(&mut shown, ticks));
            })
        };
        let total: u64 = thread::scope(|scope| {
            let shares: Vec<_> =
                (0..threads).map(|index| scope.spawn(move || count_share(index))).collect();
            shares.into_iter().map(|share| share.join().expect("counting does not panic")).sum()
        });
        bar.finish_and_clear();
        writeln!(io::stdout(), "{total}")?;
        Ok(ExitCode::SUCCESS)
    }
}
