//! The Crystals' webs drain the ships inside them.

use super::{FieldIndex, is_dangerous};
use crate::model::{MineKind, Minefield, World};
use crate::race::Race;
use crate::report::Report;
use crate::turn::Run;

pub(in crate::turn) fn drain(run: &Run<'_>, world: &mut World) {
    let drains = |field: &Minefield| {
        field.kind == MineKind::Web && run.setup.race(field.owner) == Race::Crystal
    };
    let mut webs = world.minefields.clone();
    webs.retain(|_, field| drains(field));
    if webs.is_empty() {
        return;
    }
    let index = FieldIndex::new(run, &webs);
    for ship in world.ships.values_mut() {
        let mut fuel = 0;
        for web in index.around(ship.position, 0).iter().map(|id| &webs[id]) {
            let is_caught = web.contains(ship.position, &run.setup.space)
                && is_dangerous(run, web, ship, &world.alliances);
            if is_caught && ship.has_fuel() {
                fuel += ship.burn(run.config.web_drain_fuel_loss);
                if !ship.has_fuel() {
                    world
                        .players
                        .tell(web.owner, Report::WebEmptied { ship: ship.id, minefield: web.id });
                }
            }
        }
        if fuel > 0 {
            world.players.tell(ship.owner, Report::WebDrained { ship: ship.id, fuel });
        }
    }
}
