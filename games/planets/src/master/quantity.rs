//! The numbers of a planet, as scripts and files name and limit them.

use std::ops::RangeInclusive;

use super::universe::KINDS_OF_CONTRABAND;
use super::{Deposit, UniversePlanet};
use crate::race::NativeRace;

/// The range of every stock and population.
pub(super) const AMOUNT: RangeInclusive<i64> = 0..=10_000_000;
const MINERAL_LETTERS: [char; 4] = ['N', 'D', 'T', 'M'];

/// One number of a planet. Those in lists carry their place, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    StarType,
    StarHeat,
    Climate,
    Hd,
    Inertia,
    Delta,
    Food,
    Med,
    Supplies,
    Government,
    Natives(usize),
    Contraband(usize),
    Density(usize),
    Ore(usize),
    Metal(usize),
    Core(usize),
}

use Quantity::*;

impl Quantity {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let single = [StarType, StarHeat, Climate, Hd, Inertia, Delta, Food, Med, Supplies];
        (single.into_iter().chain([Government]))
            .chain((0..NativeRace::LIVING.len()).map(Natives))
            .chain((0..KINDS_OF_CONTRABAND).map(Contraband))
            .chain([Density, Ore, Metal, Core].into_iter().flat_map(|kind| (0..4).map(kind)))
    }

    pub(super) fn slot(self, planet: &mut UniversePlanet) -> &mut i64 {
        match self {
            StarType => &mut planet.star_type,
            StarHeat => &mut planet.star_heat,
            Climate => &mut planet.climate,
            Hd => &mut planet.hd,
            Inertia => &mut planet.inertia,
            Delta => &mut planet.delta,
            Food => &mut planet.food,
            Med => &mut planet.med,
            Supplies => &mut planet.supplies,
            Government => &mut planet.government,
            Natives(race) => &mut planet.natives[race],
            Contraband(kind) => &mut planet.contraband[kind],
            Density(mineral) => planet.density.slot(mineral),
            Ore(mineral) => planet.ore.slot(mineral),
            Metal(mineral) => planet.metal.slot(mineral),
            Core(mineral) => planet.core.slot(mineral),
        }
    }

    pub(super) fn range(self) -> RangeInclusive<i64> {
        match self {
            StarType => 1..=21,
            StarHeat | Climate | Inertia | Density(_) => 0..=100,
            Hd => 0..=10_000,
            Delta => -100..=100,
            Government => 1..=9,
            _ => AMOUNT,
        }
    }

    /// Whether it bears on how rich a homeworld's surroundings are.
    pub(super) fn is_wealth(self) -> bool {
        matches!(self, Natives(_) | Government | Ore(_) | Metal(_) | Core(_))
    }

    /// Its attribute in a script, and the number in brackets.
    pub(super) fn attribute(self) -> (String, Option<usize>) {
        let of = |stem, mineral: usize| (format!("{stem}{}", MINERAL_LETTERS[mineral]), None);
        match self {
            Natives(race) => ("Natives".to_owned(), Some(race + 1)),
            Contraband(kind) => ("Contra".to_owned(), Some(kind + 1)),
            Density(mineral) => of("easy", mineral),
            Ore(mineral) => of("ore", mineral),
            Metal(mineral) => of("ele", mineral),
            Core(mineral) => of("res", mineral),
            single => (format!("{single:?}"), None),
        }
    }

    /// Its place in a planet of a universe file.
    pub(super) fn pointer(self) -> String {
        match self {
            StarType => "/star_type".to_owned(),
            StarHeat => "/star_heat".to_owned(),
            Natives(race) => format!("/natives/{race}"),
            Contraband(kind) => format!("/contraband/{kind}"),
            Density(mineral) => format!("/density/{}", Deposit::KEYS[mineral]),
            Ore(mineral) => format!("/ore/{}", Deposit::KEYS[mineral]),
            Metal(mineral) => format!("/metal/{}", Deposit::KEYS[mineral]),
            Core(mineral) => format!("/core/{}", Deposit::KEYS[mineral]),
            single => format!("/{single:?}").to_lowercase(),
        }
    }
}
