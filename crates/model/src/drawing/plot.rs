//! A plot against N as SVG markup, used both on the page and in a saved file. Each line has its own
//! marker shape and dash pattern, so that the plot is readable in black and white.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::chart::{LinearScale, LogScale};
use super::svg::{self, text_width};
use crate::text::words::controls as words;
use crate::text::{escape, format};

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: String,
    pub sizes: RangeInclusive<u64>,
    /// The sizes whose axis label has a dagger (†).
    pub marked: Vec<u64>,
    pub is_log: bool,
    /// True if the values may be fractional, unlike counts.
    pub has_fractions: bool,
    pub series: Vec<Series>,
    /// The notes under the legend of a saved file.
    pub notes: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: &'static str,
    /// One for each size.
    pub points: Vec<Option<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub value: f64,
    /// False if the value is only a lower bound.
    pub is_exact: bool,
}

/// Series colours that stand out on both a dark page and white paper.
const COLOURS: [&str; 8] =
    ["#2f7de1", "#d9730d", "#1a9e6a", "#d1509a", "#8f6be0", "#1596a8", "#9a8400", "#e0483e"];
const DASHES: [&str; 4] = ["none", "7 4", "2 4", "9 3 2 3"];
/// The marker shapes, as path data relative to the data point.
const SHAPES: [&str; 5] = [
    "m0-4a4 4 0 1 0 .01 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 5 5-5 5-5-5z",
    "m0-5 4.5 8h-9z",
    "m0 5 4.5-8h-9z",
];
const UP_ARROW: &str = "m0-5v-11m-4 4 4-4 4 4";

const FONT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 18.0;
const TOP: f64 = 44.0;
const FILE_SIZE: (f64, f64) = (720.0, 440.0);

/// The vertical axis: a function from a value to its position, from 0 to 1, and the ticks.
type Axis = (Box<dyn Fn(f64) -> Option<f64>>, Vec<(f64, String)>);

impl Plot {
    fn points(&self) -> impl Iterator<Item = Point> {
        self.series.iter().flat_map(|series| series.points.iter().flatten().copied())
    }

    /// The contents of an `<svg>` of this width, and the total height including the legend.
    pub fn markup(&self, width: f64, height: f64) -> (String, f64) {
        let (fraction_of, ticks) = self.axis();
        let widest =
            ticks.iter().map(|(_, label)| text_width(label, FONT_SIZE)).fold(0.0, f64::max);
        let (left, right, bottom) = (widest + 14.0, width - 16.0, height - 36.0);
        let (from, to) = (*self.sizes.start() as f64, *self.sizes.end() as f64);
        let x = |n: f64| left + (right - left) * (n - from + 0.3) / (to - from + 0.6);
        let y = |fraction: f64| bottom - (bottom - TOP) * fraction;

        let mut markup = format!(
            r#"<g font-size="{FONT_SIZE}" fill="currentColor"><text x="8" y="17" font-weight="600">{}</text>"#,
            escape(&self.title)
        );
        for (fraction, label) in ticks {
            let y = y(fraction);
            _ = write!(
                markup,
                r#"<path d="M{left:.0} {y:.1}H{right:.0}" stroke="currentColor" stroke-opacity=".2"/><text x="{:.0}" y="{:.1}" text-anchor="end">{label}</text>"#,
                left - 6.0,
                y + 4.0
            );
        }
        let stride = format::index(format::floor_u64((to - from) * 20.0 / (right - left)) + 1);
        for n in self.sizes.clone().step_by(stride) {
            let label = format!("{n}{}", if self.marked.contains(&n) { "†" } else { "" });
            markup += &svg::centred(x(n as f64), bottom + 17.0, &label);
        }
        markup += &svg::centred(left.midpoint(right), bottom + 32.0, words::N);
        for (index, series) in self.series.iter().enumerate() {
            let (mut line, mut exact, mut bounds) = (String::new(), String::new(), String::new());
            let mut pen = 'M';
            for (n, point) in self.sizes.clone().zip(&series.points) {
                let position =
                    point.and_then(|point| Some((x(n as f64), y(fraction_of(point.value)?))));
                let shape = SHAPES[index % SHAPES.len()];
                pen = match position {
                    Some((x, y)) if point.is_some_and(|point| point.is_exact) => {
                        _ = write!(line, "{pen}{x:.1} {y:.1}");
                        _ = write!(exact, "M{x:.1} {y:.1}{shape}");
                        'L'
                    }
                    Some((x, y)) => {
                        _ = write!(bounds, "M{x:.1} {y:.1}{shape}M{x:.1} {y:.1}{UP_ARROW}");
                        'M'
                    }
                    None => 'M',
                };
            }
            markup += &series_markup(index, &line, &exact, &bounds);
        }
        let (legend, end) = self.legend(width, height + LINE_HEIGHT / 2.0);
        (markup + &legend + "</g>", end + LINE_HEIGHT)
    }

