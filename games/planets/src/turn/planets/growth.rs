//! Populations multiply as far as the climate lets them, and the Cyborg absorb natives.

use crate::arithmetic::{percent, round, round_even, round_up};
use crate::dialect::Dialect;
use crate::economy::{Colony, MAX_CLANS};
use crate::model::World;
use crate::race::{NativeRace, Race};
use crate::report::{People, Report};
use crate::turn::Run;
use crate::units::{Clans, Kilotons};

/// In Host and Nu the climate kills in the same step. In PHost that comes with the other losses.
pub(crate) fn grow(run: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        let Some(colony) = Colony::of(run.setup, planet) else { continue };
        let before = planet.stock.clans;
        let (clans, supplies) = match run.setup.dialect {
            Dialect::Phost => (grown(&colony, colony.phost_limit(planet.stock.supplies)), 0),
            Dialect::Thost => under_host(&colony),
            Dialect::Nu => under_nu(run, &colony),
        };
        if planet.natives.exist() {
            planet.natives.clans += colony.native_births();
        }
        planet.stock.clans = clans;
        planet.stock.supplies -= supplies;
        if clans < before {
            let report = Report::ClimateDeaths {
                planet: planet.id,
                people: People::Colonists,
                clans: before - clans,
            };
            world.players.tell(planet.owner, report);
        }
        if supplies > 0 {
            world.players.tell(planet.owner, Report::SuppliesEaten { planet: planet.id, supplies });
        }
    }
}

/// The colony after its births, which stop at `limit`.
fn grown(colony: &Colony<'_>, limit: Clans) -> Clans {
    let clans = colony.planet.stock.clans;
    (clans + colony.births()).min(limit.max(clans))
}

/// The new population, and the supplies eaten.
fn under_host(colony: &Colony<'_>) -> (Clans, Kilotons) {
    let stock = &colony.planet.stock;
    let (mut limit, mut eaten) = (colony.host_limit(), 0);
    if stock.clans > limit && colony.eats_supplies() {
        eaten = round_even(40 + stock.clans - limit, 40).min(stock.supplies);
        limit = round_even(40 * limit + stock.supplies - eaten, 40);
    }
    ((stock.clans + colony.births()).min(limit).min(MAX_CLANS), eaten)
}

fn under_nu(run: &Run<'_>, colony: &Colony<'_>) -> (Clans, Kilotons) {
    let stock = &colony.planet.stock;
    let (mut limit, mut eaten) = (colony.climate_limit(), 0);
    if stock.clans <= limit {
        return (grown(colony, limit), 0);
    }
    if colony.eats_supplies() {
        eaten = (1 + (stock.clans - limit) / 400).min(stock.supplies);
        limit += round(stock.supplies - eaten, 4);
    }
    let deaths =
        round_up((stock.clans - limit).max(0) * run.config.climate_death_rate[colony.owner], 100);
    (stock.clans - deaths, eaten)
}

pub(crate) fn assimilate(run: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        if let Some(owner) = planet.owner
            && run.setup.race(owner) == Race::Cyborg
            && planet.natives.race != NativeRace::Amorphous
            && let converts = percent(planet.stock.clans, run.config.borg_assimilation_rate[owner])
            && let clans @ 1.. = converts.min(planet.natives.clans)
        {
            planet.stock.clans += clans;
            planet.natives.set_clans(planet.natives.clans - clans);
            world.players.tell(owner, Report::Assimilated { planet: planet.id, clans });
        }
    }
}
