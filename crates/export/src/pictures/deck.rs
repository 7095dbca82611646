//! The slides of a run, each as a board over its caption: one to a picture, or all in a strip.

use std::fmt::Write;

use model::drawing::svg::{self, text_width};
use model::text::{Labels, Narration, escape};

use super::{Painter, Palette};
use crate::replay::Slide;
use crate::words;

/// As a share of the type's size.
const LINE_HEIGHT: f64 = 1.3;
const STRIP_BOARD: f64 = 220.0;
const STRIP_TYPE: f64 = 12.0;
const STRIP_MARGIN: f64 = 12.0;

pub struct Deck {
    pub title: String,
    pub slides: Vec<Slide>,
    pub palette: Palette,
    pub labels: Labels,
    /// In pixels.
    pub width: u16,
    /// With room for its longest caption, so that all its pictures are as high.
    pub height: u16,
}

pub struct Picture {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

impl Deck {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "pixels are whole")]
    pub fn new(
        title: String,
        slides: Vec<Slide>,
        palette: Palette,
        labels: Labels,
        width: u16,
    ) -> Self {
        let (board, size) = (f64::from(width), type_for(width));
        let most_lines =
            slides.iter().map(|slide| lines(&slide.narration, board, size).len()).max();
        let height = board + size * (LINE_HEIGHT * most_lines.unwrap_or(0) as f64 + 2.0);
        Self { title, slides, palette, labels, width, height: height.ceil() as u16 }
    }

    pub fn picture(&self, index: usize) -> Picture {
        let (slide, size) = (&self.slides[index], type_for(self.width));
        let (width, height) = (f64::from(self.width), f64::from(self.height));
        let (margin, foot) = (width * Painter::MARGIN, height - 0.8 * size);
        let footer = format!(
            r#"<g fill="{}" font-size="{:.1}"><text x="{margin:.0}" y="{foot:.0}">{}</text><text x="{:.0}" y="{foot:.0}" text-anchor="end">{}</text></g>"#,
            self.palette.interface.muted,
            0.66 * size,
            escape(&self.title),
            width - margin,
            words::step(slide.position),
        );
        self.framed(width, height, &(self.card(slide, &slide.narration, width, size) + &footer))
    }

    /// The boards in rows, each with its step in its caption.
    pub fn strip(&self) -> Picture {
        let count = self.slides.len();
        // It is a little wider than high, but a few boards stay in one row.
        let across = if count <= 5 { count } else { (count * 2).isqrt().max(4) };
        let captions: Vec<_> = self.slides.iter().map(numbered).collect();
        let (top, mut markup) = (2.5 * STRIP_MARGIN, String::new());
        let mut y = top;
        for (slides, captions) in self.slides.chunks(across).zip(captions.chunks(across)) {
            for (column, (slide, caption)) in slides.iter().zip(captions).enumerate() {
                let x = STRIP_MARGIN + STRIP_BOARD * column as f64;
                let card = self.card(slide, caption, STRIP_BOARD, STRIP_TYPE);
                _ = write!(markup, r#"<g transform="translate({x} {y:.0})">{card}</g>"#);
            }
            let lines =
                captions.iter().map(|caption| lines(caption, STRIP_BOARD, STRIP_TYPE).len());
            y += STRIP_BOARD
                + STRIP_TYPE * LINE_HEIGHT * lines.max().unwrap_or(0) as f64
                + STRIP_MARGIN;
        }
        let left = STRIP_MARGIN + STRIP_BOARD * Painter::MARGIN;
        _ = write!(
            markup,
            r#"<text x="{left:.0}" y="{top}" font-size="15" font-weight="600" fill="{}">{}</text>"#,
            self.palette.interface.text,
            escape(&self.title)
        );
        let width = (STRIP_BOARD * across as f64).max(text_width(&self.title, 15.0) + left);
        self.framed((width + 2.0 * STRIP_MARGIN).ceil(), (y + STRIP_MARGIN).ceil(), &markup)
    }

    fn card(&self, slide: &Slide, caption: &Narration, width: f64, size: f64) -> String {
        let mut markup = Painter::paint(&slide.scene, &self.palette, self.labels, width);
        let (ink, tone) = (self.palette.interface.text, self.palette.text(caption.tone));
        let mut lead_left = caption.lead.len();
        for (index, line) in lines(caption, width, size).iter().enumerate() {
            let (lead, rest) = line.split_at(lead_left.min(line.len()));
            lead_left = lead_left.saturating_sub(line.len() + 1);
            _ = write!(
                markup,
                r#"<text x="{:.0}" y="{:.0}" font-size="{size:.1}" fill="{ink}"><tspan fill="{tone}" font-weight="600">{}</tspan>{}</text>"#,
                width * Painter::MARGIN,
                width + size * (1.15 + LINE_HEIGHT * index as f64),
                escape(lead),
                escape(rest),
            );
        }
        markup
    }

    fn framed(&self, width: f64, height: f64, markup: &str) -> Picture {
        let svg = svg::file_on(
            &self.palette.interface.surface.to_string(),
            &self.title,
            width,
            height,
            markup,
        );
        Picture { svg, width, height }
    }
}

fn type_for(width: u16) -> f64 {
    f64::from(width) / 28.0
}

fn numbered(slide: &Slide) -> Narration {
    let lead = format!("{}: {}", words::step(slide.position), slide.narration.lead);
    Narration { lead, ..slide.narration.clone() }
}

/// The parts of a text between which a line may break. A square such as `(2, 3)` is one part.
pub fn unbreakable_parts(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_in_brackets, mut previous) = (false, ' ');
    text.split(move |letter| {
        is_in_brackets = letter == '(' || is_in_brackets && letter != ')';
        let follows_comma = std::mem::replace(&mut previous, letter) == ',';
        letter == ' ' && !(is_in_brackets && follows_comma)
    })
}

/// A caption, broken to fit under a board.
fn lines(caption: &Narration, width: f64, size: f64) -> Vec<String> {
    let text = format!("{} {}", caption.lead, caption.sentence);
    let room = width * (1.0 - Painter::MARGIN);
    let mut lines: Vec<String> = vec![];
    for word in unbreakable_parts(&text) {
        match lines.last_mut().filter(|line| text_width(&format!("{line} {word}"), size) <= room) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}
