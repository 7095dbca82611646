use leptos::prelude::*;
use model::Choice;
use model::drawing::chart::LogScale;
use model::pages::search::{FIGURES, Outcome, words};
use model::text::format::grouped;

use crate::ui::components::charts::{Bar, BarChart, LineChart, Series, readings};

#[component]
pub fn Charts(outcomes: Memo<Vec<Outcome>>) -> impl IntoView {
    move || view! { <div class="charts">{figures(&outcomes.read())}{fringes(&outcomes.read())}</div> }
}

fn figures(outcomes: &[Outcome]) -> impl IntoView + use<> {
    let groups = FIGURES.iter().map(|&(figure, read)| {
        let bar = |outcome: &Outcome| {
            let reading = read(outcome);
            let value = reading.value.parse().unwrap_or(0.0);
            let text = reading.text + if outcome.is_partial() && value > 0.0 { "+" } else { "" };
            Bar { series: outcome.strategy as usize, name: outcome.strategy.name(), value, text }
        };
        (
            if figure.id == words::TIME.id { words::TIME_IN_MS } else { figure.label },
            outcomes.iter().map(bar).collect(),
        )
    });
    let has_partial = outcomes.iter().any(Outcome::is_partial);
    let title = if has_partial { words::PARTIAL_FIGURES_TITLE } else { words::FIGURES_TITLE };
    view! { <BarChart title groups=groups.collect() /> }
}

fn fringes(outcomes: &[Outcome]) -> impl IntoView + use<> {
    let x_scale = LogScale::containing(
        0,
        outcomes.iter().map(|outcome| outcome.report.counts.expanded as f64),
    );
    let y_scale = LogScale::containing(
        0,
        outcomes.iter().map(|outcome| outcome.report.counts.max_fringe as f64),
    );
    let series = |outcome: &Outcome| {
        let point = |&(expanded, fringe): &(u64, u64)| {
            (x_scale.fraction(expanded as f64), y_scale.fraction(fringe as f64))
        };
        let sizes = &outcome.report.fringe_sizes;
        Series {
            number: outcome.strategy as usize,
            name: outcome.strategy.name(),
            points: sizes.iter().map(point).collect(),
            readings: readings(sizes.len(), |at| [grouped(sizes[at].0), grouped(sizes[at].1)]),
        }
    };
    let series: Vec<_> = outcomes.iter().map(series).collect();
    view! {
        <LineChart
            title=words::FRINGE_TITLE
            description=words::peaks(outcomes)
            x_name=words::EXPANDED.label
            series
            x_ticks=x_scale.ticks().collect()
            y_ticks=y_scale.ticks().collect()
        />
    }
}
