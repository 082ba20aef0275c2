//! Remote control, which Orrery does not have: a ship that an ally steers goes back to its owner.

use orrery_planets::ids::ShipId;
use orrery_planets::model::{Design, Ship};
use orrery_ruleset::Seat;

use super::Game;
use super::auxdata::{Block, HIGH_BIT};
use super::checker::seat;
use super::files::AUXDATA_FILE;
use crate::Caveats;

/// A ship whose record names its controller as its owner.
pub(super) struct Borrowed {
    id: ShipId,
    design: Design,
    controller: Seat,
    owner: Seat,
}

impl Game {
    pub(super) fn borrowed_ships(&self) -> Vec<Borrowed> {
        let words = self.remote_control();
        let owners = &words[words.len() / 2..];
        let borrowed = |&Ship { id, design, owner: controller, .. }: &Ship| {
            let owner = seat(*owners.get(id.0 as usize)?).filter(|owner| *owner != controller)?;
            Some(Borrowed { id, design, controller, owner })
        };
        self.world.ships.values().filter_map(borrowed).collect()
    }

    pub(super) fn mention_borrowed_ships(&self, caveats: &mut Caveats) {
        for Borrowed { id, .. } in self.borrowed_ships() {
            let sentence = "there is no remote control, so these ships go back to their owners";
            caveats.add_to(AUXDATA_FILE, sentence, id);
        }
    }

    /// Passes over those that have been lost meanwhile.
    pub(super) fn return_borrowed_ships(&mut self, borrowed: &[Borrowed]) {
        let mut words = self.remote_control();
        let half = words.len() / 2;
        for Borrowed { id, design, controller, owner } in borrowed {
            words[id.0 as usize] &= HIGH_BIT;
            words[half + id.0 as usize] = 0;
            let ship = self.world.ships.get_mut(id);
            if let Some(ship) = ship.filter(|it| (it.owner, it.design) == (*controller, *design)) {
                let was_cloaked = ship.cloaked;
                ship.change_owner(*owner);
                ship.cloaked = was_cloaked;
            }
        }
        if let Some(auxdata) = self.stored.auxdata.as_mut().filter(|_| !borrowed.is_empty()) {
            auxdata.set_entries(Block::RemoteControl, &words);
        }
    }

    fn remote_control(&self) -> Vec<u16> {
        self.stored.auxdata.as_ref().map_or_else(Vec::new, |it| it.entries(Block::RemoteControl))
    }
}
