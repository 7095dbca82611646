//! The search tree of a trace, read a few nodes at a time and never built.
//!
//! A node is a `Place` step, and its subtree is all the steps up to its `Backtrack`. A large
//! subtree ends at one of the trace's checkpoints, so listing a node's children replays little.

use rustc_hash::FxHashMap;

use crate::{Counters, Cursor, Square, Step, Trace};

/// The pages kept. Past this they are all forgotten, and those in view are read again.
const MOST_PAGES: usize = 4_000;

/// A position, with the counts that the sizes of subtrees are worked out from.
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
    /// A square that was checked and refused, at the position of its `Conflict`.
    Refused(Square, u64),
    Placed(Subtree),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    pub square: Square,
    /// Its `Place` step.
    pub start: Milestone,
    /// Its `Backtrack` step, or `None` if the trace ends before that.
    pub end: Option<Milestone>,
    /// A jump took its queen off on the way to an older one.
    pub is_jumped_over: bool,
}

/// Consecutive children of one node.
#[derive(Clone, Debug)]
pub struct Page {
    pub children: Vec<Child>,
    /// Where the next page starts, if the node has more children.
    pub more: Option<Milestone>,
    /// Where to go on reading, if the trace ended first.
    unread: Option<Cursor>,
}

impl Page {
    const fn at(unread: Option<Cursor>) -> Self {
        Self { children: vec![], more: None, unread }
    }
}

/// The pages of one trace that have been read so far.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The most subtrees on a page.
    page_length: usize,
    pages: FxHashMap<u64, Page>,
}

impl Outline {
    pub fn new(page_length: usize) -> Self {
        Self { page_length, pages: FxHashMap::default() }
    }

    /// The children that come after a position, of the node that the search is at just then.
    pub fn page(&mut self, trace: &Trace, position: u64) -> &Page {
        if self.pages.len() > MOST_PAGES {
            self.pages.clear();
        }
        let mut page =
            self.pages.remove(&position).unwrap_or_else(|| Page::at(trace.seek(position)));
        if let Some(cursor) = page.unread.take() {
            self.read(&mut page, trace, cursor);
        }
        self.pages.entry(position).or_insert(page)
    }

    fn read(&mut self, page: &mut Page, trace: &Trace, mut cursor: Cursor) {
        loop {
            if let Some(Child::Placed(Subtree {
                square, end: end @ None, is_jumped_over, ..
            })) = page.children.last_mut()
            {
                let Some(left) = leave(trace, &cursor) else { break };
                *end = Some(left.counters().into());
                *is_jumped_over = left.jump().is_some_and(|jump| jump.culprit != Some(*square));
                cursor = left;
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
                    // Keeping the cursor spares a seek if this child is opened.
                    self.pages
                        .entry(start.position)
                        .or_insert_with(|| Page::at(Some(cursor.clone())));
                }
                Some(Step::Conflict { square, .. }) => {
                    page.children.push(Child::Refused(square, before.steps + 1));
                }
                Some(Step::Backtrack(_)) | None => return,
                Some(_) => {}
            }
        }
        page.unread = Some(cursor);
    }
}

/// From a `Place` step to the `Backtrack` that takes its queen off, if the trace goes that far.
fn leave(trace: &Trace, placed: &Cursor) -> Option<Cursor> {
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
