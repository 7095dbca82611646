//! A box plot as SVG markup, used both on the page and in a saved file.

use std::fmt::Write;

use super::chart::axis;
use super::plot::{self, COLOURS, FILE_WIDTH, open_with_title};
use super::svg;
use crate::text::escape;

const TOP: f64 = 28.0;
const ROW_HEIGHT: f64 = 38.0;
const MARGIN: f64 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct BoxPlot {
    pub title: String,
    /// Each box's name, and its least value, its three quartiles and its greatest value.
    pub boxes: Vec<(String, [f64; 5])>,
    /// The notes under a saved file.
    pub notes: Vec<String>,
}

impl BoxPlot {
    /// The contents of an `<svg>` of this width, and its height.
    pub fn markup(&self, width: f64) -> (String, f64) {
        let values: Vec<_> = self.boxes.iter().flat_map(|it| it.1).collect();
        let least = values.iter().copied().fold(f64::MAX, f64::min);
        let is_log = least > 0.0 && values.iter().any(|&value| value > 100.0 * least);
        let (fraction_of, ticks) = axis(values, is_log, true);
        let x = |fraction: f64| MARGIN + (width - 2.0 * MARGIN) * fraction;
        let bottom = TOP + ROW_HEIGHT * self.boxes.len() as f64;

        let mut markup = open_with_title(&self.title);
        for (fraction, label) in ticks {
            let x = x(fraction);
            _ = write!(
                markup,
                r#"<path d="M{x:.1} {TOP}V{bottom}" stroke="currentColor" stroke-opacity=".2"/>"#
            );
            markup += &svg::centred(x, bottom + 15.0, &label);
        }
        for (index, (name, values)) in self.boxes.iter().enumerate() {
            let [least, lower, median, upper, most] =
                values.map(|it| x(fraction_of(it).unwrap_or(0.0)));
            let (y, colour) =
                (TOP + ROW_HEIGHT * index as f64 + 26.0, COLOURS[index % COLOURS.len()]);
            _ = write!(
                markup,
                r#"<text x="{}" y="{}">{}</text><g stroke="{colour}" stroke-width="1.75"><path d="M{least:.1} {y}m0-4v8m0-4H{lower:.1}M{most:.1} {y}m0-4v8m0-4H{upper:.1}"/><path d="M{lower:.1} {y}m0-7H{upper:.1}v14H{lower:.1}z" fill="{colour}" fill-opacity=".3"/><path d="M{median:.1} {y}m0-8v16" stroke="currentColor" stroke-width="2.5"/></g>"#,
                MARGIN + 4.0,
                y - 13.0,
                escape(name)
            );
        }
        (markup + "</g>", bottom + 34.0)
    }

    pub fn file(&self) -> String {
        plot::file(&self.title, self.markup(FILE_WIDTH), &self.notes)
    }
}
