use crate::text::format;

/// A range of speeds, which decides how much detail is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    /// Large areas of colour are left out.
    Fast,
    /// The marks of single steps are left out too.
    VeryFast,
}

/// How fast a replay plays, as an index into a fixed list of intervals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

/// Microseconds between stops, from a pace that a class can follow to a million a second.
const INTERVALS: [u32; 18] = [
    800_000, 500_000, 300_000, 200_000, 120_000, 80_000, 50_000, 30_000, 20_000, 10_000, 4_000,
    1_000, 400, 100, 40, 10, 4, 1,
];

/// The automatic speed, as pairs of a number of stops played and the interval in microseconds from
/// then on. The first queens are placed slowly enough to follow, and backtracking still solves 8×8
/// in well under a minute.
const RAMP: [(u64, u64); 6] =
    [(0, 300_000), (20, 200_000), (40, 120_000), (70, 50_000), (150, 20_000), (350, 10_000)];

impl Speed {
    pub const MAX_INDEX: usize = INTERVALS.len() - 1;

    pub fn from_index(index: usize) -> Self {
        Self(index.min(Self::MAX_INDEX))
    }

    /// The fastest speed whose interval is at least `micros`. Settings store the interval and not
    /// the index, so that the list of speeds can change.
    pub fn from_micros(micros: u64) -> Self {
        Self(INTERVALS.iter().rposition(|&interval| u64::from(interval) >= micros).unwrap_or(0))
    }

    /// The speed to use when none is chosen, `stops` stops after Play was pressed.
    pub fn automatic(stops: u64) -> Self {
        Self::from_micros(RAMP[RAMP.partition_point(|&(from, _)| from <= stops) - 1].1)
    }

    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn micros(self) -> u32 {
        INTERVALS[self.0]
    }

    pub fn interval_ms(self) -> f64 {
        f64::from(self.micros()) / 1000.0
    }

    /// How much must be left undrawn, so that nothing flashes more than three times a second.
    pub const fn pace(self) -> Pace {
        match self.micros() {
            ..50_000 => Pace::VeryFast,
            50_000..167_000 => Pace::Fast,
            _ => Pace::Slow,
        }
    }

    /// `120 ms`, or `2,500/s` once there are several stops to a frame.
    pub fn label(self) -> String {
        match 1_000_000 / u64::from(self.micros()) {
            ..=100 => format!("{} ms", self.micros() / 1000),
            rate => format!("{}/s", format::grouped(rate)),
        }
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::from_micros(200_000)
    }
}
