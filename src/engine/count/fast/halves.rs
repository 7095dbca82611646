//! A half is a left and a right quarter with complementary rows and no diagonal in common.

use super::lanes::Lanes;
use super::quarters::{Left, Quarter, Right};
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
        for (right_long, eights) in right.iter().enumerate() {
            let [without, with] = &mut self.lists[right_long..right_long + 2] else {
                unreachable!()
            };
            let (mut without_len, mut with_len) =
                (self.lengths[right_long], self.lengths[right_long + 1]);
            for eight in eights {
                let [first, second] = &eight.fours;
                let fours = [
                    (L::new(first.crossings), first.signatures),
                    (L::new(second.crossings), second.signatures),
                ];
                without_len =
                    pair::<L, S>(left.with_key(eight.left_key), fours, without, without_len);
                with_len = pair::<L, S>(left.with_key(eight.left_key + 1), fours, with, with_len);
            }
            (self.lengths[right_long], self.lengths[right_long + 1]) = (without_len, with_len);
        }
    }

    pub fn by_class(&self) -> [&[S]; 3] {
        std::array::from_fn(|class| &self.lists[class][..self.lengths[class]])
    }
}

/// Adds to the first `len` of `list` each half that a left quarter makes with one of eight right
/// ones, and returns the new length.
#[inline(always)]
fn pair<L: Lanes, S: Signature>(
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
            len += S::keep(signatures, signature, crossings.and(crossing), room(list, len));
        }
    }
    len
}
