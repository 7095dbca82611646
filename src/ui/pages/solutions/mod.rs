//! Solutions: every solution for one board size, listed in order or grouped into families.

mod chosen;
mod list;
mod session;

use chosen::ChosenCard;
use engine::Board;
use engine::completion::Catalogue;
use leptos::prelude::*;
use list::List;
use model::Choice;
use model::drawing::scene::Scene;
use model::pages::Page;
use model::pages::solutions::{SolutionsLink, words};
use model::text::Reading;
use session::Session;

use crate::ui::components::{
    BoardTools, BoardView, Figures, Main, Narrator, SetupBar, Sizes, Stat,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::memo;
use crate::ui::glue::shell::labels;

/// A rotation or a reflection is animated slowly, so that the eye can follow each queen.
const TRANSFORM_MS: f64 = 700.0;
const GLIDE_MS: f64 = 200.0;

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
    let labels = labels();
    let narration = memo(move |_| match chosen.get() {
        Some(chosen) => chosen.narration(labels.get()),
        None if session.is_busy.get() => words::listing(cataloguer.found_so_far.get()),
        None if cataloguer.catalogue.read().is_none() => words::not_listed(),
        None => words::no_solution(size.get()),
    });
    let stat = move |figure, count: fn(&Catalogue) -> usize| {
        let reading = memo(move |_| {
            session
                .with_catalogue(count)
                .map_or_else(Reading::unknown, |count| Reading::count(count as u64))
        });
        view! { <Stat figure reading /> }
    };
    let sizes =
        Sizes::of(Field::new(size, move |size| session.resize(size)), Catalogue::MAX_N, [4, 8, 10]);
    view! {
        <Main class="workspace" heading=Page::Solutions.name() is_busy=session.is_busy>
            <div class="stage">
                <BoardView scene glide_ms ignores_overlay_settings=true />
                <Narrator narration mute_screen_reader=session.is_busy />
            </div>
            <div class="side">
                <SetupBar sizes>
                    <div class="toolbar-group">
                        <BoardTools
                            board=Signal::derive(move || scene.read().board)
                            on_load=move |board| session.find(board)
                        />
                    </div>
                </SetupBar>
                <Figures>
                    {stat(words::SOLUTIONS, Catalogue::solution_count)}
                    {stat(words::FAMILIES, Catalogue::family_count)}
                    {stat(words::HALF_TURN, Catalogue::unchanged_by_a_half_turn)}
                </Figures>
                <ChosenCard session />
                <List session />
            </div>
        </Main>
    }
}
