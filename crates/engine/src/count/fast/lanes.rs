//! 128-bit vectors of four `u32` lanes. The kernels are written once, generic over the vector type.

pub trait Lanes: Copy {
    fn new(words: [u32; 4]) -> Self;
    fn words(self) -> [u32; 4];
    fn splat(word: u32) -> Self;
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

    /// Runs a kernel as a function of its own that may use these vectors. A browser optimises a few
    /// small functions sooner, and better, than one huge one.
    fn kernel<R>(run: impl FnOnce() -> R) -> R {
        run()
    }

    #[inline(always)]
    fn sum_of_bytes(self) -> u64 {
        let low = Self::splat(0x00ff_00ff);
        let [a, b, c, d] = self.and(low).add(self.shift_right(8).and(low)).words();
        let halves = a + b + c + d;
        u64::from((halves & 0xffff) + (halves >> 16))
    }
}

/// A scalar version of the SIMD vector, for browsers without SIMD and for tests to compare with.
#[derive(Clone, Copy)]
pub struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip_with(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl Lanes for Portable {
    fn new(words: [u32; 4]) -> Self {
        Self(words)
    }

    fn words(self) -> [u32; 4] {
        self.0
    }

    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    fn and(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a | b)
    }

    fn xor(self, other: Self) -> Self {
        self.zip_with(other, |a, b| a ^ b)
    }

    fn add(self, other: Self) -> Self {
        self.zip_with(other, u32::wrapping_add)
    }

    fn shift_left(self, bits: u32) -> Self {
        Self(self.0.map(|word| word << bits))
    }

    fn shift_right(self, bits: u32) -> Self {
        Self(self.0.map(|word| word >> bits))
    }

    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    fn count_ones_per_byte(self) -> Self {
        Self(self.0.map(|word| {
            let twos = word - (word >> 1 & 0x5555_5555);
            let fours = (twos & 0x3333_3333) + (twos >> 2 & 0x3333_3333);
            (fours + (fours >> 4)) & 0x0f0f_0f0f
        }))
    }

    fn where_zero(self, test: Self) -> (Self, usize) {
        let (mut kept, mut count) = ([0; 4], 0);
        for (word, test) in self.0.into_iter().zip(test.0) {
            kept[count % 4] = word;
            count += usize::from(test == 0);
        }
        (Self(kept), count)
    }
}
