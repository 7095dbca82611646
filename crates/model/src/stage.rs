/// How far a computation that the user starts has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Ready,
    Running,
    Finished,
    Cancelled,
    /// Its worker crashed, or could not be loaded.
    Failed,
}

impl Stage {
    /// Whether a link to the page should run it. One that was given up must not start again.
    pub const fn is_linked(self) -> bool {
        matches!(self, Self::Running | Self::Finished)
    }

    /// Ends it from outside, unless it has ended by itself.
    pub fn stop(&mut self, ending: Self) {
        if *self == Self::Running {
            *self = ending;
        }
    }

    /// Its name in an exported file.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Finished => "finished",
            Self::Cancelled => "cancelled",
            Self::Failed => "failed",
        }
    }
}
