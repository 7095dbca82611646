//! Every colour of the site and of its exports.
//!
//! Exports read the tables directly. The site's build turns them into CSS custom properties, with
//! [`style_sheet`]: the field `light_square` becomes `--light-square`.

#![expect(clippy::unreadable_literal, reason = "colours are written as CSS writes them")]

mod board;
mod css;
mod interface;

use std::fmt::{self, Display};

pub use board::{BoardColours, BoardTheme, DISTINCT_REGION_COLOURS, TWIN_REGION_COLOURS};
pub use css::style_sheet;
pub use interface::InterfaceColours;
use serde::{Serialize, Serializer};

/// It is displayed as `#rrggbb`, without its opacity, which SVG takes separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: u32,
    pub alpha: u8,
}

impl Colour {
    pub fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }
}

const fn rgb(rgb: u32) -> Colour {
    rgba(rgb, u8::MAX)
}

const fn rgba(rgb: u32, alpha: u8) -> Colour {
    Colour { rgb, alpha }
}

impl Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06x}", self.rgb)
    }
}

/// As CSS writes it, with the opacity if it has one.
impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.alpha {
            u8::MAX => serializer.collect_str(self),
            alpha => serializer.collect_str(&format_args!("{self}{alpha:02x}")),
        }
    }
}
