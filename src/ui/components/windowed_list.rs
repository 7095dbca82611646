use std::ops::Range;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::WheelEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::drawing::window::{Window, reused_keys};
use model::text::format;
use wasm_bindgen::JsCast;

use crate::ui::glue::element_size::{ElementSize, size_of_element};
use crate::ui::glue::{Each, effect, memo};

/// The room that each item needs, in `rem`. As many columns as fit share out the width.
#[derive(Clone, Copy, PartialEq)]
pub struct ItemShape {
    pub least_width: f64,
    /// If it is infinite, the list is one row that scrolls sideways.
    pub height: f64,
}

/// A scrolling list of any length, with elements only for the items in view.
///
/// The list keeps the item `current` in view as that changes. While `may_wander` is true, it
/// leaves alone a user who has scrolled away from it.
#[component]
pub fn WindowedList<T: Clone + PartialEq + Send + Sync + 'static, Row: IntoView + 'static>(
    count: Memo<usize>,
    shape: ItemShape,
    #[prop(optional, into)] current: Signal<Option<usize>>,
    #[prop(optional, into)] may_wander: Signal<bool>,
    /// The items at some places in the list.
    items: impl Fn(Range<usize>) -> Vec<T> + Send + Sync + 'static,
    children: impl Fn(Memo<T>) -> Row + Send + Clone + 'static,
) -> impl IntoView {
    let rows_in = move |range: Memo<Range<usize>>| {
        let keys = memo(move |before: Option<&(Range<usize>, usize)>| {
            (
                range.get(),
                before.map_or(0, |(old, first_key)| reused_keys(old, *first_key, &range.get())),
            )
        });
        let rows = memo(move |_| {
            let (range, first_key) = keys.get();
            (0..).map(|offset| first_key.wrapping_add(offset)).zip(items(range)).collect::<Vec<_>>()
        });
        let row = move |(key, first): (usize, T)| {
            children(memo(move |before: Option<&T>| {
                let rows = rows.read();
                rows.iter()
                    .find(|row| row.0 == key)
                    .map(|row| &row.1)
                    .or(before)
                    .unwrap_or(&first)
                    .clone()
            }))
        };
        view! { <Each each=move || rows.get() key=|row| row.0 children=row /> }.into_any()
    };
    view! { <Scroller count shape current may_wander rows_in=Box::new(rows_in) /> }
}

/// Where the list is scrolled to, and what that was worked out from.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    window: Window,
    current: Option<usize>,
    /// Counts the user's scrolls.
    scrolls: u32,
    top: f64,
}

/// The scrolling box. It tells `rows_in` which items are in view.
#[component]
fn Scroller(
    count: Memo<usize>,
    shape: ItemShape,
    current: Signal<Option<usize>>,
    may_wander: Signal<bool>,
    rows_in: Box<dyn FnOnce(Memo<Range<usize>>) -> AnyView>,
) -> impl IntoView {
    let scroller = NodeRef::<html::Div>::new();
    let box_size = size_of_element(scroller);
    let is_sideways = shape.height.is_infinite();
    let window = memo(move |_| {
        let ElementSize { width, height, rem } = box_size.get();
        if is_sideways {
            let least = shape.least_width * rem;
            // One item that filled the row would look like the only one.
            let each = if width < 2.0 * least {
                least.min(width)
            } else {
                width / (width / least).floor()
            };
            let row_height = each.max(rem).floor();
            return Window { items: count.get(), columns: 1, row_height, height: width };
        }
        let columns = format::index(format::whole(width / (shape.least_width * rem))).max(1);
        Window { items: count.get(), columns, row_height: (shape.height * rem).round(), height }
    });

    let user_scroll = RwSignal::new((0, 0.0));
    let place = memo(move |before: Option<&Place>| {
        let (window, current, (scrolls, user_top)) =
            (window.get(), current.get(), user_scroll.get());
        let before = before.copied().unwrap_or(Place { window, current: None, scrolls, top: 0.0 });
        let from = if scrolls == before.scrolls { before.top } else { user_top };
        let has_moved = (window, current) != (before.window, before.current);
        let has_wandered = before.current.is_some_and(|item| !before.window.is_near(item, from));
        let to_show =
            current.filter(|_| has_moved && !(has_wandered && may_wander.get_untracked()));
        Place {
            window,
            current,
            scrolls,
            top: to_show.map_or(from, |item| window.scroll_to(item, from)),
        }
    });
    let visible = memo(move |_| place.with(|place| place.window.visible(place.top)));

    let element_top = StoredValue::new(0.0);
    effect(move || {
        _ = place.read();
        // Scrolling forces a layout, so it waits until the rest of the page has been updated.
        spawn_local(async move {
            let (Some(Some(element)), Some(place)) =
                (scroller.try_get_untracked(), place.try_get_untracked())
            else {
                return;
            };
            if (place.top - element_top.get_value()).abs() >= 1.0 {
                let (left, top) = if is_sideways { (place.top, 0.0) } else { (0.0, place.top) };
                element.scroll_to_with_x_and_y(left, top);
                element_top.set_value(scrolled(&element));
            }
        });
    });
    let on_scroll = move |top: f64| {
        if (top - element_top.get_value()).abs() >= 1.0 {
            element_top.set_value(top);
            user_scroll.update(|(scrolls, user_top)| (*scrolls, *user_top) = (*scrolls + 1, top));
        }
    };

    // Most mice have a wheel that turns one way only.
    let on_wheel = move |wheel: &WheelEvent| {
        let is_upright = wheel.delta_y().abs() > wheel.delta_x().abs() && !wheel.ctrl_key();
        if let Some(list) = scroller.get_untracked().filter(|_| is_upright) {
            let before = list.scroll_left();
            list.scroll_by_with_x_and_y(wheel.delta_y(), 0.0);
            if list.scroll_left() != before {
                wheel.prevent_default();
            }
        }
    };
    // A wheel listener makes scrolling wait for the page, so the other lists have none.
    if is_sideways {
        scroller.on_load(move |list| {
            let options = EventListenerOptions::enable_prevent_default();
            StoredValue::new_local(EventListener::new_with_options(
                &list,
                "wheel",
                options,
                move |event| on_wheel(event.unchecked_ref()),
            ));
        });
    }
    view! {
        <div
            node_ref=scroller
            class="windowed"
            class:sideways=is_sideways
            tabindex="0"
            on:scroll:target=move |event| on_scroll(scrolled(&event.target()))
        >
            <div style=("--length", move || pixels(window.get().scroll_height()))>
                <ul
                    style=("--offset", move || pixels(visible.read().1))
                    style=("--columns", move || window.get().columns.to_string())
                    style=("--row", move || pixels(window.get().row_height))
                >
                    {rows_in(memo(move |_| visible.get().0))}
                </ul>
            </div>
        </div>
    }
}

/// How far a list is scrolled, whichever way it goes.
fn scrolled(list: &web_sys::Element) -> f64 {
    (list.scroll_top() + list.scroll_left()).into()
}

fn pixels(length: f64) -> String {
    format!("{length:.1}px")
}
