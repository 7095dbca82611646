//! What is drawn on the squares and under the pieces.

use engine::Square;
use leptos::prelude::*;
use model::Tone;
use model::drawing::geometry::{CELL, Geometry};
use model::drawing::scene::{Mark, Scene};
use model::drawing::shapes::{MARKS, spotlight};
use model::text::Direction;

use super::scene_part;
use crate::ui::glue::memo;

/// Dims all but the lit squares.
#[component]
pub fn Spotlight(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let lit = scene_part(geometry, scene, |scene| scene.lit.clone());
    move || {
        let [dimmed, outline] = spotlight(geometry, &Some(lit.get()).filter(|it| !it.is_empty())?);
        Some(view! {
            <path class="dimmed" d=dimmed />
            <path class="lit-edge" d=outline />
        })
    }
}

/// Highlights one row or column.
#[component]
pub fn Band(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let band =
        scene_part(geometry, scene, |scene| scene.band.map(|line| (line * CELL, scene.direction)));
    move || {
        band.get().map(|(offset, direction)| {
            let ((x, y), (width, height)) = match direction {
                Direction::ByRow => ((0, offset), (geometry.side(), CELL)),
                Direction::ByColumn => ((offset, 0), (CELL, geometry.side())),
            };
            let transform = format!("translate({x}px, {y}px)");
            view! { <rect class="band" width=width height=height style:transform=transform /> }
        })
    }
}

#[component]
pub fn Frames(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let frames = scene_part(geometry, scene, |scene| scene.frames.clone());
    let frame = move |(square, tone): (Square, Tone)| {
        let transform = geometry.translate_to(square);
        view! {
            <rect
                class="frame"
                data-tone=tone.id()
                x=3
                y=3
                width=94
                height=94
                rx=3
                transform=transform
                style=("--turn", square.column().to_string())
            />
        }
    };
    view! { <g>{move || frames.get().into_iter().map(frame).collect_view()}</g> }
}

#[component]
pub fn Marks(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let marks = scene_part(geometry, scene, |scene| scene.marks.clone());
    let layer = move |(kind, tone, shape): (Mark, Tone, &'static str)| {
        let path = memo(move |_| {
            geometry
                .stamp(marks.read().iter().filter(|mark| mark.1 == kind).map(|mark| mark.0), shape)
        });
        view! {
            <g class="mark" data-tone=tone.id()>
                <path class="casing" d=move || path.get() />
                <path class="ink" d=move || path.get() />
            </g>
        }
    };
    MARKS.map(layer)
}
