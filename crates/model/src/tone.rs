/// The meaning of a colour, which is the same on every page. Each tone also has its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Neutral,
    Trying,
    Safe,
    Conflict,
    Backtrack,
    Solution,
}

impl Tone {
    /// The `data-tone` that the style sheets colour by.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Neutral => "neutral",
            Self::Trying => "trying",
            Self::Safe => "safe",
            Self::Conflict => "conflict",
            Self::Backtrack => "backtrack",
            Self::Solution => "solution",
        }
    }
}
