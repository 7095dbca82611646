use super::params::{Params, Query};
use crate::engine::Size;
use crate::player::{Choice, choices};

choices! {
    pub enum Method {
        Bitwise = "bitwise", "Textbook bitmask";
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BenchmarkLink {
    pub size: Size,
    pub method: Method,
    pub run: bool,
}

impl BenchmarkLink {
    pub const LARGEST: usize = 20;
    const DEFAULT_SIZE: Size = Size::of::<14>();

    pub(super) fn read(params: &mut Params) -> Self {
        Self {
            size: params.size(Self::LARGEST).unwrap_or(Self::DEFAULT_SIZE),
            method: params.choice("method").unwrap_or(Method::Bitwise),
            run: params.flag("run"),
        }
    }

    pub(super) fn write(self, query: &mut Query) {
        query.set("n", self.size.get());
        query.set("method", self.method.id());
        query.flag("run", self.run);
    }
}
