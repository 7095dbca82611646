//! What an experiment covers, and its part of a link.

use engine::local::{Method, Plan, Setup};
use strum::{IntoStaticStr, VariantArray};

use super::{Design, Values, Varied, View};
use crate::link::{Params, Query, listed};
use crate::text::format;
use crate::{Choice, Named};

const USUAL_METHODS: [Method; 5] = [
    Method::MinConflicts,
    Method::HillClimbing,
    Method::Sideways,
    Method::RandomRestart,
    Method::Annealing,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// Whether each method is included, indexed by its position in the enum.
    methods: [bool; Method::ALL.len()],
    /// The ends of the range of sizes, in either order. `None` means the current board's size.
    /// While a setting is varied, the first is the size.
    pub ends: [Option<u64>; 2],
    pub spacing: Spacing,
    varied: Varied,
    pub values: Values,
    pub view: View,
}

/// Which sizes of a range are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Spacing {
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "5")]
    Five = 5,
    #[strum(serialize = "10")]
    Ten = 10,
    #[strum(serialize = "double")]
    Double,
}

impl Named for Spacing {
    fn label(self) -> &'static str {
        match self {
            Self::One => "Every size",
            Self::Two => "In steps of 2",
            Self::Four => "In steps of 4",
            Self::Five => "In steps of 5",
            Self::Ten => "In steps of 10",
            Self::Double => "Doubling",
        }
    }
}

fn flags(methods: &[Method]) -> [bool; Method::ALL.len()] {
    std::array::from_fn(|index| methods.contains(&Method::ALL[index]))
}

impl Scope {
    pub const fn has(self, method: Method) -> bool {
        self.methods[method as usize]
    }

    pub const fn set(&mut self, method: Method, is_included: bool) {
        self.methods[method as usize] = is_included;
    }

    pub const fn varied(self) -> Varied {
        self.varied
    }

    pub fn vary(&mut self, varied: Varied) {
        (self.varied, self.values) = (varied, varied.usual_values());
    }

    fn chosen_methods(self) -> Vec<Method> {
        Method::ALL.iter().copied().filter(|&method| self.has(method)).collect()
    }

    /// The methods that are run.
    pub fn methods(self) -> Vec<Method> {
        self.varied.method().map_or_else(|| self.chosen_methods(), |method| vec![method])
    }

    /// The design of the experiment. It takes its seed, settings and default size from the
    /// `current` plan, whose algorithm and start make no difference.
    pub fn design(self, current: Plan) -> Design {
        let [from, to] = self.ends.map(|end| end.unwrap_or(current.size.get() as u64));
        let next = |&n: &u64| {
            let step = if self.spacing == Spacing::Double { n } else { self.spacing as u64 };
            Some(n + step).filter(|&next| next <= from.max(to))
        };
        let values: Vec<_> = match self.varied {
            Varied::Size => std::iter::successors(Some(from.min(to)), next).collect(),
            _ => self.values.iter().collect(),
        };
        let (mut setups, base) = (vec![], Setup { n: format::index(from), ..current.setup() });
        for value in values {
            let setup = |method| self.varied.set(Setup { method, ..base }, value);
            setups.extend(self.methods().into_iter().map(setup));
        }
        Design { varied: self.varied, setups }
    }

    pub fn read(params: &mut Params) -> Self {
        let methods = params.read("algos", listed).unwrap_or(USUAL_METHODS.into());
        let varied = params.choice("sweep").unwrap_or(Varied::Size);
        let has_values = params.allows("values", varied != Varied::Size, super::words::NEEDS_SWEEP);
        let values = has_values.then(|| params.read("values", |text| varied.parse_values(text)));
        Self {
            methods: flags(&methods),
            ends: ["from", "to"].map(|name| params.number(name, Varied::Size.range())),
            spacing: params.choice("by").unwrap_or(Spacing::One),
            varied,
            values: values.flatten().unwrap_or(varied.usual_values()),
            view: View::read(params),
        }
    }

    pub fn write(self, query: &mut Query) {
        if self.methods != flags(&USUAL_METHODS) {
            query.list("algos", self.chosen_methods());
        }
        query.optional("from", self.ends[0]);
        query.optional("to", self.ends[1]);
        query.choice("by", self.spacing, Spacing::One);
        query.choice("sweep", self.varied, Varied::Size);
        if self.values != self.varied.usual_values() {
            query.set("values", self.varied.labels_of(self.values).join(","));
        }
        self.view.write(query);
    }
}
