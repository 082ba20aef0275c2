//! People grow more or less content.

use std::collections::BTreeMap;

use crate::economy::{Colony, native_happiness_change};
use crate::model::{Mission, World};
use crate::report::{People, Report};
use crate::turn::Run;
use crate::units::{Happiness, TaxRate};

pub(crate) fn hiss(run: &Run<'_>, world: &mut World) {
    let most = if run.setup.dialect.is_phost() { run.config.max_ships_hissing } else { i64::MAX };
    let mut hissers = BTreeMap::new();
    for ship in
        world.ships.values().filter(|ship| ship.is_on(Mission::Hiss) && ship.design.beams > 0)
    {
        let Some(planet) = run.orbited(&mut world.planets, ship) else { continue };
        let count = hissers.entry(planet.id).or_insert(0);
        if !run.config.allow_hiss || *count == most {
            continue;
        }
        *count += 1;
        let happiness = run.config.hiss_effect_rate[ship.owner];
        if planet.owner.is_some() {
            planet.colonist_happiness.shift(happiness);
        }
        if planet.natives.exist() {
            planet.natives.happiness.shift(happiness);
        }
        let report = Report::Hissed { ship: ship.id, planet: planet.id, happiness };
        world.players.tell_both(ship.owner, planet.owner, report);
    }
}

pub(crate) fn change(run: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        let (id, owner) = (planet.id, planet.owner);
        let colony = Colony::of(run.setup, planet);
        let highest_tax = colony.map_or(TaxRate::MIN, |colony| colony.highest_tax());
        let mut levy =
            |people, tax: TaxRate, happiness: Happiness, change: &dyn Fn(TaxRate) -> i64| {
                let is_refused = happiness.get() < 30 && tax > TaxRate::MIN;
                let tax = if is_refused { TaxRate::MIN } else { tax.min(highest_tax) };
                let happiness = Happiness::clamped(happiness.get() + change(tax));
                if is_refused {
                    world.players.tell(owner, Report::TaxRefused { planet: id, people });
                }
                if happiness.riots() {
                    world.players.tell(owner, Report::Riots { planet: id, people, happiness });
                }
                (tax, happiness)
            };
        if let Some(colony) = colony {
            let change = |tax| colony.happiness_change(tax);
            (planet.colonist_tax, planet.colonist_happiness) =
                levy(People::Colonists, planet.colonist_tax, planet.colonist_happiness, &change);
        }
        if planet.natives.exist() {
            let change = |tax| native_happiness_change(run.setup.dialect, planet, tax);
            (planet.natives.tax, planet.natives.happiness) =
                levy(People::Natives, planet.natives.tax, planet.natives.happiness, &change);
        }
    }
}
