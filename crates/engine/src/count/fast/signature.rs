//! A half's signature: a bit for each of its diagonals that crosses into the other half.

use std::ops::BitOr;

use super::lanes::Lanes;
use crate::Size;

/// The layout of a signature's bits. The diagonals that run down to the right come first, then
/// those that run down to the left. The two long diagonals have no bit, since a half's `Class`
/// accounts for them.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub n: usize,
    pub half: usize,
    /// The number of bits for each direction.
    width: usize,
}

impl Layout {
    pub const fn new(size: Size) -> Self {
        let half = size.get() / 2;
        Self { n: size.get(), half, width: 2 * half.saturating_sub(1) }
    }

    pub const fn bits(self) -> usize {
        2 * self.width
    }

    /// The signature of one queen, and whether it is on a long diagonal. `depth` is its row,
    /// counted upwards from the cut between the halves and starting at 1.
    pub fn of_queen(self, column: usize, depth: usize) -> (u64, bool) {
        let long = self.half - 1;
        let bit = |diagonal: usize| match diagonal {
            _ if diagonal < long => 1 << diagonal,
            _ if diagonal == long || diagonal > 2 * long => 0,
            _ => 1 << (diagonal - 1),
        };
        let (rightward, leftward) = (column + depth - 1, column.checked_sub(depth + self.n % 2));
        (
            bit(rightward) | leftward.map_or(0, bit) << self.width,
            rightward == long || leftward == Some(long),
        )
    }

    /// The bit that represents the same diagonal in the other half. That half is rotated by 180°,
    /// so the diagonal has the same direction but is numbered from the other end.
    pub const fn partner(self, bit: usize) -> usize {
        if bit < self.width { self.width - 1 - bit } else { 3 * self.width - 1 - bit }
    }

    /// All the bits, ordered from the longest diagonals, which clash most often, to the shortest.
    pub fn bits_by_clash_rate(self) -> Vec<usize> {
        let mut bits: Vec<_> = (0..self.bits()).collect();
        bits.sort_by_key(|&bit| bit.abs_diff(self.partner(bit)));
        bits
    }
}

/// The integer type that holds a signature: `u32` up to N = 19, and `u64` for N = 20.
pub trait Signature: Copy + Default + BitOr<Output = Self> {
    fn new(bits: u64) -> Self;
    /// The 32 bits from `shift` up.
    fn word(self, shift: usize) -> u32;

    /// Writes to the front of `out` each signature of `four` whose lane of `clashes` is zero, with
    /// the bits of `extra` added. Returns how many it wrote. It is branchless, since a branch here
    /// would often be mispredicted.
    fn write_matching<L: Lanes>(
        four: [Self; 4],
        extra: Self,
        clashes: L,
        out: &mut [Self; 4],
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
    fn write_matching<L: Lanes>(
        four: [Self; 4],
        extra: Self,
        clashes: L,
        out: &mut [Self; 4],
    ) -> usize {
        let (kept, count) = L::new(four).or(L::splat(extra)).where_zero(clashes);
        *out = kept.words();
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
    fn write_matching<L: Lanes>(
        four: [Self; 4],
        extra: Self,
        clashes: L,
        out: &mut [Self; 4],
    ) -> usize {
        let mut count = 0;
        for (signature, clash) in four.into_iter().zip(clashes.words()) {
            out[count % 4] = signature | extra;
            count += usize::from(clash == 0);
        }
        count
    }
}

/// The four slots of `list` that start at index `len`.
#[inline(always)]
pub fn next_four_slots<S: Signature>(list: &mut [S], len: usize) -> &mut [S; 4] {
    (&mut list[len..len + 4]).try_into().expect("the range is four long")
}

/// Grows a scratch buffer to at least this length. The values in the new slots do not matter.
pub fn reserve<S: Signature>(list: &mut Vec<S>, len: usize) {
    if list.len() < len {
        list.resize(len, S::default());
    }
}
