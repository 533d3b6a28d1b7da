//! Sizes and times as people write them.

use std::time::Duration;

use super::grouped;

/// Reads `500M`, `1.5GiB` or plain bytes. `M` and `MiB` are powers of 1024, and `MB` is one of 1000.
pub(crate) fn parse_bytes(text: &str) -> Result<u64, String> {
    let (number, unit) = split_unit(text);
    let power = |prefix: &str| ["", "k", "m", "g", "t"].iter().position(|&known| known == prefix);
    let scale = match (unit.strip_suffix("ib"), unit.strip_suffix('b')) {
        (Some(prefix), _) => power(prefix).map(|power| 1024_f64.powi(power as i32)),
        (None, Some(prefix)) => power(prefix).map(|power| 1000_f64.powi(power as i32)),
        (None, None) => power(&unit).map(|power| 1024_f64.powi(power as i32)),
    };
    match number.zip(scale).map(|(number, scale)| number * scale) {
        Some(bytes) if bytes >= u64::MAX as f64 => Err("that is more than any machine has".into()),
        Some(bytes) if bytes >= 1e6 => Ok(bytes as u64),
        Some(_) => Err("it must be at least 1M; write the unit, as in 500M or 4G".into()),
        None => Err("write a size such as 500M, 4G or 1.5GiB".into()),
    }
}

/// Reads seconds, or a time with one of the units `ms`, `s`, `m` and `h`.
pub(crate) fn parse_time(text: &str) -> Result<Duration, String> {
    const LONGEST: f64 = 1e9;
    let (number, unit) = split_unit(text);
    let scale = match unit.as_str() {
        "ms" => Some(1e-3),
        "" | "s" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    match number.zip(scale).map(|(number, scale)| number * scale) {
        Some(seconds) if (0.0..=LONGEST).contains(&seconds) => Ok(Duration::from_secs_f64(seconds.abs())),
        Some(_) => Err(format!("it must be from 0 to {} seconds", grouped(LONGEST as u64))),
        None => Err("write a number of seconds, such as 10 or 0.5".into()),
    }
}

fn split_unit(text: &str) -> (Option<f64>, String) {
    let text = text.trim();
    let number = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    (number.trim().parse().ok(), text[number.len()..].to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_binary_and_decimal_units() {
        assert_eq!(parse_bytes("500M"), Ok(500 << 20));
        assert_eq!(parse_bytes("1.5GiB"), Ok(3 << 29));
        assert_eq!(parse_bytes("2 gb"), Ok(2_000_000_000));
        assert_eq!(parse_bytes("8000000"), Ok(8_000_000));
        for bad in ["", "G", "500", "-1G", "nanG", "inf", "1e30", "4X", "4GG"] {
            assert!(parse_bytes(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn times_are_finite_and_not_negative() {
        assert_eq!(parse_time("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(parse_time("2m"), Ok(Duration::from_secs(120)));
        assert_eq!(parse_time("-0"), Ok(Duration::ZERO));
        for bad in ["", "NaN", "inf", "-1", "1e300", "1e999", "soon"] {
            assert!(parse_time(bad).is_err(), "{bad}");
        }
    }
}
