//! A small, crowded world in which every rule has something to work on.

use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Rolls, Seat, Secret, Turn};
use serde_json::{Value, json};
use utoipa::PartialSchema;

use crate::config::Options;
use crate::dialect::Dialect;
use crate::goods::{Good, Goods};
use crate::ids::{BeamId, EngineId, HullId, PlanetId, ShipId, StormId, TorpedoId};
use crate::model::{
    Design, FriendlyCode, Natives, Planet, Ship, Starbase, Storm, Structures, World, Wormhole,
    WormholeEnd,
};
use crate::race::NativeRace;
use crate::setup::{Setup, Site};
use crate::ship_list::{Hull, ShipList};
use crate::space::Point;
use crate::units::{Government, Happiness, TechLevel, Temperature};
use crate::{Planets, calc, turn};

const PLANETS: u32 = 14;
const SHIPS: u32 = 70;
/// In the map's corner, so that the seams matter when it wraps.
const CORNER: Point = Point::new(1000, 1000);

pub(super) fn game(seed: u64) -> TestGame<Planets> {
    let secret = Secret::from_seed(seed);
    let rolls = &mut secret.layout_dice().rolls();
    let site = |id: u32| {
        let (x, y) = (CORNER.x + 4 * i64::from(id), CORNER.y + rolls.below(120));
        Site { id: PlanetId(id), name: id.to_string(), x, y }
    };
    let sites: Vec<Site> = (1..=PLANETS).map(site).collect();
    let setup =
        calc::setup(Dialect::ALL[seed as usize % 3], &options(rolls), sites.clone()).unwrap();

    let open_space = [(); 3].map(|()| Point::new(CORNER.x + rolls.below(150), CORNER.y + 130));
    let places: Vec<Point> = sites.iter().map(Site::position).chain(open_space).collect();
    let planets: Vec<Planet> = sites.iter().map(|site| planet(site, rolls)).collect();
    let ships: Vec<Ship> =
        (1..=SHIPS).map(|id| ship(&setup, ShipId(id), &places, &planets, rolls)).collect();
    let mut world = World::new(&setup, planets, ships);
    let ends =
        [open_space[0], places[0]].map(|position| WormholeEnd { position, waypoint: position });
    world.wormholes.push(Wormhole {
        number: 0,
        ends,
        mass: rolls.between(1, 500),
        instability: 200,
        two_way: true,
    });
    let (id, Point { x, y }) = (StormId(1), places[1]);
    let storm = Storm { id, x, y, radius: 70, voltage: some(rolls, 300) + 1, heading: 45, warp: 0 };
    world.storms.extend((setup.config.ion_storm_activity > 0).then_some((id, storm)));
    turn::look_around(&setup, &mut world, secret.contents_dice());
    TestGame { setup, world, turn: Turn::FIRST, seats: 11, secret }
}

/// Up to half of all options, each at an end of its range or anywhere in it.
fn options(rolls: &mut Rolls) -> Options {
    let schema = json!(<Options as PartialSchema>::schema());
    let share = [0, 10, 50][rolls.index(3)];
    let mut options = json!({"IonStormActivity": 20, "MinimumChunnelDistance": 10, "NumShips": SHIPS + 5, "AllowWraparoundMap": rolls.chance(30)});
    for (name, property) in schema["properties"].as_object().unwrap() {
        let forms = &property["allOf"][0];
        let form = forms.get("oneOf").map_or(forms, |forms| &forms[0]);
        let value: Value = match (form["type"].as_str(), form["enum"].as_array()) {
            _ if !rolls.chance(share) || name == "NumShips" => continue,
            (_, Some(words)) => rolls.pick(words).unwrap().clone(),
            (Some("boolean"), _) => rolls.chance(50).into(),
            (Some("integer"), _) => {
                let [least, most] = ["minimum", "maximum"].map(|end| form[end].as_i64().unwrap());
                [least, most, rolls.between(least, most)][rolls.index(3)].into()
            }
            _ => continue,
        };
        options[name] = value;
    }
    serde_json::from_value(options).unwrap()
}

/// None, a few or plenty.
pub(super) fn some(rolls: &mut Rolls, plenty: i64) -> i64 {
    [0, rolls.below(10.min(plenty) + 1), rolls.below(plenty + 1), plenty][rolls.index(4)]
}

