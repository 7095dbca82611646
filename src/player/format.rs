//! Numbers and quotations as a reader sees them.

pub(crate) use crate::engine::notation::quoted;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 solution`, `1,024 solutions`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number of at least 1, to two figures: `1.4×10²⁰`.
pub fn scientific(number: f64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let plain = format!("{number:.1e}");
    let (mantissa, exponent) = plain.split_once('e').unwrap_or((&plain, "0"));
    let digits = exponent.chars().filter_map(|digit| digit.to_digit(10));
    format!("{mantissa}×10{}", digits.map(|digit| RAISED[digit as usize]).collect::<String>())
}

/// A time in the unit that suits it.
pub fn duration(ms: f64) -> String {
    let seconds = whole(ms / 1000.0 + 0.5);
    match ms {
        ..0.05 => "< 0.1 ms".into(),
        ..9.95 => format!("{ms:.1} ms"),
        ..999.5 => format!("{ms:.0} ms"),
        ..59_950.0 => format!("{:.1} s", ms / 1000.0),
        ..3_599_500.0 => format!("{} min {} s", seconds / 60, seconds % 60),
        _ => format!("{} h {} min", grouped(seconds / 3600), seconds / 60 % 60),
    }
}

/// `a, b or c`, with the given word before the last.
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Rounds down. A negative number gives 0.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "both are the purpose")]
pub fn whole(number: f64) -> u64 {
    number as u64
}

/// A count as an index, saturating where `usize` is narrower.
pub fn index(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let texts = [0, 999, 1_000, 21_078_124].map(grouped);
        assert_eq!(texts, ["0", "999", "1,000", "21,078,124"]);
    }

    #[test]
    fn rounding_carries_into_the_exponent() {
        assert_eq!(scientific(1.44e20), "1.4×10²⁰");
        assert_eq!(scientific(9.97e5), "1.0×10⁶");
    }

    #[test]
    fn durations_change_unit_without_a_gap() {
        let texts = [0.31, 68.2, 999.7, 12_508.0, 59_970.0, 3_599_900.0].map(duration);
        assert_eq!(texts, ["0.3 ms", "68 ms", "1.0 s", "12.5 s", "1 min 0 s", "1 h 0 min"]);
    }

    #[test]
    fn long_quotations_are_cut_between_characters() {
        assert_eq!(quoted(&"♛".repeat(41)), format!("“{}…”", "♛".repeat(40)));
    }
}
