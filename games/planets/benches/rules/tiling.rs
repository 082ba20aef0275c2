//! A turn of ten times the size, made of ten copies of one, so that it has ten times the work.

use orrery_planets::ids::{MinefieldId, PlanetId, ShipId};
use orrery_planets::model::{
    Contact, KnownMinefield, Minefield, Planet, Player, Route, Ship, Shipyard, World,
};
use orrery_planets::orders::{Orders, PlanetOrders, ShipOrders};
use orrery_planets::setup::{Setup, Site};
use orrery_planets::space::{Point, Rectangle};

use crate::rounds::{Game, Round};

const COLUMNS: u32 = 5;
const ROWS: u32 = 2;
/// Keeps the copies out of each other's sight, or their borders would add wars of their own.
const GAP: i64 = 400;
/// More than any id of the original.
const ID_STEP: u32 = crate::rounds::SHIPS as u32;

/// Moves things into one copy.
#[derive(Clone, Copy)]
struct Tile {
    number: u32,
    map: Rectangle,
}

pub(crate) fn tenfold(Round { game, orders }: &Round) -> Round {
    let (old, map) = (&game.setup, game.setup.space.map);
    let tiles = || (0..COLUMNS * ROWS).map(move |number| Tile { number, map });

    let sites = tiles().flat_map(|tile| old.planets.iter().map(move |site| tile.site(site)));
    let mut config = old.config.clone();
    config.num_ships *= 10;
    config.num_minefields = config.num_ships;
    let whole = Rectangle { upper: tiles().next_back().unwrap().point(map.upper), ..map };
    let setup = Setup::new(old.dialect, config, old.seats.clone(), whole, sites.collect());

    let planets =
        tiles().flat_map(|tile| game.world.planets.values().map(move |planet| tile.planet(planet)));
    let ships = tiles().flat_map(|tile| game.world.ships.values().map(move |ship| tile.ship(ship)));
    let mut world = World { turn: game.world.turn, ..World::new(&setup, planets, ships) };
    for tile in tiles() {
        for field in game.world.minefields.values() {
            let id = MinefieldId(tile.id(field.id.0));
            world
                .minefields
                .insert(id, Minefield { id, centre: tile.point(field.centre), ..*field });
        }
        for (seat, player) in world.players.iter_mut() {
            tile.add_memory(player, &game.world.players[seat]);
        }
    }
    world.alliances = game.world.alliances.clone();
    let orders = orders.map(|_, orders| Orders {
        planets: tiles()
            .flat_map(|tile| orders.planets.iter().map(move |it| tile.planet_orders(it)))
            .collect(),
        ships: tiles()
            .flat_map(|tile| orders.ships.iter().map(move |it| tile.ship_orders(it)))
            .collect(),
        ..orders.clone()
    });
    Round { game: Game { setup, world, secret: game.secret.clone(), ..*game }, orders }
}

impl Tile {
    fn id(self, id: u32) -> u32 {
        id + self.number * ID_STEP
    }

    fn point(self, Point { x, y }: Point) -> Point {
        let [column, row] = [self.number % COLUMNS, self.number / COLUMNS].map(i64::from);
        Point::new(x + column * (self.map.width() + GAP), y + row * (self.map.height() + GAP))
    }

    fn site(self, site: &Site) -> Site {
        let Point { x, y } = self.point(site.position());
        Site { id: PlanetId(self.id(site.id.0)), name: site.name.clone(), x, y }
    }

    fn planet(self, planet: &Planet) -> Planet {
        let (id, position) = (PlanetId(self.id(planet.id.0)), self.point(planet.position));
        let mut planet = Planet { id, position, ..planet.clone() };
        let entry = planet.base.as_mut().and_then(|base| base.queue_entry.as_mut());
        self.rename_ships(entry.and_then(|entry| entry.clone_of.as_mut()));
        planet
    }

    fn ship(self, ship: &Ship) -> Ship {
        let mut ship = Ship {
            id: ShipId(self.id(ship.id.0)),
            position: self.point(ship.position),
            ..ship.clone()
        };
        ship.waypoints.iter_mut().for_each(|waypoint| *waypoint = self.point(*waypoint));
        self.rename_ships(&mut ship.arguments.target);
        self.move_routes(&mut ship.route);
        ship
    }

    fn planet_orders(self, orders: &PlanetOrders) -> PlanetOrders {
        let mut orders = PlanetOrders { id: PlanetId(self.id(orders.id.0)), ..orders.clone() };
        let yard = orders.starbase.shipyard.as_mut();
        self.rename_ships(yard.map(|(Shipyard::Fix(ship) | Shipyard::Recycle(ship))| ship));
        orders
    }

    fn ship_orders(self, orders: &ShipOrders) -> ShipOrders {
        let mut orders = orders.clone();
        orders
            .waypoints
            .iter_mut()
            .flatten()
            .for_each(|waypoint| *waypoint = self.point(*waypoint));
        orders.minefield = orders.minefield.map(|id| MinefieldId(self.id(id.0)));
        self.rename_ships(
            [&mut orders.id].into_iter().chain(&mut orders.target).chain(&mut orders.chunnel_to),
        );
        self.rename_ships(orders.transfers.iter_mut().map(|transfer| &mut transfer.to));
        self.move_routes(orders.route.iter_mut().flatten());
        orders
    }

    /// Last turn's news are only there to be cleared away.
    fn add_memory(self, player: &mut Player, original: &Player) {
        let (intel, known) = (&mut player.intel, &original.intel);
        let planets = known.planets.iter();
        intel.planets.extend(planets.map(|(id, known)| (PlanetId(self.id(id.0)), known.clone())));
        for contact in known.ships.values() {
            let (id, Point { x, y }) =
                (ShipId(self.id(contact.id.0)), self.point(contact.position()));
            intel.ships.insert(id, Contact { id, x, y, ..contact.clone() });
        }
        for field in known.minefields.values() {
            let (id, Point { x, y }) =
                (MinefieldId(self.id(field.id.0)), self.point(field.centre()));
            intel.minefields.insert(id, KnownMinefield { id, x, y, ..*field });
        }
        player.reports.extend_from_slice(&original.reports);
        player.battles.extend_from_slice(&original.battles);
    }

    fn rename_ships<'a>(self, ids: impl IntoIterator<Item = &'a mut ShipId>) {
        ids.into_iter().for_each(|id| id.0 = self.id(id.0));
    }

    fn move_routes<'a>(self, routes: impl IntoIterator<Item = &'a mut Route>) {
        for stop in routes.into_iter().flat_map(|route| &mut route.stops) {
            stop.planet.0 = self.id(stop.planet.0);
        }
    }
}
