//! The part of the world that a view shows for certain, on which the real rules can run.

use super::{PlanetView, ShipView, View};
use crate::model::{Alliances, Minefield, World};
use crate::setup::Setup;

impl View {
    /// A world of the seat's own objects, its alliances and the contacts that it has in sight.
    pub fn own_world(&self, setup: &Setup) -> World {
        let mut world = self.world_of(setup, &self.planets, &self.ships);
        let own = self.minefields.iter().filter(|field| field.owner == self.seat);
        world.minefields.extend(own.map(|known| (known.id, Minefield::from(known))));
        let own_score = self.scores.iter().find(|score| score.seat == self.seat);
        world.players[self.seat].activity.level =
            own_score.and_then(|score| score.activity).unwrap_or(0);
        world
    }

    /// A world of the seat's alliances and of some of the view's planets and ships. Foreign planets
    /// are left out, and foreign ships are contacts.
    pub(crate) fn world_of<'a>(
        &self,
        setup: &Setup,
        planets: impl IntoIterator<Item = &'a PlanetView>,
        ships: impl IntoIterator<Item = &'a ShipView>,
    ) -> World {
        let planets = planets.into_iter().filter(|planet| planet.owner == Some(self.seat));
        let (own, foreign): (Vec<_>, Vec<_>) =
            ships.into_iter().partition(|ship| ship.owner == self.seat);
        let own = own.into_iter().filter_map(ShipView::to_ship);
        let mut world = World::new(setup, planets.map(PlanetView::to_planet), own);
        world.turn = self.turn;
        self.add_offers(&mut world.alliances);
        world.players[self.seat].intel.ships =
            foreign.into_iter().map(|ship| (ship.id, ship.to_contact(self.turn))).collect();
        world
    }

    fn add_offers(&self, alliances: &mut Alliances) {
        for relation in &self.alliances {
            alliances.set_offer(self.seat, relation.seat, relation.offered);
            alliances.set_offer(relation.seat, self.seat, relation.received);
        }
    }
}
