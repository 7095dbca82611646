//! The genetic algorithm's population, and how the selected board was bred.

use std::ops::Range;

use engine::Board;
use engine::local::Origin;
use leptos::prelude::*;
use model::algorithms::local::genetic::{self, Relative, Source};

use super::small_run::SmallRun;
use crate::ui::components::{BoardCard, ItemShape, MiniBoard, WindowedList};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;

#[derive(Clone, PartialEq)]
struct Card {
    index: usize,
    board: Board,
    digits: String,
    standing: String,
}

#[component]
pub fn Population(small: SmallRun, picked: Field<Option<usize>>) -> impl IntoView {
    let (SmallRun { moment, recording, .. }, labels) = (small, labels());
    let count = memo(move |_| moment.read().frame.population.len());
    let generation = memo(move |_| moment.with(|at| (at.plan, at.frame.steps_taken() as usize)));
    // Until the user picks a board, select the fittest child, or else the start that they gave.
    let chosen = memo(move |_| {
        let child = moment
            .read()
            .frame
            .population
            .iter()
            .position(|member| matches!(member.origin, Origin::Child { .. }));
        picked.get().or(child).or_else(|| genetic::user_start_index(&moment.read())).unwrap_or(0)
    });

    let relative = move |Relative { role, queens, sources }| {
        let digit = |(digit, source): (String, Source)| view! { <span data-source=source.id()>{digit}</span> };
        view! {
            <figure>
                <MiniBoard board=queens.board() />
                <figcaption>
                    <strong class="digits">
                        {genetic::digits(&queens, labels.get())
                            .into_iter()
                            .zip(sources)
                            .map(digit)
                            .collect_view()}
                    </strong>
                    {role}
                </figcaption>
            </figure>
        }
    };
    let family = move || {
        let (recording, generation) = (recording.read_untracked(), generation.get().1);
        let member = recording.frames.get(generation)?.population.get(chosen.get())?;
        let before = &recording.frames[generation.saturating_sub(1)].population;
        let (sentence, relatives) = genetic::family(member, before, labels.get());
        Some(view! {
            <div class="relatives">{relatives.into_iter().map(relative).collect_view()}</div>
            <p>{sentence}</p>
        })
    };
    let cards = move |range: Range<usize>| {
        let frame = &moment.read().frame;
        let card = |index: usize| {
            let member = frame.population.get(index)?;
            let digits = genetic::digits(&member.queens, labels.get()).concat();
            Some(Card {
                index,
                board: member.queens.board(),
                digits,
                standing: genetic::fitness_summary(frame, member),
            })
        };
        range.filter_map(card).collect()
    };
    let card = move |card: Memo<Card>| {
        view! {
            <li>
                <BoardCard
                    board=Signal::derive(move || card.read().board)
                    title=Signal::derive(move || card.get().digits)
                    caption=Signal::derive(move || card.get().standing)
                    is_current=Signal::derive(move || card.read().index == chosen.get())
                    on_pick=move |()| picked.set(Some(card.get_untracked().index))
                />
            </li>
        }
    };
    view! {
        <div class="population">
            <div class="family-of-child">{family}</div>
            <div class="list">
                <WindowedList
                    count
                    shape=ItemShape {
                        min_width: 14.0,
                        height: 3.5,
                    }
                    current=Signal::derive(move || picked.get())
                    items=cards
                    children=card
                />
            </div>
        </div>
    }
}
