//! A half is a left and a right quarter with complementary rows and no diagonal in common.

use super::classes::Classifier;
use super::lanes::{InstructionSet, Lanes};
use super::quarters::{GroupOfEight, LeftQuarters, Quarter, RightQuarters};
use super::signature::{Signature, next_slots, reserve};

/// The signatures of the halves on some columns, in a list for each `Class`.
#[derive(Default)]
pub struct Halves<S> {
    lists: [Vec<S>; 3],
    lengths: [usize; 3],
}

impl<S: Signature> Halves<S> {
    #[inline(always)]
    pub fn generate<const N: usize>(
        &mut self,
        isa: impl InstructionSet<N>,
        left: &LeftQuarters<S>,
        right: &RightQuarters<S>,
        classifier: Classifier,
    ) {
        self.lengths = [0; 3];
        for (eights, is_right_on_diagonal) in right.iter().zip([false, true]) {
            for is_left_on_diagonal in [false, true] {
                for eight in eights {
                    let on_long_diagonal = (is_left_on_diagonal, is_right_on_diagonal);
                    let Some(class) = classifier.of(on_long_diagonal, eight.left_rows) else {
                        continue;
                    };
                    let lefts = left.on(eight.left_rows, is_left_on_diagonal);
                    let (list, len) =
                        (&mut self.lists[class as usize], &mut self.lengths[class as usize]);
                    *len = combine_quarters(isa, lefts, eight, list, *len);
                }
            }
        }
    }

    pub fn by_class(&self) -> [&[S]; 3] {
        std::array::from_fn(|class| &self.lists[class][..self.lengths[class]])
    }
}

/// Combines each left quarter with each of eight right quarters that it fits. Writes the resulting
/// halves to `list` from index `len`, and returns the new length.
#[inline(always)]
fn combine_quarters<S: Signature, const N: usize>(
    isa: impl InstructionSet<N>,
    lefts: &[Quarter<S>],
    &GroupOfEight { crossings, signatures, .. }: &GroupOfEight<S>,
    list: &mut Vec<S>,
    mut len: usize,
) -> usize {
    reserve(list, len + 8 * lefts.len());
    let list = list.as_mut_slice();
    for left in lefts {
        let crossing = isa.splat(left.crossing);
        for (&crossings, &signatures) in
            crossings.as_chunks().0.iter().zip(signatures.as_chunks().0)
        {
            let clashes = isa.load(crossings).and(crossing);
            len +=
                S::write_matching(isa, signatures, left.signature, clashes, next_slots(list, len));
        }
    }
    len
}
