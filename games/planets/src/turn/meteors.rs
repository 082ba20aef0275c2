//! Meteors bring ore, and the large ones ruin.

use orrery_ruleset::Rolls;

use super::{Run, fate};
use crate::arithmetic::percent;
use crate::goods::Goods;
use crate::model::{Planet, World};
use crate::report::Report;

pub(super) fn strike(run: &Run<'_>, world: &mut World) {
    let mut rolls = run.dice.rolls();
    let count = match run.config.large_meteors_impacting {
        0 => rolls.chance(run.config.random_meteor_rate).into(),
        fixed => fixed as usize,
    };
    if count == 0 {
        return;
    }
    let mut targets: Vec<&mut Planet> = world.planets.values_mut().collect();
    rolls.shuffle(&mut targets);
    targets.truncate(count);
    targets.sort_by_key(|planet| planet.id);
    for planet in targets {
        let mut rolls = run.rolls(planet.id);
        let ore = roll_ore(run.config.large_meteor_ore_ranges, &mut rolls);
        planet.ground += ore;
        devastate(planet, &mut rolls);
        world.players.tell_all(&Report::Meteor { planet: planet.id, ore });
        fate::abandon_if_empty(planet, &mut world.players, world.turn);
    }
}

pub(super) fn shower(run: &Run<'_>, world: &mut World) {
    if run.config.meteor_shower_odds == 0 {
        return;
    }
    for planet in world.planets.values_mut() {
        let mut rolls = run.rolls(planet.id);
        if rolls.chance(run.config.meteor_shower_odds) {
            let ore = roll_ore(run.config.meteor_shower_ore_ranges, &mut rolls);
            planet.ground += ore;
            world.players.tell(planet.owner, Report::MeteorShower { planet: planet.id, ore });
        }
    }
}

fn roll_ore(ranges: [i64; 8], rolls: &mut Rolls) -> Goods {
    let [neutronium, duranium, tritanium, molybdenum] =
        std::array::from_fn(|mineral| rolls.between(ranges[mineral], ranges[mineral + 4]));
    Goods { neutronium, tritanium, duranium, molybdenum, ..Goods::NONE }
}

fn devastate(planet: &mut Planet, rolls: &mut Rolls) {
    planet.structures = planet.structures.map(|count| percent(count, rolls.between(10, 100)));
    if planet.natives.exist() {
        planet.natives.happiness.shift(-rolls.between(50, 80));
        planet.natives.set_clans(percent(planet.natives.clans, rolls.between(1, 100)));
    }
    if planet.owner.is_some() {
        planet.colonist_happiness.shift(-rolls.between(50, 80));
        planet.stock.clans = percent(planet.stock.clans, rolls.between(10, 100));
    }
}
