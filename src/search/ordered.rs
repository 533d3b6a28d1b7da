//! Floating-point priorities that can be sorted, and that tie when they differ only by rounding.

use std::cmp::Ordering;
use std::collections::BTreeSet;

/// Costs and estimates that differ by no more than this are equal.
pub(crate) const TOLERANCE: f64 = 1e-9;

/// A number that is not NaN.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ordered(pub f64);

impl Eq for Ordered {}

impl Ord for Ordered {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Ordered {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Rounds a value to the whole number, or else to an earlier value, that lies within the tolerance.
/// So 0.1 + 0.2 ties with 0.3.
#[derive(Default)]
pub(super) struct Rounder {
    fractions: BTreeSet<Ordered>,
}

impl Rounder {
    /// Later fractions are not remembered, so that memory stays bounded.
    const REMEMBERED: usize = 1 << 18;

    pub fn round(&mut self, value: f64) -> Ordered {
        let whole = (value + 0.5f64.copysign(value)) as i64 as f64;
        if (value - whole).abs() <= TOLERANCE {
            return Ordered(whole);
        }
        let near = self.fractions.range(Ordered(value - TOLERANCE)..=Ordered(value + TOLERANCE)).next();
        near.copied().unwrap_or_else(|| {
            if self.fractions.len() < Self::REMEMBERED {
                self.fractions.insert(Ordered(value));
            }
            Ordered(value)
        })
    }
}
