//! What a player needs to know while editing: costs, what more can be bought, and courses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::IntoEnumIterator;
use utoipa::ToSchema;

use super::Course;
use crate::economy::structure_limits;
use crate::goods::{Good, Goods};
use crate::governor::affordable;
use crate::governor::pilot::cruising_warp;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Mission, Parts, Planet, Ship, Starbase, Storage, Structures, Tech, World};
use crate::orders::{Orders, check_mission, top_tech};
use crate::setup::Setup;
use crate::units::{TechLevel, Warp};
use crate::view::{PlanetView, View};

/// What your own orders cost and leave, before any governor acts. Each "can" holds for that
/// purchase alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Plans {
    /// In the order of the forecast's planets.
    pub planets: Vec<PlanetPlan>,
    /// In the order of the forecast's ships.
    pub ships: Vec<ShipPlan>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlanetPlan {
    pub id: PlanetId,
    /// The price of all that the orders build and buy here.
    pub cost: Goods,
    /// The most that its colonists keep up.
    pub limits: Structures,
    /// How many more can be built.
    pub can_build: Structures,
    /// The same, if supplies are sold for the money that is missing.
    pub can_build_by_selling: Structures,
    /// What is missing for a starbase, unless it has one. Empty if it can build one.
    pub starbase_lacks: Option<Goods>,
    /// If it has a starbase that takes orders.
    pub starbase: Option<BasePlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BasePlan {
    /// The highest level that can be bought in each area.
    pub can_reach: Tech,
    /// How many more of each part can be bought, at the tech levels that the base has by now.
    pub can_buy: Storage,
    pub can_buy_fighters: i64,
    pub can_buy_defense: i64,
    pub limits: BaseLimits,
}

/// The most that a starbase can have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BaseLimits {
    pub fighters: i64,
    pub defense: i64,
    /// Of each part in its storage.
    pub parts: i64,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShipPlan {
    pub id: ShipId,
    /// What is free in the hold.
    pub cargo_room: i64,
    pub fuel_room: i64,
    pub money_room: i64,
    /// The highest warp at which its engines waste little fuel.
    pub cruising_warp: Warp,
    /// Those that it may be given.
    pub missions: Vec<Mission>,
    /// If it has a waypoint or a ship to intercept. A governor's course is here too.
    pub course: Option<Course>,
}

impl Plans {
    /// `world` holds the seat's own objects, as `orders` have left them.
    pub(super) fn new(
        setup: &Setup,
        view: &View,
        orders: &Orders,
        world: &World,
        mut courses: BTreeMap<ShipId, Course>,
    ) -> Self {
        let (list, available) = (&setup.ship_list, available(setup, view, orders, world));
        let planet = |(before, available): (&PlanetView, Goods)| {
            let planet = &world.planets[&before.id];
            let limits = structure_limits(setup.dialect, planet.stock.clans);
            let base = planet.base.as_deref().filter(|_| before.starbase.is_some());
            PlanetPlan {
                id: planet.id,
                cost: available - planet.stock,
                limits,
                can_build: buildable(planet, limits, |price| planet.stock.pays_for(price)),
                can_build_by_selling: buildable(planet, limits, |price| {
                    affordable(planet.stock, price)
                }),
                starbase_lacks: planet.base.is_none().then(|| Starbase::PRICE.beyond(planet.stock)),
                starbase: base.map(|base| BasePlan::new(setup, view, base, planet.stock)),
            }
        };
        let ship = |ship: &Ship| ShipPlan {
            id: ship.id,
            cargo_room: ship.room(list),
            fuel_room: ship.room_for(Good::Neutronium, list),
            money_room: ship.room_for(Good::Megacredits, list),
            cruising_warp: cruising_warp(setup, ship),
            missions: Mission::iter()
                .filter(|it| check_mission(setup, ship, *it).is_ok())
                .collect(),
            course: courses.remove(&ship.id),
        };
        let planets = available.into_values().map(planet).collect();
        Self { planets, ships: world.ships.values().map(ship).collect() }
    }
}

/// Each own planet, with what it would hold if the orders moved cargo and sold supplies but bought
/// nothing.
fn available<'v>(
    setup: &Setup,
    view: &'v View,
    orders: &Orders,
    world: &World,
) -> BTreeMap<PlanetId, (&'v PlanetView, Goods)> {
    let own = view.planets.iter().filter(|planet| planet.owner == Some(view.seat));
    let mut stocks: BTreeMap<_, _> = own.map(|it| (it.id, (it, it.to_planet().stock))).collect();
    let sales = orders.planets.iter().map(|it| {
        (Some(it.id), Goods { supplies: -1, megacredits: 1, ..Goods::NONE } * it.sell_supplies)
    });
    let cargo = orders.ships.iter().map(|it| {
        (setup.planet_at(world.ships[&it.id].position), it.unload.goods() - it.load.goods())
    });
    for (planet, change) in sales.chain(cargo) {
        if let Some((_, stock)) = planet.and_then(|id| stocks.get_mut(&id)) {
            *stock += change;
        }
    }
    stocks
}

