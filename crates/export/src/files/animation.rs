//! A looping GIF. Each frame holds only the pixels that differ from those of the one before.

use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use model::Choice;
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::{Result, Writer, check_size};
use crate::order::Delay;
use crate::pictures::Deck;

/// The one index that is no colour.
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

/// How long each frame lasts, in milliseconds.
pub fn delays(frames: usize, chosen: Delay) -> Vec<u16> {
    // With none chosen it takes about half a minute, unless that would be a blur or a wait.
    let fitting = u16::try_from(30_000 / frames / 100 * 100).unwrap_or(u16::MAX).clamp(200, 2_000);
    let each = chosen.id().parse().unwrap_or(fitting);
    let mut delays = vec![each; frames];
    delays[0] = each.max(1_000);
    delays[frames - 1] = (2 * each).max(3_000);
    delays
}

pub struct Animation {
    deck: Deck,
    delays: Vec<u16>,
    colours: Colours,
    encoder: Encoder<Vec<u8>>,
    /// The indices of the frame before.
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(deck: Deck, delays: Vec<u16>) -> Result<Self> {
        let colours = Colours::of(&deck)?;
        let mut table = colours.table.clone();
        table.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder = Encoder::new(vec![], deck.width, deck.height, table.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(deck.width) * usize::from(deck.height)];
        Ok(Self { deck, delays, colours, encoder, shown })
    }
}

impl Writer for Animation {
    fn add(&mut self, index: usize) -> Result<()> {
        let pixels = self.deck.picture(index).pixels(1.0)?;
        let mut changes = Vec::with_capacity(self.shown.len());
        for (colour, length) in runs(&pixels) {
            changes.resize(changes.len() + length, self.colours.nearest(colour));
        }
        for (change, shown) in changes.iter_mut().zip(&mut self.shown) {
            if std::mem::replace(shown, *change) == *change {
                *change = UNCHANGED;
            }
        }
        self.encoder.write_frame(&Frame {
            width: self.deck.width,
            height: self.deck.height,
            delay: self.delays[index] / 10,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.into(),
            ..Frame::default()
        })?;
        check_size(self.encoder.get_ref().len())
    }

    fn finish(self: Box<Self>) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}

/// One table for all frames, with a theme's flat colours exact. A quantiser would shift those from
/// frame to frame, which flickers and leaves no pixel unchanged.
struct Colours {
    table: Vec<Rgb>,
    found: FxHashMap<Rgb, u8>,
}

impl Colours {
    /// The commonest colours of a sample of slides, which has the first and the last of each tone.
    fn of(deck: &Deck) -> Result<Self> {
        const NEAREST_KEPT: u32 = 100;
        let mut sample = FxHashMap::default();
        for (index, slide) in deck.slides.iter().enumerate() {
            sample.entry(slide.narration.tone).or_insert([index; 2])[1] = index;
        }
        let mut counts: FxHashMap<Rgb, usize> = FxHashMap::default();
        for index in sample.into_values().flatten() {
            for (colour, length) in runs(&deck.picture(index).pixels(1.0)?) {
                *counts.entry(colour).or_default() += length;
            }
        }
        let mut commonest: Vec<_> = counts.into_iter().collect();
        commonest.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut table: Vec<Rgb> = vec![];
        for (colour, _) in commonest {
            let is_new = table.iter().all(|&kept| distance(kept, colour) >= NEAREST_KEPT);
            if is_new && table.len() < UNCHANGED.into() {
                table.push(colour);
            }
        }
        Ok(Self { table, found: FxHashMap::default() })
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        *self.found.entry(colour).or_insert_with(|| {
            let nearest =
                self.table.iter().zip(0..).min_by_key(|&(&kept, _)| distance(kept, colour));
            nearest.map_or(0, |(_, index)| index)
        })
    }
}

/// Each stretch of pixels that are alike, and its length.
fn runs(pixels: &Pixmap) -> impl Iterator<Item = (Rgb, usize)> {
    let runs = pixels.pixels().chunk_by(|one, next| one == next);
    runs.map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
