use leptos::prelude::*;

use super::geometry::Geometry;
use crate::engine::{Line, Square};
use crate::model::drawing::scene::{Ray, Scene};
use crate::ui::glue::Each;

/// A ray is a new element each time it appears, which starts its animation.
#[component]
pub fn Rays(geometry: Geometry, scene: Memo<Scene>) -> impl IntoView {
    let rays = geometry.part(scene, |scene| scene.rays.clone());
    // Flat colours only: a gradient or a filter takes its size from the bounding box, and that of
    // a vertical line has no width, so the ray would vanish.
    let ray = move |ray| match ray {
        Ray::Attack { from, to } => {
            let path = segment(geometry.centre(from), geometry.centre(to));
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
        Ray::Jump { from, to } => {
            let path = arrow(geometry.centre(from), geometry.centre(to), geometry.side());
            view! {
                <g class="ray jump" data-tone="backtrack">
                    <path class="casing" d=path.clone() pathLength=1 />
                    <path class="ink" d=path pathLength=1 />
                </g>
            }
            .into_any()
        }
        Ray::Probe { through, line } => {
            view! { <path class="probe" data-tone="trying" d=across(geometry, through, line) /> }
                .into_any()
        }
    };
    view! {
        <g>
            <Each each=move || rays.get() key=|ray| *ray children=ray />
        </g>
    }
}

/// A line through a square, from one edge of the board to the other.
fn across(geometry: Geometry, through: Square, line: Line) -> String {
    let ((x, y), side) = (geometry.centre(through), geometry.side());
    match line {
        Line::Row => segment((0, y), (side, y)),
        Line::Column => segment((x, 0), (x, side)),
        Line::MainDiagonal => {
            let (up, down) = (x.min(y), side - x.max(y));
            segment((x - up, y - up), (x + down, y + down))
        }
        Line::AntiDiagonal => {
            let (up, down) = (y.min(side - x), x.min(side - y));
            segment((x + up, y - up), (x - down, y + down))
        }
    }
}

/// An arrow up a column or leftwards along a row. It bows towards the middle of the board.
fn arrow(from: (usize, usize), to: (usize, usize), side: usize) -> String {
    let is_upright = from.0 == to.0;
    let (across, start, end) = if is_upright { (to.0, from.1, to.1) } else { (to.1, from.0, to.0) };
    let inwards = if across < side / 2 { 1.0 } else { -1.0 };
    let point = |aside: f64, along: f64| {
        let across = across as f64 + inwards * aside;
        if is_upright { format!("{across} {along}") } else { format!("{along} {across}") }
    };
    let (start, end) = (start as f64, end as f64 + 14.0);
    let tip = point(40.0, end);
    let curve = [point(20.0, start - 20.0), point(130.0, start - 60.0), point(130.0, end + 50.0)];
    let barbs = [point(72.0, end - 2.0), point(55.0, end + 29.0)];
    format!("M{}C{} {} {tip}L{}L{tip}L{}", curve[0], curve[1], curve[2], barbs[0], barbs[1])
}

fn segment(from: (usize, usize), to: (usize, usize)) -> String {
    format!("M{} {}L{} {}", from.0, from.1, to.0, to.1)
}
