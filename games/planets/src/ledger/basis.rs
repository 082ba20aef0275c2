//! The figures that went into the main formulas, and the functions that pick them for a phase.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::figures::{PlanetFigure, ShipFigure};
use crate::arithmetic::round;
use crate::economy::{Colony, structure_limits};
use crate::goods::Good;
use crate::model::{Mission, Planet, Ship};
use crate::race::NativeRace;
use crate::setup::Setup;
use crate::ship_list::HullFunction;
use crate::space::Point;

/// Stored ledgers hold these with their fields in order, so a variant's fields never change.
#[derive(Clone, Debug, Display, PartialEq, Serialize, Deserialize)]
pub(crate) enum Basis {
    #[display("{mines} mines at density {density} and a rate of {rate}%, with {ground} to be had")]
    Mining { mines: i64, density: i64, rate: i64, ground: i64 },
    #[display("{mined} mined, and {formed} newly formed")]
    Ore { mined: i64, formed: i64 },
    #[display("{factories} factories{}", aside(*bovinoids, format_args!(" and {bovinoids} Bovinoid clans")))]
    Supplies { factories: i64, bovinoids: i64 },
    #[display("tax {tax}% on {clans} clans at {temperature}°, with {industry} mines and factories")]
    Mood { tax: i64, clans: i64, temperature: i64, industry: i64 },
    #[display(
        "tax {tax}% on {clans} clans under government {government}, with {industry} mines and factories"
    )]
    NativeMood { tax: i64, clans: i64, government: i64, industry: i64 },
    #[display(
        "{colonists_owe} due from {clans} clans at {tax}%{}{}",
        aside(*native_clans, format_args!(", and {natives_owe} from {native_clans} native clans at {native_tax}%")),
        aside(*unpaid, format_args!("; {unpaid} not collected"))
    )]
    Taxes {
        clans: i64,
        tax: i64,
        colonists_owe: i64,
        native_clans: i64,
        native_tax: i64,
        natives_owe: i64,
        unpaid: i64,
    },
    #[display(
        "{}% growth at {temperature}°, tax {tax}%; the climate bears {limit}",
        *per_mille as f64 / 10.0
    )]
    Growth { clans: i64, per_mille: i64, temperature: i64, tax: i64, limit: i64 },
    #[display("{clans} clans at {temperature}°, where the climate bears {limit}")]
    Crowding { clans: i64, temperature: i64, limit: i64 },
    #[display(
        "{clans} clans where the climate bears {limit}, at a lowest happiness of {happiness}{}",
        aside(*amorphous, format_args!(", among {amorphous} Amorphous clans"))
    )]
    Deaths { clans: i64, limit: i64, happiness: i64, amorphous: i64 },
    #[display("{clans} clans keep up {limit}, at a lowest happiness of {happiness}")]
    Decay { clans: i64, limit: i64, happiness: i64 },
    #[display(
        "{light_years} light years at warp {warp} with {mass} kt, on engines of type {engine}{}{}",
        aside(*towing, format_args!(", towing ship {towing}")),
        aside(*scoop_rate, format_args!(", scooping {scoop_rate} kt a light year"))
    )]
    Flight { light_years: i64, warp: i64, mass: i64, engine: i64, towing: i64, scoop_rate: i64 },
    #[display("towed for {light_years} light years")]
    Tow { light_years: i64 },
    #[display("cloaking a hull of {hull_mass} kt, at {rate} for each 100")]
    Cloak { hull_mass: i64, rate: i64 },
}

/// Words that are left out when their figure is 0.
fn aside(figure: i64, words: impl ToString) -> String {
    if figure == 0 { String::new() } else { words.to_string() }
}

/// Explains a figure from the planet as a phase has left it, and its figures before that.
pub(crate) type OfPlanet = fn(&Setup, &Planet, PlanetFigure, &[i64]) -> Option<Basis>;
pub(crate) type OfShip = fn(&Setup, &Ship, ShipFigure, &[i64]) -> Option<Basis>;

/// For a phase whose name says it all.
pub(crate) fn none<Object, Figure>(_: &Setup, _: &Object, _: Figure, _: &[i64]) -> Option<Basis> {
    None
}

pub(crate) fn production(
    setup: &Setup,
    planet: &Planet,
    figure: PlanetFigure,
    before: &[i64],
) -> Option<Basis> {
    use PlanetFigure::*;
    let natives = &planet.natives;
    let (mineral, surface, ground) = match figure {
        Neutronium | GroundNeutronium => (Good::Neutronium, Neutronium, GroundNeutronium),
        Tritanium | GroundTritanium => (Good::Tritanium, Tritanium, GroundTritanium),
        Duranium | GroundDuranium => (Good::Duranium, Duranium, GroundDuranium),
        Molybdenum | GroundMolybdenum => (Good::Molybdenum, Molybdenum, GroundMolybdenum),
        _ => {
            let bovinoids = if natives.are(NativeRace::Bovinoid) { natives.clans } else { 0 };
            return Some(Basis::Supplies { factories: planet.structures.factories, bovinoids });
        }
    };
    let ground = before[ground as usize];
    if figure != surface {
        let mined = planet.stock[mineral] - before[surface as usize];
        return Some(Basis::Ore { mined, formed: planet.ground[mineral] - ground + mined });
    }
    let help = 1 + i64::from(natives.are(NativeRace::Reptilian));
    let rate = setup.config.race_mining_rate[planet.owner?] * help;
    let (mines, density) = (planet.structures.mines, planet.density[mineral]);
    Some(Basis::Mining { mines, density, rate, ground })
}

