use engine::Size;
use engine::puzzle::{Kind, Level, Recipe};

use super::{Day, words};
use crate::Choice;
use crate::link::{Params, Query};
use crate::pages::Link;
use crate::text::format::index;

/// Identifies a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Kind, Day),
    Seeded(Recipe),
}

/// A link to a puzzle. It holds no moves, so sharing it spoils nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlesLink {
    /// The daily puzzle of the day on which the link is opened.
    Today(Kind),
    Puzzle(PuzzleId),
}

const REGIONS_PREFIX: &str = "regions-";

impl PuzzleId {
    pub fn recipe(self) -> Recipe {
        match self {
            Self::Daily(kind, day) => day.recipe(kind),
            Self::Seeded(recipe) => recipe,
        }
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::Daily(kind, _) | Self::Seeded(Recipe { kind, .. }) => kind,
        }
    }

    pub const fn link(self) -> Link {
        Link::Puzzles(PuzzlesLink::Puzzle(self))
    }

    /// This puzzle's key in the stored record, such as `2026-12-29` or `regions-8-easy-123`.
    pub(super) fn key(self) -> String {
        let prefix = if self.kind() == Kind::Regions { REGIONS_PREFIX } else { "" };
        match self {
            Self::Daily(_, day) => format!("{prefix}{day}"),
            Self::Seeded(Recipe { size, level, seed, .. }) => {
                format!("{prefix}{}-{}-{seed}", size.get(), level.id())
            }
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let (kind, key) =
            key.strip_prefix(REGIONS_PREFIX).map_or((Kind::Classic, key), |it| (Kind::Regions, it));
        let seeded = || {
            let mut parts = key.splitn(3, '-');
            let n = parts.next()?.parse().ok().filter(|n| kind.sizes().contains(n))?;
            let (size, level) = (Size::new(index(n)).ok()?, Level::from_id(parts.next()?)?);
            Some(Self::Seeded(Recipe { kind, size, level, seed: parts.next()?.parse().ok()? }))
        };
        Day::parse(key).map(|day| Self::Daily(kind, day)).or_else(seeded)
    }
}

impl PuzzlesLink {
    pub const fn puzzle_on(self, today: Day) -> PuzzleId {
        match self {
            Self::Today(kind) => PuzzleId::Daily(kind, today),
            Self::Puzzle(id) => id,
        }
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::Today(kind) => kind,
            Self::Puzzle(id) => id.kind(),
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let kind = params.choice("kind").unwrap_or(Kind::Classic);
        let day =
            params.read("date", |text| Day::parse(text).ok_or_else(|| words::BAD_DATE.into()));
        let size = params.number("n", kind.sizes()).and_then(|n| Size::new(index(n)).ok());
        let level = params.choice("level");
        let seed = params.small_number("seed", 0..=u32::MAX);
        let recipe = (size.is_some() || level.is_some() || seed.is_some()).then(|| Recipe {
            kind,
            size: size.unwrap_or(Size::of::<8>()),
            level: level.unwrap_or(Level::Easy),
            seed: seed.unwrap_or(1),
        });
        let day = day.filter(|_| params.allows("date", recipe.is_none(), words::DATE_OR_SEED));
        let id = recipe.map(PuzzleId::Seeded).or(day.map(|day| PuzzleId::Daily(kind, day)));
        id.map_or(Self::Today(kind), Self::Puzzle)
    }

    pub fn write(self, query: &mut Query) {
        query.choice("kind", self.kind(), Kind::Classic);
        match self {
            Self::Today(_) => {}
            Self::Puzzle(PuzzleId::Daily(_, day)) => query.set("date", day),
            Self::Puzzle(PuzzleId::Seeded(Recipe { size, level, seed, .. })) => {
                query.set("n", size.get());
                query.set("level", level.id());
                query.set("seed", seed);
            }
        }
    }
}
