//! What decides whom a unit fights and when, gathered so that testing a pair is quick.

use orrery_ruleset::Seat;

use crate::ids::ShipId;
use crate::model::{Combatant, FriendlyCode, Mission, Planet, Ship, World};
use crate::race::Race;
use crate::ship_list::HullFunction;
use crate::turn::Run;

#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) owner: Seat,
    pub(super) code: FriendlyCode,
    pub(super) role: Role,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    Ship(ShipStance),
    Planet { has_posts: bool },
}

#[derive(Clone, Copy)]
pub(super) struct ShipStance {
    pub(super) armed: bool,
    pub(super) fuelled: bool,
    pub(super) cloaked: bool,
    pub(super) kills: bool,
    pub(super) primary_enemy: Option<Seat>,
    /// No planet attacks it.
    pub(super) immune: bool,
    /// The ship that it may attack ahead of the battle order.
    pub(super) quarry: Option<ShipId>,
}

/// A place in the battle order: a value, the id, and whether it is a planet.
pub(super) type Order = (i64, u64, bool);

impl Stance {
    /// The stance of a unit, unless it is gone or unowned.
    pub(super) fn of(run: &Run<'_>, world: &World, id: Combatant) -> Option<Self> {
        match id {
            Combatant::Ship(id) => world.ships.get(&id).map(|ship| Self::of_ship(run, ship)),
            Combatant::Planet(id) => world.planets.get(&id).and_then(Self::of_planet),
        }
    }

    fn of_ship(run: &Run<'_>, ship: &Ship) -> Self {
        let (config, hull) = (run.config, run.hull(ship));
        let (armed, fuelled) = (ship.design.is_armed(run.list), ship.has_fuel());
        let immune_race = match run.setup.race(ship.owner) {
            Race::Fascist => !config.planets_attack_klingons,
            Race::Rebel => !config.planets_attack_rebels,
            Race::Bird => armed && !fuelled,
            _ => false,
        };
        let immune_hull = config.allow_imperial_assault
            && (hull.has(HullFunction::PlanetImmunity) || hull.has(HullFunction::ImperialAssault));
        let ambushes = config.allow_intercept_attack && hull.can_cloak();
        let stance = ShipStance {
            armed,
            fuelled,
            cloaked: ship.cloaked,
            kills: ship.mission == Mission::Kill,
            primary_enemy: ship.primary_enemy,
            immune: immune_race || immune_hull,
            quarry: ship.target_of(Mission::Intercept).filter(|_| ambushes),
        };
        Self { owner: ship.owner, code: ship.code, role: Role::Ship(stance) }
    }

    fn of_planet(planet: &Planet) -> Option<Self> {
        let role = Role::Planet { has_posts: planet.structures.defense > 0 };
        Some(Self { owner: planet.owner?, code: planet.code, role })
    }

    pub(super) fn ship(&self) -> Option<&ShipStance> {
        match &self.role {
            Role::Ship(ship) => Some(ship),
            Role::Planet { .. } => None,
        }
    }

    pub(super) fn has_attack_code(&self) -> bool {
        self.code.is(b"ATT") || self.code.is(b"NUK")
    }

    /// Whether its orders could start a fight with anyone.
    pub(super) fn is_aggressive(&self) -> bool {
        self.ship()
            .map_or(self.has_attack_code(), |ship| ship.kills || ship.primary_enemy.is_some())
    }

    pub(super) fn order(&self, run: &Run<'_>, id: Combatant) -> Order {
        let value =
            if run.setup.dialect.is_phost() { self.phost_value() } else { self.host_value() };
        match id {
            Combatant::Ship(id) => (value, id.into(), false),
            Combatant::Planet(id) => (value, id.into(), true),
        }
    }

    fn phost_value(&self) -> i64 {
        let text = self.code.as_str().trim();
        let number = text.parse().ok().filter(|_| !text.starts_with('+'));
        number.unwrap_or(match self.role {
            Role::Planet { .. } if self.has_attack_code() => 0,
            Role::Ship(ship) if ship.armed && self.is_aggressive() => 1000,
            Role::Planet { has_posts: true } => 1001,
            Role::Ship(ship) if ship.armed => 1002,
            Role::Planet { .. } => 1003,
            Role::Ship(_) => 1004,
        })
    }

    /// Host orders only ships, so the planet comes last.
    fn host_value(&self) -> i64 {
        let Some(ship) = self.ship() else { return i64::MAX };
        let by_orders =
            1000 + 10 * i64::from(!ship.kills) + 5 * i64::from(ship.primary_enemy.is_none());
        self.code.number().filter(|_| ship.fuelled).map_or(by_orders, i64::from)
    }
}

impl ShipStance {
    pub(super) fn wants_to_fight(&self, seat: Seat) -> bool {
        self.fuelled && (self.kills || self.primary_enemy == Some(seat))
    }
}
