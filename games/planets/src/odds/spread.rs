//! How a figure varies over many fights.

use serde::Serialize;
use utoipa::ToSchema;

/// A figure's mean, its extremes, and the values that 5% to 95% of the fights do not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Spread {
    pub mean: f64,
    pub min: i64,
    pub p5: i64,
    pub p25: i64,
    pub median: i64,
    pub p75: i64,
    pub p95: i64,
    pub max: i64,
}

/// How often each value from 0 on has come up.
#[derive(Default)]
pub(super) struct Histogram(Vec<i64>);

impl Histogram {
    pub(super) fn add(&mut self, value: i64, times: i64) {
        let value = usize::try_from(value).expect("damage and stocks are never negative");
        if value >= self.0.len() {
            self.0.resize(value + 1, 0);
        }
        self.0[value] += times;
    }

    /// `None` if nothing has been added.
    pub(super) fn spread(&self) -> Option<Spread> {
        let seen = || (0_i64..).zip(self.0.iter().copied()).filter(|(_, times)| *times > 0);
        let total: i64 = self.0.iter().sum();
        let percentile = |percent: i64| {
            let mut so_far = 0;
            seen().find_map(|(value, times)| {
                so_far += times;
                (100 * so_far >= percent * total).then_some(value)
            })
        };
        Some(Spread {
            mean: seen().map(|(value, times)| value * times).sum::<i64>() as f64 / total as f64,
            min: percentile(0)?,
            p5: percentile(5)?,
            p25: percentile(25)?,
            median: percentile(50)?,
            p75: percentile(75)?,
            p95: percentile(95)?,
            max: percentile(100)?,
        })
    }
}
