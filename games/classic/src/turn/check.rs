//! The rules' own check of the orders, with its faults put in the words of a classic player.
//!
//! Classic clients let their players choose some settings that cannot work, and classic hosts
//! pass over those. So such a setting is left out with a warning. Any other fault refuses the turn.

use itertools::Itertools;
use orrery_planets::Planets;
use orrery_planets::orders::{Orders, PlanetOrders, ShipOrders};
use orrery_planets::setup::Setup;
use orrery_planets::view::View;
use orrery_ruleset::{Fault, Ruleset};

use super::{Accepted, Refusal};

pub(super) fn pass(setup: &Setup, view: &View, accepted: &mut Accepted) -> Result<(), Refusal> {
    let Err(faults) = Planets::check(setup, view, &accepted.orders) else { return Ok(()) };
    let Accepted { orders, warnings, .. } = accepted;
    let mut warned = Vec::new();
    // From the last on, so that taking an entry out moves none that is still to come.
    for fault in faults.0.iter().rev().unique_by(|fault| Spot::of(fault).map(Spot::setting)) {
        let Some(spot) = Spot::of(fault) else { continue };
        let warning = format!("{} is left out: {}", spot.name(orders), fault.detail);
        warned.extend(spot.leave_out(orders).map(|()| warning));
    }
    warnings.extend(warned.into_iter().rev());

    Planets::check(setup, view, orders).map_err(|faults| {
        let word = |fault: &Fault| {
            let name =
                Spot::of(fault).map_or(fault.pointer.replace('/', ""), |spot| spot.name(orders));
            format!("{name}: {}", fault.detail)
        };
        Refusal::Illegal(faults.0.iter().map(word).collect())
    })
}

/// Where in the orders a fault is.
#[derive(Clone, Copy)]
struct Spot<'a> {
    list: &'a str,
    index: usize,
    /// The pointer within the entry.
    path: &'a str,
}

impl<'a> Spot<'a> {
    fn of(fault: &'a Fault) -> Option<Self> {
        let mut steps = fault.pointer.splitn(4, '/').skip(1);
        let (list, index) = (steps.next()?, steps.next()?.parse().ok()?);
        Some(Self { list, index, path: steps.next().unwrap_or_default() })
    }

    /// What is left out as a whole for a fault here.
    fn setting(self) -> (&'a str, usize, &'a str) {
        let key = match (self.list, self.path.split('/').next().unwrap_or_default()) {
            ("ships", "target" | "amount" | "minefield" | "for_seat" | "goods") => "mission",
            ("ships", key) => key,
            ("planets", _) => self.path,
            _ => "",
        };
        (self.list, self.index, key)
    }

    fn name(self, orders: &Orders) -> String {
        let (list, index, key) = self.setting();
        let key = key.replace(['/', '_'], " ");
        match list {
            "ships" => format!("ship {}: {key}", orders.ships[index].id),
            "planets" => format!("planet {}: {key}", orders.planets[index].id),
            "alliances" => format!("the offer to player {}", orders.alliances[index].seat),
            _ => format!("the message to player {}", orders.messages[index].to.iter().join(", ")),
        }
    }

    /// Nothing, if this is no mere setting.
    fn leave_out(self, orders: &mut Orders) -> Option<()> {
        match self.setting() {
            ("ships", index, key) => return leave_out_of_ship(&mut orders.ships[index], key),
            ("planets", index, key) => return leave_out_of_planet(&mut orders.planets[index], key),
            ("alliances", index, _) => _ = orders.alliances.remove(index),
            (_, index, _) => _ = orders.messages.remove(index),
        }
        Some(())
    }
}

fn leave_out_of_ship(ship: &mut ShipOrders, key: &str) -> Option<()> {
    match key {
        "name" => ship.name = None,
        "friendly_code" => ship.friendly_code = None,
        "waypoints" => ship.waypoints = None,
        "primary_enemy" => ship.primary_enemy = None,
        "give_to" => ship.give_to = None,
        "mission" => {
            (ship.mission, ship.target, ship.amount) = (None, None, None);
            (ship.minefield, ship.for_seat, ship.goods) = (None, None, None);
        }
        _ => return None,
    }
    Some(())
}

fn leave_out_of_planet(planet: &mut PlanetOrders, key: &str) -> Option<()> {
    match key {
        "friendly_code" => planet.friendly_code = None,
        "native_tax" => planet.native_tax = None,
        "give_to" => planet.give_to = None,
        "starbase/shipyard" => planet.starbase.shipyard = None,
        _ => return None,
    }
    Some(())
}
