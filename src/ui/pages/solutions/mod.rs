//! Solutions: every one of a size, in order or in families.

mod chosen;
mod list;
mod session;

use leptos::prelude::*;

use crate::engine::Board;
use crate::engine::completion::Catalogue;
use crate::model::Tone;
use crate::model::drawing::scene::Scene;
use crate::model::pages::solutions::SolutionsLink;
use crate::model::text::{Figure, Narration, Reading, format};
use crate::ui::components::{BoardTools, BoardView, Main, Narrator, SizePicker, Stat, Telemetry};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use session::Session;

/// A turn or a reflection is slow enough to follow each queen.
const TRANSFORM_MS: f64 = 700.0;
const GLIDE_MS: f64 = 200.0;

const SOLUTIONS: Figure = Figure {
    id: "solutions",
    label: "Solutions",
    meaning: "Every solution of this size. Rotations and mirror images count separately.",
};
const FAMILIES: Figure = Figure {
    id: "families",
    label: "Families",
    meaning: "Groups of solutions that are turns or reflections of each other, also called unique or fundamental solutions.",
};
const HALF_TURN: Figure = Figure {
    id: "half-turn",
    label: "Symmetric",
    meaning: "Solutions that a half turn leaves unchanged. Their families have fewer than eight members.",
};

#[component]
pub fn SolutionsPage(link: SolutionsLink) -> impl IntoView {
    let session = Session::open(link);
    let Session { size, chosen, cataloguer, .. } = session;
    let scene = memo(move |_| {
        chosen.get().map_or_else(|| Scene::bare(Board::empty(size.get())), |chosen| chosen.scene())
    });
    let glide_ms = Signal::derive(move || {
        if chosen.get().is_some_and(|chosen| chosen.is_transformed()) {
            TRANSFORM_MS
        } else {
            GLIDE_MS
        }
    });
    let narration = memo(move |_| match chosen.get() {
        Some(chosen) => chosen.narration(),
        None if session.is_busy.get() => {
            let found = format::counted(cataloguer.found_so_far.get() as u64, "solution");
            Narration::new(Tone::Trying, "Listing.", format!("{found} so far…"))
        }
        None if cataloguer.catalogue.read().is_none() => {
            Narration::new(Tone::Conflict, "Not listed.", "Reload the page to try again.")
        }
        None => Narration::new(
            Tone::Backtrack,
            "No solution.",
            format!("{} has none. Try 4×4 or larger.", size.get()),
        ),
    });
    let stat = move |figure, count: fn(&Catalogue) -> usize| {
        let reading = memo(move |_| {
            session
                .with_catalogue(count)
                .map_or_else(Reading::unknown, |count| Reading::count(count as u64))
        });
        view! { <Stat figure reading /> }
    };
    view! {
        <Main class="workspace" heading="Solutions" is_busy=session.is_busy>
            <div class="stage">
                <BoardView scene glide_ms is_plain=true />
                <Narrator narration is_hushed=session.is_busy />
            </div>
            <div class="side">
                <div class="toolbar">
                    <SizePicker size=Field::new(size, move |size| session.resize(size)) largest=Catalogue::LARGEST presets=[4, 8, 10] />
                    <div class="toolbar-group">
                        <BoardTools board=Signal::derive(move || scene.read().board) on_load=move |board| session.find(board) />
                    </div>
                </div>
                <Telemetry>
                    {stat(SOLUTIONS, Catalogue::solution_count)}
                    {stat(FAMILIES, Catalogue::family_count)}
                    {stat(HALF_TURN, Catalogue::unchanged_by_a_half_turn)}
                </Telemetry>
                <chosen::ChosenCard session />
                <list::List session />
            </div>
        </Main>
    }
}
