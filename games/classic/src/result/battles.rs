//! The battles of a view, for a client to fight again.

use orrery_planets::battle::{Side, Unit};
use orrery_planets::dialect::Dialect;
use orrery_planets::model::{Battle, Combatant, Party};
use orrery_planets::setup::Setup;
use orrery_planets::view::View;

use crate::bytes::word;
use crate::records::{BattleRecord, UnitRecord, combatant};
use crate::text::Text;

/// What the first battle's seed and signature add up to, if PHost fought it.
const PHOST_SUM: u16 = 48_879;
/// The first battle's signature, if Planets Nu fought it.
const NU_SIGNATURE: u16 = u16::from_le_bytes(*b"NU");
const PLANET_PICTURE: u8 = 200;

pub(super) fn of(setup: &Setup, view: &View) -> Vec<BattleRecord> {
    let mut records: Vec<_> = view.battles.iter().map(|battle| record(setup, battle)).collect();
    if let Some(first) = records.first_mut() {
        first.signature = match setup.dialect {
            Dialect::Phost => PHOST_SUM.wrapping_sub(first.seed),
            Dialect::Thost => 0,
            Dialect::Nu => NU_SIGNATURE,
        };
    }
    records
}

fn record(setup: &Setup, battle: &Battle) -> BattleRecord {
    let units = battle.recording.units;
    BattleRecord {
        seed: battle.recording.seed,
        signature: 0,
        flags: 0,
        against_planet: units.right.planet.into(),
        masses: Side::BOTH.map(|side| word(units[side].mass)),
        units: Side::BOTH.map(|side| unit(setup, &battle.parties[side], &units[side])),
        shields: Side::BOTH.map(|side| word(units[side].shield)),
    }
}

fn unit(setup: &Setup, party: &Party, unit: &Unit) -> UnitRecord {
    let byte = |value: i64| u8::try_from(value).unwrap_or(u8::MAX);
    let name = match party.id {
        Combatant::Ship(id) => party.name.clone().unwrap_or_else(|| format!("Ship {id}")),
        Combatant::Planet(id) => setup.site(id).map(|site| site.name.clone()).unwrap_or_default(),
    };
    let picture = party.hull.map(|hull| byte(setup.ship_list[hull].picture.into()));
    // The original host takes the owner for a whole word.
    let names_race = setup.dialect.is_phost() && unit.race as u8 != unit.seat.0;
    UnitRecord {
        name: Text::new(&name),
        damage: word(unit.damage),
        crew: word(unit.crew),
        id: combatant(party.id),
        owner: unit.seat.0,
        race: if names_race { unit.race as u8 } else { 0 },
        picture: picture.unwrap_or(PLANET_PICTURE),
        hull: party.hull.map_or(0, |hull| byte(hull.0.into())),
        beam_type: word(unit.beam_type),
        beams: byte(unit.beams),
        experience: 0,
        bays: word(unit.bays),
        torpedo_type: word(unit.torpedo_type),
        ammunition: word(if unit.planet || unit.bays > 0 { unit.fighters } else { unit.torpedoes }),
        launchers: byte(unit.launchers),
        planet_torpedoes: if unit.planet { byte(unit.torpedoes) } else { 0 },
    }
}
