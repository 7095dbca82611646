use engine::{Algorithm, Run, Symmetry};
use leptos::prelude::*;
use model::link::StepLink;
use model::pages::Link;
use model::pages::sandbox::SandboxLink;
use model::pages::solutions::{ChosenSolution, words};
use model::pages::watch::WatchLink;
use model::text::format;
use model::text::words::boards;

use super::session::Session;
use crate::ui::components::{Button, Glyph, NumberField};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shortcuts::on_step;

/// The card that describes the chosen solution, with controls to step through the list and to
/// rotate or reflect the board.
#[component]
pub fn ChosenCard(session: Session) -> impl IntoView {
    let Session { chosen, list_index, list_length, by_family, .. } = session;
    on_step(move |by| session.step(by));

    let label_for_mode = move |solution, family| {
        Signal::derive(move || if by_family.get() { family } else { solution })
    };
    let list_number = Field::derive(
        move || list_index.get().map_or(1, |index| index as u64 + 1),
        move |number| session.choose_from_list(format::index(number - 1)),
    );
    let transform = move |label, glyph: Glyph, hint, symmetry| view! { <Button label glyph hint on_press=move |()| session.transform(symmetry) /> };
    let link = move |to: fn(ChosenSolution) -> Link| {
        move || chosen.get().map(|chosen| to(chosen).fragment())
    };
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
                    label=label_for_mode(words::SOLUTION, words::FAMILY)
                    value=list_number
                    max=memo(move |_| list_length.get().max(1) as u64)
                />
                <Button
                    label=label_for_mode(words::PREVIOUS_SOLUTION, words::PREVIOUS_FAMILY)
                    glyph=Glyph::BACK
                    class="icon-only essential"
                    hint=words::PREVIOUS_HINT
                    disabled=Signal::derive(move || list_number.get() <= 1)
                    on_press=move |()| session.step(-1)
                />
                <Button
                    label=label_for_mode(words::NEXT_SOLUTION, words::NEXT_FAMILY)
                    glyph=Glyph::FORWARD
                    class="icon-only essential"
                    hint=words::NEXT_HINT
                    disabled=Signal::derive(move || list_number.get() >= list_length.get() as u64)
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
                <a class="text-link" title=words::OPEN_IN_WATCH_HINT href=link(watch_link_for)>
                    {words::OPEN_IN_WATCH}
                </a>
            </div>
        </section>
    }
}

/// A link to Watch, at the step where backtracking finds this solution.
fn watch_link_for(chosen: ChosenSolution) -> Link {
    let run = Run::new(Algorithm::Backtracking, chosen.board.size());
    Link::Watch(WatchLink {
        step: StepLink::Solution(chosen.index as u64 + 1),
        ..WatchLink::to(run)
    })
}
