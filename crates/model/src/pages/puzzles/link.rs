use engine::Size;
use engine::puzzle::{Level, Recipe};

use super::{Day, words};
use crate::Choice;
use crate::link::{Params, Query};
use crate::pages::Link;
use crate::text::format::index;

/// Identifies a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    Seeded(Recipe),
}

/// A link to a puzzle. It holds no moves, so sharing it spoils nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzlesLink {
    /// `None` means the daily puzzle of the day on which the link is opened.
    pub puzzle: Option<PuzzleId>,
}

impl PuzzleId {
    pub fn recipe(self) -> Recipe {
        match self {
            Self::Daily(day) => day.recipe(),
            Self::Seeded(recipe) => recipe,
        }
    }

    pub const fn link(self) -> Link {
        Link::Puzzles(PuzzlesLink { puzzle: Some(self) })
    }

    /// This puzzle's key in the stored record, such as `2026-12-29` or `8-easy-123`.
    pub(super) fn key(self) -> String {
        match self {
            Self::Daily(day) => day.to_string(),
            Self::Seeded(Recipe { size, level, seed }) => {
                format!("{}-{}-{seed}", size.get(), level.id())
            }
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let seeded = || {
            let mut parts = key.splitn(3, '-');
            let n = parts.next()?.parse().ok().filter(|n| Recipe::SIZES.contains(n))?;
            let (size, level) = (Size::new(index(n)).ok()?, Level::from_id(parts.next()?)?);
            Some(Self::Seeded(Recipe { size, level, seed: parts.next()?.parse().ok()? }))
        };
        Day::parse(key).map(Self::Daily).or_else(seeded)
    }
}

impl PuzzlesLink {
    pub fn read(params: &mut Params) -> Self {
        let day =
            params.read("date", |text| Day::parse(text).ok_or_else(|| words::BAD_DATE.into()));
        let size = params.number("n", Recipe::SIZES).and_then(|n| Size::new(index(n)).ok());
        let level = params.choice("level");
        let seed = params.small_number("seed", 0..=u32::MAX);
        let recipe = (size.is_some() || level.is_some() || seed.is_some()).then(|| Recipe {
            size: size.unwrap_or(Size::of::<8>()),
            level: level.unwrap_or(Level::Easy),
            seed: seed.unwrap_or(1),
        });
        let day = day.filter(|_| params.allows("date", recipe.is_none(), words::DATE_OR_SEED));
        Self { puzzle: recipe.map(PuzzleId::Seeded).or(day.map(PuzzleId::Daily)) }
    }

    pub fn write(self, query: &mut Query) {
        match self.puzzle {
            None => {}
            Some(PuzzleId::Daily(day)) => query.set("date", day),
            Some(PuzzleId::Seeded(Recipe { size, level, seed })) => {
                query.set("n", size.get());
                query.set("level", level.id());
                query.set("seed", seed);
            }
        }
    }
}
