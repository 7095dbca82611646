use leptos::prelude::*;

use super::geometry::Geometry;
use crate::model::Tone;
use crate::model::drawing::scene::{Look, Piece, Scene};
use crate::ui::glue::{Each, memo};

/// A queen on a 100×100 square: the crown, its five pearls, the collar and the foot.
pub const QUEEN: &str = "M29 66 17 35l17 16-1-26 12 23 5-27 5 27 12-23-1 26 17-16-12 31z\
    M16 26.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9zM32.5 17a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M50 12.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9zM67.5 17a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M84 26.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z\
    M30.5 69h39q-1.5 3 .5 6H30q2-3 .5-6zM29 78h42q5 1 5 7H24q0-6 5-7z";

/// For a queen that is not on the board.
const SMALLER: &str = "translate(9 9) scale(.82)";

/// The badge of a fixed queen.
const PADLOCK: &str = "M72 76h3v-4a7 7 0 0 1 14 0v4h3v17H72zm7 0h6v-4a3 3 0 0 0-6 0z";

#[component]
pub fn Pieces(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    // In order of key, since an element that changes places in the list jumps instead of sliding.
    let pieces = geometry.part(scene, |scene| {
        let mut pieces = scene.pieces.clone();
        pieces.sort_by_key(|piece| piece.key);
        pieces
    });
    let follow = move |first: Piece| {
        memo(move |before: Option<&Piece>| {
            *pieces.read().iter().find(|piece| piece.key == first.key).or(before).unwrap_or(&first)
        })
    };
    view! {
        <g>
            <Each each=move || pieces.get() key=|piece| piece.key let:first>
                <Queen geometry piece=follow(first) />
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
    let (name, tone) = (move || describe(look.get()).0, move || describe(look.get()).1);
    view! {
        <g class="piece" data-look=name data-tone=tone style:transform=transform>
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

fn describe(look: Look) -> (&'static str, Option<&'static str>) {
    match look {
        Look::Placed => ("placed", None),
        Look::Fixed => ("fixed", None),
        Look::Attacked => ("attacked", Some(Tone::Conflict.id())),
        Look::Ghost(tone) => ("ghost", Some(tone.id())),
    }
}
