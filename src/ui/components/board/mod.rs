//! The one board that every page uses: a single SVG, in layers from the squares up to the pieces.

mod editor;
mod geometry;
mod grid;
mod heatmap;
mod overlays;
mod pieces;
mod rays;
mod squares;
mod start_editor;

use leptos::prelude::*;

use super::Toggle;
use crate::model::drawing::scene::{Heat, Scene};
use crate::model::text::format::{decimal, whole};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{afresh, aria, memo, when};
pub use editor::BoardEditor;
use geometry::Geometry;
pub use pieces::QUEEN;
pub use start_editor::StartEditor;

#[component]
pub fn BoardView(
    scene: Memo<Scene>,
    /// How long a piece takes to slide, and a ray to reach its end.
    #[prop(into)]
    glide_ms: Signal<f64>,
    /// It is inside a [`BoardEditor`].
    #[prop(optional)]
    is_editable: bool,
    /// Always has rays and never the heatmap, for a page that has no switches for them.
    #[prop(optional)]
    is_plain: bool,
    /// A second board, which the page hooks leave out.
    #[prop(optional)]
    is_secondary: bool,
) -> impl IntoView {
    let shell = Shell::get();
    let (rays, heatmap) = (shell.setting(|s| &mut s.rays), shell.setting(|s| &mut s.heatmap));
    let board = memo(move |_| scene.read().board);
    let size = memo(move |_| board.read().size());
    let has_heatmap = move || heatmap.get() && !is_plain;
    let has_chances = memo(move |_| !scene.read().chances.is_empty());
    let glide_ms = memo(move |_| glide_ms.get());
    let description = move || match board.get() {
        board if board.queen_count() == 0 => format!("Empty {} board", board.size()),
        board => format!("{} board with queens on {board}", board.size()),
    };

    let layers = move |size| {
        let geometry = Geometry::new(size);
        let heat = move |class, pick: fn(&Scene) -> Vec<Heat>| {
            view! { <heatmap::Heatmap geometry class heat=geometry.part(scene, pick) /> }.into_any()
        };
        view! {
            <squares::Squares geometry />
            // On the whole board, a change of this would restyle every square.
            <g style=("--glide", move || format!("{}ms", whole(glide_ms.get())))>
                {when(move || has_chances.get(), move || heat("heatmap chances", |scene| scene.chances.clone()))}
                {when(has_heatmap, move || heat("heatmap", |scene| Heat::of_threats(&scene.board)))}
                <overlays::Band geometry scene />
                <overlays::Frames geometry scene />
                {when(move || !has_heatmap(), move || view! { <overlays::Marks geometry scene /> }.into_any())}
                {when(move || rays.get() || is_plain, move || view! { <rays::Rays geometry scene /> }.into_any())}
                {when(move || !scene.read().scores.is_empty(), move || heat("scores", |scene| scene.scores.clone()))}
                <pieces::Pieces geometry scene />
            </g>
        }
        .into_any()
    };
    let picture = view! {
        <svg
            class="board"
            role="grid"
            aria-readonly=aria(!is_editable)
            aria-label=description
            data-board=!is_secondary
            data-n=move || size.get().get()
            data-queens=move || board.get().to_string()
            viewBox=move || Geometry::new(size.get()).view_box()
            style=("--weight", move || decimal(Geometry::new(size.get()).line_weight(), 2))
        >
            {afresh(move || size.get(), layers)}
        </svg>
    };
    grid::grid(board, is_editable, picture.into_any())
}

#[component]
pub fn OverlayToggles() -> impl IntoView {
    let shell = Shell::get();
    view! {
        <Toggle label="Rays" hint="Draw the line of each attack" is_on=shell.setting(|settings| &mut settings.rays) />
        <Toggle label="Heatmap" hint="Show how many queens attack each square" is_on=shell.setting(|settings| &mut settings.heatmap) />
    }
}
