//! The published totals, which a count is compared with.

/// OEIS A000170, from N = 1.
const SOLUTIONS: [u64; 27] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
];

/// OEIS A002562, from N = 1.
const FAMILIES: [u64; 27] = [
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

pub fn solutions(n: usize) -> Option<u64> {
    SOLUTIONS.get(n.checked_sub(1)?).copied()
}

/// The number of solutions when those that differ only by a rotation or a reflection count as one.
pub fn families(n: usize) -> Option<u64> {
    FAMILIES.get(n.checked_sub(1)?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_has_at_most_eight_members_and_on_large_boards_nearly_always_eight() {
        for n in 15..=27 {
            let members = solutions(n).unwrap() as f64 / families(n).unwrap() as f64;
            assert!((7.99..=8.0).contains(&members), "{n}: {members}");
        }
    }
}
