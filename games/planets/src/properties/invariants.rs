//! What is true of every world between turns.

use orrery_ruleset::testing::Step;

use super::ensure;
use crate::Planets;
use crate::goods::{Good, Goods};
use crate::model::{Planet, Ship, Starbase, World};
use crate::orders::{self, Orders, ShipOrders};
use crate::setup::Setup;
use crate::turn;

pub(super) fn hold(setup: &Setup, world: &World) -> Result<(), String> {
    for planet in world.planets.values() {
        ensure(is_sound_planet(setup, planet), format_args!("{planet:?}"))?;
    }
    for ship in world.ships.values() {
        ensure(is_sound_ship(setup, ship), format_args!("{ship:?}"))?;
    }
    for field in world.minefields.values() {
        ensure(
            field.units > 0 && i64::from(field.id.0) <= setup.config.num_minefields,
            format_args!("{field:?}"),
        )?;
    }
    ensure(world.storms.len() as i64 <= setup.config.ion_storm_activity, "too many storms")?;
    ensure(
        setup.seats.seats().all(|seat| world.players[seat].activity.level >= 0),
        "negative activity",
    )
}

fn has_no_debts(goods: Goods) -> bool {
    goods.iter().all(|(_, amount)| amount > 0)
}

fn is_sound_planet(setup: &Setup, planet: &Planet) -> bool {
    let is_sound_base = |base: &Starbase| {
        let stored = serde_json::json!(base.storage);
        let mut counts = stored
            .as_object()
            .unwrap()
            .values()
            .flat_map(|kind| kind.as_object().unwrap().values());
        (0..=Starbase::MAX_FIGHTERS).contains(&base.fighters)
            && (0..=Starbase::MAX_DEFENSE).contains(&base.defense)
            && (0..=100).contains(&base.damage)
            && counts.all(|count| (1..=Starbase::MAX_STORED).contains(&count.as_i64().unwrap()))
            && base.storage.holds(&base.reserved(&setup.ship_list))
            && planet.owner.is_some()
    };
    has_no_debts(planet.stock)
        && has_no_debts(planet.ground)
        && planet.natives.clans >= 0
        && planet.structures.counts().iter().all(|count| *count >= 0)
        && planet.owner.is_some() == (planet.stock.clans > 0)
        && planet.base.as_deref().is_none_or(is_sound_base)
}

fn is_sound_ship(setup: &Setup, ship: &Ship) -> bool {
    let hull = ship.hull(&setup.ship_list);
    has_no_debts(ship.cargo)
        && ship.load() <= hull.cargo
        && ship.fuel() <= hull.fuel
        && ship.cargo.megacredits <= Ship::MAX_MONEY
        && (ship.torpedoes == 0 || (ship.torpedoes > 0 && ship.design.launchers > 0))
        && (ship.fighters == 0 || (ship.fighters > 0 && hull.bays > 0))
        && (1..=hull.crew).contains(&ship.crew)
        && (0..=100).contains(&ship.damage)
        && setup.space.place(ship.position) == ship.position
        && i64::from(ship.id.0) <= setup.config.num_ships
}

/// Orders only move cargo about, and the phases that move it can only lose some.
pub(super) fn transfers_create_nothing(step: &Step<'_, Planets>) -> Result<(), String> {
    let (setup, mut world) = (&step.before.setup, step.before.world.clone());
    let at_first = totals(&world);
    for (seat, orders) in step.orders.iter() {
        let ships = orders
            .ships
            .iter()
            .map(|orders| ShipOrders { give_to: None, ..orders.clone() })
            .collect();
        // Without the planets' purchases some loads fail, and then nothing must be moved.
        orders::play(setup, &mut world, seat, &Orders { ships, ..Orders::default() });
    }
    ensure(totals(&world) == at_first, "orders changed the totals")?;

    let phases = [
        "robbing",
        "cargo dump",
        "money dump",
        "cargo transfer",
        "trimming",
        "beam transfers",
        "gathering",
        "planetary codes",
    ];
    turn::play_only(setup, &mut world, &step.before.turn_dice(), &phases);
    ensure(totals(&world).iter().zip(at_first).all(|(now, before)| *now <= before), "a total grew")
}

/// Each good, then torpedoes and fighters, over the whole world.
fn totals(world: &World) -> [i64; 9] {
    let (mut goods, mut torpedoes, mut fighters) = (Goods::NONE, 0, 0);
    for ship in world.ships.values() {
        goods += ship.cargo + ship.this_turn.dropping + ship.this_turn.sending;
        (torpedoes, fighters) = (torpedoes + ship.torpedoes, fighters + ship.fighters);
    }
    for planet in world.planets.values() {
        goods += planet.stock;
        if let Some(base) = &planet.base {
            torpedoes += base.storage.torpedoes.0.values().sum::<i64>();
            fighters += base.fighters;
        }
    }
    let [a, b, c, d, e, f, g] = Good::ALL.map(|good| goods[good]);
    [a, b, c, d, e, f, g, torpedoes, fighters]
}
