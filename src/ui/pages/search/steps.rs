//! One expansion of the search: the head of its fringe, and the successors that it generated.

use std::ops::Range;

use leptos::prelude::*;

use super::replay::Replay;
use super::session::Session;
use crate::engine::search::{Node, Rules, Strategy};
use crate::model::Choice;
use crate::model::pages::search::{Successor, View, successors};
use crate::model::text::format::{counted, grouped};
use crate::ui::components::{ItemShape, MiniBoard, windowed_list};
use crate::ui::glue::{keyed, memo};

const TILE: ItemShape = ItemShape { least_width: 5.25, height: 6.25 };

#[component]
pub fn Steps(session: Session, replay: Replay) -> impl IntoView {
    let problem = session.problem;
    let expansion = memo(move |_| {
        if let View::Expansion(expansion) = replay.view.get() { Some(expansion) } else { None }
    });
    let board = move |node: Node| node.state.board(problem.get().size);
    let cost = move |node: Node| match replay.strategy.get() {
        Strategy::AStar => {
            let h = problem.get().heuristic.of(problem.get().size, node.state);
            format!("f {} = {} + {h}", node.g + h, node.g)
        }
        Strategy::Bfs | Strategy::Ids => format!("g = {}", node.g),
    };

    let head = memo(move |_| {
        expansion.get().map_or_else(|| vec![replay.view.read().node()], |expansion| expansion.head)
    });
    let head_title = move || {
        let fringe = match replay.strategy.get() {
            Strategy::Bfs => "queue",
            Strategy::Ids => "stack",
            Strategy::AStar => "priority queue",
        };
        let waiting = expansion.read().as_ref().map_or(1, |expansion| expansion.counts.fringe);
        format!(
            "Next from the {fringe} of {}: {} waiting",
            replay.strategy.get().name(),
            grouped(waiting)
        )
    };
    let waiting = move |place: usize| {
        let node = memo(move |_| {
            head.read()
                .get(place)
                .copied()
                .unwrap_or(head.read().first().copied().unwrap_or(replay.view.read().node()))
        });
        view! { <li class="tile"><MiniBoard board=Signal::derive(move || board(node.get())) />{move || cost(node.get())}</li> }
    };

    let rules = memo(move |_| Rules::new(problem.get().size, problem.get().moves));
    let generated = memo(move |_| {
        expansion
            .read()
            .as_ref()
            .map_or(vec![], |expansion| successors(&problem.get(), &rules.read(), expansion))
    });
    let count = memo(move |_| generated.read().len());
    let items = move |range: Range<usize>| generated.read().get(range).unwrap_or_default().to_vec();
    let tile = move |successor: Memo<Successor>| {
        view! {
            <li class="tile" class:dropped=move || !successor.read().is_queued data-fate=move || successor.read().fate>
                <MiniBoard board=Signal::derive(move || board(successor.read().node)) />
                <strong>{move || successor.read().step.clone()}</strong>
                " "
                {move || successor.with(|next| if next.fate == "added" { cost(next.node) } else { next.fate.into() })}
            </li>
        }
        .into_any()
    };
    let successors_title = move || {
        if expansion.read().is_some() {
            format!("{} of the state on the board", counted(count.get() as u64, "successor"))
        } else {
            "Step forward to expand the start.".into()
        }
    };
    view! {
        <div class="steps">
            <h2>{successors_title}</h2>
            <div class="list-room">{windowed_list(count, TILE.into(), None.into(), false.into(), items, tile)}</div>
            <h2>{head_title}</h2>
            <ul class="head">{keyed(move || (0..head.read().len()).collect(), move |place| waiting(place).into_any())}</ul>
        </div>
    }
}
