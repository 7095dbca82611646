//! Lists every way to place queens in a given set of columns of a quarter, which is the left or the
//! right part of a half.

use rustc_hash::FxHashMap;

use super::plan::{Side, Unit};
use super::signature::{Layout, Signature};
use crate::set_bits;

/// The `crossing` value of an unused lane in a group of right quarters. Every left quarter has this
/// bit set too, so an unused lane fits none of them.
const PADDING: u32 = 1 << 31;

#[derive(Clone, Copy, Default)]
pub struct Quarter<S> {
    /// A bit for each of this quarter's occupied diagonals that crosses into the other quarter.
    pub crossing: u32,
    pub signature: S,
}

/// The quarters on one set of columns, sorted by key. The key is the bit mask of a quarter's rows
/// shifted left by one, with bit 0 set if it has a queen on the long diagonal.
pub struct LeftQuarters<S> {
    starts: Vec<u32>,
    quarters: Vec<Quarter<S>>,
}

impl<S> LeftQuarters<S> {
    #[inline(always)]
    pub fn on(&self, rows: u32, is_on_long_diagonal: bool) -> &[Quarter<S>] {
        let key = 2 * rows as usize + usize::from(is_on_long_diagonal);
        &self.quarters[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}

/// Up to eight right quarters with the same key, ready to load as vectors.
pub struct GroupOfEight<S> {
    pub crossings: [u32; 8],
    pub signatures: [S; 8],
    /// The rows that these quarters leave free for the left quarter.
    pub left_rows: u32,
}

/// The right quarters on one set of columns: first those with no queen on the long diagonal, and
/// then those with one.
pub type RightQuarters<S> = [Vec<GroupOfEight<S>>; 2];

/// A cache of the quarters that the current batch of units needs, so that each is computed once.
pub struct Quarters<S> {
    layout: Layout,
    batch: Option<(Option<usize>, u32)>,
    lefts: FxHashMap<Side, LeftQuarters<S>>,
    rights: FxHashMap<Side, RightQuarters<S>>,
}

/// A quarter that is being built column by column. Bit 0 of `rising` and `falling` is the row next
/// to the cut between the two halves.
#[derive(Clone, Copy, Default)]
struct PartialQuarter<S> {
    key: u32,
    rising: u32,
    falling: u32,
    quarter: Quarter<S>,
}

impl<S: Signature> Quarters<S> {
    pub fn new(layout: Layout) -> Self {
        Self { layout, batch: None, lefts: FxHashMap::default(), rights: FxHashMap::default() }
    }

    pub fn prepare(&mut self, unit: Unit) {
        if self.batch.replace(unit.batch) != Some(unit.batch) {
            self.lefts.clear();
            self.rights.clear();
        }
        let layout = self.layout;
        for (left, right) in [self.split(unit.top), self.split(unit.bottom)] {
            self.lefts.entry(left).or_insert_with(|| sorted(layout, left, PADDING));
            self.rights
                .entry(right)
                .or_insert_with(|| group_in_eights(layout, &sorted(layout, right, 0)));
        }
    }

    pub fn of(&self, side: Side) -> (&LeftQuarters<S>, &RightQuarters<S>) {
        let (left, right) = self.split(side);
        (&self.lefts[&left], &self.rights[&right])
    }

    fn split(&self, side: Side) -> (Side, Side) {
        let left = side.columns & ((1 << self.layout.half) - 1);
        (Side { columns: left, ..side }, Side { columns: side.columns ^ left, ..side })
    }
}

fn placements<S: Signature>(layout: Layout, side: Side, crossing: u32) -> Vec<PartialQuarter<S>> {
    let (half, mut previous) = (layout.half, 0);
    let mut partials = vec![PartialQuarter {
        quarter: Quarter { crossing, signature: S::default() },
        ..PartialQuarter::default()
    }];
    for column in set_bits(side.columns) {
        let queens: Vec<PartialQuarter<S>> =
            (0..half).map(|row| one_queen(layout, column, row)).collect();
        let attacked_by_middle = side.middle.map_or(0, |middle| 1 << (column.abs_diff(middle) - 1));
        let (allowed, gap) = (((1 << half) - 1) & !attacked_by_middle, column - previous);
        let mut next = Vec::with_capacity(3 * partials.len());
        for before in &partials {
            let (rising, falling) = (before.rising << gap, before.falling >> gap);
            for queen in
                set_bits(allowed & !(before.key >> 1 | rising | falling)).map(|row| &queens[row])
            {
                let (old, new) = (before.quarter, queen.quarter);
                next.push(PartialQuarter {
                    key: before.key | queen.key,
                    rising: rising | queen.rising,
                    falling: falling | queen.falling,
                    quarter: Quarter {
                        crossing: old.crossing | new.crossing,
                        signature: old.signature | new.signature,
                    },
                });
            }
        }
        (partials, previous) = (next, column);
    }
    partials
}

fn one_queen<S: Signature>(layout: Layout, column: usize, row: usize) -> PartialQuarter<S> {
    let (signature, is_on_long_diagonal) = layout.of_queen(column, row + 1);
    // Each diagonal is identified by the row at which it meets the right quarter's first column.
    let meets = |row: Option<usize>| row.filter(|&row| row < layout.half).map_or(0, |row| 1 << row);
    let crossing = meets((row + layout.half).checked_sub(column))
        | meets((row + column).checked_sub(layout.half)) << layout.half;
    let quarter = Quarter { crossing, signature: S::new(signature) };
    PartialQuarter {
        key: 2 << row | u32::from(is_on_long_diagonal),
        rising: 1 << row,
        falling: 1 << row,
        quarter,
    }
}

/// Lists the quarters on some columns, and orders them by key with a counting sort.
fn sorted<S: Signature>(layout: Layout, side: Side, crossing: u32) -> LeftQuarters<S> {
    let placements = placements::<S>(layout, side, crossing);
    let mut starts = vec![0; (2 << layout.half) + 1];
    for placement in &placements {
        starts[placement.key as usize] += 1;
    }
    for key in 1..starts.len() {
        starts[key] += starts[key - 1];
    }
    let mut quarters = vec![Quarter::default(); placements.len()];
    for placement in &placements {
        starts[placement.key as usize] -= 1;
        quarters[starts[placement.key as usize] as usize] = placement.quarter;
    }
    LeftQuarters { starts, quarters }
}

fn group_in_eights<S: Signature>(layout: Layout, sorted: &LeftQuarters<S>) -> RightQuarters<S> {
    let (mut right, all_rows) = (RightQuarters::default(), (1 << layout.half) - 1);
    for rows in 0..=all_rows {
        let eight = |quarters: &[Quarter<S>]| GroupOfEight {
            crossings: std::array::from_fn(|lane| {
                quarters.get(lane).map_or(PADDING, |quarter| quarter.crossing)
            }),
            signatures: std::array::from_fn(|lane| {
                quarters.get(lane).map_or_else(S::default, |quarter| quarter.signature)
            }),
            left_rows: all_rows ^ rows,
        };
        for (eights, is_on_long_diagonal) in right.iter_mut().zip([false, true]) {
            eights.extend(sorted.on(rows, is_on_long_diagonal).chunks(8).map(eight));
        }
    }
    right.iter_mut().for_each(Vec::shrink_to_fit);
    right
}
