//! Counts the fitting pairs between one block of halves and many queries. A *query* is the
//! signature of a half from the other side of the board.
//!
//! The block is turned into small lookup tables, each of which maps seven bits of a query to the
//! set of halves that those bits allow. A query then takes a few lookups, an AND of their results
//! and a population count.

use super::classes::WEIGHTS;
use super::lanes::{InstructionSet, Lanes};
use super::signature::{Layout, Signature};

const CHUNK_BITS: usize = 7;
const CHUNKS: usize = 6;
/// With more halves in a block, the tables would not fit in the processor's fastest cache.
pub const BLOCK_SIZE: usize = 512;
const WORDS_IN_A_SET: usize = BLOCK_SIZE / 32;

/// Aligned, so that a set of halves lies in one cache line.
#[repr(C, align(64))]
pub struct Tables {
    entries: [u32; (CHUNKS << CHUNK_BITS) * WORDS_IN_A_SET],
    without_bit: [u32; 64 * WORDS_IN_A_SET],
}

/// For one vector's worth of halves, and each bit of a signature, the set of halves that do not
/// have that bit.
type HalvesWithoutBit<const N: usize> = [[u32; N]; 64];

type Table<const N: usize, const WIDTH: usize> = [[[u32; N]; WIDTH]; 1 << CHUNK_BITS];

impl Tables {
    #[expect(clippy::large_stack_arrays, reason = "52 KB, once")]
    pub fn new() -> Box<Self> {
        Box::new(Self { entries: [0; _], without_bit: [0; _] })
    }

    /// The weighted number of fitting pairs between the queries and a block of at most
    /// [`BLOCK_SIZE`] halves. Only this many low `bits` of a query can clash.
    pub fn count<S: Signature, const N: usize>(
        &mut self,
        isa: impl InstructionSet<N>,
        bits: usize,
        block: &[S],
        queries: [&[S]; 3],
    ) -> u64 {
        let without_bit = self.without_bit.as_chunks_mut().0.as_chunks_mut().0;
        isa.kernel(
            #[inline(always)]
            || transpose(isa, bits, block, without_bit),
        );
        match block.len().div_ceil(32 * N).min(WORDS_IN_A_SET / N) {
            0 => 0,
            1 => self.count_block::<S, N, 1>(isa, bits, block, queries),
            2 => self.count_block::<S, N, 2>(isa, bits, block, queries),
            3 => self.count_block::<S, N, 3>(isa, bits, block, queries),
            _ => self.count_block::<S, N, 4>(isa, bits, block, queries),
        }
    }

    /// `WIDTH` is the number of vectors that the block fills.
    fn count_block<S: Signature, const N: usize, const WIDTH: usize>(
        &mut self,
        isa: impl InstructionSet<N>,
        bits: usize,
        block: &[S],
        queries: [&[S]; 3],
    ) -> u64 {
        let without_bit = self.without_bit.as_chunks().0.as_chunks().0;
        let tables: &mut [Table<N, WIDTH>] =
            self.entries.as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0;
        isa.kernel(
            #[inline(always)]
            || fill_tables(isa, bits, tables, without_bit, block.len()),
        );
        let (mut total, mask) = (0, S::new((1 << bits) - 1));
        for (queries, weight) in queries.into_iter().zip(WEIGHTS) {
            total += weight
                * match bits.div_ceil(CHUNK_BITS) {
                    ..=4 => isa.kernel(
                        #[inline(always)]
                        || count_fits(isa, &tables[..4], queries, mask),
                    ),
                    5 => isa.kernel(
                        #[inline(always)]
                        || count_fits(isa, &tables[..5], queries, mask),
                    ),
                    _ => isa.kernel(
                        #[inline(always)]
                        || count_fits(isa, &tables[..CHUNKS], queries, mask),
                    ),
                };
        }
        total
    }
}

/// Transposes `N` bit matrices of 32×32 at once, by swapping ever smaller corner blocks.
#[inline(always)]
fn transpose<S: Signature, const N: usize>(
    isa: impl InstructionSet<N>,
    bits: usize,
    block: &[S],
    without_bit: &mut [HalvesWithoutBit<N>],
) {
    let (whole, rest) = block.split_at(block.len() - block.len() % (32 * N));
    let mut padded = [[S::default(); N]; 32];
    padded.as_flattened_mut()[..rest.len()].copy_from_slice(rest);
    let last = (!rest.is_empty()).then_some(&padded);
    for (halves, sets) in whole.as_chunks().0.as_chunks().0.iter().chain(last).zip(without_bit) {
        for (shift, sets) in (0..bits).step_by(32).zip(sets.as_chunks_mut::<32>().0) {
            let mut rows = [isa.splat(0); 32];
            for (row, &group) in rows.iter_mut().zip(halves) {
                *row = isa.load(S::words(group, shift)).xor(isa.splat(u32::MAX));
            }
            swap_corners(&mut rows, 16, isa.splat(0x0000_ffff));
            swap_corners(&mut rows, 8, isa.splat(0x00ff_00ff));
            swap_corners(&mut rows, 4, isa.splat(0x0f0f_0f0f));
            swap_corners(&mut rows, 2, isa.splat(0x3333_3333));
            swap_corners(&mut rows, 1, isa.splat(0x5555_5555));
            for (set, row) in sets.iter_mut().zip(&rows) {
                *set = row.words();
            }
        }
    }
}

