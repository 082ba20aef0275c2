//! Each minefield takes its friendly codes from its owner's planets.

use std::collections::BTreeMap;

use crate::model::World;
use crate::space::SpatialIndex;
use crate::turn::Run;

pub(in crate::turn) fn assign(run: &Run<'_>, world: &mut World) {
    let mut empires = BTreeMap::new();
    for field in world.minefields.values_mut() {
        let (planets, master_code) = empires.entry(field.owner).or_insert_with(|| {
            let owned = || world.planets.values().filter(|planet| planet.is_owned_by(field.owner));
            let index = SpatialIndex::new(
                run.setup.space,
                owned().map(|planet| (planet.id, planet.position)),
            );
            (index, owned().map(|planet| planet.code).rfind(|code| code.is_minefield_master()))
        });
        field.code_planet = planets.nearest(field.centre);
        field.codes = [field.code_planet.map(|id| world.planets[&id].code), *master_code];
    }
}