pub(crate) fn happiness(
    _: &Setup,
    planet: &Planet,
    figure: PlanetFigure,
    _: &[i64],
) -> Option<Basis> {
    let (natives, industry) = (&planet.natives, planet.structures.industry());
    match figure {
        PlanetFigure::ColonistHappiness => Some(Basis::Mood {
            tax: planet.colonist_tax.get(),
            clans: planet.stock.clans,
            temperature: planet.temperature.get(),
            industry,
        }),
        PlanetFigure::NativeHappiness => Some(Basis::NativeMood {
            tax: natives.tax.get(),
            clans: natives.clans,
            government: natives.government.get(),
            industry,
        }),
        _ => None,
    }
}

pub(crate) fn taxes(
    setup: &Setup,
    planet: &Planet,
    figure: PlanetFigure,
    before: &[i64],
) -> Option<Basis> {
    let (colony, natives) = (Colony::of(setup, planet)?, &planet.natives);
    let colonists_owe = colony.colonist_tax_due(planet.colonist_tax);
    let natives_owe = colony.native_tax_due(natives.tax);
    Some(Basis::Taxes {
        clans: planet.stock.clans,
        tax: planet.colonist_tax.get(),
        colonists_owe,
        native_clans: natives.clans,
        native_tax: natives.tax.get(),
        natives_owe,
        unpaid: colonists_owe + natives_owe - (planet.stock.megacredits - before[figure as usize]),
    })
}

pub(crate) fn growth(
    setup: &Setup,
    planet: &Planet,
    figure: PlanetFigure,
    before: &[i64],
) -> Option<Basis> {
    let (colony, temperature) = (Colony::of(setup, planet)?, planet.temperature.get());
    let (clans, limit) = people(&colony, figure, before);
    let (now, tax) = match figure {
        PlanetFigure::NativeClans => (planet.natives.clans, planet.natives.tax.get()),
        _ => (planet.stock.clans, planet.colonist_tax.get()),
    };
    Some(if figure == PlanetFigure::Supplies || now < clans {
        Basis::Crowding { clans, temperature, limit }
    } else {
        let per_mille = round(1000 * (now - clans), clans.max(1));
        Basis::Growth { clans, per_mille, temperature, tax, limit }
    })
}

pub(crate) fn losses(
    setup: &Setup,
    planet: &Planet,
    figure: PlanetFigure,
    before: &[i64],
) -> Option<Basis> {
    let natives = &planet.natives;
    let (clans, limit) = people(&Colony::of(setup, planet)?, figure, before);
    let had_natives = before[PlanetFigure::NativeClans as usize] > 0;
    let lowest = planet.colonist_happiness.min(natives.happiness);
    let happiness = if had_natives { lowest } else { planet.colonist_happiness }.get();
    let kept_up = structure_limits(setup.dialect, planet.stock.clans);
    let decay = |limit| Basis::Decay { clans: planet.stock.clans, limit, happiness };
    Some(match figure {
        PlanetFigure::Mines => decay(kept_up.mines),
        PlanetFigure::Factories => decay(kept_up.factories),
        PlanetFigure::Defense => decay(kept_up.defense),
        PlanetFigure::Supplies => {
            Basis::Crowding { clans, temperature: planet.temperature.get(), limit }
        }
        PlanetFigure::Clans | PlanetFigure::NativeClans => {
            let is_prey = figure == PlanetFigure::Clans && natives.are(NativeRace::Amorphous);
            let amorphous = if is_prey { natives.clans } else { 0 };
            Basis::Deaths { clans, limit, happiness, amorphous }
        }
        _ => return None,
    })
}

/// The clans that a figure concerns, as they were, and how many of them the climate bears.
fn people(colony: &Colony<'_>, figure: PlanetFigure, before: &[i64]) -> (i64, i64) {
    match figure {
        PlanetFigure::NativeClans => (before[figure as usize], colony.native_limit()),
        _ => (before[PlanetFigure::Clans as usize], colony.climate_limit()),
    }
}

pub(crate) fn movement(
    setup: &Setup,
    ship: &Ship,
    figure: ShipFigure,
    before: &[i64],
) -> Option<Basis> {
    use ShipFigure::{Fuel, Mass, Warp, X, Y};
    let from = Point::new(before[X as usize], before[Y as usize]);
    if !matches!(figure, X | Y | Fuel | Mass) || from == ship.position {
        return None;
    }
    let light_years = setup.space.distance(from, ship.position).round() as i64;
    if ship.this_turn.tower.is_some() {
        return Some(Basis::Tow { light_years });
    }
    let scoops = ship.hull(&setup.ship_list).has(HullFunction::Ramscoop);
    Some(Basis::Flight {
        light_years,
        warp: before[Warp as usize],
        mass: before[Mass as usize],
        engine: ship.design.engine.0.into(),
        towing: ship.target_of(Mission::Tow).map_or(0, |towee| towee.0.into()),
        scoop_rate: if scoops { setup.config.ram_scoop_fuel_per_ly } else { 0 },
    })
}

pub(crate) fn cloak(setup: &Setup, ship: &Ship, _: ShipFigure, _: &[i64]) -> Option<Basis> {
    let hull_mass = ship.hull(&setup.ship_list).mass;
    Some(Basis::Cloak { hull_mass, rate: setup.config.cloak_fuel_burn[ship.owner] })
}
