//! The colours of everything but the board.

use serde::Serialize;

use crate::{Colour, rgb, rgba};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct InterfaceColours {
    pub page: Colour,
    pub surface: Colour,
    pub raised: Colour,
    pub border: Colour,
    pub track: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub accent_wash: Colour,
    pub on_accent: Colour,
    pub green: Colour,
    pub red: Colour,
    pub amber: Colour,
    pub shadow_colour: Colour,
}

impl InterfaceColours {
    pub const LIGHT: Self = Self {
        page: rgb(0xf3f5f8),
        surface: rgb(0xffffff),
        raised: rgb(0xe9edf3),
        border: rgb(0xd5dbe4),
        track: rgb(0xc3cbd7),
        text: rgb(0x161c24),
        muted: rgb(0x535e6e),
        accent: rgb(0x1b5fc7),
        accent_wash: rgb(0xe4eefc),
        on_accent: rgb(0xffffff),
        green: rgb(0x09703d),
        red: rgb(0xbe1a28),
        amber: rgb(0x8f5300),
        shadow_colour: rgba(0x162030, 0x30),
    };

    pub const DARK: Self = Self {
        page: rgb(0x0e1217),
        surface: rgb(0x171d25),
        raised: rgb(0x222a35),
        border: rgb(0x2a333f),
        track: rgb(0x3a4554),
        text: rgb(0xe9edf3),
        muted: rgb(0x9ba6b6),
        accent: rgb(0x6cb0ff),
        accent_wash: rgb(0x182b42),
        on_accent: rgb(0x0a1524),
        green: rgb(0x4fd593),
        red: rgb(0xff7b7b),
        amber: rgb(0xf5b94f),
        shadow_colour: rgba(0x000000, 0xa0),
    };
}
