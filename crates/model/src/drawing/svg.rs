//! Helpers for the pictures that are written as SVG markup.

use crate::text::escape;

/// Wraps markup in a complete SVG file with a white background, in which `currentColor` is black.
pub fn file(title: &str, width: f64, height: f64, markup: &str) -> String {
    file_with_background("#fff", title, width, height, markup)
}

/// Wraps markup in a complete SVG file with any background colour.
pub fn file_with_background(
    background: &str,
    title: &str,
    width: f64,
    height: f64,
    markup: &str,
) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" color="#000" font-family="Inter, Helvetica, Arial, sans-serif"><title>{}</title><path fill="{background}" d="M0 0h{width:.0}v{height:.0}H0z"/>{markup}</svg>"##,
        escape(title)
    )
}

/// A `<text>` element whose baseline is centred on `(x, y)`.
pub fn centred(x: f64, y: f64, text: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="middle">{}</text>"#, escape(text))
}

/// Estimates the width of a text well enough for layout, since there is no browser to measure it.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    let width = |letter| if "(),. ilt".contains(letter) { 0.33 } else { 0.64 };
    font_size * text.chars().map(width).sum::<f64>()
}

/// A dashed arrow for a backjump in a tree. It starts under the node whose row ran out of squares,
/// and ends `gap` short of the centre of the node at `to`.
pub fn jump(from: (f64, f64), to: (f64, f64), gap: f64, paint: &str) -> String {
    // The search never comes back to the right of a jump's path, so that side is clear.
    let (start, tip) = ((from.0 + 3.0, from.1), (to.0 + gap + 1.0, to.1));
    let bend = (from.0 + gap).max(tip.0) + 14.0 + (start.1 - tip.1) / 12.0;
    format!(
        r#"<g {paint} stroke="currentColor" stroke-width="1.5"><path fill="none" stroke-dasharray="4 2.5" d="M{:.0} {foot:.0}C{bend:.0} {foot:.0} {bend:.0} {y:.0} {:.0} {y:.0}"/><path fill="currentColor" stroke="none" d="M{x:.0} {y:.0}l7-3.5v7z"/></g>"#,
        start.0,
        tip.0 + 6.0,
        foot = start.1,
        x = tip.0,
        y = tip.1,
    )
}