#[inline(always)]
fn swap_corners<L: Lanes<N>, const N: usize>(rows: &mut [L; 32], distance: u32, mask: L) {
    for square in rows.chunks_exact_mut(2 * distance as usize) {
        let (upper, lower) = square.split_at_mut(distance as usize);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let swapped = upper.shift_right(distance).xor(*lower).and(mask);
            (*upper, *lower) = (upper.xor(swapped.shift_left(distance)), lower.xor(swapped));
        }
    }
}

#[inline(always)]
fn fill_tables<const N: usize, const WIDTH: usize>(
    isa: impl InstructionSet<N>,
    bits: usize,
    tables: &mut [Table<N, WIDTH>],
    without_bit: &[HalvesWithoutBit<N>],
    halves: usize,
) {
    // Half i of a vector is bit i / N of lane i % N.
    let mut present = [[u32::MAX; N]; WIDTH];
    let in_last = halves - 32 * N * (WIDTH - 1);
    present[WIDTH - 1] = std::array::from_fn(|lane| {
        u32::MAX.unbounded_shr(32 - u32::try_from((in_last + N - 1 - lane) / N).unwrap_or(32))
    });

    for (chunk, table) in tables.iter_mut().enumerate().take(bits.div_ceil(CHUNK_BITS).max(4)) {
        table[0] = present;
        // Each bit of the chunk doubles the table. An entry with the bit set is the entry without
        // it, less the halves that clash with that bit.
        for (index, bit) in (chunk * CHUNK_BITS..bits).take(CHUNK_BITS).enumerate() {
            let allowed: [_; WIDTH] =
                std::array::from_fn(|vector| isa.load(without_bit[vector][Layout::partner(bit)]));
            let (without, with) = table.split_at_mut(1 << index);
            for (wider, narrower) in without.iter().zip(with) {
                for vector in 0..WIDTH {
                    narrower[vector] = isa.load(wider[vector]).and(allowed[vector]).words();
                }
            }
        }
    }
}

/// The halves that a query fits.
#[inline(always)]
fn fits<I: InstructionSet<N>, const N: usize, const WIDTH: usize>(
    isa: I,
    tables: &[Table<N, WIDTH>],
    query: impl Signature,
) -> [I::Vector; WIDTH] {
    let mut fits = [isa.splat(u32::MAX); WIDTH];
    for (chunk, table) in tables.iter().enumerate() {
        let allowed = &table[query.word(chunk * CHUNK_BITS) as usize % (1 << CHUNK_BITS)];
        for vector in 0..WIDTH {
            fits[vector] = fits[vector].and(isa.load(allowed[vector]));
        }
    }
    fits
}

#[inline(always)]
fn count_one_by_one<S: Signature, const N: usize, const WIDTH: usize>(
    isa: impl InstructionSet<N>,
    tables: &[Table<N, WIDTH>],
    queries: &[S],
    mask: S,
) -> u64 {
    let mut byte_counts = isa.splat(0);
    for &query in queries {
        for vector in fits(isa, tables, query & mask) {
            byte_counts = byte_counts.add(vector.count_ones_per_byte());
        }
    }
    isa.sum_of_bytes(byte_counts)
}

/// Counts the fits of two queries at a time. Fits are rare, so the result vectors seldom have a set
/// bit in the same place. When they do not, one population count of their union is enough.
#[inline(always)]
fn count_fits<S: Signature, const N: usize, const WIDTH: usize>(
    isa: impl InstructionSet<N>,
    tables: &[Table<N, WIDTH>],
    queries: &[S],
    mask: S,
) -> u64 {
    let (pairs, rest) = queries.as_chunks::<2>();
    let mut total = count_one_by_one(isa, tables, rest, mask);
    // A byte can count this many unions without overflowing.
    for pairs in pairs.chunks(31) {
        let mut byte_counts = isa.splat(0);
        for pair in pairs {
            let (mut union, mut overlap) = (isa.splat(0), isa.splat(0));
            for &query in pair {
                for vector in fits(isa, tables, query & mask) {
                    overlap = overlap.or(union.and(vector));
                    union = union.or(vector);
                }
            }
            if overlap.is_zero() {
                byte_counts = byte_counts.add(union.count_ones_per_byte());
            } else {
                total += count_one_by_one(isa, tables, pair, mask);
            }
        }
        total += isa.sum_of_bytes(byte_counts);
    }
    total
}
