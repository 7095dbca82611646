//! Vectors of `N` lanes of `u32`. The kernels are written once, generic over the instruction set.

/// A value of this type is proof that the processor has the instructions.
pub trait InstructionSet<const N: usize>: Copy {
    type Vector: Lanes<N>;

    fn load(self, words: [u32; N]) -> Self::Vector;
    fn splat(self, word: u32) -> Self::Vector;

    /// Runs a kernel as a function of its own that may use these instructions. A browser optimises
    /// a few small functions sooner, and better, than one huge one.
    fn kernel<R>(self, run: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn sum_of_bytes(self, bytes: Self::Vector) -> u64 {
        let low = self.splat(0x00ff_00ff);
        let halves: u32 = bytes.and(low).add(bytes.shift_right(8).and(low)).words().iter().sum();
        u64::from((halves & 0xffff) + (halves >> 16))
    }
}

pub trait Lanes<const N: usize>: Copy {
    fn words(self) -> [u32; N];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    fn is_zero(self) -> bool;
    /// The number of set bits in each byte.
    fn count_ones_per_byte(self) -> Self;
    /// Moves to the front the words whose lane of `test` is zero, and returns their number too.
    fn where_zero(self, test: Self) -> (Self, usize);
}
