//! Looking ahead from a partly filled board: which solutions keep its queens, and if none does,
//! which queens are in the way.

mod catalogue;
mod rescue;
mod search;

pub use rescue::FewestRemovals;
pub use search::{Outcome, Partial, RowOrder, Search};

pub use catalogue::Catalogue;
