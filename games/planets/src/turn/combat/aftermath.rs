//! What a battle leaves of a ship or a planet.

use orrery_ruleset::{Seat, Turn};

use super::theatre::Fought;
use super::units::best_tech;
use crate::arithmetic::{percent, round_even};
use crate::battle::{Fate, Remains, Side, Unit};
use crate::ids::{PlanetId, ShipId, TorpedoId};
use crate::model::{Combatant, Planet, Players, Starbase, World};
use crate::report::Report;
use crate::ship_list::ShipList;
use crate::space::Point;
use crate::turn::{Run, fate, listed};
use crate::units::{TaxRate, TechLevel};

const PRIZE_CREW: i64 = 10;

pub(super) fn apply(run: &Run<'_>, world: &mut World, fought: &Fought, side: Side, at: Point) {
    match fought.ids[side] {
        Combatant::Ship(id) => to_ship(run, world, fought, side, id, at),
        Combatant::Planet(id) => to_planet(run, world, fought, id),
    }
}

fn to_ship(run: &Run<'_>, world: &mut World, fought: &Fought, side: Side, id: ShipId, at: Point) {
    let (unit, remains) = (&fought.recording.units[side], &fought.outcome.units[side]);
    let (owner, enemy) = (unit.seat, fought.recording.units[side.enemy()].seat);
    let by = fought.ids[side.enemy()];
    let ship = listed(&mut world.ships, id);
    (ship.damage, ship.crew) = (remains.damage, remains.crew);
    ship.torpedoes -= unit.torpedoes - remains.torpedoes;
    ship.fighters -= unit.fighters - remains.fighters;
    match fought.fate(side) {
        Fate::Survived => {}
        Fate::Captured => {
            ship.change_owner(enemy);
            ship.crew = PRIZE_CREW.min(run.hull(ship).crew);
            world.players.tell_both(
                owner,
                enemy,
                Report::ShipCaptured { ship: id, owner, by, enemy, at },
            );
        }
        Fate::Destroyed => {
            world.players.tell_both(
                owner,
                enemy,
                Report::ShipDestroyed { ship: id, owner, by, enemy, at },
            );
            fate::explode(run.setup, world, id);
        }
    }
}

fn to_planet(run: &Run<'_>, world: &mut World, fought: &Fought, id: PlanetId) {
    let planet = world.planets.get_mut(&id).expect("planets are never removed");
    let (unit, remains) = (&fought.recording.units.right, &fought.outcome.units.right);
    if remains.fate != Fate::Survived {
        let (owner, enemy) = (unit.seat, fought.recording.units.left.seat);
        let held = fought.survives(Side::Left);
        let report =
            Report::PlanetConquered { planet: id, owner, by: fought.ids.left, enemy, held };
        world.players.tell_both(owner, enemy, report);
        lay_waste(run, planet);
        if held {
            fate::occupy(run.setup, planet, (enemy, 1), &mut world.players, world.turn);
        } else {
            fate::hand_over(planet, None, &mut world.players, world.turn);
        }
        return;
    }
    remember(run, planet, fought.recording.units.left.seat, &mut world.players, world.turn);
    let own_fighters_lost = spend_ammunition(run, planet, unit, remains);
    if !run.setup.dialect.is_phost() {
        wear_host_planet(planet, remains.damage, own_fighters_lost, &mut world.players);
    }
}

/// Even a seat whose ship is lost keeps what the recording shows of a planet that held out.
fn remember(run: &Run<'_>, planet: &Planet, enemy: Seat, players: &mut Players, turn: Turn) {
    let known = players[enemy].intel.planet(planet.id);
    known.learn_owner(planet.owner, turn);
    let shows = |base: &Starbase| run.setup.dialect.is_phost() || base.fighters > 0;
    if planet.base.as_deref().is_some_and(shows) {
        known.has_starbase = Some(true);
    }
}

fn lay_waste(run: &Run<'_>, planet: &mut Planet) {
    (planet.stock.clans, planet.structures.defense, planet.base) = (0, 0, None);
    (planet.colonist_tax, planet.natives.tax) = (TaxRate::MIN, TaxRate::MIN);
    let natives = &mut planet.natives;
    if natives.exist() {
        natives.happiness.shift(-20);
        natives.set_clans(percent(natives.clans, run.config.native_combat_survival_rate));
    }
}

/// Charges the base for what the planet used, and gives the lost fighters that it did not cover.
fn spend_ammunition(run: &Run<'_>, planet: &mut Planet, unit: &Unit, remains: &Remains) -> i64 {
    let lost = unit.fighters - remains.fighters;
    let Some(base) = &mut planet.base else { return lost };
    let fired = unit.torpedoes - remains.torpedoes;
    if fired > 0 && run.config.use_base_torps_in_combat[unit.seat] {
        let price = run.list[TorpedoId(unit.torpedo_type)].torpedo_cost.megacredits;
        pay_in_torpedoes(base, fired * price, run.list);
    }
    let covered = lost.min(base.fighters);
    base.fighters -= covered;
    lost - covered
}

/// Takes one of each stored type in turn, for as long as any fits into what is owed.
fn pay_in_torpedoes(base: &mut Starbase, mut owed: i64, list: &ShipList) {
    let stored = &mut base.storage.torpedoes;
    loop {
        let before = owed;
        for torpedo in &list.torpedoes {
            let price = torpedo.torpedo_cost.megacredits;
            if (1..=owed).contains(&price) && stored.count(torpedo.id) > 0 {
                stored.add(torpedo.id, -1);
                owed -= price;
            }
        }
        if owed == before {
            return;
        }
    }
}

/// Applies, after its last fight, all the damage that a PHost planet took in the turn.
pub(super) fn wear_phost_planet(planet: &mut Planet, damage: i64, players: &mut Players) {
    planet.structures.defense = percent(planet.structures.defense, 100 - damage);
    let Some(base) = &mut planet.base else { return };
    base.defense = percent(base.defense, 100 - damage);
    base.damage += damage;
    let best = best_tech(base);
    for level in base.tech.levels_mut() {
        *level = best.min(*level);
    }
    if base.damage >= 100 {
        destroy_base(planet, players);
    }
}

pub(super) fn wear_host_planet(
    planet: &mut Planet,
    damage: i64,
    own_fighters_lost: i64,
    players: &mut Players,
) {
    let worn = |value: i64| round_even(value * (100 - damage), 100);
    planet.structures.defense = (worn(planet.structures.defense) - own_fighters_lost).max(0);
    let Some(base) = &mut planet.base else { return };
    base.defense = worn(base.defense);
    base.damage += damage;
    for level in [&mut base.tech.beam, &mut base.tech.torpedo] {
        *level = TechLevel::clamped(worn(level.get()));
    }
    if base.damage > 100 {
        destroy_base(planet, players);
    }
}

fn destroy_base(planet: &mut Planet, players: &mut Players) {
    planet.base = None;
    players.tell(planet.owner, Report::StarbaseDestroyed { planet: planet.id });
}
