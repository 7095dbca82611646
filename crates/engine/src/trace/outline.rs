//! The search tree of a trace, computed a few nodes at a time and never built in full.
//!
//! A node is a `Place` step, and its subtree is all the steps up to its `Backtrack`. A large
//! subtree ends at one of the trace's checkpoints, so listing a node's children replays little.

use rustc_hash::FxHashMap;

use crate::{Counters, Cursor, Square, Step, Trace};

/// The size limit of the page cache. Above it the cache is cleared, and the visible pages are
/// computed again.
const MAX_CACHED_PAGES: usize = 4_000;

/// A position, with the counters from which the sizes of subtrees are computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Milestone {
    pub position: u64,
    pub placements: u64,
    pub solutions: u64,
}

impl From<Counters> for Milestone {
    fn from(counters: Counters) -> Self {
        let Counters { steps, placements, solutions, .. } = counters;
        Self { position: steps, placements, solutions }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    /// A square that was checked and rejected, with the position of its `Conflict` step.
    Rejected(Square, u64),
    Placed(Subtree),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    pub square: Square,
    /// Its `Place` step.
    pub start: Milestone,
    /// Its `Backtrack` step, or `None` if the trace ends before that.
    pub end: Option<Milestone>,
    /// Whether backjumping removed this queen on its way back to an earlier one.
    pub is_jumped_over: bool,
}

/// Consecutive children of one node.
#[derive(Clone, Debug)]
pub struct Page {
    pub children: Vec<Child>,
    /// Where the next page starts, if the node has more children.
    pub more: Option<Milestone>,
    /// Where to resume filling this page, if the trace ended before the page was complete.
    resume_from: Option<Cursor>,
}

impl Page {
    const fn at(resume_from: Option<Cursor>) -> Self {
        Self { children: vec![], more: None, resume_from }
    }
}

/// A cache of the pages of one trace, keyed by the position at which each starts.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The maximum number of subtrees on a page.
    page_length: usize,
    pages: FxHashMap<u64, Page>,
}

impl Outline {
    pub fn new(page_length: usize) -> Self {
        Self { page_length, pages: FxHashMap::default() }
    }

    /// A page of the children of the node that the search is in at `position`, starting with the
    /// first child after that position.
    pub fn page(&mut self, trace: &Trace, position: u64) -> &Page {
        if self.pages.len() > MAX_CACHED_PAGES {
            self.pages.clear();
        }
        let mut page =
            self.pages.remove(&position).unwrap_or_else(|| Page::at(trace.seek(position)));
        if let Some(cursor) = page.resume_from.take() {
            self.fill_page(&mut page, trace, cursor);
        }
        self.pages.entry(position).or_insert(page)
    }

    fn fill_page(&mut self, page: &mut Page, trace: &Trace, mut cursor: Cursor) {
        loop {
            if let Some(Child::Placed(Subtree {
                square, end: end @ None, is_jumped_over, ..
            })) = page.children.last_mut()
            {
                let Some(at_end) = subtree_end(trace, &cursor) else { break };
                *end = Some(at_end.counters().into());
                *is_jumped_over = at_end.jump().is_some_and(|jump| jump.culprit != Some(*square));
                cursor = at_end;
            }
            let before = cursor.counters();
            if before.steps == trace.known_steps() {
                break;
            }
            let placed = || page.children.iter().filter(|child| matches!(child, Child::Placed(_)));
            match cursor.next() {
                Some(Step::Place(_)) if placed().count() == self.page_length => {
                    return page.more = Some(before.into());
                }
                Some(Step::Place(square)) => {
                    let start = Milestone::from(cursor.counters());
                    page.children.push(Child::Placed(Subtree {
                        square,
                        start,
                        end: None,
                        is_jumped_over: false,
                    }));
                    // Caching the cursor saves a seek if this child is expanded.
                    self.pages
                        .entry(start.position)
                        .or_insert_with(|| Page::at(Some(cursor.clone())));
                }
                Some(Step::Conflict { square, .. }) => {
                    page.children.push(Child::Rejected(square, before.steps + 1));
                }
                Some(Step::Backtrack(_)) | None => return,
                Some(_) => {}
            }
        }
        page.resume_from = Some(cursor);
    }
}

/// Given a cursor at a `Place` step, returns one at the `Backtrack` that removes that queen, or
/// `None` if the trace does not go that far.
fn subtree_end(trace: &Trace, placed: &Cursor) -> Option<Cursor> {
    let path = placed.path();
    if trace.last().path().starts_with(path) {
        return None;
    }
    let mut cursor = trace.skip(placed, u64::MAX, &|later| later.starts_with(path));
    let is_the_end = |next: &Cursor| matches!(next.last_step(), Some(Step::Backtrack(queen)) if path.split_last() == Some((&queen, next.path())));
    if let Some(end) = trace.checkpoint_after(cursor.counters().steps).filter(is_the_end) {
        return Some(end);
    }
    while cursor.counters().depth() >= path.len() as u64 {
        cursor.next_skipping_checks()?;
    }
    Some(cursor)
}

/// The `Place` step of the node with this path, which the search is in at `position`.
/// `earlier` is any position in its parent's subtree before that step.
pub fn entry(trace: &Trace, path: &[Square], earlier: u64, position: u64) -> Option<Milestone> {
    let mut cursor = trace.skip(&trace.seek(earlier)?, position, &|at| !at.starts_with(path));
    while cursor.path() != path {
        cursor.next_skipping_checks()?;
    }
    Some(cursor.counters().into())
}
