//! The units of work: each way to divide the columns between the two halves, up to symmetry.

use crate::Size;

/// The constraints on one half: the columns that it must fill, and the middle queen that it must
/// avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    pub columns: u32,
    /// For odd N, the column of the queen in the middle row.
    pub middle: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub top: Side,
    /// The bottom half, rotated by 180° so that it looks like a top half.
    pub bottom: Side,
    /// How many divisions of the columns this unit represents, counting its mirror image and its
    /// vertical flip.
    pub weight: u64,
    /// The units of a batch are consecutive, and use the same quarters.
    pub batch: (Option<usize>, u32),
}

pub fn units(size: Size) -> Vec<Unit> {
    let (n, half) = (size.get(), size.get() / 2);
    let mirror = |columns: u32| columns.reverse_bits() >> (32 - n);
    let in_left = |columns: u32| (columns & ((1 << half) - 1)).count_ones();
    // A middle queen to the right of the centre is the mirror image of one to the left.
    let middles: Vec<_> = if n % 2 == 0 { vec![None] } else { (0..=half).map(Some).collect() };

    let mut units = vec![];
    for middle in middles {
        let available = size.mask() & !middle.map_or(0, |column| 1 << column);
        let is_symmetric = mirror(available) == available;
        for columns in (0..=available)
            .filter(|&set| set & !available == 0 && set.count_ones() as usize == half)
        {
            let rest = available ^ columns;
            let (pair, image) = (columns.min(rest), mirror(columns).min(mirror(rest)));
            // The top gets the side with fewer queens on the left. Then both halves have their
            // longer lists of quarters on the right, where they fill the vectors.
            if (in_left(columns), columns) > (in_left(rest), rest) || is_symmetric && pair > image {
                continue;
            }
            let mirrors = if is_symmetric && pair == image { 1 } else { 2 };
            let flips = if columns == rest { 1 } else { 2 };
            units.push(Unit {
                top: Side { columns, middle },
                bottom: Side { columns: mirror(rest), middle: middle.map(|column| n - 1 - column) },
                weight: mirrors * flips,
                batch: (middle, in_left(columns)),
            });
        }
    }
    units.sort_by_key(|unit| unit.batch);
    units
}
