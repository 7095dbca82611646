use engine::Size;
use engine::count::{BitwiseCount, FastCount, Kernel, Share, Tally};
use serde::{Deserialize, Serialize};

use super::Job;

/// Pieces are done in batches, because many take only microseconds, which is less than it costs to
/// read the clock.
const PIECES_AT_A_TIME: usize = 16;

impl Job for BitwiseCount {
    type Report = Tally;

    fn advance(&mut self) {
        for _ in 0..PIECES_AT_A_TIME {
            Self::advance(self);
        }
    }

    fn is_done(&self) -> bool {
        Self::is_done(self)
    }

    fn report(&mut self) -> Tally {
        self.tally()
    }
}

#[derive(Serialize, Deserialize)]
pub struct FastCountJob {
    size: Size,
    share: Share,
    /// The count and the kernel are both created in the worker. Every job starts a new count.
    #[serde(skip)]
    count: Option<FastCount>,
    #[serde(skip)]
    kernel: Option<Kernel>,
}

impl FastCountJob {
    pub const fn new(size: Size, share: Share) -> Self {
        Self { size, share, count: None, kernel: None }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn use_simd(&mut self) {
        self.kernel = Some(FastCount::SIMD);
    }
}

impl Job for FastCountJob {
    type Report = Tally;

    const USES_SIMD: bool = true;

    fn advance(&mut self) {
        let count = self.count.get_or_insert_with(|| FastCount::new(self.size, self.share));
        for _ in 0..PIECES_AT_A_TIME {
            count.advance(self.kernel.unwrap_or(FastCount::PORTABLE));
        }
    }

    fn is_done(&self) -> bool {
        self.count.as_ref().is_some_and(FastCount::is_done)
    }

    fn report(&mut self) -> Tally {
        self.count.as_ref().map(FastCount::tally).unwrap_or_default()
    }
}