fn buildable(planet: &Planet, limits: Structures, pays_for: impl Fn(Goods) -> i64) -> Structures {
    let room = limits.zip(planet.structures, |limit, count| (limit - count).max(0));
    room.zip(Structures::from_counts(Structures::PRICES.map(pays_for)), i64::min)
}

impl BasePlan {
    fn new(setup: &Setup, view: &View, base: &Starbase, stock: Goods) -> Self {
        let (list, stored, tech) = (&setup.ship_list, &base.storage, base.tech);
        let mut can_reach = tech;
        for level in can_reach.levels_mut() {
            let higher = (level.get()..=top_tech(&setup.config).get()).map(TechLevel::clamped);
            let paid = higher.take_while(|to| Tech::price(*level, *to) <= stock.megacredits).last();
            *level = paid.unwrap_or(*level);
        }
        let hulls = list.hulls_of(view.race).iter().map(|id| (*id, list[*id].tech, list[*id].cost));
        let engines = list.engines.iter().map(|it| (it.id, it.tech, it.cost));
        let beams = list.beams.iter().map(|it| (it.id, it.tech, it.cost));
        let launchers = list.torpedoes.iter().map(|it| (it.id, it.tech, it.launcher_cost));
        let torpedoes = list.torpedoes.iter().map(|it| (it.id, it.tech, it.torpedo_cost));
        let up_to = |price, room: i64| stock.pays_for(price).min(room).max(0);
        Self {
            can_reach,
            can_buy: Storage {
                hulls: buyable(hulls, tech.hull, &stored.hulls, stock),
                engines: buyable(engines, tech.engine, &stored.engines, stock),
                beams: buyable(beams, tech.beam, &stored.beams, stock),
                launchers: buyable(launchers, tech.torpedo, &stored.launchers, stock),
                torpedoes: buyable(torpedoes, tech.torpedo, &stored.torpedoes, stock),
            },
            can_buy_fighters: up_to(list.fighter_cost, Starbase::MAX_FIGHTERS - base.fighters),
            can_buy_defense: up_to(Starbase::DEFENSE_PRICE, Starbase::MAX_DEFENSE - base.defense),
            limits: BaseLimits {
                fighters: Starbase::MAX_FIGHTERS,
                defense: Starbase::MAX_DEFENSE,
                parts: Starbase::MAX_STORED,
            },
        }
    }
}

fn buyable<Id: Copy + Ord>(
    offers: impl Iterator<Item = (Id, TechLevel, Goods)>,
    level: TechLevel,
    stored: &Parts<Id>,
    stock: Goods,
) -> Parts<Id> {
    let mut parts = Parts::default();
    for (id, _, price) in offers.filter(|(_, tech, _)| *tech <= level) {
        parts.add(id, stock.pays_for(price).min(Starbase::MAX_STORED - stored.count(id)));
    }
    parts
}
