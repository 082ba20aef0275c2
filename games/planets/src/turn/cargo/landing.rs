//! Clans land on a planet: to settle it, to join its people or to fight them.

use orrery_ruleset::{Seat, Turn};

use crate::arithmetic::percent;
use crate::model::{Alliances, FriendlyCode, Level, Planet, Players, Ship};
use crate::report::Report;
use crate::ship_list::HullFunction;
use crate::turn::{Run, fate};
use crate::units::{Clans, Happiness};

/// The clans that leave one ship.
pub(in crate::turn) struct Party<'a> {
    pub(in crate::turn) ship: &'a Ship,
    pub(in crate::turn) clans: Clans,
    pub(in crate::turn) turn: Turn,
}

impl Party<'_> {
    pub(super) fn land(
        &self,
        run: &Run<'_>,
        planet: &mut Planet,
        alliances: &Alliances,
        players: &mut Players,
    ) {
        match planet.owner {
            _ if self.clans == 0 => {}
            Some(owner) if !alliances.trusts(owner, self.ship.owner, Level::Planets) => {
                let points = self.attack(run, planet, owner, players);
                if alliances.are_rivals(owner, self.ship.owner) {
                    players.earn(self.ship.owner, points);
                }
            }
            _ => self.settle(run, planet, players),
        }
    }

    /// Joins a planet's colonists, or becomes its first.
    pub(in crate::turn) fn settle(
        &self,
        run: &Run<'_>,
        planet: &mut Planet,
        players: &mut Players,
    ) {
        let Self { ship, clans, turn } = *self;
        if planet.owner.is_some() {
            planet.stock.clans += clans;
            return;
        }
        planet.colonist_happiness = Happiness::MAX;
        planet.code = FriendlyCode::random(&mut run.rolls(planet.id));
        fate::occupy(run.setup, planet, (ship.owner, clans), players, turn);
        players.tell(
            ship.owner,
            Report::Colonized {
                ship: ship.id,
                planet: planet.id,
                clans,
                temperature: planet.temperature,
                native_clans: planet.natives.clans,
            },
        );
    }

    /// Fights for the planet, and gives the activity points for that.
    fn attack(
        &self,
        run: &Run<'_>,
        planet: &mut Planet,
        defender: Seat,
        players: &mut Players,
    ) -> i64 {
        let (attacker, attackers, defenders) = (self.ship.owner, self.clans, planet.stock.clans);
        let imperial_assault = run.config.allow_imperial_assault
            && run.hull(self.ship).has(HullFunction::ImperialAssault)
            && self.ship.damage == 0
            && attackers >= 10;
        let (winner, survivors) = if imperial_assault {
            (attacker, attackers)
        } else {
            self.fight(run, planet, defender)
        };
        players.tell_both(
            attacker,
            defender,
            Report::GroundCombat {
                planet: planet.id,
                attacker,
                attackers,
                defender,
                defenders,
                winner,
                survivors,
                imperial_assault,
            },
        );
        if imperial_assault && !run.setup.dialect.is_phost() {
            planet.structures.defense = 0;
        }
        if winner == attacker && survivors > 0 {
            fate::occupy(run.setup, planet, (attacker, survivors), players, self.turn);
        } else {
            planet.stock.clans = survivors;
            fate::abandon_if_empty(planet, players, self.turn);
        }
        if imperial_assault {
            return run.config.pal_imperial_assault[attacker];
        }
        let killed = if winner == attacker { defenders } else { defenders - survivors };
        percent(killed, run.config.pal_ground_attack_per_100_clans[attacker])
    }

    /// The winner, and its clans that are left. Strengths are in twentieths of a clan.
    fn fight(&self, run: &Run<'_>, planet: &Planet, defender: Seat) -> (Seat, Clans) {
        let attack = 20 * run.config.ground_kill_factor[self.ship.owner];
        let (factor, posts) =
            (run.config.ground_defense_factor[defender], planet.structures.defense);
        let defense =
            if run.setup.dialect.is_phost() { 20 * factor + posts } else { factor * (20 + posts) };
        match attack * self.clans - defense * planet.stock.clans {
            lead @ 0.. => (self.ship.owner, lead / attack),
            lead => (defender, -lead / defense),
        }
    }
}
