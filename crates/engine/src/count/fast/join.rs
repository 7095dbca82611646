//! Counts the pairs of halves whose signatures do not clash. A long list is split repeatedly into
//! parts that need comparing with fewer queries, until each part fits in one block of the `tables`.

use super::lanes::{InstructionSet, Lanes};
use super::signature::{Layout, Signature, next_slots, reserve};
use super::tables::{BLOCK_SIZE, Tables};

/// A part of the join: ranges of the joiner's `stack`, and how many of the low bits of its
/// queries can still clash. Each split settles the highest of those.
#[derive(Clone, Copy)]
struct Part {
    halves: (usize, usize),
    queries: [(usize, usize); 3],
    bits: usize,
    stack_top: usize,
}

pub struct Joiner<S> {
    layout: Layout,
    stack: Vec<S>,
    parts: Vec<Part>,
    tables: Box<Tables>,
}

impl<S: Signature> Joiner<S> {
    pub fn new(layout: Layout) -> Self {
        Self { layout, stack: vec![], parts: vec![], tables: Tables::new() }
    }

    /// The weighted number of (half, query) pairs that fit.
    pub fn count<const N: usize>(
        &mut self,
        isa: impl InstructionSet<N>,
        halves: &[S],
        queries: [&[S]; 3],
    ) -> u64 {
        if halves.len() <= BLOCK_SIZE {
            return self.tables.count(isa, self.layout.bits(), halves, queries);
        }
        let mut top = 0;
        let [halves, queries @ ..] = [halves, queries[0], queries[1], queries[2]].map(|list| {
            reserve(&mut self.stack, top + list.len());
            self.stack[top..][..list.len()].copy_from_slice(list);
            top += list.len();
            (top - list.len(), top)
        });
        self.parts.push(Part { halves, queries, bits: self.layout.bits(), stack_top: top });

        let mut total = 0;
        while let Some(part) = self.parts.pop() {
            if part.halves.1 - part.halves.0 > BLOCK_SIZE && part.bits > 0 {
                isa.kernel(
                    #[inline(always)]
                    || self.split(isa, part),
                );
                continue;
            }
            let queries = part.queries.map(|(start, end)| &self.stack[start..end]);
            for block in self.stack[part.halves.0..part.halves.1].chunks(BLOCK_SIZE) {
                total += self.tables.count(isa, part.bits, block, queries);
            }
        }
        total
    }

    /// Splits the halves on one bit. The halves that have the bit need not be compared with the
    /// queries that clash with it.
    #[inline(always)]
    fn split<const N: usize>(&mut self, isa: impl InstructionSet<N>, part: Part) {
        let bits = part.bits - 1;
        let bit = Layout::partner(bits);
        let mut top = part.stack_top;
        let without = self.copy_where(isa, part.halves, bit, 0, &mut top);
        self.parts.push(Part { halves: without, bits, stack_top: top, ..part });

        let with = self.copy_where(isa, part.halves, bit, 1, &mut top);
        let mut queries = part.queries;
        for list in &mut queries {
            *list = self.copy_where(isa, *list, bits, 0, &mut top);
        }
        self.parts.push(Part { halves: with, queries, bits, stack_top: top });
    }

    /// Copies to the top of the stack the signatures in a range whose `bit` has this value.
    #[inline(always)]
    fn copy_where<const N: usize>(
        &mut self,
        isa: impl InstructionSet<N>,
        (start, end): (usize, usize),
        bit: usize,
        value: u32,
        top: &mut usize,
    ) -> (usize, usize) {
        reserve(&mut self.stack, *top + end - start + N);
        let (below, out) = self.stack.split_at_mut(*top);
        let (groups, rest) = below[start..end].as_chunks::<N>();
        let (mask, wanted, mut len) =
            (isa.splat(1 << (bit % 32)), isa.splat(value << (bit % 32)), 0);
        for &group in groups {
            let differs = isa.load(S::words(group, bit / 32 * 32)).and(mask).xor(wanted);
            len += S::write_matching(isa, group, S::default(), differs, next_slots(out, len));
        }
        for &signature in rest {
            out[len] = signature;
            len += usize::from(signature.word(bit) & 1 == value);
        }
        *top += len;
        (*top - len, *top)
    }
}
