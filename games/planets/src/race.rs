//! The peoples: the races that players lead, and the natives that they find.

use derive_more::Display;
use serde_repr::{Deserialize_repr, Serialize_repr};
use utoipa::ToSchema;

/// 1 Federation, 2 Lizard, 3 Bird Man, 4 Fascist, 5 Privateer, 6 Cyborg, 7 Crystal, 8 Empire,
/// 9 Robot, 10 Rebel, 11 Colonial.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize_repr,
    Deserialize_repr,
    ToSchema,
)]
#[repr(u8)]
pub enum Race {
    Federation = 1,
    Lizard = 2,
    #[display("Bird Man")]
    Bird = 3,
    Fascist = 4,
    Privateer = 5,
    Cyborg = 6,
    Crystal = 7,
    Empire = 8,
    Robot = 9,
    Rebel = 10,
    Colonial = 11,
}

impl Race {
    pub const ALL: [Self; 11] = [
        Self::Federation,
        Self::Lizard,
        Self::Bird,
        Self::Fascist,
        Self::Privateer,
        Self::Cyborg,
        Self::Crystal,
        Self::Empire,
        Self::Robot,
        Self::Rebel,
        Self::Colonial,
    ];

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|race| *race as u8 == number)
    }

    /// The race's place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize - 1
    }
}

/// 0 none, 1 Humanoid, 2 Bovinoid, 3 Reptilian, 4 Avian, 5 Amorphous, 6 Insectoid, 7 Amphibian,
/// 8 Ghipsoldal, 9 Siliconoid.
#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize_repr, Deserialize_repr, ToSchema,
)]
#[repr(u8)]
pub enum NativeRace {
    #[default]
    None = 0,
    Humanoid = 1,
    Bovinoid = 2,
    Reptilian = 3,
    Avian = 4,
    Amorphous = 5,
    Insectoid = 6,
    Amphibian = 7,
    Ghipsoldal = 8,
    Siliconoid = 9,
}

impl NativeRace {
    pub const LIVING: [Self; 9] = [
        Self::Humanoid,
        Self::Bovinoid,
        Self::Reptilian,
        Self::Avian,
        Self::Amorphous,
        Self::Insectoid,
        Self::Amphibian,
        Self::Ghipsoldal,
        Self::Siliconoid,
    ];
}
