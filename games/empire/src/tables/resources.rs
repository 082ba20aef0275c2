//! What the ground holds, and how that follows from its elevation.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Resource {
    Mineral,
    Gold,
    Fertility,
    Oil,
    Uranium,
}

impl Resource {
    /// Pairs of an elevation and a percentage, with straight lines between them.
    fn profile(self) -> &'static [(i64, i64)] {
        match self {
            Self::Mineral => &[(-127, 0), (21, 0), (85, 100), (97, 100), (98, 0), (127, 0)],
            Self::Gold => &[(-127, 0), (35, 0), (97, 80), (98, 80), (127, 85)],
            Self::Fertility => {
                &[(-127, 100), (-59, 100), (0, 41), (1, 100), (10, 100), (56, 0), (127, 0)]
            }
            Self::Oil => &[(-127, 100), (-49, 100), (0, 2), (1, 100), (6, 100), (34, 0), (127, 0)],
            Self::Uranium => &[(-127, 0), (55, 0), (90, 100), (97, 100), (98, 0), (127, 0)],
        }
    }
}

/// How rich a sector is, each from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resources {
    pub mineral: i64,
    pub gold: i64,
    pub fertility: i64,
    pub oil: i64,
    pub uranium: i64,
}

impl Resources {
    pub const RICHEST: Self =
        Self { mineral: 100, gold: 100, fertility: 100, oil: 100, uranium: 100 };

    /// The resources at an elevation from -127 to 127.
    pub(crate) fn at_elevation(elevation: i64) -> Self {
        let mut resources = Self::default();
        for &resource in Resource::VARIANTS {
            let profile = resource.profile();
            let next = profile.partition_point(|&(height, _)| height < elevation).max(1);
            let [(low, at_low), (high, at_high)] = [profile[next - 1], profile[next]];
            resources[resource] =
                (at_low * (high - elevation) + at_high * (elevation - low)) / (high - low);
        }
        resources
    }
}

impl Index<Resource> for Resources {
    type Output = i64;

    fn index(&self, resource: Resource) -> &i64 {
        match resource {
            Resource::Mineral => &self.mineral,
            Resource::Gold => &self.gold,
            Resource::Fertility => &self.fertility,
            Resource::Oil => &self.oil,
            Resource::Uranium => &self.uranium,
        }
    }
}

impl IndexMut<Resource> for Resources {
    fn index_mut(&mut self, resource: Resource) -> &mut i64 {
        match resource {
            Resource::Mineral => &mut self.mineral,
            Resource::Gold => &mut self.gold,
            Resource::Fertility => &mut self.fertility,
            Resource::Oil => &mut self.oil,
            Resource::Uranium => &mut self.uranium,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resources_lie_on_straight_lines_between_the_points() {
        let hills = Resources { mineral: 29, gold: 6, fertility: 34, oil: 0, uranium: 0 };

        assert_eq!(Resources::at_elevation(40), hills);
        assert_eq!(Resources::at_elevation(-127).fertility, 100);
        assert_eq!(Resources::at_elevation(127).gold, 85);
    }
}
