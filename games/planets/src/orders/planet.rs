//! A planet's orders: taxes, sales and construction.

use orrery_ruleset::Pointer;

use super::{Construction, Desk, PlanetOrders, goals, starbase};
use crate::economy::structure_limits;
use crate::goods::{Good, Goods};
use crate::model::{Planet, Starbase, Structures, World};
use crate::units::TaxRate;

pub(super) fn manage(
    desk: &mut Desk<'_>,
    world: &mut World,
    orders: &PlanetOrders,
    at: Pointer<'_>,
) {
    let shipyard = starbase::shipyard(desk, world, orders, at.key("starbase"));
    let planet = world.planets.get_mut(&orders.id).expect("the entry names an own planet");

    desk.set(
        at.key("colonist_tax"),
        &mut planet.colonist_tax,
        orders.colonist_tax.map(TaxRate::try_from),
    );
    desk.set(
        at.key("native_tax"),
        &mut planet.natives.tax,
        orders.native_tax.map(TaxRate::try_from),
    );
    if orders.native_tax.is_some_and(|tax| tax > 0) {
        desk.require(at.key("native_tax"), planet.natives.exist(), "the planet has no natives");
    }
    desk.set(
        at.key("friendly_code"),
        &mut planet.code,
        orders.friendly_code.as_deref().map(str::parse),
    );
    planet.gift = desk.receiver(at.key("give_to"), orders.give_to);
    if let Some(goals) = orders.goals {
        planet.goals = goals::check_planet(desk, goals, at.key("goals"));
    }

    let sold = desk.amount(at.key("sell_supplies"), orders.sell_supplies);
    if desk.pay(at.key("sell_supplies"), &mut planet.stock, Goods::only(Good::Supplies, sold)) {
        planet.stock.megacredits += sold;
    }
    starbase::manage(desk, planet, &orders.starbase, shipyard, at.key("starbase"));
    build(desk, planet, orders.build, at.key("build"));
}

fn build(desk: &mut Desk<'_>, planet: &mut Planet, wanted: Construction, at: Pointer<'_>) {
    let clans = planet.stock.clans;
    let limits = structure_limits(desk.setup.dialect, clans).counts();
    let mut counts = planet.structures.counts();
    for (kind, key) in Structures::KEYS.into_iter().enumerate() {
        let (at, has, limit) = (at.key(key), counts[kind], limits[kind]);
        let more = desk.amount(at, wanted.structures().counts()[kind]);
        if more == 0 {
            continue;
        }
        let too_many =
            format_args!("{clans} clans can keep up {limit}, and this makes {}", has + more);
        if desk.require(at, has + more <= limit, too_many)
            && desk.pay(at, &mut planet.stock, Structures::PRICES[kind] * more)
        {
            counts[kind] += more;
        }
    }
    planet.structures = Structures::from_counts(counts);

    let at = at.key("starbase");
    if wanted.starbase
        && desk.require(at, planet.base.is_none(), "the planet has a starbase already")
        && desk.pay(at, &mut planet.stock, Starbase::PRICE)
    {
        planet.base = Some(Box::new(Starbase::new(&planet.natives)));
    }
}
