//! Charts. A series has a colour and a line style, chosen by its number.

use std::fmt::Write;

use leptos::prelude::*;

use crate::model::drawing::chart::LogScale;
use crate::model::text::format::decimal;

#[derive(Clone, PartialEq)]
pub struct Series {
    pub number: usize,
    pub name: &'static str,
    /// Each from 0 to 1, rightwards and upwards.
    pub points: Vec<(f64, f64)>,
    /// The same points as text, from [`readings`].
    pub readings: Vec<[String; 2]>,
}

/// Reads out a line's points: all of a short one, and an even sample of a long one.
pub fn readings(points: usize, read: &dyn Fn(usize) -> [String; 2]) -> Vec<[String; 2]> {
    const MOST_READINGS: usize = 25;
    let count = points.min(MOST_READINGS);
    (0..count).map(|index| read(index * (points - 1) / (count - 1).max(1))).collect()
}

/// Places along an axis, from 0 to 1, each with its label.
pub type Ticks = Vec<(f64, String)>;

pub fn per_cent(share: f64) -> String {
    decimal(100.0 * share, 2) + "%"
}

pub fn axis(class: &'static str, side: &'static str, ticks: Ticks) -> AnyView {
    let tick =
        |(place, label)| view! { <span style=(side, per_cent(place))><span>{label}</span></span> };
    view! { <div class=class aria-hidden="true">{ticks.into_iter().map(tick).collect_view()}</div> }
        .into_any()
}

/// `description` says in words what the lines show, `across_name` heads the first column of their
/// tables, and `overlay` goes on top of them.
pub fn line_chart(
    title: &'static str,
    description: String,
    across_name: &str,
    series: &[Series],
    [across, up]: [Ticks; 2],
    overlay: AnyView,
) -> AnyView {
    let line = |series: &Series| {
        let mut path = String::new();
        for (index, (x, y)) in series.points.iter().enumerate() {
            _ = write!(
                path,
                "{}{} {}h0",
                if index == 0 { 'M' } else { 'L' },
                decimal(100.0 * x, 2),
                decimal(100.0 - 100.0 * y, 2)
            );
        }
        view! { <path data-series=series.number d=path /> }
    };
    let key = |series: &Series| {
        view! { <span><svg viewBox="0 0 24 4" aria-hidden="true"><path data-series=series.number d="M1 2h22" /></svg>{series.name}</span> }
    };
    view! {
        <figure class="chart">
            <figcaption>{title}<span class="legend">{series.iter().map(key).collect_view()}</span></figcaption>
            <div class="plot" role="img" aria-label=description>
                {axis("axis across", "left", across)}
                {axis("axis up", "bottom", up)}
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">{series.iter().map(line).collect_view()}</svg>
                {overlay}
            </div>
            <details class="readings" inner_html=tables(across_name, series) />
        </figure>
    }
    .into_any()
}

fn tables(across_name: &str, series: &[Series]) -> String {
    let mut markup = String::from("<summary>As a table</summary><div>");
    for Series { name, readings, .. } in series {
        _ = write!(markup, "<table><thead><tr><th>{across_name}<th>{name}<tbody>");
        for [across, up] in readings {
            _ = write!(markup, "<tr><td>{across}<td>{up}");
        }
        markup += "</table>";
    }
    markup
}

pub struct Bar {
    pub series: usize,
    pub name: &'static str,
    pub value: f64,
    pub text: String,
}

/// Labelled groups of bars, all on one scale.
pub fn bar_chart(title: &'static str, groups: Vec<(&'static str, Vec<Bar>)>) -> AnyView {
    let scale = LogScale::holding(0, groups.iter().flat_map(|(_, bars)| bars).map(|bar| bar.value));
    let bar = move |bar: Bar| {
        view! {
            <div class="bar">
                <span data-series=bar.series style:width=per_cent(scale.place(bar.value)) />
                {format!("{} {}", bar.name, bar.text)}
            </div>
        }
    };
    let group = move |(label, bars): (&'static str, Vec<Bar>)| {
        view! { <div class="bar-group"><span>{label}</span>{bars.into_iter().map(bar).collect_view()}</div> }
    };
    view! {
        <figure class="chart">
            <figcaption>{title}</figcaption>
            <div class="plot bars">{axis("axis across", "left", scale.ticks().collect())}{groups.into_iter().map(group).collect_view()}</div>
        </figure>
    }
    .into_any()
}
