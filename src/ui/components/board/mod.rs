//! The one board that every page uses: a single SVG, in layers from the squares up to the pieces.

mod editor;
mod grid;
mod heatmap;
mod overlays;
mod picker;
mod pieces;
mod rays;
mod squares;
mod start_editor;
mod strokes;
mod terrain;

pub use editor::BoardEditor;
use grid::Grid;
use heatmap::{Numbers, Shades};
use leptos::prelude::*;
use model::drawing::geometry::Geometry;
use model::drawing::scene::{Heat, Scene};
use model::text::format::floor_u64;
use model::text::words::boards as words;
use overlays::{Band, Frames, Marks, Spotlight};
pub use picker::BoardPicker;
use pieces::{Pieces, QueensOverlay};
use rays::Rays;
use squares::Squares;
pub use start_editor::StartEditor;
pub use strokes::{Stroke, StrokeInput};
pub use terrain::TerrainLayer;

use super::Toggle;
use crate::ui::glue::kept::keep;
use crate::ui::glue::shell::{Shell, labels};
use crate::ui::glue::{Rebuild, Show, aria, memo};

/// The page's main board, which Export finds with `recall`.
#[derive(Clone, Copy)]
pub struct MainBoard {
    pub scene: Memo<Scene>,
    pub ignores_overlay_settings: bool,
}

#[component]
pub fn BoardView(
    scene: Memo<Scene>,
    /// How long a piece takes to slide, and a ray to reach its end.
    #[prop(into)]
    glide_ms: Signal<f64>,
    /// Set this when the board is inside a [`BoardEditor`].
    #[prop(optional)]
    is_editable: bool,
    /// Always shows rays and never the heatmap, whatever the settings say. For a page that has no
    /// switches for them.
    #[prop(optional)]
    ignores_overlay_settings: bool,
    /// Marks a page's second board. Only the main board has the `data-board` attribute.
    #[prop(optional)]
    is_secondary: bool,
    /// True while the scene changes on every frame, too fast to read.
    #[prop(optional, into)]
    is_too_fast_to_read: Signal<bool>,
) -> impl IntoView {
    if !is_secondary {
        keep(MainBoard { scene, ignores_overlay_settings });
    }
    let board = memo(move |_| scene.read().board);
    let size = memo(move |_| board.read().size());
    let terrain = memo(move |_| scene.read().terrain.clone());
    let rows_if = move |has_regions: bool| {
        move || terrain.get().filter(|it| it.has_regions() == has_regions).map(|it| it.to_string())
    };
    let (glide_ms, labels) = (memo(move |_| glide_ms.get()), labels());
    // In very fast playback the placed queens move to a separate SVG, so that this one need not be
    // repainted.
    let layers =
        memo(
            move |_| {
                if is_too_fast_to_read.get() { scene.read().only_fixed() } else { scene.get() }
            },
        );

    view! {
        <Grid board scene is_editable>
            <svg
                class="board"
                role="grid"
                aria-readonly=aria(!is_editable)
                aria-label=move || words::board(&board.get(), labels.get())
                data-board=!is_secondary
                data-n=move || size.get().get()
                data-queens=move || board.get().to_string()
                data-regions=rows_if(true)
                data-obstacles=rows_if(false)
                viewBox=move || Geometry::new(size.get()).view_box()
                style=(
                    "--weight",
                    move || format!("{:.2}", Geometry::new(size.get()).line_weight()),
                )
            >
                <Rebuild on=move || Geometry::new(size.get()) let:geometry>
                    <Squares geometry />
                    <Layers geometry scene=layers glide_ms ignores_overlay_settings />
                </Rebuild>
            </svg>
            <Show when=move || is_too_fast_to_read.get()>
                <QueensOverlay scene />
            </Show>
        </Grid>
    }
}

/// Everything that is drawn over the squares, from the bottom layer up.
#[component]
fn Layers(
    geometry: Geometry,
    scene: Memo<Scene>,
    glide_ms: Memo<f64>,
    ignores_overlay_settings: bool,
) -> impl IntoView {
    let shell = Shell::get();
    let (rays, heatmap) = (shell.setting(|s| &mut s.rays), shell.setting(|s| &mut s.heatmap));
    let has_heatmap = memo(move |_| heatmap.get() && !ignores_overlay_settings);
    let threats =
        memo(
            move |_| {
                if has_heatmap.get() { Heat::of_threats(&scene.read().board) } else { vec![] }
            },
        );
    let chances = scene_part(geometry, scene, |scene| scene.chances.clone());
    let scores = scene_part(geometry, scene, |scene| scene.scores.clone());
    let terrain =
        scene_part(geometry, scene, |scene| Some((scene.terrain.clone()?, scene.terrain_style)));
    let is_non_empty = |heat: Memo<Vec<Heat>>| {
        let has_any = memo(move |_| !heat.read().is_empty());
        move || has_any.get()
    };
    view! {
        <TerrainLayer terrain />
        // `--glide` is set here, since changing it on the whole board would restyle every square.
        <g style=("--glide", move || format!("{}ms", floor_u64(glide_ms.get())))>
            <Show when=is_non_empty(chances)>
                <Shades geometry class="heatmap chances" heat=chances />
            </Show>
            <Show when=move || has_heatmap.get()>
                <Shades geometry class="heatmap" heat=threats />
            </Show>
            <Band geometry scene />
            <Frames geometry scene />
            <Show when=move || rays.get() || ignores_overlay_settings>
                <Rays geometry scene />
            </Show>
            <Show when=move || !has_heatmap.get()>
                <Marks geometry scene />
            </Show>
            <Spotlight geometry scene />
            <Show when=is_non_empty(chances)>
                <Numbers geometry class="heatmap chances" heat=chances />
            </Show>
            <Show when=move || has_heatmap.get()>
                <Numbers geometry class="heatmap" heat=threats />
            </Show>
            <Show when=is_non_empty(scores)>
                <Numbers geometry class="scores" heat=scores />
            </Show>
            <Pieces geometry scene />
        </g>
    }
}

/// The part of the scene that one layer draws. It is empty while the scene's size differs from
/// `geometry`, since a scene of a new size can arrive just before the layers are rebuilt for it.
fn scene_part<T>(geometry: Geometry, scene: Memo<Scene>, pick: fn(&Scene) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    memo(move |_| {
        scene.with(
            |scene| if scene.board.size() == geometry.size { pick(scene) } else { T::default() },
        )
    })
}

#[component]
pub fn OverlayToggles() -> impl IntoView {
    let shell = Shell::get();
    view! {
        <Toggle
            label=words::RAYS
            hint=words::RAYS_HINT
            is_on=shell.setting(|settings| &mut settings.rays)
        />
        <Toggle
            label=words::HEATMAP
            hint=words::HEATMAP_HINT
            is_on=shell.setting(|settings| &mut settings.heatmap)
        />
    }
}
