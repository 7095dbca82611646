use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A seeded random number generator. It draws only `u32`s, so a seed gives the same run on any
/// machine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeededRng(Pcg32);

impl SeededRng {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// A random number in `0..count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as u32 as usize
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// An index, with a chance in proportion to its weight. `None` if all the weights are 0.
    pub fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let (drawn, mut total) = (self.below(weights.iter().sum()), 0);
        weights.iter().position(|weight| {
            total += weight;
            drawn < total
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Returns true with the given probability, from 0 to 1.
    pub fn with_probability(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 2_f64.powi(32)
    }
}
