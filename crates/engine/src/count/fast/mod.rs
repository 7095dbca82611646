//! Counting by meeting in the middle. `docs/counting.md` explains the method.
//!
//! A solution is a top half and a bottom half on complementary columns, whose diagonals do not
//! clash where they cross the middle. Two such halves are said to *fit*. For each way to divide the
//! columns between them (`plan`), this module lists the halves (`halves`, built from `quarters`)
//! and counts the pairs that fit (`join`).

#![expect(
    clippy::inline_always,
    reason = "SIMD is allowed only in code that is inlined into `InstructionSet::kernel`"
)]

mod classes;
mod halves;
mod join;
mod lanes;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod native;
mod plan;
mod portable;
mod quarters;
mod signature;
mod tables;
#[cfg(target_arch = "wasm32")]
mod wasm;

use classes::Classifier;
use halves::Halves;
use join::Joiner;
use lanes::InstructionSet;
use plan::Unit;
use portable::Portable;
use quarters::Quarters;
use signature::{Layout, Signature};

use super::{Share, Tally};
use crate::Size;

/// Counts one unit of work.
pub type Kernel = fn(&mut FastCount) -> u64;

pub struct FastCount {
    /// The units of this share that are still to be counted, in reverse order.
    units: Vec<Unit>,
    unit_count: usize,
    scratch: AnyScratch,
    solutions: u64,
}

enum AnyScratch {
    Narrow(Scratch<u32>),
    Wide(Scratch<u64>),
}

/// Buffers that are reused from one unit to the next, so that a unit allocates nothing.
struct Scratch<S> {
    layout: Layout,
    quarters: Quarters<S>,
    top: Halves<S>,
    bottom: Halves<S>,
    joiner: Joiner<S>,
}

impl<S: Signature> Scratch<S> {
    fn new(layout: Layout) -> Self {
        Self {
            layout,
            quarters: Quarters::new(layout),
            top: Halves::default(),
            bottom: Halves::default(),
            joiner: Joiner::new(layout),
        }
    }

    fn count<const N: usize>(&mut self, isa: impl InstructionSet<N>, unit: Unit) -> u64 {
        self.quarters.prepare(unit);
        for (halves, side) in [(&mut self.top, unit.top), (&mut self.bottom, unit.bottom)] {
            let (left, right) = self.quarters.of(side);
            let classifier = Classifier::new(self.layout, side.columns);
            isa.kernel(
                #[inline(always)]
                || halves.generate(isa, left, right, classifier),
            );
        }
        let (top, [bottom_plain, bottom_single, bottom_double]) =
            (self.top.by_class(), self.bottom.by_class());
        // The first join counts the pairs of two plain halves, so the second leaves them out.
        let pairs = self.joiner.count(isa, bottom_plain, top)
            + self.joiner.count(isa, top[0], [&[], bottom_single, bottom_double]);
        unit.weight * pairs
    }
}

impl FastCount {
    pub const MAX_N: usize = 20;

    /// The kernel for any machine.
    pub const PORTABLE: Kernel = |count| count.count_next(Portable);

    /// The kernel that uses wasm SIMD. A wasm module that refers to it does not load in a browser
    /// without SIMD support.
    #[cfg(target_arch = "wasm32")]
    pub const SIMD: Kernel = wasm::count_next;

    /// The kernels that this processor is known to run, by name, the fastest first. Wasm cannot
    /// detect SIMD at run time, so in the browser the page chooses.
    pub fn kernels() -> Vec<(&'static str, Kernel)> {
        let kernels = std::iter::once(("portable", Self::PORTABLE));
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        let kernels = native::kernels().chain(kernels);
        kernels.collect()
    }

    /// # Panics
    /// If the size is over [`FastCount::MAX_N`].
    pub fn new(size: Size, share: Share) -> Self {
        assert!(size.get() <= Self::MAX_N);
        let layout = Layout::new(size);
        let mut units: Vec<_> = (0..)
            .zip(plan::units(size))
            .filter(|&(index, _)| share.has(index))
            .map(|(_, unit)| unit)
            .collect();
        units.reverse();
        let scratch = if layout.bits() <= 32 {
            AnyScratch::Narrow(Scratch::new(layout))
        } else {
            AnyScratch::Wide(Scratch::new(layout))
        };
        Self { unit_count: units.len(), units, scratch, solutions: 0 }
    }

    pub fn advance(&mut self, kernel: Kernel) {
        self.solutions += kernel(self);
    }

    /// Counts all that is left with the fastest kernel, and calls `on_progress` after each unit.
    pub fn finish(mut self, mut on_progress: impl FnMut(Tally)) -> u64 {
        let (_, kernel) = Self::kernels()[0];
        while !self.is_done() {
            self.advance(kernel);
            on_progress(self.tally());
        }
        self.solutions
    }

    pub fn is_done(&self) -> bool {
        self.units.is_empty()
    }

    pub fn tally(&self) -> Tally {
        let progress = 1.0 - self.units.len() as f64 / self.unit_count.max(1) as f64;
        Tally { solutions: self.solutions, nodes: 0, progress }
    }

    fn count_next<const N: usize>(&mut self, isa: impl InstructionSet<N>) -> u64 {
        match (self.units.pop(), &mut self.scratch) {
            (Some(unit), AnyScratch::Narrow(scratch)) => scratch.count(isa, unit),
            (Some(unit), AnyScratch::Wide(scratch)) => scratch.count(isa, unit),
            (None, _) => 0,
        }
    }
}
