//! Orders in the making, beside the state that they lead to.
//!
//! At each place the rules unload first, then sell, buy and load. After the sales every step only
//! takes from a planet, so orders are valid in that sequence whenever no stock ends below zero,
//! whatever the sequence in which they were written.

use orrery_ruleset::{Faults, Seat};

use crate::goods::{Good, Goods};
use crate::ids::{PlanetId, ShipId};
use crate::model::{ById, Planet, Ship, Starbase, World};
use crate::orders::{self, BaseOrders, Cargo, Orders, PlanetOrders, ShipOrders};
use crate::setup::Setup;
use crate::space::Point;
use crate::turn::listed;
use crate::units::{Megacredits, Warp};
use crate::view::View;

pub(crate) struct Worksheet<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) seat: Seat,
    /// The seat's own objects, as the orders so far leave them.
    pub(crate) world: World,
    planets: ById<PlanetId, PlanetOrders>,
    ships: ById<ShipId, ShipOrders>,
}

/// What a planet can pay with, if it sells its supplies. Each is counted once, as money.
pub(crate) fn funds(stock: Goods) -> Goods {
    Goods { megacredits: stock.megacredits + stock.supplies, supplies: 0, ..stock }
}

/// How many times a planet can pay `price`, if it sells the supplies that this takes.
pub(crate) fn affordable(stock: Goods, price: Goods) -> i64 {
    let supplies = Goods::only(Good::Supplies, price.supplies);
    funds(stock).pays_for(funds(price)).min(stock.pays_for(supplies))
}

impl<'a> Worksheet<'a> {
    pub(crate) fn new(setup: &'a Setup, view: &View) -> Self {
        let (planets, ships) = Default::default();
        Self { setup, seat: view.seat, world: view.own_world(setup), planets, ships }
    }

    /// Takes the entries for planets and ships out of `given`, unless it has faults.
    pub(super) fn after(setup: &'a Setup, view: &View, given: &mut Orders) -> Result<Self, Faults> {
        let mut sheet = Self::new(setup, view);
        orders::apply(setup, &mut sheet.world, view.seat, given)?;
        sheet.planets = given.planets.drain(..).map(|orders| (orders.id, orders)).collect();
        sheet.ships = given.ships.drain(..).map(|orders| (orders.id, orders)).collect();
        Ok(sheet)
    }

    /// The orders for planets and ships, with all else from `rest`.
    pub(crate) fn into_orders(self, rest: Orders) -> Orders {
        let (planets, ships) = (self.planets.into_values(), self.ships.into_values());
        Orders { planets: planets.collect(), ships: ships.collect(), ..rest }
    }

    pub(crate) fn planet(&self, id: PlanetId) -> &Planet {
        &self.world.planets[&id]
    }

    pub(crate) fn ship(&self, id: ShipId) -> &Ship {
        &self.world.ships[&id]
    }

    pub(crate) fn planet_ids(&self, wanted: impl Fn(&Planet) -> bool) -> Vec<PlanetId> {
        self.world.planets.values().filter(|planet| wanted(planet)).map(|it| it.id).collect()
    }

    /// The seat's own planet that the ship orbits.
    pub(crate) fn port(&self, ship: ShipId) -> Option<&Planet> {
        self.world.planets.get(&self.setup.planet_at(self.ship(ship).position)?)
    }

    pub(crate) fn planet_orders(&self, id: PlanetId) -> Option<&PlanetOrders> {
        self.planets.get(&id)
    }

    pub(super) fn ship_orders(&self, id: ShipId) -> Option<&ShipOrders> {
        self.ships.get(&id)
    }

    /// A planet and its orders, which the caller must change alike.
    pub(crate) fn edit_planet(&mut self, id: PlanetId) -> (&mut Planet, &mut PlanetOrders) {
        let planet = self.world.planets.get_mut(&id).expect("the planet is the seat's");
        (planet, self.planets.get_or_insert_with(id, || PlanetOrders::new(id)))
    }

