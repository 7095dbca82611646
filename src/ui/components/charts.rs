//! Charts. A series has a colour and a line style, chosen by its number.

use std::fmt::Write;

use leptos::prelude::*;
use model::drawing::chart::LogScale;
use model::text::words::controls as words;

#[derive(Clone, PartialEq)]
pub struct Series {
    pub number: usize,
    pub name: &'static str,
    /// The (x, y) points. Each coordinate is from 0 to 1, with the origin at the bottom left.
    pub points: Vec<(f64, f64)>,
    /// The points as text, for the chart's table. See [`readings`].
    pub readings: Vec<[String; 2]>,
}

/// Formats a line's points for its table: all of them for a short line, and an evenly spaced sample
/// for a long one. `read` formats the point at an index.
pub fn readings(points: usize, read: impl Fn(usize) -> [String; 2]) -> Vec<[String; 2]> {
    const MAX_READINGS: usize = 25;
    let count = points.min(MAX_READINGS);
    (0..count).map(|index| read(index * (points - 1) / (count - 1).max(1))).collect()
}

/// Positions along an axis, from 0 to 1, each with its label.
pub type Ticks = Vec<(f64, String)>;

pub fn per_cent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

#[component]
pub fn Axis(class: &'static str, side: &'static str, ticks: Ticks) -> impl IntoView {
    let tick = |(position, label)| {
        view! {
            <span style=(side, per_cent(position))>
                <span>{label}</span>
            </span>
        }
    };
    view! {
        <div class=class aria-hidden="true">
            {ticks.into_iter().map(tick).collect_view()}
        </div>
    }
}

#[component]
pub fn LineChart(
    title: &'static str,
    /// Says in words what the lines show.
    description: String,
    /// The name of the x axis, which heads the first column of each series' table.
    x_name: &'static str,
    series: Vec<Series>,
    x_ticks: Ticks,
    y_ticks: Ticks,
    /// An overlay, drawn on top of the lines.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let line = |series: &Series| {
        let mut path = String::new();
        for (index, (x, y)) in series.points.iter().enumerate() {
            let command = if index == 0 { 'M' } else { 'L' };
            _ = write!(path, "{command}{:.2} {:.2}h0", 100.0 * x, 100.0 - 100.0 * y);
        }
        view! { <path data-series=series.number d=path /> }
    };
    let legend_entry = |series: &Series| {
        view! {
            <span>
                <svg viewBox="0 0 24 4" aria-hidden="true">
                    <path data-series=series.number d="M1 2h22" />
                </svg>
                {series.name}
            </span>
        }
    };
    let table = |series: &Series| {
        let row = |[x, y]: [String; 2]| {
            view! {
                <tr>
                    <td>{x}</td>
                    <td>{y}</td>
                </tr>
            }
        };
        view! {
            <table>
                <thead>
                    <tr>
                        <th>{x_name}</th>
                        <th>{series.name}</th>
                    </tr>
                </thead>
                <tbody>{series.readings.iter().cloned().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let (lines, legend) =
        (series.iter().map(line).collect_view(), series.iter().map(legend_entry).collect_view());
    let tables = series.iter().map(table).collect_view();
    view! {
        <figure class="chart">
            <figcaption>{title}<span class="legend">{legend}</span></figcaption>
            <div class="plot" role="img" aria-label=description>
                <Axis class="axis across" side="left" ticks=x_ticks />
                <Axis class="axis up" side="bottom" ticks=y_ticks />
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    {lines}
                </svg>
                {children.map(|overlay| overlay())}
            </div>
            <details class="readings">
                <summary>{words::AS_A_TABLE}</summary>
                <div>{tables}</div>
            </details>
        </figure>
    }
}

pub struct Bar {
    pub series: usize,
    pub name: &'static str,
    pub value: f64,
    pub text: String,
}

/// Labelled groups of bars, all on one scale.
#[component]
pub fn BarChart(title: &'static str, groups: Vec<(&'static str, Vec<Bar>)>) -> impl IntoView {
    let scale =
        LogScale::containing(0, groups.iter().flat_map(|(_, bars)| bars).map(|bar| bar.value));
    let bar = move |bar: Bar| {
        view! {
            <div class="bar">
                <span data-series=bar.series style:width=per_cent(scale.fraction(bar.value)) />
                {format!("{} {}", bar.name, bar.text)}
            </div>
        }
    };
    let group = move |(label, bars): (&'static str, Vec<Bar>)| {
        view! {
            <div class="bar-group">
                <span>{label}</span>
                {bars.into_iter().map(bar).collect_view()}
            </div>
        }
    };
    view! {
        <figure class="chart">
            <figcaption>{title}</figcaption>
            <div class="plot bars">
                <Axis class="axis across" side="left" ticks=scale.ticks().collect() />
                {groups.into_iter().map(group).collect_view()}
            </div>
        </figure>
    }
}