    /// The plot and its notes as a complete SVG file.
    pub fn file(&self) -> String {
        let (mut markup, mut height) = self.markup(FILE_SIZE.0, FILE_SIZE.1);
        for note in &self.notes {
            _ = write!(
                markup,
                r#"<text x="8" y="{height}" font-size="10.5">{}</text>"#,
                escape(note)
            );
            height += LINE_HEIGHT;
        }
        svg::file(&self.title, FILE_SIZE.0, height, &markup)
    }

    fn axis(&self) -> Axis {
        let values: Vec<f64> = self.points().map(|point| point.value).collect();
        if self.is_log {
            let min_positive =
                values.iter().copied().filter(|&value| value > 0.0).fold(f64::MAX, f64::min);
            let min_power = (-6..=9).rfind(|&power| 10_f64.powi(power) <= min_positive);
            let scale = LogScale::containing(
                min_power.filter(|_| min_positive < f64::MAX).unwrap_or(0),
                values,
            );
            let fraction_of = move |value| (value > 0.0).then(|| scale.fraction(value));
            return (Box::new(fraction_of), scale.ticks().collect());
        }
        // The scale counts in whole numbers, so fractions are in millionths of their unit.
        let unit = if self.has_fractions { 1e6 } else { 1.0 };
        let scale = LinearScale::up_to_next_tick(format::floor_u64(
            values.into_iter().fold(0.0, f64::max) * unit,
        ));
        let tick = |(fraction, grouped): (f64, String)| {
            let value = (fraction * scale.top() as f64).round() / unit;
            (fraction, if self.has_fractions { value.to_string() } else { grouped })
        };
        let ticks = scale.ticks().into_iter().map(tick).collect();
        (Box::new(move |value| Some(value * unit / scale.top() as f64)), ticks)
    }

    /// The legend, wrapped onto as many lines as it needs, and the y of its last line.
    fn legend(&self, width: f64, top: f64) -> (String, f64) {
        let (mut markup, mut x, mut y) = (String::new(), 8.0, top);
        let mut next_position = |name: &str| {
            let room = 50.0 + text_width(name, FONT_SIZE);
            if x + room > width && x > 8.0 {
                (x, y) = (8.0, y + LINE_HEIGHT);
            }
            x += room;
            (x - room, y)
        };
        let label = |x: f64, y: f64, name| {
            format!(r#"<text x="{:.0}" y="{}">{}</text>"#, x + 36.0, y + 4.0, escape(name))
        };
        for (index, series) in self.series.iter().enumerate() {
            let (x, y) = next_position(series.name);
            let shape = format!("M{:.0} {y}{}", x + 15.0, SHAPES[index % SHAPES.len()]);
            markup += &series_markup(index, &format!("M{x:.0} {y}h30"), &shape, "");
            markup += &label(x, y, series.name);
        }
        if self.points().any(|point| !point.is_exact) {
            let (x, y) = next_position(words::KEY_LOWER_BOUND);
            _ = write!(
                markup,
                r#"<path d="M{:.0} {}{UP_ARROW}" fill="none" stroke="currentColor"/>"#,
                x + 24.0,
                y + 11.0
            );
            markup += &label(x, y, words::KEY_LOWER_BOUND);
        }
        (markup, y)
    }
}

/// One series: its line, its exact points, and those that are only lower bounds.
fn series_markup(index: usize, line: &str, exact: &str, bounds: &str) -> String {
    let (colour, dashes) = (COLOURS[index % COLOURS.len()], DASHES[index % DASHES.len()]);
    format!(
        r#"<g fill="none" stroke="{colour}" stroke-width="1.75"><path d="{line}" stroke-dasharray="{dashes}"/><path d="{exact}" fill="{colour}" stroke="none"/><path d="{bounds}"/></g>"#
    )
}
