//! Counts the fits of many queries with one block of halves.
//!
//! The block is turned into small tables, each from seven bits of a query to the set of halves that
//! those bits allow. A query is then a few look-ups, their AND and a population count.

use super::classes::WEIGHTS;
use super::lanes::Lanes;
use super::signature::{Layout, Signature};

const CHUNK_BITS: usize = 7;
const CHUNKS: usize = 6;
/// The vectors in a set of halves. With more, the tables would outgrow the fastest cache.
const WIDEST: usize = 4;
pub const BLOCK: usize = 128 * WIDEST;

/// Aligned, so that a set of halves lies in one cache line.
#[repr(C, align(64))]
pub struct Tables {
    entries: [[u32; 4]; (CHUNKS << CHUNK_BITS) * WIDEST],
    lacking: Lacking,
}

/// For each 128 halves of a block and each bit of a signature, the halves that lack it.
type Lacking = [[[u32; 4]; 64]; WIDEST];

impl Tables {
    #[expect(clippy::large_stack_arrays, reason = "52 KB, once")]
    pub fn new() -> Box<Self> {
        Box::new(Self { entries: [[0; 4]; _], lacking: [[[0; 4]; _]; _] })
    }

    /// The weighted number of fits with a block of at most [`BLOCK`] halves.
    pub fn count<L: Lanes, S: Signature>(
        &mut self,
        layout: Layout,
        block: &[S],
        queries: [&[S]; 3],
    ) -> u64 {
        L::kernel(
            #[inline(always)]
            || transpose::<L, S>(layout, block, &mut self.lacking),
        );
        match block.len().div_ceil(128) {
            0 => 0,
            1 => count_block::<L, S, 1>(layout, self, block, queries),
            2 => count_block::<L, S, 2>(layout, self, block, queries),
            3 => count_block::<L, S, 3>(layout, self, block, queries),
            _ => count_block::<L, S, WIDEST>(layout, self, block, queries),
        }
    }
}

#[inline(always)]
pub fn words<L: Lanes, S: Signature>([a, b, c, d]: [S; 4], shift: usize) -> L {
    L::new([a.word(shift), b.word(shift), c.word(shift), d.word(shift)])
}

/// Transposes four 32×32 matrices of bits at once, by swapping ever smaller corners.
#[inline(always)]
fn transpose<L: Lanes, S: Signature>(layout: Layout, block: &[S], lacking: &mut Lacking) {
    let (whole, rest) = block.as_chunks::<128>();
    let mut padded = [S::default(); 128];
    padded[..rest.len()].copy_from_slice(rest);
    let last = (!rest.is_empty()).then_some(&padded);
    for (halves, sets) in whole.iter().chain(last).zip(lacking) {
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
            let swapped = upper.shift_down(distance).xor(*lower).and(L::splat(mask));
            (*upper, *lower) = (upper.xor(swapped.shift_up(distance)), lower.xor(swapped));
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
    let Tables { entries, lacking } = tables;
    let tables: &mut [Table<WIDTH>] = entries.as_chunks_mut().0.as_chunks_mut().0;
    L::kernel(
        #[inline(always)]
        || fill_tables::<L, WIDTH>(layout, tables, lacking, block.len()),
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
    lacking: &Lacking,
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
        // Each bit of the chunk doubles the table: the entries with it are those without, narrowed.
        for (index, bit) in (chunk * CHUNK_BITS..layout.bits()).take(CHUNK_BITS).enumerate() {
            let allowed: [L; WIDTH] =
                std::array::from_fn(|vector| L::new(lacking[vector][layout.partner(bit)]));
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
    let mut by_byte = L::splat(0);
    for &query in queries {
        for vector in fits::<L, S, WIDTH>(tables, query) {
            by_byte = by_byte.add(vector.ones_by_byte());
        }
    }
    by_byte.sum_of_bytes()
}

/// Fits are so few that the vectors of two queries seldom have one in the same place, and then
/// one population count of their union does for all.
#[inline(always)]
fn count_fits<L: Lanes, S: Signature, const WIDTH: usize>(
    tables: &[Table<WIDTH>],
    queries: &[S],
) -> u64 {
    let (pairs, rest) = queries.as_chunks::<2>();
    let mut total = count_one_by_one::<L, S, WIDTH>(tables, rest);
    // A byte can count this many unions without overflowing.
    for pairs in pairs.chunks(31) {
        let mut by_byte = L::splat(0);
        for pair in pairs {
            let (mut union, mut overlap) = (L::splat(0), L::splat(0));
            for &query in pair {
                for vector in fits::<L, S, WIDTH>(tables, query) {
                    overlap = overlap.or(union.and(vector));
                    union = union.or(vector);
                }
            }
            if overlap.is_zero() {
                by_byte = by_byte.add(union.ones_by_byte());
            } else {
                total += count_one_by_one::<L, S, WIDTH>(tables, pair);
            }
        }
        total += by_byte.sum_of_bytes();
    }
    total
}
