//! A number of answers, which can be very large.

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

/// An exact number of answers. In JSON it is a decimal string above 2⁵³, and a number otherwise.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    pub(crate) fn capped(self, limit: Option<u64>) -> Self {
        match limit {
            Some(limit) => self.min(limit.into()),
            None => self,
        }
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(count) if count <= 1 << 53 => to.serialize_u64(count),
            _ => to.collect_str(self),
        }
    }
}
