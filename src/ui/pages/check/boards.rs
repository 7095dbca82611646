//! The displayed board, and the lists that it is chosen from.

use std::fmt::Write;
use std::ops::Range;

use check::Status;
use engine::{Board, Size};
use leptos::prelude::*;
use model::Tone;
use model::drawing::scene::Scene;
use model::pages::check::{BoardList, Entry, Selection, words};
use model::text::Narration;
use model::text::words::controls;

use super::ReportState;
use super::source::Highlight;
use crate::ui::components::{
    BoardView, Button, EmptyState, Glyph, Icon, ItemShape, MiniBoard, Narrator, Segment,
    WindowedList,
};
use crate::ui::glue::shortcuts::on_step;
use crate::ui::glue::{Rebuild, Show, effect, memo};

pub const GLIDE_MS: f64 = 200.0;
const CARD: ItemShape = ItemShape { min_width: 13.0, height: 3.5 };

#[component]
pub fn BoardStage(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, highlight, .. } = state;
    let entry = memo(move |_| checked.read_value().entry(session.selection.get()));
    let scene = memo(move |_| entry.read().as_ref().and_then(Entry::scene));
    let narration = memo(move |_| match &*entry.read() {
        Some(entry) => checked.read_value().narration_of(entry),
        None => Narration::new(Tone::Neutral, "", ""),
    });
    effect(move || {
        highlight.set(
            entry.read().as_ref().and_then(|entry| {
                Some(Highlight { lines: entry.lines.clone()?, tone: entry.tone() })
            }),
        )
    });
    on_step(move |by| state.step(by));
    view! {
        <div class="stage">
            <Show
                when=move || scene.read().is_some()
                fallback=move || move || entry.read().as_ref().map(dots)
            >
                <BoardView
                    scene=memo(move |_| {
                        scene.get().unwrap_or(Scene::bare(Board::empty(Size::of::<1>())))
                    })
                    glide_ms=GLIDE_MS
                    ignores_overlay_settings=true
                />
            </Show>
            <Narrator narration />
        </div>
    }
}

/// Draws a board too large to show squares: a sample of its queens as dots, and one attack if any.
fn dots(entry: &Entry) -> impl IntoView + use<> {
    const MAX_DOTS: usize = 2_500;
    const SIDE: f64 = 1_000.0;
    let (n, queens) = (entry.placement.n(), entry.placement.queens());
    let point = |(row, column): (usize, usize)| {
        let [x, y] = [column, row].map(|line| (line as f64 + 0.5) * SIDE / n as f64);
        format!("{x:.1} {y:.1}")
    };
    let mut path = String::new();
    // Use an odd stride. Solutions built by formula keep the odd columns apart from the even ones,
    // so an even stride could miss one group.
    for &queen in queens.iter().step_by((queens.len() / MAX_DOTS) | 1) {
        _ = write!(path, "M{}h0", point(queen));
    }
    let attack = match entry.status {
        Some(Status::Attack(attack)) => attack.queens.map(point),
        _ => Default::default(),
    };
    let is_attacked = !attack[0].is_empty();
    view! {
        <svg
            class="dots"
            viewBox="0 0 1000 1000"
            role="img"
            aria-label=entry.picture_label()
            data-board=""
            data-n=n
        >
            <path d=path stroke-width=(0.7 * SIDE / n as f64).max(6.0) />
            {is_attacked
                .then(|| {
                    view! {
                        <path
                            class="attack"
                            d=format!("M{}L{}", attack[0], attack[1])
                            stroke-width=4
                        />
                        <path
                            class="attack"
                            d=format!("M{}h0M{}h0", attack[0], attack[1])
                            stroke-width=26
                        />
                    }
                })}
        </svg>
    }
}

impl ReportState {
    /// Moves the selection `by` items along the list, unless that would pass either end.
    fn step(self, by: isize) {
        if let Some(next) = untrack(|| self.neighbour(by)) {
            self.choose(next);
        }
    }

    fn neighbour(self, by: isize) -> Option<Selection> {
        let selection = self.session.selection.get();
        let position = selection.position.checked_add_signed(by)?;
        (position < self.checked.read_value().length(selection))
            .then_some(Selection { position, ..selection })
    }

