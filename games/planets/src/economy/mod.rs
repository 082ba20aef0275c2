//! The formulas of a planet's economy, in every dialect.
//!
//! They change nothing, so the phases, the order checks, the governors and the bots all use them.

mod income;
mod population;

use orrery_ruleset::Seat;

use crate::arithmetic::{percent, round, round_even, round_sqrt};
use crate::config::Config;
use crate::dialect::Dialect;
use crate::goods::Goods;
use crate::model::{Planet, Structures};
use crate::race::{NativeRace, Race};
use crate::setup::Setup;
use crate::units::{Clans, Kilotons};

pub use income::native_happiness_change;
pub use population::MAX_CLANS;

/// A planet as the colony of one seat, which need not own it yet.
#[derive(Clone, Copy)]
pub struct Colony<'a> {
    pub planet: &'a Planet,
    pub owner: Seat,
    race: Race,
    dialect: Dialect,
    config: &'a Config,
}

impl<'a> Colony<'a> {
    pub fn new(setup: &'a Setup, planet: &'a Planet, owner: Seat) -> Self {
        Self {
            planet,
            owner,
            race: setup.race(owner),
            dialect: setup.dialect,
            config: &setup.config,
        }
    }

    /// The planet as its owner's colony, if it has one.
    pub fn of(setup: &'a Setup, planet: &'a Planet) -> Option<Self> {
        planet.owner.map(|owner| Self::new(setup, planet, owner))
    }

    /// What the mines bring up in a turn.
    pub fn mined(&self) -> Goods {
        let Planet { density, ground, structures, natives, .. } = self.planet;
        let rate = self.config.race_mining_rate[self.owner];
        let help = 1 + i64::from(natives.are(NativeRace::Reptilian));
        let output = |density| match self.dialect {
            Dialect::Phost => round(round(rate * density, 100) * help * structures.mines, 100),
            _ => round_even(round_even(density * structures.mines, 100) * rate, 100) * help,
        };
        Goods::from_fn(|good| if ground[good] > 0 { output(density[good]) } else { 0 }).min(*ground)
    }

    /// What the factories and Bovinoids make in a turn.
    pub fn supplies_made(&self) -> Kilotons {
        let natives = &self.planet.natives;
        let herds = if natives.are(NativeRace::Bovinoid) { natives.clans / 100 } else { 0 };
        let made = self.planet.structures.factories + herds.min(self.clans());
        match self.dialect {
            Dialect::Phost => percent(made, self.config.production_rate[self.owner]),
            _ => made,
        }
    }

    fn clans(&self) -> Clans {
        self.planet.stock.clans
    }

    fn temperature(&self) -> i64 {
        self.planet.temperature.get()
    }

    fn loves_deserts(&self) -> bool {
        self.race == Race::Crystal && self.config.crystals_prefer_deserts
    }
}

/// The structures that `clans` can keep up: one each up to a point, and from there the root.
pub fn structure_limits(dialect: Dialect, clans: Clans) -> Structures {
    Structures { mines: 200, factories: 100, defense: 50 }.map(|knee| match dialect {
        _ if clans <= knee => clans,
        Dialect::Nu => knee + (clans - knee).isqrt(),
        _ => knee + round_sqrt(clans - knee, 1),
    })
}
