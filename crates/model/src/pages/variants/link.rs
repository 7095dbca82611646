use check::{Goal, Task};
use engine::problem::Search;
use engine::{Board, Square};

use super::{Draft, Example, Tool};
use crate::link::{Params, Query, StepLink};
use crate::text::words::links;

/// How the search on show works. The count always uses the quickest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub forward_checking: bool,
    pub smallest_group_first: bool,
    pub first_only: bool,
}

impl Method {
    pub const QUICKEST: Self =
        Self { forward_checking: true, smallest_group_first: true, first_only: false };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VariantsLink {
    pub draft: Draft,
    /// The queen that the sentence and the rays are about.
    pub newest_queen: Option<Square>,
    pub tool: Tool,
    pub method: Method,
    pub shows_letters: bool,
    pub step: StepLink,
    pub plays: bool,
}

impl Draft {
    /// `None` while the board has the wrong number of regions.
    pub fn search(
        &self,
        Method { forward_checking, smallest_group_first, first_only }: Method,
    ) -> Option<Search> {
        let problem = self.problem().ok()?;
        Some(Search {
            problem,
            fixed: self.queens,
            forward_checking,
            smallest_group_first,
            first_only,
        })
    }

    /// The task of finding one solution of this board.
    pub fn task(&self) -> Option<Task> {
        Task::on_board(Goal::One, &self.problem().ok()?, self.queens).ok()
    }
}

impl VariantsLink {
    pub fn to(draft: &Draft) -> Self {
        Self {
            draft: *draft,
            newest_queen: draft.queen_or_last(None),
            tool: Tool::Queen,
            method: Method::QUICKEST,
            shows_letters: false,
            step: StepLink::At(0),
            plays: false,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let has_board = params.has_terrain() || params.has("n") || params.has("count");
        let terrain = has_board.then(|| params.terrain()).flatten();
        let mut draft = terrain.map_or(Example::SmallRegions.draft(), |terrain| Draft {
            terrain,
            count: params.queen_count(&terrain).unwrap_or(terrain.size().get()),
            queens: Board::empty(terrain.size()),
        });
        // A board that is still being painted is no mistake in its link.
        if !params.flag("draft") {
            params.problem(&draft.terrain, draft.count);
        }
        draft.queens = params.queens(draft.size(), |board, _| Ok(board)).unwrap_or(draft.queens);
        let newest_queen = params.read("newest", |name| {
            let queen = draft.queens.queens().find(|&queen| name.parse().ok() == Some(queen));
            queen.ok_or_else(|| links::MUST_BE_A_QUEEN.into())
        });
        let tool = params.read("tool", |symbol| {
            let is_named = |tool: &Tool| matches!(tool, Tool::Paint(tile) if symbol.as_bytes() == [tile.symbol()]);
            draft.tools().into_iter().find(is_named).ok_or_else(|| links::MUST_BE_A_TOOL.into())
        });
        let method = Method {
            forward_checking: params.switch("forward").unwrap_or(true),
            smallest_group_first: params.switch("smallest").unwrap_or(true),
            first_only: params.flag("first"),
        };
        Self {
            draft,
            newest_queen: draft.queen_or_last(newest_queen),
            tool: tool.unwrap_or(Tool::Queen),
            method,
            shows_letters: params.flag("letters"),
            step: StepLink::read(params),
            plays: params.flag("run"),
        }
    }

    pub fn write(&self, query: &mut Query) {
        query.problem(&self.draft.terrain, self.draft.count);
        query.flag("draft", self.draft.problem().is_err());
        query.queens(&self.draft.queens);
        let newest = self.newest_queen.filter(|&it| Some(it) != self.draft.queen_or_last(None));
        query.optional("newest", newest.map(|queen| queen.to_string().to_ascii_lowercase()));
        if let Tool::Paint(tile) = self.tool {
            query.set("tool", char::from(tile.symbol()));
        }
        query.optional("forward", (!self.method.forward_checking).then_some(0));
        query.optional("smallest", (!self.method.smallest_group_first).then_some(0));
        query.flag("first", self.method.first_only);
        query.flag("letters", self.shows_letters);
        self.step.write(query);
        query.flag("run", self.plays);
    }
}
