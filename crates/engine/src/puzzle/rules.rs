//! The four deduction rules. A group is a row, a column or a region that has no queen.

use super::Position;
use crate::problem::square_set::SquareSet;
use crate::problem::{Group, GroupKind};
use crate::{Square, set_bits};

/// The rules, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A group with one free square gets its queen there.
    LastSquare,
    /// A free square is crossed out if a queen there would rule out all of another group.
    Blockers,
    /// If the free squares of k regions lie in k rows, or in k columns, the other squares of those
    /// lines are crossed out.
    Confinement,
    /// A free square is crossed out if a queen there, followed by `LastSquare` alone, leaves a
    /// group with no free square.
    Trial,
}

/// One use of a [`Rule`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    LastSquare(Group, Square),
    Blockers(Group, Vec<Square>),
    Confinement(Confinement),
    Trial(Square, Contradiction),
}

/// The free squares of k `inner` groups lie inside k `outer` groups. So the other squares of the
/// outer groups cannot have a queen, and are `crossed` out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confinement {
    pub inner: Vec<Group>,
    pub outer: Vec<Group>,
    pub crossed: Vec<Square>,
}

/// A proof that a position has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The queens that the first rule places, in order, each with the group that needs it.
    pub forced: Vec<(Group, Square)>,
    /// The group that they leave with no free square.
    pub emptied: Group,
}

impl Deduction {
    /// The square that gets a queen, or the squares that are crossed out.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::LastSquare(_, square) | Self::Trial(square, _) => std::slice::from_ref(square),
            Self::Blockers(_, crossed) | Self::Confinement(Confinement { crossed, .. }) => crossed,
        }
    }
}

impl Position<'_> {
    pub fn after(self, deduction: &Deduction) -> Self {
        match deduction {
            Deduction::LastSquare(_, square) => self.with_queen(*square),
            _ => deduction.squares().iter().copied().fold(self, Self::with_cross),
        }
    }

    /// Uses the rules up to `hardest` for as long as one applies and no group is left empty.
    pub(super) fn deduce(mut self, hardest: Rule) -> Self {
        while let Some(deduction) = self.first_deduction(hardest) {
            self = self.after(&deduction);
        }
        self
    }

    pub(super) fn first_deduction(&self, hardest: Rule) -> Option<Deduction> {
        let (group, free) = self.tightest_group().filter(|(_, free)| !free.is_empty())?;
        if free.len() == 1 {
            return Some(Deduction::LastSquare(*group, self.squares(free)[0]));
        }
        let may_use = |rule| (hardest >= rule).then_some(self);
        (may_use(Rule::Blockers)?.blockers().next())
            .or_else(|| may_use(Rule::Confinement)?.confinements().next())
            .or_else(|| may_use(Rule::Trial)?.trials().next())
    }

    /// Places the queens that the first rule forces, to see if they leave a group empty.
    pub(super) fn contradiction(mut self) -> Option<Contradiction> {
        let mut forced = vec![];
        loop {
            let (&group, free) = self.tightest_group()?;
            match self.squares(free)[..] {
                [] => return Some(Contradiction { forced, emptied: group }),
                [square] => {
                    self = self.with_queen(square);
                    forced.push((group, square));
                }
                _ => return None,
            }
        }
    }

    /// The free squares outside a group that rule out all of its free squares.
    pub(super) fn blockers_of(&self, group: &Group) -> SquareSet {
        let reach = |blockers, cell| blockers & self.constraints.ruled_out[cell];
        (group.cells & self.free).cells().fold(self.free - group.cells, reach)
    }

    pub(super) fn blockers(&self) -> impl Iterator<Item = Deduction> {
        self.open_groups().filter_map(|group| {
            let blockers = self.blockers_of(group);
            (!blockers.is_empty()).then(|| Deduction::Blockers(*group, self.squares(blockers)))
        })
    }

    pub(super) fn confinements(&self) -> impl Iterator<Item = Deduction> {
        let open = |kind| self.open_groups().filter(|it| it.kind() == kind).copied().collect();
        let lines = [GroupKind::Row, GroupKind::Column].into_iter();
        lines.flat_map(move |kind| self.confinements_in(open(GroupKind::Region), open(kind)))
    }

    /// Tries every subset of the regions. Subsets, of regions and of lines, are bit masks.
    fn confinements_in(
        &self,
        regions: Vec<Group>,
        lines: Vec<Group>,
    ) -> impl Iterator<Item = Deduction> {
        let mut lines_used = vec![0_u32];
        for region in &regions {
            let is_used = |line: &Group| !(region.cells & line.cells & self.free).is_empty();
            let own = lines.iter().rev().fold(0, |mask, line| mask << 1 | u32::from(is_used(line)));
            lines_used.extend(lines_used.clone().into_iter().map(|others| others | own));
        }
        let tight =
            (0_u32..).zip(lines_used).filter(|(it, used)| it.count_ones() == used.count_ones());
        tight.filter_map(move |(subset, used)| {
            let all: u32 = (1 << regions.len()) - 1;
            let pick = |groups: &[Group], mask| set_bits(mask).map(|at| groups[at]).collect();
            // The other lines then lie in the other regions, which crosses out the same squares.
            // The side with fewer groups is easier to see.
            let (inner, outer): (Vec<_>, Vec<_>) = if 2 * subset.count_ones() <= all.count_ones() {
                (pick(&regions, subset), pick(&lines, used))
            } else {
                (pick(&lines, all & !used), pick(&regions, all & !subset))
            };
            let crossed = self.squares(self.free_in_any(&outer) - self.free_in_any(&inner));
            (!crossed.is_empty()).then_some(Deduction::Confinement(Confinement {
                inner,
                outer,
                crossed,
            }))
        })
    }

    pub(super) fn free_in_any(&self, groups: &[Group]) -> SquareSet {
        groups.iter().fold(SquareSet::default(), |cells, group| cells | group.cells) & self.free
    }

    pub(super) fn trials(&self) -> impl Iterator<Item = Deduction> {
        self.free.squares(self.constraints.size).filter_map(|square| {
            Some(Deduction::Trial(square, self.with_queen(square).contradiction()?))
        })
    }
}
