//! A line plot as SVG markup, used both on the page and in a saved file. Each line has its own
//! marker shape and dash pattern, so that the plot is readable in black and white.

use std::fmt::Write;

use super::chart::axis;
use super::svg::{self, text_width};
use crate::text::words::controls as words;
use crate::text::{escape, format};

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: String,
    pub x_name: &'static str,
    /// The places along the horizontal axis, which are evenly spaced.
    pub x_labels: Vec<String>,
    pub is_log: bool,
    /// True if the values may be fractional, unlike counts.
    pub has_fractions: bool,
    pub series: Vec<Series>,
    /// The notes under the legend of a saved file.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: &'static str,
    /// One for each of the `x_labels`.
    pub points: Vec<Option<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub value: f64,
    /// False if the value is only a lower bound.
    pub is_exact: bool,
}

/// Series colours that stand out on both a dark page and white paper.
pub(super) const COLOURS: [&str; 8] =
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

pub(super) const FONT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 18.0;
const TOP: f64 = 44.0;
pub(super) const FILE_WIDTH: f64 = 720.0;
const FILE_HEIGHT: f64 = 440.0;

impl Plot {
    fn points(&self) -> impl Iterator<Item = Point> {
        self.series.iter().flat_map(|series| series.points.iter().flatten().copied())
    }

    /// The contents of an `<svg>` of this width, and the total height including the legend.
    pub fn markup(&self, width: f64, height: f64) -> (String, f64) {
        let (fraction_of, ticks) =
            axis(self.points().map(|point| point.value).collect(), self.is_log, self.has_fractions);
        let widest =
            ticks.iter().map(|(_, label)| text_width(label, FONT_SIZE)).fold(0.0, f64::max);
        let (left, right, bottom) = (widest + 14.0, width - 16.0, height - 36.0);
        let gap = (right - left) / (self.x_labels.len() as f64 - 0.4);
        let x = |index: usize| left + gap * (index as f64 + 0.3);
        let y = |fraction: f64| bottom - (bottom - TOP) * fraction;

        let mut markup = open_with_title(&self.title);
        for (fraction, label) in ticks {
            let y = y(fraction);
            _ = write!(
                markup,
                r#"<path d="M{left:.0} {y:.1}H{right:.0}" stroke="currentColor" stroke-opacity=".2"/><text x="{:.0}" y="{:.1}" text-anchor="end">{label}</text>"#,
                left - 6.0,
                y + 4.0
            );
        }
        let label_width =
            self.x_labels.iter().map(|it| text_width(it, FONT_SIZE)).fold(0.0, f64::max);
        let stride = format::index(format::floor_u64((label_width + 6.0) / gap) + 1);
        for (index, label) in self.x_labels.iter().enumerate().step_by(stride) {
            markup += &svg::centred(x(index), bottom + 17.0, label);
        }
        markup += &svg::centred(left.midpoint(right), bottom + 32.0, self.x_name);
        for (index, series) in self.series.iter().enumerate() {
            let (mut line, mut exact, mut bounds) = (String::new(), String::new(), String::new());
            let mut pen = 'M';
            for (place, point) in series.points.iter().enumerate() {
                let position =
                    point.and_then(|point| Some((x(place), y(fraction_of(point.value)?))));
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
        file(&self.title, self.markup(FILE_WIDTH, FILE_HEIGHT), &self.notes)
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

/// A chart's markup and its height, with some notes under it, as a complete SVG file.
pub(super) fn file(
    title: &str,
    (mut markup, mut height): (String, f64),
    notes: &[String],
) -> String {
    for note in notes {
        _ = write!(markup, r#"<text x="8" y="{height}" font-size="10.5">{}</text>"#, escape(note));
        height += LINE_HEIGHT;
    }
    svg::file(title, FILE_WIDTH, height, &markup)
}

/// Opens the group that holds a chart's text, and writes its title.
pub(super) fn open_with_title(title: &str) -> String {
    format!(
        r#"<g font-size="{FONT_SIZE}" fill="currentColor"><text x="8" y="17" font-weight="600">{}</text>"#,
        escape(title)
    )
}
