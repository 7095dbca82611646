/// The state of a computation that the user starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Ready,
    Running,
    Finished,
    Cancelled,
    /// The worker crashed, or could not be loaded.
    Failed,
}

impl Stage {
    /// Whether a link to the page should start the computation. One that was cancelled or failed
    /// must not start again.
    pub const fn should_run_from_link(self) -> bool {
        matches!(self, Self::Running | Self::Finished)
    }

    /// Sets the stage to `ending`, but only if the computation is still running.
    pub fn stop(&mut self, ending: Self) {
        if *self == Self::Running {
            *self = ending;
        }
    }

    /// The stage's name in an exported file.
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
