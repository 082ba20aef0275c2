//! What a ship does besides flying.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use strum::EnumIter;
use utoipa::ToSchema;

use crate::goods::Goods;
use crate::ids::{MinefieldId, ShipId};
use crate::race::Race;

/// A ship's mission. It stands until it is changed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumIter,
)]
#[serde(rename_all = "snake_case")]
pub enum Mission {
    #[default]
    None,
    Explore,
    MineSweep,
    LayMines,
    Kill,
    SensorSweep,
    Colonize,
    Tow,
    Intercept,
    Cloak,
    BeamUpFuel,
    BeamUpDuranium,
    BeamUpTritanium,
    BeamUpMolybdenum,
    BeamUpSupplies,

    // Each race has one of these.
    SuperRefit,
    Hiss,
    SuperSpy,
    Pillage,
    Rob,
    SelfRepair,
    LayWebMines,
    DarkSense,
    BuildFighters,
    GroundAttack,

    // PHost's extended missions.
    BuildTorpedoes,
    LayMinefield,
    LayWebMinefield,
    ScoopTorpedoes,
    GatherBuildTorpedoes,
    BeamDownCredits,
    TransferTorpedoes,
    TransferFighters,
    TransferMoney,
    StandardSuperSpy,
    GatherBuildFighters,
    BeamUpCredits,
    BeamUpClans,
    BeamUpMultiple,
    AddMines,
    AddWebMines,
}

/// What a mission is told beyond its name. Most use none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arguments {
    pub target: Option<ShipId>,
    /// With none, as much as possible.
    pub amount: Option<i64>,
    pub minefield: Option<MinefieldId>,
    pub for_seat: Option<Seat>,
    pub goods: Option<Goods>,
}

impl Arguments {
    /// The most that the mission may move or make.
    pub fn limit(&self) -> i64 {
        self.amount.unwrap_or(i64::MAX)
    }
}

impl Mission {
    /// The mission that only `race` has. Robots and Colonies share theirs.
    pub fn special_of(race: Race) -> Self {
        match race {
            Race::Federation => Self::SuperRefit,
            Race::Lizard => Self::Hiss,
            Race::Bird => Self::SuperSpy,
            Race::Fascist => Self::Pillage,
            Race::Privateer => Self::Rob,
            Race::Cyborg => Self::SelfRepair,
            Race::Crystal => Self::LayWebMines,
            Race::Empire => Self::DarkSense,
            Race::Robot | Race::Colonial => Self::BuildFighters,
            Race::Rebel => Self::GroundAttack,
        }
    }

    pub fn is_open_to(self, race: Race) -> bool {
        let base = match self {
            Self::LayWebMinefield | Self::AddWebMines => Self::LayWebMines,
            Self::StandardSuperSpy => Self::SuperSpy,
            other => other,
        };
        base == Self::special_of(race) || Race::ALL.iter().all(|any| Self::special_of(*any) != base)
    }

    pub fn is_extended(self) -> bool {
        self as u8 >= Self::BuildTorpedoes as u8
    }

    pub fn is_spying(self) -> bool {
        matches!(self, Self::SuperSpy | Self::StandardSuperSpy)
    }
}
