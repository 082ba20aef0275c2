//! The question `battle`.

use orrery_ruleset::{Faults, Pointer, Seat, read_json};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::battle::{self, Armed, Matchup, Powers, Side, Sides, Unit};
use crate::config::Options;
use crate::dialect::Dialect;
use crate::race::Race;
use crate::setup::Setup;

/// Above what any ship list gives, and keeps every product within 64 bits.
const MAX_FIGURE: i64 = 1_000_000;
const MAX_POWER: i64 = 32_767;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    dialect: Dialect,
    #[serde(default)]
    config: Options,
    seed: u16,
    left: GivenUnit,
    right: GivenUnit,
}

/// A unit as a recording holds it, in the seat of its race's number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GivenUnit {
    race: Race,
    mass: i64,
    shield: i64,
    damage: i64,
    crew: i64,
    beam_type: u16,
    beams: i64,
    torpedo_type: u16,
    launchers: i64,
    torpedoes: i64,
    bays: i64,
    fighters: i64,
    planet: bool,
    /// Replaces the listed powers.
    beam: Option<Powers>,
    /// Replaces the listed powers.
    torpedo: Option<Powers>,
}

/// The ticks, and what is left of each unit.
pub(super) fn answer(input: &Value) -> Result<Value, Faults> {
    let Question { dialect, config, seed, left, right } = read_json(input)?;
    let (matchup, _) = matchup(dialect, &config, &Sides { left, right })?;
    let too_long = || Faults::one("/config", "these options make the battle too long to fight");
    matchup.fight(seed, battle::MAX_WORK).map(|outcome| json!(outcome)).ok_or_else(too_long)
}

/// The match-up of a question, and its units.
pub(super) fn matchup(
    dialect: Dialect,
    config: &Options,
    given: &Sides<GivenUnit>,
) -> Result<(Matchup, Sides<Unit>), Faults> {
    let setup = super::setup(dialect, config, Vec::new())?;
    let armed = given.map(|unit| unit.armed(&setup));
    let mut faults = Faults::default();
    for (side, key) in [(Side::Left, "left"), (Side::Right, "right")] {
        check(&armed[side], dialect, Pointer::Root.key(key), &mut faults);
    }
    if given.left.planet {
        faults.add("/left/planet", "only the right unit can be a planet");
    }
    faults.or(())?;
    Ok((Matchup::of_armed(&setup, &armed), armed.map(|armed| armed.unit)))
}

impl GivenUnit {
    fn armed(&self, setup: &Setup) -> Armed {
        let unit = Unit {
            seat: Seat(self.race as u8),
            race: self.race,
            mass: self.mass,
            shield: self.shield,
            damage: self.damage,
            crew: self.crew,
            beam_type: self.beam_type,
            beams: self.beams,
            torpedo_type: self.torpedo_type,
            launchers: self.launchers,
            torpedoes: self.torpedoes,
            bays: self.bays,
            fighters: self.fighters,
            planet: self.planet,
        };
        let listed = Armed::new(unit, &setup.ship_list);
        let beam = self.beam.unwrap_or(listed.beam);
        Armed { unit, beam, torpedo: self.torpedo.unwrap_or(listed.torpedo) }
    }
}

fn check(armed: &Armed, dialect: Dialect, at: Pointer<'_>, faults: &mut Faults) {
    let (unit, weapons) = (&armed.unit, battle::max_weapons(dialect));
    for (key, value, range) in [
        ("mass", unit.mass, 1..=MAX_FIGURE),
        ("shield", unit.shield, 0..=if dialect.is_phost() { 100 } else { MAX_FIGURE }),
        ("damage", unit.damage, 0..=9999),
        ("crew", unit.crew, 0..=MAX_FIGURE),
        ("beam_type", unit.beam_type.into(), i64::from(unit.beams > 0)..=10),
        ("beams", unit.beams, 0..=weapons),
        ("torpedo_type", unit.torpedo_type.into(), i64::from(unit.launchers > 0)..=10),
        ("launchers", unit.launchers, 0..=weapons),
        ("torpedoes", unit.torpedoes, 0..=MAX_FIGURE),
        ("bays", unit.bays, 0..=if dialect.is_phost() { 50 } else { MAX_FIGURE }),
        ("fighters", unit.fighters, 0..=MAX_FIGURE),
    ] {
        faults.within(at.key(key), value, range);
    }
    for (key, powers) in [("beam", armed.beam), ("torpedo", armed.torpedo)] {
        faults.within(at.key(key).key("kill"), powers.kill, 0..=MAX_POWER);
        faults.within(at.key(key).key("damage"), powers.damage, 0..=MAX_POWER);
    }
}
