use leptos::prelude::*;

use crate::model::Choice;
use crate::model::drawing::chart::LogScale;
use crate::model::pages::search::{FIGURES, Outcome};
use crate::model::text::format::{grouped, listed};
use crate::ui::components::charts::{Bar, Series, bar_chart, line_chart, readings};

pub fn charts(outcomes: &[Outcome]) -> AnyView {
    view! { <div class="charts">{figures(outcomes)}{fringes(outcomes)}</div> }.into_any()
}

fn figures(outcomes: &[Outcome]) -> AnyView {
    let groups = FIGURES.iter().map(|&(figure, read)| {
        let bar = |outcome: &Outcome| {
            let reading = read(outcome);
            let value = js_sys::parse_float(&reading.value).max(0.0);
            let text = reading.text + if outcome.is_partial() && value > 0.0 { "+" } else { "" };
            Bar { series: outcome.strategy as usize, name: outcome.strategy.name(), value, text }
        };
        (
            if figure.id == "elapsed-ms" { "Time (ms)" } else { figure.label },
            outcomes.iter().map(bar).collect(),
        )
    });
    let has_partial = outcomes.iter().any(Outcome::is_partial);
    bar_chart(
        if has_partial {
            "The figures, on a log scale; + is partial"
        } else {
            "The figures, on a log scale"
        },
        groups.collect(),
    )
}

fn fringes(outcomes: &[Outcome]) -> AnyView {
    let across =
        LogScale::holding(0, outcomes.iter().map(|outcome| outcome.report.counts.expanded as f64));
    let up = LogScale::holding(
        0,
        outcomes.iter().map(|outcome| outcome.report.counts.max_fringe as f64),
    );
    let series = |outcome: &Outcome| {
        let point = |&(expanded, fringe): &(u64, u64)| {
            (across.place(expanded as f64), up.place(fringe as f64))
        };
        let sizes = &outcome.report.fringe_sizes;
        Series {
            number: outcome.strategy as usize,
            name: outcome.strategy.name(),
            points: sizes.iter().map(point).collect(),
            readings: readings(sizes.len(), &|at| [grouped(sizes[at].0), grouped(sizes[at].1)]),
        }
    };
    let peak = |outcome: &Outcome| {
        format!("{} for {}", grouped(outcome.report.counts.max_fringe), outcome.strategy.name())
    };
    let description = format!("The fringe peaks at {}.", listed(outcomes.iter().map(peak), "and"));
    let series: Vec<_> = outcomes.iter().map(series).collect();
    line_chart(
        "Fringe size, by expansions",
        description,
        "Expanded",
        &series,
        [across.ticks().collect(), up.ticks().collect()],
        ().into_any(),
    )
}
