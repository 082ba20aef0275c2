//! A game of ten times the size, made of ten copies of one, so that it is as busy everywhere.

use orrery_planets::ids::{MinefieldId, PlanetId, ShipId};
use orrery_planets::model::{Minefield, Planet, Ship, World};
use orrery_planets::setup::{Setup, Site};
use orrery_planets::space::{Point, Rectangle};

use crate::Game;

const COLUMNS: u32 = 5;
const ROWS: u32 = 2;
/// Keeps the copies out of each other's sight, or their borders would add wars of their own.
const GAP: i64 = 400;
/// More than any id of the original.
const ID_STEP: u32 = crate::SHIPS as u32;

/// Moves things into one copy.
#[derive(Clone, Copy)]
struct Tile {
    number: u32,
    map: Rectangle,
}

pub(crate) fn tenfold(game: &Game) -> Game {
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
            let known = game.world.players[seat].intel.planets.iter();
            player
                .intel
                .planets
                .extend(known.map(|(id, known)| (PlanetId(tile.id(id.0)), known.clone())));
        }
    }
    Game { setup, world, secret: game.secret.clone(), ..*game }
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
        Planet {
            id: PlanetId(self.id(planet.id.0)),
            position: self.point(planet.position),
            ..planet.clone()
        }
    }

    fn ship(self, ship: &Ship) -> Ship {
        let mut ship = Ship {
            id: ShipId(self.id(ship.id.0)),
            position: self.point(ship.position),
            ..ship.clone()
        };
        ship.waypoints.iter_mut().for_each(|waypoint| *waypoint = self.point(*waypoint));
        ship.arguments.target = ship.arguments.target.map(|target| ShipId(self.id(target.0)));
        for stop in ship.route.iter_mut().flat_map(|route| &mut route.stops) {
            stop.planet = PlanetId(self.id(stop.planet.0));
        }
        ship
    }
}
