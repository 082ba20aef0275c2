//! Offers of alliance, and what follows from two that meet.

use std::collections::BTreeMap;

use orrery_ruleset::{BySeat, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{FriendlyCode, Planet, Ship};
use crate::setup::Setup;

/// One of the things that an ally can be granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Ships,
    Planets,
    Mines,
    Combat,
    Vision,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    #[default]
    No,
    /// Only if the ally offers the same level, on any terms.
    Conditional,
    Yes,
}

/// An offer of alliance. Two seats are allies while each has one for the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Offer {
    /// The ally sees all your ships, and may tow and supply the cloaked ones.
    pub ships: Terms,
    /// The ally sees your planets, and they serve its ships.
    pub planets: Terms,
    /// Your minefields let the ally's ships pass.
    pub mines: Terms,
    /// You do not attack the ally.
    pub combat: Terms,
    /// The ally learns what your sensors find.
    pub vision: Terms,
}

impl Offer {
    pub const EVERYTHING: Self = Self {
        ships: Terms::Yes,
        planets: Terms::Yes,
        mines: Terms::Yes,
        combat: Terms::Yes,
        vision: Terms::Yes,
    };

    fn terms(&self, level: Level) -> Terms {
        match level {
            Level::Ships => self.ships,
            Level::Planets => self.planets,
            Level::Mines => self.mines,
            Level::Combat => self.combat,
            Level::Vision => self.vision,
        }
    }
}

/// Every seat's offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alliances(BySeat<BTreeMap<Seat, Offer>>);

impl Alliances {
    /// No alliances but those of the teams.
    pub fn of_teams(setup: &Setup) -> Self {
        Self(setup.seats.map(|seat, _| {
            let others = setup.seats.seats().filter(|other| *other != seat);
            let teammates = others.filter(|other| setup.are_teammates(seat, *other));
            teammates.map(|teammate| (teammate, Offer::EVERYTHING)).collect()
        }))
    }

    pub fn offer(&self, from: Seat, to: Seat) -> Option<Offer> {
        self.0[from].get(&to).copied()
    }

    pub fn set_offer(&mut self, from: Seat, to: Seat, offer: Option<Offer>) {
        match offer {
            Some(offer) => self.0[from].insert(to, offer),
            None => self.0[from].remove(&to),
        };
    }

    pub fn are_allies(&self, one: Seat, other: Seat) -> bool {
        self.offer(one, other).is_some() && self.offer(other, one).is_some()
    }

    /// Activity points are earned only against rivals.
    pub fn are_rivals(&self, one: Seat, other: Seat) -> bool {
        one != other && !self.are_allies(one, other)
    }

    pub fn grants(&self, granter: Seat, ally: Seat, level: Level) -> bool {
        let terms = |from, to| self.offer(from, to).map(|offer| offer.terms(level));
        match terms(granter, ally) {
            Some(Terms::Yes) => terms(ally, granter).is_some(),
            Some(Terms::Conditional) => terms(ally, granter).is_some_and(|back| back != Terms::No),
            Some(Terms::No) | None => false,
        }
    }

    /// Whether `other` is `granter` itself, or is granted `level` by it.
    pub fn trusts(&self, granter: Seat, other: Seat, level: Level) -> bool {
        granter == other || self.grants(granter, other, level)
    }

    /// Whether the two are one seat, or grant each other `level`.
    pub fn trust_each_other(&self, one: Seat, other: Seat, level: Level) -> bool {
        self.trusts(one, other, level) && self.trusts(other, one, level)
    }

    /// `granter` and the seats that it grants `level`.
    pub fn circle(&self, granter: Seat, level: Level) -> impl Iterator<Item = Seat> {
        let offered = self.0[granter].keys().copied();
        std::iter::once(granter).chain(offered.filter(move |to| self.grants(granter, *to, level)))
    }

    /// Whether a planet of `owner` that has `code` is friendly to `ship`.
    pub fn serves(&self, owner: Seat, code: FriendlyCode, ship: &Ship) -> bool {
        self.trusts(owner, ship.owner, Level::Planets) || code.matches(ship.code)
    }

    /// Whether `planet` is unowned or friendly, so that `ship` may take from it or settle on it.
    pub fn is_open(&self, planet: &Planet, ship: &Ship) -> bool {
        planet.owner.is_none_or(|owner| self.serves(owner, planet.code, ship))
    }

    /// Whether a cloak keeps `ship` from `viewer`.
    pub fn is_hidden_from(&self, ship: &Ship, viewer: Seat) -> bool {
        ship.cloaked && !self.trusts(ship.owner, viewer, Level::Ships)
    }

    /// The ship's name, if `viewer` may learn it.
    pub fn name_for(&self, setup: &Setup, ship: &Ship, viewer: Seat) -> Option<String> {
        let is_granted = self.grants(ship.owner, viewer, Level::Ships);
        let may_learn = ship.owner == viewer || setup.config.allow_ship_names.includes(is_granted);
        may_learn.then(|| ship.name.clone())
    }
}
