//! The world of a question of odds, as its units enter it.

use std::collections::BTreeSet;
use std::fmt::Display;

use orrery_ruleset::{Faults, Seat};

use super::contender::{Contender, PlanetSketch, ShipSketch};
use crate::battle::{Side, Sides};
use crate::ids::ShipId;
use crate::model::{Combatant, World};
use crate::setup::Setup;
use crate::space::Point;
use crate::view::View;

/// Where all units are. No rule of combat asks where that is.
pub(super) const PLACE: Point = Point::new(0, 0);
/// Ships that are only described are numbered from here, above the ids of any game.
const FIRST_SPARE_ID: u32 = 1 << 30;

pub(super) struct Field<'a> {
    setup: &'a Setup,
    view: &'a View,
    world: World,
    owners: Sides<BTreeSet<Seat>>,
    faults: Faults,
}

impl<'a> Field<'a> {
    /// An empty field, on which the alliances hold that the seat knows of.
    pub(super) fn new(setup: &'a Setup, view: &'a View) -> Self {
        let world = view.world_of(setup, [], []);
        Self { setup, view, world, owners: Sides::default(), faults: Faults::default() }
    }

    /// Adds a unit, or else the faults of the part of the question that stands `at`.
    pub(super) fn enter(
        &mut self,
        side: Side,
        contender: &Contender,
        at: impl Display,
    ) -> Option<Combatant> {
        let (key, entered) = match contender {
            Contender::Ship(sketch) => ("ship", self.enter_ship(sketch)),
            Contender::Planet(sketch) => ("planet", self.enter_planet(sketch)),
        };
        let at = format!("{at}/{key}");
        let (id, owner) = self.faults.absorb(&at, entered)?;
        self.owners[side].insert(owner);
        if self.owners[side.enemy()].contains(&owner) {
            self.faults.add(at, format_args!("seat {} has units on both sides", owner.0));
        }
        Some(id)
    }

    fn enter_ship(&mut self, sketch: &ShipSketch) -> Result<(Combatant, Seat), Faults> {
        let spare_id = ShipId(FIRST_SPARE_ID + self.world.ships.len() as u32);
        let ship = sketch.ship(self.setup, self.view, spare_id)?;
        let (id, owner) = (ship.id, ship.owner);
        match self.world.ships.insert(id, ship) {
            Some(_) => Err(Faults::one("/id", format!("ship {id} is named twice"))),
            None => Ok((Combatant::Ship(id), owner)),
        }
    }

    fn enter_planet(&mut self, sketch: &PlanetSketch) -> Result<(Combatant, Seat), Faults> {
        if !self.world.planets.is_empty() {
            return Err(Faults::one("", "only one planet can take part"));
        }
        let planet = sketch.planet(self.setup, self.view)?;
        let entered = (Combatant::Planet(planet.id), planet.owner.expect("a sketch has an owner"));
        self.world.planets.insert(planet.id, planet);
        Ok(entered)
    }

    pub(super) fn into_world(self) -> Result<World, Faults> {
        self.faults.or(self.world)
    }
}
