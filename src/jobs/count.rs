use super::{BitwiseCount, Job, Tally};

impl Job for BitwiseCount {
    type Report = Tally;

    fn advance(&mut self) {
        // Most subtrees take microseconds, which is less than it costs to read the clock.
        for _ in 0..16 {
            Self::advance(self);
        }
    }

    fn is_done(&self) -> bool {
        Self::is_done(self)
    }

    fn report(&mut self) -> Tally {
        self.tally()
    }
}
