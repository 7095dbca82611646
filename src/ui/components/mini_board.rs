use std::fmt::Write;

use engine::problem::Terrain;
use engine::{Board, Size, SizeIndex};
use leptos::prelude::*;
use model::drawing::terrain::TerrainStyle;
use model::text::{Direction, Labels, Naming};

use super::ItemShape;
use super::board::TerrainLayer;
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;

/// A board small enough for a list, in three elements whatever its size.
#[component]
pub fn MiniBoard(
    #[prop(into)] board: Signal<Board>,
    #[prop(optional_no_strip)] terrain: Option<Box<Terrain>>,
) -> impl IntoView {
    let n = memo(move |_| board.read().size().get());
    let dark_squares = move || {
        // Each row is one dashed line. A1, at the left of the last row, is dark.
        let (n, mut path) = (n.get(), String::new());
        for row in 0..n {
            _ = write!(path, "M{} {row}.5H{n}", (n - 1 - row) % 2);
        }
        path
    };
    let queens = move || {
        let (board, mut path) = (board.get(), String::new());
        for queen in board.queens() {
            _ = write!(path, "M{}.5 {}.5h0", queen.column(), board.size().row_index(queen));
        }
        path
    };
    view! {
        <svg class="mini-board" viewBox=move || format!("0 0 {0} {0}", n.get()) aria-hidden="true">
            <path class="mini-squares" d=dark_squares />
            {terrain
                .map(|terrain| {
                    view! {
                        <g transform="scale(.01)">
                            <TerrainLayer terrain=Signal::stored(
                                Some((terrain, TerrainStyle::PLAIN)),
                            ) />
                        </g>
                    }
                })}
            <path class="mini-queens" d=queens />
        </svg>
    }
}

/// A board to choose from a list.
#[component]
pub fn BoardCard(
    board: Signal<Board>,
    #[prop(optional_no_strip)] terrain: Option<Box<Terrain>>,
    title: Signal<String>,
    caption: Signal<String>,
    is_current: Signal<bool>,
    #[prop(into)] on_pick: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="solution-card"
            aria-current=move || is_current.get().then_some("true")
            on:click=move |_| on_pick.run(())
        >
            <MiniBoard board terrain />
            <span>
                <strong>{move || title.get()}</strong>
                " "
                <span class="board-label">{move || caption.get()}</span>
            </span>
        </button>
    }
}

/// A solution in a list: its picture, its name and its whole label.
#[component]
pub fn SolutionCard(
    board: Signal<Board>,
    #[prop(optional_no_strip)] terrain: Option<Box<Terrain>>,
    title: Signal<String>,
    /// The order in which the label lists the queens: by row or by column.
    #[prop(optional)]
    direction: Direction,
    #[prop(into)] is_current: Signal<bool>,
    #[prop(into)] on_pick: Callback<()>,
) -> impl IntoView {
    let labels = labels();
    let caption = Signal::derive(move || {
        let names = Naming { labels: labels.get(), direction }.on(board.read().size());
        names.queens(&direction.board(board.get()))
    });
    view! { <BoardCard board terrain title caption is_current on_pick /> }
}

/// The space that a [`SolutionCard`] needs to show its whole label.
pub fn card_shape(size: Size, queens: usize, labels: Labels) -> ItemShape {
    const WIDTH_AROUND_LABEL: f64 = 6.5;
    const NAME_WIDTH: f64 = 1.625;
    const PAIR_WIDTH: f64 = 2.6;
    const LINE_HEIGHT: f64 = 1.0625;
    let n = size.get();
    let (per_line, name_width) = match (labels, n) {
        (Labels::Chess, ..=9) => (4, NAME_WIDTH),
        (Labels::Chess, 10..=12) => (4, NAME_WIDTH + 0.5),
        (Labels::Chess, _) => (5, NAME_WIDTH + 0.5),
        (_, ..=9) => (3, PAIR_WIDTH),
        _ => (4, PAIR_WIDTH + 0.9),
    };
    ItemShape {
        min_width: WIDTH_AROUND_LABEL + per_line as f64 * name_width,
        height: (2.5 + queens.div_ceil(per_line) as f64 * LINE_HEIGHT).max(5.75),
    }
}
