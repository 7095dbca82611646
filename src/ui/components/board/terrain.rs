use engine::problem::Terrain;
use leptos::prelude::*;
use model::drawing::terrain::{TerrainStyle, markup};

use crate::ui::glue::memo;
use crate::ui::glue::shell::Shell;

/// A board's obstacles or regions.
#[component]
pub fn TerrainLayer(
    #[prop(into)] terrain: Signal<Option<(Box<Terrain>, TerrainStyle)>>,
) -> impl IntoView {
    let theme = Shell::get().setting(|settings| &mut settings.board);
    let drawn = memo(move |_| {
        let drawn =
            |(terrain, style): (Box<Terrain>, _)| markup(&terrain, style, theme.get().colours());
        terrain.get().map(drawn).unwrap_or_default()
    });
    view! { <g class="terrain" aria-hidden="true" inner_html=move || drawn.get() /> }
}
