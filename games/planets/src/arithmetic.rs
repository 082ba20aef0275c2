//! The roundings that the rules use, on exact fractions.

/// `numerator / denominator` to the nearest whole number, with halves going up.
pub(crate) fn round(numerator: i64, denominator: i64) -> i64 {
    (2 * numerator + denominator).div_euclid(2 * denominator)
}

/// `numerator / denominator` to the nearest whole number, with halves going to the even one.
pub(crate) fn round_even(numerator: i64, denominator: i64) -> i64 {
    let nearest = round(numerator, denominator);
    let is_half = 2 * numerator.rem_euclid(denominator) == denominator;
    if is_half && nearest % 2 != 0 { nearest - 1 } else { nearest }
}

/// `numerator / denominator`, rounded up.
pub(crate) fn round_up(numerator: i64, denominator: i64) -> i64 {
    (numerator + denominator - 1).div_euclid(denominator)
}

/// The square root of `numerator / denominator`, to the nearest whole number.
pub(crate) fn round_sqrt(numerator: i64, denominator: i64) -> i64 {
    ((4 * numerator / denominator).isqrt() + 1) / 2
}

/// `rate` percent of `amount`, truncated.
pub(crate) fn percent(amount: i64, rate: i64) -> i64 {
    amount * rate / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_roundings_agree_with_floats_where_those_are_exact() {
        for numerator in -400..400 {
            let exact = numerator as f64 / 8.0;
            assert_eq!(round(numerator, 8), (exact + 0.5).floor() as i64);
            assert_eq!(round_even(numerator, 8), exact.round_ties_even() as i64);
            assert_eq!(round_up(numerator, 8), exact.ceil() as i64);
            assert_eq!(round_sqrt(numerator.abs(), 8), exact.abs().sqrt().round() as i64);
        }
    }
}
