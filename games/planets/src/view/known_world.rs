//! The part of the world that a view shows for certain, on which the real rules can run.

use super::{PlanetView, ShipView, View};
use crate::model::{Minefield, World};
use crate::setup::Setup;
use crate::space::Point;

impl View {
    /// A world of the seat's own objects, its alliances and the contacts that it has in sight.
    pub fn own_world(&self, setup: &Setup) -> World {
        let planets = self.planets.iter().filter(|planet| planet.owner == Some(self.seat));
        let mut world = World::new(
            setup,
            planets.map(PlanetView::to_planet),
            self.ships.iter().filter_map(ShipView::to_ship),
        );
        world.turn = self.turn;

        for known in self.minefields.iter().filter(|field| field.owner == self.seat) {
            let (id, centre) = (known.id, Point::new(known.x, known.y));
            let (kind, units, code_planet) = (known.kind, known.units, known.code_planet);
            world.minefields.insert(
                id,
                Minefield {
                    id,
                    owner: self.seat,
                    kind,
                    centre,
                    units,
                    code_planet,
                    codes: [None; 2],
                },
            );
        }
        for relation in &self.alliances {
            world.alliances.set_offer(self.seat, relation.seat, relation.offered);
            world.alliances.set_offer(relation.seat, self.seat, relation.received);
        }

        let player = &mut world.players[self.seat];
        let contacts = self.ships.iter().filter(|ship| ship.owner != self.seat);
        player.intel.ships = contacts.map(|ship| (ship.id, ship.to_contact(self.turn))).collect();
        let own_score = self.scores.iter().find(|score| score.seat == self.seat);
        player.activity.level = own_score.and_then(|score| score.activity).unwrap_or(0);
        world
    }
}
