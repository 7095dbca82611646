//! Chooses the colour of each region.

use engine::SizeIndex;
use engine::local::SeededRng;
use engine::problem::{Terrain, Tile};
use theme::{BoardColours, Colour, DISTINCT_REGION_COLOURS, TWIN_REGION_COLOURS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// A letter keeps its colour while the board is painted.
    ByLetter,
    /// Neighbours differ for people with colour blindness too. For up to 11 connected regions.
    ByContrast,
}

impl Colouring {
    /// The colours of [`Terrain::letters`], in order.
    pub fn colours(self, terrain: &Terrain, theme: &BoardColours) -> Vec<Colour> {
        let by_contrast = (self == Self::ByContrast).then(|| by_contrast(terrain)).flatten();
        let by_letter =
            || terrain.letters().into_iter().map(|it| region_colour(terrain, it, theme));
        match by_contrast {
            Some(indices) => indices.into_iter().map(|index| theme.regions[index]).collect(),
            None => by_letter().collect(),
        }
    }
}

/// A region's colour. The first 16 letters each have their own, and any later one takes a colour
/// that is free.
pub fn region_colour(terrain: &Terrain, letter: u8, colours: &BoardColours) -> Colour {
    let (letters, count) = (terrain.letters(), colours.regions.len());
    let index = |letter: u8| usize::from(letter.saturating_sub(b'A'));
    let mut free = (0..count).filter(|&own| letters.iter().all(|&other| index(other) != own));
    let later_before =
        letters.iter().filter(|&&other| index(other) >= count && other < letter).count();
    let own = if index(letter) < count { None } else { free.nth(later_before) };
    colours.regions[own.unwrap_or(index(letter) % count)]
}

/// Gives two colours that may look alike only to regions that do not share a side. Pairing regions
/// greedily always finds enough pairs, since no five regions of a map all border on each other.
/// The order is shuffled by the board itself, so that each puzzle has its own look.
fn by_contrast(terrain: &Terrain) -> Option<Vec<usize>> {
    let letters = terrain.letters();
    let mut rng = SeededRng::new(crc32fast::hash(terrain.to_string().as_bytes()));
    let mut regions: Vec<_> = (0..letters.len()).collect();
    rng.shuffle(&mut regions);
    let are_apart = |one: usize, other: usize| !share_a_side(terrain, letters[one], letters[other]);

    let mut colours = vec![0; letters.len()];
    for colour in 0..DISTINCT_REGION_COLOURS {
        let twin = (colour < TWIN_REGION_COLOURS).then_some(colour + DISTINCT_REGION_COLOURS);
        if regions.len() > DISTINCT_REGION_COLOURS - colour {
            let partner = |one| regions.iter().find(|&&it| it != one && are_apart(one, it));
            let (one, other) = regions.iter().find_map(|&one| Some((one, *partner(one)?)))?;
            (colours[one], colours[other]) = (colour, twin?);
            regions.retain(|&region| region != one && region != other);
        } else if let Some(region) = regions.pop() {
            colours[region] = rng.pick(&[colour, twin.unwrap_or(colour)]);
        }
    }
    Some(colours)
}

fn share_a_side(terrain: &Terrain, one: u8, other: u8) -> bool {
    let size = terrain.size();
    terrain.squares_of(Tile::Region(one)).any(|square| {
        let (row, column) = (size.row_index(square), square.column());
        let (above, left) = (row.saturating_sub(1), column.saturating_sub(1));
        let sides = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
        let mut beside = sides.into_iter().filter_map(|(row, column)| size.square(row, column));
        beside.any(|it| terrain.tile(it) == Tile::Region(other))
    })
}
