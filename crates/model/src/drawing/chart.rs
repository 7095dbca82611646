//! Scales for charts.

use crate::text::format;

/// A scale between two powers of ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogScale {
    lowest: i32,
    highest: i32,
}

impl LogScale {
    /// The scale from 10^`lowest` that holds all the values.
    pub fn holding(lowest: i32, values: impl IntoIterator<Item = f64>) -> Self {
        let most = values.into_iter().fold(0.0, f64::max);
        Self {
            lowest,
            highest: (lowest + 1..60).find(|&power| 10_f64.powi(power) >= most).unwrap_or(60),
        }
    }

    /// Where a value falls, from 0 to 1. One below the scale is at 0.
    pub fn place(self, value: f64) -> f64 {
        ((value.log10() - f64::from(self.lowest)) / f64::from(self.highest - self.lowest)).max(0.0)
    }

    /// Six powers of ten at most, each with its place.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let gap = (self.highest - self.lowest + 4) / 5;
        let powers =
            (self.lowest..=self.highest).filter(move |power| (power - self.lowest) % gap == 0);
        powers.map(move |power| {
            let value = 10_f64.powi(power);
            let label = match power {
                ..0 => value.to_string(),
                0..=3 => format::grouped(format::whole(value)),
                _ => format::scientific(value).replace("1.0×", ""),
            };
            (self.place(value), label)
        })
    }
}

/// A scale of whole numbers from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinearScale {
    top: u64,
}

impl LinearScale {
    pub fn up_to(most: u64) -> Self {
        Self { top: most.max(1) }
    }

    /// The same, but it goes on to its next tick.
    pub fn past(most: u64) -> Self {
        let gap = Self::up_to(most).gap();
        Self::up_to(most.next_multiple_of(gap))
    }

    pub const fn top(self) -> u64 {
        self.top
    }

    pub fn place(self, value: u64) -> f64 {
        value as f64 / self.top as f64
    }

    /// Six round numbers at most, each with its place.
    pub fn ticks(self) -> Vec<(f64, String)> {
        let gap = self.gap();
        (0..=self.top / gap)
            .map(|tick| (self.place(tick * gap), format::grouped(tick * gap)))
            .collect()
    }

    fn gap(self) -> u64 {
        let mut gaps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        gaps.find(|gap| self.top / gap <= 5).unwrap_or(self.top)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_ends_at_the_first_power_that_holds_its_values() {
        let scale = LogScale::holding(0, [3.0, 5.5e9]);
        assert!((scale.place(1e5) - 0.5).abs() < 1e-9 && scale.place(0.0) <= 0.0);
        assert_eq!(
            scale.ticks().map(|(_, label)| label).collect::<Vec<_>>(),
            ["1", "100", "10⁴", "10⁶", "10⁸", "10¹⁰"]
        );
    }
}
