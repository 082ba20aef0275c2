//! What a seat may know, listed from the rules and not from what a view happens to hold.

use std::collections::BTreeSet;

use orrery_ruleset::testing::{Step, stored};
use orrery_ruleset::{Rolls, Ruleset, Seat};
use serde_json::{Value, json};

use super::{ensure, melee};
use crate::Planets;
use crate::config::Who;
use crate::ids::{EngineId, MinefieldId, ShipId};
use crate::model::{FriendlyCode, Intel, Level, MineKind, Minefield, Mission, Offer, Ship, World};
use crate::report::Report;
use crate::setup::Setup;
use crate::space::Point;

/// Whether `seat` itself spots the ship.
fn spots(setup: &Setup, world: &World, seat: Seat, ship: &Ship) -> bool {
    let planets = world
        .planets
        .values()
        .filter(|planet| planet.is_owned_by(seat))
        .map(|planet| planet.position);
    let ships = world.ships.values().filter(|own| own.owner == seat).map(|own| own.position);
    let is_in_orbit = setup.planets.iter().any(|site| site.position() == ship.position);
    let range = if is_in_orbit { 0 } else { setup.config.scan_range[seat] };
    ship.owner != seat
        && !ship.cloaked
        && planets
            .chain(ships)
            .any(|at| setup.space.distance_squared(at, ship.position) <= range * range)
}

fn sees(setup: &Setup, world: &World, seat: Seat, ship: &Ship) -> bool {
    let tells =
        |ally| world.alliances.trusts(ally, seat, Level::Vision) && spots(setup, world, ally, ship);
    world.alliances.trusts(ship.owner, seat, Level::Ships) || setup.seats.seats().any(tells)
}

/// Changes all that is hidden from `seat`.
pub(super) fn disturb(setup: &Setup, world: &mut World, seat: Seat, rolls: &mut Rolls) {
    let others = || setup.seats.seats().filter(move |other| *other != seat);
    let stranger = others().next().unwrap();

    // Ships out of sight: whether they exist. Those in sight: all but the sighting.
    let unseen = world.ship_ids(|ship| !sees(setup, world, seat, ship));
    world.ships.retain(|id, _| !unseen.contains(id) || rolls.chance(50));
    for ship in world.ships.values_mut().filter(|ship| ship.owner != seat) {
        melee::stock_up(ship, &setup.ship_list, rolls);
        (ship.design.engine, ship.crew, ship.code) = (EngineId(1), 1, FriendlyCode::random(rolls));
        (ship.mission, ship.primary_enemy) = (Mission::Kill, Some(seat));
        ship.waypoints.push(Point::new(1500, 1500));
    }
    let model = world.ships.values().find(|ship| ship.owner == seat).cloned();
    if let Some(model) = model {
        let lurker = Ship { id: ShipId(9999), owner: stranger, cloaked: true, ..model };
        world.ships.insert(lurker.id, lurker);
    }

    // Other planets, as they are now: a report shows only what was true at its phase.
    for site in setup
        .planets
        .iter()
        .filter(|site| !world.planets[&site.id].is_owned_by(seat))
        .collect::<Vec<_>>()
    {
        let mut planet = melee::planet(site, rolls);
        planet.owner = planet.owner.and(Some(stranger));
        world.planets.insert(site.id, planet);
    }

    // Foreign minefields and wormholes, likewise.
    world.minefields.retain(|_, field| field.owner == seat);
    let (id, centre) = (MinefieldId(9999), setup.planets[0].position());
    let field = Minefield {
        id,
        owner: stranger,
        kind: MineKind::Web,
        centre,
        units: 99_999,
        code_planet: None,
        codes: [None; 2],
    };
    world.minefields.insert(id, field);
    world.wormholes.clear();

    // What others know, are told, have noted and have agreed among themselves.
    for other in others() {
        let player = &mut world.players[other];
        (player.intel, player.memo) = (Intel::default(), "secret".to_owned());
        player.reports.clear();
        player.letters.clear();
        others()
            .filter(|third| *third != other)
            .for_each(|third| world.alliances.set_offer(other, third, Some(Offer::EVERYTHING)));
    }
    world.queue_serial += 1;
    world.battles += 1;
}

pub(super) fn hidden_things_change_nothing(step: &Step<'_, Planets>) -> Result<(), String> {
    let game = step.after;
    step.orders.iter().try_for_each(|(seat, stale_orders)| {
        let mut other = game.with_world(game.world.clone());
        disturb(
            &game.setup,
            &mut other.world,
            seat,
            &mut game.turn_dice().rolls_for(seat.0.into()),
        );
        let [one, other] = [game, &other].map(|game| {
            let view = game.view(seat);
            let faults =
                Planets::check(&game.setup, &view, stale_orders).map_err(|faults| faults.0);
            stored(&(Planets::bot(&game.setup, &view, &game.bot_dice()), faults, view))
        });
        ensure(one == other, format_args!("seat {seat} can tell"))
    })
}

