//! Exact arithmetic, so that a formula rounds only where it says so.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

/// A fraction with a positive denominator.
///
/// It is never reduced, which makes it as quick as the integer arithmetic that it spells out. The
/// limits on settings, stocks and levels keep every formula of the game within 64 bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fraction {
    over: i64,
    under: i64,
}

impl Fraction {
    pub(crate) const fn new(over: i64, under: i64) -> Self {
        debug_assert!(under > 0);
        Self { over, under }
    }

    pub(crate) const fn whole(number: i64) -> Self {
        Self::new(number, 1)
    }

    pub(crate) const fn percent(number: i64) -> Self {
        Self::new(number, 100)
    }

    pub(crate) const fn is_positive(self) -> bool {
        self.over > 0
    }

    /// Rounds toward zero.
    pub(crate) const fn trunc(self) -> i64 {
        self.over / self.under
    }

    pub(crate) const fn ceil(self) -> i64 {
        self.trunc() + (self.over % self.under > 0) as i64
    }

    /// Rounds to the nearest, and halves away from zero.
    pub(crate) const fn round(self) -> i64 {
        self.trunc() + 2 * (self.over % self.under) / self.under
    }
}

impl From<i64> for Fraction {
    fn from(number: i64) -> Self {
        Self::whole(number)
    }
}

impl<T: Into<Self>> Add<T> for Fraction {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.over * other.under + other.over * self.under, self.under * other.under)
    }
}

impl<T: Into<Self>> Sub<T> for Fraction {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        let other = other.into();
        self.add(Self::new(-other.over, other.under))
    }
}

impl<T: Into<Self>> Mul<T> for Fraction {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        let other = other.into();
        Self::new(self.over * other.over, self.under * other.under)
    }
}

/// The divisor must be positive.
impl<T: Into<Self>> Div<T> for Fraction {
    type Output = Self;

    fn div(self, other: T) -> Self {
        let other = other.into();
        self.mul(Self::new(other.under, other.over))
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |one: &Self, other: &Self| i128::from(one.over) * i128::from(other.under);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rounding_goes_its_own_way() {
        let roundings = |over| {
            let fraction = Fraction::new(over, 4);
            [fraction.trunc(), fraction.ceil(), fraction.round()]
        };

        assert_eq!([8, 9, 10].map(roundings), [[2, 2, 2], [2, 3, 2], [2, 3, 3]]);
        assert_eq!([-9, -10].map(roundings), [[-2, -2, -2], [-2, -2, -3]]);
    }

    #[test]
    fn arithmetic_is_exact() {
        let third = Fraction::new(1, 3);

        assert_eq!((third + third - Fraction::new(1, 6)) * 4 / third, Fraction::whole(6));
    }
}
