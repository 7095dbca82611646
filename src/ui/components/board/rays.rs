use leptos::prelude::*;
use model::drawing::geometry::Geometry;
use model::drawing::scene::{Ray, Scene};
use model::drawing::shapes;

use super::scene_part;
use crate::ui::glue::Each;

/// A ray is a new element each time it appears, which starts its animation.
#[component]
pub fn Rays(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let rays = scene_part(geometry, scene, |scene| scene.rays.clone());
    // Flat colours only: a gradient or a filter takes its size from the bounding box, and that of
    // a vertical line has no width, so the ray would vanish.
    let ray = move |ray| match ray {
        Ray::Attack { from, to } => {
            let path = shapes::ray(geometry, ray);
            view! {
                <g
                    class="ray"
                    data-tone="conflict"
                    data-from=from.to_string()
                    data-to=to.to_string()
                >
                    <path class="casing" d=path.clone() pathLength=1 />
                    <path class="ink" d=path pathLength=1 />
                </g>
            }
            .into_any()
        }
        Ray::Jump { .. } => {
            let path = shapes::ray(geometry, ray);
            view! {
                <g class="ray jump" data-tone="backtrack">
                    <path class="casing" d=path.clone() pathLength=1 />
                    <path class="ink" d=path pathLength=1 />
                </g>
            }
            .into_any()
        }
        Ray::Probe { .. } | Ray::Reach { .. } => {
            view! { <path class="probe" data-tone="trying" d=shapes::ray(geometry, ray) /> }
                .into_any()
        }
    };
    view! {
        <g>
            <Each each=move || rays.get() key=|ray| *ray children=ray />
        </g>
    }
}
