use std::collections::BTreeSet;

use super::TOLERANCE;

/// Turns values into whole numbers in the same order. Values within the tolerance get the same number.
#[derive(Default)]
pub(super) struct Ranks {
    fractions: BTreeSet<u64>,
}

impl Ranks {
    /// Fractions past this many are still ranked, but no longer remembered, so that memory stays bounded.
    const REMEMBERED: usize = 1 << 18;

    #[inline]
    pub fn rank(&mut self, value: f64) -> u64 {
        let whole = (value + 0.5f64.copysign(value)) as i64 as f64;
        if (value - whole).abs() <= TOLERANCE { Self::bits(whole) } else { self.rank_fraction(value) }
    }

    fn rank_fraction(&mut self, value: f64) -> u64 {
        let near = self.fractions.range(Self::bits(value - TOLERANCE)..=Self::bits(value + TOLERANCE)).next();
        near.copied().unwrap_or_else(|| {
            if self.fractions.len() < Self::REMEMBERED {
                self.fractions.insert(Self::bits(value));
            }
            Self::bits(value)
        })
    }

    fn bits(value: f64) -> u64 {
        if value < 0.0 { !value.to_bits() } else { value.to_bits() | 1 << 63 }
    }

    pub fn value(rank: u64) -> f64 {
        f64::from_bits(if rank >> 63 == 0 { !rank } else { rank ^ 1 << 63 })
    }
}
