//! Writes the slides as numbered PNGs in a ZIP, or the strip as one PNG.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Result, Writer, check_size};
use crate::pictures::{Deck, Picture};

pub struct Archive {
    deck: Deck,
    zip: ZipWriter<Cursor<Vec<u8>>>,
    bytes: usize,
}

impl Archive {
    pub fn new(deck: Deck) -> Self {
        Self { deck, zip: ZipWriter::new(Cursor::new(vec![])), bytes: 0 }
    }
}

impl Writer for Archive {
    fn add(&mut self, index: usize) -> Result<()> {
        let png = self.deck.picture(index).pixels(1.0)?.encode_png()?;
        let name = format!("{:03}-step-{}.png", index + 1, self.deck.slides[index].position);
        // A PNG is compressed already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.zip.start_file(name, options)?;
        self.zip.write_all(&png)?;
        self.bytes += png.len();
        check_size(self.bytes)
    }

    fn finish(self: Box<Self>) -> Result<Vec<u8>> {
        Ok(self.zip.finish()?.into_inner())
    }
}

/// Encodes a picture as a PNG that is sharp enough to print, but small enough for a phone to open.
pub fn png(picture: &Picture) -> Result<Vec<u8>> {
    const MAX_PIXELS: f64 = 16_000_000.0;
    let scale = (MAX_PIXELS / (picture.width * picture.height)).sqrt().min(3.0);
    Ok(picture.pixels(scale)?.encode_png()?)
}