pub(super) fn any_seat(rolls: &mut Rolls) -> Seat {
    Seat(rolls.between(1, 11) as u8)
}

pub(super) fn any_design(hull: &Hull, rolls: &mut Rolls) -> Design {
    Design::unarmed(hull.id, EngineId(rolls.between(1, 9) as u16))
        .with_beams(some(rolls, hull.max_beams), BeamId(rolls.between(1, 10) as u16))
        .with_launchers(some(rolls, hull.max_launchers), TorpedoId(rolls.between(5, 6) as u16))
}

pub(super) fn planet(site: &Site, rolls: &mut Rolls) -> Planet {
    let mut planet = Planet::barren(site.id, site.position());
    let mut minerals = |plenty| {
        Goods::from_fn(|good| i64::from(Good::MINERALS.contains(&good)) * some(rolls, plenty))
    };
    (planet.ground, planet.density) = (minerals(5000), minerals(100));
    planet.temperature = Temperature::clamped(rolls.below(101));
    planet.code = FriendlyCode::random(rolls);
    planet.stock = Goods::from_fn(|_| some(rolls, 20_000));
    planet.owner = (planet.stock.clans > 0).then(|| any_seat(rolls));
    planet.structures = Structures::default().map(|_| some(rolls, 200));
    planet.colonist_happiness = Happiness::clamped(100 - some(rolls, 150));
    if let clans @ 1.. = some(rolls, 100_000) {
        let (race, government) =
            (*rolls.pick(&NativeRace::LIVING).unwrap(), Government::clamped(rolls.between(1, 9)));
        planet.natives = Natives {
            race,
            government,
            clans,
            happiness: Happiness::clamped(100 - some(rolls, 150)),
            ..Natives::default()
        };
    }
    if planet.owner.is_some() && rolls.chance(70) {
        let mut base =
            Starbase { fighters: some(rolls, 60), damage: some(rolls, 90), ..Starbase::default() };
        base.tech
            .levels_mut()
            .into_iter()
            .for_each(|level| *level = TechLevel::clamped(10 - some(rolls, 9)));
        base.storage.torpedoes.add(TorpedoId(6), some(rolls, 100));
        base.storage.engines.add(EngineId(9), some(rolls, 10));
        base.storage.launchers.add(TorpedoId(10), some(rolls, 10));
        planet.base = Some(Box::new(base));
    }
    planet
}

fn ship(
    setup: &Setup,
    id: ShipId,
    places: &[Point],
    planets: &[Planet],
    rolls: &mut Rolls,
) -> Ship {
    let list = &setup.ship_list;
    let place = rolls.index(places.len());
    let local = planets.get(place).and_then(|planet| planet.owner).filter(|_| rolls.chance(50));
    let owner = local.unwrap_or_else(|| any_seat(rolls));
    let with_functions: Vec<&Hull> =
        list.hulls.iter().filter(|hull| !hull.functions.is_empty()).collect();
    let hull = if rolls.chance(60) {
        *rolls.pick(&with_functions).unwrap()
    } else {
        rolls.pick(&list.hulls).unwrap()
    };
    let mut ship = Ship::new(
        id,
        owner,
        any_design(hull, rolls),
        places[place],
        FriendlyCode::random(rolls),
        list,
    );
    if id.0 <= 2 {
        // Two Fireclouds of one seat, ready for a chunnel.
        let design = Design::unarmed(HullId(56), EngineId(9));
        ship = Ship::new(id, Seat(6), design, ship.position, FriendlyCode::new(b"002"), list);
    }
    stock_up(&mut ship, list, rolls);
    ship
}

/// Gives the ship a new load and new damage.
pub(super) fn stock_up(ship: &mut Ship, list: &ShipList, rolls: &mut Rolls) {
    let hull = ship.hull(list);
    ship.cargo = Goods::NONE;
    ship.torpedoes = i64::from(ship.design.launchers > 0) * some(rolls, hull.cargo / 2);
    ship.fighters = i64::from(hull.bays > 0) * some(rolls, hull.cargo / 2);
    let goods = Goods::from_fn(|_| some(rolls, hull.cargo / 4));
    let (neutronium, megacredits) = (hull.fuel - some(rolls, hull.fuel), some(rolls, 10_000));
    ship.take(Goods { neutronium, megacredits, ..goods }, list);
    ship.damage = i64::from(rolls.chance(25)) * rolls.below(100);
}
