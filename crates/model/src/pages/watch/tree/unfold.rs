//! Chooses the nodes to show.

use engine::trace::outline::{Child, Milestone, Outline, Subtree, entry};
use engine::{Extent, Run, Square, Trace};

use super::{Node, Shape, Tree, VisitState, layout};
use crate::algorithms::solvers::{Role, describe};
use crate::pages::watch::Moment;
use crate::text::format;

/// A tree of up to this many nodes fits a panel whole. N = 4 has 61, with its refused squares.
const MAX_NODES_IN_PANEL: u64 = 70;
const MAX_NODES_WHEN_ENLARGED: u64 = 160;

/// Builds the visible tree from a trace, and caches the parts of the trace that it has read.
pub struct TreeBuilder {
    /// The run and the length of the trace that was read last.
    source: (Run, u64),
    outline: Outline,
}

impl TreeBuilder {
    pub fn new(run: &Run) -> Self {
        Self {
            source: (*run, 0),
            outline: Outline::new(describe(run.algorithm()).children_per_page),
        }
    }

    /// The tree to show at a moment. `opened` holds the position of each fold that the user opened.
    pub fn tree(&mut self, trace: &Trace, at: &Moment, opened: &[u64], is_enlarged: bool) -> Tree {
        if self.source.0 != *trace.run() || self.source.1 > trace.known_steps() {
            *self = Self::new(trace.run());
        }
        self.source.1 = trace.known_steps();

        let (now, last) = (at.cursor.counters(), trace.last().counters());
        let max_nodes = if is_enlarged { MAX_NODES_WHEN_ENLARGED } else { MAX_NODES_IN_PANEL };
        let fits = |nodes| trace.extent() == Extent::Complete && nodes <= max_nodes;
        let solutions_unfolded = if at.run.size().get() <= 10 { 3 } else { 1 };
        let mut unfolding = Unfolding {
            outline: &mut self.outline,
            trace,
            at,
            opened,
            now: now.into(),
            last: last.into(),
            is_whole: fits(last.placements),
            has_every_refusal: fits(last.placements + last.conflicts),
            solutions_folded: now.solutions.saturating_sub(solutions_unfolded),
            unfolded_after: now.steps.saturating_sub(steps_of_jump(at)),
            nodes: vec![],
        };
        unfolding.add_queen(None, None, Milestone::default(), None, false);

        let Unfolding { mut nodes, is_whole, .. } = unfolding;
        layout::set_x_positions(&mut nodes);
        let current =
            nodes.iter().rposition(|node| node.visit_state == VisitState::OnPath).unwrap_or(0);
        let is_culprit =
            |node: &Node, culprit| node.visit_state == VisitState::OnPath && node.square == culprit;
        let jump_target = at.step().filter(|step| step.role == Role::Jump).and_then(|_| {
            let culprit = at.cursor.jump()?.culprit;
            nodes.iter().position(|node| is_culprit(node, culprit))
        });
        Tree { run: at.run, names: at.names, nodes, current, is_whole, jump_target }
    }
}

/// The number of queens that the current backjump has removed so far, or 0 if that is under two.
fn steps_of_jump(at: &Moment) -> u64 {
    let Some(jump) = at.cursor.jump() else { return 0 };
    let removed = (at.cursor.board().empty_rows() & ((1 << jump.from) - 1)).count_ones();
    if removed > 1 { removed.into() } else { 0 }
}

struct Unfolding<'a> {
    outline: &'a mut Outline,
    trace: &'a Trace,
    at: &'a Moment,
    opened: &'a [u64],
    now: Milestone,
    last: Milestone,
    is_whole: bool,
    has_every_refusal: bool,
    /// This many of the earliest solutions stay folded. The paths to later ones are unfolded.
    solutions_folded: u64,
    /// Nodes that the search left after this position are unfolded, to show the whole of a jump.
    unfolded_after: u64,
    nodes: Vec<Node>,
}