    /// The starbase that the planet has and its orders, which the caller must change alike.
    pub(crate) fn edit_base(&mut self, id: PlanetId) -> (&mut Starbase, &mut BaseOrders) {
        let (planet, orders) = self.edit_planet(id);
        (planet.base.as_mut().expect("the planet has a starbase"), &mut orders.starbase)
    }

    /// A ship and its orders, which the caller must change alike.
    pub(crate) fn edit_ship(&mut self, id: ShipId) -> (&mut Ship, &mut ShipOrders) {
        let orders = self.ships.get_or_insert_with(id, || ShipOrders::new(id));
        (listed(&mut self.world.ships, id), orders)
    }

    /// Pays for as many as it can of `most` things at `price`, and says how many. It sells the
    /// supplies that this takes. The caller orders the things.
    pub(crate) fn pay(&mut self, id: PlanetId, price: Goods, most: i64) -> i64 {
        let count = most.min(affordable(self.planet(id).stock, price));
        if count <= 0 {
            return 0;
        }
        self.raise_money(id, price.megacredits * count);
        self.edit_planet(id).0.stock -= price * count;
        count
    }

    /// Sells supplies until the planet has `money`, or none are left.
    pub(crate) fn raise_money(&mut self, id: PlanetId, money: Megacredits) {
        let stock = self.planet(id).stock;
        if let sold @ 1.. = (money - stock.megacredits).min(stock.supplies) {
            let (planet, orders) = self.edit_planet(id);
            orders.sell_supplies += sold;
            planet.stock += Goods { megacredits: sold, supplies: -sold, ..Goods::NONE };
        }
    }

    /// Unloads up to `most` onto the seat's own planet, of what was aboard before any loading.
    pub(crate) fn unload(&mut self, id: ShipId, most: Goods) {
        let Some(port) = self.port(id).map(|planet| planet.id) else { return };
        let loaded = self.ship_orders(id).map_or(Goods::NONE, |orders| orders.load.goods());
        let goods = most.min(self.ship(id).cargo.beyond(loaded));
        if !goods.is_empty() {
            let (ship, orders) = self.edit_ship(id);
            ship.cargo -= goods;
            add(&mut orders.unload, goods);
            self.world.planets.get_mut(&port).into_iter().for_each(|planet| planet.stock += goods);
        }
    }

    /// Loads up to `most` from the seat's own planet, but never its last clan.
    pub(crate) fn load(&mut self, id: ShipId, most: Goods) {
        let Some(&Planet { id: port, stock, .. }) = self.port(id) else { return };
        let offered = most.min(stock.beyond(Goods::of_clans(1)));
        let goods = listed(&mut self.world.ships, id).take(offered, &self.setup.ship_list);
        if !goods.is_empty() {
            add(&mut self.edit_ship(id).1.load, goods);
            self.world.planets.get_mut(&port).into_iter().for_each(|planet| planet.stock -= goods);
        }
    }

    /// Fills the tank up to `fuel`, as far as the seat's own planet can.
    pub(crate) fn refuel(&mut self, id: ShipId, fuel: i64) {
        self.load(id, Goods::only(Good::Neutronium, (fuel - self.ship(id).fuel()).max(0)));
    }

    pub(crate) fn set_warp(&mut self, id: ShipId, warp: Warp) {
        if self.ship(id).warp != warp {
            let (ship, orders) = self.edit_ship(id);
            (ship.warp, orders.warp) = (warp, Some(warp.get()));
        }
    }

    /// Points the ship at `to`, or as far that way as a waypoint may lie.
    pub(crate) fn set_waypoint(&mut self, id: ShipId, to: Point) {
        let (space, from) = (self.setup.space, self.ship(id).position);
        let to = space.step(from, space.offset(from, to).shortened_to(Ship::MAX_LEG));
        let course = Vec::from_iter((to != from).then_some(to));
        if self.ship(id).waypoints != course {
            let (ship, orders) = self.edit_ship(id);
            orders.waypoints = Some(course.clone());
            ship.waypoints = course;
        }
    }
}

fn add(cargo: &mut Cargo, goods: Goods) {
    let Cargo { torpedoes, fighters, .. } = *cargo;
    *cargo = Cargo { torpedoes, fighters, ..(cargo.goods() + goods).into() };
}
