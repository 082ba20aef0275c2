//! Planets and their bases, from their records.

use orrery_planets::ids::{BeamId, EngineId, TorpedoId};
use orrery_planets::model::{Natives, Parts, Planet, Starbase, Storage, Structures, Tech};
use orrery_planets::race::NativeRace;
use orrery_planets::setup::Site;
use orrery_planets::units::{Government, Happiness, TaxRate, TechLevel, Temperature};
use orrery_ruleset::Seat;

use super::checker::{Checker, is_buildable};
use crate::bytes::Word;
use crate::numbering::BASE_MISSIONS;
use crate::records::{BaseRecord, PlanetRecord, TechLevels, goods_of};
use crate::{FileError, Rules};

pub(super) fn planet(
    record: &PlanetRecord,
    site: &Site,
    check: &mut Checker<'_>,
) -> Result<Planet, FileError> {
    check.within("the id", record.id, check.id.into()..=check.id.into())?;
    let owner = check.owner(record.owner)?;
    let mut stock = check.goods("on the surface", record.stock())?;
    if owner.is_none() && std::mem::take(&mut stock.clans) > 0 {
        check.mention("colonists on a planet that nobody owns are removed");
    }
    if record.builds_base != 0 {
        check.mention("an order to build a base is dropped");
    }
    let [mines, factories, defense] = record.structures;
    let temperature = 100 - i64::from(record.coldness);
    Ok(Planet {
        owner,
        code: check.code(record.code),
        temperature: Temperature::clamped(check.fit(
            "temperature",
            temperature,
            Temperature::RANGE,
        )),
        stock,
        ground: check.goods("in the ground", goods_of(record.ground))?,
        density: check.goods("as a density", goods_of(record.density))?,
        colonist_tax: tax(record.colonist_tax, check),
        colonist_happiness: happiness(record.colonist_happiness, check),
        natives: natives(record, check)?,
        structures: Structures {
            mines: check.count("mines", mines)?,
            factories: check.count("factories", factories)?,
            defense: check.count("defense", defense)?,
        },
        ..Planet::barren(site.id, site.position())
    })
}

fn natives(record: &PlanetRecord, check: &mut Checker<'_>) -> Result<Natives, FileError> {
    let number = check.within("the native race", record.native_race, 0..=9)?;
    let race = NativeRace::LIVING.into_iter().find(|race| *race as i64 == number);
    let clans = check.count("native clans", record.native_clans)?;
    if race.is_none() && clans > 0 {
        check.mention("natives of no race are removed");
    }
    Ok(Natives {
        race: race.unwrap_or_default(),
        government: Government::clamped(check.fit(
            "government",
            record.government,
            Government::RANGE,
        )),
        clans: race.map_or(0, |_| clans),
        tax: tax(record.native_tax, check),
        happiness: happiness(record.native_happiness, check),
    })
}

fn tax(rate: Word, check: &mut Checker<'_>) -> TaxRate {
    TaxRate::clamped(check.fit("a tax rate", rate, TaxRate::RANGE))
}

fn happiness(level: Word, check: &mut Checker<'_>) -> Happiness {
    Happiness::clamped(check.fit("happiness", level, Happiness::RANGE))
}

/// The base that `builder` has kept, whose slots its hulls go by.
pub(super) fn base(
    record: &BaseRecord,
    builder: Seat,
    rules: &Rules,
    check: &mut Checker<'_>,
) -> Result<Starbase, FileError> {
    check.within("the id", record.id, check.id.into()..=check.id.into())?;
    let TechLevels { hull, engine, beam, torpedo } = record.tech;
    let [hull, engine, beam, torpedo] = [hull, engine, beam, torpedo]
        .map(|level| TechLevel::clamped(check.fit("a tech level", level, TechLevel::RANGE)));
    let slots = rules.numbering.hull_slots[builder];
    let storage = Storage {
        hulls: parts(&record.hulls, |number| slots[usize::from(number) - 1], check)?,
        engines: parts(&record.engines, |number| Some(EngineId(number)), check)?,
        beams: parts(&record.beams, |number| Some(BeamId(number)), check)?,
        launchers: parts(&record.launchers, |number| Some(TorpedoId(number)), check)?,
        torpedoes: parts(&record.torpedoes, |number| Some(TorpedoId(number)), check)?,
    };
    let list = &rules.ship_list;
    let build_order = record.build_order.design(builder, &rules.numbering);
    let build_order = build_order
        .filter(|design| is_buildable(design, list) && storage.holds(&design.parts(list)));
    if build_order.is_none() && record.build_order.hull_slot != 0 {
        check.mention("a build order whose parts are not in store is dropped");
    }
    let mission = usize::try_from(record.mission).ok().and_then(|it| BASE_MISSIONS.get(it));
    if mission.is_none() {
        check.mention(format_args!("mission {} is not played, and is cleared", record.mission));
    }
    if record.yard_action != 0 && record.yard_ship != 0 {
        check.mention("an order to fix or recycle a ship is dropped");
    }
    Ok(Starbase {
        tech: Tech { hull, engine, beam, torpedo },
        defense: check.fit("defense", record.defense, 0..=Starbase::MAX_DEFENSE),
        damage: check.fit("damage", record.damage, 0..=100),
        fighters: check.fit("the count of fighters", record.fighters, 0..=Starbase::MAX_FIGHTERS),
        storage,
        mission: mission.copied().unwrap_or_default(),
        build_order,
        ..Starbase::default()
    })
}

fn parts<Id: Copy + Ord>(
    counts: &[Word],
    id: impl Fn(u16) -> Option<Id>,
    check: &mut Checker<'_>,
) -> Result<Parts<Id>, FileError> {
    let mut parts = Parts::default();
    for (number, count) in (1..).zip(counts).filter(|(_, count)| **count != 0) {
        let count = check.count("a stock of parts", *count)?;
        match id(number) {
            Some(id) => {
                parts.add(id, check.fit("a stock of parts", count, 0..=Starbase::MAX_STORED))
            }
            None => check.mention("hulls in an empty slot of truehull.dat are removed"),
        }
    }
    Ok(parts)
}
