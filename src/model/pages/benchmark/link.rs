use super::words;
use crate::engine::{Size, count};
use crate::model::link::{Params, Query};
use crate::model::{Choice, choices};

choices! {
    pub enum CountMethod {
        Fastest = "fastest", words::MEET_IN_THE_MIDDLE;
        Bitwise = "bitwise", words::TEXTBOOK_BITMASK;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BenchmarkLink {
    pub size: Size,
    pub method: CountMethod,
    /// `None` is one for each core.
    pub workers: Option<u32>,
    pub run: bool,
}

impl BenchmarkLink {
    pub const LARGEST: usize = count::LARGEST;
    const DEFAULT_SIZE: Size = Size::of::<16>();
    pub const MOST_WORKERS: u32 = 64;

    pub fn read(params: &mut Params) -> Self {
        Self {
            size: params.size(Self::LARGEST).unwrap_or(Self::DEFAULT_SIZE),
            method: params.choice("method").unwrap_or(CountMethod::Fastest),
            workers: params.small_number("workers", 1..=Self::MOST_WORKERS),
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
