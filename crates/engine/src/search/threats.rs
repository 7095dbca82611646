//! Generates successors with bit operations.
//!
//! A column's threats are packed in one `u64`, with a four-bit lane for each row. A lane holds how
//! many queens of the other columns attack that square. One subtraction then compares all the lanes
//! at once.

use super::{MoveRule, State};
use crate::Size;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const HIGH_BITS: u64 = LOW_BITS << 3;

pub type Threats = [u64; State::MAX_N];

/// A set of rows of one column, stored as the high bit of each row's lane. It iterates from the
/// top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rows(u64);

impl Rows {
    #[inline]
    pub fn len(self) -> u64 {
        self.0.count_ones().into()
    }

    #[inline]
    pub const fn remove(&mut self, row: usize) {
        self.0 &= !(8 << (4 * row));
    }

    #[inline]
    pub const fn pop(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let row = self.0.trailing_zeros() as usize / 4;
        self.0 &= self.0 - 1;
        Some(row)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

#[inline]
pub const fn lane(threats: u64, row: usize) -> u64 {
    threats >> (4 * row) & 15
}

/// The high bit of each lane that is less than `limit`.
#[inline]
const fn lanes_below(lanes: u64, limit: u64) -> u64 {
    let limits = limit * LOW_BITS;
    // Setting each high bit first keeps a borrow from crossing into the next lane.
    let low_is_at_least = (lanes | HIGH_BITS) - (limits & !HIGH_BITS);
    (!lanes & limits | !(lanes ^ limits) & !low_is_at_least) & HIGH_BITS
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    n: usize,
    moves: MoveRule,
    all_rows: u64,
    /// `attacks[column][row]`: the threats that a queen there makes in each column.
    attacks: Vec<[Threats; State::MAX_N]>,
}

impl Rules {
    pub fn new(size: Size, moves: MoveRule) -> Self {
        let n = size.get();
        let threats = |column: usize, row: usize| -> Threats {
            std::array::from_fn(|other| {
                let distance = column.abs_diff(other);
                let is_attacked =
                    |target: &usize| distance > 0 && [0, distance].contains(&target.abs_diff(row));
                (0..n).filter(is_attacked).map(|target| 1 << (4 * target)).sum()
            })
        };
        let attacks =
            (0..n).map(|column| std::array::from_fn(|row| threats(column, row))).collect();
        Self { n, moves, all_rows: HIGH_BITS >> (64 - 4 * n), attacks }
    }

    #[inline]
    pub const fn n(&self) -> usize {
        self.n
    }

    #[inline]
    pub fn threats(&self, state: State) -> Threats {
        let mut threats = Threats::default();
        for (column, attacks) in self.attacks.iter().enumerate() {
            for (sum, attack) in threats[..self.n].iter_mut().zip(&attacks[state.row(column)]) {
                *sum += attack;
            }
        }
        threats
    }

    /// Writes to `after` each column's threats after a queen has moved. This update is faster than
    /// adding them all up again.
    #[inline]
    pub fn threats_after(
        &self,
        before: &Threats,
        column: usize,
        from: usize,
        to: usize,
        after: &mut Threats,
    ) {
        let (removed, added) = (&self.attacks[column][from], &self.attacks[column][to]);
        for other in 0..self.n.min(State::MAX_N) {
            after[other] = before[other] - removed[other] + added[other];
        }
    }

    #[inline]
    pub fn attacking_pairs(&self, state: State, threats: &Threats) -> u64 {
        (0..self.n).map(|column| lane(threats[column], state.row(column))).sum::<u64>() / 2
    }

    /// Where the queen in `row` of a column with these threats may move.
    #[inline]
    pub const fn targets(&self, threats: u64, row: usize) -> Rows {
        let attackers = lane(threats, row);
        Rows(match self.moves {
            MoveRule::Safer => lanes_below(threats, attackers) & self.all_rows,
            MoveRule::NoWorse | MoveRule::Any if attackers == 0 => 0,
            // A lane cannot hold 16, and no square has so many attackers.
            MoveRule::NoWorse if attackers < 15 => {
                lanes_below(threats, attackers + 1) & self.all_rows & !(8 << (4 * row))
            }
            MoveRule::NoWorse | MoveRule::Any | MoveRule::AnyQueen => {
                self.all_rows & !(8 << (4 * row))
            }
        })
    }

    /// The topmost move in a column that reaches a goal. The queen must be in every attacking pair,
    /// and go where nothing attacks it.
    #[inline]
    pub const fn winning_row(&self, threats: u64, row: usize, pairs: u64) -> Option<usize> {
        if lane(threats, row) == pairs {
            Rows(lanes_below(threats, 1) & self.all_rows).pop()
        } else {
            None
        }
    }

    /// The successors of a state, ordered by column from the left, and then by target row from the
    /// top.
    pub fn successors(&self, state: State) -> Vec<State> {
        let threats = self.threats(state);
        let in_column = |column| {
            self.targets(threats[column], state.row(column))
                .iter()
                .map(move |row| state.with(column, row))
        };
        (0..self.n).flat_map(in_column).collect()
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.attacking_pairs(state, &self.threats(state)) == 0
    }
}
