use std::fmt;

use serde::{Serialize, Serializer};

use super::ordered::TOLERANCE;

/// A cost or an estimate as people write it: whole where it is whole. It displays with up to three decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number(pub f64);

impl Number {
    fn whole(self) -> Option<i64> {
        ((self.0 - self.0.round()).abs() <= TOLERANCE && self.0.abs() < 1e15).then_some(self.0.round() as i64)
    }

    pub fn serialize_f64<S: Serializer>(value: &f64, out: S) -> Result<S::Ok, S::Error> {
        Self(*value).serialize(out)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.whole().map_or_else(|| format!("{:.3}", self.0), |whole| whole.to_string()))
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => out.serialize_i64(whole),
            None => out.serialize_f64(self.0),
        }
    }
}
