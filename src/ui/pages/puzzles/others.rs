//! Links to other puzzles: the daily ones, a new one of any size and level, and unfinished ones.

use engine::Size;
use engine::puzzle::{Kind, Recipe};
use leptos::prelude::*;
use model::Choice;
use model::pages::puzzles::{Entry, PuzzleId, words};
use model::text::format::index;

use super::session::Session;
use crate::platform::random_below;
use crate::ui::components::{Button, Glyph, Icon, Menu, Select};
use crate::ui::glue::field::Field;
use crate::ui::glue::{aria, memo};

/// A link to a random puzzle of this size and level.
pub fn random_puzzle_href(session: Session, like: Recipe) -> String {
    let seed = random_below(1_000_000);
    session.shell.internal_fragment(&PuzzleId::Seeded(Recipe { seed, ..like }).link())
}

/// Links to today's puzzle of each kind, with a tick on each that is solved.
#[component]
pub fn Kinds(session: Session) -> impl IntoView {
    let link = move |&kind: &Kind| {
        let is_solved =
            memo(move |_| session.state.read().games.get(session.todays(kind)).is_solved);
        view! {
            <a
                href=move || session.link_to(session.todays(kind))
                data-solved=move || aria(is_solved.get())
                aria-current=(kind == session.id.kind()).then_some("true")
            >
                {kind.name()}
                <Icon glyph=Glyph::TICK />
            </a>
        }
    };
    view! {
        <nav class="kinds" aria-label=words::KINDS>
            {Kind::ALL.iter().map(link).collect_view()}
        </nav>
    }
}

#[component]
pub fn MorePuzzles(session: Session) -> impl IntoView {
    let recipe = session.id.recipe();
    let (size, level) = (RwSignal::new(recipe.size), RwSignal::new(recipe.level));
    let new_puzzle = move || {
        random_puzzle_href(session, Recipe { size: size.get(), level: level.get(), ..recipe })
    };
    let sizes = recipe.kind.sizes().filter_map(|n| Size::new(index(n)).ok());
    let options = sizes.map(|it| (it.get().to_string(), Signal::stored(it.to_string()))).collect();
    let pick_size = move |n: String| {
        size.set(n.parse().ok().and_then(|n| Size::new(n).ok()).unwrap_or(recipe.size))
    };
    let unfinished = memo(move |_| {
        let games = &session.state.read().games;
        games.unfinished().filter(|entry| entry.id != session.id).cloned().collect::<Vec<_>>()
    });
    let link = move |entry: Entry| {
        view! {
            <a class="text-link" href=session.link_to(entry.id)>
                {words::game(&entry)}
            </a>
        }
    };
    view! {
        <section class="card padded more-puzzles" aria-label=words::MORE_PUZZLES>
            <Week session />
            <div class="toolbar">
                <span class="note practice">{words::PRACTICE}</span>
                <Select
                    label=words::SIZE
                    hint=words::SIZE
                    options
                    picked=Signal::derive(move || size.get().get().to_string())
                    on_pick=pick_size
                />
                <Menu label=words::LEVEL choice=Field::from(level) />
                <a class="button" href=new_puzzle>
                    {words::NEW_PUZZLE}
                </a>
            </div>
            <p class="unfinished note" hidden=move || unfinished.read().is_empty()>
                {words::UNFINISHED}
                {move || unfinished.get().into_iter().map(link).collect_view()}
            </p>
        </section>
    }
}

/// Links to seven daily puzzles, ending today or a whole number of weeks ago.
#[component]
fn Week(session: Session) -> impl IntoView {
    let weeks_back = RwSignal::new(match session.id {
        PuzzleId::Daily(_, day) => {
            session.state.read_untracked().now.today.days_since(day).max(0) / 7
        }
        PuzzleId::Seeded(_) => 0,
    });
    let days = memo(move |_| {
        let state = session.state.read();
        let last = state.now.today.plus(-7 * weeks_back.get());
        (-6..=0)
            .map(|days| state.games.get(PuzzleId::Daily(session.id.kind(), last.plus(days))))
            .collect::<Vec<_>>()
    });
    let day = move |entry: Entry| {
        let PuzzleId::Daily(_, day) = entry.id else { return None };
        let [weekday, date, month] = words::short_day(day);
        Some(view! {
            <a
                href=session.link_to(entry.id)
                title=words::game(&entry)
                data-solved=aria(entry.is_solved)
                aria-current=(entry.id == session.id).then_some("date")
            >
                <b>{weekday}</b>
                " "
                <span>{date}<span>" "{month}</span></span>
                <Icon glyph=Glyph::TICK />
            </a>
        })
    };
    view! {
        <div class="week">
            <Button
                label=words::EARLIER
                glyph=Glyph::BACK
                class="quiet icon-only"
                on_press=move |()| *weeks_back.write() += 1
            />
            {move || days.get().into_iter().map(day).collect_view()}
            <Button
                label=words::LATER
                glyph=Glyph::FORWARD
                class="quiet icon-only"
                disabled=Signal::derive(move || weeks_back.get() == 0)
                on_press=move |()| *weeks_back.write() -= 1
            />
        </div>
    }
}
