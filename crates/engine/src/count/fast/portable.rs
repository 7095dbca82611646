//! Vectors made of plain integers, for a processor or a browser that has no SIMD.

use super::lanes::{InstructionSet, Lanes};

#[derive(Clone, Copy)]
pub struct Portable;

#[derive(Clone, Copy)]
pub struct Words([u32; 4]);

impl InstructionSet<4> for Portable {
    type Vector = Words;

    fn load(self, words: [u32; 4]) -> Words {
        Words(words)
    }

    fn splat(self, word: u32) -> Words {
        Words([word; 4])
    }

    fn kernel<R>(self, run: impl FnOnce() -> R) -> R {
        run()
    }
}

impl Words {
    #[inline(always)]
    fn zip_with(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl Lanes<4> for Words {
    fn words(self) -> [u32; 4] {
        self.0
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
