//! What the command tells of a universe.

use std::path::Path;

use itertools::Itertools;
use orrery_planets::master::{Prospects, Start, Universe, UniversePlanet};
use orrery_planets::settings::Settings;

pub(super) fn summary(universe: &Universe, seed: u64, out: &Path) -> String {
    let row = |(prospects, start): (&Prospects, &Start)| {
        let Prospects { seat, homeworld, minerals, native_tax, .. } = prospects;
        let home = &universe.planets[homeworld.0 as usize - 1].name;
        let race = start.race.map_or_else(|| "any".to_owned(), |race| race.to_string());
        let race = race + if start.computer { ", bot" } else { "" };
        let (near, wide) = (prospects.planets_within_81, prospects.planets_within_162);
        format!(
            "{:>4}  {race:<15}  {:>5} {home:<20}  {near:>5}  {wide:>6}  {minerals:>8}  {native_tax:>10}\n",
            seat.0, homeworld.0
        )
    };
    format!(
        "Wrote {}: {} planets and {} wormholes on {} by {} ly, from seed {seed}\n\n\
         {:51}Planets within  Within 162 ly\n\
         Seat  Race             Homeworld                   81 ly  162 ly  Minerals  Native tax\n{}",
        out.display(),
        universe.planets.len(),
        universe.wormholes.len(),
        universe.map.width(),
        universe.map.height(),
        "",
        universe.fairness.iter().zip(&universe.starts).map(row).join("")
    )
}

pub(super) fn details(universe: &Universe, settings: &Settings) -> serde_json::Result<String> {
    let planet = |planet: &UniversePlanet| {
        let UniversePlanet { id, name, climate, core, .. } = planet;
        let natives = planet.leading_natives();
        let natives = natives.map(|(race, clans)| format!(", {clans} clans of {race} natives"));
        format!(
            "Planet {id}, {name}, at {}: climate {climate}, core {} kt{}\n",
            planet.position(),
            core.amounts().iter().sum::<i64>(),
            natives.unwrap_or_default()
        )
    };
    let wormholes = universe.wormholes.iter().map(|wormhole| {
        format!("Wormhole from {} to {}: mass {}\n", wormhole.entry, wormhole.exit, wormhole.mass)
    });
    let objects = universe.planets.iter().map(planet).chain(wormholes).join("");
    Ok(format!("\nSettings given: {}\n{objects}", serde_json::to_string(settings)?))
}
