use engine::Size;
use engine::completion::Catalogue;

use super::words;
use crate::link::{Params, Query};
use crate::text::format;
use crate::text::words::links::bad_value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolutionsLink {
    pub size: Size,
    /// If true, the page lists families, and `number` is the number of a family.
    pub unique: bool,
    pub number: u64,
    /// Which solution of that family, counting from 1.
    pub member: u64,
}

impl SolutionsLink {
    pub fn read(params: &mut Params) -> Self {
        Self {
            size: params.size(Catalogue::MAX_N).unwrap_or(Size::of::<8>()),
            unique: params.flag("unique"),
            number: params.ordinal("index").unwrap_or(1),
            member: params.ordinal("member").unwrap_or(1),
        }
    }

    pub fn write(&self, query: &mut Query) {
        query.set("n", self.size.get());
        query.flag("unique", self.unique);
        for (name, value) in [("index", self.number), ("member", self.member)] {
            if value > 1 {
                query.set(name, value);
            }
        }
    }

    /// The link to the solution at `index` in the catalogue.
    pub fn to(catalogue: &Catalogue, index: usize, unique: bool) -> Self {
        let (list_index, member) = match catalogue.family_of(index).filter(|_| unique) {
            Some(family) => {
                (family, catalogue.members(family).partition_point(|&member| member < index))
            }
            None => (index, 0),
        };
        Self {
            size: catalogue.size(),
            unique,
            number: list_index as u64 + 1,
            member: member as u64 + 1,
        }
    }

    /// The catalogue index of the solution that this link refers to.
    ///
    /// # Errors
    /// If the link's number is past the end of the list. That cannot be checked until the catalogue
    /// has been built.
    pub fn index_in(&self, catalogue: &Catalogue) -> Result<usize, String> {
        let checked_index = |name, number: u64, count: usize| {
            let reason = words::out_of_range(self.size, count);
            Some(format::index(number - 1))
                .filter(|&index| index < count.max(1))
                .ok_or_else(|| bad_value(name, &number.to_string(), &reason))
        };
        if self.unique {
            let members =
                catalogue.members(checked_index("index", self.number, catalogue.family_count())?);
            Ok(members
                .get(checked_index("member", self.member, members.len())?)
                .copied()
                .unwrap_or(0))
        } else {
            checked_index("index", self.number, catalogue.solution_count())
        }
    }
}