impl Unfolding<'_> {
    fn add(
        &mut self,
        parent: Option<usize>,
        square: Option<Square>,
        position: u64,
        shape: Shape,
        visit_state: VisitState,
    ) -> usize {
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        self.nodes.push(Node {
            parent: parent.unwrap_or(0),
            depth,
            square,
            position,
            shape,
            visit_state,
            solutions: 0,
            is_jumped_over: false,
            x: 0,
        });
        self.nodes.len() - 1
    }

    /// Adds the root or a placed queen, and whatever is unfolded under it.
    fn add_queen(
        &mut self,
        parent: Option<usize>,
        square: Option<Square>,
        start: Milestone,
        end: Option<Milestone>,
        is_jumped_over: bool,
    ) {
        let visit_state = match end {
            _ if start.position > self.now.position => VisitState::Ahead,
            Some(end) if end.position <= self.now.position => VisitState::Behind,
            _ => VisitState::OnPath,
        };
        let is_leaf = end.is_some_and(|end| end.placements == start.placements);
        let end = end.unwrap_or(self.last);
        let found = end.solutions.min(self.now.solutions);
        let solutions = found.saturating_sub(start.solutions);
        let is_open = self.is_whole
            || visit_state == VisitState::OnPath
            || (visit_state == VisitState::Behind && end.position > self.unfolded_after)
            || self.opened.contains(&start.position)
            || (solutions > 0 && found > self.solutions_folded);

        let index = self.add(parent, square, start.position, Shape::Queen, visit_state);
        let node = &mut self.nodes[index];
        node.solutions = solutions;
        node.is_jumped_over = is_jumped_over && visit_state == VisitState::Behind;
        let is_full = node.depth + self.at.run.fixed().queen_count() == self.at.run.size().get();
        if is_full && solutions > 0 {
            node.shape = Shape::Solution;
            node.position = self.trace.solution_positions()[format::index(start.solutions)];
        } else if is_open && !is_full {
            self.add_children(index, end);
        } else if !is_leaf && !is_full {
            node.shape = Shape::Folded(end.placements - start.placements + 1);
        }
    }

    fn add_children(&mut self, parent: usize, end: Milestone) {
        let mut from = Some(self.nodes[parent].position);
        while let Some(position) = from {
            let page = self.outline.page(self.trace, position);
            let (children, more) = (page.children.clone(), page.more);
            for child in children {
                match child {
                    Child::Rejected(square, position) => self.add_refusal(parent, square, position),
                    Child::Placed(Subtree { square, start, end, is_jumped_over }) => {
                        self.add_queen(Some(parent), Some(square), start, end, is_jumped_over)
                    }
                }
            }
            from = more.and_then(|more| self.fold_siblings(parent, more, end));
        }
    }

    /// Adds a refused square. A large tree shows these only under the newest queen, and only those
    /// that have been checked so far.
    fn add_refusal(&mut self, parent: usize, square: Square, position: u64) {
        let now = self.now.position;
        let (shape, position, visit_state) = match self.at.step().map(|step| step.role) {
            Some(Role::Test) if position == now + 1 => (Shape::Checked, now, VisitState::OnPath),
            Some(Role::Refuse) if position == now => (Shape::Refused, now, VisitState::OnPath),
            _ if position > now => (Shape::Refused, position, VisitState::Ahead),
            _ => (Shape::Refused, position, VisitState::Behind),
        };
        let parent_node = self.nodes[parent];
        let is_newest = parent_node.visit_state == VisitState::OnPath
            && parent_node.depth == self.at.cursor.path().len();
        if self.has_every_refusal
            || (is_newest && visit_state != VisitState::Ahead && self.at.step().is_some())
        {
            self.add(Some(parent), Some(square), position, shape, visit_state);
        }
    }

    /// Folds the remaining children after a page of the outline into one shape, stopping at the
    /// child on the current path if that is among them. Returns the position of the next page to
    /// show, if there is one.
    fn fold_siblings(&mut self, parent: usize, from: Milestone, end: Milestone) -> Option<u64> {
        let position = from.position + 1;
        if self.is_whole || self.opened.contains(&position) {
            return Some(from.position);
        }
        let Node { depth, visit_state, .. } = self.nodes[parent];
        let has_passed = visit_state == VisitState::OnPath && self.now.position > from.position;
        let (until, next_page) = match self.at.cursor.path().get(..=depth) {
            _ if !has_passed => (end, None),
            Some(path) => {
                let placed = entry(self.trace, path, from.position, self.now.position)?;
                let before = Milestone {
                    position: placed.position - 1,
                    placements: placed.placements - 1,
                    ..placed
                };
                (before, Some(before.position))
            }
            None => (self.now, Some(self.now.position)),
        };
        if until.placements > from.placements {
            let visit_state = if from.position < self.now.position {
                VisitState::Behind
            } else {
                VisitState::Ahead
            };
            let index = self.add(
                Some(parent),
                None,
                position,
                Shape::Folded(until.placements - from.placements),
                visit_state,
            );
            self.nodes[index].solutions =
                until.solutions.min(self.now.solutions).saturating_sub(from.solutions);
        }
        next_page
    }
}
