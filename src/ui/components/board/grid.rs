//! The board as an ARIA grid: one stop for the Tab key, arrow keys, and a label on each square.

use engine::{Board, Square};
use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::html;
use leptos::prelude::*;
use model::drawing::scene::Scene;
use model::text::words::{boards as words, terrain};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, SvgElement};

use crate::ui::glue::describe_later;
use crate::ui::glue::shell::labels;
use crate::ui::glue::shortcuts::{clear_focus, closest_to_target};

/// Wraps the board's SVG.
#[component]
pub fn Grid(
    board: Memo<Board>,
    scene: Memo<Scene>,
    is_editable: bool,
    children: Children,
) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    describe_squares(grid, scene);
    let focused = RwSignal::new(None::<Square>);
    let is_by_keyboard = RwSignal::new(false);
    let focus_in = move |event: FocusEvent| {
        focused.set(square_of(&event));
        is_by_keyboard.set(closest_to_target(&event, ":focus-visible").is_some());
        if let Some(grid) = grid.get_untracked() {
            move_tab_stop(&grid, &event_target(&event));
        }
    };
    let key_down = move |event: KeyboardEvent| {
        if event.key().starts_with("Arrow") {
            is_by_keyboard.set(true);
        }
        let next =
            square_of(&event).and_then(|square| neighbour(&board.get_untracked(), square, &event));
        if let Some(cell) =
            next.zip(grid.get_untracked()).and_then(|(next, grid)| cell(&grid, next))
        {
            event.prevent_default();
            _ = cell.unchecked_into::<SvgElement>().focus();
        }
    };
    view! {
        <div
            node_ref=grid
            class="board-frame"
            on:keydown=key_down
            on:focusin=focus_in
            on:pointerdown=move |_| is_by_keyboard.set(false)
            on:mousedown=move |event| {
                if !is_editable {
                    clear_focus(&event)
                }
            }
        >
            {children()}
            // A separate element, since the upper layers would cover an outline on the square.
            <div
                class="focus-ring"
                class:by-keyboard=is_by_keyboard
                style=("--n", move || board.read().size().get().to_string())
                style=("--column", move || focused.get().map_or(0, Square::column).to_string())
                style=("--rank", move || focused.get().map_or(0, Square::rank).to_string())
            />
        </div>
    }
}

pub fn square_of(event: &Event) -> Option<Square> {
    closest_to_target(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

fn cell(grid: &Element, square: Square) -> Option<Element> {
    grid.query_selector(&format!("[data-square={}]", square.to_string().to_ascii_lowercase()))
        .ok()?
}

/// The square that a key moves the focus to.
fn neighbour(board: &Board, square: Square, event: &KeyboardEvent) -> Option<Square> {
    let size = board.size();
    let (row, column, last) = (size.row_of(square)?, square.column(), size.get() - 1);
    let (row, column) = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, last.min(column + 1)),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (last.min(row + 1), column),
        "Home" => (row, 0),
        "End" => (row, last),
        "PageUp" => (0, column),
        "PageDown" => (last, column),
        _ => return None,
    };
    size.square(row, column)
}

/// Makes the focused square the board's only stop for the Tab key (a roving `tabindex`).
fn move_tab_stop(grid: &Element, focused: &Element) {
    if let (Ok(Some(before)), true) =
        (grid.query_selector("[tabindex='0']"), focused.has_attribute("data-square"))
    {
        _ = before.set_attribute("tabindex", "-1");
        _ = focused.set_attribute("tabindex", "0");
    }
}

/// Keeps each square's label up to date.
fn describe_squares(grid: NodeRef<html::Div>, scene: Memo<Scene>) {
    let labels = labels();
    let describe = move || {
        let scene = scene.read_untracked();
        let board = scene.board;
        let names = labels.get_untracked().on(board.size());
        let queens: Vec<_> = board.queens().collect();
        let cells = grid.get_untracked()?.query_selector_all("[data-square]").ok()?;
        for (index, square) in (0..).zip(board.size().squares()) {
            let cell: Element = cells.get(index)?.unchecked_into();
            let label = match &scene.terrain {
                Some(terrain) => terrain::square_label(terrain, &board, square, names),
                None => words::square_label(&queens, square, names),
            };
            _ = cell.set_attribute("aria-label", &(label + words::square_state(&scene, square)));
            _ = cell.toggle_attribute_with_force("data-has-queen", board.has_queen(square));
        }
        Some(())
    };
    describe_later(move || _ = (scene.read(), labels.read()), move || _ = describe());
}
