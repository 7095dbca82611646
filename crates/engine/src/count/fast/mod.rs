//! Counting by meeting in the middle. `docs/counting.md` explains the method.
//!
//! A solution is a top half and a bottom half on complementary columns, whose diagonals do not
//! clash where they cross the middle. Two such halves are said to *fit*. For each way to divide the
//! columns between them (`plan`), this module lists the halves (`halves`, built from `quarters`)
//! and counts the pairs that fit (`join`).

#![expect(
    clippy::inline_always,
    reason = "SIMD is allowed only in code that is inlined into `Lanes::kernel`"
)]

mod classes;
mod halves;
mod join;
mod lanes;
mod plan;
mod quarters;
mod signature;
#[cfg(target_arch = "wasm32")]
mod simd;
mod tables;

use classes::Classifier;
use halves::Halves;
use join::Joiner;
use lanes::{Lanes, Portable};
use plan::Unit;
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

    fn count<L: Lanes>(&mut self, unit: Unit) -> u64 {
        self.quarters.prepare(unit);
        for (halves, side) in [(&mut self.top, unit.top), (&mut self.bottom, unit.bottom)] {
            let (left, right) = self.quarters.of(side);
            let classifier = Classifier::new(self.layout, side.columns);
            L::kernel(
                #[inline(always)]
                || halves.generate::<L>(left, right, classifier),
            );
        }
        let (top, [bottom_plain, bottom_single, bottom_double]) =
            (self.top.by_class(), self.bottom.by_class());
        // The first join counts the pairs of two plain halves, so the second leaves them out.
        let pairs = self.joiner.count::<L>(bottom_plain, top)
            + self.joiner.count::<L>(top[0], [&[], bottom_single, bottom_double]);
        unit.weight * pairs
    }
}

impl FastCount {
    pub const MAX_N: usize = 20;

    /// The kernel for any machine.
    pub const PORTABLE: Kernel = Self::count_next::<Portable>;

    /// The kernel that uses wasm SIMD. A wasm module that refers to it does not load in a browser
    /// without SIMD support.
    #[cfg(target_arch = "wasm32")]
    pub const SIMD: Kernel = simd::count_next;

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

    pub fn is_done(&self) -> bool {
        self.units.is_empty()
    }

    pub fn tally(&self) -> Tally {
        let progress = 1.0 - self.units.len() as f64 / self.unit_count.max(1) as f64;
        Tally { solutions: self.solutions, nodes: 0, progress }
    }

    fn count_next<L: Lanes>(&mut self) -> u64 {
        match (self.units.pop(), &mut self.scratch) {
            (Some(unit), AnyScratch::Narrow(scratch)) => scratch.count::<L>(unit),
            (Some(unit), AnyScratch::Wide(scratch)) => scratch.count::<L>(unit),
            (None, _) => 0,
        }
    }
}
