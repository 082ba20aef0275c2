//! How far a nation has come in technology, research, education and happiness.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::fraction::Fraction;

/// A level in thousandths, so that 42500 is 42.5.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
pub struct Level(pub i64);

impl Level {
    pub const MAX: Self = Self::whole(9999);

    pub const fn whole(level: i64) -> Self {
        Self(level * 1000)
    }

    pub(crate) fn exact(self) -> Fraction {
        Fraction::new(self.0, 1000)
    }

    /// How much of their full speed, range and sight things of this technology have.
    pub(crate) fn tech_factor(self) -> Fraction {
        Fraction::new(50_000 + self.0, 200_000 + self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LevelKind {
    Tech,
    Research,
    Education,
    Happiness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Levels {
    pub tech: Level,
    pub research: Level,
    pub education: Level,
    pub happiness: Level,
}

impl Index<LevelKind> for Levels {
    type Output = Level;

    fn index(&self, kind: LevelKind) -> &Level {
        [&self.tech, &self.research, &self.education, &self.happiness][kind as usize]
    }
}

impl IndexMut<LevelKind> for Levels {
    fn index_mut(&mut self, kind: LevelKind) -> &mut Level {
        match kind {
            LevelKind::Tech => &mut self.tech,
            LevelKind::Research => &mut self.research,
            LevelKind::Education => &mut self.education,
            LevelKind::Happiness => &mut self.happiness,
        }
    }
}
