//! Which ships ask for a copy of themselves, and what it costs.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;

use crate::arithmetic::percent;
use crate::goods::Goods;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Alliances, Design, Level, Planet, Ship, World};
use crate::race::Race;
use crate::report::{Failure, Report, Task};
use crate::turn::Run;
use crate::units::Warp;

/// For each base, the ship that it is to clone.
pub(super) fn requests(run: &Run<'_>, world: &mut World) -> BTreeMap<PlanetId, ShipId> {
    let mut requests = BTreeMap::new();
    for ship in world.ships.values_mut().filter(|ship| run.has_registered_code(ship, b"cln")) {
        let planet = run.orbited(&mut world.planets, ship);
        let judged = judge(run, ship, planet.as_deref(), &world.alliances);
        match judged
            .and_then(|id| if requests.contains_key(&id) { Err(Failure::BaseBusy) } else { Ok(id) })
        {
            Ok(planet) => {
                requests.insert(planet, ship.id);
                ship.warp = Warp::MIN;
            }
            Err(reason) => {
                world.players.tell(
                    ship.owner,
                    Report::ShipFailed { ship: ship.id, task: Task::Clone, reason },
                );
            }
        }
    }
    requests
}

fn judge(
    run: &Run<'_>,
    ship: &Ship,
    planet: Option<&Planet>,
    alliances: &Alliances,
) -> Result<PlanetId, Failure> {
    let race = run.setup.race(ship.owner);
    let is_barred =
        !run.setup.dialect.is_phost() && matches!(race, Race::Privateer | Race::Crystal);
    if !run.config.allow_ship_cloning || is_barred {
        return Err(Failure::NotAllowed);
    }
    let serves = |owner| alliances.trusts(owner, ship.owner, Level::Planets);
    let planet =
        planet.filter(|planet| planet.owner.is_some_and(serves)).ok_or(Failure::NoStarbase)?;
    let base = planet.base.as_ref().ok_or(Failure::NoStarbase)?;
    if run.list.hulls_of(race).contains(&ship.design.hull) {
        return Err(Failure::OwnHull);
    }
    if base.tech.reaches(ship.design.tech(run.list)) {
        Ok(planet.id)
    } else {
        Err(Failure::LowTech)
    }
}

pub(super) fn price(run: &Run<'_>, design: Design, customer: Seat) -> Goods {
    let rate =
        if run.setup.dialect.is_phost() { run.config.ship_clone_cost_rate[customer] } else { 200 };
    let listed = design.price(run.list);
    Goods { megacredits: percent(listed.megacredits, rate), ..listed }
}
