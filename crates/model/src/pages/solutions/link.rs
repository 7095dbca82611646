use engine::Size;
use engine::completion::Catalogue;

use super::words;
use crate::link::{Params, Query};
use crate::text::format;
use crate::text::words::links::bad_value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolutionsLink {
    pub size: Size,
    /// The list is of families, and `number` is a family's.
    pub unique: bool,
    pub number: u64,
    /// Which of that family's solutions, from 1.
    pub member: u64,
}

impl SolutionsLink {
    pub fn read(params: &mut Params) -> Self {
        Self {
            size: params.size(Catalogue::LARGEST).unwrap_or(Size::of::<8>()),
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

    /// The link to the solution at an index.
    pub fn to(catalogue: &Catalogue, index: usize, unique: bool) -> Self {
        let (listed, member) = match catalogue.family_of(index).filter(|_| unique) {
            Some(family) => {
                (family, catalogue.members(family).partition_point(|&member| member < index))
            }
            None => (index, 0),
        };
        Self {
            size: catalogue.size(),
            unique,
            number: listed as u64 + 1,
            member: member as u64 + 1,
        }
    }

    /// The index of the solution that this names.
    ///
    /// # Errors
    /// If it is past the end of the list, which cannot be known until the list is.
    pub fn index_in(&self, catalogue: &Catalogue) -> Result<usize, String> {
        let within = |name, number: u64, count: usize| {
            let reason = words::past_the_list(self.size, count);
            Some(format::index(number - 1))
                .filter(|&index| index < count.max(1))
                .ok_or_else(|| bad_value(name, &number.to_string(), &reason))
        };
        if self.unique {
            let members =
                catalogue.members(within("index", self.number, catalogue.family_count())?);
            Ok(members.get(within("member", self.member, members.len())?).copied().unwrap_or(0))
        } else {
            within("index", self.number, catalogue.solution_count())
        }
    }
}
