//! What a ship list that a host brings must keep to, so that every formula can rely on it.

use std::ops::RangeInclusive;

use orrery_ruleset::{Faults, Pointer};

use super::{Hull, ShipList};
use crate::battle::max_weapons;
use crate::dialect::Dialect;
use crate::goods::{Good, Goods};

/// The classic files hold each figure in 16 bits.
const FIGURE: RangeInclusive<i64> = 0..=32_767;
const POSITIVE: RangeInclusive<i64> = 1..=32_767;
const MAX_HULLS: usize = 999;
const MAX_NAME: usize = 40;

impl ShipList {
    /// Finds everything that would keep the list from being played in `dialect`.
    pub fn check(&self, dialect: Dialect) -> Result<(), Faults> {
        let mut faults = Faults::default();
        let found = &mut faults;
        check_cost(self.fighter_cost, Pointer::Root.key("fighter_cost"), found);
        check_list("races", &self.races, 11..=11, found, |race, at, found| {
            check_name(&race.short_name, at.key("short_name"), found);
            check_name(&race.adjective, at.key("adjective"), found);
            if found.within(at.key("hulls"), race.hulls.len(), 1..=MAX_HULLS).is_some() {
                for (index, hull) in race.hulls.iter().enumerate() {
                    found.within(at.key("hulls").index(index), hull.0.into(), 1..=self.hulls.len());
                }
            }
            (race.id as u16, &race.name)
        });
        check_list("hulls", &self.hulls, 1..=MAX_HULLS, found, |hull, at, found| {
            check_hull(hull, dialect, at, found);
            (hull.id.0, &hull.name)
        });
        check_list("engines", &self.engines, 9..=9, found, |engine, at, found| {
            check_cost(engine.cost, at.key("cost"), found);
            for (index, factor) in engine.fuel_factors.into_iter().enumerate() {
                found.within(at.key("fuel_factors").index(index), factor, 0..=i32::MAX.into());
            }
            (engine.id.0, &engine.name)
        });
        check_list("beams", &self.beams, 10..=10, found, |beam, at, found| {
            check_cost(beam.cost, at.key("cost"), found);
            for (key, value) in [("mass", beam.mass), ("kill", beam.kill), ("damage", beam.damage)]
            {
                found.within(at.key(key), value, FIGURE);
            }
            (beam.id.0, &beam.name)
        });
        check_list("torpedoes", &self.torpedoes, 10..=10, found, |torpedo, at, found| {
            check_cost(torpedo.launcher_cost, at.key("launcher_cost"), found);
            check_cost(torpedo.torpedo_cost, at.key("torpedo_cost"), found);
            if torpedo.torpedo_cost.bulk() == 0 {
                found.add(at.key("torpedo_cost"), "must include a mineral");
            }
            found.within(at.key("launcher_mass"), torpedo.launcher_mass, FIGURE);
            found.within(at.key("kill"), torpedo.kill, FIGURE);
            found.within(at.key("damage"), torpedo.damage, FIGURE);
            (torpedo.id.0, &torpedo.name)
        });
        faults.or(())
    }
}

/// Checks a list's length, and each entry by `check`, which gives back its id and name.
fn check_list<'a, T>(
    key: &str,
    entries: &'a [T],
    length: RangeInclusive<usize>,
    faults: &mut Faults,
    check: impl Fn(&'a T, Pointer<'_>, &mut Faults) -> (u16, &'a String),
) {
    let list = Pointer::Root.key(key);
    if !length.contains(&entries.len()) {
        let (least, most) = length.into_inner();
        let wanted = if least == most { most.to_string() } else { format!("{least} to {most}") };
        return faults.add(list, format_args!("must have {wanted} entries, has {}", entries.len()));
    }
    for (index, entry) in entries.iter().enumerate() {
        let at = list.index(index);
        let (id, name) = check(entry, at, faults);
        check_name(name, at.key("name"), faults);
        if usize::from(id) != index + 1 {
            faults.add(at.key("id"), format_args!("must be {}, its place in the list", index + 1));
        }
    }
}

fn check_hull(hull: &Hull, dialect: Dialect, at: Pointer<'_>, faults: &mut Faults) {
    let weapons = 0..=max_weapons(dialect);
    check_cost(hull.cost, at.key("cost"), faults);
    for (key, value, range) in [
        ("mass", hull.mass, POSITIVE),
        ("engines", hull.engines, 1..=100),
        ("crew", hull.crew, POSITIVE),
        ("fuel", hull.fuel, FIGURE),
        ("cargo", hull.cargo, FIGURE),
        ("bays", hull.bays, 0..=30),
        ("max_launchers", hull.max_launchers, weapons.clone()),
        ("max_beams", hull.max_beams, weapons),
    ] {
        faults.within(at.key(key), value, range);
    }
    if hull.bays > 0 && hull.max_launchers > 0 {
        faults.add(at.key("bays"), "a hull has bays or launchers, not both");
    }
    if hull.functions.len() > 32 {
        faults.add(at.key("functions"), "must have at most 32 entries");
    }
}

fn check_cost(cost: Goods, at: Pointer<'_>, faults: &mut Faults) {
    for (good, amount) in cost.iter() {
        if matches!(good, Good::Neutronium | Good::Clans | Good::Supplies) {
            faults.add(at.key(good.key()), "is no part of a price");
        } else {
            faults.within(at.key(good.key()), amount, FIGURE);
        }
    }
}

fn check_name(name: &str, at: Pointer<'_>, faults: &mut Faults) {
    faults.accept(at, crate::text::check_name(name, MAX_NAME));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::HullId;

    #[test]
    fn the_standard_list_suits_every_dialect() {
        for dialect in Dialect::ALL {
            assert_eq!(ShipList::standard().check(dialect), Ok(()));
        }
    }

    #[test]
    fn every_fault_of_a_list_is_named() {
        let mut list = ShipList::standard().clone();
        list.races[0].hulls[1] = HullId(106);
        list.hulls[2].mass = 0;
        list.hulls[3].max_beams = 15;
        list.engines.pop();

        assert_eq!(
            list.check(Dialect::Thost).unwrap_err().to_string(),
            "/races/0/hulls/1: must be 1 to 105, not 106; /hulls/2/mass: must be 1 to 32767, not 0; \
             /hulls/3/max_beams: must be 0 to 10, not 15; /engines: must have 9 entries, has 8"
        );
    }
}
