//! Axes: their range, their ticks, and where a value falls.

use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spacing {
    Linear,
    Log,
    Percent,
}

/// An axis for values that are not negative. Its ticks are whole numbers.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    pub(super) label: String,
    spacing: Spacing,
}

impl Axis {
    /// From 0.
    pub fn linear(label: &str) -> Self {
        Self { label: label.into(), spacing: Spacing::Linear }
    }

    /// Between powers of ten. If a value is 0, that gets a tick of its own below 1.
    pub fn log(label: &str) -> Self {
        Self { label: format!("{label} (log scale)"), spacing: Spacing::Log }
    }

    /// For fractions from 0 to 1.
    pub fn percent(label: &str) -> Self {
        Self { label: label.into(), spacing: Spacing::Percent }
    }

    /// A scale that holds the values, in about `steps` steps at most.
    pub(super) fn fit(&self, values: impl Iterator<Item = f64>, steps: u32) -> Scale {
        let (least, most) =
            values.fold((f64::MAX, 1.0_f64), |(least, most), value| (least.min(value), most.max(value)));
        let ticks = match self.spacing {
            Spacing::Percent => {
                (0..=5).map(|fifth| (f64::from(fifth) / 5.0, format!("{}%", fifth * 20))).collect()
            }
            Spacing::Linear => {
                let round_steps =
                    (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
                let step = { round_steps }.find(|step| most / step <= f64::from(steps)).unwrap_or(most);
                (0..=(most / step).ceil() as u32).map(|index| tick(f64::from(index) * step)).collect()
            }
            Spacing::Log => {
                let first = least.clamp(1.0, most).log10().floor() as i32;
                let last = (most.log10().ceil() as i32).max(first + 1);
                let stride = ((last - first) as u32).div_ceil(steps) as i32;
                let powers =
                    (first..last + stride).step_by(stride as usize).map(|power| tick(10_f64.powi(power)));
                (least < 1.0).then(|| tick(0.0)).into_iter().chain(powers).collect()
            }
        };
        Scale { ticks, is_log: self.spacing == Spacing::Log }
    }
}

fn tick(value: f64) -> (f64, String) {
    (value, grouped(value as u64))
}

pub(super) struct Scale {
    /// Two or more, rising. The first and the last are the axis's ends.
    pub ticks: Vec<(f64, String)>,
    is_log: bool,
}

impl Scale {
    /// Where the value falls, on an axis drawn from `start` to `end`.
    pub fn place(&self, value: f64, start: f32, end: f32) -> f32 {
        let stretched = |value: f64| match self.is_log {
            true if value >= 1.0 => value.log10(),
            true => (value - 1.0) / 2.0,
            false => value,
        };
        let (low, high) = (stretched(self.ticks[0].0), stretched(self.ticks[self.ticks.len() - 1].0));
        start + (end - start) * ((stretched(value) - low) / (high - low)) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(axis: Axis, values: &[f64]) -> String {
        let labels = axis.fit(values.iter().copied(), 6).ticks.into_iter().map(|(_, label)| label);
        labels.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_hold_the_values() {
        assert_eq!(ticks(Axis::linear(""), &[150.0, 4500.0]), "0 1,000 2,000 3,000 4,000 5,000");
        assert_eq!(ticks(Axis::linear(""), &[2.0]), "0 1 2");
        assert_eq!(ticks(Axis::log(""), &[19.0, 9905.0]), "10 100 1,000 10,000");
        assert_eq!(ticks(Axis::log(""), &[0.0, 12.0]), "0 1 10 100");
        assert_eq!(ticks(Axis::log(""), &[1.0, 3e6]), "1 100 10,000 1,000,000 100,000,000");
    }
}
