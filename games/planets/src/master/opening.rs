//! Turns a universe into the world of turn 1.

use orrery_ruleset::{Dice, Seat};

use super::{Deposit, Start, StartingShip, Universe, UniversePlanet, UniverseWormhole};
use crate::goods::Goods;
use crate::ids::{BeamId, ShipId, TorpedoId};
use crate::model::{
    Design, FriendlyCode, Natives, Planet, Ship, Starbase, Structures, Survey, World, Wormhole,
    WormholeEnd,
};
use crate::race::Race;
use crate::setup::Setup;
use crate::space::Point;
use crate::units::{Clans, Government, Happiness, TaxRate, Temperature, Warp};

const HAPPINESS: i64 = 80;
const HOME_STRUCTURES: Structures = Structures { mines: 100, factories: 100, defense: 20 };
const MOST_HOME_CLANS: Clans = 100_000;
const ENGINE_TECH: i64 = 7;

impl Universe {
    /// `dice` give the friendly codes, which not even a host who has the file should know.
    pub(crate) fn open(&self, setup: &Setup, dice: &Dice) -> World {
        let (planet_dice, ship_dice) = (dice.fork("planet codes"), dice.fork("ship codes"));
        let code = |dice: &Dice, id| FriendlyCode::random(&mut dice.rolls_for(id));
        let planets = self.planets.iter().map(|rolled| {
            let mut planet = unsettled(rolled, code(&planet_dice, rolled.id.into()));
            if let Some(seat) = rolled.homeworld {
                settle(&mut planet, seat, self.start(seat), setup);
            }
            planet
        });

        let fleets = setup.seats.seats().flat_map(|seat| {
            let home = self.planets.iter().find(|planet| planet.homeworld == Some(seat));
            let home = home.expect("every seat has a homeworld").position();
            let fleet = self.start(seat).fleet(setup.race(seat), &setup.ship_list);
            fleet.into_iter().map(move |ship| (seat, home, ship))
        });
        let ships = (1..).map(ShipId).zip(fleets).map(|(id, (seat, home, ship))| {
            launch(ship, id, seat, home, code(&ship_dice, id.into()), setup)
        });

        let mut world = World::new(setup, planets, ships);
        world.wormholes = (0..).zip(&self.wormholes).map(wormhole).collect();
        world
    }

    fn start(&self, seat: Seat) -> &Start {
        &self.starts[usize::from(seat.0) - 1]
    }
}

fn unsettled(rolled: &UniversePlanet, code: FriendlyCode) -> Planet {
    let natives = rolled.leading_natives().map(|(race, clans)| Natives {
        race,
        government: Government::clamped(rolled.government),
        clans,
        tax: TaxRate::MIN,
        happiness: Happiness::clamped(HAPPINESS),
    });
    let [star_type, star_heat, hd, inertia, delta] =
        [rolled.star_type, rolled.star_heat, rolled.hd, rolled.inertia, rolled.delta]
            .map(|figure| i16::try_from(figure).expect("the ranges of these figures are small"));
    Planet {
        code,
        temperature: Temperature::clamped(rolled.climate),
        stock: Goods {
            supplies: rolled.supplies + (rolled.food + rolled.med) / 10,
            megacredits: rolled.contraband.iter().sum::<i64>() / 10,
            ..goods(rolled.metal)
        },
        ground: goods(rolled.core) + goods(rolled.ore),
        density: goods(rolled.density),
        natives: natives.unwrap_or_default(),
        survey: Some(Survey { star_type, star_heat, hd, inertia, delta }),
        ..Planet::barren(rolled.id, rolled.position())
    }
}

fn settle(planet: &mut Planet, seat: Seat, start: &Start, setup: &Setup) {
    let likes_deserts = setup.race(seat) == Race::Crystal && setup.config.crystals_prefer_deserts;
    let best = if likes_deserts { Temperature::MAX } else { Temperature::default() };
    let topped_up = |stock: Goods, least| Goods::from_fn(|it| stock[it].max(goods(least)[it]));
    planet.owner = Some(seat);
    planet.temperature = start.temperature.unwrap_or(best);
    planet.stock = Goods {
        clans: (start.population * 10 / 100).min(MOST_HOME_CLANS),
        supplies: start.supplies,
        megacredits: start.cash,
        ..topped_up(planet.stock, start.least_surface)
    };
    planet.ground = topped_up(planet.ground, start.least_ground);
    planet.colonist_happiness = Happiness::clamped(HAPPINESS);
    planet.structures = HOME_STRUCTURES;
    planet.base = Some(Box::new(Starbase { tech: start.tech, ..Starbase::default() }));
}

fn launch(
    plan: StartingShip,
    id: ShipId,
    seat: Seat,
    home: Point,
    code: FriendlyCode,
    setup: &Setup,
) -> Ship {
    let list = &setup.ship_list;
    let hull = &list[plan.hull];
    let usual = list.engines.iter().rfind(|engine| engine.tech.get() <= ENGINE_TECH);
    let engine = plan.engine.unwrap_or(usual.unwrap_or(&list.engines[0]).id);
    let design = Design::unarmed(hull.id, engine)
        .with_beams(hull.max_beams, plan.beam.unwrap_or(BeamId(1)))
        .with_launchers(hull.max_launchers, plan.torpedo.unwrap_or(TorpedoId(1)));

    let mut ship = Ship::new(id, seat, design, plan.position.unwrap_or(home), code, list);
    ship.name = plan.name.unwrap_or(ship.name);
    ship.warp = Warp::clamped(engine.0.into());
    ship.cargo = Goods { neutronium: plan.fuel.unwrap_or(hull.fuel), ..plan.cargo };
    *(if hull.bays > 0 { &mut ship.fighters } else { &mut ship.torpedoes }) = plan.ammunition;
    ship
}

fn wormhole((number, dug): (u32, &UniverseWormhole)) -> Wormhole {
    Wormhole {
        number,
        ends: [dug.entry, dug.exit].map(|position| WormholeEnd { position, waypoint: position }),
        mass: dug.mass,
        instability: 10 * dug.instability,
        two_way: dug.two_way,
    }
}

fn goods(Deposit { neutronium, duranium, tritanium, molybdenum }: Deposit) -> Goods {
    Goods { neutronium, duranium, tritanium, molybdenum, ..Goods::NONE }
}
