use engine::{Algorithm, Run, Symmetry};
use leptos::prelude::*;
use model::link::StepLink;
use model::pages::Link;
use model::pages::sandbox::SandboxLink;
use model::pages::solutions::{Chosen, words};
use model::pages::watch::WatchLink;
use model::text::format;
use model::text::words::boards;

use super::session::Session;
use crate::ui::components::{Button, Glyph, NumberField};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shortcuts::on_step;

/// Going from one solution to another, and what there is to say of the chosen one.
#[component]
pub fn ChosenCard(session: Session) -> impl IntoView {
    let Session { chosen, listed, list_length, by_family, .. } = session;
    on_step(move |by| session.step(by));

    let by_list = move |solution, family| {
        Signal::derive(move || if by_family.get() { family } else { solution })
    };
    let place = Field::derive(
        move || listed.get().map_or(1, |place| place as u64 + 1),
        move |number| session.choose_listed(format::index(number - 1)),
    );
    let transform = move |label, glyph: Glyph, hint, symmetry| view! { <Button label glyph hint on_press=move |()| session.transform(symmetry) /> };
    let link =
        move |to: fn(Chosen) -> Link| move || chosen.get().map(|chosen| to(chosen).fragment());
    let description = move || {
        let chosen = chosen.get()?;
        let family = session.with_catalogue(|catalogue| catalogue.family_of(chosen.index))??;
        Some(format!("{}. {}", words::family(family), chosen.symmetries()))
    };
    view! {
        <section
            class="card padded chosen-card"
            aria-label=words::CHOSEN_SOLUTION
            inert=move || chosen.read().is_none()
        >
            <div class="toolbar">
                <NumberField
                    label=by_list(words::SOLUTION, words::FAMILY)
                    value=place
                    max=memo(move |_| list_length.get().max(1) as u64)
                />
                <Button
                    label=by_list(words::PREVIOUS_SOLUTION, words::PREVIOUS_FAMILY)
                    glyph=Glyph::BACK
                    class="icon-only essential"
                    hint=words::PREVIOUS_HINT
                    disabled=Signal::derive(move || place.get() <= 1)
                    on_press=move |()| session.step(-1)
                />
                <Button
                    label=by_list(words::NEXT_SOLUTION, words::NEXT_FAMILY)
                    glyph=Glyph::FORWARD
                    class="icon-only essential"
                    hint=words::NEXT_HINT
                    disabled=Signal::derive(move || place.get() >= list_length.get() as u64)
                    on_press=move |()| session.step(1)
                />
                <div class="toolbar-group">
                    {transform(
                        words::ROTATE,
                        Glyph::ROTATE,
                        words::ROTATE_HINT,
                        Symmetry::QuarterTurn,
                    )}
                    {transform(words::MIRROR, Glyph::MIRROR, words::MIRROR_HINT, Symmetry::Mirror)}
                    {transform(words::FLIP, Glyph::FLIP, words::FLIP_HINT, Symmetry::Flip)}
                </div>
            </div>
            <p class="symmetries">{move || description().unwrap_or_default()}</p>
            <div class="toolbar">
                <a
                    class="text-link"
                    href=link(|chosen| Link::Sandbox(SandboxLink::to(chosen.board)))
                >
                    {boards::OPEN_IN_SANDBOX}
                </a>
                <a class="text-link" title=words::OPEN_IN_WATCH_HINT href=link(where_it_is_found)>
                    {words::OPEN_IN_WATCH}
                </a>
            </div>
        </section>
    }
}

fn where_it_is_found(chosen: Chosen) -> Link {
    let run = Run::new(Algorithm::Backtracking, chosen.board.size());
    Link::Watch(WatchLink {
        step: StepLink::Solution(chosen.index as u64 + 1),
        ..WatchLink::to(run)
    })
}
