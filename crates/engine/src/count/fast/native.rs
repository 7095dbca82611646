//! Vectors of the processor's own SIMD, through `fearless_simd`. Where its registers have only 128
//! bits, a vector is two of them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x32, u32x8};

use super::Kernel;
use super::lanes::{InstructionSet, Lanes};

/// The kernels that this processor can run, the fastest first.
pub fn kernels() -> impl Iterator<Item = (&'static str, Kernel)> {
    macro_rules! kernel {
        ($name:literal, $detect:ident) => {{
            let kernel: Kernel =
                |count| count.count_next(Native(Level::new().$detect().expect("it was detected")));
            Level::new().$detect().map(|_| ($name, kernel))
        }};
    }
    let kernels = [
        #[cfg(target_arch = "x86_64")]
        kernel!("AVX2", as_avx2),
        #[cfg(target_arch = "x86_64")]
        kernel!("SSE4.2", as_sse4_2),
        #[cfg(target_arch = "aarch64")]
        kernel!("NEON", as_neon),
    ];
    kernels.into_iter().flatten()
}

#[derive(Clone, Copy)]
struct Native<S>(S);

impl<S: Simd> InstructionSet<8> for Native<S> {
    type Vector = u32x8<S>;

    #[inline(always)]
    fn load(self, words: [u32; 8]) -> u32x8<S> {
        words.simd_into(self.0)
    }

    #[inline(always)]
    fn splat(self, word: u32) -> u32x8<S> {
        word.simd_into(self.0)
    }

    #[inline(always)]
    fn kernel<R>(self, run: impl FnOnce() -> R) -> R {
        self.0.vectorize(run)
    }
}

impl<S: Simd> Lanes<8> for u32x8<S> {
    #[inline(always)]
    fn words(self) -> [u32; 8] {
        self.into()
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn count_ones_per_byte(self) -> Self {
        self.bitcast::<u8x32<S>>().count_ones().bitcast()
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> (Self, usize) {
        let is_kept = test.simd_eq(0);
        (self.compress(is_kept), is_kept.to_bitmask().count_ones() as usize)
    }
}
