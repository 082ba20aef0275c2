//! Each minefield takes its friendly codes from its owner's planets.

use crate::model::World;
use crate::space::SpatialIndex;
use crate::turn::Run;

pub(in crate::turn) fn assign(run: &Run<'_>, world: &mut World) {
    if world.minefields.is_empty() {
        return;
    }
    let mut empires = run.setup.seats.map(|_, _| (Vec::new(), None));
    for planet in world.planets.values() {
        let Some(owner) = planet.owner else { continue };
        let (places, master_code) = &mut empires[owner];
        places.push((planet.id, planet.position));
        if planet.code.is_minefield_master() {
            *master_code = Some(planet.code);
        }
    }
    let index = |places: &[_]| SpatialIndex::new(run.setup.space, places.iter().copied());
    let empires = empires.map(|_, (places, master_code)| (index(places), *master_code));
    for field in world.minefields.values_mut() {
        let (planets, master_code) = &empires[field.owner];
        field.code_planet = planets.nearest(field.centre);
        field.codes = [field.code_planet.map(|id| world.planets[&id].code), *master_code];
    }
}
