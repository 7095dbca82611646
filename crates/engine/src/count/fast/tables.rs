//! Counts the fitting pairs between one block of halves and many queries. A *query* is the
//! signature of a half from the other side of the board.
//!
//! The block is turned into small lookup tables, each of which maps seven bits of a query to the
//! set of halves that those bits allow. A query then takes a few lookups, an AND of their results
//! and a population count.

use super::classes::WEIGHTS;
use super::lanes::Lanes;
use super::signature::{Layout, Signature};

const CHUNK_BITS: usize = 7;
const CHUNKS: usize = 6;
/// The maximum number of vectors in a set of halves. With more, the tables would not fit in the
/// processor's fastest cache.
const MAX_WIDTH: usize = 4;
pub const BLOCK_SIZE: usize = 128 * MAX_WIDTH;

/// Aligned, so that a set of halves lies in one cache line.
#[repr(C, align(64))]
pub struct Tables {
    entries: [[u32; 4]; (CHUNKS << CHUNK_BITS) * MAX_WIDTH],
    without_bit: HalvesWithoutBit,
}

/// For each group of 128 halves in a block, and each bit of a signature, the set of halves that do
/// not have that bit.
type HalvesWithoutBit = [[[u32; 4]; 64]; MAX_WIDTH];

impl Tables {
    #[expect(clippy::large_stack_arrays, reason = "52 KB, once")]
    pub fn new() -> Box<Self> {
        Box::new(Self { entries: [[0; 4]; _], without_bit: [[[0; 4]; _]; _] })
    }

    /// The weighted number of fitting pairs between the queries and a block of at most
    /// [`BLOCK_SIZE`] halves.
    pub fn count<L: Lanes, S: Signature>(
        &mut self,
        layout: Layout,
        block: &[S],
        queries: [&[S]; 3],
    ) -> u64 {
        L::kernel(
            #[inline(always)]
            || transpose::<L, S>(layout, block, &mut self.without_bit),
        );
        match block.len().div_ceil(128) {
            0 => 0,
            1 => count_block::<L, S, 1>(layout, self, block, queries),
            2 => count_block::<L, S, 2>(layout, self, block, queries),
            3 => count_block::<L, S, 3>(layout, self, block, queries),
            _ => count_block::<L, S, MAX_WIDTH>(layout, self, block, queries),
        }
    }
}

#[inline(always)]
pub fn words<L: Lanes, S: Signature>([a, b, c, d]: [S; 4], shift: usize) -> L {
    L::new([a.word(shift), b.word(shift), c.word(shift), d.word(shift)])
}

/// Transposes four 32×32 bit matrices at once, by swapping ever smaller corner blocks.
#[inline(always)]
fn transpose<L: Lanes, S: Signature>(
    layout: Layout,
    block: &[S],
    without_bit: &mut HalvesWithoutBit,
) {
    let (whole, rest) = block.as_chunks::<128>();
    let mut padded = [S::default(); 128];
    padded[..rest.len()].copy_from_slice(rest);
    let last = (!rest.is_empty()).then_some(&padded);
    for (halves, sets) in whole.iter().chain(last).zip(without_bit) {
        for (shift, sets) in (0..layout.bits()).step_by(32).zip(sets.as_chunks_mut::<32>().0) {
            let mut rows = [L::splat(0); 32];
            for (row, &four) in rows.iter_mut().zip(halves.as_chunks::<4>().0) {
                *row = words::<L, S>(four, shift).xor(L::splat(u32::MAX));
            }
            swap_corners(&mut rows, 16, 0x0000_ffff);
            swap_corners(&mut rows, 8, 0x00ff_00ff);
            swap_corners(&mut rows, 4, 0x0f0f_0f0f);
            swap_corners(&mut rows, 2, 0x3333_3333);
            swap_corners(&mut rows, 1, 0x5555_5555);
            for (set, row) in sets.iter_mut().zip(rows) {
                *set = row.words();
            }
        }
    }
}

#[inline(always)]
fn swap_corners<L: Lanes>(rows: &mut [L; 32], distance: u32, mask: u32) {
    for square in rows.chunks_exact_mut(2 * distance as usize) {
        let (upper, lower) = square.split_at_mut(distance as usize);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let swapped = upper.shift_right(distance).xor(*lower).and(L::splat(mask));
            (*upper, *lower) = (upper.xor(swapped.shift_left(distance)), lower.xor(swapped));
        }
    }
}

type Table<const WIDTH: usize> = [[[u32; 4]; WIDTH]; 1 << CHUNK_BITS];

