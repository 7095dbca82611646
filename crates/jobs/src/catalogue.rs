use engine::Size;
use engine::completion::{Catalogue, Outcome, Partial, RowOrder, Search};
use serde::{Deserialize, Serialize};

use super::Job;

const NODES_AT_A_TIME: u64 = 10_000;

/// Lists every solution. Each report holds the solutions found since the previous report.
#[derive(Serialize, Deserialize)]
pub struct CatalogueJob {
    search: Search,
    part: Catalogue,
    is_done: bool,
}

impl CatalogueJob {
    pub fn new(size: Size) -> Self {
        let search = Search::new(Partial::empty(size), RowOrder::FromTheTop);
        Self { search, part: Catalogue::empty(size), is_done: false }
    }
}

impl Job for CatalogueJob {
    type Report = Catalogue;

    const STARTS_IN_THE_PAGE: bool = true;

    fn advance(&mut self) {
        let limit = self.search.nodes() + NODES_AT_A_TIME;
        loop {
            match self.search.next_within(limit) {
                Outcome::Found => self.part.push(self.search.partial().columns()),
                outcome => return self.is_done = outcome == Outcome::Exhausted,
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn report(&mut self) -> Catalogue {
        let next = Catalogue::empty(self.part.size());
        std::mem::replace(&mut self.part, next)
    }
}