    /// Selects a board. In a log, also seeks to the line where that solution is reached.
    fn choose(self, selection: Selection) {
        let checked = self.checked.get_value();
        if checked.log().is_some() {
            self.requested_line
                .set(checked.entry(selection).and_then(|entry| Some(*entry.lines?.start())));
        }
        self.session.selection.set(selection);
    }
}

#[component]
pub fn BoardBrowser(state: ReportState) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let selection = session.selection;
    let list = memo(move |_| Selection { position: 0, ..selection.get() });
    let tab = move |option: BoardList| {
        let label = checked.read_value().name_of(option);
        let is_pressed = Signal::derive(move || list.get().list == option);
        let on_press = move |()| state.choose(Selection { list: option, ..list.get_untracked() });
        view! { <Segment label is_pressed on_press /> }
    };
    let lists = memo(move |_| checked.read_value().lists(list.get()));
    let tabs = move |lists: Vec<BoardList>| lists.into_iter().map(tab).collect_view();
    let arrow = move |label, glyph: Glyph, by| {
        let disabled = memo(move |_| state.neighbour(by).is_none());
        view! {
            <Button
                label
                glyph
                class="quiet small icon-only"
                disabled
                on_press=move |()| state.step(by)
            />
        }
    };
    let empty_text =
        move || (checked.read_value().length(list.get()) == 0).then_some(words::NONE_REACHED);
    view! {
        <section class="card panel browser" aria-label=words::THE_BOARDS>
            <div class="panel-head">
                <div class="tabs" role="group" aria-label=controls::SHOW>
                    <Rebuild on=move || lists.get() children=tabs />
                </div>
                <div class="arrows">
                    {arrow(words::PREVIOUS_BOARD, Glyph::BACK, -1)}
                    {arrow(words::NEXT_BOARD, Glyph::FORWARD, 1)}
                </div>
            </div>
            <div class="panel-body">
                <Rebuild on=move || list.get() let:list>
                    <Cards state list />
                </Rebuild>
                <EmptyState glyph=Glyph::DIAMOND text=Signal::derive(empty_text) />
            </div>
        </section>
    }
}

/// What a list shows of a board.
#[derive(Clone, PartialEq)]
struct Card {
    position: usize,
    board: Option<Board>,
    title: String,
    summary: String,
    tone: Tone,
}

#[component]
fn Cards(state: ReportState, list: Selection) -> impl IntoView {
    let ReportState { session, checked, .. } = state;
    let card_at = move |position| {
        let entry = checked.read_value().entry(Selection { position, ..list })?;
        Some(Card {
            position,
            board: entry.placement.board(),
            title: entry.title(),
            summary: entry.summary(checked.read_value().labels),
            tone: entry.tone(),
        })
    };
    let items = move |places: Range<usize>| places.filter_map(card_at).collect();
    let is_log = checked.read_value().log().is_some();
    let current = memo(move |_| {
        let position = session.selection.get().position;
        let is_displayed = || {
            let lines = checked
                .read_value()
                .entry(Selection { position, ..list })
                .and_then(|entry| entry.lines);
            lines == state.highlight.get().map(|highlight| highlight.lines)
        };
        (!is_log || is_displayed()).then_some(position)
    });
    let card = move |card: Memo<Card>| {
        let own_board = checked.read_value().set(list.size).and_then(|set| set.own_board.clone());
        let board =
            Signal::derive(move || card.read().board.unwrap_or(Board::empty(Size::of::<8>())));
        view! {
            <li>
                <button
                    type="button"
                    class="solution-card"
                    aria-current=move || {
                        (current.get() == Some(card.read().position)).then_some("true")
                    }
                    on:click=move |_| {
                        state
                            .choose(Selection {
                                position: card.get_untracked().position,
                                ..list
                            })
                    }
                >
                    <Show when=move || card.read().board.is_some()>
                        <MiniBoard
                            board
                            terrain=own_board.as_ref().map(|it| Box::new(*it.terrain()))
                        />
                    </Show>
                    <span>
                        <strong>{move || card.read().title.clone()}</strong>
                        " "
                        <span class="standing" data-tone=move || card.read().tone.id()>
                            <Icon glyph=Signal::derive(move || Glyph::of(card.read().tone)) />
                            {move || card.read().summary.clone()}
                        </span>
                    </span>
                </button>
            </li>
        }
    };
    view! {
        <WindowedList
            count=memo(move |_| checked.read_value().length(list))
            shape=CARD
            current
            items
            children=card
        />
    }
}
