//! Whether one unit attacks another.

use super::stance::{Role, ShipStance, Stance};
use crate::model::{Alliances, Level};
use crate::race::Race;
use crate::turn::Run;

pub(super) struct Hostility<'a> {
    pub(super) run: &'a Run<'a>,
    pub(super) alliances: &'a Alliances,
}

impl Hostility<'_> {
    pub(super) fn attacks(&self, aggressor: &Stance, opponent: &Stance) -> bool {
        if aggressor.owner == opponent.owner {
            return false;
        }
        let tries = match (&aggressor.role, &opponent.role) {
            (Role::Ship(ship), Role::Ship(other)) => {
                ship.wants_to_fight(opponent.owner)
                    && other.fuelled
                    && self.cloaks_allow((aggressor, ship), (opponent, other))
            }
            (Role::Ship(ship), Role::Planet { .. }) => {
                ship.wants_to_fight(opponent.owner) && !ship.cloaked
            }
            (Role::Planet { has_posts }, Role::Ship(ship)) => {
                self.planet_fires(aggressor, ship)
                    && (*has_posts || !self.needs_posts(aggressor, opponent))
            }
            (Role::Planet { .. }, Role::Planet { .. }) => false,
        };
        tries && !self.is_barred(aggressor, opponent)
    }

    /// Whether an interceptor attacks its quarry ahead of the battle order.
    pub(super) fn ambushes(&self, hunter: &Stance, quarry: &Stance) -> bool {
        quarry.ship().is_some_and(|ship| !ship.cloaked) && self.attacks(hunter, quarry)
    }

    fn cloaks_allow(
        &self,
        (aggressor, ship): (&Stance, &ShipStance),
        (opponent, other): (&Stance, &ShipStance),
    ) -> bool {
        let allowed = self.run.config.allow_cloaked_ships_attack;
        match (ship.cloaked, other.cloaked) {
            (false, false) => true,
            (true, true) => false,
            (true, false) => {
                allowed && (self.is_phost() || ship.primary_enemy == Some(opponent.owner))
            }
            (false, true) => allowed && other.primary_enemy == Some(aggressor.owner),
        }
    }

    fn planet_fires(&self, planet: &Stance, ship: &ShipStance) -> bool {
        let ordered = planet.code.is(b"NUK") || (planet.code.is(b"ATT") && ship.fuelled);
        ordered && self.run.config.allow_planet_attacks && !ship.cloaked && !ship.immune
    }

    /// Host's `NUK` takes a defense post, but against a Privateer one is found.
    fn needs_posts(&self, planet: &Stance, ship: &Stance) -> bool {
        !self.is_phost()
            && planet.code.is(b"NUK")
            && self.run.setup.race(ship.owner) != Race::Privateer
    }

    fn is_barred(&self, aggressor: &Stance, opponent: &Stance) -> bool {
        let ships = aggressor.ship().zip(opponent.ship());
        if ships.is_some_and(|(one, other)| !one.armed && !other.armed) {
            return true;
        }
        let (code, from, to) = (aggressor.code, aggressor.owner, opponent.owner);
        if self.is_phost() {
            return code.matches(opponent.code) || self.alliances.grants(from, to, Level::Combat);
        }
        let never_matches = match ships {
            Some(_) => matches!(code.bytes(), b"NTP" | b"mkt" | b"lfm"),
            None => aggressor.has_attack_code(),
        };
        (code == opponent.code && !never_matches) || self.alliances.are_allies(from, to)
    }

    fn is_phost(&self) -> bool {
        self.run.setup.dialect.is_phost()
    }
}
