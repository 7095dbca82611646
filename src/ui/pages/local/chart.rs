use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::walker::{Recording, Walker};
use crate::engine::local::{Frame, Method};
use crate::model::drawing::chart::LinearScale;
use crate::model::pages::local::outline;
use crate::model::playback::Command;
use crate::model::text::format::{counted, decimal, grouped, whole};
use crate::ui::components::charts::{Series, axis, line_chart, per_cent, readings};

/// About one for every two pixels.
const STRETCHES: usize = 300;

/// The attacking pairs at each step. A click goes to that step.
pub fn chart(walker: Walker) -> impl IntoView {
    view! {
        <div class="charts walk">
            {move || plot(&walker.recording.read(), walker)}
            <p class="note">{move || walker.moment.read().legend()}</p>
        </div>
    }
}

fn plot(Recording { plan, frames, .. }: &Recording, walker: Walker) -> AnyView {
    let (first, last) = (frames[0], frames[frames.len() - 1]);
    let most = frames.iter().map(|frame| frame.pairs).max().unwrap_or(0);
    let (across, up) = (LinearScale::up_to(last.steps.into()), LinearScale::up_to(most.into()));
    let outline = outline(frames, STRETCHES);
    let line = |number, name, top: f64, decimals, value: &dyn Fn(&Frame) -> f64| Series {
        number,
        name,
        points: outline
            .iter()
            .map(|frame| (across.place(frame.steps.into()), value(frame) / top))
            .collect(),
        readings: readings(frames.len(), &|at| {
            [grouped(at as u64), decimal(value(&frames[at]), decimals)]
        }),
    };
    let mut series =
        vec![line(0, "Attacking pairs", up.top() as f64, 0, &|frame| frame.pairs.into())];
    let mut temperatures = vec![];
    if plan.method == Method::Annealing {
        let hottest = plan.schedule.temperature(0);
        series.push(line(1, "Temperature", hottest, 3, &|frame| {
            plan.schedule.temperature(frame.steps)
        }));
        temperatures.extend([0.0, 0.5, 1.0].map(|share| (share, decimal(share * hottest, 2))));
    }

    let seek = move |click: MouseEvent| {
        let share =
            f64::from(click.offset_x()) / f64::from(event_target::<Element>(&click).client_width());
        walker.playback.send(Command::Seek(whole(share * across.top() as f64 + 0.5)));
    };
    let overlay = view! {
        {axis("axis up right", "bottom", temperatures)}
        <span class="playhead" style:left=move || per_cent(across.place(walker.playback.status.get().position)) />
        <div class="seeker" on:click=seek />
    };
    let description = format!(
        "The attacking pairs go from {} to {} in {}, and are {most} at most.",
        first.pairs,
        last.pairs,
        counted(last.steps.into(), "step")
    );
    line_chart(
        "By step; click to go there",
        description,
        "Step",
        &series,
        [across.ticks(), up.ticks()],
        overlay.into_any(),
    )
}
