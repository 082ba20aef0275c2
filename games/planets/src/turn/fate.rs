//! What can befall a ship or a planet in any phase: damage, loss and a new owner.

use orrery_ruleset::{Seat, Turn};

use crate::ids::ShipId;
use crate::model::{BaseMission, Planet, PlanetGoals, Players, Ship, World};
use crate::race::Race;
use crate::report::{CloakLoss, Report};
use crate::setup::Setup;
use crate::units::{Clans, Happiness, TaxRate};

/// Takes a ship's cloak for the rest of the turn.
pub(crate) fn uncloak(setup: &Setup, ship: &mut Ship, players: &mut Players, reason: CloakLoss) {
    if std::mem::take(&mut ship.cloaked) && setup.config.allow_cloak_fail_messages {
        players.tell(ship.owner, Report::CloakLost { ship: ship.id, reason });
    }
}

pub(crate) fn uncloak_if_damaged(setup: &Setup, ship: &mut Ship, players: &mut Players) {
    if ship.damage > 0 && ship.damage >= setup.config.damage_level_for_cloak_fail {
        uncloak(setup, ship, players, CloakLoss::Damage);
    }
}

/// Damages a ship outside combat, and says whether it must now [`explode`].
#[must_use]
pub(crate) fn harm(setup: &Setup, ship: &mut Ship, players: &mut Players, damage: i64) -> bool {
    ship.damage += damage;
    uncloak_if_damaged(setup, ship, players);
    ship.damage >= if setup.race(ship.owner) == Race::Lizard { 150 } else { 100 }
}

/// Removes a ship with all its cargo, for every seat to see.
pub(crate) fn explode(setup: &Setup, world: &mut World, id: ShipId) {
    let Some(ship) = world.ships.remove(&id) else { return };
    for (seat, player) in world.players.iter_mut() {
        let name = world.alliances.name_for(setup, &ship, seat);
        player.reports.push(Report::Explosion { ship: id, name, at: ship.position });
        player.intel.ships.remove(&id);
    }
}

/// Passes a planet on as it stands, but for the old owner's orders and stored hulls.
/// The old owner remembers the land.
pub(crate) fn hand_over(
    planet: &mut Planet,
    owner: Option<Seat>,
    players: &mut Players,
    turn: Turn,
) {
    if let Some(former) = planet.owner {
        let known = players[former].intel.planet(planet.id);
        known.learn_owner(owner, turn);
        known.learn_land(planet, turn);
    }
    if let Some(owner) = owner {
        players[owner].intel.planets.remove(&planet.id);
    }
    planet.owner = owner;
    planet.goals = PlanetGoals::default();
    if let Some(base) = &mut planet.base {
        base.mission = BaseMission::None;
        (base.shipyard, base.build_order, base.queue_entry) = (None, None, None);
        base.storage.hulls.0.clear();
    }
}

/// Makes `clans` of `owner` the colonists of a planet that was settled or conquered.
pub(crate) fn occupy(
    setup: &Setup,
    planet: &mut Planet,
    (owner, clans): (Seat, Clans),
    players: &mut Players,
    turn: Turn,
) {
    hand_over(planet, Some(owner), players, turn);
    planet.stock.clans = clans;
    (planet.colonist_tax, planet.natives.tax) = (TaxRate::MIN, TaxRate::MIN);
    let least = Happiness::clamped(setup.config.minimum_happiness);
    planet.colonist_happiness = planet.colonist_happiness.max(least);
    if planet.natives.exist() {
        planet.natives.happiness = planet.natives.happiness.max(least);
    }
}

/// A planet without colonists is unowned at once, and its starbase is lost.
pub(crate) fn abandon_if_empty(planet: &mut Planet, players: &mut Players, turn: Turn) {
    if planet.stock.clans == 0 && planet.owner.is_some() {
        players.tell(planet.owner, Report::PlanetAbandoned { planet: planet.id });
        planet.base = None;
        (planet.colonist_tax, planet.natives.tax) = (TaxRate::MIN, TaxRate::MIN);
        hand_over(planet, None, players, turn);
    }
}
