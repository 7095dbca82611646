//! Writes a looping GIF. Each frame holds only the pixels that differ from the previous frame.

use std::cmp::Reverse;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use model::Choice;
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::{Result, Writer, check_size};
use crate::pictures::Deck;
use crate::request::Delay;

/// The transparent palette index, for a pixel that is the same as in the previous frame.
const UNCHANGED: u8 = 255;

type Rgb = [u8; 3];

/// How long each frame lasts, in milliseconds.
pub fn delays(frames: usize, chosen: Delay) -> Vec<u16> {
    // The automatic delay makes the loop last about half a minute, unless the frames would then be
    // too fast or too slow to watch.
    let automatic =
        u16::try_from(30_000 / frames / 100 * 100).unwrap_or(u16::MAX).clamp(200, 2_000);
    let delay = chosen.id().parse().unwrap_or(automatic);
    let mut delays = vec![delay; frames];
    delays[0] = delay.max(1_000);
    delays[frames - 1] = (2 * delay).max(3_000);
    delays
}

pub struct Animation {
    deck: Deck,
    delays: Vec<u16>,
    colours: ColourTable,
    encoder: Encoder<Vec<u8>>,
    /// The palette index of each pixel in the previous frame.
    previous: Vec<u8>,
}

impl Animation {
    pub fn new(deck: Deck, delays: Vec<u16>) -> Result<Self> {
        let colours = ColourTable::of(&deck)?;
        let mut table = colours.table.clone();
        table.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut encoder = Encoder::new(vec![], deck.width, deck.height, table.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let previous = vec![UNCHANGED; usize::from(deck.width) * usize::from(deck.height)];
        Ok(Self { deck, delays, colours, encoder, previous })
    }
}

impl Writer for Animation {
    fn add(&mut self, index: usize) -> Result<()> {
        let pixels = self.deck.picture(index).pixels(1.0)?;
        let mut changes = Vec::with_capacity(self.previous.len());
        for (colour, length) in runs(&pixels) {
            changes.resize(changes.len() + length, self.colours.nearest(colour));
        }
        for (change, previous) in changes.iter_mut().zip(&mut self.previous) {
            if std::mem::replace(previous, *change) == *change {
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

/// One colour table for all frames, which keeps a theme's flat colours exact. A quantiser would
/// shift those colours from frame to frame, which flickers and leaves no pixel unchanged.
struct ColourTable {
    table: Vec<Rgb>,
    nearest_cache: FxHashMap<Rgb, u8>,
}

impl ColourTable {
    /// Builds the table from the most common colours in a sample of slides: the first and the last
    /// slide of each tone.
    fn of(deck: &Deck) -> Result<Self> {
        const MIN_DISTANCE: u32 = 100;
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
        let mut by_frequency: Vec<_> = counts.into_iter().collect();
        by_frequency.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut table: Vec<Rgb> = vec![];
        for (colour, _) in by_frequency {
            let is_new = table.iter().all(|&kept| distance(kept, colour) >= MIN_DISTANCE);
            if is_new && table.len() < UNCHANGED.into() {
                table.push(colour);
            }
        }
        Ok(Self { table, nearest_cache: FxHashMap::default() })
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        *self.nearest_cache.entry(colour).or_insert_with(|| {
            let nearest =
                self.table.iter().zip(0..).min_by_key(|&(&kept, _)| distance(kept, colour));
            nearest.map_or(0, |(_, index)| index)
        })
    }
}

/// The colour and length of each run of identical pixels.
fn runs(pixels: &Pixmap) -> impl Iterator<Item = (Rgb, usize)> {
    let runs = pixels.pixels().chunk_by(|one, next| one == next);
    runs.map(|run| ([run[0].red(), run[0].green(), run[0].blue()], run.len()))
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
