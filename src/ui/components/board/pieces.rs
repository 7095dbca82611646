use leptos::prelude::*;
use model::Tone;
use model::drawing::geometry::Geometry;
use model::drawing::scene::{Look, Piece, Scene};
use model::drawing::shapes::{PADLOCK, QUEEN, SMALLER};

use super::scene_part;
use crate::ui::glue::{Each, memo};

#[component]
pub fn Pieces(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    // Sort by key, since an element that moves within the list jumps instead of sliding.
    let pieces = scene_part(geometry, scene, |scene| {
        let mut pieces = scene.pieces.clone();
        pieces.sort_by_key(|piece| piece.key);
        pieces
    });
    let track_piece = move |initial: Piece| {
        memo(move |previous: Option<&Piece>| {
            *pieces
                .read()
                .iter()
                .find(|piece| piece.key == initial.key)
                .or(previous)
                .unwrap_or(&initial)
        })
    };
    view! {
        <g>
            <Each each=move || pieces.get() key=|piece| piece.key let:initial>
                <Queen geometry piece=track_piece(initial) />
            </Each>
        </g>
    }
}

#[component]
fn Queen(geometry: Geometry, piece: Memo<Piece>) -> impl IntoView {
    let look = memo(move |_| piece.get().look);
    let transform = move || {
        let (x, y) = geometry.corner(piece.get().square);
        format!("translate({x}px, {y}px)")
    };
    let (name, tone) =
        (move || look_attributes(look.get()).0, move || look_attributes(look.get()).1);
    view! {
        <g
            class="piece"
            data-look=name
            data-tone=tone
            style:transform=transform
            style=("--turn", piece.get_untracked().square.column().to_string())
        >
            <path
                class="queen"
                d=QUEEN
                transform=move || matches!(look.get(), Look::Ghost(_)).then_some(SMALLER)
            />
            {move || {
                (look.get() == Look::Fixed).then(|| view! { <path class="padlock" d=PADLOCK /> })
            }}
        </g>
    }
}

/// Draws the placed queens in a separate SVG over the board, for very fast playback. Each queen is
/// a marker on a vertex of an invisible polyline, so one short attribute moves them all.
#[component]
pub fn QueensOverlay(scene: Memo<Scene>) -> impl IntoView {
    let geometry = memo(move |_| Geometry::new(scene.read().board.size()));
    let points = move || geometry.get().line_through(scene.read().queens_with_look(Look::Placed));
    view! {
        <svg class="blur" viewBox=move || geometry.get().view_box() aria-hidden="true">
            <marker id="queen" overflow="visible">
                <path class="queen" d=QUEEN />
            </marker>
            <polyline points=points fill="none" marker-mid="url(#queen)" />
        </svg>
    }
}

/// The values of a piece's `data-look` and `data-tone` attributes.
fn look_attributes(look: Look) -> (&'static str, Option<&'static str>) {
    match look {
        Look::Placed => ("placed", None),
        Look::Fixed => ("fixed", None),
        Look::Attacked => ("attacked", Some(Tone::Conflict.id())),
        Look::Ghost(tone) => ("ghost", Some(tone.id())),
    }
}
