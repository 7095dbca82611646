//! Makes the board something to play on, with a pointer or the keyboard.

use gloo_timers::callback::Timeout;
use leptos::ev::{FocusEvent, KeyboardEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, SvgElement};

use crate::engine::{Board, Square};
use crate::player::format::listed;
use crate::player::sandbox::Edit;
use crate::ui::shortcuts::control_of;
use crate::ui::{effect, slot};

/// Labels are for a screen reader, which can wait until the frame has been drawn.
const LABEL_DELAY_MS: u32 = 30;

/// A press that has not been let go yet.
#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    square: Square,
    has_left: bool,
}

/// Wraps a `BoardView` whose `is_grid` is set.
#[component]
pub fn BoardEditor(
    board: Memo<Board>,
    /// Where a queen was picked up, and the empty square that it is over.
    dragged: RwSignal<Option<(Square, Square)>>,
    #[prop(into)] on_edit: Callback<Edit>,
    children: Children,
) -> impl IntoView {
    let editor = NodeRef::<html::Div>::new();
    let press = StoredValue::new(None::<Press>);
    let has_queen = move |square| board.get_untracked().has_queen(square);
    describe_squares(editor, board);
    let focused = RwSignal::new(None::<Square>);
    let focus_in = move |event: FocusEvent| {
        focused.set(square_of(&event));
        if let Some(editor) = editor.get_untracked() {
            move_tab_stop(&editor, &event_target(&event));
        }
    };

    let pointer_down = move |event: PointerEvent| {
        let Some(square) = square_of(&event).filter(|_| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        press.set_value(Some(Press { pointer: event.pointer_id(), square, has_left: false }));
        // The drag goes on outside the board, so that letting go there is heard.
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let current_press = move |event: &PointerEvent| {
        press.get_value().filter(|press| press.pointer == event.pointer_id())
    };
    let pointer_move = move |event: PointerEvent| {
        let Some(held) = current_press(&event) else { return };
        let over = square_under(&event);
        press.set_value(Some(Press {
            has_left: held.has_left || over != Some(held.square),
            ..held
        }));
        let drag = over
            .filter(|&over| has_queen(held.square) && !has_queen(over))
            .map(|over| (held.square, over));
        if drag != dragged.get_untracked() {
            dragged.set(drag);
        }
    };
    let let_go = move || {
        press.set_value(None);
        dragged.try_update(Option::take).flatten()
    };
    let pointer_up = move |event: PointerEvent| {
        let Some(held) = current_press(&event) else { return };
        match let_go() {
            Some((from, to)) => on_edit.run(Edit::Move { from, to }),
            None if !held.has_left => on_edit.run(Edit::Toggle(held.square)),
            None => {}
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Some(square) = square_of(&event) else { return };
        if let Some(next) = neighbour(&board.get_untracked(), square, &event) {
            event.prevent_default();
            if let Some(cell) = editor.get_untracked().and_then(|editor| cell(&editor, next)) {
                _ = cell.unchecked_into::<SvgElement>().focus();
            }
            return;
        }
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => on_edit.run(Edit::Toggle(square)),
            "Delete" | "Backspace" if has_queen(square) => on_edit.run(Edit::Toggle(square)),
            "Escape" => _ = let_go(),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            node_ref=editor
            class="board-editor"
            class:dragging=move || dragged.read().is_some()
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointerup=pointer_up
            on:pointercancel=move |_| _ = let_go()
            on:keydown=key_down
            // A touch on a queen drags it, and any other scrolls the page.
            on:touchstart=move |event| if square_of(&event).is_some_and(has_queen) { event.prevent_default() }
            // A screen reader clicks with no pointer.
            on:click=move |event| if let (Some(square), 0) = (square_of(&event), event.detail()) { on_edit.run(Edit::Toggle(square)) }
            on:focusin=focus_in
        >
            {children()}
            // Not an outline on the square, which the layers above it would cover.
            <div
                class="focus-ring"
                style=("--n", move || board.read().size().get().to_string())
                style=("--column", move || focused.get().map_or(0, Square::column).to_string())
                style=("--rank", move || focused.get().map_or(0, Square::rank).to_string())
            />
        </div>
    }
}

fn square_of(event: &Event) -> Option<Square> {
    control_of(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

/// A captured pointer's events all name the square that it started on, so this asks the page.
#[expect(clippy::cast_possible_truncation, reason = "a pixel position fits any float")]
fn square_under(event: &PointerEvent) -> Option<Square> {
    let (x, y) = (f64::from(event.client_x()) as f32, f64::from(event.client_y()) as f32);
    document().element_from_point(x, y)?.get_attribute("data-square")?.parse().ok()
}

fn cell(editor: &Element, square: Square) -> Option<Element> {
    editor
        .query_selector(&format!("[data-square={}]", square.to_string().to_ascii_lowercase()))
        .ok()?
}

/// Where a key takes the focus.
fn neighbour(board: &Board, square: Square, event: &KeyboardEvent) -> Option<Square> {
    let size = board.size();
    let (row, column, last) = (size.row_of(square), square.column(), size.get() - 1);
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
    Some(size.square(row, column))
}

/// The board is one stop for the Tab key: the square that had the focus last.
fn move_tab_stop(editor: &Element, focused: &Element) {
    if let (Ok(Some(before)), true) =
        (editor.query_selector("[tabindex='0']"), focused.has_attribute("data-square"))
    {
        _ = before.set_attribute("tabindex", "-1");
        _ = focused.set_attribute("tabindex", "0");
    }
}

/// Keeps each square's label, such as "C4, queen, attacked by F7", up to date.
fn describe_squares(editor: NodeRef<html::Div>, board: Memo<Board>) {
    let delay = slot();
    let describe = move || {
        let board = board.get_untracked();
        let queens: Vec<_> = board.queens().collect();
        let cells = editor.get_untracked()?.query_selector_all("[data-square]").ok()?;
        for (index, square) in (0..).zip(board.size().squares()) {
            let cell: Element = cells.get(index)?.unchecked_into();
            _ = cell.set_attribute("aria-label", &label(&board, &queens, square));
            _ = cell.toggle_attribute_with_force("data-has-queen", board.has_queen(square));
        }
        Some(())
    };
    effect(move || {
        board.track();
        delay.set_value(Some(Timeout::new(LABEL_DELAY_MS, move || _ = describe())));
    });
}

fn label(board: &Board, queens: &[Square], square: Square) -> String {
    const MOST_NAMED: usize = 3;
    let attackers: Vec<_> =
        queens.iter().filter(|queen| queen.attacks(square)).take(MOST_NAMED + 1).collect();
    let name = format!("{square}{}", if board.has_queen(square) { ", queen" } else { "" });
    match attackers.len() {
        0 => name,
        1..=MOST_NAMED => format!("{name}, attacked by {}", listed(attackers, "and")),
        _ => format!("{name}, attacked by {} and others", attackers[0]),
    }
}
