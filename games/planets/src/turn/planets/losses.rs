//! Planets lose people and structures: to climate, neglect, riots, civil war and hungry natives.

use crate::arithmetic::percent;
use crate::economy::{Colony, MAX_CLANS, structure_limits};
use crate::model::{Planet, Players, Structures, World};
use crate::race::NativeRace;
use crate::report::{People, Report};
use crate::turn::{Run, fate};
use crate::units::{Clans, Happiness};

pub(crate) fn suffer(run: &Run<'_>, world: &mut World) {
    let players = &mut world.players;
    for planet in world.planets.values_mut() {
        let (id, owner, structures) = (planet.id, planet.owner, planet.structures);
        if run.setup.dialect.is_phost() {
            endure_climate(run, planet, players);
        }
        decay(run, planet);

        let before = [planet.stock.clans, planet.natives.clans];
        if run.setup.dialect.is_phost() {
            revolt_in_phost(planet)
        } else {
            revolt_in_host(planet)
        }
        if planet.structures != structures {
            let lost = structures.zip(planet.structures, |before, after| before - after);
            players.tell(owner, Report::StructuresLost { planet: id, lost });
        }
        let (clans, native_clans) =
            (before[0] - planet.stock.clans, before[1] - planet.natives.clans);
        if clans + native_clans > 0 {
            players.tell(owner, Report::CivilWar { planet: id, clans, native_clans });
        }

        if let clans @ 1.. = appetite(run, planet).min(planet.stock.clans) {
            planet.stock.clans -= clans;
            players.tell(owner, Report::ClansEaten { planet: id, clans });
        }
        fate::abandon_if_empty(planet, players, world.turn);
    }
}

fn endure_climate(run: &Run<'_>, planet: &mut Planet, players: &mut Players) {
    let Some(colony) = Colony::of(run.setup, planet) else { return };
    let (config, owner, id) = (run.config, colony.owner, planet.id);
    let mut die = |people, alive: Clans, limit: Clans, rate| {
        let clans = match alive - MAX_CLANS {
            excess @ 1.. => excess,
            _ if config.climate_limits_population => percent(alive, rate).min(alive - limit).max(0),
            _ => 0,
        };
        if clans > 0 {
            players.tell(owner, Report::ClimateDeaths { planet: id, people, clans });
        }
        alive - clans
    };
    let (stock, natives) = (planet.stock, planet.natives);
    let clans = die(
        People::Colonists,
        stock.clans,
        colony.phost_limit(stock.supplies),
        config.climate_death_rate[owner],
    );
    let native_clans = if natives.exist() {
        die(People::Natives, natives.clans, colony.native_limit(), config.native_climate_death_rate)
    } else {
        0
    };
    if colony.eats_supplies()
        && config.climate_limits_population
        && let crowd @ 1.. = 100 * clans - colony.phost_people()
        && let supplies @ 1.. = (crowd / 4000 + 1).min(stock.supplies)
    {
        planet.stock.supplies -= supplies;
        players.tell(owner, Report::SuppliesEaten { planet: id, supplies });
    }
    planet.stock.clans = clans;
    planet.natives.set_clans(native_clans);
}

fn decay(run: &Run<'_>, planet: &mut Planet) {
    let config = run.config;
    let rate = planet
        .owner
        .map_or(config.structure_decay_on_unowned, |owner| config.structure_decay_per_turn[owner]);
    let limits = structure_limits(run.setup.dialect, planet.stock.clans);
    planet.structures =
        planet.structures.zip(limits, |count, limit| count.min(limit).max(count - rate));
}

/// The happiness of the colonists and of the natives, where there are any.
fn moods(planet: &Planet) -> [Option<Happiness>; 2] {
    [
        (planet.stock.clans > 0).then_some(planet.colonist_happiness),
        planet.natives.exist().then_some(planet.natives.happiness),
    ]
}

fn wreck(structures: &mut Structures, mines: i64, factories: i64) {
    *structures = structures
        .zip(Structures { mines, factories, defense: 0 }, |count, lost| (count - lost).max(0));
}

fn revolt_in_phost(planet: &mut Planet) {
    let moods = moods(planet);
    if moods.into_iter().flatten().any(Happiness::riots) {
        wreck(&mut planet.structures, 10, 10);
    }
    let [colonists, natives] =
        moods.map(|mood| mood.map(|mood| 40 - mood.get()).filter(|rage| *rage > 20));
    let survivors = |clans: Clans, own_rage: Option<i64>, other_rage: Option<i64>| {
        let people = 100 * clans;
        let deaths = own_rage
            .map(|rage| people * rage / 500)
            .or(other_rage.map(|rage| people * rage / 2500));
        (people - deaths.unwrap_or(0)) / 100
    };
    planet.stock.clans = survivors(planet.stock.clans, colonists, natives);
    planet.natives.set_clans(survivors(planet.natives.clans, natives, colonists));
}

fn revolt_in_host(planet: &mut Planet) {
    for (mood, (mines, factories)) in moods(planet).into_iter().zip([(10, 8), (5, 3)]) {
        if mood.is_some_and(Happiness::riots) {
            wreck(&mut planet.structures, mines, factories);
        }
        if mood.is_some_and(|mood| mood.get() < 0) {
            wreck(&mut planet.structures, 10, 8);
            let survivors = |clans| (percent(clans, 70) - 100).max(0);
            planet.stock.clans = survivors(planet.stock.clans);
            if planet.natives.race != NativeRace::Amorphous {
                planet.natives.set_clans(survivors(planet.natives.clans));
            }
        }
    }
}

/// The clans that Amorphous natives eat.
fn appetite(run: &Run<'_>, planet: &Planet) -> Clans {
    match planet.natives.happiness.get() {
        _ if !planet.natives.are(NativeRace::Amorphous) => 0,
        happiness if !run.setup.dialect.is_phost() => (95 - happiness).max(5),
        70.. => 5,
        50.. => 20,
        _ => 40,
    }
}