/// `WIDTH` is the number of vectors that the block fills.
fn count_block<L: Lanes, S: Signature, const WIDTH: usize>(
    layout: Layout,
    tables: &mut Tables,
    block: &[S],
    queries: [&[S]; 3],
) -> u64 {
    let Tables { entries, without_bit } = tables;
    let tables: &mut [Table<WIDTH>] = entries.as_chunks_mut().0.as_chunks_mut().0;
    L::kernel(
        #[inline(always)]
        || fill_tables::<L, WIDTH>(layout, tables, without_bit, block.len()),
    );
    let mut total = 0;
    for (queries, weight) in queries.into_iter().zip(WEIGHTS) {
        total += weight
            * match layout.bits().div_ceil(CHUNK_BITS) {
                ..=4 => L::kernel(
                    #[inline(always)]
                    || count_fits::<L, S, WIDTH>(&tables[..4], queries),
                ),
                5 => L::kernel(
                    #[inline(always)]
                    || count_fits::<L, S, WIDTH>(&tables[..5], queries),
                ),
                _ => L::kernel(
                    #[inline(always)]
                    || count_fits::<L, S, WIDTH>(&tables[..CHUNKS], queries),
                ),
            };
    }
    total
}

#[inline(always)]
fn fill_tables<L: Lanes, const WIDTH: usize>(
    layout: Layout,
    tables: &mut [Table<WIDTH>],
    without_bit: &HalvesWithoutBit,
    halves: usize,
) {
    // Half i of a vector is bit i / 4 of lane i % 4.
    let mut present = [[u32::MAX; 4]; WIDTH];
    let in_last = halves - 128 * (WIDTH - 1);
    present[WIDTH - 1] = std::array::from_fn(|lane| {
        u32::MAX.unbounded_shr(32 - u32::try_from((in_last + 3 - lane) / 4).unwrap_or(32))
    });

    for (chunk, table) in
        tables.iter_mut().enumerate().take(layout.bits().div_ceil(CHUNK_BITS).max(4))
    {
        table[0] = present;
        // Each bit of the chunk doubles the table. An entry with the bit set is the entry without
        // it, less the halves that clash with that bit.
        for (index, bit) in (chunk * CHUNK_BITS..layout.bits()).take(CHUNK_BITS).enumerate() {
            let allowed: [L; WIDTH] =
                std::array::from_fn(|vector| L::new(without_bit[vector][layout.partner(bit)]));
            let (without, with) = table.split_at_mut(1 << index);
            for (wider, narrower) in without.iter().zip(with) {
                for vector in 0..WIDTH {
                    narrower[vector] = L::new(wider[vector]).and(allowed[vector]).words();
                }
            }
        }
    }
}

/// The halves that a query fits.
#[inline(always)]
fn fits<L: Lanes, S: Signature, const WIDTH: usize>(
    tables: &[Table<WIDTH>],
    query: S,
) -> [L; WIDTH] {
    let mut fits = [L::splat(u32::MAX); WIDTH];
    for (chunk, table) in tables.iter().enumerate() {
        let allowed = &table[query.word(chunk * CHUNK_BITS) as usize % (1 << CHUNK_BITS)];
        for vector in 0..WIDTH {
            fits[vector] = fits[vector].and(L::new(allowed[vector]));
        }
    }
    fits
}

#[inline(always)]
fn count_one_by_one<L: Lanes, S: Signature, const WIDTH: usize>(
    tables: &[Table<WIDTH>],
    queries: &[S],
) -> u64 {
    let mut byte_counts = L::splat(0);
    for &query in queries {
        for vector in fits::<L, S, WIDTH>(tables, query) {
            byte_counts = byte_counts.add(vector.count_ones_per_byte());
        }
    }
    byte_counts.sum_of_bytes()
}

/// Counts the fits of two queries at a time. Fits are rare, so the result vectors seldom have a set
/// bit in the same place. When they do not, one population count of their union is enough.
#[inline(always)]
fn count_fits<L: Lanes, S: Signature, const WIDTH: usize>(
    tables: &[Table<WIDTH>],
    queries: &[S],
) -> u64 {
    let (pairs, rest) = queries.as_chunks::<2>();
    let mut total = count_one_by_one::<L, S, WIDTH>(tables, rest);
    // A byte can count this many unions without overflowing.
    for pairs in pairs.chunks(31) {
        let mut byte_counts = L::splat(0);
        for pair in pairs {
            let (mut union, mut overlap) = (L::splat(0), L::splat(0));
            for &query in pair {
                for vector in fits::<L, S, WIDTH>(tables, query) {
                    overlap = overlap.or(union.and(vector));
                    union = union.or(vector);
                }
            }
            if overlap.is_zero() {
                byte_counts = byte_counts.add(union.count_ones_per_byte());
            } else {
                total += count_one_by_one::<L, S, WIDTH>(tables, pair);
            }
        }
        total += byte_counts.sum_of_bytes();
    }
    total
}
