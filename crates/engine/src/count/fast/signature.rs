//! A half's signature: a bit for each of its diagonals that crosses into the other half.

use std::ops::{BitAnd, BitOr};

use super::lanes::{InstructionSet, Lanes};
use crate::Size;

/// The layout of a signature's bits. The shortest diagonals come first, and the longest, which clash
/// most often, come last. The two long diagonals have no bit, since a half's `Class` accounts for
/// them.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub n: usize,
    pub half: usize,
}

impl Layout {
    pub const fn new(size: Size) -> Self {
        Self { n: size.get(), half: size.get() / 2 }
    }

    pub const fn bits(self) -> usize {
        4 * self.half.saturating_sub(1)
    }

    /// The signature of one queen, and whether it is on a long diagonal. `depth` is its row,
    /// counted upwards from the cut between the halves and starting at 1.
    pub fn of_queen(self, column: usize, depth: usize) -> (u64, bool) {
        let long = self.half - 1;
        let bit = |diagonal: usize, direction: usize| match diagonal {
            _ if diagonal < long => 1 << (4 * diagonal + 2 * direction),
            _ if diagonal == long || diagonal > 2 * long => 0,
            _ => 2 << (4 * (2 * long - diagonal) + 2 * direction),
        };
        let (rightward, leftward) = (column + depth - 1, column.checked_sub(depth + self.n % 2));
        (
            bit(rightward, 0) | leftward.map_or(0, |diagonal| bit(diagonal, 1)),
            rightward == long || leftward == Some(long),
        )
    }

    /// The bit that represents the same diagonal in the other half. That half is rotated by 180°,
    /// so the diagonal has the same direction but is numbered from the other end.
    pub const fn partner(bit: usize) -> usize {
        bit ^ 1
    }
}

/// The integer type that holds a signature: `u32` up to N = 19, and `u64` for N = 20.
pub trait Signature: Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn new(bits: u64) -> Self;
    /// The 32 bits from `shift` up.
    fn word(self, shift: usize) -> u32;
    /// The same for several, where `shift` is a multiple of 32.
    fn words<const N: usize>(signatures: [Self; N], shift: usize) -> [u32; N];

    /// Writes to the front of `out` each of the `signatures` whose lane of `clashes` is zero, with
    /// the bits of `extra` added. Returns how many it wrote. It is branchless, since a branch here
    /// would often be mispredicted.
    fn write_matching<const N: usize, I: InstructionSet<N>>(
        isa: I,
        signatures: [Self; N],
        extra: Self,
        clashes: I::Vector,
        out: &mut [Self; N],
    ) -> usize;
}

#[expect(clippy::cast_possible_truncation, reason = "the layout has no more than 32 bits")]
impl Signature for u32 {
    fn new(bits: u64) -> Self {
        bits as Self
    }

    #[inline(always)]
    fn word(self, shift: usize) -> u32 {
        if shift < 32 { self >> shift } else { 0 }
    }

    #[inline(always)]
    fn words<const N: usize>(signatures: [Self; N], _: usize) -> [u32; N] {
        signatures
    }

    #[inline(always)]
    fn write_matching<const N: usize, I: InstructionSet<N>>(
        isa: I,
        signatures: [Self; N],
        extra: Self,
        clashes: I::Vector,
        out: &mut [Self; N],
    ) -> usize {
        let (kept, count) = isa.load(signatures).where_zero(clashes);
        *out = kept.or(isa.splat(extra)).words();
        count
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the higher bits are not wanted")]
impl Signature for u64 {
    fn new(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn word(self, shift: usize) -> u32 {
        (self >> shift) as u32
    }

    #[inline(always)]
    fn words<const N: usize>(signatures: [Self; N], shift: usize) -> [u32; N] {
        signatures.map(|signature| signature.word(shift))
    }

    #[inline(always)]
    fn write_matching<const N: usize, I: InstructionSet<N>>(
        _: I,
        signatures: [Self; N],
        extra: Self,
        clashes: I::Vector,
        out: &mut [Self; N],
    ) -> usize {
        let mut count = 0;
        for (signature, clash) in signatures.into_iter().zip(clashes.words()) {
            out[count % N] = signature | extra;
            count += usize::from(clash == 0);
        }
        count
    }
}

/// The `N` slots of `list` that start at index `len`.
#[inline(always)]
pub fn next_slots<S, const N: usize>(list: &mut [S], len: usize) -> &mut [S; N] {
    (&mut list[len..len + N]).try_into().expect("the range is N long")
}

/// Grows a scratch buffer to at least this length. The values in the new slots do not matter.
pub fn reserve<S: Signature>(list: &mut Vec<S>, len: usize) {
    if list.len() < len {
        list.resize(len, S::default());
    }
}
