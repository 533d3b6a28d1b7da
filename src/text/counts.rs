//! Counts as people write and read them.

/// `1,234,567`
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `2 moves`
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Reads a whole number, also as `1_000_000`, `1,000,000` or `1e6`.
pub(crate) fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let well_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let plain = text.replace(['_', ','], "");
    let (digits, zeros) = plain.split_once(['e', 'E']).unwrap_or((&plain, "0"));
    let count = || digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?);
    count().filter(|_| well_grouped).ok_or_else(|| "write a whole number from 0 to 1e19, such as 3500".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_back_as_they_print() {
        for count in [0, 999, 1000, 1_234_567, u64::MAX] {
            assert_eq!(parse_count(&grouped(count)), Ok(count));
        }
        assert_eq!(parse_count("2e6"), Ok(2_000_000));
        for bad in ["", "-1", "1.5", "1,5", "1e20"] {
            assert!(parse_count(bad).is_err(), "{bad}");
        }
    }
}
