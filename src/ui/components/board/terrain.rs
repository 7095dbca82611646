use engine::problem::Terrain;
use leptos::prelude::*;
use model::drawing::terrain::markup;

use crate::ui::glue::memo;
use crate::ui::glue::shell::Shell;

/// A board's obstacles or regions, and whether each square has its region's letter.
#[component]
pub fn TerrainLayer(#[prop(into)] terrain: Signal<Option<(Box<Terrain>, bool)>>) -> impl IntoView {
    let theme = Shell::get().setting(|settings| &mut settings.board);
    let drawn = memo(move |_| {
        let drawn = |(terrain, has_letters): (Box<Terrain>, _)| {
            markup(&terrain, has_letters, theme.get().colours())
        };
        terrain.get().map(drawn).unwrap_or_default()
    });
    view! { <g class="terrain" aria-hidden="true" inner_html=move || drawn.get() /> }
}
