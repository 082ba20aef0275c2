//! The ships that a seat starts with.

use std::iter::repeat_n;

use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Start;
use super::quantity::AMOUNT;
use crate::goods::{Good, Goods};
use crate::ids::{BeamId, EngineId, HullId, TorpedoId};
use crate::model::Ship;
use crate::race::Race;
use crate::ship_list::{Hull, ShipList};
use crate::space::Point;
use crate::text::check_name;

const USUAL_FREIGHTER: &str = "Medium Deep Space Freighter";
const EXTRA_FREIGHTERS: usize = 3;

/// A ship that exists from the first turn. It has every weapon that its hull takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingShip {
    pub hull: HullId,
    pub name: Option<String>,
    /// By default the homeworld's.
    pub position: Option<Point>,
    /// By default the best of tech 7.
    pub engine: Option<EngineId>,
    /// By default the first of the ship list.
    pub beam: Option<BeamId>,
    /// By default the first of the ship list.
    pub torpedo: Option<TorpedoId>,
    /// Torpedoes or fighters.
    #[serde(default)]
    pub ammunition: i64,
    /// By default the tank is full.
    pub fuel: Option<i64>,
    #[serde(default)]
    pub cargo: Goods,
}

impl StartingShip {
    fn plain(hull: &Hull) -> Self {
        Self {
            hull: hull.id,
            name: None,
            position: None,
            engine: None,
            beam: None,
            torpedo: None,
            ammunition: 0,
            fuel: None,
            cargo: Goods::NONE,
        }
    }

    pub(super) fn check(&self, list: &ShipList) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for (at, id, count) in [
            ("/hull", Some(self.hull.0), list.hulls.len()),
            ("/engine", self.engine.map(|id| id.0), list.engines.len()),
            ("/beam", self.beam.map(|id| id.0), list.beams.len()),
            ("/torpedo", self.torpedo.map(|id| id.0), list.torpedoes.len()),
        ] {
            faults.within(at, id.map_or(1, usize::from), 1..=count);
        }
        if let Some(name) = &self.name {
            faults.accept("/name", check_name(name, Ship::MAX_NAME));
        }
        let Some(hull) = list.get(self.hull) else { return Err(faults) };
        let takes_ammunition = hull.max_launchers > 0 || hull.bays > 0;
        let most_ammunition = if takes_ammunition { hull.cargo } else { 0 };
        faults.within("/ammunition", self.ammunition, 0..=most_ammunition);
        faults.within("/fuel", self.fuel.unwrap_or(0), 0..=hull.fuel);
        for good in Good::ALL {
            let range = match good {
                Good::Neutronium => 0..=0,
                Good::Megacredits => 0..=Ship::MAX_MONEY,
                _ => AMOUNT,
            };
            faults.within(format_args!("/cargo/{}", good.key()), self.cargo[good], range);
        }
        if faults.is_empty() {
            faults.within("/cargo", self.cargo.bulk() + self.ammunition, 0..=hull.cargo);
        }
        faults.or(())
    }
}

impl Start {
    /// The most ships that [`Self::fleet`] gives, whatever the race.
    pub(crate) fn fleet_size(&self) -> usize {
        self.freighters() + usize::from(self.standard_ships) + self.ships.len()
    }

    pub(super) fn fleet(&self, race: Race, list: &ShipList) -> Vec<StartingShip> {
        let hulls = || list.hulls_of(race).iter().map(|&id| &list[id]);
        let is_armed = |hull: &&Hull| hull.max_beams + hull.max_launchers + hull.bays > 0;
        let is_freighter = |hull: &&Hull| !is_armed(hull) && hull.cargo > hull.mass;
        let freighter = (hulls().find(|hull| hull.name.eq_ignore_ascii_case(USUAL_FREIGHTER)))
            .or_else(|| hulls().filter(is_freighter).min_by_key(|hull| hull.cargo))
            .or_else(|| hulls().max_by_key(|hull| hull.cargo));
        let price = |hull: &&Hull| (hull.cost.megacredits, hull.cost.bulk());
        let warship = hulls().filter(is_armed).min_by_key(price).filter(|_| self.standard_ships);

        let usual = repeat_n(freighter, self.freighters()).chain([warship]).flatten();
        usual.map(StartingShip::plain).chain(self.ships.iter().cloned()).collect()
    }

    fn freighters(&self) -> usize {
        usize::from(self.standard_ships) + EXTRA_FREIGHTERS * usize::from(self.extra_freighters)
    }
}
