//! Scales for charts.

use crate::text::format;

/// A scale between two powers of ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogScale {
    min_power: i32,
    max_power: i32,
}

impl LogScale {
    /// The smallest scale that starts at 10^`min_power` and contains all the values.
    pub fn containing(min_power: i32, values: impl IntoIterator<Item = f64>) -> Self {
        let max = values.into_iter().fold(0.0, f64::max);
        Self {
            min_power,
            max_power: (min_power + 1..60).find(|&power| 10_f64.powi(power) >= max).unwrap_or(60),
        }
    }

    /// A value's position on the scale, from 0 to 1. A value below the scale is at 0.
    pub fn fraction(self, value: f64) -> f64 {
        ((value.log10() - f64::from(self.min_power)) / f64::from(self.max_power - self.min_power))
            .max(0.0)
    }

    /// At most six powers of ten, each as its position from 0 to 1 and its label.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let gap = (self.max_power - self.min_power + 4) / 5;
        let powers = (self.min_power..=self.max_power)
            .filter(move |power| (power - self.min_power) % gap == 0);
        powers.map(move |power| {
            let value = 10_f64.powi(power);
            let label = match power {
                ..0 => value.to_string(),
                0..=3 => format::grouped(format::floor_u64(value)),
                _ => format::scientific(value).replace("1.0×", ""),
            };
            (self.fraction(value), label)
        })
    }
}

/// A scale of whole numbers from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinearScale {
    top: u64,
}

impl LinearScale {
    pub fn up_to(max: u64) -> Self {
        Self { top: max.max(1) }
    }

    /// A scale that ends at the first tick at or above `max`.
    pub fn up_to_next_tick(max: u64) -> Self {
        let gap = Self::up_to(max).gap();
        Self::up_to(max.next_multiple_of(gap))
    }

    pub const fn top(self) -> u64 {
        self.top
    }

    pub fn fraction(self, value: u64) -> f64 {
        value as f64 / self.top as f64
    }

    /// At most six round numbers, each as its position from 0 to 1 and its label.
    pub fn ticks(self) -> Vec<(f64, String)> {
        let gap = self.gap();
        (0..=self.top / gap)
            .map(|tick| (self.fraction(tick * gap), format::grouped(tick * gap)))
            .collect()
    }

    fn gap(self) -> u64 {
        let mut gaps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        gaps.find(|gap| self.top / gap <= 5).unwrap_or(self.top)
    }
}

/// A function from a value to its position, from 0 to 1, and the ticks. A log axis has no place for 0.
pub type Axis = (Box<dyn Fn(f64) -> Option<f64>>, Vec<(f64, String)>);

/// An axis that holds some values. Unless it `has_fractions`, they are counts.
pub fn axis(values: Vec<f64>, is_log: bool, has_fractions: bool) -> Axis {
    if is_log {
        let min_positive =
            values.iter().copied().filter(|&value| value > 0.0).fold(f64::MAX, f64::min);
        let min_power = (-6..=9).rfind(|&power| 10_f64.powi(power) <= min_positive);
        let scale = LogScale::containing(
            min_power.filter(|_| min_positive < f64::MAX).unwrap_or(0),
            values,
        );
        let fraction_of = move |value| (value > 0.0).then(|| scale.fraction(value));
        return (Box::new(fraction_of), scale.ticks().collect());
    }
    // The scale counts in whole numbers, so fractions are in millionths of their unit.
    let unit = if has_fractions { 1e6 } else { 1.0 };
    let scale = LinearScale::up_to_next_tick(format::floor_u64(
        values.into_iter().fold(0.0, f64::max) * unit,
    ));
    let tick = |(fraction, grouped): (f64, String)| {
        let value = (fraction * scale.top() as f64).round() / unit;
        (fraction, if has_fractions { value.to_string() } else { grouped })
    };
    let ticks = scale.ticks().into_iter().map(tick).collect();
    (Box::new(move |value| Some(value * unit / scale.top() as f64)), ticks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_ends_at_the_first_power_that_holds_its_values() {
        let scale = LogScale::containing(0, [3.0, 5.5e9]);
        assert!((scale.fraction(1e5) - 0.5).abs() < 1e-9 && scale.fraction(0.0) <= 0.0);
        assert_eq!(
            scale.ticks().map(|(_, label)| label).collect::<Vec<_>>(),
            ["1", "100", "10⁴", "10⁶", "10⁸", "10¹⁰"]
        );
    }
}
