//! Builds small worlds for tests of single rules.

use orrery_ruleset::{Seat, Secret, Timeline};
use serde_json::{Value, json};

use crate::config::{GameFacts, Options};
use crate::dialect::Dialect;
use crate::ids::{EngineId, HullId, PlanetId, ShipId};
use crate::model::{Design, FriendlyCode, Planet, Ship, World};
use crate::race::Race;
use crate::report::Report;
use crate::setup::{SeatSetup, Setup, Site};
use crate::space::{Point, Rectangle};
use crate::turn::Run;

/// Where ships and planets are unless a test moves them.
pub(crate) const HERE: Point = Point::new(2000, 2000);

/// In a scene, each race sits in the seat of its number.
pub(crate) fn seat(race: Race) -> Seat {
    Seat(race as u8)
}

/// The options under which nothing fails by chance.
fn calm() -> Options {
    let calm = json!({
        "CloakFailureRate": 0, "RobFailureOdds": 0, "RandomMeteorRate": 0, "AllowNewNatives": false,
    });
    serde_json::from_value(calm).unwrap()
}

/// A game of eleven seats on an empty classic map, in which nothing fails by chance.
pub(crate) struct Scene {
    pub(crate) setup: Setup,
    pub(crate) world: World,
    pub(crate) secret: Secret,
}

impl Scene {
    pub(crate) fn new() -> Self {
        Self::with(Dialect::Phost, json!({}))
    }

    pub(crate) fn with(dialect: Dialect, options: Value) -> Self {
        let mut all = calm();
        all.0.extend(serde_json::from_value::<Options>(options).unwrap().0);
        Self::of(crate::calc::setup(dialect, &all, Vec::new()).unwrap())
    }

    /// As [`Self::new`], but with a seat for each of `races`, in order.
    pub(crate) fn of_races(races: &[Race]) -> Self {
        let (races, map) = (races.iter().copied().collect(), Rectangle::CLASSIC);
        let config = calm().resolve(&GameFacts { races: &races, planets: 0, map }).unwrap();
        let seats = races.map(|_, race| SeatSetup { race: *race, team: None });
        Self::of(Setup::new(Dialect::Phost, config, seats, map, Vec::new()))
    }

    fn of(setup: Setup) -> Self {
        Self { world: World::new(&setup, [], []), setup, secret: Secret::from_seed(1) }
    }

    /// Adds an unarmed ship at [`HERE`], with Transwarp drives, 50 fuel and a code of its own.
    pub(crate) fn add_ship(&mut self, id: u32, race: Race, hull: u16) -> &mut Ship {
        let design = Design::unarmed(HullId(hull), EngineId(9));
        let code = FriendlyCode::random(&mut self.secret.contents_dice().rolls_for(id.into()));
        let mut ship = Ship::new(ShipId(id), seat(race), design, HERE, code, &self.setup.ship_list);
        ship.cargo.neutronium = 50;
        self.world.ships.remove(&ship.id);
        self.world.ships.get_or_insert_with(ship.id, || ship)
    }

    /// Adds a barren planet of 50 degrees. An owned one has 100 clans.
    pub(crate) fn add_planet(&mut self, id: u32, race: Option<Race>, at: Point) -> &mut Planet {
        let mut planet = Planet::barren(PlanetId(id), at);
        planet.owner = race.map(seat);
        planet.stock.clans = if race.is_some() { 100 } else { 0 };
        let Setup { dialect, config, seats, mut planets, victory, ship_list, .. } =
            self.setup.clone();
        planets.push(Site { id: planet.id, name: format!("Planet {id}"), x: at.x, y: at.y });
        self.setup = Setup::new(dialect, config, seats, Rectangle::CLASSIC, planets);
        (self.setup.victory, self.setup.ship_list) = (victory, ship_list);
        self.world.planets.remove(&planet.id);
        self.world.planets.get_or_insert_with(planet.id, || planet)
    }

    pub(crate) fn ship(&mut self, id: u32) -> &mut Ship {
        self.world.ships.get_mut(&ShipId(id)).expect("the ship exists")
    }

    pub(crate) fn has_ship(&self, id: u32) -> bool {
        self.world.ships.contains_key(&ShipId(id))
    }

    pub(crate) fn planet(&mut self, id: u32) -> &mut Planet {
        self.world.planets.get_mut(&PlanetId(id)).expect("the planet exists")
    }

    pub(crate) fn reports(&self, race: Race) -> &[Report] {
        &self.world.players[seat(race)].reports
    }

    /// Runs one phase.
    pub(crate) fn run(&mut self, phase: impl FnOnce(&Run<'_>, &mut World)) {
        let dice = self.secret.turn_dice(Timeline(0), self.world.turn);
        phase(&Run::new(&self.setup, dice), &mut self.world);
    }
}
