//! A half is a left and a right quarter with complementary rows and no diagonal in common.

use super::classes::Classifier;
use super::lanes::Lanes;
use super::quarters::{LeftQuarters, Quarter, RightQuarters};
use super::signature::{Signature, next_four_slots, reserve};

/// The signatures of the halves on some columns, in a list for each `Class`.
#[derive(Default)]
pub struct Halves<S> {
    lists: [Vec<S>; 3],
    lengths: [usize; 3],
}

impl<S: Signature> Halves<S> {
    #[inline(always)]
    pub fn generate<L: Lanes>(
        &mut self,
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
                    let [first, second] = &eight.fours;
                    let fours = [
                        (L::new(first.crossings), first.signatures),
                        (L::new(second.crossings), second.signatures),
                    ];
                    let lefts = left.on(eight.left_rows, is_left_on_diagonal);
                    let (list, len) =
                        (&mut self.lists[class as usize], &mut self.lengths[class as usize]);
                    *len = combine_quarters::<L, S>(lefts, fours, list, *len);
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
fn combine_quarters<L: Lanes, S: Signature>(
    lefts: &[Quarter<S>],
    rights: [(L, [S; 4]); 2],
    list: &mut Vec<S>,
    mut len: usize,
) -> usize {
    reserve(list, len + 8 * lefts.len());
    let list = list.as_mut_slice();
    for left in lefts {
        let (crossing, signature) = (L::splat(left.crossing), left.signature);
        for (crossings, signatures) in rights {
            len += S::write_matching(
                signatures,
                signature,
                crossings.and(crossing),
                next_four_slots(list, len),
            );
        }
    }
    len
}
