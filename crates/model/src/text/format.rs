//! Formats numbers, times, lists and quotations for display.

use check::notation::Quote;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    grouped_digits(&number.to_string())
}

pub fn grouped_digits(digits: &str) -> String {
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

/// Formats a number of at least 1 to two significant figures: `1.4×10²⁰`.
pub fn scientific(number: f64) -> String {
    let text = format!("{number:.1e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    format!("{mantissa}×10{}", superscript(exponent))
}

/// Formats a number with this many decimal places. A half rounds up, as people expect, whereas
/// `{:.1}` alone would round it to the even digit.
pub fn decimal(number: f64, places: u8) -> String {
    let unit = 10_f64.powi(places.into());
    format!("{:.*}", places.into(), (number * unit).round() / unit)
}

/// With at least three significant figures, and six decimals at most. Anything smaller is 0.
pub fn three_figures(number: f64) -> String {
    let is_enough = |&places: &u8| number * 10_f64.powi(places.into()) >= 99.95;
    decimal(number, (0..6).find(is_enough).unwrap_or(if number < 5e-7 { 0 } else { 6 }))
}

/// Converts digits to superscripts, for an exponent.
pub fn superscript(digits: &str) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    digits.chars().filter_map(|digit| Some(SUPERSCRIPTS[digit.to_digit(10)? as usize])).collect()
}

/// A time in the unit that suits it.
pub fn duration(ms: f64) -> String {
    let seconds = floor_u64(ms / 1000.0 + 0.5);
    match ms {
        ..0.05 => "< 0.1 ms".into(),
        ..9.95 => format!("{} ms", decimal(ms, 1)),
        ..999.5 => format!("{} ms", floor_u64(ms + 0.5)),
        ..59_950.0 => format!("{} s", decimal(ms / 1000.0, 1)),
        ..3_599_500.0 => format!("{} min {} s", seconds / 60, seconds % 60),
        _ => format!("{} h {} min", grouped(seconds / 3600), seconds / 60 % 60),
    }
}

/// A time of any length, in words and to three figures or so: `24.6 hours`.
pub fn long_duration(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    const YEAR: f64 = 365.25 * DAY;
    match seconds {
        ..0.9995 => duration(seconds * 1000.0),
        ..120.0 => format!("{} seconds", decimal(seconds, 1)),
        ..7_200.0 => format!("{} minutes", decimal(seconds / 60.0, 1)),
        ..172_800.0 => format!("{} hours", decimal(seconds / 3_600.0, 1)),
        _ if seconds < 2.0 * YEAR => format!("{} days", decimal(seconds / DAY, 1)),
        _ if seconds < 1e3 * YEAR => format!("{} years", decimal(seconds / YEAR, 1)),
        _ => format!("{} years", scientific(seconds / YEAR)),
    }
}

/// A count in four characters at most, rounded down: `999`, `1.2k`, `34k`, `5.6M`.
pub fn compact(count: u64) -> String {
    let units = [(1_000_000_000, 'G'), (1_000_000, 'M'), (1_000, 'k')];
    match units.into_iter().find(|&(unit, _)| count >= unit) {
        None => count.to_string(),
        Some((unit, letter)) if count >= 10 * unit || count.is_multiple_of(unit) => {
            format!("{}{letter}", count / unit)
        }
        Some((unit, letter)) => format!("{}.{}{letter}", count / unit, count * 10 / unit % 10),
    }
}

/// A phrase as the start of a sentence.
pub fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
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
pub fn floor_u64(number: f64) -> u64 {
    number as u64
}

/// Converts a `u64` to an index, saturating where `usize` is narrower.
pub fn index(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

/// A piece of the user's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    Quote::of(text).to_string()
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
    fn decimals_round_and_keep_their_zeros() {
        assert_eq!(
            [decimal(99.9996, 3), decimal(0.05, 2), decimal(-1.26, 1), decimal(0.25, 1)],
            ["100.000", "0.05", "-1.3", "0.3"]
        );
    }

    #[test]
    fn compact_counts_stay_short() {
        let texts = [999, 1_299, 34_999, 999_999, 5_600_000].map(compact);
        assert_eq!(texts, ["999", "1.2k", "34k", "999k", "5.6M"]);
    }

    #[test]
    fn long_quotations_are_cut_between_characters() {
        assert_eq!(quoted(&"♛".repeat(41)), format!("“{}…”", "♛".repeat(40)));
    }
}
