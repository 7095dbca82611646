//! Vectors of wasm SIMD. Its intrinsics are safe functions, so there is no `unsafe`.

use core::arch::wasm32 as wasm;

use super::FastCount;
use super::lanes::{InstructionSet, Lanes};

pub fn count_next(count: &mut FastCount) -> u64 {
    count.count_next(Simd128)
}

#[inline(never)]
#[target_feature(enable = "simd128")]
fn with_simd<R>(run: impl FnOnce() -> R) -> R {
    run()
}

#[derive(Clone, Copy)]
struct Simd128;

#[derive(Clone, Copy)]
struct Vector(wasm::v128);

/// For each set of lanes, the byte shuffle that moves them to the front.
static SHUFFLES: [[u32; 4]; 16] = {
    let mut shuffles = [[0; 4]; 16];
    let mut case: u32 = 0;
    while case < 64 {
        let (set, lane) = (case / 4, case % 4);
        if set >> lane & 1 == 1 {
            let lanes_before = (set & ((1 << lane) - 1)).count_ones();
            shuffles[set as usize][lanes_before as usize] = 0x0302_0100 + 0x0404_0404 * lane;
        }
        case += 1;
    }
    shuffles
};

impl InstructionSet<4> for Simd128 {
    type Vector = Vector;

    #[inline(always)]
    fn load(self, words: [u32; 4]) -> Vector {
        Vector(bytemuck::cast(words))
    }

    #[inline(always)]
    fn splat(self, word: u32) -> Vector {
        Vector(wasm::u32x4_splat(word))
    }

    fn kernel<R>(self, run: impl FnOnce() -> R) -> R {
        with_simd(run)
    }
}

impl Lanes<4> for Vector {
    #[inline(always)]
    fn words(self) -> [u32; 4] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(wasm::v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(wasm::v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(wasm::v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(wasm::u32x4_add(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(wasm::u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(wasm::u32x4_shr(self.0, bits))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !wasm::v128_any_true(self.0)
    }

    #[inline(always)]
    fn count_ones_per_byte(self) -> Self {
        Self(wasm::u8x16_popcnt(self.0))
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> (Self, usize) {
        let set = wasm::u32x4_bitmask(wasm::u32x4_eq(test.0, wasm::u32x4_splat(0)));
        let shuffle = Simd128.load(SHUFFLES[usize::from(set) % 16]);
        (Self(wasm::u8x16_swizzle(self.0, shuffle.0)), set.count_ones() as usize)
    }
}
