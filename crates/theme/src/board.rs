//! The colours of the board, in each of its themes.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::{Colour, rgb, rgba};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardTheme {
    #[default]
    Slate,
    Obsidian,
    Monochrome,
}

impl BoardTheme {
    pub const fn colours(self) -> &'static BoardColours {
        match self {
            Self::Slate => &BoardColours::SLATE,
            Self::Obsidian => &BoardColours::OBSIDIAN,
            Self::Monochrome => &BoardColours::MONOCHROME,
        }
    }
}

/// Each kind of step has an `ink` for its lines and a `wash` for the square under them. On a bare
/// square a line is outlined in `casing`, and one of the two has a contrast of 3:1 with the square.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct BoardColours {
    pub light_square: Colour,
    pub dark_square: Colour,
    pub numbered_square: Colour,
    pub queen: Colour,
    pub queen_edge: Colour,
    pub attacked_queen: Colour,
    pub fixed_queen: Colour,
    pub fixed_edge: Colour,
    pub mini_queen: Colour,
    pub casing: Colour,
    pub band: Colour,
    pub heat_1: Colour,
    pub heat_2: Colour,
    pub heat_3: Colour,
    pub heat_4: Colour,
    pub chance_1: Colour,
    pub chance_2: Colour,
    pub chance_3: Colour,
    pub chance_4: Colour,
    pub count: Colour,
    pub trying_ink: Colour,
    pub trying_wash: Colour,
    pub safe_ink: Colour,
    pub safe_wash: Colour,
    pub conflict_ink: Colour,
    pub conflict_wash: Colour,
    pub backtrack_ink: Colour,
    pub backtrack_wash: Colour,
    pub wall: Colour,
    /// Only markup uses these, and no style sheet.
    #[serde(skip)]
    pub regions: [Colour; 16],
}

/// The first this many colours of regions differ with protanopia, deuteranopia and tritanopia.
pub const DISTINCT_REGION_COLOURS: usize = 7;
/// The next this many do too, except that each looks like one of the first, in the same order.
pub const TWIN_REGION_COLOURS: usize = 4;

const LIGHT_REGIONS: [u32; 16] = [
    0xde756d, 0x7cb5f2, 0xffea7b, 0x95eae7, 0x8880d7, 0xf0a931, 0xf9f9e7, 0x69aa6d, 0xd4aaf9,
    0xbcf489, 0xf8bfd4, 0xbda993, 0x54bece, 0xd870a8, 0xa2abb5, 0xd0d8ff,
];
const DARK_REGIONS: [u32; 16] = [
    0xbe5b5b, 0x115da4, 0x7f6c07, 0x2f8682, 0x24156a, 0x622c00, 0x303034, 0x1a5a33, 0x9158b1,
    0x4d7b17, 0x88425e, 0x675545, 0x26596a, 0x640f46, 0x666e7e, 0x2e3c5e,
];

const fn regions(values: [u32; 16]) -> [Colour; 16] {
    let (mut colours, mut index) = ([rgb(0); 16], 0);
    while index < colours.len() {
        colours[index] = rgb(values[index]);
        index += 1;
    }
    colours
}

impl BoardColours {
    const SLATE: Self = Self {
        light_square: rgb(0xc9d1de),
        dark_square: rgb(0x697a95),
        numbered_square: rgb(0x93a1b7),
        queen: rgb(0xffffff),
        queen_edge: rgb(0x141a23),
        attacked_queen: rgb(0xd41a28),
        fixed_queen: rgb(0xffcf54),
        fixed_edge: rgb(0x141a23),
        mini_queen: rgb(0x141a23),
        casing: rgb(0xffffff),
        band: rgba(0x3d9bff, 0x66),
        heat_1: rgb(0xfff0cf),
        heat_2: rgb(0xffd699),
        heat_3: rgb(0xffb576),
        heat_4: rgb(0xf78f62),
        chance_1: rgb(0xddf7e8),
        chance_2: rgb(0xade9c8),
        chance_3: rgb(0x75d6a3),
        chance_4: rgb(0x3fbe80),
        count: rgb(0x141a23),
        trying_ink: rgb(0x1152b8),
        trying_wash: rgb(0xdcebff),
        safe_ink: rgb(0x06723d),
        safe_wash: rgb(0x8fe3b6),
        conflict_ink: rgb(0xc4121f),
        conflict_wash: rgb(0xffd2d2),
        backtrack_ink: rgb(0x8f4d00),
        backtrack_wash: rgb(0xffd888),
        wall: rgb(0x5b3328),
        regions: regions(LIGHT_REGIONS),
    };

    const OBSIDIAN: Self = Self {
        light_square: rgb(0x363a4c),
        dark_square: rgb(0x1b1d29),
        numbered_square: rgb(0x1b1d29),
        queen: rgb(0xf1eefb),
        queen_edge: rgb(0x08090e),
        mini_queen: rgb(0xf1eefb),
        casing: rgb(0x08090e),
        band: rgba(0x4f9dff, 0x44),
        heat_1: rgb(0x46303f),
        heat_2: rgb(0x683845),
        heat_3: rgb(0x8a4245),
        heat_4: rgb(0xab5040),
        chance_1: rgb(0x1d3d36),
        chance_2: rgb(0x1a5340),
        chance_3: rgb(0x176947),
        chance_4: rgb(0x128050),
        attacked_queen: rgb(0xff6b6b),
        count: rgb(0xffffff),
        trying_ink: rgb(0x8cc2ff),
        trying_wash: rgb(0x173760),
        safe_ink: rgb(0x56e09c),
        safe_wash: rgb(0x12573a),
        conflict_ink: rgb(0xff7b7b),
        conflict_wash: rgb(0x5c1720),
        backtrack_ink: rgb(0xffc258),
        backtrack_wash: rgb(0x553809),
        wall: rgb(0xc08a6c),
        regions: regions(DARK_REGIONS),
        ..Self::SLATE
    };

    const MONOCHROME: Self = Self {
        light_square: rgb(0xfafafa),
        dark_square: rgb(0xcfcfcf),
        numbered_square: rgb(0xcfcfcf),
        queen: rgb(0x161616),
        queen_edge: rgb(0xffffff),
        band: rgba(0x3d9bff, 0x44),
        wall: rgb(0x3a3a3a),
        ..Self::SLATE
    };

    /// For worksheets: black ink, and squares pale enough to write on.
    pub const PAPER: Self = Self {
        light_square: rgb(0xffffff),
        dark_square: rgb(0xe8e8e8),
        queen: rgb(0x000000),
        attacked_queen: rgb(0x000000),
        fixed_queen: rgb(0x000000),
        fixed_edge: rgb(0x000000),
        mini_queen: rgb(0x000000),
        count: rgb(0x000000),
        trying_ink: rgb(0x000000),
        trying_wash: rgb(0xffffff),
        safe_ink: rgb(0x000000),
        safe_wash: rgb(0xffffff),
        conflict_ink: rgb(0x000000),
        conflict_wash: rgb(0xffffff),
        backtrack_ink: rgb(0x000000),
        backtrack_wash: rgb(0xffffff),
        ..Self::MONOCHROME
    };
}
