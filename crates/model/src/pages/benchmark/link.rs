use engine::{Size, count};
use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::link::{Params, Query};
use crate::{Choice, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CountMethod {
    Fastest,
    Bitwise,
}

impl Named for CountMethod {
    fn label(self) -> &'static str {
        match self {
            Self::Fastest => words::MEET_IN_THE_MIDDLE,
            Self::Bitwise => words::TEXTBOOK_BITMASK,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BenchmarkLink {
    pub size: Size,
    pub method: CountMethod,
    /// `None` means one worker for each core.
    pub workers: Option<u32>,
    pub run: bool,
}

impl BenchmarkLink {
    pub const LARGEST: usize = count::LARGEST;
    const DEFAULT_SIZE: Size = Size::of::<16>();
    pub const MAX_WORKERS: u32 = 64;

    pub fn read(params: &mut Params) -> Self {
        Self {
            size: params.size(Self::LARGEST).unwrap_or(Self::DEFAULT_SIZE),
            method: params.choice("method").unwrap_or(CountMethod::Fastest),
            workers: params.small_number("workers", 1..=Self::MAX_WORKERS),
            run: params.flag("run"),
        }
    }

    pub fn write(&self, query: &mut Query) {
        query.set("n", self.size.get());
        query.set("method", self.method.id());
        query.optional("workers", self.workers);
        query.flag("run", self.run);
    }
}
