//! What makes starts fair, and the report of how fair they are.

use std::iter::Sum;
use std::ops::{Add, Sub};

use itertools::Itertools;
use orrery_ruleset::{BySeat, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::layout::Layout;
use super::{Universe, UniversePlanet};
use crate::arithmetic::round;
use crate::ids::PlanetId;
use crate::race::NativeRace;
use crate::units::{Kilotons, LightYears, Megacredits};

/// One turn's flight at warp 9.
pub(super) const NEAR: LightYears = 81;
/// Two turns' flight: a homeworld's surroundings.
pub(super) const REACH: LightYears = 162;
/// Homeworlds this far apart share none of their surroundings.
pub(super) const LEAST_GAP: LightYears = 2 * REACH + 1;
pub(super) const LEAST_NEAR: usize = 2;
/// How far a seat's wealth may lie from the mean, in percent.
const TOLERANCE: i64 = 15;
const TAX_RATE: i64 = 10;

/// What lies around one seat's homeworld, not counting the homeworld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Prospects {
    pub seat: Seat,
    pub homeworld: PlanetId,
    pub planets_within_81: usize,
    pub planets_within_162: usize,
    /// All minerals within 162 light years, on the surface and in the ground, in kt.
    pub minerals: i64,
    /// What the natives within 162 light years would pay each turn at a tax of 10%, in mc.
    pub native_tax: i64,
}

/// What planets are worth to whoever settles them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wealth {
    pub minerals: Kilotons,
    pub native_tax: Megacredits,
}

impl Wealth {
    pub(super) fn of(planet: &UniversePlanet) -> Self {
        let deposits = [planet.core, planet.ore, planet.metal];
        let native_tax = planet.leading_natives().map_or(0, |(race, clans)| {
            let usual = round(clans * planet.government * TAX_RATE, 5000);
            match race {
                NativeRace::Amorphous => 0,
                NativeRace::Insectoid => 2 * usual,
                _ => usual,
            }
        });
        Self { minerals: deposits.iter().flat_map(|it| it.amounts()).sum(), native_tax }
    }
}

impl Add for Wealth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let minerals = self.minerals + other.minerals;
        Self { minerals, native_tax: self.native_tax + other.native_tax }
    }
}

impl Sub for Wealth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self { minerals: -other.minerals, native_tax: -other.native_tax }
    }
}

impl Sum for Wealth {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

pub(super) fn report(
    layout: &Layout,
    planets: &[UniversePlanet],
    homes: &BySeat<usize>,
) -> Vec<Prospects> {
    let prospects = |(seat, &home): (Seat, &usize)| {
        let Wealth { minerals, native_tax } =
            layout.around(home, REACH).map(|planet| Wealth::of(&planets[planet])).sum();
        Prospects {
            seat,
            homeworld: layout.sites[home].id,
            planets_within_81: layout.around(home, NEAR).count(),
            planets_within_162: layout.around(home, REACH).count(),
            minerals,
            native_tax,
        }
    };
    homes.iter().map(prospects).collect()
}

impl Universe {
    /// The bounds of a fair start that the report breaks, as a script's own planets may make it.
    pub fn unfairness(&self) -> Vec<String> {
        let seats = || self.fairness.iter();
        let uneven = |figure: fn(&Prospects) -> i64| {
            let (sum, count) = (seats().map(figure).sum::<i64>(), self.fairness.len() as i64);
            seats().any(|seat| (figure(seat) * count - sum).abs() * 100 > sum * TOLERANCE)
        };
        let counts = seats().map(|seat| seat.planets_within_162).minmax().into_option();
        let strays =
            |what| format!("{what} within {REACH} ly stray over {TOLERANCE}% from the mean");
        let bounds = [
            (
                seats().any(|seat| seat.planets_within_81 < LEAST_NEAR),
                format!("a homeworld has fewer than {LEAST_NEAR} planets within {NEAR} ly"),
            ),
            (
                counts.is_some_and(|(least, most)| most - least > 1),
                format!("the numbers of planets within {REACH} ly differ by more than 1"),
            ),
            (uneven(|seat| seat.minerals), strays("the minerals")),
            (uneven(|seat| seat.native_tax), strays("the native taxes")),
        ];
        bounds.into_iter().filter(|(is_broken, _)| *is_broken).map(|(_, bound)| bound).collect()
    }
}
