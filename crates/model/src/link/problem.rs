//! A board with obstacles or regions in a link. Variants and a task write it alike.

use engine::Size;
use engine::problem::{Problem, ProblemError, Terrain, Tile};

use super::{Params, Query};
use crate::text::format;
use crate::text::words::{links, terrain as words};

impl Params {
    pub fn has_terrain(&self) -> bool {
        self.has("board") || self.has("regions")
    }

    /// Parses `regions` or `board`, or else makes a plain board of `n`. It is `None` if it is invalid.
    pub fn terrain(&mut self) -> Option<Terrain> {
        if !self.has_terrain() {
            let size = if self.has("n") { self.size(Terrain::MAX_N)? } else { Size::of::<8>() };
            return Terrain::new(size, |_, _| Tile::Free).ok();
        }
        let has_regions = self.has("regions");
        self.allows("board", !has_regions, links::BOARD_OR_REGIONS);
        let terrain = if has_regions {
            self.read("regions", |rows| {
                Terrain::of_regions(rows).and_then(|it| with_few_letters(&it)).map_err(words::error)
            })
        } else {
            self.read("board", |rows| Terrain::of_obstacles(rows).map_err(words::error))
        }?;
        let n = terrain.size().get();
        self.read("n", |text| {
            (text.parse() == Ok(n))
                .then_some(())
                .ok_or_else(|| links::board_has_size(terrain.size()))
        });
        Some(terrain)
    }

    /// Parses `count`, which is N if it is absent, and `None` if it is invalid.
    pub fn queen_count(&mut self, terrain: &Terrain) -> Option<usize> {
        let n = terrain.size().get() as u64;
        let allowed = if terrain.has_regions() { n..=n } else { 1..=n * n };
        if self.has("count") { self.number("count", allowed) } else { Some(n) }.map(format::index)
    }

    /// Reports a board with the wrong number of regions.
    pub fn problem(&mut self, terrain: &Terrain, count: usize) -> Option<Problem> {
        let problem = Problem::of(terrain).and_then(|problem| problem.with_count(count));
        problem.map_err(|error| self.refuse("regions", &words::error(error))).ok()
    }
}

/// More regions than there are colours cannot even be drawn, to be put right.
fn with_few_letters(terrain: &Terrain) -> Result<Terrain, ProblemError> {
    if terrain.letters().len() > Terrain::MAX_N {
        Problem::of(terrain)?;
    }
    Ok(*terrain)
}

impl Query {
    pub fn problem(&mut self, terrain: &Terrain, count: usize) {
        self.set(if terrain.has_regions() { "regions" } else { "board" }, terrain);
        self.optional("count", Some(count).filter(|&count| count != terrain.size().get()));
    }
}
