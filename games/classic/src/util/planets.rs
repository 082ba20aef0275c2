//! All that a seat remembers of a planet, in the records of the scans that could have found it.

use orrery_planets::view::PlanetView;

use super::{Kind, Records};
use crate::bytes::{Long, Word, long, word};
use crate::records::player;
use crate::text::Text;

/// PCC2 takes this number for one that it does not know.
const UNKNOWN: i64 = -1;

pub(super) fn add(records: &mut Records, planet: &PlanetView) {
    let short = |value: Option<i64>| word(value.unwrap_or(UNKNOWN));
    let amount = |value: Option<i64>| long(value.unwrap_or(UNKNOWN));
    let people = |clans: Option<i64>| long(100 * clans.unwrap_or(UNKNOWN));

    let id = word(planet.id.0);
    let owner = short(planet.owner_seen.map(|_| player(planet.owner).into()));
    let temperature = short(planet.temperature.map(|it| it.get()));
    let base = short(planet.has_starbase.map(i64::from));
    let (supplies, money) = (amount(planet.supplies), amount(planet.megacredits));
    let (race, natives) =
        (planet.native_race.map(|race| race as Word), people(planet.native_clans));
    let surface =
        minerals([planet.neutronium, planet.tritanium, planet.duranium, planet.molybdenum]);

    if planet.owner_seen.is_some() {
        records.add(Kind::SensorSweep, &(id, owner, short(planet.industry.map(|it| it as i64))));
    }
    if planet.temperature.is_some() || planet.clans.is_some() || planet.has_starbase.is_some() {
        records.add(Kind::Exploration, &(id, temperature, owner, people(planet.clans), base));
    }
    if let Some(race) = race {
        records.add(Kind::Bioscan, &(id, race, natives, temperature));
    }
    if let Some((race, surface)) = race.zip(surface) {
        let government = short(planet.native_government.map(|it| it.get()));
        let life = (temperature, race, government, natives);
        let goods = (surface, people(planet.clans), supplies, money);
        records.add(Kind::AlliedPlanet, &(id, owner, life, goods));
    }
    match known_ore(planet) {
        Some(ore) if planet.mines.is_some() => {
            let structures = [planet.mines, planet.factories, planet.defense].map(short);
            records
                .add(Kind::SuperSpy, &(id, structures, known_code(planet), ore, money, supplies));
        }
        Some(ore) => records.add(Kind::DarkSense, &(id, owner, ore, money, base)),
        None => {}
    }
}

pub(crate) fn known_code(planet: &PlanetView) -> Text<3> {
    Text(planet.friendly_code.map_or(*b"???", |code| *code.bytes()))
}

/// PCC2 shows the totals of dark sense as the ore in the ground.
pub(crate) fn known_ore(planet: &PlanetView) -> Option<[Long; 4]> {
    minerals([
        planet.total_neutronium.or(planet.ground_neutronium),
        planet.total_tritanium.or(planet.ground_tritanium),
        planet.total_duranium.or(planet.ground_duranium),
        planet.total_molybdenum.or(planet.ground_molybdenum),
    ])
}

fn minerals([neutronium, tritanium, duranium, molybdenum]: [Option<i64>; 4]) -> Option<[Long; 4]> {
    Some([neutronium?, tritanium?, duranium?, molybdenum?].map(long))
}
