//! A half is a left and a right quarter with complementary rows and no diagonal in common.

use super::lanes::Lanes;
use super::quarters::{Left, Right};
use super::signature::{Signature, reserve, room};

/// The signatures of every half on some columns, by how many long diagonals it holds.
#[derive(Default)]
pub struct Halves<S> {
    lists: [Vec<S>; 3],
    lengths: [usize; 3],
}

impl<S: Signature> Halves<S> {
    #[inline(always)]
    pub fn generate<L: Lanes>(&mut self, left: &Left<S>, right: &Right<S>) {
        self.lengths = [0; 3];
        for (left_long, right_long) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let class = left_long + right_long;
            let (list, mut len) = (&mut self.lists[class], self.lengths[class]);
            for eight in &right[right_long] {
                let quarters = left.with_key(eight.left_key + left_long);
                reserve(list, len + 8 * quarters.len());
                let [first, second] = &eight.fours;
                let fours = [
                    (L::new(first.crossings), first.signatures),
                    (L::new(second.crossings), second.signatures),
                ];
                let list = list.as_mut_slice();
                for quarter in quarters {
                    let (crossing, signature) = (L::splat(quarter.crossing), quarter.signature);
                    for (crossings, signatures) in fours {
                        len += S::keep(
                            signatures,
                            signature,
                            crossings.and(crossing),
                            room(list, len),
                        );
                    }
                }
            }
            self.lengths[class] = len;
        }
    }

    pub fn by_class(&self) -> [&[S]; 3] {
        std::array::from_fn(|class| &self.lists[class][..self.lengths[class]])
    }
}
