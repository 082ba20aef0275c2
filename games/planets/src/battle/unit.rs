//! A unit as it enters a battle, and what is left of it.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sides::Sides;
use crate::ids::{BeamId, TorpedoId};
use crate::race::Race;
use crate::ship_list::ShipList;

/// A ship, or a planet with its starbase. Only the weapons that work are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = BattleUnit)]
pub struct Unit {
    pub seat: Seat,
    pub race: Race,
    pub mass: i64,
    pub shield: i64,
    pub damage: i64,
    pub crew: i64,
    /// 0 without beams.
    pub beam_type: u16,
    pub beams: i64,
    /// 0 without launchers.
    pub torpedo_type: u16,
    pub launchers: i64,
    pub torpedoes: i64,
    pub bays: i64,
    pub fighters: i64,
    pub planet: bool,
}

impl Unit {
    pub fn is_armed(&self) -> bool {
        self.beams > 0 || self.launchers > 0 || self.bays > 0
    }
}

/// All that it takes, with the game's setup, to play a battle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Recording {
    /// Only the right unit can be a planet.
    #[schema(inline)]
    pub units: Sides<Unit>,
    pub seed: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BattleOutcome)]
pub struct Outcome {
    pub ticks: i64,
    #[serde(flatten)]
    #[schema(inline)]
    pub units: Sides<Remains>,
}

/// A unit at the end of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BattleRemains)]
pub struct Remains {
    pub shield: i64,
    pub damage: i64,
    pub crew: i64,
    pub torpedoes: i64,
    pub fighters: i64,
    pub fate: Fate,
}

/// A planet that is `destroyed` has been conquered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BattleFate)]
pub enum Fate {
    Survived,
    Captured,
    Destroyed,
}

/// What a weapon does to crew, and to shield and hull.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Powers {
    pub(crate) kill: i64,
    pub(crate) damage: i64,
}

impl Powers {
    pub(super) fn of_beam_type(list: &ShipList, beam_type: u16) -> Self {
        let beam = list.get(BeamId(beam_type));
        beam.map(|beam| Self { kill: beam.kill, damage: beam.damage }).unwrap_or_default()
    }

    fn of_torpedo_type(list: &ShipList, torpedo_type: u16) -> Self {
        let listed = list.get(TorpedoId(torpedo_type));
        listed.map(|listed| Self { kill: listed.kill, damage: listed.damage }).unwrap_or_default()
    }

    pub(super) fn is_death_ray(self) -> bool {
        self.damage == 0
    }

    pub(super) fn doubled(self) -> Self {
        Self { kill: 2 * self.kill, damage: 2 * self.damage }
    }

    /// The powers of one shot of a beam, each scaled by its charge.
    pub(super) fn of_beam(self, race: Race, by_charge: impl Fn(i64) -> i64) -> Self {
        let lethality = if race == Race::Privateer { 3 } else { 1 };
        Self { kill: lethality * by_charge(self.kill), damage: by_charge(self.damage) }
    }
}

/// A unit with the powers of its weapons.
#[derive(Clone, Copy)]
pub(crate) struct Armed {
    pub(crate) unit: Unit,
    pub(crate) beam: Powers,
    pub(crate) torpedo: Powers,
}

impl Armed {
    pub(crate) fn new(unit: Unit, list: &ShipList) -> Self {
        Self {
            unit,
            beam: Powers::of_beam_type(list, unit.beam_type),
            torpedo: Powers::of_torpedo_type(list, unit.torpedo_type),
        }
    }
}
