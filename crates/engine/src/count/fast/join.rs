//! Counts the pairs of halves whose signatures do not clash. A long list is split repeatedly into
//! parts that need comparing with fewer queries, until each part fits in one block of the `tables`.

use super::lanes::Lanes;
use super::signature::{Layout, Signature, next_four_slots, reserve};
use super::tables::{BLOCK_SIZE, Tables, words};

/// A part of the join: ranges of the joiner's `stack`, and how many bits it has been split on.
#[derive(Clone, Copy)]
struct Part {
    halves: (usize, usize),
    queries: [(usize, usize); 3],
    splits: usize,
    stack_top: usize,
}

pub struct Joiner<S> {
    layout: Layout,
    split_order: Vec<usize>,
    stack: Vec<S>,
    parts: Vec<Part>,
    tables: Box<Tables>,
}

impl<S: Signature> Joiner<S> {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            split_order: layout.bits_by_clash_rate(),
            stack: vec![],
            parts: vec![],
            tables: Tables::new(),
        }
    }

    /// The weighted number of (half, query) pairs that fit.
    pub fn count<L: Lanes>(&mut self, halves: &[S], queries: [&[S]; 3]) -> u64 {
        if halves.len() <= BLOCK_SIZE {
            return self.tables.count::<L, S>(self.layout, halves, queries);
        }
        let mut top = 0;
        let [halves, queries @ ..] = [halves, queries[0], queries[1], queries[2]].map(|list| {
            reserve(&mut self.stack, top + list.len());
            self.stack[top..][..list.len()].copy_from_slice(list);
            top += list.len();
            (top - list.len(), top)
        });
        self.parts.push(Part { halves, queries, splits: 0, stack_top: top });

        let mut total = 0;
        while let Some(part) = self.parts.pop() {
            if part.halves.1 - part.halves.0 > BLOCK_SIZE && part.splits < self.split_order.len() {
                L::kernel(
                    #[inline(always)]
                    || self.split::<L>(part),
                );
                continue;
            }
            let queries = part.queries.map(|(start, end)| &self.stack[start..end]);
            for block in self.stack[part.halves.0..part.halves.1].chunks(BLOCK_SIZE) {
                total += self.tables.count::<L, S>(self.layout, block, queries);
            }
        }
        total
    }

    /// Splits the halves on one bit. The halves that have the bit need not be compared with the
    /// queries that clash with it.
    #[inline(always)]
    fn split<L: Lanes>(&mut self, part: Part) {
        let (bit, splits) = (self.split_order[part.splits], part.splits + 1);
        let mut top = part.stack_top;
        let without = self.copy_where::<L>(part.halves, bit, 0, &mut top);
        self.parts.push(Part { halves: without, splits, stack_top: top, ..part });

        let with = self.copy_where::<L>(part.halves, bit, 1, &mut top);
        let mut queries = part.queries;
        for list in &mut queries {
            *list = self.copy_where::<L>(*list, self.layout.partner(bit), 0, &mut top);
        }
        self.parts.push(Part { halves: with, queries, splits, stack_top: top });
    }

    /// Copies to the top of the stack the signatures in a range whose `bit` has this value.
    #[inline(always)]
    fn copy_where<L: Lanes>(
        &mut self,
        (start, end): (usize, usize),
        bit: usize,
        value: u32,
        top: &mut usize,
    ) -> (usize, usize) {
        reserve(&mut self.stack, *top + end - start + 4);
        let (below, out) = self.stack.split_at_mut(*top);
        let (fours, rest) = below[start..end].as_chunks::<4>();
        let (mask, wanted, mut len) = (L::splat(1 << (bit % 32)), L::splat(value << (bit % 32)), 0);
        for &four in fours {
            let differs = words::<L, S>(four, bit / 32 * 32).and(mask).xor(wanted);
            len += S::write_matching(four, S::default(), differs, next_four_slots(out, len));
        }
        for &signature in rest {
            out[len] = signature;
            len += usize::from(signature.word(bit) & 1 == value);
        }
        *top += len;
        (*top - len, *top)
    }
}
