use engine::local::Frame;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use model::Choice;
use model::algorithms::local::{describe, genetic};
use model::drawing::chart::LinearScale;
use model::pages::local::{downsample, words};
use model::playback::Command;
use model::text::format::{decimal, floor_u64, grouped};
use web_sys::Element;

use super::small_run::{Recording, SmallRun};
use crate::ui::components::charts::{Axis, LineChart, Series, per_cent, readings};

/// The number of segments in a plotted line: about one for every two pixels.
const SEGMENTS: usize = 300;

/// The score at each step, or the fitness of each generation. A click goes to that step.
#[component]
pub fn Chart(small: SmallRun) -> impl IntoView {
    view! {
        <div class="charts walk">
            {move || plot(&small.recording.read(), small)}
            <p class="note">{move || small.moment.read().legend()}</p>
        </div>
    }
}

fn plot(Recording { plan, frames, .. }: &Recording, small: SmallRun) -> impl IntoView + use<> {
    let (first, last) = (&frames[0], &frames[frames.len() - 1]);
    let highest = frames.iter().map(|frame| frame.score).max().unwrap_or(0);
    let has_population = describe(plan.method).has_population;
    let top = if has_population { first.queens.all_pairs() } else { highest };
    let (x_scale, y_scale) =
        (LinearScale::up_to(last.counts.steps.into()), LinearScale::up_to(top.into()));
    let outline = downsample(frames, SEGMENTS);
    let line = |number, name, top: f64, decimals, value: &dyn Fn(&Frame) -> f64| Series {
        number,
        name,
        points: outline
            .iter()
            .map(|frame| (x_scale.fraction(frame.counts.steps.into()), value(frame) / top))
            .collect(),
        readings: readings(frames.len(), |at| {
            [grouped(at as u64), decimal(value(&frames[at]), decimals)]
        }),
    };
    let height = y_scale.top() as f64;
    let mut series = if has_population {
        let best = |frame: &Frame| frame.population[0].fitness.into();
        vec![
            line(0, words::BEST_FITNESS, height, 0, &best),
            line(1, words::MEAN_FITNESS, height, 1, &genetic::mean_fitness),
        ]
    } else {
        vec![line(0, plan.rules().score.name(), height, 0, &|frame| frame.score.into())]
    };
    let (title, x_name, description) = if has_population {
        (words::GENERATIONS_TITLE, words::GENERATION, words::fitness_description(first, last))
    } else {
        (
            words::CHART_TITLE,
            words::STEP,
            words::chart_description(plan.rules().score, first, last, highest),
        )
    };
    let mut temperatures = vec![];
    if describe(plan.method).has_temperature {
        let start_temperature = plan.schedule.temperature(0);
        series.push(line(1, words::TEMPERATURE, start_temperature, 3, &|frame| {
            plan.schedule.temperature(frame.counts.steps_since_restart)
        }));
        temperatures.extend(
            [0.0, 0.5, 1.0].map(|fraction| (fraction, decimal(fraction * start_temperature, 2))),
        );
    }

    let seek = move |click: MouseEvent| {
        let fraction =
            f64::from(click.offset_x()) / f64::from(event_target::<Element>(&click).client_width());
        small.playback.send(Command::Seek(floor_u64(fraction * x_scale.top() as f64 + 0.5)));
    };
    view! {
        <LineChart title description x_name series x_ticks=x_scale.ticks() y_ticks=y_scale.ticks()>
            <Axis class="axis up right" side="bottom" ticks=temperatures />
            <span
                class="playhead"
                style:left=move || per_cent(x_scale.fraction(small.playback.status.get().position))
            />
            <div class="seeker" on:click=seek />
        </LineChart>
    }
}
