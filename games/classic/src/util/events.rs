//! The last turn's events that leave a mark on a client's map or in its history of ships.

use orrery_planets::battle::{Fate, Remains, Side};
use orrery_planets::model::Battle;
use orrery_planets::report::{Moment, Report};
use orrery_planets::space::Point;
use orrery_planets::view::View;

use super::{Kind, Records, state, text_file};
use crate::bytes::{Word, long, word};
use crate::records::{combatant, minerals, player};
use crate::text::Text;
use crate::{Files, PCONFIG};

pub(super) fn add(records: &mut Records, view: &View, specs: &Files) {
    let reports = || view.reports.iter().map(|news| &news.report);
    reports().for_each(|report| add_report(records, view, report));
    view.battles.iter().for_each(|battle| add_battle(records, battle));

    let entries = reports().filter_map(|report| match *report {
        Report::Queued { planet, hull, place, priority, .. } => {
            Some((word(planet.0), word(hull.0), word(place as i64), long(priority)))
        }
        _ => None,
    });
    records.add(Kind::BuildQueue, &entries.collect::<Vec<_>>());
    if reports().any(|report| matches!(report, Report::OptionsRequested { .. })) {
        let file = specs.get(PCONFIG).and_then(|options| text_file(PCONFIG, options));
        records.0.extend(file.unwrap_or_default());
    }
}

fn add_report(records: &mut Records, view: &View, report: &Report) {
    let place = |at: Point| [word(at.x), word(at.y)];
    let called = |name: &Option<String>| Text::<20>::new(name.as_deref().unwrap_or_default());
    match *report {
        Report::Explosion { ship, ref name, at } => {
            records.add(Kind::Explosion, &(place(at), word(ship.0), called(name)));
        }
        Report::MineHit { ship, ref name, at, damage, .. } => {
            records.add(Kind::MineHit, &(word(ship.0), place(at), word(damage), called(name)));
        }
        Report::MinesSwept { minefield, at, left: 0, .. } => {
            state::add_lost_minefield(records, view, minefield, at);
        }
        Report::Meteor { planet, ore } => {
            records.add(Kind::Meteor, &(word(planet.0), minerals(ore).map(long)));
        }
        Report::MeteorShower { planet, ore } => {
            records.add(Kind::MeteorShower, &(word(planet.0), minerals(ore).map(long)));
        }
        Report::Scrapped { ship, planet, .. } => {
            records.add(Kind::Recycled, &[ship.0, planet.0].map(word));
        }
        Report::Surrendered { ship, planet, from } => {
            if let Some(to) = view.planet(planet).and_then(|base| base.owner) {
                let change = (word(ship.0), player(from), word(planet.0), player(to));
                records.add(Kind::Surrender, &change);
            }
        }
        Report::ShipBuilt { planet, ship, clone_of, .. } => {
            let is_clone = Word::from(clone_of.is_some());
            records.add(Kind::ShipBuilt, &(word(ship.0), word(planet.0), is_clone));
        }
        Report::ShipGiven { ship, from, to } => {
            records.add(Kind::ShipGiven, &(word(ship.0), player(from), player(to)));
        }
        Report::PlanetGiven { planet, from, to } => {
            records.add(Kind::PlanetGiven, &(word(planet.0), player(from), player(to)));
        }
        Report::Boarded { ship, boarder, from, to } => {
            records.add(Kind::Boarded, &(word(ship.0), player(from), player(to), word(boarder.0)));
        }
        Report::GloryDevice { ship, at } => {
            records.add(Kind::GloryDevice, &(word(ship.0), place(at)));
        }
        Report::GloryHit { ship, ref name, hull, owner, at, damage } => {
            let victim = (player(owner), word(hull.0), called(name));
            records.add(Kind::GloryHit, &(word(ship.0), place(at), word(damage), victim));
        }
        Report::Exposed { ship, owner, at, moment, .. } => {
            let is_early = Word::from(moment == Moment::BeforeMovement);
            records.add(Kind::Exposed, &(word(ship.0), place(at), player(owner), is_early));
        }
        Report::Activity { old, decay, earned, new, .. } => {
            records.add(Kind::Activity, &[old, decay, earned, new].map(long));
        }
        _ => {}
    }
}

/// From this a client learns where a battle was.
fn add_battle(records: &mut Records, battle: &Battle) {
    let Battle { at, parties, recording, outcome } = battle;
    let both =
        |value: fn(&Remains) -> i64| Side::BOTH.map(|side| word(value(&outcome.units[side])));
    let fate = |unit: &Remains| match unit.fate {
        Fate::Survived => 0,
        Fate::Captured => 1,
        Fate::Destroyed => 2,
    };
    let content = (
        Side::BOTH.map(|side| combatant(parties[side].id)),
        Word::from(recording.units.right.planet),
        Side::BOTH.map(|side| player(recording.units[side].seat)),
        both(|unit| unit.damage),
        both(|unit| unit.torpedoes),
        both(|unit| unit.fighters),
        both(fate),
        [word(at.x), word(at.y)],
        recording.seed,
    );
    records.add(Kind::BattleResult, &content);
}
