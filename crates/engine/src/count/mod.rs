//! Counting solutions as fast as possible, with no trace.

mod bitwise;
mod fast;
pub mod published;
mod share;

pub use bitwise::BitwiseCount;
pub use fast::{FastCount, Kernel};
pub use share::{Share, Tally};

use super::Size;

/// The largest N that can be counted.
pub const LARGEST: usize = FastCount::MAX_N;

/// Why a size cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// N is over [`LARGEST`].
    #[error("counting goes up to N = {LARGEST}, so {0} is too large")]
    TooLarge(Size),
}

/// How many solutions a size has, with rotations and mirror images counted separately. It runs on
/// the calling thread, and uses a meet-in-the-middle algorithm with the processor's SIMD.
///
/// # Errors
/// If N is over [`LARGEST`].
///
/// ```
/// use n_queens::engine::{Size, count};
///
/// assert_eq!(count::solutions(Size::new(12)?)?, 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions(size: Size) -> Result<u64, CountError> {
    if size.get() > LARGEST {
        return Err(CountError::TooLarge(size));
    }
    Ok(FastCount::new(size, Share::WHOLE).finish(|_| {}))
}