/// Each view shows exactly the ships that the seat sees, and no fact without a source.
pub(super) fn tells_only_what_the_rules_allow(step: &Step<'_, Planets>) -> Result<(), String> {
    let (setup, world) = (&step.after.setup, &step.after.world);
    for seat in setup.seats.seats() {
        let view = step.after.view(seat);
        // These two change who is allied or present after the scan.
        let was_scanned_as_is = !setup.config.delay_alliance_commands
            && !view.reports.iter().any(|news| matches!(news.report, Report::Explosion { .. }));
        if was_scanned_as_is {
            let shown: Vec<ShipId> = view.ships.iter().map(|ship| ship.id).collect();
            ensure(
                shown == world.ship_ids(|ship| sees(setup, world, seat, ship)),
                format_args!("seat {seat} sees {shown:?}"),
            )?;
        }
        for ship in view.ships.iter().filter(|ship| ship.owner != seat) {
            let name = if setup.config.allow_ship_names == Who::No { "" } else { "name" };
            has_only(&json!(ship), &format!("id owner x y hull mass warp heading {name}"))?;
        }
        let earlier = step.before.view(seat);
        for planet in view.planets.iter().filter(|planet| planet.owner != Some(seat)) {
            let known = earlier.planets.iter().find(|known| known.id == planet.id);
            let mut news = json!(planet);
            let known_before = json!(known);
            news.as_object_mut().unwrap().retain(|key, value| known_before.get(key) != Some(value));
            has_only(&news, &allowed_news(step, seat, planet.position()))?;
        }
    }
    Ok(())
}

/// The fields that the seat can have learnt this turn of the planet at `place`.
fn allowed_news(step: &Step<'_, Planets>, seat: Seat, place: Point) -> String {
    const SURFACE: &str = "native_race native_government native_clans neutronium tritanium duranium molybdenum supplies megacredits";
    const TOTALS: &str =
        "total_neutronium total_tritanium total_duranium total_molybdenum megacredits";
    const LAND: &str = "ground_neutronium ground_tritanium ground_duranium ground_molybdenum density_neutronium \
        density_tritanium density_duranium density_molybdenum mines factories defense temperature survey";

    let (setup, worlds) = (&step.after.setup, [&step.before.world, &step.after.world]);
    let id = setup.planet_at(place).unwrap();
    let owner = step.after.world.planets[&id].owner;
    let trusts =
        |granter, level| worlds.iter().any(|world| world.alliances.trusts(granter, seat, level));
    let mut fields = vec!["id x y owner seen owner_seen minerals_seen"];

    let reports = &step.after.world.players[seat].reports;
    let was_held = step.before.world.planets[&id].is_owned_by(seat)
        || reports.iter().any(|report| {
            !matches!(report, Report::PlanetScanned { .. } | Report::Meteor { .. })
                && json!(report)["planet"] == json!(id)
        });
    if was_held {
        fields.extend([SURFACE, LAND]);
    }
    if owner.is_some_and(|owner| trusts(owner, Level::Planets)) {
        fields.extend([SURFACE, "temperature clans has_starbase"]);
    }
    let battles = &step.after.world.players[seat].battles;
    if battles.iter().any(|battle| battle.at == place && battle.recording.units.right.planet) {
        fields.push("has_starbase");
    }
    // A scanner that has too much damage is removed after it has looked.
    let scanners = worlds.iter().flat_map(|world| world.ships.values());
    for ship in scanners.filter(|ship| trusts(ship.owner, Level::Vision)) {
        let is_gone = !step.after.world.ships.contains_key(&ship.id);
        if ship.position == place || is_gone {
            fields.extend(if owner.is_none() {
                [SURFACE, LAND]
            } else {
                ["temperature clans has_starbase", "survey"]
            });
        }
        match ship.mission {
            Mission::SensorSweep => fields.push("industry temperature native_race native_clans"),
            Mission::DarkSense => fields.extend([TOTALS, "has_starbase"]),
            mission if mission.is_spying() && ship.position == place => {
                fields.extend([TOTALS, "mines factories defense friendly_code supplies"]);
            }
            _ => {}
        }
    }
    fields.join(" ")
}

fn has_only(object: &Value, allowed: &str) -> Result<(), String> {
    let allowed: BTreeSet<&str> = allowed.split_whitespace().collect();
    let leak = object.as_object().unwrap().keys().find(|key| !allowed.contains(key.as_str()));
    ensure(leak.is_none(), format_args!("{leak:?} leaks in {object}"))
}
